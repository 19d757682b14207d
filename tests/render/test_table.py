from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from itertools import combinations
from typing import get_args

import pytest
from PIL import Image, ImageChops, ImageStat

from durak_bot.engine import Card
from durak_bot.engine.cards import SUITS, pack
from durak_bot.render import Pair, Player, Seat, TablePicture
from durak_bot.render import table as table_module
from durak_bot.render.cards import lay_card, lay_pair
from durak_bot.render.palette import FELT
from durak_bot.render.seats import PLATE_HEIGHT, draw_plate
from durak_bot.render.specs import Role
from durak_bot.render.table import draw_table, plate_spots
from tests.games import random_games
from tests.render.samples import ENGLISH, PLAYERS, RUSSIAN, opened, pairs, table

SIX_PAIRS = pairs("10S/QS 10H/KH QC/AC JH/6D JS/AD KC/7D")


def cloth():
    return Image.new("RGB", (400, 200), FELT)


def plate(seat, width=171, words=RUSSIAN):
    picture = cloth()
    draw_plate(picture, seat, words, 200, 100, width)
    return picture


def changed(one, other):
    return ImageChops.difference(one, other).getbbox()


def test_real_games_keep_one_size():
    for game in random_games(4, seed=2):
        players = PLAYERS[: len(game.view().counts)]
        for stage in [*list(game.history())[::40], game]:
            png = draw_table(TablePicture.from_view(stage.view(), players, RUSSIAN))
            assert opened(png).size == (720, 512)
            assert len(png) < 70_000


def test_threads_draw_the_same_bytes():
    specs = [table(pairs=SIX_PAIRS[:count], stock=count) for count in range(7)] * 2
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(draw_table, specs)) == [draw_table(spec) for spec in specs]


@pytest.mark.parametrize("words", [ENGLISH, RUSSIAN])
def test_every_card_is_told_from_the_others_when_covered_and_at_phone_size(words):
    seen = set()
    for card in pack(52):
        picture = cloth()
        lay_pair(picture, Pair(card, Card.parse("AS")), 200, 100, 100, words.ranks, None)
        index = picture.crop((126, 28, 170, 114))
        # In black and white, so that colour cannot be what tells them apart.
        seen.add(index.reduce(2).convert("L").point(lambda level: 255 * (level > 160)).tobytes())
    assert len(seen) == 52


@pytest.mark.parametrize("index", ["10S", "QC", "KC"])
def test_a_cover_hides_none_of_the_index(index):
    def print_of(cover):
        picture = cloth()
        lay_pair(picture, Pair(Card.parse(index), cover), 200, 100, 100, RUSSIAN.ranks, None)
        return picture.crop((126, 28, 168, 114)).convert("L").point(lambda level: 255 * (level < 70))

    hidden = ImageChops.subtract(print_of(None), print_of(Card.parse("2H")))
    assert hidden.getbbox() is None


def test_a_trump_stands_out():
    plain, trump = cloth(), cloth()
    lay_card(plain, Card.parse("6S"), 200, 100, 100, ENGLISH.ranks, "H")
    lay_card(trump, Card.parse("6S"), 200, 100, 100, ENGLISH.ranks, "S")
    assert plain.getpixel((230, 50))[2] - trump.getpixel((230, 50))[2] > 60


def test_the_trump_suit_shows_when_the_stock_is_gone():
    assert len({draw_table(table(stock=0, trump=suit, trump_card=None)) for suit in SUITS}) == 4


@pytest.mark.parametrize("seats", range(2, 9))
def test_plates_lie_apart_and_inside_the_picture(seats):
    spots = plate_spots(seats)
    assert len(spots) == seats
    assert all(width / 2 <= x <= 720 - width / 2 for x, _, width in spots)
    for (x, y, width), (other_x, other_y, _) in combinations(spots, 2):
        assert abs(x - other_x) > width or abs(y - other_y) > PLATE_HEIGHT


def test_six_pairs_stay_clear_of_the_plates():
    _, top, _, bottom = changed(
        opened(draw_table(table(pairs=SIX_PAIRS))), opened(draw_table(table(pairs=())))
    )
    # Three pixels are the faint edge of a shadow.
    assert top + 3 >= plate_spots(8)[0][1] + PLATE_HEIGHT / 2
    assert bottom - 3 <= plate_spots(8)[-1][1] - PLATE_HEIGHT / 2


@pytest.mark.parametrize("width", [171, 230, 320])
@pytest.mark.parametrize("player", [*PLAYERS, Player("Ẫ" * 32, "x", "away")])
def test_nothing_overflows_a_plate(player, width):
    picture = plate(Seat(player, 51, "thrower", team=1), width, replace(RUSSIAN, thrower="ш" * 40))
    left, top, right, bottom = changed(picture, cloth())
    assert (right - left, bottom - top) == (width, PLATE_HEIGHT)


@pytest.mark.parametrize("width", [171, 320])
def test_every_state_of_a_seat_looks_different(width):
    seat = Seat(PLAYERS[0], 6)
    seats = [
        *(replace(seat, role=role) for role in get_args(Role)),
        *(replace(seat, cards=count) for count in range(7, 52)),
        *(replace(seat, team=team) for team in (0, 1)),
        *(replace(seat, place=place) for place in range(1, 8)),
        *(replace(seat, player=replace(seat.player, marker=marker)) for marker in ("computer", "away")),
        replace(seat, awaited=True),
    ]
    assert len({plate(each, width).tobytes() for each in seats}) == len(seats)


def test_an_undrawable_name_is_drawn_as_the_username():
    assert plate(Seat(Player("田中", "tanaka"), 6)) == plate(Seat(Player("tanaka", "other"), 6))


def test_the_palette_keeps_close_to_the_true_colours(monkeypatch):
    spec = table(pairs=SIX_PAIRS)
    encoded = opened(draw_table(spec))
    monkeypatch.setattr(table_module, "encode", lambda picture: picture)
    assert max(ImageStat.Stat(ImageChops.difference(encoded, draw_table(spec))).rms) < 4
