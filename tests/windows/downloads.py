"""Wine, and a Windows Python with its wheels. Run as a module, this gets them for the test."""

import re
import shutil
import subprocess
import sys

from tests.deploy.downloads import FOLDER, ROOT
from tests.programs import apt_install, conda_create

# Wine 8 runs no later Python, and no later cryptography.
VERSION = "3.11"
PYTHON = FOLDER / "windows"
WHEELS = FOLDER / "windows-wheels"


def requirements():
    pins = (ROOT / "requirements.txt").read_text("utf-8")
    return re.sub(r"cryptography==[\d.]+", "cryptography==42.0.8", pins)


def main():
    if not shutil.which("wine"):
        apt_install("wine", "wine64")
    if not (PYTHON / "python.exe").exists():
        conda_create(PYTHON, "--platform", "win-64", f"python={VERSION}")
    # Without their markers, which pip would judge by this machine.
    pins = {line.partition(";")[0] for line in requirements().splitlines() if not line.startswith("#")}
    download = [sys.executable, "-m", "pip", "download", "-qq", "--no-deps", "--only-binary=:all:"]
    download += ["--platform", "win_amd64", "--python-version", VERSION, "--dest", WHEELS]
    subprocess.run([*download, *(pin for pin in pins if not pin.startswith("audioop"))], check=True)


if __name__ == "__main__":
    main()
