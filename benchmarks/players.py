"""Strength, speed and memory of the computer players."""

import math
import platform
import resource
import statistics
import time
from functools import partial

import click

from benchmarks.first_hard import first_hard_move
from durak_bot.ai.matches import PLAYERS, Player, interval, match
from durak_bot.ai.montecarlo import monte_carlo_move
from durak_bot.engine import Move, Rules, View

SEED = 2026

# The first player's result is the one reported.
MATCHES = {
    "first": ("hard first-hard", Rules()),
    "first-transfer": ("hard first-hard", Rules(transfer="card")),
    "first-three": ("hard first-hard first-hard", Rules()),
    "first-teams": ("hard first-hard hard first-hard", Rules(teams=True)),
    "greedy": ("hard greedy", Rules()),
    "montecarlo": ("hard montecarlo", Rules()),
    "montecarlo-greedy": ("montecarlo greedy", Rules()),
    "hard-normal": ("hard normal", Rules()),
    "normal-easy": ("normal easy", Rules()),
    "normal-greedy": ("normal greedy", Rules()),
    "easy-greedy": ("easy greedy", Rules()),
    "easy-random": ("easy random", Rules()),
    "transfer": ("hard greedy", Rules(transfer="card")),
    "show": ("hard greedy", Rules(transfer="show")),
    "spades": ("hard greedy", Rules(spades=True)),
    "three-spades": ("hard" + " greedy" * 2, Rules(spades=True)),
    "pack-24": ("hard greedy", Rules(deck=24)),
    "pack-52": ("hard greedy", Rules(deck=52)),
    "three": ("hard" + " greedy" * 2, Rules()),
    "four": ("hard" + " greedy" * 3, Rules()),
    "six": ("hard" + " greedy" * 5, Rules()),
    "eight": ("hard" + " greedy" * 7, Rules(deck=52)),
    "four-transfer": ("hard" + " greedy" * 3, Rules(transfer="card")),
    "teams": ("hard greedy hard greedy", Rules(teams=True)),
    "teams-alone": ("hard" + " greedy" * 3, Rules(teams=True)),
    "three-hard-normal": ("hard normal normal", Rules()),
    "three-normal-easy": ("normal easy easy", Rules()),
    "teams-hard-normal": ("hard normal hard normal", Rules(teams=True)),
    "teams-normal-easy": ("normal easy normal easy", Rules(teams=True)),
}


def compiled_monte_carlo() -> Player:
    # Imported late, since numba would swamp the figure for memory.
    import numpy as np

    from training.compiled import rollout_score

    return partial(monte_carlo_move, score=lambda p, *rest: rollout_score(np.array(p), *rest))


def run(name: str, games: int, times_ms: list[float]) -> None:
    def timed_hard(view: View, seed: int) -> Move:
        started = time.process_time()
        move = PLAYERS["hard"](view, seed)
        if len(view.legal_moves) > 1:
            times_ms.append((time.process_time() - started) * 1000)
        return move

    lineup, rules = MATCHES[name]
    names = lineup.split()
    players = {**PLAYERS, "hard": timed_hard, "first-hard": first_hard_move}
    if "montecarlo" in names:
        players["montecarlo"] = compiled_monte_carlo()
    deals = math.ceil(games / len(names))
    results = [first for first, *_ in match([players[name] for name in names], rules, deals, SEED)]
    score, durak = map(interval, zip(*results, strict=True))
    line = f"{name:<18} {deals * len(names)} games: score {score}, durak {durak}"
    if names[:2] == ["hard", "greedy"]:
        all_greedy = match([PLAYERS["greedy"]] * len(names), rules, deals, SEED)
        line += f", greedy in that seat {statistics.fmean(first.durak for first, *_ in all_greedy):.1%}"
    click.echo(line)


@click.command()
@click.argument("names", nargs=-1, type=click.Choice(list(MATCHES)))
@click.option("--games", type=click.IntRange(min=1), default=400, show_default=True)
def main(names: tuple[str, ...], games: int) -> None:
    """Play the named matches, or all of them."""
    click.echo(f"Python {platform.python_version()} on {platform.machine()}, seed {SEED}")
    times_ms: list[float] = []
    chosen = names or tuple(MATCHES)
    for name in chosen:
        if "montecarlo" not in name:
            run(name, games, times_ms)
    peak_mb = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
    click.echo(f"peak memory of this process before numba: {peak_mb:.0f} MB")
    for name in chosen:
        if "montecarlo" in name:
            run(name, games, times_ms)
    if times_ms:
        times_ms.sort()
        median, p99 = statistics.median(times_ms), times_ms[len(times_ms) * 99 // 100]
        click.echo(
            f"CPU time of {len(times_ms):,} choices by hard: mean {statistics.fmean(times_ms):.1f} ms, "
            f"median {median:.2f} ms, 99th percentile {p99:.0f} ms, worst {times_ms[-1]:.0f} ms"
        )


if __name__ == "__main__":
    main()
