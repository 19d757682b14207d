"""SimCord has no group DMs, so a channel's interactions are made to look as if they came from one."""

from __future__ import annotations

from typing import Any, Final

import discord

_ALLOWED: Final = discord.Permissions(attach_files=True, embed_links=True, mention_everyone=True)
_OTHER_DM: Final = 2


def as_group_dm(interaction: dict[str, Any]) -> None:
    for key in ("guild_id", "guild", "guild_locale"):
        interaction.pop(key, None)
    interaction["data"].get("resolved", {}).pop("members", None)
    interaction.update(
        user=interaction.pop("member")["user"],
        context=_OTHER_DM,
        app_permissions=str(_ALLOWED.value),
        channel={"id": interaction["channel_id"], "type": discord.ChannelType.group.value},
    )
