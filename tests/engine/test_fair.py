import itertools
import json
from collections import Counter

import pytest

from durak_bot.engine import Game, RecordError, Rules, write_record
from durak_bot.engine.fair import Chance, commitment, deal_notes, verify

SEED = "0123456789abcdef" * 4


def chi_squared(counts, cells):
    expected = sum(counts.values()) / cells
    assert len(counts) == cells
    return sum((count - expected) ** 2 / expected for count in counts.values())


def shuffled(size, click):
    items = list(range(size))
    Chance(SEED, click).shuffle(items)
    return tuple(items)


def test_every_order_is_as_likely_as_any_other():
    # The bounds are where a fair shuffle would fail one time in a thousand.
    assert chi_squared(Counter(shuffled(5, click) for click in range(12_000)), 120) < 173


def test_every_card_is_as_likely_in_any_place():
    places = Counter(itertools.chain.from_iterable(enumerate(shuffled(36, click)) for click in range(1800)))
    assert chi_squared(places, 36 * 36) * 35 / 36 < 1384


def record(rules=None, seats=3):
    chance = Chance(SEED, 1234)
    dealer = chance.below(seats)
    game = Game.deal(rules or Rules(), seats, chance.shuffle, dealer)
    return json.loads(write_record(game, deal_notes(SEED, 1234, dealer, True)))


@pytest.mark.parametrize(
    ("rules", "seats"), [(Rules(), 6), (Rules(deck=52, redeal=True, first_attacker="lowest_trump"), 8)]
)
def test_an_honest_record_is_verified(rules, seats):
    assert verify(json.dumps(record(rules, seats))) == commitment(SEED)


@pytest.mark.parametrize(
    ("path", "change", "cause"),
    [
        ("position.stock", lambda stock: " ".join(stock.split()[1::-1] + stock.split()[2:]), "stock"),
        ("position.hands", lambda hands: hands[::-1], "deals seat 0"),
        ("position.trump", lambda suit: "S" if suit != "S" else "H", "trumps"),
        ("position.attacker", lambda seat: (seat + 1) % 3, "lead"),
        ("deal.seed", lambda seed: "f" + seed[1:], "not the one"),
        ("deal.click", lambda _: "x", "Discord id"),
        ("deal.click", lambda _: "1235", "the seed"),
        ("dealer", lambda seat: (seat + 1) % 3, "the dealer"),
        ("deal", lambda _: None, "must be an object"),
    ],
)
def test_a_changed_record_is_not(path, change, cause):
    changed = holder = record()
    *parents, key = path.split(".")
    for parent in parents:
        holder = holder[parent]
    holder[key] = change(holder[key])
    with pytest.raises(RecordError, match=cause):
        verify(json.dumps(changed))
