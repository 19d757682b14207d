"""`make check-wheels`: requirements.txt needs no compiler on any system or Python that we name."""

import itertools
import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from tempfile import TemporaryDirectory

from tests.deploy.downloads import PYTHONS, ROOT

SYSTEMS = (
    "x86_64-pc-windows-msvc",
    "aarch64-pc-windows-msvc",
    "x86_64-apple-darwin",
    "aarch64-apple-darwin",
    "x86_64-manylinux_2_28",
    "aarch64-manylinux_2_28",
)
PINS = ROOT / "requirements.txt"


def fault(system, version):
    with TemporaryDirectory() as empty:
        command = [
            sys.executable,
            "-m",
            "uv",
            "pip",
            "install",
            "--dry-run",
            "--only-binary=:all:",
            "-r",
            PINS,
        ]
        command += ["--target", empty, "--python-platform", system, "--python-version", version]
        done = subprocess.run(command, capture_output=True, text=True)
    chosen = re.findall(r"(?m)^ \+ (\S+)", done.stderr)
    if done.returncode or not chosen:
        return f"{system}, Python {version}: {done.stderr}"
    unpinned = [pin for pin in chosen if _plain(pin) not in _plain(PINS.read_text("utf-8"))]
    return f"{system}, Python {version}: not pinned: {unpinned}" if unpinned else None


def _plain(text):
    return re.sub(r"[_.]", "-", text.lower())


if __name__ == "__main__":
    targets = list(itertools.product(SYSTEMS, PYTHONS))
    with ThreadPoolExecutor(4) as pool:
        if faults := list(filter(None, pool.map(fault, *zip(*targets, strict=True)))):
            sys.exit("\n".join(faults))
    print(f"Every pin has a wheel on all {len(targets)} pairs of a system and a Python.")
