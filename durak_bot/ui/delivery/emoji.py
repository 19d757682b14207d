"""Uploading our emoji, which belong to the application and so work in every server."""

from __future__ import annotations

import logging
import math
from typing import Final

import discord

from durak_bot.clock import Clock
from durak_bot.render.emoji_set import NO_EMOJI, EmojiSet, wanted_emoji
from durak_bot.ui.delivery import errors
from durak_bot.ui.delivery.pacing import GlobalRateLimit
from durak_bot.ui.layout import draw_in_child
from durak_bot.workers.worker import WorkFailed

log = logging.getLogger(__name__)

_REFUSALS: Final = (errors.UNKNOWN_EMOJI, errors.INVALID_BODY)
_GAP_S: Final = 300.0
_MOST_RETRIES: Final = 12
# Each new `EmojiSet` empties the caches of spelt cards, so one is published only now and then.
_PUBLISH_EVERY: Final = 10


class EmojiUploader:
    """Uploads the emoji that the application lacks, so a restart goes on where the last process stopped."""

    def __init__(self, client: discord.Client, clock: Clock, rate_limit: GlobalRateLimit) -> None:
        self._client, self._clock, self._rate_limit = client, clock, rate_limit
        self.uploaded = NO_EMOJI
        self._checked_at = -math.inf
        self._retries = 0
        self._busy = self._stopped = False

    def start(self) -> None:
        if not (self._busy or self._stopped):
            self._busy = True
            self._clock.spawn(self._try_uploading())

    def stop(self) -> None:
        self._stopped = True

    def may_have_caused(self, error: BaseException) -> bool:
        """Return whether our emoji may be what Discord refused. If so, upload any deleted ones again."""
        if not (self.uploaded.by_name and errors.code(error) in _REFUSALS):
            return False
        if self._clock.monotonic() - self._checked_at > _GAP_S:
            self._checked_at = self._clock.monotonic()
            self.start()
        return True

    async def _try_uploading(self) -> None:
        try:
            await self._upload()
        except (WorkFailed, *errors.UNDELIVERED) as error:
            cause = error if isinstance(error, WorkFailed) else errors.describe(error)
            log.warning("Some cards are shown as text, as their emoji could not be uploaded: %s", cause)
            self._retries += 1
            if self._retries <= _MOST_RETRIES and not isinstance(error, discord.Forbidden):
                self._clock.call_later(_GAP_S, self.start)
        finally:
            self._busy = False

    async def _upload(self) -> None:
        listed = await self._rate_limit.send(self._client.fetch_application_emojis(), urgent=True)
        found = {emoji.name: str(emoji) for emoji in listed}
        missing = [emoji for emoji in wanted_emoji() if emoji.name not in found]
        try:
            for count, emoji in enumerate(missing):
                if self._stopped:
                    return
                if count % _PUBLISH_EVERY == 0:
                    self.uploaded = EmojiSet(dict(found))
                image = await draw_in_child(emoji)
                making = self._client.create_application_emoji(name=emoji.name, image=image)
                found[emoji.name] = str(await self._rate_limit.send(making))
        finally:
            self.uploaded = EmojiSet(found)
