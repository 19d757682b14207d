"""What the hosts' install steps would fetch. Run as a module, this gets it for the tests."""

import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

from tests.programs import ROOT_USER, apt_install, conda_create

ROOT = Path(__file__).parents[2]
_PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))
PYTHONS = [line.rpartition(" ")[2] for line in _PROJECT["project"]["classifiers"]]
OLDEST, NEWEST = PYTHONS[0], PYTHONS[-1]
assert _PROJECT["project"]["requires-python"] == f">={OLDEST}"

FOLDER = Path(sys.prefix) / "hosts"
WHEELS = FOLDER / "wheels"


def python(version):
    return FOLDER / version / "bin" / "python"


def offline_pip(wheels):
    return {"PIP_NO_INDEX": "1", "PIP_FIND_LINKS": str(wheels), "PIP_CONFIG_FILE": "/dev/null"}


def main():
    if ROOT_USER and not shutil.which("systemctl"):
        apt_install("systemd")
    for version in (OLDEST, NEWEST):
        if not python(version).exists():
            conda_create(FOLDER / version, f"python={version}", "pip")
        wanted = ["--requirement", ROOT / "requirements.txt", *_PROJECT["build-system"]["requires"]]
        download = ["-m", "pip", "download", "-qq", "--only-binary=:all:", "--dest", WHEELS, *wanted]
        subprocess.run([python(version), *download], check=True)


if __name__ == "__main__":
    main()
