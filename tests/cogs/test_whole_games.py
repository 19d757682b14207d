"""Whole games through the real cogs, with every request to Discord searched for hidden cards."""

import json
import logging
import random
import re

import pytest

from fake_discord.world import EPHEMERAL
from tests.club import cards_named

pytestmark = pytest.mark.proof


class Eavesdropper:
    def __init__(self, club, players):
        self.club, self.players, self.heard = club, players, 0
        self.public_cards = self.own_cards = 0

    def reader_of(self, request):
        """The one user who can see what a request sends, or None if the channel can."""
        backend = self.club.env.backend
        if token := re.search(r"simcord_interaction_\d+", request.path):
            interaction = backend.interactions[backend.interaction_tokens[token[0]]]
            body, last = request.json or {}, request.path.rpartition("/")[2]
            if last == token[0]:  # a follow-up
                return interaction.user_id if body["flags"] & EPHEMERAL else None
            message_id = int(last) if last.isdecimal() else interaction.message_id
            message = backend.messages[interaction.channel_id].get(message_id)
            if message is None or message.is_ephemeral:
                return interaction.user_id
        return None

    async def listen(self):
        game = await self.club.truth()
        [(details,)] = await self.club.db.read("SELECT details FROM games")
        seats = [seat["player"] for seat in json.loads(details)["seats"]]
        public = {move.card for move in game.moves} | {game.view().trump_card}
        for seat in game.durak or ():
            public.update(game.view(seat).hand)  # the result shows what the durak was left with
        requests = self.club.env.http_requests
        for request in requests[self.heard :]:
            if request.path.startswith("/applications"):
                continue
            reader = self.reader_of(request)
            own = set(game.view(seats.index(reader)).hand) if reader in seats else set()
            named = cards_named(json.dumps(request.json, ensure_ascii=False))
            assert named <= public | own, request
            self.public_cards += len(named & public)
            self.own_cards += len(named - public)
        self.heard = len(requests)


@pytest.mark.parametrize(
    ("people", "bots", "preset"),
    [
        (2, 0, "classic"),
        (3, 0, "classic"),
        (6, 0, "classic"),
        (1, 1, "quick"),
        (2, 1, "transfer"),
        (3, 5, "teams"),
    ],
)
async def test_a_whole_game_leaks_no_card(club, caplog, people, bots, preset):
    caplog.set_level(logging.INFO)
    players = await club.game(people, bots, preset=preset)
    spy = Eavesdropper(club, players)
    await spy.listen()
    await club.play_out(players, random.Random(people), after_each=spy.listen)
    await spy.listen()

    assert spy.public_cards > 100
    assert spy.own_cards > 20, "the search must be able to find cards"
    assert not cards_named(caplog.text)
    assert (await club.truth()).durak is not None
    [table] = club.public()
    assert "durak" in table.text
    assert "Rematch" in table.enabled
    assert await club.db.read("SELECT * FROM messages") == []
