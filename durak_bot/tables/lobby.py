"""What can happen at a table before the deal."""

from __future__ import annotations

from dataclasses import replace
from itertools import chain

from durak_bot.engine import Game
from durak_bot.engine.fair import Chance
from durak_bot.engine.rules import MOST_SEATS
from durak_bot.refused import Refused
from durak_bot.tables.options import Options
from durak_bot.tables.table import TABLE_SEATS, Seat, Status, Table, Venue, close


def require_lobby(table: Table) -> None:
    table.require_open()
    if table.status is not Status.LOBBY:
        raise Refused("refused-already-dealt")


def require_host(table: Table, player: int) -> None:
    require_lobby(table)
    if player != table.host:
        raise Refused("refused-not-host")


def require_pace(options: Options, venue: Venue) -> None:
    if options.pace == "slow" and not venue.in_thread:
        raise Refused("refused-slow-in-channel")


def obstacle(table: Table) -> Refused | None:
    """Why the table cannot be dealt as it stands."""
    rules, seats = table.rules, len(table.seats)
    if found := rules.obstacle(seats):
        return Refused(f"obstacle-{found}", deck=rules.deck, most=MOST_SEATS[rules.deck])
    if rules.teams and sum(seat.team for seat in table.seats) * 2 != seats:
        return Refused("obstacle-team-sizes")
    return None


def _seated(table: Table, seats: list[Seat]) -> Table:
    """Those who played the last game keep their order, and computers even out the teams."""
    order = [player for player, _ in table.series.seating]
    seats.sort(key=lambda seat: order.index(seat.player) if seat.player in order else len(order))
    for number in reversed(range(len(seats))):
        seat = seats[number]
        lead = sum(1 if other.team == seat.team else -1 for other in seats)
        if seat.computer and lead > 1:
            seats[number] = replace(seat, team=1 - seat.team)
    return replace(table, seats=tuple(seats))


def join(table: Table, newcomer: Seat) -> Table:
    require_lobby(table)
    if table.seat_of(newcomer.player) is not None:
        raise Refused("refused-already-seated")
    if len(table.seats) >= TABLE_SEATS:
        raise Refused("refused-full", most=TABLE_SEATS)
    smaller = int(sum(seat.team for seat in table.seats) * 2 < len(table.seats))
    team = dict(table.series.seating).get(newcomer.player, smaller)
    return _seated(table, [*table.seats, replace(newcomer, team=team)])


def add_computer(table: Table, by: int) -> Table:
    require_host(table, by)
    free = next(-n for n in range(1, TABLE_SEATS + 1) if table.seat_of(-n) is None)
    return join(table, Seat(free))


def leave(table: Table, player: int) -> Table:
    require_lobby(table)
    table.require_seat(player)
    table = _seated(table, [seat for seat in table.seats if seat.player != player])
    people = [seat.player for seat in table.seats if not seat.computer]
    if not people:
        return close(table, Status.DESERTED)
    return table if table.host in people else replace(table, host=people[0])


def remove(table: Table, by: int, player: int) -> Table:
    require_host(table, by)
    if table.seat_of(player) is None:
        raise Refused("refused-already-removed")
    return leave(table, player)


def set_option(table: Table, by: int, key: str, value: str) -> Table:
    require_host(table, by)
    options = table.options.changed(key, value)
    require_pace(options, table.venue)
    if key == "deck" and table.outgrown and options.rules.deck != 52:
        raise Refused("refused-needs-52", seats=len(table.seats))
    return replace(table, options=options)


def pick_team(table: Table, player: int, team: int) -> Table:
    require_lobby(table)
    table = table.with_seat(table.require_seat(player), team=team)
    return _seated(table, list(table.seats))


def shuffle_teams(table: Table, by: int, click: int) -> Table:
    require_host(table, by)
    teams = [number % 2 for number in range(len(table.seats))]
    Chance(str(table.id), click).shuffle(teams)
    return replace(table, seats=tuple(replace(s, team=t) for s, t in zip(table.seats, teams, strict=True)))


def deal(table: Table, by: int, click: int) -> Table:
    require_host(table, by)
    return dealt(table, click)


def dealt(table: Table, click: int) -> Table:
    """The game begun. `click` is the id of whatever began it, and goes into the shuffle."""
    if refused := obstacle(table):
        raise refused
    if table.rules.teams:
        sides = [[seat for seat in table.seats if seat.team == team] for team in (0, 1)]
        table = replace(table, seats=tuple(chain(*zip(*sides, strict=True))))
    chance = Chance(table.seed, click)
    by_lot, durak = chance.below(len(table.seats)), table.seat_of(table.series.dealer)
    dealer = by_lot if durak is None else durak
    game = Game.deal(table.rules, len(table.seats), chance.shuffle, dealer)
    return replace(table, status=Status.PLAYING, game=game, dealer=dealer, deal_click=click)
