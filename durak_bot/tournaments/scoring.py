"""Points, the standings, and the titles. All of them follow from the results, so a void reaches them."""

from __future__ import annotations

from collections.abc import Container, Iterable
from typing import Final

from durak_bot.storage.pseudonyms import PSEUDONYMS
from durak_bot.storage.tournaments import Entrant, Played

_DRAW, _ESCAPE, _FIRST_OUT = 1, 2, 3
_STREAK: Final = 2
_MEDALS: Final = 3


def on_a_streak(entrant: Entrant) -> bool:
    return entrant.streak >= _STREAK


def _points(game: Played) -> int | None:
    """Return a game's points before any doubling, or None if it was no contest."""
    if game.durak:
        return 0
    if not game.rated and game.seats == 2:
        # Otherwise a second account could feed points by leaving at every deal.
        return None
    if not game.duraks and game.place == game.last_place:
        return _DRAW
    return _FIRST_OUT if game.place == 1 and game.seats > 2 else _ESCAPE


def scored(entrant: Entrant, games: Iterable[Played]) -> Entrant:
    """Return the entrant with the score of `games`, which must be all of their games so far."""
    new = entrant._replace(points=0, games=0, durak=0, streak=0, scored_at=0.0)
    for game in games:
        new = new._replace(games=new.games + 1, durak=new.durak + game.durak)
        if (won := _points(game)) is not None:
            escaped = won >= _ESCAPE
            new = new._replace(
                points=new.points + won * (2 if escaped and on_a_streak(new) else 1),
                streak=new.streak + 1 if escaped else 0,
                scored_at=float(game.ended_at) if won else new.scored_at,
            )
    return new if new.points == entrant.points else new._replace(last_points=0)


def under_bans(entrant: Entrant, banned: Container[int]) -> Entrant:
    """Return the entrant marked as banned, or as paused if their ban has been lifted.

    An erased entrant is left as they are, since a ban holds their real id and not their pseudonym.
    """
    is_banned = entrant.user_id in banned
    if entrant.user_id in PSEUDONYMS or is_banned == (entrant.state == "banned"):
        return entrant
    return entrant._replace(state="banned" if is_banned else "paused")


def ranking(entrants: Iterable[Entrant]) -> list[Entrant]:
    """Return the entrants who are not banned, best first. Whoever has not played comes last."""
    listed = (each for each in entrants if each.state != "banned")
    return sorted(listed, key=lambda e: (-e.points, not e.games, e.durak, e.scored_at, e.number))


def with_titles(entrants: Iterable[Entrant]) -> list[Entrant]:
    """Return all the entrants with their titles. A tie for greatest durak goes to the lowest placed."""
    entrants = list(entrants)
    ranked = ranking(entrants)
    medals = {each.number: medal for medal, each in enumerate(ranked[:_MEDALS], 1) if each.points}
    greatest = max((each for each in reversed(ranked) if each.durak), key=lambda e: e.durak, default=None)
    return [
        each._replace(medal=medals.get(each.number, 0), greatest_durak=int(each is greatest))
        for each in entrants
    ]
