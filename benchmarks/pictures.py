"""Time, size and memory of the pictures, over every position of some random games."""

import os
import platform
import random
import resource
import statistics
import sys
import time
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import accumulate

import PIL
from engine import random_game

from durak_bot import render
from durak_bot.engine import Game, Rules
from durak_bot.render.draw import draw

GAMES = 28
LATIN = render.Words(
    ranks=("J", "Q", "K", "A"),
    trump="Trump",
    discards="Discards",
    attacker="attacks",
    thrower="throws in",
    defender="defends",
    taking="takes",
    passed="done",
    out="out",
)
CYRILLIC = replace(LATIN, ranks=("В", "Д", "К", "Т"), thrower="подкидывает", defender="отбивается")
NAMES = ("Vera", "Борис", "Александра Константиновна", "🔥 Anya 🔥", "田中", "Misha", "Їжак", "Tom")

Table = tuple[Game, list[render.Player], render.Words]


def tables() -> Iterator[Table]:
    """Two to eight seats, both kinds of index, and new names at every table."""
    rng = random.Random(1)
    for number in range(GAMES):
        seats = 2 + number % 7
        rules = Rules(deck=52 if seats > 6 else 36, teams=seats in (4, 8), transfer="card")
        players = [render.Player(f"{name} {number}", f"user{number}") for name in NAMES[:seats]]
        yield random_game(rules, seats, rng), players, CYRILLIC if number % 2 else LATIN


def peak_megabytes() -> float:
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)


def measure(name: str, specs: Iterable[render.Spec]) -> None:
    wall, cpu, sizes = [], [], []
    for spec in specs:
        started, started_cpu = time.perf_counter(), time.process_time()
        sizes.append(len(draw(spec)) / 1000)
        cpu.append((time.process_time() - started_cpu) * 1000)
        wall.append((time.perf_counter() - started) * 1000)
    print(
        f"{name:<8}{len(cpu):>5} pictures: median {statistics.median(wall):.1f} ms"
        f" (CPU {statistics.median(cpu):.1f}, 99th percentile {sorted(cpu)[len(cpu) * 99 // 100]:.1f},"
        f" first {cpu[0]:.0f}), median {statistics.median(sizes):.0f} KB, largest {max(sizes):.0f} KB"
    )


def closing(players):
    places = [*range(1, len(players)), None]
    return render.ClosingPicture(title="Durak", standings=tuple(map(render.Standing, players, places)))


def replays(played: list[Table]) -> Iterator[render.ReplayPicture]:
    for game, players, words in played:
        for stage in list(game.history())[::20]:
            yield render.ReplayPicture.from_views(
                [stage.view(n) for n in range(len(players))], players, words
            )


def main() -> None:
    print(f"Python {platform.python_version()}, Pillow {PIL.__version__}, {os.cpu_count()} cores")
    played = list(tables())
    before = peak_megabytes()
    positions = (
        render.TablePicture.from_view(stage.view(), players, words)
        for game, players, words in played
        for stage in game.history()
    )
    measure("table", positions)
    print(f"peak RSS added by tables: {peak_megabytes() - before:.0f} MB")
    measure("closing", (closing(players) for _, players, _ in played))
    measure("replay", replays(played))
    rng = random.Random(1)
    histories = (
        tuple(accumulate((rng.gauss(0, 15) for _ in range(n)), initial=1000.0)) for n in range(0, 300, 15)
    )
    measure("rating", map(render.RatingPicture, histories))
    print(f"peak RSS added in all: {peak_megabytes() - before:.0f} MB; load average {os.getloadavg()[0]:.1f}")


if __name__ == "__main__":
    main()
