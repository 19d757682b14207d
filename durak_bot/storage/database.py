"""The small interface that all queries go through, with writes grouped into shared commits."""

from __future__ import annotations

import asyncio
from abc import ABC, abstractmethod
from collections.abc import Awaitable, Callable, Iterable, Sequence
from contextlib import AbstractAsyncContextManager
from typing import Any, Final, Protocol, TypeVar

Row = Sequence[Any]
Run = Callable[..., Awaitable[list[Row]]]
"""`Database.read` or `Transaction.run`."""
_T = TypeVar("_T")

_MOST_JOBS_A_COMMIT: Final = 200


class StorageError(Exception):
    """The database failed. The message is a cause fit for an operator, and holds no stored value."""


class Conflict(StorageError):
    """The database does not hold what the write was based on."""


class Busy(StorageError):
    """Another process is running some of the same tables."""


class LeaseLost(StorageError):
    """What this process holds in memory no longer matches the database, so it has to stop."""


class Interrupted(StorageError):
    """The transaction was lost whole, through no fault of its own, and can go again."""


class InlineSql(str):
    """SQL that touches a few rows by key, and so takes less time to run than to hand to a thread."""

    __slots__ = ()


class Transaction(Protocol):
    async def run(self, sql: str, *args: object) -> list[Row]: ...

    async def run_many(self, sql: str, rows: Iterable[Row]) -> None: ...


Job = Callable[[Transaction], Awaitable[None]]
"""Writes that are handed to other code, which commits them along with its own."""
_Waiting = tuple[Callable[[Transaction], Awaitable[Any]], "asyncio.Future[Any]"]


class Database(ABC):
    def __init__(self) -> None:
        self._waiting: list[_Waiting] = []
        self._writer: asyncio.Task[None] | None = None

    @abstractmethod
    async def read(self, sql: str, *args: object) -> list[Row]:
        """Read on a connection of its own, so that no query holds up a move."""

    @abstractmethod
    def _transaction(self) -> AbstractAsyncContextManager[Transaction]: ...

    @abstractmethod
    async def _disconnect(self) -> None: ...

    async def write(self, job: Callable[[Transaction], Awaitable[_T]]) -> _T:
        """Run the job atomically and return once it is durable. Jobs run in order, and may be run twice."""
        done: asyncio.Future[_T] = asyncio.get_running_loop().create_future()
        self._waiting.append((job, done))
        if self._writer is None or self._writer.done():
            self._writer = asyncio.create_task(self._write_waiting())
        return await asyncio.shield(done)

    async def run(self, sql: str, *args: object) -> list[Row]:
        """Write one statement."""
        return await self.write(lambda tx: tx.run(sql, *args))

    async def close(self) -> None:
        try:
            if self._writer and not self._writer.done():
                await self._writer
        finally:
            await self._disconnect()

    async def _write_waiting(self) -> None:
        while self._waiting:
            jobs = self._waiting[:_MOST_JOBS_A_COMMIT]
            del self._waiting[:_MOST_JOBS_A_COMMIT]
            await self._commit(jobs)

    async def _commit(self, jobs: list[_Waiting]) -> None:
        while jobs:
            running = None
            try:
                results = []
                async with self._transaction() as tx:
                    for running in jobs:
                        results.append(await running[0](tx))
                    running = None
            except Interrupted:
                continue
            except Exception as error:
                # If a job fails, the other jobs run again. If BEGIN or COMMIT fails, they all fail.
                failed = jobs if running is None else [running]
                for _, done in failed:
                    done.set_exception(error)
                jobs = [job for job in jobs if job not in failed]
            else:
                for (_, done), result in zip(jobs, results, strict=True):
                    done.set_result(result)
                return
