"""One connection to PostgreSQL, which gives the values and the errors that SQLite would."""

from __future__ import annotations

import asyncio
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from typing import Final

import asyncpg

from durak_bot.storage.database import Conflict, Row, StorageError

_CONNECT_TIMEOUT_S: Final = 5.0
_STATEMENT_TIMEOUT_S: Final = 30.0
# These settings make the server free a vanished machine's locks within 25 seconds, not two hours.
_SESSION: Final = """SET tcp_keepalives_idle = 10; SET tcp_keepalives_interval = 5;
    SET tcp_keepalives_count = 3; SET tcp_user_timeout = 25000"""


class ConnectionLost(StorageError):
    """The connection is gone, or could not be made. A new one may work."""


def _cause(error: Exception) -> str:
    """Describe an error without its full text, which can quote a piece of the URL or a row with a hand."""
    if isinstance(error, asyncpg.PostgresError) and not isinstance(error, asyncpg.DataError):
        return str(error.args[0]).partition("\n")[0]
    if isinstance(error, TimeoutError):
        return "the server does not answer"
    if isinstance(error, OSError | asyncpg.InterfaceError) and not isinstance(error, ValueError):
        return f"no connection to the server, {type(error).__name__}"
    return type(error).__name__


def _number(text: str) -> int | float:
    return int(text) if text.lstrip("-").isdigit() else float(text)


class PgConnection:
    def __init__(self, raw: asyncpg.Connection[asyncpg.Record]) -> None:
        self._raw = raw
        self.timeout_s: float | None = _STATEMENT_TIMEOUT_S

    @classmethod
    async def connect(cls, url: str) -> PgConnection:
        try:
            raw = await asyncpg.connect(
                url, timeout=_CONNECT_TIMEOUT_S, server_settings={"application_name": "durak-bot"}
            )
        except Exception as error:
            raise ConnectionLost(_cause(error)) from None
        connection = cls(raw)
        try:
            await connection.script(_SESSION)
            with connection._our_errors():
                # SUM and AVG would come back as Decimal.
                await raw.set_type_codec("numeric", schema="pg_catalog", encoder=str, decoder=_number)
        except BaseException:
            connection.drop()
            raise
        return connection

    @property
    def alive(self) -> bool:
        return not self._raw.is_closed()

    async def run(self, sql: str, *args: object) -> list[Row]:
        with self._our_errors():
            return [tuple(row) for row in await self._raw.fetch(str(sql), *args, timeout=self.timeout_s)]

    async def run_many(self, sql: str, rows: Iterable[Row]) -> None:
        with self._our_errors():
            await self._raw.executemany(str(sql), list(rows), timeout=self.timeout_s)

    async def script(self, sql: str) -> None:
        with self._our_errors():
            await self._raw.execute(sql, timeout=self.timeout_s)

    def drop(self) -> None:
        self._raw.terminate()

    async def close(self) -> None:
        """Close the connection, after waiting up to a second for the server to release its locks."""
        with suppress(StorageError, TimeoutError):
            async with asyncio.timeout(1):
                await self.run("SELECT pg_advisory_unlock_all()")
        self.drop()

    @contextmanager
    def _our_errors(self) -> Iterator[None]:
        try:
            yield
        except asyncpg.IntegrityConstraintViolationError as error:
            raise Conflict(_cause(error)) from None
        except (asyncpg.PostgresError, asyncpg.InterfaceError, asyncpg.InternalClientError, OSError) as error:
            fatal = getattr(error, "severity_en", None) in ("FATAL", "PANIC")
            if self.alive and not fatal and not isinstance(error, OSError | asyncpg.InternalClientError):
                raise StorageError(_cause(error)) from None
            self.drop()
            raise ConnectionLost(_cause(error)) from None
