"""Reading closed games in a child process, since a record can be long enough to hold up other tables."""

from __future__ import annotations

import logging
from collections.abc import Callable
from typing import Final, TypeVar, cast

from durak_bot.refused import Refused
from durak_bot.storage.games import GameRow
from durak_bot.tables import codec
from durak_bot.tables.table import Table
from durak_bot.workers.jobs import JobQueue
from durak_bot.workers.worker import Worker, WorkFailed

log = logging.getLogger(__name__)

_T = TypeVar("_T")
# This length is some 400 moves, which few games reach. Reading it takes about as long as a tap.
_SHORT_RECORD: Final = 6000


class TableReader:
    def __init__(self, name: str, jobs: JobQueue) -> None:
        self._worker, self._jobs = Worker(name, hung_after_s=30), jobs

    async def table(self, user_id: int, row: GameRow) -> Table:
        if len(row.record or "") <= _SHORT_RECORD:
            return _or_refuse(_on_table(row, _whole))
        return await self.run(user_id, row, _whole)

    async def run(self, user_id: int, row: GameRow, work: Callable[..., _T], *args: object) -> _T:
        """Return `work(table, *args)`, run in the child process when it is that user's turn."""
        async with self._jobs.turn(user_id):
            try:
                return cast(
                    _T, _or_refuse(await self._worker.call(f"{__name__}:_on_table", row, work, *args))
                )
            except WorkFailed as error:
                log.warning("Table %d could not be looked back on: %s", row.id, error)
                raise Refused("busy") from None

    def close(self) -> None:
        self._worker.close()


def _on_table(row: GameRow, work: Callable[..., _T], *args: object) -> tuple[str | None, _T | None]:
    """Run `work` on the row's table. Return a refusal's key and None, or None and the result."""
    try:
        return None, work(codec.decode_table(row), *args)
    except codec.Damaged:
        return "refused-unknown-table", None
    except Refused as refused:
        return refused.key, None


def _or_refuse(answer: tuple[str | None, _T | None]) -> _T:
    if answer[0]:
        raise Refused(answer[0])
    return cast(_T, answer[1])


def _whole(table: Table) -> Table:
    return table
