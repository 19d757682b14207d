"""What a table plays by: the rules, and the table's own habits."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from typing import Any, Final, NamedTuple

from durak_bot.ai.players import Level
from durak_bot.engine import Rules
from durak_bot.engine.rules import CHOICES, Value
from durak_bot.refused import Refused


class Pace(NamedTuple):
    turn_s: float
    throw_in_s: float
    lobby_s: float
    short_s: float
    """For somebody who keeps letting the clock run out."""


# A lobby closes before the private seat messages in it outlive their 15 minutes.
PACES: Final = {
    "normal": Pace(60, 20, 600, 15),
    "fast": Pace(20, 8, 600, 8),
    "slow": Pace(86_400, 3600, 86_400, 4 * 3600),
}

PRESETS: Final = {
    "classic": Rules(),
    "transfer": Rules(transfer="card"),
    "teams": Rules(teams=True),
    "quick": Rules(deck=24),
}

OPTIONS: Final[dict[str, tuple[Value, ...]]] = {
    **CHOICES,
    "pace": tuple(PACES),
    "quick_pass": (True, False),
    "level": ("normal", "hard", "easy"),
}
"""Everything that a host can change, with its values, the default first."""


def spelt(value: Value) -> str:
    """A value as it stands in button ids and catalogue keys."""
    return str(value).lower()


@dataclass(frozen=True, slots=True)
class Options:
    rules: Rules = field(default_factory=Rules)
    pace: str = "normal"
    quick_pass: bool = True
    level: Level = "normal"

    def __getitem__(self, key: str) -> Value:
        value: Value = getattr(self.rules if key in CHOICES else self, key)
        return value

    def changed(self, key: str, text: str) -> Options:
        """Set one option, or with the key `preset` all the rules."""
        if key == "preset" and text in PRESETS:
            return replace(self, rules=PRESETS[text])
        values = {spelt(value): value for value in OPTIONS.get(key, ())}
        if text not in values:
            raise Refused("refused-unknown-button")
        change: dict[str, Any] = {key: values[text]}
        return (
            replace(self, rules=replace(self.rules, **change)) if key in CHOICES else replace(self, **change)
        )


@dataclass(frozen=True, slots=True)
class ServerSettings:
    """What a server's managers have chosen for its tables."""

    options: Options = field(default_factory=Options)
    channels: tuple[int, ...] = ()
    """Where tables may open, their threads included. Empty means anywhere."""
    language: str = ""
    """Empty means the server's own locale."""
    role: int = 0
    """What the latest durak wears, if anything."""
