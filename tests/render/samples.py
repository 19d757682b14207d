"""Wording, players and tables for the picture tests."""

from io import BytesIO

from PIL import Image

from durak_bot.engine import Card
from durak_bot.render import Pair, Player, Seat, TablePicture, Words

ENGLISH = Words(
    ranks=("J", "Q", "K", "A"),
    trump="Trump",
    discards="Discards",
    attacker="attacks",
    thrower="throws in",
    defender="defends",
    taking="takes",
    passed="done",
    out="out",
)
RUSSIAN = Words(
    ranks=("В", "Д", "К", "Т"),
    trump="Козырь",
    discards="Бито",
    attacker="ходит",
    thrower="подкидывает",
    defender="отбивается",
    taking="берёт",
    passed="пас",
    out="вне игры",
)
PLAYERS = (
    Player("Vera", "vera"),
    Player("Борис Ґонта", "boris"),
    Player("Misha", "misha", "computer"),
    Player("田中太郎", "tanaka_t", "away"),
    Player("🔥 𝓐𝓷𝔂𝓪 🔥", "anya"),
    Player("Александра Константиновна", "sasha"),
    Player("محمد", "mo.salah"),
    Player("W" * 32, "wide", "computer"),
)


def cards(text):
    return tuple(map(Card.parse, text.split()))


def pairs(text):
    return tuple(Pair(*cards(pair.replace("/", " "))) for pair in text.split())


def table(**changes):
    usual = {
        "seats": (Seat(PLAYERS[0], 5, "attacker"), Seat(PLAYERS[1], 6, "defender", awaited=True)),
        "pairs": pairs("7S/KS 7H"),
        "trump": "D",
        "trump_card": Card.parse("9D"),
        "stock": 14,
        "discards": 8,
        "words": ENGLISH,
    }
    return TablePicture(**usual | changes)


def opened(png):
    return Image.open(BytesIO(png)).convert("RGB")
