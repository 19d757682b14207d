"""`durak-bot rebuild-stats`."""

from __future__ import annotations

import sys

import click

from durak_bot.cli.configured import with_database
from durak_bot.storage import games, tournaments
from durak_bot.storage.database import Database


@click.command("rebuild-stats")
@click.option("--replay", is_flag=True, help="Replay every record, and do not trust its stored summary.")
def rebuild_stats(replay: bool) -> None:
    """Count all statistics afresh from the stored games, with the bot stopped."""
    from durak_bot.privacy import erasure
    from durak_bot.stats import recount
    from durak_bot.tournaments.rescoring import rescore

    async def work(db: Database) -> None:
        # Begun erasures are finished first, or their games would be counted under the old ids.
        await erasure.finish_begun(db)
        counts = await games.finished_by_server(db)
        unreadable = []
        with click.progressbar(
            length=sum(counts.values()), label="Games", show_pos=True, file=sys.stderr
        ) as bar:
            for guild_id in counts:
                unreadable += await recount.rebuild_stats(db, guild_id, bar.update, replay=replay)
                for row in await tournaments.on_server(db, guild_id):
                    await rescore(db, row)
        click.echo(f"Counted {sum(counts.values()) - len(unreadable)} games on {len(counts)} servers.")
        if unreadable:
            sys.exit(f"These games cannot be read, and were left out: {', '.join(map(str, unreadable))}")

    with_database(work, alone=True)
