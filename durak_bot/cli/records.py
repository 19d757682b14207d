"""Reading the records that a command is given, and answering each in turn."""

from __future__ import annotations

import json
import os
import sys
from collections.abc import Callable, Iterator, Sequence
from io import BufferedReader, TextIOWrapper
from pathlib import Path
from typing import Final, cast

import click

from durak_bot.engine import RecordError
from durak_bot.engine.cards import SUIT_SIGNS
from durak_bot.engine.records import MOST_BYTES, TOO_LARGE

_SUIT_LETTERS: Final = {ord(sign): letter for letter, sign in SUIT_SIGNS.items()}


def answer_each(files: Sequence[str], answer: Callable[[bytes | str], str], *, as_json: bool) -> None:
    """Print `answer(record)` for every record, or its fault. Exit with 1 at the end if there was any."""
    failed = False
    for file in files:
        for name, record in _lines() if file == "-" else [(click.format_filename(file), _read(file))]:
            try:
                if isinstance(record, RecordError):
                    raise record
                text = _printable(answer(record))
            except RecordError as error:
                failed = True
                if as_json:
                    click.echo(json.dumps({"error": error.cause, "move": error.move}))
                else:
                    click.echo(f"{name}: {error}", err=True)
            else:
                click.echo(text if as_json or len(files) == 1 else f"== {name}\n{text}\n")
    if failed:
        sys.exit(1)


def _printable(text: str) -> str:
    """Return the text with `7♠` as `7S` if the output has no suit signs, as in a Windows code page."""
    try:
        text.encode(sys.stdout.encoding)
    except UnicodeEncodeError:
        return text.translate(_SUIT_LETTERS)
    return text


def _read(file: str) -> bytes | RecordError:
    try:
        with Path(file).open("rb") as stream:
            if os.fstat(stream.fileno()).st_size > MOST_BYTES:
                return RecordError(TOO_LARGE)
            # A pipe or a device has no size, so the read is bounded too.
            return stream.read(MOST_BYTES + 1)
    except OSError as error:
        return RecordError(f"cannot read {click.format_filename(file)}: {error.strerror}")


def _lines() -> Iterator[tuple[str, str | RecordError]]:
    stream = cast(BufferedReader, sys.stdin.buffer)
    # The input of click's test runner cannot peek.
    start = stream.peek() if hasattr(stream, "peek") else b""
    # Some Windows shells pipe UTF-16. A bad byte spoils only its own line.
    text = TextIOWrapper(stream, json.detect_encoding(start), errors="replace", newline="\n")
    for number, line in enumerate(iter(lambda: text.readline(MOST_BYTES + 1), ""), 1):
        name, line_read = f"line {number}", line
        if len(line.removesuffix("\n").encode()) > MOST_BYTES:
            yield name, RecordError(TOO_LARGE)
            while line_read and not line_read.endswith("\n"):
                line_read = text.readline(MOST_BYTES)
        elif line.strip("\ufeff \t\r\n"):
            yield name, line.strip()
