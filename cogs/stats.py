"""Leaderboards and profiles."""

from __future__ import annotations

from collections.abc import Mapping

import discord
from discord import app_commands

from cogs.base import DurakCog, language_here
from durak_bot.bot import DurakBot
from durak_bot.i18n import Words
from durak_bot.puzzles.collection import day_of
from durak_bot.refused import Refused
from durak_bot.stats.tally import season_of
from durak_bot.storage import boards, puzzles
from durak_bot.storage.results import ALL_TIME
from durak_bot.tables.table import Seat
from durak_bot.ui.delivery.reply import Reply
from durak_bot.ui.interactions import ids
from durak_bot.ui.interactions.commands import described
from durak_bot.ui.interactions.ids import Press
from durak_bot.ui.interactions.router import PressHandler
from durak_bot.ui.layout import PublicLayout
from durak_bot.ui.views.names import name
from durak_bot.ui.views.stats import board_layout, profile_layout, puzzler_layout


class Stats(DurakCog):
    def presses(self) -> Mapping[str, PressHandler]:
        return {"board": self._browse, "board-menu": self._choose}

    @app_commands.command(description=described("command-stats"))
    @app_commands.describe(player=described("command-stats-player"))
    async def stats(self, interaction: discord.Interaction, player: discord.User | None = None) -> None:
        async with self.answering(interaction) as reply:
            for user in filter(None, (interaction.user, player)):
                await boards.note_name(self.bot.db, reply.guild_id, user.id, user.display_name)
            words = Words(language_here(reply, await self.server_settings(reply)))
            layout = await (self._profile(reply, player, words) if player else self._front_page(reply, words))
            if not await reply.announce(layout):
                await reply.show(layout)

    async def _front_page(self, reply: Reply, words: Words) -> PublicLayout:
        board = await boards.board(self.bot.db, reply.guild_id, reply.user_id, "rating", ALL_TIME, 0)
        if not board.rows:
            unrated = await boards.board(self.bot.db, reply.guild_id, reply.user_id, "practice", ALL_TIME, 0)
            board = unrated if unrated.rows else board
        return board_layout(board, words, season_of(self.bot.clock.now()), public=True)

    async def _profile(self, reply: Reply, player: discord.User, words: Words) -> PublicLayout:
        profile = await boards.profile(self.bot.db, reply.guild_id, player.id, reply.user_id)
        streak = await puzzles.streak(self.bot.db, player.id, day_of(self.bot.clock.now()))
        if profile is None and streak:
            return puzzler_layout(player.display_name, streak, words)
        if profile is None:
            raise Refused("stats-no-games", name=name(Seat(player.id, player.display_name), reply.words))
        return profile_layout(profile, words, reply.interaction.user.display_name, streak)

    async def _browse(self, reply: Reply, press: Press) -> None:
        """Privately, so that the board in the channel stays as its caller posted it."""
        if press.key not in boards.BOARDS:
            raise Refused("refused-unknown-button")
        board = await boards.board(
            self.bot.db, reply.guild_id, reply.user_id, press.key, press.season, press.number
        )
        await reply.show(board_layout(board, reply.words, season_of(self.bot.clock.now())))

    async def _choose(self, reply: Reply, press: Press) -> None:
        chosen = "".join(reply.chosen)
        key, season = (chosen, press.season) if press.value == "board" else (press.key, chosen)
        # Read like a button's id, since a menu's value is just as easily forged.
        wanted = ids.parse(f"durak:board:{key}:{season}:0")
        if wanted is None:
            raise Refused("refused-unknown-button")
        await self._browse(reply, wanted)


async def setup(bot: DurakBot) -> None:
    await bot.add_cog(Stats(bot))
