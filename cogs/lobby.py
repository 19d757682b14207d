"""The presses at a table before the deal."""

from __future__ import annotations

from collections.abc import Mapping

from cogs.base import DurakCog
from durak_bot.bot import DurakBot
from durak_bot.refused import Refused
from durak_bot.tables import challenges, lobby, ready
from durak_bot.tables.live import LiveTable
from durak_bot.tables.table import Seat, Status
from durak_bot.ui.delivery.reply import Reply
from durak_bot.ui.interactions.ids import Press
from durak_bot.ui.interactions.router import PressHandler
from durak_bot.ui.layout import Layout, text
from durak_bot.ui.views.fair_deal import fair_layout
from durak_bot.ui.views.focus import Focus
from durak_bot.ui.views.result import closing_line
from durak_bot.ui.views.seat import removal_layout, rules_layout


class Lobby(DurakCog):
    def presses(self) -> Mapping[str, PressHandler]:
        return {
            "join": self._join,
            "accept": self._accept,
            "decline": self._decline,
            "deal": self._deal,
            "remove": self._remove,
            "unseat": self._remove,
            "rules": self._rules,
            "rule": self._rule,
            "fair": self._fair,
            **dict.fromkeys(("table-panel", "set-up", "invite"), self._set_up),
            **dict.fromkeys(("leave", "add-bot", "team", "shuffle"), self._reseat),
        }

    async def _join(self, reply: Reply, press: Press) -> None:
        seat, table = await self.new_seat(reply), await self.table_of(reply, press)
        async with self.leading_on(reply):
            seated = table.public.status is Status.LOBBY and table.public.seat_of(seat.player) is not None
            await self.bot.tables.require_not_removed(table.public, seat.player)
            await self.change_lobby(reply, table, lambda now: lobby.join(now, seat))
            note = reply.words("refused-already-seated") if seated else None
            await self.presenter.show_hand(reply, table, Focus(note))

    async def _accept(self, reply: Reply, press: Press) -> None:
        seat, table = await self.new_seat(reply), await self.table_of(reply, press)
        async with self.leading_on(reply):
            await table.apply(challenges.accept, seat, self.bot.clock.now())
            await self.presenter.show_hand(reply, table)

    async def _decline(self, reply: Reply, press: Press) -> None:
        table = await self.table_of(reply, press)
        async with self.leading_on(reply):
            await table.apply(challenges.decline, Seat(reply.user_id, reply.interaction.user.display_name))
            await self._show(reply, table)

    async def _deal(self, reply: Reply, press: Press) -> None:
        table = await self.table_of(reply, press)
        await table.apply(ready.host_deals, reply.user_id, reply.interaction.id, self.bot.clock.now())
        await self.presenter.show_hand(reply, table)

    async def _reseat(self, reply: Reply, press: Press) -> None:
        table, user = await self.table_of(reply, press), reply.user_id
        if press.verb == "leave":
            await table.apply(lobby.leave, user)
        elif press.verb == "add-bot":
            await self.change_lobby(reply, table, lambda now: lobby.add_computer(now, user))
        elif press.verb == "team":
            await self.change_lobby(reply, table, lambda now: lobby.pick_team(now, user, press.number % 2))
        else:
            await self.change_lobby(
                reply, table, lambda now: lobby.shuffle_teams(now, user, reply.interaction.id)
            )
        await self._show(reply, table)

    async def _remove(self, reply: Reply, press: Press) -> None:
        table, user = await self.table_of(reply, press), reply.user_id
        moderator = reply.interaction.permissions.manage_messages
        if press.verb == "unseat":
            await self.change_lobby(
                reply, table, lambda now: lobby.remove(now, user, press.player, moderator=moderator)
            )
        else:
            lobby.require_remover(table.public, user, moderator=moderator)
            await self.change_lobby(reply, table)
        if user == table.public.host:
            await self.presenter.show_hand(reply, table, Focus(panel="remove"))
        elif table.open:
            await reply.show(removal_layout(table.public, user, reply.words))
        else:
            await reply.show(Layout(text(closing_line(table.public, reply.words))))

    async def _rules(self, reply: Reply, press: Press) -> None:
        table = await self.table_of(reply, press)
        if table.public.status is Status.LOBBY and table.public.seat_of(reply.user_id) is not None:
            await self.change_lobby(reply, table)
            await self.presenter.show_hand(reply, table, Focus(panel="rules"))
        else:
            await reply.send(rules_layout(table.public, reply.words, editable=False))

    async def _fair(self, reply: Reply, press: Press) -> None:
        table = await self.table_of(reply, press)
        await self.change_lobby(reply, table)
        await reply.send(fair_layout(table.scene(), reply.words))

    async def _rule(self, reply: Reply, press: Press) -> None:
        table = await self.table_of(reply, press)
        await self.change_lobby(
            reply, table, lambda now: lobby.set_option(now, reply.user_id, *reply.chosen_option)
        )
        await self._show(reply, table, Focus(panel=None if press.key == "level" else "rules"))

    async def _set_up(self, reply: Reply, press: Press) -> None:
        table, user, chosen = await self.table_of(reply, press), reply.user_id, reply.chosen
        if press.verb == "invite":
            await self._invite(reply, table, _people(chosen))
        elif press.verb == "set-up":
            await self.change_lobby(
                reply, table, lambda now: lobby.set_up(now, user, press.key, "".join(chosen) or press.value)
            )
        else:
            lobby.require_host(table.public, user)
            await self.change_lobby(reply, table)
        await self.presenter.show_hand(reply, table, Focus(panel="table"))

    async def _invite(self, reply: Reply, table: LiveTable, people: list[int]) -> None:
        lobby.require_host(table.public, host := reply.user_id)
        new = [player for player in people if player not in table.public.series.invited]
        for player in new:
            if await self.banned(reply, player):
                raise Refused("refused-cannot-come")
        if new and not self.throttles.invitations.allows(host):
            raise Refused("refused-too-often")
        # Or opening table after table would be a way round the limits on challenges.
        unpinged = [player for player in new if not self.throttles.pings.allows((host, player))]
        await self.change_lobby(reply, table, lambda now: lobby.invite(now, host, people, unpinged))

    async def _show(self, reply: Reply, table: LiveTable, focus: Focus | None = None) -> None:
        """In the message that was pressed."""
        if reply.private_source:
            await self.presenter.show_hand(reply, table, focus or Focus())
        else:
            await self.presenter.show_table(reply, table)


def _people(chosen: list[str]) -> list[int]:
    if len(chosen) > lobby.MOST_INVITED or not all(each.isdecimal() and len(each) < 20 for each in chosen):
        raise Refused("refused-unknown-button")
    return [player for player in dict.fromkeys(map(int, chosen)) if 0 < player < 2**63]


async def setup(bot: DurakBot) -> None:
    await bot.add_cog(Lobby(bot))
