"""When an update may go out: after the taps, within Discord's limit, and seldom while Discord is failing."""

from __future__ import annotations

import asyncio
import logging
from collections import OrderedDict, deque
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from functools import partial
from typing import Final, TypeVar

from durak_bot.clock import Clock, Timer

log = logging.getLogger(__name__)

_T = TypeVar("_T")
_STARTS_A_ROUND: Final = 4
_FAILURES_OF_AN_OUTAGE: Final = 20
_PROBE_GAP_S: Final = 5.0
_SLOW_PROBE_GAP_S: Final = 20.0  # while another queue is probing the same routes
_GIVING_WAY_S: Final = 0.05

# Of Discord's 50 requests a second, five are left for what nothing paces, such as logging in.
_SLOTS: Final = 45
_WINDOW_S: Final = 1.0
_LONGEST_HOLD_S: Final = 5.0
_LONG_BACKLOG: Final = 40
_LONGEST_REST_S: Final = 2.0


class UpdateQueue:
    """Starts a few updates in each round of the event loop, so that a tap never waits behind a backlog.

    In an outage it starts one at a time, however many tables there are, until one gets through.
    """

    def __init__(self, name: str, clock: Clock, gives_way_to: UpdateQueue | None = None) -> None:
        self._name, self._clock, self._gives_way_to = name, clock, gives_way_to
        self._waiting: OrderedDict[Callable[[], None], None] = OrderedDict()
        self._failures = 0
        self._next: Timer | None = None

    @property
    def down(self) -> bool:
        return self._failures >= _FAILURES_OF_AN_OUTAGE

    @property
    def backlog(self) -> int:
        """How many are waiting for us, and not for Discord."""
        return 0 if self.down else len(self._waiting)

    def enter(self, start: Callable[[], None], *, has_failed: bool) -> None:
        self._waiting[start] = None
        # One that has not failed yet is the better probe: the trouble may lie with the others alone.
        self._waiting.move_to_end(start, last=has_failed or not self.down)
        self._schedule()

    def leave(self, start: Callable[[], None]) -> None:
        del self._waiting[start]

    def failed(self) -> None:
        self._failures += 1
        if self._failures == _FAILURES_OF_AN_OUTAGE:
            log.warning("Discord is failing, so %s wait until it is back", self._name)

    def succeeded(self) -> None:
        was_down, self._failures = self.down, 0
        if was_down:
            log.info("Discord is back, and %s follow their games again", self._name)
            self._hurry()

    def unused(self) -> None:
        """An update had nothing to send, so it was no probe."""
        if self.down:
            self._hurry()

    def _hurry(self) -> None:
        if self._next:
            self._next.cancel()
        self._next = asyncio.get_running_loop().call_soon(self._round)

    def _schedule(self) -> None:
        if self._waiting and self._next is None:
            if self.down:
                gap_s = _SLOW_PROBE_GAP_S if self._gives_way_to and self._gives_way_to.down else _PROBE_GAP_S
                self._next = self._clock.call_later(gap_s, self._round)
            elif self._gives_way_to and self._gives_way_to.backlog > _LONG_BACKLOG:
                self._next = self._clock.call_later(_GIVING_WAY_S, self._round)
            else:
                self._hurry()

    def _round(self) -> None:
        self._next = None
        ahead = self._gives_way_to.backlog if self._gives_way_to else 0
        for _ in range(min(len(self._waiting), 1 if self.down or ahead else _STARTS_A_ROUND)):
            self._waiting.popitem(last=False)[0]()
        self._schedule()


class GlobalRateLimit:
    """The requests that count toward Discord's global limit, first come, first served.

    A slot is free again a second after its answer. Spacing the sends instead would let a slow drawing or a
    busy loop bunch them up on the way.
    """

    def __init__(self, clock: Clock, hands: UpdateQueue, share: float) -> None:
        """The limit is the whole bot's, so a process takes the `share` that it has of the shards."""
        self._clock, self._hands = clock, hands
        self._slots = max(int(_SLOTS * share), 1)
        self._taken: set[asyncio.Future[None]] = set()
        self._urgent: deque[asyncio.Future[None]] = deque()
        self._routine: deque[asyncio.Future[None]] = deque()

    async def send(self, request: Awaitable[_T], *, urgent: bool = False) -> _T:
        """Make a request in its turn. `urgent` is for one that somebody is waiting for."""
        async with self.slot(urgent=urgent) as sending:
            sending()
            return await request

    @asynccontextmanager
    async def slot(self, *, urgent: bool = False) -> AsyncIterator[Callable[[], None]]:
        """For a request that is made ready only when its turn comes. Call the result as it goes out."""
        slot: asyncio.Future[None] = asyncio.get_running_loop().create_future()
        (self._urgent if urgent else self._routine).append(slot)
        self._hand_out()
        overdue: Timer | None = None

        def sending() -> None:
            # discord.py may sit out one channel's limit inside the call, which must not hold up the others.
            nonlocal overdue
            overdue = self._clock.call_later(_LONGEST_HOLD_S, partial(self._free, slot))

        try:
            await slot
            yield sending
        finally:
            if overdue:
                overdue.cancel()
            self._clock.call_later(_WINDOW_S, partial(self._rest, slot))

    def _rest(self, slot: asyncio.Future[None]) -> None:
        """While hands are piling up, tables slow down to leave them the time."""
        if (excess := self._hands.backlog / _LONG_BACKLOG) > 1:
            self._clock.call_later(min(excess * _WINDOW_S, _LONGEST_REST_S), partial(self._free, slot))
        else:
            self._free(slot)

    def _free(self, slot: asyncio.Future[None]) -> None:
        self._taken.discard(slot)
        self._hand_out()

    def _hand_out(self) -> None:
        while len(self._taken) < self._slots and (queue := self._urgent or self._routine):
            if not (slot := queue.popleft()).cancelled():
                self._taken.add(slot)
                slot.set_result(None)
