"""`python -m tests.storage.make_fixture` writes the two fixture databases of the newest schema.

Run this once, when a schema is released, and add its number to `RELEASED`.
"""

import asyncio
import signal
from pathlib import Path
from tempfile import TemporaryDirectory

from durak_bot.settings import Settings
from durak_bot.storage import backups, schema
from tests.hosting.host import hosting
from tests.storage import every_row


def fixture(number, name="schema"):
    return Path(__file__).with_name("fixtures") / f"{name}-{number:04}.sqlite3"


RELEASED = (1, 5)
"""The schemas that releases have had. Those in between were only steps to the next."""
CURRENT = fixture(len(schema.MIGRATIONS))


async def main(config):
    async with hosting(config) as host:
        bot = await host.start()
        party = await host.dealt()
        await party.play()
        party.channel = host.discord.add_channel(parent=party.channel.parent)
        await party.deal(preset="quick", pace="slow")
        await party.play(taps=12)
        assert not party.over, "the second game was too short: run this again"
        await bot.stop(signal.SIGTERM)
    backups.copy_sqlite(config.sqlite_path, CURRENT)
    await every_row.write(config, fixture(len(schema.MIGRATIONS), "every-row"))
    print(f"Wrote {CURRENT} and its every-row twin")


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        asyncio.run(main(Settings(sqlite_path=Path(folder, "durak.db"))))
