"""How often the coach gives each reason, over seeded positions in which a player could ask."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from itertools import count, islice
from random import Random

from durak_bot.ai.coach import hint
from durak_bot.ai.players import choose
from durak_bot.engine import Game, Rules, View

POSITIONS = 1000
_TABLES = ((Rules(), 2), (Rules(), 2), (Rules(transfer="card"), 2), (Rules(), 3))


def positions() -> Iterator[View]:
    """Every third of the `normal` player's, less those that quick pass would skip."""
    for seed in count():
        rules, seats = _TABLES[seed % len(_TABLES)]
        rng = Random(seed)
        game = Game.deal(rules, seats, rng.shuffle)
        while game.durak is None:
            view = game.view(game.view().waiting_for[0])
            if any(move.kind != "pass" for move in view.legal_moves) and rng.random() < 1 / 3:
                yield view
            game = game.play(choose(view, "normal", seed))


def main() -> None:
    reasons = Counter(hint(view).reason for view in islice(positions(), POSITIONS))
    for reason, times in reasons.most_common():
        print(f"{reason:<16} {times / POSITIONS:.1%}")


if __name__ == "__main__":
    main()
