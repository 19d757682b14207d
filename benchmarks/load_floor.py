"""The floor of the load benchmark: a discord.py bot that only answers each tap and edits the other hands."""

from __future__ import annotations

import asyncio
import os
from collections import Counter, defaultdict
from contextlib import suppress

import discord
from discord import ui

client = discord.Client(intents=discord.Intents(guilds=True), max_messages=None)
hands: defaultdict[int, dict[int, discord.Interaction]] = defaultdict(dict)
taps: Counter[int] = Counter()


def hand(table: int) -> ui.LayoutView:
    """As large as a real hand of six cards, and with the same kinds of custom id."""
    at = f"{table}:{taps[table]}"
    cards: list[ui.Item[ui.LayoutView]] = [
        ui.Button(label=rank, custom_id=f"durak:attack:{at}:{rank}S") for rank in "6789JQ"
    ]
    view = ui.LayoutView(timeout=None)
    view.add_item(ui.Container(ui.TextDisplay("x" * 400)))
    view.add_item(ui.ActionRow(*cards[:3]))
    view.add_item(ui.ActionRow(*cards[3:]))
    controls = (f"take:{at}", f"done:{at}:0", f"hint:{at}", f"hand:{table}")
    view.add_item(ui.ActionRow(*(ui.Button(label="Take", custom_id=f"durak:{each}") for each in controls)))
    view.stop()
    return view


@client.event
async def on_interaction(interaction: discord.Interaction) -> None:
    table, user = interaction.channel_id or 0, interaction.user.id
    with suppress(discord.HTTPException):
        if interaction.message is None:
            await interaction.response.send_message(view=hand(table), ephemeral=True)
        else:
            taps[table] += 1
            others = [held for who, held in hands[table].items() if who != user]
            await asyncio.gather(
                interaction.response.edit_message(view=hand(table)),
                *(held.edit_original_response(view=hand(table)) for held in others),
            )
        hands[table][user] = interaction


if __name__ == "__main__":
    client.run(os.environ["DISCORD_TOKEN"])
