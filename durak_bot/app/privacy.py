"""Handing a person their data. Erasing it is `privacy.erasure.Erasures`."""

from __future__ import annotations

from collections.abc import Awaitable, Callable

from durak_bot.app.actor import Actor
from durak_bot.app.base import Services, UseCases
from durak_bot.packing import File
from durak_bot.privacy.export import export
from durak_bot.workers.jobs import JobQueue


class Privacy(UseCases):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self.erasures, self._downloads = services.erasures, JobQueue(most=4)

    async def download(self, actor: Actor, send: Callable[[File], Awaitable[object]]) -> None:
        """Hand the person's data to `send`. Downloads take turns, so only one file is ever held in memory."""
        self._limits.downloads.check(actor.id)
        actor.channel.require("attach")
        async with self._downloads.turn(actor.id):
            await send(await export(self._db, actor.id))
