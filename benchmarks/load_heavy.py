"""Other tables' answers, and the bot's memory, while a few members ask for the heaviest things there are."""

from __future__ import annotations

import asyncio
import gc
from collections import Counter
from collections.abc import Callable, Coroutine
from typing import Any, Final

import click

from benchmarks import history
from benchmarks.load import busy, club, meanwhile
from benchmarks.load_meter import Meter, megabytes, percentile
from durak_bot.storage.sqlite import Sqlite
from durak_bot.tables.kinds import (
    InChannel,
)
from fake_discord.players import Party, Tap, offered
from fake_discord.world import Message, User

_LONG_GAMES: Final = (2900, 9000)
_DOWNLOADED_GAMES: Final = 5000


class Members:
    """Seven people in a server of their own, who have played games 1 and 2 at great length."""

    def __init__(self, party: Party) -> None:
        self.party = party
        self.answers: Counter[str] = Counter()

    async def fill(self, db: Sqlite) -> None:
        party, new_id = self.party, self.party.discord.new_id
        place = InChannel(party.channel.guild.id, party.channel.id)
        people = [user.id for user in party.people]
        for moves in _LONG_GAMES:
            game = history.dragged_out(len(people), moves)
            await history.save_copies(db, game, place, people, [new_id()])
            click.echo(f"A game of {len(game.moves)} moves")
        ids = [new_id() for _ in range(_DOWNLOADED_GAMES)]
        await history.save_copies(db, history.dragged_out(3, 0), place, people[:3], ids)

    async def _tap(self, user: User, message: Message | None, custom_id: str) -> None:
        assert message
        answer = await self.party.tap(Tap(user, message, custom_id))
        done = answer and (answer.attachments or len(answer.text) > 120)
        self.answers["done" if done else answer.text.splitlines()[0][:40] if answer else "no answer"] += 1

    async def _hammer(self, user: User, message: Message | None, custom_id: str) -> None:
        """Twice a second, without waiting for the answer."""
        async with asyncio.TaskGroup() as taps:
            while True:
                taps.create_task(self._tap(user, message, custom_id))
                await asyncio.sleep(0.5)

    async def replay(self, number: int) -> None:
        user = self.party.people[0]
        message = await self.party.slash(user, "replay", game=str(number))
        await self._hammer(user, message, offered(message, "replay")[-1])

    async def review(self) -> None:
        async def one(user: User) -> None:
            await self._hammer(user, await self.party.slash(user, "privacy"), "durak:review:2")

        await asyncio.gather(*map(one, self.party.people))

    async def download(self) -> None:
        user = self.party.people[0]
        await self._hammer(user, await self.party.slash(user, "privacy"), "durak:privacy:download")

    async def erase(self) -> None:
        user = self.party.people[2]
        await self._tap(user, await self.party.slash(user, "privacy"), "durak:privacy:erase")


async def measure(tables: int, seconds: int) -> None:
    async with club(tables) as (bot, parties):
        discord = parties[0].discord
        members = Members(Party(discord, discord.add_channel(discord.add_guild()), size=7))
        await bot.stop()
        db = await Sqlite.open(bot.database)
        await members.fill(db)
        await db.close()
        await bot.start()
        gc.collect()
        jobs: dict[str, Callable[[], Coroutine[Any, Any, None]]] = {
            "nothing": lambda: asyncio.sleep(0),
            "replay of the first game": lambda: members.replay(1),
            "replay of the second game": lambda: members.replay(2),
            "seven reviews of the second game": members.review,
            f"download of {_DOWNLOADED_GAMES} games": members.download,
            f"erasure from {_DOWNLOADED_GAMES} games": members.erase,
        }
        meter = Meter(discord)
        async with busy(parties):
            for name, job in jobs.items():
                earlier, meter.recording = len(meter.answers_s()), True
                async with meanwhile([job()]):
                    await asyncio.sleep(seconds)
                meter.recording = False
                await asyncio.sleep(3)
                answers = meter.answers_s()[earlier:]
                p50, p99, most = (1000 * percentile(answers, share) for share in (0.5, 0.99, 1))
                click.echo(f"{name}: {dict(members.answers)}")
                click.echo(
                    f"  {len(answers)} others: median {p50:.0f} ms, p99 {p99:.0f} ms, longest {most:.0f} ms"
                )
                click.echo(f"  peak memory so far {megabytes(bot.pid, 'VmHWM'):.0f} MB")
                members.answers.clear()


@click.command()
@click.option("--tables", type=click.IntRange(1, 1000), default=100, show_default=True)
@click.option("--seconds", type=click.IntRange(1, 600), default=20, show_default=True)
def main(tables: int, seconds: int) -> None:
    gc.set_threshold(50_000, 50, 1000)  # the fake Discord's own pauses would be charged to the bot
    asyncio.run(measure(tables, seconds))


if __name__ == "__main__":
    main()
