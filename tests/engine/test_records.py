import json
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from durak_bot.engine import Move, RecordError, read_record
from tests.games import record

SAMPLE = record(
    "7S 7C KD", "7D 9S", "6C 8C 10D", stock="AS 6H", transfer="card", moves=["0 attack 7S", "1 transfer 7D"]
)
TEXT = json.dumps(SAMPLE, indent=1)


def with_suits(signs, gap=""):
    return re.sub(r'(?<=[0-9JQKA"])[SHDC]\b', lambda suit: gap + signs["SHDC".index(suit[0])], TEXT)


@pytest.mark.parametrize(
    "data",
    [
        *(TEXT.encode(name) for name in ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")),
        "\ufeff" + TEXT,
        TEXT.replace("\n", "\r\n"),
        TEXT.lower(),
        TEXT.upper(),
        TEXT.replace(" ", " \t\xa0 ").replace('"7', '"  7'),
        with_suits("♠♥♦♣"),
        with_suits("♤♡♢♧").encode("utf-16"),
        with_suits([sign + "\ufe0f" for sign in "♠♥♦♣"]),
        with_suits("♠♥♦♣", gap=" "),
        json.dumps(SAMPLE | {"players": 7, "seed": [], "note": {"format": 9}}),
    ],
    ids=lambda _: "",
)
def test_a_record_reads_the_same_however_it_was_saved(data):
    assert data != TEXT
    assert read_record(data) == read_record(TEXT)


def changed(**changes):
    return json.dumps(SAMPLE | changes)


def moved(**changes):
    return changed(position=SAMPLE["position"] | changes)


@pytest.mark.parametrize(
    ("data", "cause", "move"),
    [
        (b"", "empty", 0),
        (b'{"a": "\xff"}', "not text", 0),
        ("[]", "must be an object, not a list", 0),
        ("{'format': 1}", "not valid JSON at line 1, column 2", 0),
        (TEXT + TEXT, "one record", 0),
        ("[" * 200_000, "nested too deeply", 0),
        ('{"format": ' + "1" * 5000 + "}", "too long", 0),
        (" " * 1_000_001, "1 MB", 0),
        ('{"format": 1, "FORMAT": 1}', "given twice", 0),
        ('{"format": 1}', "'position' is missing", 0),
        (changed(format=2), "later release", 0),
        (changed(format=True), "whole number, not true", 0),
        (changed(rules={"jokers": True}), "unknown rule 'jokers'", 0),
        (changed(rules={"teams": 1}), "teams cannot be 1", 0),
        (changed(rules={"deck": 36.0}), "deck cannot be 36.0", 0),
        (changed(rules={"deck": [36]}), "deck cannot be a list", 0),
        (changed(rules={"deck": 24}), "7S is not in the pack of 24", 0),
        (changed(rules={"teams": True}), "4, 6 or 8", 0),
        (moved(stock="7S"), "7S is in the position twice", 0),
        (moved(stock="1S"), "in the stock, '1S' is not a card", 0),
        (moved(hands=["7S", ["8S"]]), "hand 1 must be text", 0),
        (moved(hands=["7S", ""]), "two seats must hold cards", 0),
        (moved(attacker=3), "attacker must be a seat", 0),
        (moved(attacker=-1), "attacker must be a seat", 0),
        (moved(trump="SH"), "not a suit", 0),
        (changed(moves="0 attack 7S"), "must be a list", 0),
        (changed(moves=["0 attack 7S", None]), "must be text, not null", 2),
        (changed(moves=["0 attack"]), "names one card", 1),
        (changed(moves=["0 lead 7S"]), "'lead' is not a kind of move", 1),
        (changed(moves=["² attack 7S"]), "not a move", 1),
        (changed(moves=["5 take"]), "seat 5 is not in the game", 1),
        (changed(moves=["0 attack 7S", "1 beat 7S 7D", "junk"]), "7D does not beat 7S", 2),
    ],
    ids=lambda value: value if isinstance(value, str) and len(value) < 40 else "",
)
def test_a_broken_record_names_the_cause_and_the_move(data, cause, move):
    with pytest.raises(RecordError, match=cause) as caught:
        read_record(data)
    assert caught.value.move == move


def test_a_record_cut_off_anywhere_says_so():
    text = json.dumps(SAMPLE | {"rules": {"pile_on": False}})
    for length in range(1, len(text)):
        with pytest.raises(RecordError, match="cut off"):
            read_record(text[:length])


def reads_or_is_refused_briefly(data):
    try:
        game = read_record(data)
    except RecordError as error:
        return 0 < len(error.cause.encode()) < 400
    return bool(game.legal_moves) or game.durak is not None


WORDS = st.sampled_from(
    ["0", "1", "2", "attack", "beat", "take", "pass", "show", "7S", "7♦", "9s", "10", "H"]
)
PHRASES = st.lists(WORDS | st.text(max_size=3), max_size=5).map(" ".join)
JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | PHRASES,
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(st.text(max_size=5), inner, max_size=3),
    max_leaves=8,
)


@given(st.binary(), st.integers(0, len(TEXT)), st.integers(0, 5))
def test_fuzzed_bytes(noise, at, dropped):
    assert reads_or_is_refused_briefly(TEXT[:at].encode() + noise + TEXT[at + dropped :].encode())


@given(st.sampled_from([*SAMPLE, *SAMPLE["position"], "trump_card", "deck", "transfer"]), JSON)
def test_fuzzed_values(key, value):
    for data in (changed(**{key: value}), moved(**{key: value}), changed(rules={key: value})):
        assert reads_or_is_refused_briefly(data)


@given(PHRASES | st.text())
def test_fuzzed_moves(text):
    try:
        move = Move.parse(text)
    except ValueError as error:
        assert " is not a " in str(error)  # noqa: PT017
    else:
        assert Move.parse(str(move)) == move
