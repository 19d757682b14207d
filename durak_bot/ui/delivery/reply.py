"""The answer to one interaction. No method here can put private content into a public message."""

from __future__ import annotations

import asyncio
import logging
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from functools import partial
from typing import Final

import discord

from durak_bot.clock import Clock
from durak_bot.i18n import Words
from durak_bot.refused import Refused
from durak_bot.ui.delivery import errors, internals
from durak_bot.ui.delivery.tokens import LIFETIME_S, Token
from durak_bot.ui.layout import Layout, PublicLayout, Upload, text

log = logging.getLogger(__name__)

# Of Discord's three seconds, the rest is left for the way here and back.
_DEFER_AFTER_S: Final = 1.5


class Reply:
    def __init__(self, interaction: discord.Interaction, clock: Clock) -> None:
        self.interaction = interaction
        self.words = Words(interaction.locale)
        self.user_id = interaction.user.id
        self.channel_id = interaction.channel_id or 0
        self.received_at = clock.monotonic()
        self.answered = False
        source = interaction.message
        self.private_source = source.id if source and source.flags.ephemeral else None
        self._response_used = False
        self._lock = asyncio.Lock()
        self._begun = False
        self._acknowledged = False
        """We have answered without discord.py learning of it, so its `is_done()` stays false."""
        self._dead_token: discord.HTTPException | None = None
        self._timer = clock.call_later(_DEFER_AFTER_S, lambda: clock.spawn(self._defer()))

    @property
    def guild_id(self) -> int:
        if self.interaction.guild_id is None:
            raise Refused("refused-dm")
        return self.interaction.guild_id

    @property
    def chosen(self) -> list[str]:
        """The values picked in a menu."""
        data: dict[str, object] = dict(self.interaction.data or {})
        values = data.get("values")
        return [str(value) for value in values] if isinstance(values, list) else []

    @property
    def chosen_option(self) -> tuple[str, str]:
        """The key and the value picked in a menu of options."""
        key, _, value = "".join(self.chosen).partition(":")
        return key, value

    def close(self) -> None:
        self._timer.cancel()

    async def acknowledge(self) -> None:
        """Answer a press with nothing."""
        async with self._turn():
            if not self._deferred:
                await self._response.defer()

    async def say(self, line: str) -> None:
        await self.send(Layout(text(line)))

    async def send(self, layout: Layout) -> int:
        """A new private message, which leaves the tapped one as it is. Returns its id."""
        return await self._deliver(layout, self._send)

    async def _send(self, layout: Layout) -> int:
        if self._needs_follow_up:
            sent = await self.interaction.followup.send(ephemeral=True, wait=True, **await layout.to_send())
            return int(sent.id)
        return await self._show(layout, in_place=False)

    async def show(self, layout: Layout, *, in_place: bool = True) -> Token:
        """In place of the tapped message if that is private, else as a new private one."""
        message_id = await self._deliver(layout, partial(self._show, in_place=in_place))
        return Token(self.interaction.token, message_id, self.received_at + LIFETIME_S)

    async def _deliver(self, layout: Layout, write: Callable[[Layout], Awaitable[int]]) -> int:
        if not self.interaction.app_permissions.attach_files:
            layout.drop_picture()
        # Drawing comes first, so that the answer can still be deferred meanwhile.
        await layout.draw()
        async with self._turn():
            try:
                message_id = await _once_more_if_cut_off(partial(write, layout))
            except discord.HTTPException as error:
                if not (layout.picture and errors.upload_refused(error)):
                    raise
                log.warning("An answer goes without its picture: %s", errors.describe(error))
                layout.drop_picture()
                message_id = await write(layout)
            self.answered = True
            return message_id

    async def _show(self, layout: Layout, in_place: bool) -> int:
        if not self._deferred:
            async with self._acknowledging():
                if in_place and self.private_source and await self._replace(layout):
                    return self.private_source
                sent = await self._response.send_message(ephemeral=True, **await layout.to_send())
                return sent.message_id or 0
        return (await self.interaction.edit_original_response(**await layout.to_edit())).id

    async def _replace(self, layout: Layout) -> bool:
        """False if the tapped message has gone since the tap."""
        try:
            if layout.picture:
                await self._response.edit_message(**await layout.to_edit())
            else:
                await internals.replace_tapped(self.interaction, layout.body())
                self._acknowledged = True
        except discord.NotFound as error:
            if error.code != errors.UNKNOWN_MESSAGE:
                raise
            return False
        return True

    async def update_public(self, layout: PublicLayout) -> bool:
        """Answer by editing the tapped public message. False if it is too late for that."""
        fields = await layout.to_edit()
        async with self._turn():
            in_time = not self._deferred
            if in_time:
                await self._response.edit_message(**fields)
            else:
                await self.interaction.delete_original_response()
            self.answered = True
            return in_time

    async def announce(self, layout: PublicLayout) -> None:
        """Answer a command for the whole channel to see."""
        await self._deliver(layout, self._announce)

    async def _announce(self, layout: Layout) -> int:
        if self._deferred:
            # The first answer after a deferral is private like it, whatever it asks for.
            await self.interaction.edit_original_response(**await Layout(text("…")).to_edit())
            await self.interaction.followup.send(**await layout.to_send())
            await self.interaction.delete_original_response()
        else:
            await self._response.send_message(**await layout.to_send())
        return 0

    async def send_file(self, line: str, name: str, data: bytes) -> int:
        """A new private message with a file to download. Returns its id."""

        async def send() -> int:
            file = Upload(data, name)
            if self._needs_follow_up:
                return (await self.interaction.followup.send(line, file=file, ephemeral=True, wait=True)).id
            if self._deferred:
                return (await self.interaction.edit_original_response(content=line, attachments=[file])).id
            return (await self._response.send_message(line, file=file, ephemeral=True)).message_id or 0

        async with self._turn():
            message_id = await send()
            self.answered = True
            return message_id

    @property
    def _needs_follow_up(self) -> bool:
        """Whether the interaction's own message is taken: by an answer, or by being the tapped one."""
        return self.answered or (self._deferred and self.private_source is not None)

    @property
    def _deferred(self) -> bool:
        return self._acknowledged or (self._response_used and self._response.is_done())

    @property
    def _response(self) -> discord.InteractionResponse:
        """A move never asks for it: it forms a cycle with its interaction, which is slow to collect."""
        self._response_used = True
        return self.interaction.response

    async def _defer(self) -> None:
        async def defer() -> int:
            async with self._acknowledging():
                # Without `thinking`, a later edit would land on the tapped message, even a public one.
                await self._response.defer(ephemeral=True, thinking=self.private_source is None)
            return 0

        # An answer that is on its way, or has failed, is not helped by a second one.
        if self._begun:
            return
        try:
            async with self._turn():
                await _once_more_if_cut_off(defer)
        except errors.UNDELIVERED as error:
            log.warning("Could not defer an answer: %s", errors.describe(error))

    @asynccontextmanager
    async def _turn(self) -> AsyncIterator[None]:
        """One call at a time, and none once Discord has said that the token is dead."""
        self._begun = True
        async with self._lock:
            if self._dead_token:
                raise self._dead_token
            try:
                yield
            except discord.HTTPException as error:
                if error.code in errors.DEAD_TOKEN:
                    self._dead_token = error
                raise

    @asynccontextmanager
    async def _acknowledging(self) -> AsyncIterator[None]:
        """For a private first answer. If it landed and only its reply was lost, the failure is swallowed."""
        try:
            yield
        except errors.UNDELIVERED as error:
            if not (isinstance(error, TimeoutError) or errors.code(error) == errors.ALREADY_ACKNOWLEDGED):
                raise
            # A second process may have answered in public, and then the original is not ours to edit.
            if not (await self.interaction.original_response()).flags.ephemeral:
                raise
            self._acknowledged = True


async def _once_more_if_cut_off(call: Callable[[], Awaitable[int]]) -> int:
    try:
        return await call()
    except errors.UNDELIVERED as error:
        if not errors.cut_off(error):
            raise
    return await call()
