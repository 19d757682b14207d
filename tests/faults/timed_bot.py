"""`durak-bot run` in which every answer is prompt, or every one deferred, whatever the machine's speed."""

import asyncio
import sys
from contextlib import asynccontextmanager

from durak_bot.__main__ import main
from durak_bot.ui.delivery import reply
from durak_bot.ui.interactions.router import Router

deferred = sys.argv[1] == "deferred"
reply._DEFER_AFTER_S = 0.1 if deferred else 1000
answering = Router.answering


@asynccontextmanager
async def timed(router, interaction):
    async with answering(router, interaction) as answer:
        while deferred and not interaction.response.is_done():  # noqa: ASYNC110
            await asyncio.sleep(0.05)
        if interaction.user.display_name == "Bug":
            interaction.user = None  # a planted bug: no cog can tell who is asking
        yield answer


Router.answering = timed
main(["run"])
