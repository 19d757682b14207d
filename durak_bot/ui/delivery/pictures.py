"""Whether a public message goes out with its picture. Text takes no drawing and no upload."""

from __future__ import annotations

import logging
import math
from typing import Final

from durak_bot.clock import Clock
from durak_bot.throttle import Throttle
from durak_bot.ui.delivery import errors
from durak_bot.ui.delivery.pacing import UpdateQueue
from durak_bot.ui.layout import Layout

log = logging.getLogger(__name__)

_PICTURES_A_SECOND: Final = 40  # about a quarter of a core
_SHORT_BACKLOG: Final = 10
_TEXT_ONLY_S: Final = 60.0


class PictureBudget:
    """Shared by all tables."""

    def __init__(self, clock: Clock, *queues: UpdateQueue) -> None:
        self._queues = queues
        self._rate = Throttle(clock, burst=_PICTURES_A_SECOND, gap_s=1 / _PICTURES_A_SECOND)

    def take(self) -> bool:
        return sum(queue.backlog for queue in self._queues) <= _SHORT_BACKLOG and self._rate.allows(0)


class PictureChoice:
    """One message's. Once it goes without, it stays in text for a while, so that it does not flicker."""

    def __init__(self, clock: Clock, budget: PictureBudget, screen_id: int) -> None:
        self._clock, self._budget, self._screen_id = clock, budget, screen_id
        self.may_attach = True
        self._text_only_until = -math.inf

    def apply(self, layout: Layout) -> None:
        if not self.may_attach or self._clock.monotonic() < self._text_only_until:
            layout.drop_picture()

    def spend(self, layout: Layout, *, final: bool) -> None:
        """A `final` picture stays in the channel, so it is drawn whatever the load."""
        if layout.picture and not (final or self._budget.take()):
            self._text_only_until = self._clock.monotonic() + _TEXT_ONLY_S
            layout.drop_picture()

    def failed(self, layout: Layout, error: BaseException) -> bool:
        """Go on in text, if that may help. True if it is worth trying at once."""
        if not (layout.picture and errors.upload_refused(error)):
            return False
        self._text_only_until = self._clock.monotonic() + _TEXT_ONLY_S
        if not errors.is_transient(error):
            log.warning("Screen %d goes on in text: %s", self._screen_id, errors.describe(error))
        return not errors.is_transient(error)
