"""Reading an interaction as the `Actor` that use cases take."""

from __future__ import annotations

from typing import Final

import discord

from durak_bot.app.actor import Actor, ChannelFacts, Need, Right
from durak_bot.bot import DurakBot
from durak_bot.i18n import Words, language_of
from durak_bot.refused import Refused
from durak_bot.tables.kinds import InChannel, InReplies, InThread, Place
from durak_bot.tables.table import Seat
from durak_bot.ui.delivery import errors
from durak_bot.ui.delivery.reply import server_id
from durak_bot.ui.interactions import permissions
from durak_bot.ui.views.names import plain_name

_PERMISSIONS: Final[dict[Need, tuple[str, ...]]] = {
    "view": ("view_channel",),
    "post": (),
    "attach": ("attach_files",),
    "make_thread": ("create_public_threads",),
    "play_in_thread": ("view_channel", "create_public_threads", "send_messages_in_threads"),
}


def actor_of(bot: DurakBot, interaction: discord.Interaction) -> Actor:
    user, channel = interaction.user, _Channel(bot, interaction)
    return Actor(user.id, user.display_name, user.name, channel, interaction.id, bot.clock.now())


class _Channel:
    """See `app.actor.Channel` for what each method promises."""

    def __init__(self, bot: DurakBot, interaction: discord.Interaction) -> None:
        self._bot, self._interaction = bot, interaction
        self.id, self.server_id = interaction.channel_id or 0, server_id(interaction)

    def facts(self) -> ChannelFacts:
        interaction = self._interaction
        thread = interaction.channel if isinstance(interaction.channel, discord.Thread) else None
        return ChannelFacts(
            language=language_of(interaction.guild_locale or interaction.locale),
            home_id=thread.parent_id if thread else self.id,
            has_threads=bool(self.server_id and permissions.thread_parent(interaction)),
            private_thread=bool(thread and thread.is_private()),
            alone=interaction.context.dm_channel,
        )

    def require_server(self) -> int:
        if self.server_id is None:
            raise Refused(
                "refused-needs-server", url=permissions.invite_link(self._interaction.application_id)
            )
        return self.server_id

    def grants(self, right: Right) -> bool:
        has = self._interaction.permissions
        return {
            "manage_server": has.manage_guild,
            "moderate": has.manage_messages,
            "organise": has.manage_events or has.manage_guild,
            "open_thread": has.create_public_threads and has.send_messages_in_threads,
        }[right]

    def allows(self, need: Need) -> bool:
        return not self._missing(need)

    def require(self, need: Need) -> None:
        if missing := self._missing(need):
            raise Refused("refused-permission", permissions=missing)

    def server_has(self, channel_or_role_id: int) -> bool:
        guild = self._interaction.guild
        if guild is None or guild.unavailable:
            return True
        return bool(guild.get_channel(channel_or_role_id) or guild.get_role(channel_or_role_id))

    def person_sees(self, channel_id: int | None, *, has_been_in: bool) -> bool:
        guild, member = self._interaction.guild, self._interaction.user
        channel = guild.get_channel_or_thread(channel_id or 0) if guild and self.server_id else None
        if isinstance(channel, discord.Thread):
            # The bot is not told who is in a private thread.
            channel = None if channel.is_private() and not has_been_in else channel.parent
        visible = (
            channel and isinstance(member, discord.Member) and channel.permissions_for(member).view_channel
        )
        return channel_id == self.id or bool(visible)

    def place(self) -> Place:
        channel, guild_id = self._interaction.channel, self._interaction.guild_id or 0
        if self.server_id is None:
            # If the server's shard is not ours, then this came on the first shard, like a DM.
            return InReplies(self.id, guild_id if self._bot.own_shards.owns(guild_id) else 0)
        if isinstance(channel, discord.Thread):
            return InThread(guild_id, self.id, permissions.calling_channel(channel))
        return InChannel(guild_id, self.id)

    async def open_thread(self, host: Seat, language: str) -> InThread | None:
        parent, words = permissions.thread_parent(self._interaction), Words(language)
        assert parent
        title = words("thread-title", name=plain_name(host, words))
        making = parent.create_thread(name=title, type=discord.ChannelType.public_thread)
        try:
            thread = await self._bot.delivery.rate_limit.send(making, urgent=True)
        except errors.UNDELIVERED:
            return None
        return InThread(parent.guild.id, thread.id, permissions.calling_channel(thread), self.id)

    def _missing(self, need: Need) -> str:
        # Where the bot is not a member it only replies, which takes no permission unless there is a file.
        if self.server_id is None and need != "attach":
            return ""
        return permissions.missing(self._interaction, Words(self._interaction.locale), *_PERMISSIONS[need])
