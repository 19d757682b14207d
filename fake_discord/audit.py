"""The checks. They hold what was shown and tapped against the bot's database, which players never see."""

from __future__ import annotations

import json
import re
import sqlite3
from collections import Counter, defaultdict
from collections.abc import Iterable
from contextlib import closing, suppress
from itertools import pairwise
from pathlib import Path
from typing import Any, Final, NamedTuple

from durak_bot.engine import Game, Move, read_record
from fake_discord import observations
from fake_discord.clock import until
from fake_discord.observations import Observation
from fake_discord.players import Party
from fake_discord.server import Discord
from fake_discord.world import Channel, Interaction, Message

_NEVER_LOGGED: Final = re.compile(r"Traceback|fake_discord-secret|\b(10|[2-9JQKA])([SHDC]\b|[♠♥♦♣])")


class Truth(NamedTuple):
    id: int
    status: str
    players: list[int]
    game: Game | None

    @property
    def moves(self) -> tuple[Move, ...]:
        return self.game.moves if self.game else ()

    def observation(self, game: Game, viewer: int | None) -> Observation:
        return observations.of_view(game.view(None if viewer is None else self.players.index(viewer)))


class Audit:
    """Each check returns what is wrong, so an empty list is a pass."""

    def __init__(self, discord: Discord, database: Path) -> None:
        self._database = database
        self._shown: defaultdict[int, set[tuple[int | None, Observation]]] = defaultdict(set)
        self._tapped: defaultdict[int, set[tuple[int, str]]] = defaultdict(set)
        self._kept: dict[int, tuple[Move, ...]] = {}
        self.observations_checked = 0
        discord.on_message.append(self._see)
        discord.on_interaction.append(self._note_tap)

    def _see(self, message: Message) -> None:
        if seen := observations.of_message(message):
            self._shown[seen[0]].add((message.viewer.id if message.viewer else None, seen[1]))

    def _note_tap(self, interaction: Interaction) -> None:
        custom_id = interaction.data.get("custom_id", "")
        start, _, cards = custom_id.replace(":attacks:", ":attack:").rpartition(":")
        self._tapped[interaction.channel.id].update(
            (interaction.user.id, f"{start}:{last}") for last in cards.split("-")
        )

    def query(self, sql: str, *args: object) -> list[Any]:
        # Read-only, so that whatever a crash left in the journal stays there for the bot to recover.
        with closing(sqlite3.connect(f"file:{self._database}?mode=ro", uri=True, timeout=30)) as db:
            return db.execute(sql, args).fetchall()

    def truths(self, where: str, *args: object) -> list[Truth]:
        rows = self.query(f"SELECT id, status, details, record FROM games WHERE {where} ORDER BY id", *args)
        return [
            Truth(
                number,
                status,
                [s["player"] for s in json.loads(details)["seats"]],
                record and read_record(record),
            )
            for number, status, details, record in rows
        ]

    def truth(self, channel: Channel) -> Truth:
        return self.truths("channel_id = ?", channel.id)[-1]

    def lost(self) -> list[str]:
        """What has been shown since the last call and is not in the database. Call it after each crash."""
        wrong = []
        while self._shown:
            table_id, shown = self._shown.popitem()
            self.observations_checked += len(shown)
            truth = next(iter(self.truths("id = ?", table_id)), None)
            if truth is None or truth.game is None:
                wrong.append(f"game {table_id} was shown and is gone")
                continue
            kept = self._kept.get(table_id, ())
            if truth.moves[: len(kept)] != kept:
                wrong.append(f"game {table_id} has had its past rewritten")
            self._kept[table_id] = truth.moves
            viewers = {viewer for viewer, _ in shown}
            real = {(who, truth.observation(game, who)) for game in truth.game.history() for who in viewers}
            if truth.status == "finished":
                real |= {(who, observations.RESULT) for who in viewers}
            wrong += [
                f"game {table_id} never stood as it was shown: {observation}" for observation in shown - real
            ]
        return wrong

    def untapped(self, channel: Channel) -> list[str]:
        """Moves that no tap asked for: doubled ones, and those that a clock made."""
        wrong = []
        for truth in self.truths("channel_id = ? AND record IS NOT NULL", channel.id):
            assert truth.game
            for before, after in pairwise(truth.game.history()):
                move = after.moves[-1]
                view, player = before.view(move.seat), truth.players[move.seat]
                forced = view.legal_moves == (move,) and move.kind == "pass"
                # The table plays out a game in which the others have no cards left.
                forced |= not view.stock and sum(view.counts) == len(view.hand)
                verb, last = (
                    ("done", len(view.bout.cards)) if move.kind == "pass" else (move.kind, move.target)
                )
                parts = ("durak", verb, truth.id, view.bout.number, move.card, last)
                custom_id = ":".join(str(part) for part in parts if part is not None)
                if player > 0 and not forced and (player, custom_id) not in self._tapped[channel.id]:
                    wrong.append(f"nobody tapped move {len(after.moves)} of game {truth.id}, {move}")
        return wrong

    def miscounted(self) -> list[str]:
        """A server's finished game has one result for each person, and no other has any."""
        due = sorted(
            (t.id, p) for t in self.truths("status = 'finished' AND guild_id > 0") for p in t.players if p > 0
        )
        kept = self.query(
            "SELECT id, user_id FROM results LEFT JOIN games USING (guild_id, number) ORDER BY 1, 2"
        )
        [(summed,)] = self.query("SELECT TOTAL(games + practice) FROM totals WHERE season = 0")
        [(void,)] = self.query("SELECT TOTAL(void) FROM results")
        if due == kept and summed + void == len(due):
            return []
        return [f"{len(due)} results are due, {len(kept)} are kept, and the totals count {summed:.0f}"]

    def misscored(self) -> list[str]:
        """For a database of tournament games alone: each has scored once for each of its players."""
        due = self.query(
            "SELECT user_id, COUNT(*), SUM(durak) FROM results WHERE void = 0 GROUP BY 1 ORDER BY 1"
        )
        kept = self.query("SELECT user_id, games, durak FROM entrants WHERE games > 0 ORDER BY 1")
        return [] if due == kept else [f"the results say {due}, and the standings {kept}"]

    def seated_twice(self) -> list[int]:
        seats = Counter(player for truth in self.truths("status = 'playing'") for player in truth.players)
        return [player for player, count in seats.items() if count > 1]

    def behind(self, party: Party, *, table: bool = True) -> list[str]:
        """The messages that do not show the game as it stands."""
        truth = self.truth(party.channel)
        if truth.game is None:
            return ["nothing is dealt"]
        messages = {user.id: party.hand(user) for user in party.people}
        wrong = [
            f"{'a hand' if viewer else 'the table'} shows {seen}, not {due}"
            for viewer, message in [*messages.items(), *[(None, party.table())] * table]
            if (seen := message and observations.of_message(message))
            != (due := (truth.id, truth.observation(truth.game, viewer)))
        ]
        if table and len(party.tables()) > 1:
            wrong.append("the table is posted twice")
        awaited = [f"<@{truth.players[seat]}>" for seat in truth.game.view().waiting_for]
        if table and any(not ping.text.startswith(tuple(awaited)) for ping in party.pings()):
            wrong.append("somebody is pinged who need not move")
        return wrong

    async def converged(self, party: Party, *, table: bool = True) -> None:
        """Wait for the messages to come right by themselves: nobody taps meanwhile."""
        with suppress(TimeoutError):
            return await until(lambda: not self.behind(party, table=table), "the messages")
        raise AssertionError(self.behind(party, table=table))


def unfit_for_a_log(lines: Iterable[str]) -> list[str]:
    """Tracebacks, tokens and cards."""
    return [line for line in lines if _NEVER_LOGGED.search(line)]
