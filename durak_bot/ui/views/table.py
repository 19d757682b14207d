"""The public message of a table, and the ping that calls a player to it."""

from __future__ import annotations

from durak_bot.i18n import Words
from durak_bot.tables.scene import Scene
from durak_bot.tables.table import Status
from durak_bot.ui.emoji_set import EmojiSet
from durak_bot.ui.ids import Press
from durak_bot.ui.layout import BLUE, FELT, QUIET, Item, PublicLayout, box, button, gallery, row, small, text
from durak_bot.ui.views import result
from durak_bot.ui.views.lobby import lobby_layout
from durak_bot.ui.views.pictures import table_picture
from durak_bot.ui.views.story import Story


def table_layout(scene: Scene, words: Words, emoji: EmojiSet) -> PublicLayout:
    assert scene.seat is None
    table = scene.table
    if table.status is Status.LOBBY:
        return lobby_layout(scene, words)
    if table.status is Status.FINISHED:
        return result.public_result(Story(scene, words, emoji))
    if not table.open:
        return PublicLayout(box(QUIET, text(result.closing_line(table, words))))
    story = Story(scene, words, emoji)
    note = story.news()

    def instead() -> str:
        """Without the picture, the hand's lines stand in."""
        return "\n".join(filter(None, story.lines(story.waiting(), note or story.last_bout())))

    picture = table_picture(story)._replace(instead=instead)
    lines = text(story.waiting(), story.clock(), small(note))
    return PublicLayout(box(FELT, gallery(picture), lines), _my_hand(table.id, words), picture=picture)


def ping_layout(table_id: int, player: int, words: Words) -> PublicLayout:
    return PublicLayout(text(words("ping", mention=f"<@{player}>")), _my_hand(table_id, words))


def _my_hand(table_id: int, words: Words) -> Item:
    return row(button(words("button-my-hand"), Press("hand", table_id), BLUE))
