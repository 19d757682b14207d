"""The fake Discord itself: it holds a bot to Discord's rules, and keeps it away from every other host."""

import asyncio
import json
import sys
from contextlib import asynccontextmanager

import aiohttp
import pytest

from fake_discord.clock import until
from fake_discord.inside.sitecustomize import stay_local
from fake_discord.process import BotProcess
from fake_discord.schema import Schema
from fake_discord.server import serving
from fake_discord.world import BOT_TOKEN, COMPONENTS_V2
from tests.faults.rig import rigged

pytestmark = pytest.mark.asyncio(loop_scope="session")

HELLO = {"components": [{"type": 10, "content": "Hello"}], "flags": COMPONENTS_V2}


@asynccontextmanager
async def calling(**options):
    """On a clock that all but stands still, so that a busy machine cannot close a window."""
    async with serving(speed=0.001, **options) as discord, aiohttp.ClientSession() as session:
        discord.faults.round_trip_s = 0

        async def call(method, path, body=HELLO):
            url, headers = (
                f"http://127.0.0.1:{discord.port}/api/v10{path}",
                {"Authorization": f"Bot {BOT_TOKEN}"},
            )
            async with session.request(method, url, json=body, headers=headers) as response:
                return response.status, (await response.json(content_type=None) or {}).get("code")

        yield discord, call


async def test_an_answer_is_due_in_three_seconds_and_its_token_lasts_fifteen_minutes():
    async with calling() as (discord, call):
        user, channel = discord.add_user("Anna"), discord.add_channel()
        prompt, late = (discord.slash(user, channel, "help") for _ in range(2))

        def answer(it):
            return call("POST", f"/interactions/{it.id}/{it.token}/callback", {"type": 4, "data": HELLO})

        def edit(it):
            return call("PATCH", f"/webhooks/1/{it.token}/messages/@original")

        discord.clock.skip(2.8)
        assert [await answer(prompt), await answer(prompt)] == [(204, None), (400, 40060)]
        discord.clock.skip(0.3)
        assert await answer(late) == (404, 10062)
        discord.clock.skip(890)
        assert await edit(prompt) == (200, None)
        discord.clock.skip(10)
        assert await edit(prompt) == (401, 50027)
        assert discord.complaints == []
        await edit(prompt)
        assert "dead token" in discord.complaints[0]


async def test_a_channel_takes_five_writes_and_the_bot_fifty_requests():
    async with calling() as (discord, call):
        channels = [discord.add_channel() for _ in range(51)]
        replies = [await call("POST", f"/channels/{channels[0].id}/messages") for _ in range(6)]
        assert [status for status, _ in replies] == [200] * 5 + [429]
        discord.clock.skip(5)
        await asyncio.gather(*(call("POST", f"/channels/{each.id}/messages") for each in channels))
        assert discord.rest.over_limit == {"channel": 1, "global": 1}


async def test_a_body_is_held_to_the_limits_and_to_a_schema(tmp_path):
    body = {"content": {"application/json": {"schema": {"required": ["nonce"]}}}}
    paths = {"/channels/{channel_id}/messages": {"post": {"requestBody": body}}}
    (tmp_path / "openapi.json").write_text(json.dumps({"paths": paths, "components": {}}))
    async with calling(schema=Schema(tmp_path / "openapi.json")) as (discord, call):
        path = f"/channels/{discord.add_channel().id}/messages"
        assert await call("POST", path, HELLO | {"nonce": "1"}) == (200, None)
        assert await call("POST", path, HELLO) == (400, 50035)
        assert await call("POST", path, {"components": HELLO["components"] * 41, "nonce": "2"}) == (
            400,
            50035,
        )
        assert len(discord.complaints) == 2


async def test_each_shard_gets_its_own_servers_and_only_its_clocks_wait_for_it(tmp_path):
    async with rigged(tmp_path, shards=2) as rig:
        gateway = rig.discord.gateway
        await until(lambda: len(gateway.connected) == 2, "both shards")
        cut_off, served = [await rig.game(2, pace="normal") for _ in range(2)]
        gateway.stalled = True
        gateway.drop(shard=cut_off.channel.guild.shard(2))
        await rig.clock.sleep(1)
        before = rig.moves(cut_off), rig.moves(served)
        await rig.discord.skip(70)
        await until(lambda: rig.moves(served) != before[1], "a clock to run out")
        assert rig.moves(cut_off) == before[0]
        rig.check()


async def test_a_bot_under_test_can_reach_no_other_host(tmp_path):
    with pytest.raises(PermissionError):
        stay_local("socket.getaddrinfo", ("elsewhere.invalid", 443))
    # The event is only raised: no socket is opened, even if the guard were missing.
    script = tmp_path / "wander.py"
    script.write_text("import sys; sys.audit('socket.connect', None, ('elsewhere.invalid', 443))")
    async with serving() as discord:
        bot = BotProcess(discord, tmp_path, command=[sys.executable, str(script)])
        await bot.spawn()
        assert await bot.ended() == 1
        assert "may reach only 127.0.0.1" in bot.log[-1]
