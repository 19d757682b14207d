"""Replays, records, fair deals and the coach."""

import hashlib
import json
import random
import re

import pytest
from click.testing import CliRunner

from durak_bot.__main__ import main
from durak_bot.ui import layout
from tests.club import cards_named
from tests.history import record_game

HASH = re.compile("[0-9a-f]{64}")


async def test_a_record_from_a_real_game_replays_and_its_deal_checks_out(club, tmp_path):
    [anna] = await club.lobby(1, bots=1, preset="quick")
    [sealed] = HASH.findall(club.table().id_of("Fair deal"))
    told = await club.press(club.people[4], club.table(), "Fair deal")
    assert (told.private, HASH.findall(told.text), HASH.findall(club.table().text)) == (True, [sealed], [])
    button = club.table().id_of("Fair deal")
    await club.press(anna, club.table(), "Deal")
    assert "Be the first" in (await club.slash(anna, "replay")).text
    assert "No finished game" in (await club.slash(anna, "replay", game="1")).text
    assert "No finished game" in (await club.send_id(anna, club.table(), "durak:record:0")).text
    assert HASH.findall((await club.send_id(anna, club.table(), button)).text) == [sealed]
    await club.play_out([anna], random.Random(1))
    assert not HASH.search(club.table().text)
    seed, _ = HASH.findall((await club.press(anna, club.table(), "Fair deal")).text)
    assert hashlib.sha256(seed.encode()).hexdigest() == sealed
    assert sum(seed in str(request.json) for request in club.env.http_requests) == 1

    replay = await club.press(club.people[4], club.table(), "Replay")
    record = json.loads(club.file(await club.press(club.people[4], replay, "Get the record")))
    assert record["players"] == ["Anna", "Fox"]

    def run(command, record):
        return CliRunner().invoke(main, [command, "-"], input=json.dumps(record))

    assert "Bout 2" in run("replay", record).stdout
    assert sealed in run("verify", record).stdout
    first, second = (hand.split() for hand in record["position"]["hands"])
    first[0], second[0] = second[0], first[0]
    record["position"]["hands"], record["moves"] = [" ".join(first), " ".join(second)], []
    result = run("verify", record)
    assert (result.exit_code, "the seed deals seat 0" in result.stderr) == (1, True)


async def test_a_replay_steps_through_every_card_privately(club):
    anna, boris = await club.ending("7S KD", "9S 6C")
    await club.play(anna, "7♠")
    await club.play(boris, "9♠", "6♣")
    replay = await club.press(anna, club.hand(anna), "Replay")
    assert replay.private
    assert "Rematch" in club.hand(anna).labels

    def alt():
        return replay.stored.components[0]["components"][0]["items"][0]["description"]

    assert alt() == "Anna: 7♠ K♦; Boris: 9♠ 6♣"
    told = []
    while "Next ›" in replay.enabled:
        await club.press(anna, replay, "Next ›")
        told.append((replay.text.split()[1], alt()))
    assert told == [
        ("led", "Anna: K♦; Boris: 9♠ 6♣"),
        ("beat", "Anna: K♦; Boris: 6♣"),
        ("led", "Anna: K♦; Boris: "),
        ("took", "Anna: K♦; Boris: "),
    ]
    assert "Anna is the durak!" in replay.text
    assert "bout 2 · step 4" in (await club.press(anna, replay, "«")).text
    assert "bout 1 · step 1" in (await club.press(anna, replay, "«")).text
    assert "bout 2 · step 4" in (await club.press(anna, replay, "»")).text


@pytest.mark.parametrize("trouble", ["no permission", "upload refused", "drawing fails"])
async def test_a_replay_without_its_picture_names_the_cards(club, trouble):
    anna, boris = await club.ending("7S KD", "9S 6C")
    await club.play(anna, "7♠")
    await club.play(boris, "9♠", "6♣")
    await club.wait(2)
    if trouble == "no permission":
        guild = club.env.backend.get_guild(club.guild.id)
        guild.members[club.env.backend.bot_user.id].role_ids.clear()
        guild.roles[guild.id].permissions &= ~(1 << 15)
    elif trouble == "upload refused":
        club.env.inject_error("POST", "/interactions/*", status=413)
    else:
        layout.DRAWING._process.kill()
    replay = await club.press(anna, club.hand(anna), "Replay")
    assert replay.stored.attachments == []
    assert set(map(str, cards_named(replay.text))) >= {"7S", "KD", "9S", "6C"}


async def test_replay_finds_a_game_by_number_name_or_default(club):
    anna, boris, vera = club.people[:3]
    for order in [[anna, boris]] + [[boris, vera]] * 11:
        await record_game(club, order)

    async def offered(typed):
        return [
            choice["value"] for choice in await anna.autocomplete(club.channel, "durak replay", "game", typed)
        ]

    assert await offered("ANN") == ["1"]
    assert await offered("#1") == ["1", "12", "11", "10"]
    assert await offered("9" * 40) == await offered("%") == []
    assert "Game 1 " in (await club.slash(anna, "replay")).text
    assert "Game 12 " in (await club.slash(anna, "replay", game="vera")).text
    assert "Game 12 " in (await club.slash(club.people[5], "replay")).text


async def test_a_hint_marks_a_move_and_says_why(club):
    [anna] = await club.ending("AH 6C", "7C 8D", bots=1)
    hand = await club.play(anna, "Hint")
    assert [label for label in hand.labels if "★" in label] == ["A♥★"]
    assert "With best play you now win" in hand.text
    assert not cards_named(hand.text) & cards_named("7C 8D")
    await club.play(anna, "A♥★")
    assert "💡" not in hand.text


async def test_there_is_no_hint_in_a_rated_game(club):
    anna, _ = await club.ending("AH 6C", "7C 8D")
    hand = club.hand(anna)
    assert "Hint" not in hand.labels
    forged = hand.id_of("Refresh").replace("hand", "hint")
    assert "only for unrated games" in (await club.send_id(anna, hand, forged)).text


async def test_a_review_says_when_a_won_ending_was_thrown_away(club):
    anna, boris = await club.ending("AH 6C", "7C 8D")
    await club.play(anna, "6♣")
    await club.play(boris, "7♣", "8♦")
    await club.play(anna, "A♥")
    await club.wait(2)
    review = await club.press(anna, club.table(), "Review")
    assert review.private
    assert "threw away a won ending" in review.text
    assert "step 1 of" in (await club.press(anna, review, "Replay")).text
    line = await club.press(anna, review, "The winning line")
    assert "How it could have gone**\nAnna led [A♥]" in line.text
    while "Next ›" in line.enabled:
        await club.press(anna, line, "Next ›")
    assert "Boris is the durak" in line.text
    forged = review.id_of("The winning line").replace(":0:1:", ":0:0:", 1)
    assert "too long" in (await club.send_id(anna, review, forged)).text
    assert "threw away" in (await club.press(anna, await club.slash(anna, "replay"), "Review")).text
    assert "Well played" in (await club.press(boris, club.table(), "Review")).text
    assert "not playing" in (await club.press(club.people[5], club.table(), "Review")).text


async def test_a_computer_still_moves_when_its_thinking_process_dies(club, caplog):
    [anna] = await club.ending("7S 7C 7D KD", "8S 8C 9S 9C 10D", bots=1, stock="JC JH")
    await club.play(anna, "Hint")
    club.thinker._worker._process.kill()
    await club.play(anna, next(label for label in club.hand(anna).enabled if label.rstrip("★") == "7♠"))
    await club.wait(1)
    assert str((await club.truth()).moves[1]) == "1 beat 7S 8S"
    assert "without thinking" in caplog.text
    assert "💡" in (await club.play(anna, "Hint")).text


async def test_a_hint_stays_while_he_chooses_what_the_card_does(club):
    [anna] = await club.ending(
        "7H 6C", "7S 8D 9D KD", bots=1, attacker=1, moves=["1 attack 7S"], transfer="card"
    )
    await club.play(anna, "Hint")
    hand = await club.play(anna, "7♥↪★")
    assert len({"Beat 7♠★", "Transfer★"} & set(hand.labels)) == 1


async def test_a_hint_to_take_says_so(club):
    [anna] = await club.ending("6C 7C", "AS 8D", bots=1, attacker=1, moves=["1 attack AS"])
    assert "💡 Take. You can't beat everything" in (await club.play(anna, "Hint")).text


async def test_a_review_leaves_out_the_moves_that_the_clock_made(club):
    anna, boris = await club.ending("AH 6C", "7C 8D")
    await club.wait(61)
    await club.play(boris, "7♣", "8♦")
    await club.play(anna, "A♥")
    assert "Well played" in (await club.press(anna, club.hand(anna), "Review")).text


async def test_somebody_who_made_no_move_is_not_told_well_played(club):
    anna, boris = await club.game(2)
    for who in (boris, anna):
        await club.leave(who)
    assert "nothing to review" in (await club.press(anna, club.hand(anna), "Review")).text
