"""`/durak check`: each thing that the bot assumes of Discord, tried with the calls that a game makes."""

from __future__ import annotations

import asyncio
import time
from collections.abc import Awaitable
from contextlib import suppress
from functools import partial
from typing import Final, TypeVar

import discord

from durak_bot.i18n import Words
from durak_bot.render.emoji_set import NO_EMOJI, pack_emoji
from durak_bot.ui.delivery import errors
from durak_bot.ui.delivery.context import DeliveryContext
from durak_bot.ui.delivery.reply import Reply
from durak_bot.ui.delivery.tokens import PublicToken, Token
from durak_bot.ui.interactions import permissions
from durak_bot.ui.layout import Layout, PublicLayout, text
from durak_bot.ui.views import check
from durak_bot.ui.views.check import STEPS, Outcome, Step

_T = TypeVar("_T")
_FILE: Final = "durak-check.txt"
_PRESS_WAIT_S: Final = 60.0


class _Unexpected(Exception):
    """Discord took a request, but did not do what we assume. It holds a cause, and perhaps advice."""


class Check:
    """One person's run: a question about the emoji, the largest hand, a public button, and the rest."""

    def __init__(self, context: DeliveryContext, words: Words) -> None:
        self._context, self._words = context, words
        self.outcomes: dict[Step, Outcome] = dict.fromkeys(STEPS, Outcome("skip"))
        self.finishing = False
        self._pressed = asyncio.Event()
        self._awaits_press = False
        self._paced = partial(context.rate_limit.send, urgent=True)

    async def ask_about_emoji(self, reply: Reply) -> None:
        emoji = self._context.emoji.uploaded
        if any(wanted.name not in emoji.by_name for wanted in pack_emoji(52, self._words)):
            self.outcomes["emoji"] = Outcome("FAIL", None, "not uploaded", self._words("check-no-emoji"))
        elif await self._try("emoji", reply.send(check.emoji_layout(self._words, emoji))):
            return
        await reply.send(check.continue_layout(self._words, "next"))

    async def show_largest_hand(self, reply: Reply, *, emoji_unseen: bool) -> None:
        if emoji_unseen:
            self.outcomes["emoji"] = Outcome("FAIL", None, "sent, but not seen")
        emoji = NO_EMOJI if self.outcomes["emoji"].verdict == "FAIL" else self._context.emoji.uploaded
        hand = check.largest_hand_layout(self._words, emoji, self._context.clock.now())
        if not await self._try("hand", reply.show(hand)):
            await reply.show(check.continue_layout(self._words, "run"))

    async def finish(self, reply: Reply) -> None:
        self.finishing = True
        await reply.acknowledge()
        self._look_at_permissions(reply)
        await self._try("token", self._edit_by_token(reply))
        await self._try("follow-up", self._follow_up(reply))
        await self._try("file", self._send_file(reply))
        if await self._try("reply", self._public_reply(reply)):
            await self._use_as_a_table(reply)
        if reply.server_id:
            await self._public_message(reply.interaction)
            await self._thread(reply.interaction)

    async def _try(self, step: Step, work: Awaitable[_T], if_forbidden: str = "") -> _T | None:
        """Note how a step goes. Return its result, or None if it has failed."""
        began = time.perf_counter()
        try:
            result = await work
        except _Unexpected as error:
            self.outcomes[step] = Outcome("FAIL", None, *error.args)
        except errors.UNDELIVERED as error:
            advice = if_forbidden if isinstance(error, discord.Forbidden) else ""
            self.outcomes[step] = Outcome("FAIL", None, errors.describe(error), advice)
        else:
            self.outcomes[step] = Outcome("pass", time.perf_counter() - began)
            return result
        return None

    def _look_at_permissions(self, reply: Reply) -> None:
        interaction = reply.interaction
        if reply.server_id is None:
            self.outcomes["member"] = Outcome("skip", advice=self._words("check-no-server"))
            # An install without the scope `bot` gives a server the commands alone, which is rarely meant.
            if interaction.is_guild_integration():
                advice = self._words(
                    "refused-not-a-member", url=permissions.invite_link(interaction.application_id)
                )
                self.outcomes["member"] = Outcome("FAIL", None, "no bot member", advice)
            return
        granted = interaction.app_permissions
        if lacking := permissions.not_granted(granted, self._words):
            advice = self._words("refused-permission", permissions=", ".join(lacking))
            cause = f"lacks {', '.join(permissions.not_granted(granted, Words()))}"
            self.outcomes["member"] = Outcome("FAIL", None, cause, advice)
        else:
            self.outcomes["member"] = Outcome("pass")

    async def _edit_by_token(self, reply: Reply) -> None:
        """Edit a message as a hand is when somebody else moves, and read it back as after a restart."""
        client, token = self._context.client, Token(reply.secret, 0)
        await token.edit(client, check.working_layout(self._words))
        message = await token.read(client)
        if int(message["id"]) != reply.private_source:
            raise _Unexpected("the token reached another message")
        if len(message["components"]) != 1:
            raise _Unexpected("the message did not change")

    async def _follow_up(self, reply: Reply) -> None:
        """Send a follow-up and edit it by its id, like the hand that answers a press on the table."""
        message_id = await reply.send(check.continue_layout(self._words, "run"))
        try:
            token = Token(reply.secret, message_id, follow_up=True)
            await token.edit(self._context.client, check.working_layout(self._words))
        finally:
            message = await self._read_and_delete(reply, message_id)
        if not message.flags.ephemeral:
            raise _Unexpected("it was public")
        if len(message.components) != 1:
            raise _Unexpected("the message did not change")

    async def _public_reply(self, reply: Reply) -> PublicToken:
        """Post a reply, give it a new picture and delete it, like a table that has only a token."""
        layout = await self._drawn(leads=1)
        token = await self._announce(reply, layout)
        try:
            if layout.picture is None and reply.interaction.app_permissions.attach_files:
                raise _Unexpected("its picture was refused")
            await token.edit(self._context.client, await self._drawn(leads=2))
        finally:
            await token.delete(self._context.client)
        return token

    async def _use_as_a_table(self, reply: Reply) -> None:
        """Post a second reply, edit it through its channel, and then wait for a press on it."""
        self._awaits_press = True
        if not (
            posted := await self._try("press", self._announce(reply, check.press_me_layout(self._words)))
        ):
            return
        if reply.server_id:
            await self._try("reply-edit", self._edit_by_channel(reply, posted.message_id))
        if not self._pressed.is_set():
            self.outcomes["press"] = Outcome("skip", advice=self._words("check-not-pressed"))
        timer = self._context.clock.call_later(_PRESS_WAIT_S, self._pressed.set)
        await self._pressed.wait()
        timer.cancel()
        self._awaits_press = False
        await posted.discard(self._context.client, self._context.clock.monotonic())

    async def _announce(self, reply: Reply, layout: PublicLayout) -> PublicToken:
        if token := await reply.announce(layout):
            return token
        raise _Unexpected("Discord made it private", self._words("refused-forced-private"))

    async def _edit_by_channel(self, reply: Reply, message_id: int) -> None:
        """Edit a reply through its channel, like a table whose token has expired."""
        channel = self._context.client.get_partial_messageable(reply.channel_id)
        fields = await check.press_me_layout(self._words).to_edit()
        await self._paced(channel.get_partial_message(message_id).edit(**fields))

    async def answer_public_press(self, reply: Reply) -> None:
        """Answer a press like "Join": with a deferred update of the table, and then a private follow-up."""
        if not self._awaits_press:
            await reply.acknowledge()
            return
        self._awaits_press = False

        async def answer() -> None:
            token = await reply.acknowledge()
            await self._follow_up(reply)
            if token is None or int((await token.read(self._context.client))["id"]) != reply.public_source:
                raise _Unexpected("the token does not reach the pressed message")

        try:
            await self._try("press", answer())
        finally:
            self._pressed.set()

    async def _send_file(self, reply: Reply) -> None:
        message_id = await reply.send_file(self._words("check-working"), _FILE, b"Durak\n")
        if not (await self._read_and_delete(reply, message_id)).attachments:
            raise _Unexpected("it arrived without the file")

    async def _read_and_delete(self, reply: Reply, message_id: int) -> discord.WebhookMessage:
        try:
            return await reply.interaction.followup.fetch_message(message_id)
        finally:
            await reply.interaction.followup.delete_message(message_id)

    async def _public_message(self, interaction: discord.Interaction) -> None:
        channel = self._context.client.get_partial_messageable(interaction.channel_id or 0)

        async def post() -> discord.PartialMessage:
            fields = await (await self._drawn(leads=1)).to_send()
            return channel.get_partial_message((await self._paced(channel.send(**fields))).id)

        async def edit(message: discord.PartialMessage) -> None:
            await self._paced(message.edit(**await (await self._drawn(leads=2)).to_edit()))

        explained = self.outcomes["member"].verdict == "FAIL"
        remedy = "" if explained else self._words(permissions.posting_remedy(interaction))
        if posted := await self._try("post", post(), remedy):
            await self._try("edit", edit(posted))
            await self._try("delete", self._paced(posted.delete()))

    async def _drawn(self, leads: int) -> PublicLayout:
        layout = check.public_layout(self._words, leads)
        await layout.draw()
        if layout.picture is None:
            raise _Unexpected("the picture could not be drawn")
        return layout

    async def _thread(self, interaction: discord.Interaction) -> None:
        parent = permissions.thread_parent(interaction)
        if parent is None:
            self.outcomes["thread"] = Outcome("skip", advice=self._words("refused-no-threads"))
            return
        opened: list[discord.Thread] = []

        async def use() -> None:
            name, kind = self._words("check-title"), discord.ChannelType.public_thread
            opened.append(await self._paced(parent.create_thread(name=name, type=kind)))
            fields = await Layout(text(self._words("check-public"))).to_send()
            sent = await self._paced(opened[0].send(**fields))
            await self._paced(sent.delete())

        await self._try("thread", use())
        if opened and not await self._remove(opened[0], parent, interaction.app_permissions.manage_threads):
            self.outcomes["thread"] = self.outcomes["thread"]._replace(
                advice=self._words("check-thread-left")
            )

    async def _remove(self, thread: discord.Thread, parent: discord.TextChannel, may_delete: bool) -> bool:
        """Clear the thread away. Return False if it is only archived, since a creator may do no more."""
        with suppress(*errors.UNDELIVERED):
            # Discord's own line about the new thread, which shares its id.
            await self._paced(parent.get_partial_message(thread.id).delete())
        with suppress(*errors.UNDELIVERED):
            await self._paced(thread.delete() if may_delete else thread.edit(archived=True))
            return may_delete
        return False
