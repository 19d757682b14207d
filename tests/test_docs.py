"""The docs' examples run, and their links lead somewhere."""

import hashlib
import hmac
import json
import re
import textwrap
from pathlib import Path

import pytest
from click.testing import CliRunner

from durak_bot.__main__ import main
from durak_bot.app import requests
from durak_bot.engine import Game, Rules, write_record
from durak_bot.engine.fair import Chance
from durak_bot.tables.events import Event
from durak_bot.tables.registry import TableRegistry
from durak_bot.ui.delivery.screen import Display, Screen
from durak_bot.ui.layout import PublicLayout, text

ROOT = Path(__file__).parent.parent


def blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", (ROOT / page).read_text("utf-8"), re.DOTALL)


def test_the_engines_example_plays_a_game():
    [example] = blocks("docs/engine.md", "python")
    names = {}
    exec(example, names)
    assert names["game"].durak is not None


async def test_the_architectures_screen_keeps_itself_up_to_date(club):
    _, screen, use = blocks("docs/architecture.md", "python")
    names = {
        "Screen": Screen,
        "Display": Display,
        "PublicLayout": PublicLayout,
        "text": text,
        "bot": club.bot,
    }
    names |= {"Event": Event, "TableRegistry": TableRegistry}
    exec(f"{screen}\nasync def post(reply, request):\n{textwrap.indent(use, '    ')}", names)
    club.bot.router.add([requests.ShowHelp], names["post"], slips=False)
    await club.slash(club.people[0], "help")
    assert club.table().text == "🃏 0"
    elsewhere = club.guild.create_text_channel("elsewhere")
    for command, shown in (("start", "🃏 1"), ("leave", "🃏 0")):
        await club.slash(club.people[0], command, elsewhere)
        await club.wait(2)
        assert club.table().text == shown

    [group] = club.bot.groups.in_channel(club.channel.id)
    await club.as_bot(club.bot.on_guild_channel_delete(club.channel))
    assert club.bot.groups.find(group.screen.id, Screen) is None


def test_the_sample_record_gives_the_sample_answer():
    record, answer = blocks("docs/records.md", "json")
    assert (
        CliRunner().invoke(main, ["replay", "--json", "-"], input=record.replace("\n", "")).stdout == answer
    )


def test_the_shuffle_is_the_one_that_the_docs_specify():
    seed, click = "ab" * 32, 1234567890123456789
    draws = (hmac.new(seed.encode(), f"{click}:{i}".encode(), hashlib.sha256).hexdigest() for i in range(99))
    dealer = int(next(draws), 16) % 3
    cards = [rank + suit for rank in ("6", "7", "8", "9", "10", "J", "Q", "K", "A") for suit in "SHCD"]
    for k in range(35, 0, -1):
        other = int(next(draws), 16) % (k + 1)
        cards[k], cards[other] = cards[other], cards[k]

    chance = Chance(seed, click)
    assert chance.below(3) == dealer
    position = json.loads(write_record(Game.deal(Rules(), 3, chance.shuffle, dealer)))["position"]
    assert position["hands"][(dealer + 1) % 3].split() == cards[0:18:3]
    assert position["stock"].split() == [*cards[19:], cards[18]]


@pytest.mark.parametrize(
    "page", sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")]), ids=lambda page: page.name
)
def test_links_lead_somewhere(page):
    for link in re.findall(r'(?:\]\(|src=")(?!https?:)([^)"#]+)', page.read_text("utf-8")):
        assert (page.parent / link).exists(), link
