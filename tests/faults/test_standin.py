"""The stand-in itself: a bot can play on it, and it holds a bot to Discord's rules."""

import pytest

from standin.clock import until
from standin.inside import stay_local
from standin.players import Party
from standin.process import BotProcess
from standin.server import serving


async def test_a_game_is_played_on_each_of_two_shards(tmp_path):
    async with serving(speed=10, shards=2) as discord, BotProcess(discord, tmp_path) as bot:
        await until(lambda: len(discord.gateway.connected) == 2, "both shards")
        for party in (Party(discord), Party(discord)):
            await party.deal(preset="quick")
            await party.play()
        assert discord.complaints == []
        assert "Traceback" not in "\n".join(bot.log)


def test_the_bot_can_reach_no_other_host():
    stay_local("socket.connect", (None, ("127.0.0.1", 80)))
    with pytest.raises(PermissionError):
        stay_local("socket.getaddrinfo", ("elsewhere.invalid", 443))
    with pytest.raises(PermissionError):
        stay_local("socket.connect", (None, ("elsewhere.invalid", 443)))
