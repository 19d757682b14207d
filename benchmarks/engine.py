"""Speed of the engine: random games, and replay time against a record's length."""

import platform
import random
import statistics
import time
import timeit
from functools import partial

from durak_bot.engine import Game, Rules, read_record, write_record

GAMES = 2000


def random_game(rules: Rules, seats: int, rng: random.Random) -> Game:
    game = Game.deal(rules, seats, rng.shuffle)
    while moves := game.legal_moves:
        game = game.play(rng.choice(moves))
    return game


def time_games(name: str, rules: Rules, seats: int) -> None:
    rng = random.Random(1)
    times, moves = [], 0
    for _ in range(GAMES):
        started = time.perf_counter()
        moves += len(random_game(rules, seats, rng).moves)
        times.append((time.perf_counter() - started) * 1000)
    median, mean = statistics.median(times), statistics.fmean(times)
    print(f"{name:<28} median {median:.2f} ms, mean {mean:.2f} ms, {moves / GAMES:.0f} moves a game")


def long_game() -> list[Game]:
    """Every stage of a game in which the defenders take for as long as the stall rule lets them."""
    stages = [Game.deal(Rules(deck=52), 5, random.Random(1).shuffle)]
    takes = 0
    while moves := stages[-1].legal_moves:
        by_kind = {move.kind: move for move in moves}
        beat = by_kind.get("beat") if takes >= 45 else None
        move = by_kind.get("pass") or beat or by_kind.get("take") or moves[0]
        takes = 0 if move.kind == "beat" else takes + (move.kind == "take")
        stages.append(stages[-1].play(move))
    return stages


def time_replays() -> None:
    stages = long_game()
    for length in (50, 500, 5000):
        replay = partial(read_record, write_record(stages[length]))
        best = min(timeit.repeat(replay, number=1, repeat=20))
        print(
            f"replay of {length:>4} moves         {best * 1000:.2f} ms, {best / length * 1e6:.1f} µs a move"
        )


if __name__ == "__main__":
    print(f"Python {platform.python_version()} on {platform.machine()}, {GAMES} random games a line")
    time_games("2 players", Rules(), 2)
    time_games("6 players", Rules(), 6)
    time_games("8 players, teams, transfer", Rules(deck=52, teams=True, transfer="show"), 8)
    time_replays()
