"""`/durak puzzle`."""

from __future__ import annotations

import logging
from collections.abc import Mapping
from typing import Final

import discord
from cachetools import FIFOCache
from discord import app_commands

from cogs.base import DurakCog, language_here
from durak_bot.bot import DurakBot
from durak_bot.i18n import Words
from durak_bot.puzzles import attempt
from durak_bot.puzzles.collection import Puzzle, day_of, lines
from durak_bot.refused import Refused
from durak_bot.storage import puzzles
from durak_bot.tables.table import Seat
from durak_bot.ui.delivery.reply import Reply
from durak_bot.ui.interactions.commands import described
from durak_bot.ui.interactions.ids import Press
from durak_bot.ui.interactions.router import PressHandler
from durak_bot.ui.views.puzzle import playing_layout, shared_layout, solved_layout, wrong_layout
from durak_bot.workers.jobs import JobQueue
from durak_bot.workers.worker import WorkFailed

log = logging.getLogger(__name__)

_MOST_REMEMBERED: Final = 1000


class Puzzles(DurakCog):
    def __init__(self, bot: DurakBot) -> None:
        super().__init__(bot)
        # One at a time, so that the computers' moves get their turn in between.
        self._searches = JobQueue(most=32)
        self._last_mistakes: FIFOCache[int, tuple[Puzzle, str]] = FIFOCache(_MOST_REMEMBERED)
        """By person, while the refutation is the last thing that they have seen."""

    def presses(self) -> Mapping[str, PressHandler]:
        return {
            "puzzle": self._move,
            "puzzle-today": self._open,
            "puzzle-another": self._another,
            "puzzle-share": self._share,
        }

    @app_commands.command(description=described("command-puzzle"))
    async def puzzle(self, interaction: discord.Interaction) -> None:
        async with self.answering(interaction) as reply:
            await self._open(reply, Press("puzzle-today"))

    @property
    def _today(self) -> int:
        return day_of(self.bot.clock.now())

    async def _open(self, reply: Reply, press: Press) -> None:
        puzzle = Puzzle("daily", self._today)
        if score := await puzzles.solved(self.bot.db, reply.user_id, puzzle.number):
            await self._show_solved(reply, puzzle, score)
        else:
            await self._show(reply, puzzle, "")

    async def _another(self, reply: Reply, press: Press) -> None:
        """By the time of the press, which is as good as chance."""
        await self._show(reply, Puzzle("practice", (reply.interaction.id >> 22) % len(lines("practice"))), "")

    async def _move(self, reply: Reply, press: Press) -> None:
        if press.key == "daily" and press.number <= self._today:
            await self._show(reply, Puzzle("daily", press.number), press.path)
        elif press.key == "practice":
            await self._show(reply, Puzzle("practice", press.number), press.path)
        else:
            raise Refused("refused-unknown-button")

    async def _show(self, reply: Reply, puzzle: Puzzle, path: str) -> None:
        try:
            async with self._searches.turn(reply.user_id):
                stage = await self.bot.thinker.run(attempt.stage, puzzle, path)
        except WorkFailed as error:
            log.warning("A puzzle could not be played: %s", error)
            raise Refused("busy") from None
        if stage is None:
            raise Refused("refused-unknown-button")
        score = None
        # Yesterday's still counts, so that midnight spoils nobody's attempt.
        counts = not self._is_doubled(reply.user_id, puzzle, path, stage) and stage.status != "playing"
        if counts and puzzle.kind == "daily" and puzzle.number >= self._today - 1:
            score = await puzzles.note(
                self.bot.db, reply.user_id, puzzle.number, solved=stage.status == "solved"
            )
        if stage.status == "solved":
            await self._show_solved(reply, puzzle, score)
        else:
            layout = playing_layout if stage.status == "playing" else wrong_layout
            await reply.show(layout(puzzle, path, stage, reply.words, self.bot.delivery.emoji.uploaded))

    def _is_doubled(self, user_id: int, puzzle: Puzzle, path: str, stage: attempt.Stage) -> bool:
        """The same wrong move twice running is one tap too many, and not a second mistake."""
        last = self._last_mistakes.pop(user_id, None)
        if stage.status == "wrong":
            self._last_mistakes[user_id] = puzzle, path
        return last == (puzzle, path)

    async def _show_solved(self, reply: Reply, puzzle: Puzzle, score: puzzles.Score | None) -> None:
        next_at = (puzzle.number + 1) * 86_400 if puzzle.number == self._today else None
        await reply.show(solved_layout(puzzle, score, reply.words, next_at))

    async def _share(self, reply: Reply, press: Press) -> None:
        """Once for each puzzle, and only where that person could open a table."""
        db, user, day = self.bot.db, reply.interaction.user, press.number
        score = await puzzles.solved(db, user.id, day) if day <= self._today else None
        if score is None:
            raise Refused("refused-unknown-button")
        words = Words(language_here(reply, await self.allowed_settings(reply)))
        await self.require_not_banned(reply)
        if not await puzzles.set_shared(db, user.id, day, shared=True):
            raise Refused("puzzle-shared")
        posted = None
        try:
            player = Seat(user.id, user.display_name, user.name)
            posted = await reply.announce(shared_layout(Puzzle("daily", day), player, score, words))
        finally:
            if not posted:
                await puzzles.set_shared(db, user.id, day, shared=False)
        if not posted:
            raise Refused("puzzle-not-shared")


async def setup(bot: DurakBot) -> None:
    await bot.add_cog(Puzzles(bot))
