"""A tap as Discord delivers it: with the custom id that the player saw, even if its control has gone."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

import simcord
from simcord.actors import _component_interaction
from simcord.preview import Preview


async def deliver(preview: Preview, tap: Mapping[str, Any]) -> bool:
    """Hand the bot a tap from `static/taps.js`, and return whether the player got a new message."""
    player = next((viewer for viewer in preview.viewers if str(viewer.id) == tap.get("viewer_id")), None)
    if player is None:
        raise simcord.SetupError("a tap from an unknown player")

    def visible() -> dict[str, object]:
        messages = preview.env.backend.messages[preview.channel.id].values()
        return {str(message.id): message for message in messages if message.visible_to(player.id)}

    before = visible()
    message = before.get(str(tap.get("message_id")))
    if message is None:  # Discord, too, drops a tap on a deleted message.
        return False
    data = {key: tap[key] for key in ("custom_id", "component_type", "values") if key in tap}
    # The public `click` and `select` refuse a control that is no longer in the message.
    await _component_interaction(player, message, data)
    return bool(visible().keys() - before.keys())
