"""The cloth that every picture lies on."""

import math
from functools import lru_cache
from typing import Final

from PIL import Image, ImageChops, ImageFilter

from durak_bot.render.palette import BLACK, BRONZE, FELT_SHADES, WOOD, blend
from durak_bot.render.pen import panel, stamp

WIDTH: Final = 720
"""The width of every picture, in pixels. It is twice what a small phone shows."""

_WEAVE: Final = ((0, 8, 2, 10), (12, 4, 14, 6), (3, 11, 1, 9), (15, 7, 13, 5))
_DARKEST: Final = 17
_LEVELS_A_SHADE: Final = 16


def felt(height: int) -> Image.Image:
    """Return a fresh cloth to draw on."""
    return _cloth(height).copy()


def railed_felt(height: int, rail: int) -> Image.Image:
    """Return a fresh cloth with a wooden rail, `rail` pixels deep, above and below."""
    return _railed_cloth(height, rail).copy()


@lru_cache(maxsize=1)
def _railed_cloth(height: int, rail: int) -> Image.Image:
    # Each row of the wood is one shade, which looks like grain and costs almost nothing to store.
    grain = Image.new("RGB", (1, height))
    depths = (min(y, height - 1 - y) for y in range(height))
    grain.putdata(
        [blend(WOOD, BLACK, (max(0, 6 - depth // 9) + (depth * depth % 11 < 4)) / 16) for depth in depths]
    )
    table = grain.resize((WIDTH, height), Image.Resampling.NEAREST)
    # The opening is wider than the picture, so that no side rail takes room from the cards.
    size = WIDTH + 16, height - 2 * rail
    opening = Image.new("L", table.size)
    # These panels are needed only once, so they are kept out of the cache.
    large_panel = panel.__wrapped__
    hole = large_panel(*size, 84, BLACK)
    opening.paste(255, (-8, rail), hole)
    cloth = felt(height)
    cloth.paste(BLACK, mask=ImageChops.invert(opening).filter(ImageFilter.GaussianBlur(7)))
    stamp(table, large_panel(size[0] + 6, size[1] + 6, 87, BRONZE), WIDTH / 2, height / 2)
    table.paste(cloth, mask=opening)
    return table


@lru_cache(maxsize=4)
def _cloth(height: int) -> Image.Image:
    """Return the shared cloth, lit from above.

    A regular weave hides the steps between shades and, unlike noise, compresses well.
    """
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
