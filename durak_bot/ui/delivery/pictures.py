"""Whether a public message goes out with its picture. Text takes no drawing and no upload."""

from __future__ import annotations

import logging
import math
from typing import Final

from durak_bot.clock import Clock
from durak_bot.ui.delivery import errors
from durak_bot.ui.delivery.pacing import Load
from durak_bot.ui.layout import DRAWING, Layout

log = logging.getLogger(__name__)

# Pictures stop at a lighter load than that at which tables slow down.
_MOST_LOAD: Final = 0.8
# An answer with a picture waits behind this many at the most.
_MOST_WAITING: Final = 10
_TEXT_ONLY_S: Final = 60.0


class PictureChoice:
    """Once a message goes without its picture it stays in text for a while, so that it does not flicker."""

    def __init__(self, clock: Clock, load: Load, screen_id: int) -> None:
        self._clock, self._load, self._screen_id = clock, load, screen_id
        self.may_attach = True
        self._text_only_until = -math.inf

    def apply(self, layout: Layout) -> None:
        if not self.may_attach or self._clock.monotonic() < self._text_only_until:
            layout.drop_picture()

    def drop_if_busy(self, layout: Layout, *, final: bool) -> None:
        """Drop the picture if the bot is busy. A `final` one stays in the channel, so it is always drawn."""
        busy = self._load.factor > _MOST_LOAD or DRAWING.waiting > _MOST_WAITING
        if layout.picture and busy and not final:
            self._text_only_until = self._clock.monotonic() + _TEXT_ONLY_S
            layout.drop_picture()

    def failed(self, layout: Layout, error: BaseException) -> bool:
        """Go on in text if that may help with the error. Return True if it is worth trying again at once."""
        if not (layout.picture and errors.upload_refused(error)):
            return False
        self._text_only_until = self._clock.monotonic() + _TEXT_ONLY_S
        if not errors.is_transient(error):
            log.warning("Screen %d goes on in text: %s", self._screen_id, errors.describe(error))
        return not errors.is_transient(error)
