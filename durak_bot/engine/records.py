"""Game records: JSON in and out. The format is described in docs/records.md."""

from __future__ import annotations

import json
from collections.abc import Mapping
from contextlib import suppress
from functools import lru_cache
from typing import Any, Final, TypeVar

from durak_bot.engine.cards import Card, parse_suit, quoted, spell, words
from durak_bot.engine.deal import set_up
from durak_bot.engine.game import Game
from durak_bot.engine.moves import Move
from durak_bot.engine.play import apply
from durak_bot.engine.rules import Rules
from durak_bot.engine.state import State

FORMAT: Final = 1
MOST_BYTES: Final = 1_000_000
TOO_LARGE: Final = "the record is over the limit of 1 MB"

_BOM: Final = "\ufeff"
_TYPE_NAMES: Final = {dict: "an object", list: "a list", str: "text", int: "a whole number"}
_T = TypeVar("_T")


class RecordError(ValueError):
    """A fault in a record. `move` numbers the faulty move from 1, and is 0 for a fault outside the moves."""

    def __init__(self, cause: str, move: int = 0) -> None:
        super().__init__(cause, move)
        self.cause = cause
        self.move = move

    def __str__(self) -> str:
        return f"move {self.move}: {self.cause}" if self.move else self.cause


class Fields(dict[str, Any]):
    """A JSON object with its keys in lower case. `doubled` lists the keys that were given twice."""

    def __init__(self, pairs: list[tuple[str, Any]]) -> None:
        self.doubled: list[str] = []
        for written, value in pairs:
            key = written.strip().lower()
            if key in self:
                self.doubled.append(key)
            self[key] = value

    def take(self, key: str, kind: type[_T], default: _T | None = None) -> _T:
        if key in self.doubled:
            raise ValueError(f"the key {quoted(key)} is given twice")
        if key not in self and default is None:
            raise ValueError(f"the key {quoted(key)} is missing")
        return _expect(self.get(key, default), kind, quoted(key))


def _expect(value: object, kind: type[_T], what: str) -> _T:
    if not isinstance(value, kind) or isinstance(value, bool):
        shown = json.dumps(value) if value is None or isinstance(value, bool) else quoted(value)
        raise ValueError(f"{what} must be {_TYPE_NAMES.get(kind, 'an object')}, not {shown}")
    return value


# The texts are cached because a running game is written out whole after each move.
@lru_cache(maxsize=2048)
def _move_text(move: Move) -> str:
    return str(move)


def write_record(game: Game, notes: Mapping[str, object] | None = None) -> str:
    """Return the game's record on one line, with `notes` as extra keys. It shows all hands and the stock."""
    hands, bout, setting = game._start.hands, game._start.bout, game._start.setting
    position: dict[str, object] = {
        "hands": [spell(hand) for hand in hands],
        "stock": spell(setting.stock),
        "trump": setting.trump,
        "attacker": bout.attacker,
    }
    if setting.trump_card and not setting.stock:
        position["trump_card"] = str(setting.trump_card)
    moves = list(map(_move_text, game.moves))
    record = {"format": FORMAT, "rules": setting.rules.changes(), "position": position, "moves": moves}
    return json.dumps({**record, **(notes or {}), **record})


def read_record(data: str | bytes) -> Game:
    """Replay a record. Any fault in it raises `RecordError`."""
    try:
        record = parse_record(data)
        version = record.take("format", int)
        if version != FORMAT:
            advice = ": it needs a later release of durak-bot" if version > FORMAT else ""
            raise ValueError(f"the record has format {quoted(version)}, and only {FORMAT} is known{advice}")
        start = _position(record.take("position", Fields), _rules(record.take("rules", Fields, Fields([]))))
        written = record.take("moves", list, [])
    except ValueError as error:
        raise RecordError(str(error)) from None

    state, moves = start, []
    for number, text in enumerate(written, 1):
        try:
            moves.append(Move.parse(_expect(text, str, "a move")))
            state = apply(state, moves[-1])
        except ValueError as error:
            raise RecordError(str(error), number) from None
    return Game(start, tuple(moves), state)


def parse_record(data: str | bytes) -> Fields:
    """Return all of a record's keys, even those that `read_record` ignores, or raise `ValueError`."""
    return _expect(_parse(data), Fields, "a record")


class _Decoder(json.JSONDecoder):
    """A JSON decoder that forgives the stray characters of a record pasted from a chat or a web page."""

    def decode(self, text: str) -> Any:  # type: ignore[override]
        return super().decode(text.removeprefix(_BOM).replace("\xa0", " ").rstrip())


def _parse(data: str | bytes) -> object:
    if len(data) > MOST_BYTES:
        raise ValueError(TOO_LARGE)
    try:
        # `json.loads` reads bytes in any encoding of JSON, but refuses text that starts with a BOM.
        bare = data.removeprefix(_BOM) if isinstance(data, str) else data
        return json.loads(bare, cls=_Decoder, object_pairs_hook=Fields, strict=False)
    except UnicodeDecodeError as error:
        raise ValueError(f"byte {error.start} is not text: save the record as UTF-8 or UTF-16") from None
    except RecursionError:
        raise ValueError("the record is nested too deeply") from None
    except json.JSONDecodeError as error:
        raise ValueError(_json_fault(error)) from None
    except ValueError:
        raise ValueError("the record holds a number that is too long") from None


def _json_fault(error: json.JSONDecodeError) -> str:
    place = f"line {error.lineno}, column {error.colno}"
    rest = error.doc[error.pos :]
    if not error.doc:
        return "the record is empty"
    if error.msg == "Extra data":
        return f"more follows the record at {place}: a file holds one record"
    if error.msg.startswith("Unterminated") or any(
        word.startswith(rest) for word in ("true", "false", "null")
    ):
        return f"the record is cut off at {place}"
    return f"the record is not valid JSON at {place}: {error.msg[0].lower()}{error.msg[1:]}"


def _rules(written: Fields) -> Rules:
    if written.doubled:
        raise ValueError(f"the rule {quoted(written.doubled[0])} is given twice")
    return Rules.from_changes({k: v.strip().lower() if isinstance(v, str) else v for k, v in written.items()})


def _position(written: Fields, rules: Rules) -> State:
    hands = written.take("hands", list)
    rules.require_seats(len(hands))
    dealt = tuple(_cards(hand, f"hand {seat}") for seat, hand in enumerate(hands))
    stock = _cards(written.take("stock", str, ""), "the stock")
    trump = parse_suit(written.take("trump", str))
    turned = stock[-1] if stock else None
    if turned is None and isinstance(written.get("trump_card"), str):
        # The trump card is only for show here, so a bad value is ignored like an unknown key.
        with suppress(ValueError):
            turned = Card.parse(written["trump_card"])
    trump_card = turned if turned and turned.suit == trump else None
    return set_up(rules, dealt, stock, trump, written.take("attacker", int), trump_card)


def _cards(written: object, what: str) -> tuple[Card, ...]:
    text = _expect(written, str, what)
    try:
        return tuple(map(Card.parse, words(text)))
    except ValueError as error:
        raise ValueError(f"in {what}, {error}") from None
