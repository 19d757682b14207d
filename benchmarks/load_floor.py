"""The floor of the load benchmark: a discord.py bot that only answers each tap and edits the other hands.

It sends plain JSON. discord.py's views are full of cycles, so their garbage would be most of the wait.
"""

from __future__ import annotations

import asyncio
import gc
import os
from collections import Counter, defaultdict
from contextlib import suppress
from typing import Any, Final

import aiohttp
import discord
from discord.http import Route

_PRIVATE, _COMPONENTS = discord.MessageFlags.ephemeral.flag, discord.MessageFlags.components_v2.flag
_NO_MENTIONS: Final[dict[str, Any]] = {"parse": []}


def hand(at: str, table: int, flags: int = _COMPONENTS) -> dict[str, Any]:
    """As large as a real hand of six cards, and with the same kinds of custom id."""
    cards = [f"attack:{at}:{rank}S" for rank in "6789JQ"]
    controls = [f"take:{at}", f"done:{at}:0", f"hint:{at}", f"hand:{table}"]
    text = {"type": 17, "components": [{"type": 10, "content": "x" * 400}]}
    rows = [
        {
            "type": 1,
            "components": [{"type": 2, "style": 2, "label": "6", "custom_id": f"durak:{i}"} for i in ids],
        }
        for ids in (cards[:3], cards[3:], controls)
    ]
    return {"flags": flags, "components": [text, *rows], "allowed_mentions": _NO_MENTIONS}


class Floor(discord.Client):
    def __init__(self) -> None:
        super().__init__(intents=discord.Intents(guilds=True), max_messages=None)
        self._tokens: defaultdict[int, dict[int, str]] = defaultdict(dict)
        self._taps: Counter[int] = Counter()

    async def setup_hook(self) -> None:
        self._session = aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0))

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        table, tokens = interaction.channel_id or 0, self._tokens[interaction.channel_id or 0]
        callback = f"/interactions/{interaction.id}/{interaction.token}/callback"
        self._taps[table] += interaction.message is not None
        at, user = f"{table}:{self._taps[table]}", interaction.user.id
        if interaction.message is None:
            await self._send("POST", callback, {"type": 4, "data": hand(at, table, _COMPONENTS | _PRIVATE)})
        else:
            body, webhooks = hand(at, table), f"/webhooks/{self.application_id}"
            others = [
                f"{webhooks}/{token}/messages/@original" for who, token in tokens.items() if who != user
            ]
            await asyncio.gather(
                self._send("POST", callback, {"type": 7, "data": body}),
                *(self._send("PATCH", path, body) for path in others),
            )
        tokens[user] = interaction.token

    async def _send(self, method: str, path: str, body: dict[str, Any]) -> None:
        with suppress(aiohttp.ClientError):
            async with self._session.request(method, Route.BASE + path, json=body) as response:
                await response.read()


if __name__ == "__main__":
    gc.freeze()
    gc.set_threshold(20_000, 10, 10)  # as the bot has it
    Floor().run(os.environ["DISCORD_TOKEN"])
