"""Looking back on a finished game."""

from __future__ import annotations

from collections.abc import Mapping

import discord
from discord import app_commands

from cogs.base import DurakCog
from durak_bot.bot import DurakBot
from durak_bot.refused import Refused
from durak_bot.stats import archive
from durak_bot.storage.database import StorageError
from durak_bot.ui.delivery.reply import Reply
from durak_bot.ui.interactions.commands import described
from durak_bot.ui.interactions.ids import Press
from durak_bot.ui.interactions.router import PressHandler
from durak_bot.ui.views.coach import review_layout
from durak_bot.ui.views.names import Names
from durak_bot.ui.views.replay import replay_layout, suggestion


class Replays(DurakCog):
    def presses(self) -> Mapping[str, PressHandler]:
        handlers = {"replay": self._step, "record": self._record, "review": self._review, "line": self._line}
        return handlers | {f"own-{verb}": handler for verb, handler in handlers.items()}

    @app_commands.command(description=described("command-replay"))
    @app_commands.describe(game=described("command-replay-game"))
    async def replay(self, interaction: discord.Interaction, game: str | None = None) -> None:
        async with self.answering(interaction) as reply:
            if reply.server_id is None:
                own = await archive.played_lately(self.bot.db, reply.user_id, game or "")
                if not own:
                    raise Refused("refused-no-own-game")
                await self._step(reply, Press("own-replay", own[0].id, key="open"))
                return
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
            if guild := self.bot.get_guild(interaction.guild_id or 0):
                entries = await archive.suggest(self.bot.db, guild.id, typed)
            else:
                entries = await archive.played_lately(self.bot.db, interaction.user.id, typed)
        except StorageError:
            return []
        return [
            app_commands.Choice(name=suggestion(entry), value=str(entry.number or entry.id))
            for entry in entries
        ]

    async def _game(self, reply: Reply, press: Press) -> archive.Finished:
        if press.table:
            return await archive.played(self.bot.db, press.table, reply.user_id)
        return await archive.numbered(self.bot.db, reply.guild_id, press.number)

    async def _step(self, reply: Reply, press: Press) -> None:
        game = await self._game(reply, press)
        frame = await self.bot.archive.frame(game, reply.user_id, press.step)
        layout = replay_layout(frame, reply.words, self.bot.delivery.emoji.uploaded, void=game.void)
        await (reply.send(layout) if press.key.startswith("open") else reply.show(layout))

    async def _line(self, reply: Reply, press: Press) -> None:
        game = await self._game(reply, press)
        frame = await self.bot.archive.winning_line(
            game, reply.user_id, press.moves, press.choice, press.step
        )
        layout = replay_layout(frame, reply.words, self.bot.delivery.emoji.uploaded, press)
        await (reply.send(layout) if press.key == "open" else reply.show(layout))

    async def _record(self, reply: Reply, press: Press) -> None:
        game = await self._game(reply, press)
        record = await self.bot.archive.record(game, reply.user_id, list(Names.of(game.table).plain))
        await self.send_file(
            reply, reply.words("replay-record"), f"durak-{press.number or press.table}.json", record.encode()
        )

    async def _review(self, reply: Reply, press: Press) -> None:
        review = await self.bot.archive.review(await self._game(reply, press), reply.user_id)
        await reply.send(review_layout(review, reply.words, self.bot.delivery.emoji.uploaded))


async def setup(bot: DurakBot) -> None:
    await bot.add_cog(Replays(bot))
