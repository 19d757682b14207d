"""The ids that erased people get. They are far below any that Discord has given out."""

from typing import Final

PSEUDONYMS: Final = range(10_000, 10_000 + 2**40)


def not_erased(column: str) -> str:
    return f"{column} NOT BETWEEN {PSEUDONYMS[0]} AND {PSEUDONYMS[-1]}"
