"""The installed bot on the fake Discord, with an audit of all that it shows. See docs/reliability.md."""

import json
import os
import sqlite3
from contextlib import asynccontextmanager, closing
from typing import get_args

from fake_discord.audit import Audit, unfit_for_a_log
from fake_discord.backend import Place
from fake_discord.players import Party, Tap
from fake_discord.process import BotProcess
from fake_discord.server import serving
from tests.games import record

LONG = bool(os.environ.get("LONG"))
SEED = int(os.environ.get("SEED") or 0)
PLACES = get_args(Place)


class Rig:
    def __init__(self, discord, bot):
        self.discord, self.bot, self.audit = discord, bot, Audit(discord, bot.database)
        self.faults, self.clock = discord.faults, discord.clock
        self.calls = []
        discord.on_request.append(self.calls.append)

    def begin(self, seed):
        self.faults.rng.seed(seed)
        # On a fast clock and a busy machine, three seconds would be a test of speed.
        self.discord.answer_within_s = 120
        self.calls.clear()
        self._log_read = len(self.bot.log)

    @property
    def log(self):
        return self.bot.log[self._log_read :]

    def party(self, size=3, *, in_thread=False, place=None):
        channel = place or self.discord.add_channel()
        channel = self.discord.add_channel(parent=channel) if in_thread else channel
        return Party(self.discord, channel, size, seed=self.faults.rng.random())

    async def game(self, size=3, *, taps=0, pace="slow", preset="quick", place=None):
        """A game under way. At the slow pace no clock runs out, however busy the machine is."""
        if place:
            party = await self.unhurried_lobby(size, place)
        else:
            party = self.party(size, in_thread=pace == "slow")
        await party.deal(preset=preset, pace=pace)
        await party.play(taps)
        await self.audit.converged(party)
        return party

    async def unhurried_lobby(self, size, place):
        """With the longest turn, for where there is no slow pace."""
        party = self.party(size, place=place)
        host = party.people[0]
        await party.gather(preset="quick")
        while "300 s a move" not in party.hand(host).text:
            table_id = self.audit.truth(party.channel).id
            await party.tap(Tap(host, party.hand(host), f"durak:set-up:{table_id}:turn_s:300"))
            await self.clock.sleep(1)
        return party

    async def position(self, *hands, **details):
        """A game at a chosen position, put into the database for the bot to find."""
        party = await self.game(len(hands))
        await self.rewrite({party: ("record = ?", json.dumps(record(*hands, **details)))})
        await self.audit.converged(party)
        return party

    async def rewrite(self, changes):
        """Change stored games behind the bot's back, between two of its lives."""
        await self.bot.stop()
        assert self.audit.lost() == []
        with closing(sqlite3.connect(self.bot.database)) as db, db:
            for party, (change, *values) in changes.items():
                db.execute(f"UPDATE games SET {change} WHERE channel_id = ?", [*values, party.channel.id])
            db.execute("UPDATE messages SET revision = ''")
        await self.bot.start()

    def moves(self, party):
        return self.audit.truth(party.channel).moves

    def calls_to(self, party):
        return [call for call in self.calls if call.channel is party.channel]

    async def goes_on(self, party, taps=2):
        """The messages come right by themselves, and moves can be made from them."""
        await self.audit.converged(party)
        before = len(self.moves(party))
        while len(self.moves(party)) < before + taps and not party.over:
            await party.play(1)
        await self.audit.converged(party)
        assert self.audit.untapped(party.channel) == []

    def check(self):
        assert self.bot.running, self.log
        assert self.audit.lost() == []
        assert self.audit.miscounted() == []
        assert unfit_for_a_log(self.log) == [], "\n".join(self.log)
        assert self.discord.complaints == []

    async def reset(self):
        self.faults.faults.clear()
        self.discord.complaints.clear()
        self.discord.gateway.stalled = False
        for channel in self.discord.channels.values():
            if not channel.deleted:
                self.discord.delete_channel(channel)
        if not self.bot.running:
            await self.bot.start()


@asynccontextmanager
async def rigged(folder, *, speed=10, shards=1, **process):
    async with (
        serving(speed=speed, shards=shards) as discord,
        BotProcess(discord, folder, **process) as bot,
    ):
        rig = Rig(discord, bot)
        rig.begin(SEED)
        yield rig


def at(party, method=None, route=None):
    """Picks the requests for a fault."""
    return lambda call: (
        call.channel is party.channel and method in (None, call.method) and route in (None, call.route)
    )


def to_hands(party):
    """The edits of private messages, which go by `@original` or, for a follow-up, by id."""

    def hits(call):
        if not (at(party, "PATCH")(call) and call.interaction):
            return False
        message = (
            party.channel.messages.get(call.message_id) if call.message_id else call.interaction.original
        )
        return bool(message and message.viewer)

    return hits


def to_table_by_token(party):
    return lambda call: at(party, "PATCH")(call) and call.by_token and not to_hands(party)(call)
