"""A tournament against the fake Discord, in real time."""

from __future__ import annotations

import asyncio
from pathlib import Path
from tempfile import TemporaryDirectory

import click

from benchmarks.load_meter import Meter, megabytes, percentile
from fake_discord.audit import Audit, unfit_for_a_log
from fake_discord.crowd import Crowd
from fake_discord.process import BotProcess
from fake_discord.server import serving


async def measure(folder: Path, players: int, table_size: int) -> None:
    async with serving() as discord:
        crowd = Crowd(discord, players, think_s=1.5)
        async with BotProcess(discord, folder) as bot:
            meter, audit = Meter(discord), Audit(discord, bot.database)
            meter.recording = True
            await crowd.open(minutes=5, starts_in=1, table_size=table_size)
            await crowd.play(arriving_s=10)
            await asyncio.sleep(4)
            peak = megabytes(bot.pid, "VmHWM")
        [(games,)] = audit.query("SELECT COUNT(number) FROM games")
        answered = [tap for tap in meter.interactions if tap.acknowledged_at]
        waits = [(tap.acknowledged_at or 0) - tap.created_at - tap.simulated_s for tap in answered]
        answers = [1000 * percentile(waits, share) for share in (0.5, 0.99)]
        click.echo(
            f"{players} players, {games} games, {len(meter.interactions)} taps, {meter.unanswered} unanswered"
        )
        click.echo(f"  429s: {discord.rest.over_limit.total()} {dict(discord.rest.over_limit) or ''}")
        click.echo("  answer: median {:.0f} ms, p99 {:.0f} ms".format(*answers))
        click.echo(f"  peak memory {peak:.0f} MB")
        wrong = (
            audit.lost()
            + audit.miscounted()
            + audit.misscored()
            + unfit_for_a_log(bot.log)
            + discord.complaints
        )
        if wrong:
            raise click.ClickException(f"{len(wrong)} faults, the first of them: {wrong[0]}")


@click.command()
@click.option("--players", type=click.IntRange(2, 250), default=100, show_default=True)
@click.option("--table-size", type=click.IntRange(2, 4), default=2, show_default=True)
def main(players: int, table_size: int) -> None:
    """All join within ten seconds, and play for five minutes."""
    # Beside the project, since the temporary folder may be in memory, where a commit costs nothing.
    with TemporaryDirectory(prefix=".load", dir=".") as folder:
        asyncio.run(measure(Path(folder).resolve(), players, table_size))


if __name__ == "__main__":
    main()
