"""What a finished game adds to its server's statistics. A recount takes the same path."""

from __future__ import annotations

from collections.abc import Iterable
from datetime import UTC, datetime
from typing import Final

from durak_bot.stats import ratings, summary
from durak_bot.stats.ratings import NEWCOMER, Skill
from durak_bot.stats.summary import Part, Summary
from durak_bot.storage import results
from durak_bot.storage.database import Transaction
from durak_bot.storage.results import ALL_TIME, RANKED, TIER, Result, Rivalry, Totals
from durak_bot.tables.table import Table

RANKED_AFTER_GAMES: Final = 5
# Or many wins over one account could be cashed in with five honest games.
_LEAST_VARIED_SHARE: Final = 1 / 4


def season_of(timestamp: float) -> int:
    moment = datetime.fromtimestamp(timestamp, UTC)
    return moment.year * 100 + moment.month


class Ledger:
    """Some of one server's statistics, in memory."""

    def __init__(
        self, guild_id: int, totals: Iterable[Totals] = (), rivalries: Iterable[Rivalry] = ()
    ) -> None:
        self.guild_id = guild_id
        self.totals = {(each.season, each.user_id): each for each in totals}
        self.rivalries = {(each.user_id, each.other_id): each for each in rivalries}
        self.changed_totals: dict[tuple[int, int], Totals] = {}
        self.changed_rivalries: dict[tuple[int, int], Rivalry] = {}

    def add(self, number: int, game: Summary, *, void: bool = False) -> list[Result]:
        """Count a game in. Returns a result for each person, in the order of the seats.

        A void game adds nothing, but has the same rows, so that a recount never has to delete one.
        """
        people = [(seat, part) for seat, part in enumerate(game.parts) if part.counts]
        overalls = [self._totals(ALL_TIME, part.player) for _, part in people]
        rated, season, found = game.rated and not void, season_of(game.ended_at), []
        skills = ratings.rate_game(game, [Skill(t.mu, t.sigma) for t in overalls]) if rated else None
        all_rivals = [self._rivals(game, seat) for seat, _ in people]
        if rated:
            _meet(game, overalls, all_rivals)
        for (seat, part), overall, rivals in zip(people, overalls, all_rivals, strict=True):
            month, before = self._totals(season, part.player), ratings.points(overall.mu)
            month.name = overall.name = part.name
            if not void:
                if skill := skills and skills[seat]:
                    _change_skill(game, part, skill, (overall, month), rivals)
                elif rated:
                    month.mu, month.sigma = overall.mu, overall.sigma
                    _place(overall, overall)
                    _place(month, overall)
                _count(overall, game, part)
                _count(month, game, part)
            after = ratings.points(overall.mu)
            where = (number, int(game.ended_at), len(game.parts), part.place, int(part.durak))
            rating, gain = (after, after - before) if rated else (None, None)
            found.append(
                Result(
                    self.guild_id, part.player, *where, rating, gain, int(void), game.level, int(part.hinted)
                )
            )
        return found

    def reset(self, at: float) -> None:
        """Everybody's rating starts again. Earlier months keep theirs."""
        for key, totals in self.totals.items():
            if totals.season in (ALL_TIME, season_of(at)):
                totals.mu, totals.sigma = NEWCOMER
                totals.merit = totals.rated = totals.varied = totals.most_met = totals.opponents = 0
                self.changed_totals[key] = totals
        for key, rivalry in self.rivalries.items():
            if rivalry.played:
                rivalry.played = 0
                self.changed_rivalries[key] = rivalry

    def _totals(self, season: int, player: int) -> Totals:
        key = season, player
        if key not in self.totals:
            self.totals[key] = Totals(self.guild_id, season, player, mu=NEWCOMER.mu, sigma=NEWCOMER.sigma)
        found = self.changed_totals[key] = self.totals[key]
        return found

    def _rivals(self, game: Summary, seat: int) -> list[tuple[Part, Rivalry]]:
        found, sides = [], 2 if game.teams else len(game.parts)
        for other, rival in enumerate(game.parts if game.rated else ()):
            if (other - seat) % sides:
                key = game.parts[seat].player, rival.player
                if (rivalry := self.rivalries.get(key)) is None:
                    rivalry = self.rivalries[key] = Rivalry(self.guild_id, *key)
                self.changed_rivalries[key] = rivalry
                found.append((rival, rivalry))
        return found


def _meet(game: Summary, overalls: list[Totals], all_rivals: list[list[tuple[Part, Rivalry]]]) -> None:
    """Both lists go by seat."""
    unusual = []
    for own, overall, rivals in zip(game.parts, overalls, all_rivals, strict=True):
        for rival, rivalry in rivals:
            rivalry.games += 1
            rivalry.won += rival.durak and not own.durak
            rivalry.lost += own.durak and not rival.durak
            if game.played_out and own.stayed and rival.stayed:
                overall.opponents += not rivalry.played
                rivalry.played += 1
                if rivalry.played <= overall.most_met:
                    unusual.append((own.player, rival.player))
                overall.most_met = max(overall.most_met, rivalry.played)
    # An account that only ever plays one person may be that person's own.
    real = {overall.user_id for overall in overalls if overall.opponents > 1}
    varied = {player for player, rival in unusual if rival in real}
    for overall in overalls:
        overall.varied += overall.user_id in varied


def _change_skill(
    game: Summary, own: Part, skill: Skill, rows: tuple[Totals, Totals], rivals: list[tuple[Part, Rivalry]]
) -> None:
    overall = rows[0]
    if game.capped:
        skill = skill._replace(mu=overall.mu + _capped(own, rivals, skill.mu - overall.mu))
    for totals in rows:
        totals.rated += 1
        totals.mu, totals.sigma = skill
        _place(totals, overall)


def _place(totals: Totals, overall: Totals) -> None:
    """On the rating board."""
    totals.most_met, totals.varied = overall.most_met, overall.varied
    varied = overall.varied >= max(RANKED_AFTER_GAMES, overall.rated * _LEAST_VARIED_SHARE)
    ranked = varied and totals.rated >= RANKED_AFTER_GAMES
    totals.merit = (RANKED if ranked else TIER) + ratings.points(totals.mu)


def _capped(own: Part, rivals: list[tuple[Part, Rivalry]], change: float) -> float:
    """The change, less what is over any rival's limit."""
    sources = [r for part, r in rivals if (part.place > own.place if change > 0 else part.place < own.place)]
    sources, allowed = sources or [rivalry for _, rivalry in rivals], 0.0
    for rivalry in sources:
        share = min(change / len(sources), ratings.MOST_FROM_ONE_MU - rivalry.taken)
        rivalry.taken += share
        allowed += share
    return allowed


def _count(totals: Totals, game: Summary, part: Part) -> None:
    if not game.rated:
        totals.practice += 1
        totals.practice_durak += part.durak
        return
    totals.games += 1
    totals.durak += part.durak
    totals.chance += 1 / (2 if game.teams else len(game.parts))
    totals.worn += part.worn
    totals.given += part.given
    totals.shame = totals.durak * TIER + totals.worn
    totals.streak = min(totals.streak, 0) - 1 if part.durak else max(totals.streak, 0) + 1
    totals.best_streak = max(totals.best_streak, totals.streak)
    totals.worst_streak = max(totals.worst_streak, -totals.streak)


async def record(tx: Transaction, table: Table) -> tuple[tuple[int, int], ...]:
    """Returns each seat's new rating and gain, if the game was rated."""
    assert table.venue.guild_id is not None
    guild_id, people = table.venue.guild_id, [seat.player for seat in table.seats if not seat.computer]
    ledger = Ledger(
        guild_id,
        await results.load_totals(tx, guild_id, season_of(table.ended_at), people),
        await results.load_rivalries(tx, guild_id, people) if table.rated else (),
    )
    game = summary.summarise(table)
    found = ledger.add(table.number, game)
    await results.save(tx, found, ledger.totals.values(), ledger.rivalries.values())
    await results.save_summaries(tx, [(table.id, summary.encode(game))])
    return tuple((r.rating, r.gain) for r in found if r.rating is not None and r.gain is not None)
