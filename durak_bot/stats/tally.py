"""What a finished game adds to its server's statistics. Rebuilding them takes the same path."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from datetime import UTC, datetime
from typing import Final

from durak_bot.stats import ratings
from durak_bot.stats.ratings import Skill
from durak_bot.storage import results
from durak_bot.storage.database import Transaction
from durak_bot.storage.results import ALL_TIME, Result, Rivalry, Totals
from durak_bot.tables.standings import Standing, standings
from durak_bot.tables.table import Table

SETTLED_AFTER_GAMES: Final = 5
_TIER: Final = 1_000_000


def season_of(timestamp: float) -> int:
    moment = datetime.fromtimestamp(timestamp, UTC)
    return moment.year * 100 + moment.month


def provisional(totals: Totals) -> bool:
    return min(totals.games, totals.varied) < SETTLED_AFTER_GAMES


@dataclass(slots=True)
class Ledger:
    """Some of one server's statistics, in memory."""

    guild_id: int
    totals: dict[tuple[int, int], Totals] = field(default_factory=dict)
    rivalries: dict[tuple[int, int], Rivalry] = field(default_factory=dict)

    def add(self, table: Table, ranked: Sequence[Standing]) -> list[Result]:
        """Count a game in. Returns a result for each person, in the order of the seats."""
        by_seat = sorted(ranked)
        skills = self._rate(table, by_seat) if table.rated else None
        found = []
        for standing in by_seat:
            seat = table.seats[standing.seat]
            if seat.computer or seat.unseen:
                continue
            overall = self._totals(ALL_TIME, seat.player)
            before = ratings.points(overall.mu)
            skill = skills[standing.seat] if skills else Skill(overall.mu, overall.sigma)
            for totals in (overall, self._totals(season_of(table.ended_at), seat.player)):
                totals.name, (totals.mu, totals.sigma) = seat.name, skill
                totals.most_met, totals.varied = overall.most_met, overall.varied
                _count(totals, table, standing)
            after = ratings.points(skill.mu)
            game = (table.number, int(table.ended_at), len(table.seats), standing.place, int(standing.durak))
            rating = (after, after - before) if skills else (None, None)
            found.append(Result(self.guild_id, seat.player, *game, *rating))
        return found

    def _totals(self, season: int, player: int) -> Totals:
        if (season, player) not in self.totals:
            self.totals[season, player] = Totals(
                self.guild_id, season, player, mu=Skill().mu, sigma=Skill().sigma
            )
        return self.totals[season, player]

    def _rivalry(self, player: int, other: int) -> Rivalry:
        if (player, other) not in self.rivalries:
            self.rivalries[player, other] = Rivalry(self.guild_id, player, other)
        return self.rivalries[player, other]

    def _rate(self, table: Table, by_seat: Sequence[Standing]) -> dict[int, Skill]:
        players = [seat.player for seat in table.seats]
        before = [Skill(t.mu, t.sigma) for t in (self._totals(ALL_TIME, player) for player in players)]
        if table.rules.teams and any(seat.present for seat in table.seats):
            rated = _rate_teams(table, by_seat, before)
        else:
            alone = ratings.rate([[skill] for skill in before], [standing.place for standing in by_seat])
            rated = [skill for [skill] in alone]

        after = {}
        for own, skill in zip(by_seat, rated, strict=True):
            sides = 2 if table.rules.teams else len(by_seat)
            rivals = [standing for standing in by_seat if (standing.seat - own.seat) % sides]
            gain = self._meet(players, own, rivals, skill.mu - before[own.seat].mu)
            after[own.seat] = Skill(before[own.seat].mu + gain, skill.sigma)
        return after

    def _meet(
        self, players: Sequence[int], own: Standing, rivals: Sequence[Standing], change: float
    ) -> float:
        """Note the meeting with each rival, and return the change less what is over a rival's limit."""
        sources = [
            r for r in rivals if (r.place > own.place if change > 0 else r.place < own.place)
        ] or rivals
        overall, allowed, varied = self._totals(ALL_TIME, players[own.seat]), 0.0, False
        for rival in rivals:
            rivalry = self._rivalry(players[own.seat], players[rival.seat])
            rivalry.games += 1
            varied |= rivalry.games <= overall.most_met
            overall.most_met = max(overall.most_met, rivalry.games)
            rivalry.won += rival.durak and not own.durak
            rivalry.lost += own.durak and not rival.durak
            if rival in sources:
                share = min(change / len(sources), ratings.MOST_FROM_ONE_MU - rivalry.taken)
                rivalry.taken += share
                allowed += share
        overall.varied += varied
        return allowed


def _rate_teams(table: Table, by_seat: Sequence[Standing], before: Sequence[Skill]) -> list[Skill]:
    """Those who stayed get their team's result. Whoever has gone is rated as if that team had lost."""
    rated = []
    for standing in by_seat:
        team = standing.seat % 2
        lost = [by_seat[0].beaten, by_seat[1].beaten]
        if not table.seats[standing.seat].present:
            lost = [team == 0, team == 1]
        rated.append(ratings.rate([before[0::2], before[1::2]], lost)[team][standing.seat // 2])
    return rated


def _count(totals: Totals, table: Table, standing: Standing) -> None:
    if table.rated:
        totals.games += 1
        totals.durak += standing.durak
        totals.chance += 1 / (2 if table.rules.teams else len(table.seats))
        totals.worn += standing.epaulettes_worn
        totals.given += standing.epaulettes_given
        totals.streak = min(totals.streak, 0) - 1 if standing.durak else max(totals.streak, 0) + 1
        totals.best_streak = max(totals.best_streak, totals.streak)
        totals.worst_streak = max(totals.worst_streak, -totals.streak)
    else:
        totals.practice += 1
        totals.practice_durak += standing.durak
    if totals.games:
        # A provisional rating stays below those who have proved themselves, but not below proven losers.
        proved = not provisional(totals) and totals.mu > Skill().mu
        totals.merit = (1 + proved) * _TIER + ratings.points(totals.mu)
        totals.shame = totals.durak * _TIER + totals.worn


def _ratings(found: Iterable[Result]) -> tuple[tuple[int, int], ...]:
    return tuple((r.rating, r.gain) for r in found if r.rating is not None and r.gain is not None)


async def record(tx: Transaction, table: Table) -> tuple[tuple[int, int], ...]:
    """Returns each seat's new rating and gain, if the game was rated."""
    assert table.game is not None
    assert table.venue.guild_id is not None
    guild_id, people = table.venue.guild_id, [seat.player for seat in table.seats if not seat.computer]
    totals = await results.load_totals(tx, guild_id, season_of(table.ended_at), people)
    rivalries = await results.load_rivalries(tx, guild_id, people) if table.rated else []
    ledger = Ledger(
        guild_id, {(t.season, t.user_id): t for t in totals}, {(r.user_id, r.other_id): r for r in rivalries}
    )
    found = ledger.add(table, standings(table, table.game.view()))
    await results.save(tx, found, ledger.totals.values(), ledger.rivalries.values())
    return _ratings(found)
