"""`/durak check` on the wire."""

import re

import pytest

from durak_bot.render.emoji_set import wanted_emoji
from fake_discord.clock import until
from fake_discord.faults import Fault
from fake_discord.players import Party, Tap, offered
from fake_discord.routes import CALLBACK, FOLLOW_UP, MESSAGE, MESSAGES, ORIGINAL, WEBHOOK, invalid_field
from fake_discord.world import walk
from tests.faults.rig import PLACES, at

pytestmark = pytest.mark.asyncio(loop_scope="session")


async def begin(rig, party, answer="seen"):
    """As far as the message whose press sets the rest going."""
    await until(lambda: len(rig.discord.emoji) == len(wanted_emoji()), "the emoji")
    await rig.clock.sleep(1)
    user = party.people[0]
    user.moderator = True
    message = await party.slash(user, "check")
    buttons = offered(message, "check")
    await party.tap(Tap(user, message, next((b for b in buttons if f":{answer}:" in b), buttons[0])))
    return message


async def finish(party, message, taps=1, presses=True):
    await party.discord.read(message)
    for _ in range(taps):
        party.discord.click(party.people[0], message, offered(message, "check")[0])

    def report():
        return next((m for m in party.channel.messages.values() if "```" in m.text), None)

    def public():
        return next((m for m in party.channel.messages.values() if "Press this button" in m.text), None)

    await until(lambda: report() or public(), "the public button")
    await party.discord.clock.sleep(3)
    for _ in range(taps if presses and public() else 0):
        party.discord.click(party.people[0], public(), offered(public(), "check")[0])
    if not presses:
        await party.discord.clock.sleep(60)
    await until(report, "the report")
    return report().text


def failed(report):
    return re.findall(r"(?m)^FAIL (\S+)", report)


@pytest.mark.parametrize("may_delete_threads", [False, True])
async def test_it_passes_cleans_up_and_touches_no_game(rig, may_delete_threads):
    party = await rig.game(2, pace="normal")
    party.channel.permissions.manage_threads = may_delete_threads
    for user in party.people:
        await party.leave(user)
    await rig.clock.sleep(5)
    stored = [rig.audit.query(f"SELECT * FROM {table}") for table in ("games", "results", "totals")]
    before = set(party.channel.messages)

    hand = await begin(rig, party)
    assert len(list(walk(hand.components))) >= 39
    assert {button["custom_id"].split(":")[1] for button in hand.buttons} == {"check"}
    report = await finish(party, hand)
    assert "Everything works" in report
    assert len(re.findall(r"(?m)^pass \S+ \d+\sms$", report)) == 12
    assert not re.search(r"fake_discord-secret|\d{17}|Anna|/tmp", report)

    assert set(party.channel.messages) - before == {hand.id}
    [thread] = [channel for channel in party.channel.guild.channels if channel.parent]
    assert (thread.deleted, thread.archived, thread.messages) == (
        may_delete_threads,
        not may_delete_threads,
        {},
    )
    assert ("An empty thread is left" in report) != may_delete_threads
    assert [rig.audit.query(f"SELECT * FROM {table}") for table in ("games", "results", "totals")] == stored


@pytest.mark.parametrize(
    ("step", "method", "route", "hits"),
    [
        ("emoji", "POST", CALLBACK, lambda call: call.body["type"] == 4),
        ("hand", "POST", CALLBACK, lambda call: call.body["type"] == 7),
        ("token", "PATCH", ORIGINAL, bool),
        ("follow-up", "POST", WEBHOOK, bool),
        ("follow-up", "GET", FOLLOW_UP, bool),
        ("file", "POST", WEBHOOK, lambda call: call.files),
        ("follow-up", "PATCH", FOLLOW_UP, bool),
        ("reply", "PATCH", FOLLOW_UP, lambda call: call.files),
        ("post", "POST", MESSAGES, bool),
        ("reply-edit", "PATCH", MESSAGE, bool),
        ("press", "GET", ORIGINAL, lambda call: call.interaction.source.viewer is None),
        ("edit", "PATCH", MESSAGE, lambda call: call.files),
        ("delete", "DELETE", MESSAGE, bool),
        ("thread", "POST", "/channels/{channel_id}/threads", bool),
    ],
)
async def test_each_step_fails_alone_and_names_the_field(rig, step, method, route, hits):
    party = rig.party(1)
    refusal = invalid_field("components.0.type", "Not allowed")
    rig.faults.add(Fault(refusal, lambda call: at(party, method, route)(call) and hits(call), times=1))
    report = await finish(party, await begin(rig, party))
    assert failed(report) == [step]
    assert f"FAIL {step} HTTP 400, code 50035, at components.0.type" in report


async def test_a_reply_that_gets_through_only_without_its_picture_fails(rig):
    party = rig.party(1)
    refusal = invalid_field("attachments.0", "Not allowed")
    rig.faults.add(Fault(refusal, lambda call: at(party)(call) and "durak.png" in call.files, times=1))
    report = await finish(party, await begin(rig, party))
    assert failed(report) == ["reply"]
    assert "its picture was refused" in report


async def test_what_the_person_sees_and_what_the_server_lacks_are_reported(rig):
    party = rig.party(1)
    party.channel.permissions.attach_files = False
    report = await finish(party, await begin(rig, party, "unseen"))
    assert failed(report) == ["member", "emoji", "post"]
    assert "needs this permission in this channel: Attach Files" in report

    party = Party(rig.discord, rig.discord.add_channel(rig.discord.add_guild(with_bot=False)), 1)
    report = await finish(party, await begin(rig, party))
    assert failed(report) == ["member"]
    assert "not the bot itself" in report


@pytest.mark.parametrize("place", PLACES)
async def test_without_the_bot_it_tries_what_a_table_needs_there(rig, place):
    party = rig.party(1, place=place)
    hand = await begin(rig, party)
    report = await finish(party, hand)
    assert re.findall(r"(?m)^pass (\S+)", report) == [
        "emoji",
        "hand",
        "follow-up",
        "token",
        "file",
        "reply",
        "press",
    ]
    assert failed(report) == []
    assert list(party.channel.messages) == [hand.id]


async def test_it_reports_without_the_public_press_after_a_minute(rig):
    party = rig.party(1)
    hand = await begin(rig, party)
    report = await finish(party, hand, presses=False)
    assert ("skip press" in report, "not pressed" in report, failed(report)) == (True, True, [])
    assert list(party.channel.messages) == [hand.id]


async def test_it_finds_replies_that_discord_makes_private(rig):
    party = rig.party(1, place="foreign server")
    party.channel.external_apps = False
    report = await finish(party, await begin(rig, party))
    assert failed(report) == ["reply"]
    assert "Use External Apps" in report


async def test_it_is_for_managers_runs_once_for_a_double_tap_and_ends_with_a_restart(rig):
    party = rig.party(1)
    user = party.people[0]
    assert "Manage Server" in (await party.slash(user, "check")).text
    hand = await begin(rig, party)
    await finish(party, hand, taps=2)
    assert sum(call.route.endswith("/threads") for call in rig.calls_to(party)) == 1

    hand = await begin(rig, party)
    await rig.bot.stop()
    await rig.bot.start()
    assert "starts a new one" in (await party.press(user, hand, "check")).text
