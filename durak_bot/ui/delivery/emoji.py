"""Our suit emoji, which belong to the application and so work in every server."""

from __future__ import annotations

import logging
from typing import Final

from durak_bot import render
from durak_bot.ui.delivery import errors
from durak_bot.ui.delivery.context import DeliveryContext
from durak_bot.ui.layout import draw_aside
from durak_bot.workers.worker import WorkFailed

log = logging.getLogger(__name__)

_REFUSALS: Final = (errors.UNKNOWN_EMOJI, errors.INVALID_BODY)
_CHECK_GAP_S: Final = 300.0


async def upload(context: DeliveryContext) -> None:
    """Add those that the application lacks. They are used only as a full set, so that suits look alike."""
    try:
        async with context.rate_limit.request():
            found = {emoji.name: str(emoji) for emoji in await context.client.fetch_application_emojis()}
        for emoji in render.EMOJI:
            if emoji.name not in found:
                image = await draw_aside(emoji)
                async with context.rate_limit.request(urgent=True):
                    made = await context.client.create_application_emoji(name=emoji.name, image=image)
                found[emoji.name] = str(made)
    except errors.UNDELIVERED as error:
        log.warning(
            "Cards will have text labels, as the emoji could not be uploaded: %s", errors.describe(error)
        )
    except WorkFailed as error:
        log.warning("Cards will have text labels, as the emoji could not be drawn: %s", error)
    else:
        context.emoji.update(found)


def suspect(context: DeliveryContext, error: BaseException) -> bool:
    """Whether the emoji may be what Discord refused. If so, any that were deleted are uploaded again."""
    if not (context.emoji and errors.code(error) in _REFUSALS):
        return False
    if context.clock.monotonic() - context.emoji_checked_at > _CHECK_GAP_S:
        context.emoji_checked_at = context.clock.monotonic()
        context.clock.spawn(upload(context))
    return True
