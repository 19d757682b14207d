"""`/durak tournament`, and the presses on its messages."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace
from typing import Final

import discord
from discord import app_commands

from cogs.base import DurakCog
from durak_bot.bot import DurakBot
from durak_bot.refused import Refused
from durak_bot.tables.options import Options
from durak_bot.tournaments.live import LiveTournament
from durak_bot.tournaments.tournament import Tournament
from durak_bot.ui.delivery.reply import Reply
from durak_bot.ui.interactions.commands import PACE_CHOICES, SOLO_PRESET_CHOICES, described
from durak_bot.ui.interactions.ids import Press
from durak_bot.ui.interactions.router import PressHandler
from durak_bot.ui.layout import Layout, text
from durak_bot.ui.views.moderation import confirmation
from durak_bot.ui.views.tournament import organiser_layout

_PACES: Final = [each for each in PACE_CHOICES if each.value != "slow"]


class Tournaments(DurakCog):
    def presses(self) -> Mapping[str, PressHandler]:
        return {"tournament": self._press, "watch": self._watch}

    @app_commands.command(description=described("command-tournament"))
    @app_commands.describe(
        minutes=described("command-tournament-minutes"),
        starts_in=described("command-tournament-starts-in"),
        table_size=described("command-tournament-table-size"),
        preset=described("command-start-preset"),
        pace=described("command-tournament-pace"),
    )
    @app_commands.choices(preset=SOLO_PRESET_CHOICES, pace=_PACES)
    async def tournament(
        self,
        interaction: discord.Interaction,
        minutes: app_commands.Range[int, 5, 240] = 45,
        starts_in: app_commands.Range[int, 0, 1440] = 3,
        table_size: app_commands.Range[int, 2, 4] = 2,
        preset: str | None = None,
        pace: str = "fast",
    ) -> None:
        async with self.answering(interaction) as reply:
            presenter, live = self.presenter, self.bot.tournaments.on_server(reply.guild_id)
            if live and live.phase in ("coming", "running") and not _organises(reply):
                raise Refused(
                    "refused-tournament-on",
                    url=presenter.link(reply, live.id, live.tournament.venue.channel_id),
                )
            _require_organiser(reply)
            if live is None:
                settings = await self.allowed_settings(reply)
                self.require_posting(reply)
                if not self.throttles.tables.allows(reply.user_id):
                    raise Refused("refused-too-many-tables")
                venue = self.venue_here(reply, settings)
                starts_at = self.bot.clock.now() + 60 * starts_in
                options = _options(settings.options, preset, pace)
                wanted = Tournament(
                    interaction.id, venue, options, table_size, starts_at, starts_at + 60 * minutes
                )
                live = await self.bot.tournaments.open(wanted, self.log_entry(reply, "tournament"))
            await presenter.show_standings(reply, live)
            new = live.id == interaction.id
            line = reply.words("tournament-opened") if new else reply.words("tournament-only-one")
            await reply.send(
                organiser_layout(
                    live.tournament,
                    line,
                    presenter.link(reply, live.id, live.tournament.venue.channel_id),
                    reply.words,
                )
            )

    async def _press(self, reply: Reply, press: Press) -> None:
        live, user = self.bot.tournaments.find(press.table, reply.guild_id), reply.user_id
        if press.key in ("ask-cancel", "cancel"):
            await self._cancel(reply, live, press)
            return
        if press.key == "pause":
            await live.pause(user)
            if live.game_of(user):
                await reply.say(reply.words("tournament-pause-later"))
                return
        # In a game, "Join" is only the way back to a lost hand, and so ends no pause.
        elif press.key == "join" and not live.game_of(user):
            await live.join(await self.new_seat(reply))
        elif user not in live.entrants:
            raise Refused("refused-not-entered")
        await self.show_entrant(reply, live)

    async def _cancel(self, reply: Reply, live: LiveTournament, press: Press) -> None:
        _require_organiser(reply)
        words = reply.words
        if press.key == "cancel":
            await live.cancel(self.log_entry(reply, "cancel-tournament"))
            await reply.show(Layout(text(words("tournament-timing", phase="cancelled", when=""))))
        else:
            await reply.show(
                confirmation(words("tournament-ask-cancel"), press._replace(key="cancel"), words)
            )

    async def _watch(self, reply: Reply, press: Press) -> None:
        live = self.bot.tournaments.find(press.table, reply.guild_id)
        await self.presenter.show_watched(reply, live, next_table=press.key == "next")


def _organises(reply: Reply) -> bool:
    return reply.interaction.permissions.manage_events or reply.interaction.permissions.manage_guild


def _require_organiser(reply: Reply) -> None:
    if not _organises(reply):
        raise Refused("refused-not-organiser")


def _options(house: Options, preset: str | None, pace: str) -> Options:
    """Without teams, since everybody scores alone."""
    options = (house.changed("preset", preset) if preset else house).changed("pace", pace)
    return replace(options, rules=replace(options.rules, teams=False))


async def setup(bot: DurakBot) -> None:
    await bot.add_cog(Tournaments(bot))
