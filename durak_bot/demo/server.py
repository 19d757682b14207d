"""The demo's little Discord server."""

from __future__ import annotations

import asyncio
import secrets
import time
from collections.abc import Callable
from contextlib import AsyncExitStack
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Final

import discord
import simcord
from simcord.backend.cdn import CDN_BASE

from durak_bot import render
from durak_bot.bot import DurakBot
from durak_bot.demo.clock import SimulatedClock
from durak_bot.demo.page import LivePage
from durak_bot.demo.polish import polish
from durak_bot.render.draw import draw
from durak_bot.settings import Shards
from durak_bot.storage.sqlite import Sqlite

PLAYERS: Final = ("Anna", "Boris", "Vera", "Gleb", "Dasha", "Egor", "Zoya", "Ilya")


async def serve(port: int | None, on_ready: Callable[[str], None]) -> None:
    async with AsyncExitStack() as stack:
        # The simulated server ends with the process, so its database does too.
        db = await Sqlite.open(
            Path(stack.enter_context(TemporaryDirectory(prefix="durak-demo-"))) / "durak.db"
        )
        stack.push_async_callback(db.close)
        clock = SimulatedClock()
        bot = DurakBot(db, secrets.token_hex(), shards=Shards(), clock=clock)
        stack.callback(bot.thinker.close)
        stack.callback(bot.archive.close)
        env = clock.env = simcord.Env(bot, settle_timeout=15)
        env.backend.bot_user.name = "Durak"
        env.backend.advance_clock(max(time.time() - env.now().timestamp(), 0))
        await env.start()
        stack.push_async_callback(env.shutdown)

        guild = env.create_guild("Card room")
        channel = guild.create_text_channel("durak", topic="Type /durak start to play")
        manager = guild.create_role("Manager", permissions=discord.Permissions(manage_guild=True))
        players = [
            guild.add_member(
                env.create_user(name.lower(), global_name=name), roles=[] if number else [manager]
            )
            for number, name in enumerate(PLAYERS)
        ]
        await players[0].slash(channel, "durak start")
        page = env.preview(
            channel, viewers=players, layout="channel", assets=await _emoji_art(bot), port=port
        )
        polish(page)
        preview = await stack.enter_async_context(page)
        on_ready(preview.url)

        ticking = asyncio.create_task(LivePage(env, preview).keep_time())
        closed = asyncio.create_task(preview.wait_closed())
        try:
            await asyncio.wait([ticking, closed], return_when=asyncio.FIRST_COMPLETED)
            if ticking.done():
                ticking.result()
        finally:
            ticking.cancel()
            closed.cancel()
            await asyncio.wait([ticking, closed])


async def _emoji_art(bot: DurakBot) -> dict[str, tuple[str, bytes]]:
    """SimCord keeps an uploaded emoji's name but not its image, so the page is handed the images."""
    art = {emoji.name: draw(emoji) for emoji in render.EMOJI}
    return {
        f"{CDN_BASE}/emojis/{emoji.id}.png": (f"{emoji.id}.png", art[emoji.name])
        for emoji in await bot.fetch_application_emojis()
    }
