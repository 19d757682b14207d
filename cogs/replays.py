"""Looking back on a finished game."""

from __future__ import annotations

import logging
from collections.abc import Mapping

import discord
from discord import app_commands

from cogs.base import DurakCog
from durak_bot.bot import DurakBot, PressHandler
from durak_bot.i18n import Words
from durak_bot.offload.worker import WorkFailed
from durak_bot.storage.database import StorageError
from durak_bot.tables import archive
from durak_bot.tables.archive import Archived
from durak_bot.tables.refused import Refused
from durak_bot.ui.coach import review_layout
from durak_bot.ui.commands import described
from durak_bot.ui.delivery.reply import Reply
from durak_bot.ui.ids import Press
from durak_bot.ui.names import plain_name
from durak_bot.ui.replay import replay_layout, suggestion

log = logging.getLogger(__name__)


class Replays(DurakCog):
    def presses(self) -> Mapping[str, PressHandler]:
        return {"replay": self._step, "record": self._record, "review": self._review}

    @app_commands.command(description=described("command-replay"))
    @app_commands.describe(game=described("command-replay-game"))
    async def replay(self, interaction: discord.Interaction, game: str | None = None) -> None:
        async with self.bot.answering(interaction) as reply:
            if game is None:
                number = await archive.latest_number(self.bot.db, reply.guild_id, reply.user_id)
            elif found := await archive.suggest(
                self.bot.db, reply.guild_id, game.partition("·")[0], exact=True
            ):
                number = found[0].number
            else:
                raise Refused("refused-no-such-game")
            await self._step(reply, Press("replay", number=number, key="open"))

    @replay.autocomplete("game")
    async def _games(self, interaction: discord.Interaction, typed: str) -> list[app_commands.Choice[str]]:
        try:
            entries = await archive.suggest(self.bot.db, interaction.guild_id or 0, typed)
        except StorageError:
            return []
        words = Words(interaction.locale)
        return [
            app_commands.Choice(name=suggestion(entry, words), value=str(entry.number)) for entry in entries
        ]

    async def _step(self, reply: Reply, press: Press) -> None:
        frame = (await Archived.load(self.bot.db, reply.guild_id, press.number)).frame(press.step)
        layout = replay_layout(frame, reply.words, self.bot.screens.wire.emoji)
        await (reply.send(layout) if press.key == "open" else reply.show(layout))

    async def _record(self, reply: Reply, press: Press) -> None:
        game = await Archived.load(self.bot.db, reply.guild_id, press.number)
        record = game.record([plain_name(seat, reply.words) for seat in game.scene().table.seats])
        await self.send_file(
            reply, reply.words("replay-record"), f"durak-{press.number}.json", record.encode()
        )

    async def _review(self, reply: Reply, press: Press) -> None:
        game = await Archived.load(self.bot.db, reply.guild_id, press.number)
        decisions = game.decisions(reply.user_id)
        try:
            findings = await self.bot.thinker.review(decisions)
        except WorkFailed as error:
            log.warning("A game got no review: %s", error)
            raise Refused("coach-busy") from None
        emoji = self.bot.screens.wire.emoji
        await reply.send(review_layout(game.scene(reply.user_id), reply.words, emoji, decisions, findings))


async def setup(bot: DurakBot) -> None:
    await bot.add_cog(Replays(bot))
