"""`python -m tests.browser.chromium` installs Debian's Chromium if there is none."""

import os
import shutil

from tests.programs import apt_install


def find():
    """None leaves it to Playwright, which has its own after `playwright install chromium`."""
    return os.environ.get("CHROMIUM") or next(
        filter(None, map(shutil.which, ("chromium", "google-chrome"))), None
    )


if __name__ == "__main__" and not find() and shutil.which("apt-get"):
    apt_install("chromium")
