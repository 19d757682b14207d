"""The `.env` file, as people really save it."""

from __future__ import annotations

import io
import logging
import os
import re
import subprocess
import sys
import tempfile
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Final

import webencodings
from dotenv import dotenv_values

from durak_bot import file_owner

PATH: Final = Path(".env")
# What comes along with a value that was pasted from a web page, or passed on by `docker --env-file`.
WRAPPING: Final = " \t\r\n\xa0\u200b\u200e\u200f\ufeff\"'“”„‘’«»`"

# One line, or several if a quoted value runs on. python-dotenv gets each alone, because given a whole file
# it skips those that it cannot read.
_QUOTED: Final = r"""(?:"[^"\n]*"|"(?:\\[\s\S]|[^"\\])*"|'(?:\\[\s\S]|[^'\\])*')"""
_STATEMENT: Final = re.compile(rf"(?:[^\n=#]*=[^\S\n]*{_QUOTED})?.*\n?")

# Its warning would count the lines of that one statement.
logging.getLogger("dotenv").setLevel(logging.ERROR)


class EnvFileError(Exception):
    """One sentence for the operator, with no value in it."""


def cleaned(values: Mapping[str, str]) -> dict[str, str]:
    pairs = ((name.strip(WRAPPING).upper(), value.strip(WRAPPING)) for name, value in values.items())
    return {name: value for name, value in pairs if value}


def read() -> dict[str, str]:
    """A later line wins, unless its value is empty."""
    values: dict[str, str] = {}
    for _, found in _statements(_text()):
        values |= {name: value for name, value in found.items() if value}
    return cleaned(values)


def save(name: str, value: str) -> None:
    """Set one value and keep every other line. Afterwards, only this user can read the file."""
    kept = [
        statement
        # A comment in a code page goes back as the bytes that it was.
        for statement, found in _statements(_text("surrogateescape"))
        if name not in (other.strip(WRAPPING).upper() for other in found)
    ]
    target = PATH.resolve()
    try:
        with tempfile.TemporaryDirectory(dir=target.parent, prefix=".env-") as folder:
            staged = Path(folder, target.name)
            _create_private(staged)
            staged.write_text("".join([f"{name}={value}\n", *kept]), "utf-8", "surrogateescape")
            file_owner.hand_over(staged, target)
            staged.replace(target)
    except OSError as error:
        raise EnvFileError(
            f"{target} cannot be written ({error.strerror}): run this in a folder of your own."
        ) from None


def _create_private(path: Path) -> None:
    path.touch(0o600)
    if sys.platform == "win32":  # which ignores the mode
        user = f"{os.environ['USERDOMAIN']}\\{os.environ['USERNAME']}"
        command = ["icacls", str(path), "/inheritance:r", "/grant:r", f"{user}:F"]
        if subprocess.run(command, capture_output=True).returncode:
            raise OSError(0, "Windows cannot keep other users from reading it")


def _text(errors: str = "replace") -> str:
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
    return re.sub(r"\r\n?", "\n", text.replace("\x1a", ""))


def _statements(text: str) -> Iterator[tuple[str, dict[str, str]]]:
    """Each as it is written, with what it sets."""
    number = 1
    for written in (match[0] for match in _STATEMENT.finditer(text)):
        # No value of ours has escapes, and "C:\bot\new.db" means what it says.
        escaped = re.sub(r'=[ \t]*"[^"\n]*"', lambda quoted: quoted[0].replace("\\", "\\\\"), written)
        parsed = dotenv_values(stream=io.StringIO(escaped), interpolate=False)
        found = {name: value for name, value in parsed.items() if value is not None}
        unreadable = "\0" in written or any(
            "\ufffd" in name + (value or "") for name, value in parsed.items()
        )
        # Skipping a line could mean quietly playing on the wrong database.
        if unreadable or not (found or re.match(r"\s*(export\s+)?#|\s*$", written)):
            fix = "save the file as UTF-8" if unreadable else "write it as NAME=value, or start it with #"
            raise EnvFileError(f"Line {number} of {PATH} cannot be read: {fix}.")
        yield written, found
        number += written.count("\n")
