"""Tables and settings as JSON, and back. This module alone knows the stored format.

The keys, defaults and statuses below are that format, whatever the code calls them, and none may ever change.
A new key needs a default that means what older rows meant. Only a change of meaning needs a new `FORMAT`.
"""

from __future__ import annotations

import json
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from typing import Any, Final, NamedTuple

from durak_bot.engine import RecordError, read_record, write_record
from durak_bot.engine.rules import Value
from durak_bot.refused import Refused
from durak_bot.storage.games import GameRow
from durak_bot.tables.clock import Turn
from durak_bot.tables.options import Options, ServerSettings, Setup, spelt
from durak_bot.tables.table import Notice, Ratings, ReadyCheck, Seat, Series, Status, Table, Venue

FORMAT: Final = 1
"""It is stored under the key "format", which format 1 leaves out."""

REMOVAL_MARK: Final = '"removed":'
"""What the details of a table from which somebody was removed hold, and no name can."""

_Json = dict[str, Any]
_REQUIRED: Final = object()


class Damaged(Exception):
    """The message names no card."""


class FromLaterRelease(Refused):
    """The row is sound, but holds something that this release does not know. It must be left as it is."""

    def __init__(self) -> None:
        super().__init__("refused-later-release")


class _Field(NamedTuple):
    attribute: str
    read: Callable[[Any], Any]
    default: object = _REQUIRED
    """A value that equals it is left out."""
    write: Callable[[Any], Any] | None = None


def _encode(value: object, fields: Mapping[str, _Field]) -> _Json:
    return {
        key: write(held) if write else held
        for key, (attribute, _, default, write) in fields.items()
        if (held := getattr(value, attribute)) != default
    }


def _decode(found: _Json, fields: Mapping[str, _Field]) -> dict[str, Any]:
    values = {
        attribute: read(found[key]) if key in found or default is _REQUIRED else default
        for key, (attribute, read, default, _) in fields.items()
    }
    if found.keys() - fields.keys():
        raise FromLaterRelease
    return values


def _a(*kinds: type) -> Callable[[Any], Any]:
    def checked(value: object) -> object:
        if type(value) not in kinds:
            raise TypeError
        return value

    return checked


_INT, _TEXT, _FLAG, _TIME = _a(int), _a(str), _a(bool), _a(int, float)
_INT_OR_NONE: Final = _a(int, type(None))


def _one_of(*known: str) -> Callable[[Any], str]:
    def checked(value: str) -> str:
        if _TEXT(value) not in known:
            raise FromLaterRelease
        return value

    return checked


def _ints(found: Any) -> tuple[int, ...]:
    return tuple(map(_INT, found))


def _pairs(found: Any) -> tuple[tuple[int, int], ...]:
    return tuple((_INT(first), _INT(second)) for first, second in found)


def _ratings(found: Any) -> Ratings:
    return tuple(None if pair is None else _pairs([pair])[0] for pair in found)


_STATUSES: Final = {
    "lobby": Status.LOBBY,
    "playing": Status.PLAYING,
    "finished": Status.FINISHED,
    "stopped": Status.STOPPED,
    "idle": Status.IDLE,
    "deserted": Status.DESERTED,
    "unreachable": Status.UNREACHABLE,
}
_STATUS_NAMES: Final = {status: name for name, status in _STATUSES.items()}

OPTION_DEFAULTS: Final[Mapping[str, Value]] = {
    "deck": 36,
    "transfer": "off",
    "teams": False,
    "throwers": "all",
    "throw_order": "attacker_first",
    "pile_on": True,
    "five_until_discard": False,
    "first_attacker": "left_of_dealer",
    "draws": True,
    "redeal": False,
    "spades": False,
    "pace": "normal",
    "quick_pass": True,
    "level": "normal",
}

_SEAT: Final = {
    "player": _Field("player", _INT),
    "name": _Field("name", _TEXT, ""),
    "username": _Field("username", _TEXT, ""),
    "novice": _Field("novice", _FLAG, False),
    "team": _Field("team", _INT, 0),
    "lapses": _Field("lapses", _INT, 0),
    "silent_since": _Field("silent_since", _INT, None),
    "gone_since": _Field("gone_since", _INT, None),
    "last_bout": _Field("left_in_bout", _INT, None),
    "left": _Field("left", _FLAG, False),
    "timeouts": _Field("timeouts", _INT, 0),
    "wants_stop_until": _Field("wants_stop_until", _TIME, 0.0),
    "last_click": _Field("last_click", _INT, 0),
    "heard_at": _Field("heard_at", _TIME, 0.0),
    "hinted": _Field("hinted", _FLAG, False),
}
_SETUP: Final = {
    "seats": _Field("seats", _INT, 0),
    "turn_s": _Field("turn_s", _INT, 0),
    "invite_only": _Field("invite_only", _FLAG, False),
    "rated": _Field("rated", _FLAG, True),
}
_VENUE: Final = {
    "in_thread": _Field("in_thread", _FLAG),
    "language": _Field("language", _TEXT),
    "opened_from": _Field("opened_from", _INT, 0),
    "parent_id": _Field("parent_id", _INT, 0),
    "foreign_guild": _Field("foreign_guild", _INT, 0),
}
_SERIES: Final = {
    "first": _Field("first", _INT, 0),
    "games": _Field("games", _INT, 0),
    "losses": _Field("losses", _pairs, ()),
    "seating": _Field("seating", _pairs, ()),
    "dealer": _Field("dealer", _INT, 0),
    "invited": _Field("invited", _ints, ()),
    "pinged": _Field("pinged", _ints, ()),
    "held": _Field("held", _pairs, ()),
    "host": _Field("host", _INT, 0),
    "removed": _Field("removed", _ints, ()),
    "house_rules": _Field("house_rules", _TEXT, ""),
}
_NOTICE: Final = {
    "kind": _Field("kind", _one_of("left", "away", "timeout")),
    "seats": _Field("seats", _ints),
    "moves": _Field("moves", _INT),
}
_READY_CHECK: Final = {"asked_at": _Field("asked_at", _TIME), "least_seats": _Field("least_seats", _INT)}
_CLOCK: Final = {
    "deadline": _Field("deadline", _TIME),
    "pinged": _Field("pinged", lambda found: frozenset(_ints(found)), frozenset(), sorted),
    "closes_at": _Field("closes_at", _TIME, None),
    "owed_s": _Field("owed_s", _TIME, 0.0),
}


def _read_seats(found: Any) -> tuple[Seat, ...]:
    return tuple(Seat(**_decode(seat, _SEAT)) for seat in found)


def _write_seats(seats: tuple[Seat, ...]) -> list[_Json]:
    return [_encode(seat, _SEAT) for seat in seats]


def read_options(found: _Json, *, strict: bool = True) -> Options:
    """Unless `strict`, what a later release has added is passed over."""
    options = Options()
    for key, value in {**OPTION_DEFAULTS, **found}.items():
        try:
            if key not in OPTION_DEFAULTS or options[key] != value:
                options = options.changed(key, spelt(value))
        except Refused:
            if strict:
                raise FromLaterRelease from None
    return options


def write_options(options: Options) -> _Json:
    return {key: options[key] for key, default in OPTION_DEFAULTS.items() if options[key] != default}


_TABLE: Final = {
    "host": _Field("host", _INT_OR_NONE),
    "seed": _Field("seed", _TEXT),
    "dealer": _Field("dealer", _INT),
    "deal_click": _Field("deal_click", _INT),
    "last_tap": _Field("last_tap", _INT),
    "ended_at": _Field("ended_at", _TIME),
    "options": _Field("options", read_options, write=write_options),
    "seats": _Field("seats", _read_seats, write=_write_seats),
    "stopped_by": _Field("stopped_by", _read_seats, write=_write_seats),
    "evening": _Field("series", lambda s: Series(**_decode(s, _SERIES)), write=lambda s: _encode(s, _SERIES)),
    "setup": _Field("setup", lambda s: Setup(**_decode(s, _SETUP)), Setup(), lambda s: _encode(s, _SETUP)),
    "tournament": _Field("tournament", _INT, 0),
    "cut_short": _Field("cut_short", lambda s: _STATUSES[s], None, lambda s: _STATUS_NAMES[s]),
    "challenged": _Field("challenged", _INT, 0),
    "call_role": _Field("call_role", _INT, 0),
    "calling": _Field("calling", _FLAG, False),
    "old_rules": _Field("old_rules", _FLAG, False),
    "ready_check": _Field(
        "ready_check",
        lambda c: ReadyCheck(**_decode(c, _READY_CHECK)),
        None,
        lambda c: _encode(c, _READY_CHECK),
    ),
    "ratings": _Field("ratings", _ratings),
    "automatic": _Field("automatic", _ints),
    "notice": _Field("notice", lambda n: Notice(**_decode(n, _NOTICE)), None, lambda n: _encode(n, _NOTICE)),
}


def _dump(found: object) -> str:
    return json.dumps(found, separators=(",", ":"))


def load(text: str) -> _Json:
    found: _Json = json.loads(text)
    if found.pop("format", 1) > FORMAT:
        raise FromLaterRelease
    return found


@contextmanager
def reading() -> Iterator[None]:
    try:
        yield
    except RecordError as error:
        raise Damaged(f"its record fails at move {error.move}") from None
    except (ValueError, TypeError, KeyError, AttributeError) as error:
        raise Damaged(f"its details are damaged ({type(error).__name__})") from None


def encode_table(table: Table, turn: Turn | None = None) -> GameRow:
    """The turn's times must be times of day."""
    venue = table.venue
    return GameRow(
        id=table.id,
        guild_id=venue.guild_id or 0,
        # A channel holds one open table, so a table without one gets a number that no other can have.
        channel_id=venue.channel_id or -table.id,
        status=_STATUS_NAMES[table.status],
        version=table.version,
        details=_dump(_encode(table, _TABLE) | _encode(venue, _VENUE)),
        record=write_record(table.game) if table.game else None,
        number=table.number or None,
        clock=encode_turn(turn) if turn and table.open else None,
        series_id=table.series.first,
    )


def decode_table(row: GameRow) -> Table:
    """Raises `Damaged` or `FromLaterRelease`. A row that was read without its record gives no game."""
    if row.status == "unreadable":
        raise Damaged("it was set aside")
    with reading():
        found = load(row.details)
        channel_id = row.channel_id if row.channel_id > 0 else None
        place = {key: found.pop(key) for key in _VENUE if key in found}
        venue = Venue(row.guild_id or None, channel_id, **_decode(place, _VENUE))
        values = _decode(found, _TABLE)
        if row.status not in _STATUSES:
            raise FromLaterRelease
        game = read_record(row.record) if row.record else None
    if (game and len(game.view().counts) != len(values["seats"])) or (row.status == "playing" and not game):
        raise Damaged("its record does not fit its seats")
    status = _STATUSES[row.status]
    return Table(
        row.id, venue, status=status, version=row.version, game=game, number=row.number or 0, **values
    )


def players(details: str) -> list[tuple[int, str]]:
    """Each seat's id and name, at a fraction of the cost of `decode_table`. It raises the same errors."""
    with reading():
        found = load(details)
        if found.keys() - _TABLE.keys() - _VENUE.keys():
            raise FromLaterRelease
        return [(_INT(seat["player"]), _TEXT(seat.get("name", ""))) for seat in found["seats"]]


def shard_key(row: GameRow) -> int:
    """Its venue's, without reading the game."""
    with suppress(Damaged), reading():
        return row.guild_id or int(json.loads(row.details).get("foreign_guild", 0))
    return 0


def encode_turn(turn: Turn) -> str:
    return _dump(_encode(turn, _CLOCK))


def decode_turn(row: GameRow) -> Turn | None:
    """None if there is none to be had. A game is not lost for that: its clock starts afresh."""
    with suppress(Damaged, FromLaterRelease), reading():
        return Turn(**_decode(json.loads(row.clock or ""), _CLOCK))
    return None


def stored_seats(details: str, user_id: int) -> list[_Json]:
    """A user's seats just as they are stored, whichever release wrote them, and those offered or denied."""
    with suppress(Damaged), reading():
        found = json.loads(details)
        lists = found.get("evening", {}) | {"challenged": [found.get("challenged")]}
        keys = ("challenged", "invited", "pinged", "removed")
        named = {key: True for key in keys if user_id in lists.get(key, ())}
        seats = [seat | named for seat in found["seats"] if seat["player"] == user_id]
        return seats or [named] * bool(named)
    return []


def pseudonymise(details: str, user_id: int, pseudonym: int, name: str) -> str:
    """Whichever release wrote them. Discord's ids are unique, so the number is swapped wherever it stands."""

    def swap(value: Any) -> Any:
        if isinstance(value, list):
            return list(map(swap, value))
        if isinstance(value, dict):
            names = {"name": name, "username": name} if value.get("player") == user_id else {}
            return {key: swap(item) for key, item in value.items()} | names
        return pseudonym if value == user_id else value

    try:
        return _dump(swap(json.loads(details)))
    except ValueError:
        return "{}"  # in damaged text, nobody can tell where a name ends


def decode_settings(text: str) -> ServerSettings:
    """What this release cannot read is passed over, so that the server can still play."""
    with suppress(Damaged, FromLaterRelease), reading():
        found = load(text)
        return ServerSettings(
            options=read_options(found.get("options", {}), strict=False),
            channels=_ints(found.get("channels", ())),
            language=_TEXT(found.get("language", "")),
            role=_INT(found.get("own_role", 0)),
            former_role=_INT(found.get("role", 0)),
            threads=_FLAG(found.get("threads", False)),
            call_role=_INT(found.get("own_call_role", 0)),
            former_call_role=_INT(found.get("call_role", 0)),
            called_at=_TIME(found.get("called_at", 0.0)),
        )
    return ServerSettings()


def encode_settings(settings: ServerSettings, over: str) -> str:
    """`over` is the text that this replaces. What a later release put there is kept."""
    found, kept, before = {}, {}, decode_settings(over).options
    with suppress(Damaged), reading():
        found = load(over)
        kept = {
            key: value
            for key, value in found.get("options", {}).items()
            if key not in OPTION_DEFAULTS or before[key] == settings.options[key]
        }
    plain = {
        "channels": settings.channels,
        "language": settings.language,
        "own_role": settings.role,
        "role": settings.former_role,
        "threads": settings.threads,
        "own_call_role": settings.call_role,
        "call_role": settings.former_call_role,
        "called_at": settings.called_at,
    }
    return _dump(found | plain | {"options": write_options(settings.options) | kept})
