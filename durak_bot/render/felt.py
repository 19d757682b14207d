"""The cloth that every picture lies on."""

import math
from functools import lru_cache
from typing import Final

from PIL import Image, ImageChops

from durak_bot.render.palette import FELT_SHADES

WIDTH: Final = 720
"""Of every picture: twice what a small phone shows."""

_WEAVE: Final = ((0, 8, 2, 10), (12, 4, 14, 6), (3, 11, 1, 9), (15, 7, 13, 5))
_DARKEST: Final = 17
_LEVELS_A_SHADE: Final = 16


def felt(height: int) -> Image.Image:
    """A fresh cloth to draw on."""
    return _cloth(height).copy()


@lru_cache(maxsize=6)
def _cloth(height: int) -> Image.Image:
    """Lit from above. A regular weave hides the steps between shades and, unlike noise, compresses well."""
    glow = Image.new("L", (33, 33))
    glow.putdata(
        [round(232 * math.exp(-(x * x + y * y) / 330)) for y in range(-16, 17) for x in range(-16, 17)]
    )
    rows = b"".join(bytes(row) * (WIDTH // 4) for row in _WEAVE)
    weave = Image.frombytes("L", (WIDTH, height), rows * (height // 4 + 1))
    cloth = ImageChops.add(glow.resize(weave.size, Image.Resampling.BICUBIC), weave)
    cloth.putpalette(
        [part for level in range(256) for part in FELT_SHADES[_DARKEST + level // _LEVELS_A_SHADE]]
    )
    return cloth.convert("RGB")
