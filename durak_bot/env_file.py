"""The `.env` file, as people really save it."""

from __future__ import annotations

import io
import os
import re
import subprocess
import sys
import tempfile
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Final

import webencodings
from dotenv.parser import parse_stream

from durak_bot import file_owner

PATH: Final = Path(".env")
# What comes along with a value that was pasted from a web page, or passed on by `docker --env-file`.
WRAPPING: Final = " \t\r\n\xa0\u200b\u200e\u200f\ufeff\"'“”„‘’«»`"

# Backslashes are hidden from python-dotenv behind this, or it would read escapes into "C:\bot\new.db".
_BACKSLASH: Final = "\uf8ff"


class EnvFileError(Exception):
    """One sentence for the operator, with no value in it."""


def cleaned(values: Mapping[str, str]) -> dict[str, str]:
    pairs = ((name.strip(WRAPPING).upper(), value.strip(WRAPPING)) for name, value in values.items())
    return {name: value for name, value in pairs if value}


def read() -> dict[str, str]:
    """Return the file's settings. A later line wins, unless its value is empty."""
    return cleaned({name: value for name, value, _ in _statements("replace") if value})


def save(name: str, value: str) -> None:
    """Set one value and keep every other line. Afterwards, only this user can read the file."""
    # A comment in a code page goes back as the bytes that it was.
    statements = _statements("surrogateescape")
    kept = [written for other, _, written in statements if other.strip(WRAPPING).upper() != name]
    target = PATH.resolve()
    try:
        with tempfile.TemporaryDirectory(dir=target.parent, prefix=".env-") as folder:
            staged = Path(folder, target.name)
            _create_private(staged)
            staged.write_text("".join([f"{name}={value}\n", *kept]), "utf-8", "surrogateescape")
            file_owner.match_owner(staged, target)
            staged.replace(target)
    except OSError as error:
        raise EnvFileError(
            f"{target} cannot be written ({error.strerror}): run this in a folder of your own."
        ) from None


def _create_private(path: Path) -> None:
    path.touch(0o600)
    if sys.platform == "win32":  # Windows ignores the mode.
        user = f"{os.environ['USERDOMAIN']}\\{os.environ['USERNAME']}"
        command = ["icacls", str(path), "/inheritance:r", "/grant:r", f"{user}:F"]
        if subprocess.run(command, capture_output=True).returncode:
            raise OSError(0, "Windows cannot keep other users from reading it")


def _text(errors: str) -> str:
    try:
        # A folder of that name is somebody's virtual environment.
        data = b"" if PATH.is_dir() else PATH.read_bytes()
        text, _ = webencodings.decode(data, "utf-8", errors)
    except FileNotFoundError:
        return ""
    except OSError as error:
        raise EnvFileError(f"{PATH} cannot be read ({error.strerror}): let this user read it.") from None
    except UnicodeError:
        raise EnvFileError(f"{PATH} cannot be read: save the file as UTF-8.") from None
    return text


def _statements(errors: str) -> Iterator[tuple[str, str, str]]:
    """Yield each statement's name, its value and its text. A comment has neither name nor value."""
    text = re.sub(r'\\(?!")', _BACKSLASH, _text(errors))
    for name, value, (written, first_line), failed in parse_stream(io.StringIO(text, newline=None)):
        unreadable = "\0" in written or "\ufffd" in f"{name}{value}"
        # Skipping a line, as python-dotenv would, could mean quietly playing on the wrong database.
        if unreadable or failed or (name and value is None):
            line = first_line + written.removesuffix(written.lstrip()).count("\n")
            fix = "save the file as UTF-8" if unreadable else "write it as NAME=value, or start it with #"
            raise EnvFileError(f"Line {line} of {PATH} cannot be read: {fix}.")
        yield name or "", (value or "").replace(_BACKSLASH, "\\"), written.replace(_BACKSLASH, "\\")
