"""Bans, voids and resets. Each is logged with what it changed, so that exactly that can be undone."""

from __future__ import annotations

from typing import Final, NamedTuple

from durak_bot.refused import Refused
from durak_bot.storage import games, moderation, recounts, tournaments
from durak_bot.storage.database import Database, Run, Transaction
from durak_bot.storage.moderation import Change, Entry

_ADDING: Final = ("ban", "void-game", "void-player", "reset")
_OPPOSITES: Final = {kind: f"un{kind}" for kind in _ADDING} | {f"un{kind}": kind for kind in _ADDING}
"""Each action and the action that undoes it. These names are stored, and appear in custom ids."""
LOGGED: Final = (*_OPPOSITES, "export", "tournament", "cancel-tournament")


class Action(NamedTuple):
    kind: str
    target: int = 0
    """A member's id, a game's number, the last game's number before a reset, or a log entry's id to undo."""

    @property
    def on_a_person(self) -> bool:
        return self.on_a_ban or self.kind.endswith("player")

    @property
    def on_a_ban(self) -> bool:
        return self.kind.endswith("ban")

    @property
    def adds(self) -> bool:
        return self.kind in _ADDING


class Plan(NamedTuple):
    """What an action would do at this moment. An undo's plan names the opposite of the action undone."""

    action: Action
    changes: frozenset[Change] = frozenset()
    void_anyway: int = 0
    """How many of the plan's games are void for another reason, and so are not affected."""

    @property
    def games(self) -> int:
        return len({change.number for change in self.changes})


def logged(entry: Entry) -> Action:
    return Action(entry.action, entry.user_id or entry.number)


def undo(entry: Entry) -> Action:
    done = logged(entry)
    # An erasure takes the member out of the log but not out of the bans, so a ban is undone by their id.
    return Action(_OPPOSITES[done.kind], done.target) if done.on_a_ban else Action("undo", entry.id)


async def undo_of_last_reset(db: Database, guild_id: int) -> Action:
    return Action("unreset", max(await recounts.resets(db.read, guild_id), default=0))


async def plan(run: Run, guild_id: int, action: Action, now: int) -> Plan:
    """Return what the action would do now, or refuse it if it would change nothing."""
    if action.kind == "undo":
        return await _plan_undo(run, guild_id, action.target)
    if action.kind not in _OPPOSITES:
        raise Refused("refused-unknown-button")
    if action.on_a_ban:
        if await moderation.is_banned(run, guild_id, action.target) == action.adds:
            raise Refused("mod-no-change", action=action.kind)
        return Plan(action)
    last = await games.last_number(run, guild_id)
    if action.kind == "reset":
        action = Action("reset", last)
    wanted = await _wanted(run, guild_id, action, last, now)
    found = await _plan_changes(run, guild_id, action, wanted)
    if not found.changes or (action.adds and found.void_anyway == found.games):
        raise Refused("mod-no-change", action=action.kind)
    return found


async def _wanted(run: Run, guild_id: int, action: Action, last: int, now: int) -> set[Change]:
    """Return the voids or the reset that an action is about, whether or not they are in force."""
    kind, target = action
    if action.on_a_person:
        return {Change(number, target) for number in await moderation.games_of(run, guild_id, target)}
    if kind.endswith("reset"):
        at = (await recounts.resets(run, guild_id)).get(target, now)
        return {Change(target, reset_at=at)} if target else set()
    if not 0 < target <= last:
        raise Refused("refused-no-such-game")
    return {Change(target)} if action.adds else await moderation.voids(run, guild_id, target, target)


async def _plan_undo(run: Run, guild_id: int, entry_id: int) -> Plan:
    entry = await moderation.find_entry(run, guild_id, entry_id)
    if entry and (changes := await moderation.changes_of(run, entry)):
        opposite = logged(entry)._replace(kind=_OPPOSITES[entry.action])
        found = await _plan_changes(run, guild_id, opposite, changes)
        if found.changes:
            return found
    raise Refused("mod-no-change", action="undo")


async def _plan_changes(run: Run, guild_id: int, action: Action, wanted: set[Change]) -> Plan:
    """Plan to add the wanted changes that are not in force, or to lift those that are."""
    if action.kind.endswith("reset"):
        resets = await recounts.resets(run, guild_id)
        return Plan(action, frozenset(each for each in wanted if (each.number in resets) != action.adds))
    numbers = [change.number for change in wanted] or [0]
    in_force = await moderation.voids(run, guild_id, min(numbers), max(numbers))
    changes = frozenset(wanted - in_force if action.adds else wanted & in_force)
    void_anyway = {each.number for each in in_force - changes} & {each.number for each in changes}
    return Plan(action, changes, len(void_anyway))


async def apply(db: Database, asked: Action, entry: Entry) -> tuple[Plan, Entry]:
    """Carry out and log an action, and return its plan and its log entry.

    `entry` says where, when and by whom the action is done.
    """
    guild_id = entry.guild_id

    async def job(tx: Transaction) -> tuple[Plan, Entry]:
        done = await plan(tx.run, guild_id, asked, entry.done_at)
        action = done.action
        if action.on_a_ban:
            await moderation.set_ban(tx, guild_id, action.target, banned=action.adds)
        elif action.kind.endswith("reset"):
            [reset] = done.changes
            await moderation.set_reset(tx, guild_id, reset, reset=action.adds)
        else:
            await moderation.set_voids(tx, guild_id, done.changes, void=action.adds)
        # A ban changes no rating, but a recount also works the tournaments' titles out again.
        if not action.on_a_ban or await tournaments.has_entered(tx.run, guild_id, action.target):
            await recounts.note_change(tx, guild_id, due=True)
        user_id, number = (action.target, 0) if action.on_a_person else (0, action.target)
        whole = entry._replace(action=action.kind, user_id=user_id, number=number)
        await moderation.log(tx, whole, done.changes)
        return done, whole

    return await db.write(job)
