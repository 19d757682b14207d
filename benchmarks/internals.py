"""What the reach-ins for speed are worth: processor time to build a hand and edit it by token, three ways."""

from __future__ import annotations

import asyncio
import json
import statistics
import threading
import time
from collections.abc import Awaitable, Callable
from typing import Any

import discord
from aiohttp import web
from discord import ui

from durak_bot.app import requests
from durak_bot.ui.delivery import internals
from durak_bot.ui.layout import Item, Layout, text
from durak_bot.ui.views.components import box, button, row
from fake_discord import payloads
from fake_discord.world import Channel, Guild, Message

_ROUNDS, _EDITS = 15, 100
_EMOJI = f"<:spade:{2**60}>"
_LINES = "x" * 400
_ROWS = [[requests.Take(2**60, 10 * r + n) for n in range(count)] for r, count in enumerate((3, 3, 4))]


def as_json() -> Layout:
    rows: list[Item] = [row(*(button("10", press, emoji=_EMOJI) for press in each)) for each in _ROWS]
    return Layout(box(0, text(_LINES)), *rows)


def as_objects() -> ui.LayoutView:
    view = ui.LayoutView().add_item(ui.Container(ui.TextDisplay(_LINES)))
    for each in _ROWS:
        view.add_item(ui.ActionRow(*(ui.Button(label="10", custom_id=str(p), emoji=_EMOJI) for p in each)))
    view.stop()
    return view


async def echo(request: web.BaseRequest) -> web.Response:
    answer: Any = payloads.APPLICATION if "applications" in request.path else payloads.BOT
    if request.method == "PATCH":
        sent = (await request.json())["components"]
        answer = payloads.message(Message(1, Channel(1, Guild(1)), None, 0, components=sent))
    return web.Response(body=json.dumps(answer).encode(), content_type="application/json")


async def serve_in_a_thread() -> int:
    """So that its time is not counted. Returns the port."""

    async def start() -> int:
        runner = web.ServerRunner(web.Server(echo, access_log=None))
        await runner.setup()
        await web.TCPSite(runner, "127.0.0.1", 0).start()
        return int(runner.addresses[0][1])

    loop = asyncio.new_event_loop()
    threading.Thread(target=loop.run_forever, daemon=True).start()
    return await asyncio.wrap_future(asyncio.run_coroutine_threadsafe(start(), loop))


async def main() -> None:
    discord.http.Route.BASE = f"http://127.0.0.1:{await serve_in_a_thread()}"
    internals.skip_voice_warnings()
    async with discord.Client(intents=discord.Intents(guilds=True)) as client:
        await client.login("token")
        webhook = discord.Webhook.partial(1, "token", client=client)
        ways: dict[str, Callable[[], Awaitable[object]]] = {
            "discord.py's objects": lambda: webhook.edit_message(1, view=as_objects()),
            "JsonView": lambda: webhook.edit_message(1, view=internals.JsonView(as_json().components)),
            "by_token": lambda: internals.by_token(
                client, "PATCH", "token", internals.ORIGINAL, payload=as_json().body()
            ),
        }
        costs: dict[str, list[float]] = {name: [] for name in ways}
        for _ in range(_ROUNDS):  # in turns, so that a change in the machine's speed falls on all alike
            for name, edit in ways.items():
                began = time.thread_time()
                for _ in range(_EDITS):
                    await edit()
                costs[name].append((time.thread_time() - began) / _EDITS)
    for name, each in costs.items():
        print(f"{name}: {1000 * statistics.median(each):.2f} ms an edit")


if __name__ == "__main__":
    asyncio.run(main())
