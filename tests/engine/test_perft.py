"""Counts of move sequences, so that a change which gains or loses one legal move fails at once."""

import json
from pathlib import Path

import pytest

from durak_bot.engine import read_record

POSITIONS = [
    json.loads(line) for line in (Path(__file__).parent / "data/perft.jsonl").read_text().splitlines()
]


@pytest.mark.parametrize("case", POSITIONS, ids=lambda case: case["name"])
def test_perft(case):
    games, counts = [read_record(json.dumps(case))], []
    for _ in case["counts"]:
        games = [game.play(move) for game in games for move in game.legal_moves]
        counts.append(len(games))
    assert counts == case["counts"], case
