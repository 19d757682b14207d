"""Whether ratings find the true order of players, and what a farm of second accounts gains. It is seeded."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import combinations
from math import log
from random import Random
from statistics import fmean
from typing import Final

from durak_bot.stats.ratings import points
from durak_bot.stats.summary import Part, Summary
from durak_bot.stats.tally import Ledger
from durak_bot.storage.results import ALL_TIME, Totals
from durak_bot.tables.counting import Counts

PLAYERS: Final = 20
FARMER: Final = 100
_SEEDS: Final = range(20)
# The strongest beats the weakest 82 times in 100, as our hardest computer player does a simple one.
_SPREAD: Final = log(82 / 18)


class Server:
    def __init__(self, seed: int) -> None:
        self.rng, self._ledger = Random(seed), Ledger(1)

    def __getitem__(self, player: int) -> Totals:
        return self._ledger.totals[ALL_TIME, player]

    def record(self, order: Sequence[int], *, leaves: bool = False, early: bool = False) -> None:
        """The last of them is the durak, perhaps by leaving."""
        counts = Counts.UNRATED if early else Counts.RATED
        parts = [Part(player, "", place, False, counts=counts) for place, player in enumerate(order, 1)]
        parts[-1] = parts[-1]._replace(durak=True, gone=leaves, counts=Counts.RATED)
        self._ledger.add(0, Summary(parts, 0, played_out=not leaves))

    def play(self, players: Sequence[int]) -> None:
        """A higher number is a stronger player, and the farmer is an average one."""

        def luck_and_skill(player: int) -> float:
            skill = 0.5 if player == FARMER else player / (PLAYERS - 1)
            return _SPREAD * skill - log(self.rng.expovariate(1))

        self.record(sorted(players, key=luck_and_skill, reverse=True))

    def play_until(self, games_each: int) -> Server:
        for _ in range(games_each * PLAYERS * 4 // 11):  # a table seats 11/4 on average
            self.play(self.rng.sample(range(PLAYERS), self.rng.choice((2, 2, 3, 4))))
        return self

    def pairs_in_order(self) -> float:
        return fmean(self[weak].mu < self[strong].mu for weak, strong in combinations(range(PLAYERS), 2))


def friends(seed: int) -> int:
    """How far the better of two friends is ahead after 100 games that went 57 to 43."""
    server, wins = Server(seed), [True] * 57 + [False] * 43
    server.rng.shuffle(wins)
    for won in wins:
        server.record([0, 1] if won else [1, 0])
    return points(server[0].mu) - points(server[1].mu)


def farm(
    seed: int, alts: int, wins: int, honest: int = 0, *, mingle: bool = False, **how: bool
) -> tuple[int, bool, bool]:
    """The farmer's rating, whether it is ranked, and whether it tops a server of honest players."""
    server = Server(seed).play_until(100)
    for alt in range(0, alts * mingle, 2):
        server.record([FARMER + 1 + alt, FARMER + 2 + alt])
    for game in range(wins):
        server.record([FARMER, FARMER + 1 + game % alts], **how)
    for _ in range(honest):
        server.play([FARMER, server.rng.randrange(PLAYERS)])
    own = server[FARMER]
    return points(own.mu), own.ranked, own.merit > max(server[player].merit for player in range(PLAYERS))


def main() -> None:
    for games in (10, 30, 100, 300):
        share = fmean(Server(seed).play_until(games).pairs_in_order() for seed in _SEEDS)
        print(f"{games} games each: {share:.0%} of pairs are in the true order")
    best = fmean(points(Server(seed).play_until(100)[PLAYERS - 1].mu) for seed in _SEEDS)
    print(f"The strongest player's rating: {best:.0f}")
    print(f"Two friends at 57:43: {fmean(map(friends, _SEEDS)):.0f} points apart")
    farms = {
        "6 accounts leave at the deal, 30 times": lambda s: farm(s, 6, 30, leaves=True, early=True),
        "6 accounts leave after three bouts, 30 times": lambda s: farm(s, 6, 30, leaves=True),
        "1 account loses 60 whole games": lambda s: farm(s, 1, 60),
        "the same, and then 20 honest games": lambda s: farm(s, 1, 60, 20),
        "6 accounts lose 30 whole games": lambda s: farm(s, 6, 30),
        "the same, and they have played one another": lambda s: farm(s, 6, 30, mingle=True),
    }
    for name, run in farms.items():
        rating, ranked, first = map(fmean, zip(*map(run, _SEEDS), strict=True))
        print(f"{name}: {rating:.0f}, ranked {ranked:.0%}, first {first:.0%}")


if __name__ == "__main__":
    main()
