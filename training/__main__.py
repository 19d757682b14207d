"""`python -m training`: rebuild the shipped weights."""

from pathlib import Path
from typing import Final, NamedTuple

import click
import numpy as np

from durak_bot.ai.network import Name
from training import model, selfplay

_SHIPPED: Final = Path(__file__).parent.parent / "durak_bot" / "ai" / "weights"
_STEPS: Final = 200


class Course(NamedTuple):
    starts_from: Name | None
    decisions: int
    seat_counts: tuple[int, ...]
    mixed: float
    """The share of games with simple players at the table. The rest are pure self-play."""
    rate: float
    """The learning rate at the start. It falls to almost nothing."""
    seed: int


COURSES: Final[dict[Name, Course]] = {
    "duel": Course(None, 170_000_000, (2,), mixed=0.2, rate=0.005, seed=1),
    "crowd": Course("duel", 100_000_000, (3, 3, 3, 3, 4, 4, 4, 5, 6, 6, 7, 8), mixed=0.6, rate=0.004, seed=2),
    "teams": Course("crowd", 45_000_000, (4, 4, 4, 4, 4, 6, 6, 8), mixed=0.6, rate=0.003, seed=3),
}


def run(name: Name, course: Course, folder: Path) -> None:
    start = course.starts_from
    network = model.load(folder / f"{start}.bin.gz") if start else model.untrained(course.seed)
    selfplay.seed_games(course.seed)
    seat_counts, decisions, played = np.array(course.seat_counts), course.decisions // _STEPS, 0
    for step in range(_STEPS):
        remaining = 1 - step / _STEPS
        rate = course.rate * (remaining * remaining + 0.005)
        games, score = selfplay.train(network, decisions, seat_counts, name == "teams", course.mixed, rate)
        played += games
        if step % 10 == 9:
            click.echo(f"{name}: {(step + 1) / _STEPS:.0%}, {played:,} games, {score:.1%} in mixed ones")
    model.save(network, folder / f"{name}.bin.gz")


@click.command()
@click.argument("names", nargs=-1, type=click.Choice(list(COURSES)))
@click.option("--folder", type=click.Path(file_okay=False, exists=True, path_type=Path), default=_SHIPPED)
@click.option("--share", type=click.FloatRange(min=0.001), default=1.0, help="Of the usual length.")
def main(names: tuple[Name, ...], folder: Path, share: float) -> None:
    """Train the named networks, or all three. Each starts from the file of the one before it."""
    for name in names or COURSES:
        course = COURSES[name]
        if course.starts_from and not (folder / f"{course.starts_from}.bin.gz").exists():
            raise click.UsageError(f"{name} starts from {course.starts_from}, which is not in {folder}")
        run(name, course._replace(decisions=round(course.decisions * share)), folder)


if __name__ == "__main__":
    main()
