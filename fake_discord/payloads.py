"""The fake's objects as Discord sends them."""

from __future__ import annotations

from typing import Any, Final

from discord import Permissions

from fake_discord.world import (
    APPLICATION_ID,
    BOT_DM,
    SERVER,
    Channel,
    Guild,
    Interaction,
    Json,
    Message,
    User,
    usual_permissions,
)

_LONG_AGO: Final = "2024-01-01T00:00:00+00:00"
_MEMBER: Final = usual_permissions().value
_MODERATOR: Final = _MEMBER | Permissions(manage_messages=True, manage_guild=True).value


def user(who: User) -> Json:
    return {
        "id": str(who.id),
        "username": f"user{who.id}",
        "global_name": who.name,
        "discriminator": "0",
        "avatar": None,
    }


BOT: Final = user(User(APPLICATION_ID, "Durak")) | {"bot": True}
APPLICATION: Final = {
    "id": str(APPLICATION_ID),
    "name": "Durak",
    "description": "",
    "icon": None,
    "bot_public": True,
    "bot_require_code_grant": False,
    "owner": user(User(1, "Owner")),
    "verify_key": "",
    "flags": 0,
    "integration_types_config": {
        "0": {
            "oauth2_install_params": {
                "scopes": ["applications.commands", "bot"],
                "permissions": str(usual_permissions().value),
            }
        }
    },
}


def application(*, user_install: bool) -> Json:
    installs: Any = APPLICATION.get("integration_types_config")
    return APPLICATION | {"integration_types_config": installs | {"1": {}}} if user_install else APPLICATION


def member(who: Json, **more: object) -> Json:
    return {"user": who, "roles": [], "joined_at": _LONG_AGO, "flags": 0, **more}


def channel(it: Channel) -> Json:
    if it.context != SERVER:
        return {"id": str(it.id), "type": it.kind.value, "name": None, "owner_id": "1", "recipients": []}
    common = {"id": str(it.id), "guild_id": str(it.guild.id), "name": "cards", "type": it.kind.value}
    if it.parent is None:
        return common | {"position": 0, "permission_overwrites": [], "bitrate": 64_000, "user_limit": 0}
    return common | {
        "parent_id": str(it.parent.id),
        "owner_id": str(APPLICATION_ID),
        "message_count": 0,
        "member_count": 0,
        "thread_metadata": {
            "archived": it.archived,
            "locked": it.locked,
            "auto_archive_duration": 1440,
            "archive_timestamp": _LONG_AGO,
        },
    }


def listed_channel(it: Channel) -> Json:
    """As the gateway tells of it. Of a channel that the bot cannot view, nothing true is said."""
    if it.permissions.view_channel or it.parent:
        return channel(it)
    everyone = {"id": str(it.guild.id), "type": 0, "allow": "0", "deny": str(Permissions.view_channel.flag)}
    return channel(it) | {"name": "___hidden___", "flags": 1 << 17, "permission_overwrites": [everyone]}


def guild(it: Guild) -> Json:
    live = [each for each in it.channels if not each.deleted]
    return {
        "id": str(it.id),
        "name": "Club",
        "unavailable": False,
        "owner_id": "1",
        "member_count": 1,
        "preferred_locale": "en-US",
        "roles": [{"id": str(it.id), "name": "@everyone", "permissions": str(_MEMBER), "position": 0}],
        "members": [member(BOT)],
        "channels": [listed_channel(each) for each in live if not each.parent],
        "threads": [channel(each) for each in live if each.parent and not each.archived],
    }


def message(it: Message) -> Json:
    return {
        "id": str(it.id),
        "channel_id": str(it.channel.id),
        "type": 0,
        "author": BOT,
        "content": it.content,
        "flags": it.flags,
        "components": it.components,
        "attachments": [
            {"id": str(it.id), "filename": name, "size": 1, "url": "", "proxy_url": ""}
            for name in it.attachments
        ],
        "embeds": [],
        "mentions": [],
        "mention_roles": [],
        "timestamp": _LONG_AGO,
        "edited_timestamp": None,
    }


def interaction(it: Interaction) -> Json:
    where, guild_id = it.channel, str(it.channel.guild.id)
    owners = {"0": guild_id} if where.guild.has_commands or where.context == BOT_DM else {}
    if where.installer:
        owners["1"] = str(where.installer.id)
    payload: Json = {
        "id": str(it.id),
        "application_id": str(APPLICATION_ID),
        "type": it.kind,
        "version": 1,
        "token": it.token,
        "data": it.data,
        "channel_id": str(it.channel.id),
        "channel": channel(it.channel),
        "app_permissions": str(it.channel.permissions.value),
        "locale": it.user.locale,
        "context": where.context,
        "entitlements": [],
        "authorizing_integration_owners": owners,
        "attachment_size_limit": 10 * 2**20,
    }
    if where.context == SERVER:
        payload |= {
            "guild_id": guild_id,
            "guild": {"id": guild_id, "locale": "en-US", "features": []},
            "guild_locale": "en-US",
            "member": member(user(it.user), permissions=str(_MODERATOR if it.user.moderator else _MEMBER)),
        }
    else:
        payload["user"] = user(it.user)
    return payload | {"message": message(it.source)} if it.source else payload
