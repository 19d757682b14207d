"""`python -m training`: rebuild the shipped weights."""

from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any, Final, NamedTuple

import click
import numpy as np
from numpy.typing import NDArray

from durak_bot.ai import duel_features
from durak_bot.ai.inference import LIKELIHOODS
from durak_bot.ai.network import Name
from training import league, model, selfplay

_SHIPPED: Final = Path(__file__).parent.parent / "durak_bot" / "ai" / "weights"
_STEPS: Final = 200
_LEAGUE_STEPS: Final = 1000
# Fixed, so that the result does not depend on the machine.
_THREADS: Final = 2


class Course(NamedTuple):
    starts_from: Name | None
    decisions: int
    seat_counts: tuple[int, ...]
    mixed: float
    """The share of games with other players at the table. The rest are pure self-play."""
    rate: float
    """The learning rate at the start. It falls to almost nothing."""
    seed: int

    def rate_at(self, done: float) -> float:
        return self.rate * ((1 - done) * (1 - done) + 0.005)


COURSES: Final[dict[Name, Course]] = {
    "duel": Course(None, 170_000_000, (2,), mixed=0.2, rate=0.005, seed=1),
    "crowd": Course("duel", 100_000_000, (3, 3, 3, 3, 4, 4, 4, 5, 6, 6, 7, 8), mixed=0.6, rate=0.004, seed=2),
    "teams": Course("crowd", 45_000_000, (4, 4, 4, 4, 4, 6, 6, 8), mixed=0.6, rate=0.003, seed=3),
    "informed": Course("duel", 870_000_000, (2,), mixed=0.2, rate=0.005, seed=4),
}


def run(name: Name, course: Course, folder: Path) -> None:
    start = course.starts_from
    network = model.load(folder / f"{start}.bin.gz") if start else model.untrained(course.seed)
    selfplay.seed_games(course.seed)
    seat_counts, decisions, played = np.array(course.seat_counts), course.decisions // _STEPS, 0
    for step in range(_STEPS):
        rate = course.rate_at(step / _STEPS)
        games, score = selfplay.train(network, decisions, seat_counts, name == "teams", course.mixed, rate)
        played += games
        if step % 10 == 9:
            click.echo(f"{name}: {(step + 1) / _STEPS:.0%}, {played:,} games, {score:.1%} in mixed ones")
    model.save(network, folder / f"{name}.bin.gz")


def run_league(course: Course, folder: Path) -> None:
    """Each thread trains a copy of the network and the likelihoods, which are averaged after every step."""
    path = folder / f"{course.starts_from}.bin.gz"
    earlier = [model.load(path) for _ in range(_THREADS)]
    copies = [model.with_features(each, duel_features.FEATURES) for each in earlier]
    likelihoods = [np.ones(LIKELIHOODS) for _ in copies]
    decisions, played = course.decisions // (_LEAGUE_STEPS * _THREADS), 0
    with ThreadPoolExecutor(_THREADS) as pool:
        for step in range(_LEAGUE_STEPS):
            rate, seed = course.rate_at(step / _LEAGUE_STEPS), (course.seed * _LEAGUE_STEPS + step) * _THREADS
            jobs = [
                pool.submit(league.train, *own, decisions, course.mixed, rate, seed + thread)
                for thread, own in enumerate(zip(copies, likelihoods, earlier, strict=True))
            ]
            played += sum(job.result() for job in jobs)
            _average([copy.first for copy in copies])
            _average([copy.second for copy in copies])
            _average(likelihoods)
            if step % 50 == 49:
                click.echo(f"informed: {(step + 1) / _LEAGUE_STEPS:.0%}, {played:,} games")
    model.save(copies[0], folder / "informed.bin.gz")
    model.save_numbers(likelihoods[0], folder / "likelihoods.bin.gz")


def _average(arrays: Sequence[NDArray[Any]]) -> None:
    mean = sum(arrays) / len(arrays)
    for array in arrays:
        array[:] = mean


@click.command()
@click.argument("names", nargs=-1, type=click.Choice(list(COURSES)))
@click.option("--folder", type=click.Path(file_okay=False, exists=True, path_type=Path), default=_SHIPPED)
@click.option("--share", type=click.FloatRange(min=0.001), default=1.0, help="Of the usual length.")
def main(names: tuple[Name, ...], folder: Path, share: float) -> None:
    """Train the named networks, or all four. All but `duel` start from the file of an earlier one."""
    for name in names or COURSES:
        course = COURSES[name]
        if course.starts_from and not (folder / f"{course.starts_from}.bin.gz").exists():
            raise click.UsageError(f"{name} starts from {course.starts_from}, which is not in {folder}")
        course = course._replace(decisions=round(course.decisions * share))
        if name == "informed":
            run_league(course, folder)
        else:
            run(name, course, folder)


if __name__ == "__main__":
    main()
