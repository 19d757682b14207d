import pytest

from durak_bot.render.text import SANS, SLAB, lettering, readable_name, wrapped
from tests.render.samples import RUSSIAN


@pytest.mark.parametrize(
    ("name", "shown"),
    [
        ("Vera", "Vera"),
        ("Ґудзик Їжак Йо Ёж", "Ґудзик Їжак Йо Ёж"),
        ("Nguyễn Łukasz", "Nguyễn Łukasz"),
        ("1337", "1337"),
        ("🔥 Anya 👩‍👩‍👧", "Anya"),
        ("𝓐𝓷𝔂𝓪", "Anya"),
        ("Ｔｏｍ", "Tom"),
        ("Tom ツ", "Tom"),
        ("T\u0300\u0316\u0353o\u0301\u0317\u0489m\u0334\u0335\u0336", "Tom"),
        ("\u202eTo\u200bm\n\tLee", "Tom Lee"),
    ],
)
def test_a_name_keeps_what_can_be_read(name, shown):
    assert readable_name(name, "user") == shown


@pytest.mark.parametrize(
    "name",
    [
        "田中太郎",
        "田中a",
        "김민수 7",
        "محمد",
        "דוד",
        "🔥🔥",
        "🔥1",
        "\u3164",
        "\u2800",
        "\u200b",
        " ",
        "",
        "\ud800",
        "._.",
    ],
)
def test_an_unreadable_name_falls_back_to_the_username(name):
    assert readable_name(name, "user_1") == "user_1"


def test_a_username_of_punctuation_is_still_better_than_nothing():
    assert readable_name("田中", "._.") == "._."
    assert readable_name("田中", "") == "?"


@pytest.mark.parametrize("text", ["W" * 32, "Щ" * 5000, "i", "", "Александра Константиновна"])
@pytest.mark.parametrize("width", [24, 80, 150])
def test_lettering_fits_its_width(text, width):
    assert lettering(text, 28, width).width <= width


@pytest.mark.parametrize("face", [SANS, SLAB])
def test_both_fonts_have_the_russian_and_ukrainian_alphabets(face):
    alphabet = "абвгґдеёєжзиіїйклмнопрстуфхцчшщъыьэюя"
    assert all(lettering(letter, 20, 40, face).getbbox() for letter in alphabet + alphabet.upper() + "’ʼ…")


def test_missing_characters_leave_no_boxes():
    assert lettering("a田🔥b", 28, 200) == lettering("ab", 28, 200)


def test_the_longest_role_is_not_cut_on_the_narrowest_plate():
    assert lettering(RUSSIAN.thrower, 23, 109) != lettering(RUSSIAN.thrower[:-1] + "ж", 23, 109)


def test_wrapping_loses_no_word():
    text = "one two three four five six seven eight nine ten"
    lines = wrapped(text, 26, 120, 3)
    assert len(lines) == 3
    assert " ".join(lines) == text
