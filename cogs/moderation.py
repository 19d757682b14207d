"""`/durak mod`."""

from __future__ import annotations

from typing import Final

import discord
from discord import app_commands

from cogs.base import DurakCog, handles
from durak_bot.app import requests
from durak_bot.app.actor import Actor
from durak_bot.app.moderation import Moderation
from durak_bot.packing import File
from durak_bot.refused import Refused
from durak_bot.ui.delivery.reply import Reply
from durak_bot.ui.interactions.commands import described
from durak_bot.ui.layout import Layout, text
from durak_bot.ui.views.moderation import done_layout, log_layout, question_layout

_Game = app_commands.Range[int, 1, 2**31 - 1] | None
_Player = discord.User | None
_WHAT: Final = {"game": described("command-mod-game"), "player": described("command-mod-player")}


class ModerationCog(DurakCog[Moderation]):
    use_cases = Moderation
    mod = app_commands.Group(name="mod", description=described("command-mod"))

    @mod.command(description=described("command-mod-ban"))
    @app_commands.describe(member=described("command-mod-member"))
    async def ban(self, interaction: discord.Interaction, member: discord.User) -> None:
        await self.run(interaction, requests.AskModeration("ban", member.id))

    @mod.command(description=described("command-mod-unban"))
    @app_commands.describe(member=described("command-mod-member"))
    async def unban(self, interaction: discord.Interaction, member: discord.User) -> None:
        await self.run(interaction, requests.AskModeration("unban", member.id))

    @mod.command(description=described("command-mod-void"))
    @app_commands.describe(**_WHAT)
    async def void(
        self, interaction: discord.Interaction, game: _Game = None, player: _Player = None
    ) -> None:
        await self._ask_about_games(interaction, "void", game, player)

    @mod.command(description=described("command-mod-unvoid"))
    @app_commands.describe(**_WHAT)
    async def unvoid(
        self, interaction: discord.Interaction, game: _Game = None, player: _Player = None
    ) -> None:
        await self._ask_about_games(interaction, "unvoid", game, player)

    @mod.command(description=described("command-mod-reset"))
    @app_commands.describe(undo=described("command-mod-undo"))
    async def reset(self, interaction: discord.Interaction, undo: bool = False) -> None:
        await self.run(interaction, requests.AskModeration("unreset" if undo else "reset"))

    @mod.command(description=described("command-mod-export"))
    async def export(self, interaction: discord.Interaction) -> None:
        async def send(caption: str, file: File | None) -> None:
            await (reply.send_file(reply.words(caption), *file) if file else reply.say(reply.words(caption)))

        async with self.answering(interaction) as (reply, actor):
            await self.app.export(actor, send)

    @mod.command(description=described("command-mod-log"))
    async def log(self, interaction: discord.Interaction) -> None:
        await self.run(interaction, requests.ShowLog())

    async def _ask_about_games(
        self, interaction: discord.Interaction, verb: str, game: int | None, player: _Player
    ) -> None:
        async with self.answering(interaction) as (reply, actor):
            actor.managed_server()
            if bool(game) == bool(player):
                raise Refused("mod-game-or-player")
            what, target = ("player", player.id) if player else ("game", game or 0)
            await self._ask(reply, actor, requests.AskModeration(f"{verb}-{what}", target))

    @handles
    async def _ask(self, reply: Reply, actor: Actor, request: requests.AskModeration) -> None:
        await reply.show(question_layout(await self.app.ask(actor, request), reply.words))

    @handles
    async def _apply(self, reply: Reply, actor: Actor, request: requests.Moderate) -> None:
        await reply.show(done_layout(*await self.app.apply(actor, request), reply.words))

    @handles
    async def _cancel(self, reply: Reply, actor: Actor, request: requests.Cancel) -> None:
        await reply.show(Layout(text(reply.words("mod-cancelled"))))

    @handles
    async def _log(self, reply: Reply, actor: Actor, request: requests.ShowLog) -> None:
        await reply.show(log_layout(*await self.app.log(actor, request), reply.words))
