"""What the bot must be allowed to do."""

from __future__ import annotations

from typing import Final

import discord

from durak_bot.i18n import Words

INVITE: Final = discord.Permissions(
    view_channel=True,
    send_messages=True,
    send_messages_in_threads=True,
    attach_files=True,
    create_public_threads=True,
)


def invite_link(application_id: int) -> str:
    return discord.utils.oauth_url(application_id, permissions=INVITE)


def missing(interaction: discord.Interaction, words: Words, *needed: str) -> str:
    """The names of those permissions that the bot lacks here. By default, those it needs to post a table."""
    sending = (
        "send_messages_in_threads" if isinstance(interaction.channel, discord.Thread) else "send_messages"
    )
    lacking = (
        name for name in needed or ("view_channel", sending) if not getattr(interaction.app_permissions, name)
    )
    return ", ".join(words(f"permission-{name}") for name in lacking)


def role_fault(role: discord.Role) -> str | None:
    """The catalogue key of why a role cannot be the durak's, if it cannot."""
    if not role.guild.me.guild_permissions.manage_roles:
        return "role-needs-permission"
    if not role.is_assignable():
        return "role-out-of-reach"
    overwrites = (channel.overwrites_for(role) for channel in role.guild.channels)
    if role.permissions.value or not all(overwrite.is_empty() for overwrite in overwrites):
        return "role-has-permissions"
    return None
