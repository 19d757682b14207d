"""What Discord holds: servers, channels, messages and interactions."""

from __future__ import annotations

import asyncio
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any, Final

from discord import ChannelType, Permissions

Json = dict[str, Any]

APPLICATION_ID: Final = 1000
BOT_TOKEN: Final = "fake_discord-secret-bot"
EPHEMERAL: Final = 64
COMPONENTS_V2: Final = 1 << 15
COMMAND, COMPONENT, AUTOCOMPLETE = 2, 3, 4
SERVER, BOT_DM, OTHER_DM = 0, 1, 2
TOKEN_LIFE_S: Final = 15 * 60


class Refusal(Exception):
    """An error reply."""

    def __init__(self, status: int, code: int, text: str, **more: object) -> None:
        super().__init__(text)
        self.status = status
        self.body: Json = {"code": code, "message": text, **more}


@dataclass(eq=False, slots=True)
class User:
    id: int
    name: str
    moderator: bool = False
    locale: str = "en-US"


@dataclass(eq=False, slots=True)
class Guild:
    """DMs are kept in one with the id 0."""

    id: int
    channels: list[Channel] = field(default_factory=list)
    has_bot: bool = True
    has_commands: bool = True
    """An install without the scope `bot` gives a server these alone."""

    def shard(self, shard_count: int) -> int:
        return (self.id >> 22) % shard_count


def usual_permissions() -> Permissions:
    return Permissions(
        view_channel=True,
        send_messages=True,
        send_messages_in_threads=True,
        attach_files=True,
        create_public_threads=True,
    )


@dataclass(eq=False, slots=True)
class Channel:
    id: int
    guild: Guild
    parent: Channel | None = None
    """Set for a thread."""
    kind: ChannelType = ChannelType.text
    permissions: Permissions = field(default_factory=usual_permissions)
    """The bot's."""
    messages: dict[int, Message] = field(default_factory=dict)
    deleted: bool = False
    archived: bool = False
    locked: bool = False
    joined: bool = False
    """Whether the bot is a member, which matters in a private thread."""
    context: int = SERVER
    installer: User | None = None
    """Somebody here who has added the app to their account. Only they can type its commands."""
    external_apps: bool = True
    """Without that permission, every reply under a user install is private."""
    blocked_word: str = ""
    """AutoMod refuses a message that holds it."""

    @property
    def user_install_only(self) -> bool:
        return not self.guild.has_commands and self.context != BOT_DM


@dataclass(eq=False, slots=True)
class Message:
    id: int
    channel: Channel
    viewer: User | None
    """The only one who sees it, if it is private."""
    created_at: float
    flags: int = 0
    content: str = ""
    components: list[Json] = field(default_factory=list)
    attachments: list[str] = field(default_factory=list)
    nonce: str | None = None
    loading: bool = False
    written_at: float = 0.0
    made_by: int = 0
    """The interaction whose token made it, if any."""
    notified: tuple[str, ...] = ()
    """The ids of the users and roles that were pinged."""

    @property
    def exists(self) -> bool:
        return self.id in self.channel.messages

    @property
    def text(self) -> str:
        return "\n".join(part["content"] for part in walk(self.components) if part["type"] == 10)

    @property
    def buttons(self) -> list[Json]:
        return [part for part in walk(self.components) if part["type"] == 2 and "custom_id" in part]


@dataclass(eq=False, slots=True)
class Interaction:
    id: int
    kind: int
    user: User
    channel: Channel
    source: Message | None
    data: Json
    created_at: float
    acknowledged: asyncio.Event = field(default_factory=asyncio.Event)
    acknowledged_at: float | None = None
    simulated_s: float = 0.0
    """How much of the time until then was the fake Discord's own latency."""
    original: Message | None = None
    answer: Message | None = None
    """The last message that this interaction's token wrote."""
    suggestions: list[Json] | None = None
    follow_ups: int = 0
    revoked: bool = False
    refusals: int = 0
    """How often the bot has been told that the token is dead."""

    @property
    def token(self) -> str:
        # As long as a real one.
        return f"fake_discord-secret-{self.id}-".ljust(200, "x")


def walk(components: list[Json]) -> Iterator[Json]:
    for part in components:
        yield part
        if "components" in part:
            yield from walk(part["components"])
        if "accessory" in part:
            yield part["accessory"]
