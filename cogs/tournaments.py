"""`/durak tournament`, and the presses on its messages."""

from __future__ import annotations

from typing import Final

import discord
from discord import app_commands

from cogs.base import DurakCog, handles
from durak_bot.app import requests
from durak_bot.app.actor import Actor
from durak_bot.app.tournaments import NewTournament, Tournaments
from durak_bot.ui.delivery.reply import Reply
from durak_bot.ui.interactions.commands import PACE_CHOICES, SOLO_PRESET_CHOICES, described
from durak_bot.ui.layout import Layout, text
from durak_bot.ui.views.moderation import confirmation
from durak_bot.ui.views.tournament import organiser_layout

_PACES: Final = [each for each in PACE_CHOICES if each.value != "slow"]


class TournamentsCog(DurakCog[Tournaments]):
    use_cases = Tournaments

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
        async with self.answering(interaction) as (reply, actor):
            live = await self.app.open(actor, NewTournament(minutes, starts_in, table_size, preset, pace))
            await self.presenter.show_standings(reply, live)
            line = reply.words("tournament-opened" if live.id == actor.click else "tournament-only-one")
            url = self.presenter.link(live.tournament)
            await reply.send(organiser_layout(live.tournament, line, url, reply.words))

    @handles
    async def _press(self, reply: Reply, actor: Actor, request: requests.AtTournament) -> None:
        live, words = await self.app.press(actor, request), reply.words
        if request.action == "ask-cancel":
            yes = requests.AtTournament(live.id, "cancel")
            await reply.show(confirmation(words("tournament-ask-cancel"), yes, words))
        elif request.action == "cancel":
            await reply.show(Layout(text(words("tournament-timing", phase="cancelled", when=""))))
        elif request.action == "pause" and live.game_of(actor.id):
            await reply.say(words("tournament-pause-later"))
        else:
            await self.presenter.show_entrant(reply, live)

    @handles
    async def _watch(self, reply: Reply, actor: Actor, request: requests.Watch) -> None:
        live = self.app.find(actor, request)
        await self.presenter.show_watched(reply, live, next_table=request.action == "next")
