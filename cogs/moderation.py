"""`/durak mod`."""

from __future__ import annotations

from collections.abc import Mapping
from contextlib import suppress
from typing import Final

import discord
from discord import app_commands

from cogs.base import DurakCog
from durak_bot.bot import DurakBot
from durak_bot.moderation import actions, export
from durak_bot.moderation.actions import Action
from durak_bot.refused import Refused
from durak_bot.stats import archive
from durak_bot.storage import moderation
from durak_bot.tables import lobby
from durak_bot.tables.table import Status
from durak_bot.ui.delivery.reply import Reply
from durak_bot.ui.interactions.commands import described
from durak_bot.ui.interactions.ids import Press
from durak_bot.ui.interactions.router import PressHandler
from durak_bot.ui.layout import Layout, text
from durak_bot.ui.views.moderation import done_layout, log_layout, question_layout
from durak_bot.workers.jobs import JobQueue

_GameNumber = app_commands.Range[int, 1, 2**31 - 1]
_WHAT: Final = {"game": described("command-mod-game"), "player": described("command-mod-player")}
_LAST_LOG_PAGE: Final = 10_000


class Moderation(DurakCog):
    mod = app_commands.Group(name="mod", description=described("command-mod"))

    def __init__(self, bot: DurakBot) -> None:
        super().__init__(bot)
        self._exports = JobQueue(most=4)

    def presses(self) -> Mapping[str, PressHandler]:
        return {
            "mod-ask": self._press_ask,
            "mod-do": self._do,
            "mod-cancel": self._cancel,
            "mod-log": self._log,
        }

    @mod.command(description=described("command-mod-ban"))
    @app_commands.describe(member=described("command-mod-member"))
    async def ban(self, interaction: discord.Interaction, member: discord.User) -> None:
        async with self.answering(interaction) as reply:
            await self._ask(reply, Action("ban", member.id))

    @mod.command(description=described("command-mod-unban"))
    @app_commands.describe(member=described("command-mod-member"))
    async def unban(self, interaction: discord.Interaction, member: discord.User) -> None:
        async with self.answering(interaction) as reply:
            await self._ask(reply, Action("unban", member.id))

    @mod.command(description=described("command-mod-void"))
    @app_commands.describe(**_WHAT)
    async def void(
        self,
        interaction: discord.Interaction,
        game: _GameNumber | None = None,
        player: discord.User | None = None,
    ) -> None:
        async with self.answering(interaction) as reply:
            await self._ask_about_games(reply, "void", game, player)

    @mod.command(description=described("command-mod-unvoid"))
    @app_commands.describe(**_WHAT)
    async def unvoid(
        self,
        interaction: discord.Interaction,
        game: _GameNumber | None = None,
        player: discord.User | None = None,
    ) -> None:
        async with self.answering(interaction) as reply:
            await self._ask_about_games(reply, "unvoid", game, player)

    @mod.command(description=described("command-mod-reset"))
    @app_commands.describe(undo=described("command-mod-undo"))
    async def reset(self, interaction: discord.Interaction, undo: bool = False) -> None:
        async with self.answering(interaction) as reply:
            db, guild_id = self.bot.db, self.managed_server(reply)
            action = await actions.undo_of_last_reset(db, guild_id) if undo else Action("reset")
            await self._ask(reply, action)

    @mod.command(description=described("command-mod-export"))
    async def export(self, interaction: discord.Interaction) -> None:
        async with self.answering(interaction) as reply:
            guild_id, db = self.managed_server(reply), self.bot.db
            self.require_permissions(reply, "attach_files")
            if not self.throttles.downloads.allows(reply.user_id):
                raise Refused("refused-too-often")
            # By server, and with the uploads, so that only one file is ever held in memory.
            async with self._exports.turn(guild_id):
                await db.write(lambda tx: moderation.log(tx, self.log_entry(reply, "export")))
                if book := await export.workbook_file(db, guild_id):
                    await reply.send_file(reply.words("mod-workbook"), *book)
                else:
                    await reply.show(Layout(text(reply.words("mod-no-workbook"))))
                await reply.send_file(reply.words("mod-board-file"), *await export.board_file(db, guild_id))
                await reply.send_file(
                    reply.words("mod-results-file"), *await export.results_file(db, guild_id)
                )

    @mod.command(description=described("command-mod-log"))
    async def log(self, interaction: discord.Interaction) -> None:
        async with self.answering(interaction) as reply:
            await self._log(reply, Press("mod-log"))

    async def _ask_about_games(
        self, reply: Reply, verb: str, game: int | None, player: discord.User | None
    ) -> None:
        self.managed_server(reply)
        if game and not player:
            await self._ask(reply, Action(f"{verb}-game", game))
        elif player and not game:
            await self._ask(reply, Action(f"{verb}-player", player.id))
        else:
            raise Refused("mod-game-or-player")

    async def _press_ask(self, reply: Reply, press: Press) -> None:
        await self._ask(reply, Action(press.key, press.number))

    async def _ask(self, reply: Reply, asked: Action) -> None:
        db, guild_id = self.bot.db, self.managed_server(reply)
        plan = await actions.plan(db.read, guild_id, asked, int(self.bot.clock.now()))
        game, erased = None, []
        if plan.action.kind.endswith("game"):
            game = await archive.outline(db, guild_id, plan.action.target)
            erased = await moderation.erased_players(db, guild_id, plan.action.target)
        await reply.show(question_layout(asked, plan, reply.words, game, erased))

    async def _cancel(self, reply: Reply, press: Press) -> None:
        await reply.show(Layout(text(reply.words("mod-cancelled"))))

    async def _do(self, reply: Reply, press: Press) -> None:
        guild_id, asked = self.managed_server(reply), Action(press.key, press.number)
        # Before the commit against a crash, and after it against a join in between.
        await self._unseat(reply, asked)
        try:
            done, entry = await actions.apply(self.bot.db, asked, self.log_entry(reply, press.key))
        finally:
            self.bot.recounter.start(guild_id)  # a commit can succeed although its answer is lost
        await self._unseat(reply, asked)
        if asked.on_a_ban and (tournament := self.bot.tournaments.on_server(guild_id)):
            tournament.wake()
        await reply.show(done_layout(done, actions.undo(entry), reply.words))

    async def _unseat(self, reply: Reply, action: Action) -> None:
        """A ban takes its member out of lobbies. A game under way is played out."""
        for table in self.bot.tables.tables if action.kind == "ban" else ():
            if table.venue.guild_id == reply.guild_id and table.public.status is Status.LOBBY:
                with suppress(Refused):
                    await table.apply(lobby.leave, action.target)

    async def _log(self, reply: Reply, press: Press) -> None:
        page = min(press.number, _LAST_LOG_PAGE)
        entries = await moderation.log_page(self.bot.db, self.managed_server(reply), page)
        await reply.show(log_layout(entries, page, reply.words))


async def setup(bot: DurakBot) -> None:
    await bot.add_cog(Moderation(bot))
