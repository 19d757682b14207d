"""discord.py's JSON, which is orjson wherever that has a wheel. A slow fake would be charged to the bot."""

from discord.utils import _from_json as loads
from discord.utils import _to_json as dumps

__all__ = ["dumps", "loads"]
