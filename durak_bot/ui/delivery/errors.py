"""The ways in which a call to Discord is expected to fail."""

from __future__ import annotations

import re
from typing import Final

import aiohttp
import discord

UNDELIVERED: Final = (discord.HTTPException, discord.RateLimited, aiohttp.ClientError, OSError)

REQUEST_TIMEOUT_S: Final = 10.0

UNKNOWN_CHANNEL: Final = 10003
UNKNOWN_MESSAGE: Final = 10008
UNKNOWN_EMOJI: Final = 10014
INVALID_BODY: Final = 50035
TOO_MANY_OLD_EDITS: Final = 30046
THREAD_ARCHIVED: Final = 50083
ENTRY_POINT_DROPPED: Final = 50240
ALREADY_ACKNOWLEDGED: Final = 40060
TOO_MANY_FOLLOW_UPS: Final = 40094
BLOCKED_BY_AUTOMOD: Final = 200000
DEAD_TOKEN: Final = (10015, 10062, 50027)


def code(error: BaseException) -> int:
    return error.code if isinstance(error, discord.HTTPException) else 0


def is_transient(error: BaseException) -> bool:
    """Return whether the same call may work later. Repeating one that was refused gets a host banned."""
    return not isinstance(error, discord.HTTPException) or error.status == 429 or error.status >= 500


def describe(error: BaseException) -> str:
    """Describe an error for the log. Its own text can hold a token's URL or a piece of a hand."""
    if isinstance(error, discord.HTTPException):
        # discord.py gives each refused field a line: "In components.0.label: Must be shorter."
        fields = re.findall(r"(?m)^In ([\w.-]+): ", error.text) if error.code == INVALID_BODY else []
        return f"HTTP {error.status}, code {error.code}" + (f", at {', '.join(fields[:3])}" if fields else "")
    return type(error).__name__


def body_refused(error: BaseException) -> bool:
    """Return whether Discord objected to what a message holds, so that a plain line may get through."""
    return (
        isinstance(error, discord.HTTPException)
        and error.status in (400, 413)
        and error.code != ALREADY_ACKNOWLEDGED
    )


def upload_refused(error: BaseException) -> bool:
    """Return whether a message with a picture might have gone through without it."""
    if isinstance(error, discord.HTTPException):
        other_cause = error.code in (ALREADY_ACKNOWLEDGED, BLOCKED_BY_AUTOMOD, THREAD_ARCHIVED)
        return (error.status in (400, 403, 413) and not other_cause) or error.status >= 500
    return not isinstance(error, discord.RateLimited)
