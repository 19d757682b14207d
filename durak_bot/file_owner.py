"""Keeping the bot's files owned by the bot's user when root runs one of its commands."""

from __future__ import annotations

import os
import sys
from contextlib import suppress
from pathlib import Path


def match_owner(made: Path, belongs_with: Path) -> None:
    """Give a file that root has made to the owner of `belongs_with`, or failing that of its folder."""
    if sys.platform == "win32" or os.geteuid():
        return
    for model in (belongs_with, belongs_with.parent):
        # A network share may refuse the change, and the other file need not exist.
        with suppress(OSError):
            if (found := model.stat()).st_uid:
                os.chown(made, found.st_uid, found.st_gid, follow_symlinks=False)
                return
