"""`durak-bot verify`."""

from __future__ import annotations

import click

from durak_bot.cli.records import answer_each
from durak_bot.engine import fair


@click.command()
@click.argument("files", metavar="FILE...", nargs=-1, required=True)
def verify(files: tuple[str, ...]) -> None:
    """Check that a record's cards are the ones that its sealed shuffle deals."""

    def answer(record: bytes | str) -> str:
        return (
            f"The deal follows from the sealed shuffle {fair.verify(record)}. Compare that with the lobby's."
        )

    answer_each(files, answer, as_json=False)
