"""Who is asking, where, with what rights, and when."""

from __future__ import annotations

from typing import Literal, NamedTuple, Protocol

from durak_bot.refused import Refused
from durak_bot.tables.kinds import InThread, Place
from durak_bot.tables.table import Seat

Right = Literal["manage_server", "moderate", "organise", "open_thread"]
Need = Literal["view", "post", "attach", "make_thread", "play_in_thread"]
"""What the bot may have to do in a channel."""


class Channel(Protocol):
    """The channel that a request comes from, as far as use cases need to know it."""

    id: int
    server_id: int | None
    """None wherever the bot is not a member: in DMs, and on a server that has only its commands."""

    def facts(self) -> ChannelFacts: ...

    def require_server(self) -> int:
        """Return the server's id, or refuse with a link that adds the bot to a server."""

    def grants(self, right: Right) -> bool:
        """Return whether the person has that right here."""

    def allows(self, need: Need) -> bool: ...

    def require(self, need: Need) -> None:
        """Refuse, with the names of the missing permissions, unless the bot may do that here."""

    def server_has(self, channel_or_role_id: int) -> bool: ...

    def person_sees(self, channel_id: int | None, *, has_been_in: bool) -> bool:
        """Return whether the person can see another channel of this server. In doubt, they cannot."""

    def place(self) -> Place: ...

    async def open_thread(self, host: Seat, language: str) -> InThread | None:
        """Open a public thread for that host's table. Return None if Discord does not."""


class ChannelFacts(NamedTuple):
    language: str
    """The server's own, or else the person's."""
    home_id: int
    """The id of a thread's parent, or else the channel's own."""
    has_threads: bool
    private_thread: bool
    alone: bool
    """Whether the channel is the person's DM with the bot, where nobody else can join."""


class Actor(NamedTuple):
    id: int
    name: str
    username: str
    channel: Channel
    click: int
    """The request's own id. Ids grow with time, and whatever a request opens takes its id."""
    now: float

    @property
    def seat(self) -> Seat:
        return Seat(self.id, self.name, self.username)

    def managed_server(self) -> int:
        """Return the server's id if the person manages it. Ask at each press, as rights can change."""
        server_id = self.channel.require_server()
        if not self.channel.grants("manage_server"):
            raise Refused("refused-not-manager")
        return server_id
