"""Installing the programs that some tests need. It happens before them, since a test never goes online."""

import os
import shutil
import subprocess
import sys

ROOT_USER = os.geteuid() == 0
CONDA = next(filter(shutil.which, ("micromamba", "mamba", "conda")), None)


def apt_install(*packages):
    apt = [*([] if ROOT_USER else ["sudo"]), "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq"]
    subprocess.run([*apt, "update"], check=True)
    subprocess.run([*apt, "install", "--no-install-recommends", *packages], check=True)


def conda_create(prefix, *arguments):
    if CONDA is None:
        sys.exit("This needs micromamba, mamba or conda, to install from conda-forge.")
    channel = ["--override-channels", "-c", "conda-forge"]
    subprocess.run([CONDA, "create", "-qy", "-p", prefix, *channel, *arguments], check=True)
