"""The lines that tell a game, for one viewer in one language."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import Final

from durak_bot.engine import Card, Move
from durak_bot.engine.cards import cheapness
from durak_bot.engine.state import Bout
from durak_bot.i18n import Words
from durak_bot.tables.play import stop_votes
from durak_bot.tables.scene import Scene
from durak_bot.tables.table import Seat
from durak_bot.ui.views.faces import faces
from durak_bot.ui.views.names import listed, name

TEAM_MARKS: Final = ("🔵", "🔶")


def names(seats: Iterable[Seat], words: Words) -> str:
    return ", ".join(name(seat, words) for seat in seats)


def stop_request(scene: Scene, words: Words) -> str | None:
    votes, needed = stop_votes(scene.table, scene.now)
    # Votes that became a majority only because others went must be cast again.
    if 0 < len(votes) < needed:
        return words("stop-asked", names=names(votes, words), votes=len(votes), needed=needed)
    return None


class Story:
    def __init__(self, scene: Scene, words: Words, emoji: Mapping[str, str]) -> None:
        assert scene.view is not None
        self.scene = scene
        self.table = scene.table
        self.view = scene.view
        self.words = words
        self.faces = faces(words, emoji, scene.view.trump)
        self._names = [name(seat, words) for seat in scene.table.seats]

    def name(self, number: int) -> str:
        return self._names[number]

    def names(self, numbers: Iterable[int]) -> str:
        return ", ".join(map(self.name, numbers))

    def marked(self, number: int) -> str:
        """A name with its team, and with a sign if it is a computer or one stands in."""
        seat = self.table.seats[number]
        team = TEAM_MARKS[seat.team] if self.view.rules.teams else ""
        return team + listed(seat, self.words) + self._asleep(number)

    def _asleep(self, number: int) -> str:
        return "💤" if self.table.seats[number].gone_since and self.table.open else ""

    def _who(self, number: int) -> dict[str, str]:
        return {"who": "you" if number == self.view.seat else "other", "name": self.name(number)}

    def trump_and_stock(self) -> str:
        view = self.view
        trump = self.faces.card(view.trump_card) if view.trump_card else self.faces.suit(view.trump)
        return self.words("story-stock", trump=trump, stock=view.stock)

    def glance(self) -> str:
        """The others, clockwise from the viewer's left."""
        view, seats = self.view, len(self.view.counts)
        others = [((view.seat or 0) + step) % seats for step in range(1, seats)]
        counts = {
            number: f"{self.name(number)}{self._asleep(number)}\xa0**{view.counts[number]}**"
            for number in others
            if number in view.in_game
        }
        if not view.rules.teams:
            return " · ".join([self.trump_and_stock(), *counts.values()])
        parts, ours = [self.trump_and_stock()], (view.seat or 0) % 2
        for team, key in ((ours, "story-partners"), (1 - ours, "story-opponents")):
            if seats_of := ", ".join(entry for number, entry in counts.items() if number % 2 == team):
                parts.append(f"{TEAM_MARKS[team]}\xa0{self.words(key, seats=seats_of)}")
        return " · ".join(parts)

    def pairs(self, bout: Bout) -> str:
        return "\u2003".join(
            f"{self.faces.card(attack)}\u202f←\u202f{self.faces.card(cover)}"
            for attack, cover in zip(bout.attacks, bout.covers, strict=True)
        )

    def last_bout(self) -> str:
        view, words, faces = self.view, self.words, self.faces
        last = view.last_bout
        if last is None:
            return words("story-dealt", **self._who(self.table.dealer))
        who = self._who(last.defender)
        if last.taking:
            parts = [words("story-took", cards=faces.cards(last.cards), **who)]
        else:
            covers = faces.cards(filter(None, last.covers))
            parts = [words("story-beat", attacks=faces.cards(last.attacks), covers=covers, **who)]
        if view.drawn:
            parts.append(
                words("story-drew", cards=faces.cards(sorted(view.drawn, key=cheapness(view.trump))))
            )
        # Whoever played in that bout and is no longer in the game went out with it.
        gone = sorted({move.seat for move in last.moves} - {*view.in_game, view.seat})
        if gone and view.outcome is None:
            parts.append(words("story-out", names=self.names(gone), count=len(gone)))
        return " · ".join(parts)

    def bout(self) -> str:
        bout = self.view.bout
        return f"{self.roles()}:\u2002{self.pairs(bout)}" if bout.attacks else self.roles()

    def roles(self) -> str:
        bout, me = self.view.bout, self.view.seat
        role = {bout.attacker: "attacker", bout.defender: "defender", None: "other"}.get(me, "other")
        turned = next((move for move in reversed(bout.moves) if move.kind in ("transfer", "show")), None)
        line = self.words(
            "story-transfer" if turned else "story-attack",
            role=role,
            attacker=self.name(bout.attacker),
            defender=self.name(bout.defender),
        )
        if turned and turned.kind == "show":
            line += " " + self.words("story-shown", card=self.faces.card(turned.card))
        return line

    def move(self, move: Move) -> str:
        card, target = self.faces.card(move.card), self.faces.card(move.target)
        return self.words("story-move", kind=move.kind, name=self.name(move.seat), card=card, target=target)

    def waiting(self) -> str:
        view = self.view
        bout = view.bout
        line = self.words(
            "story-waiting",
            stage="add" if bout.answered else "defend" if bout.attacks else "lead",
            names=self.names(view.waiting_for),
            count=len(view.waiting_for),
        )
        if bout.taking:
            line = f"{self.words('story-taking', **self._who(bout.defender))} {line}"
        return line

    def deadline(self) -> str:
        if not any(self.table.seats[number].present for number in self.view.waiting_for):
            return self.words("story-thinking")
        return self.words("story-deadline", when=f"<t:{int(self.scene.deadline)}:R>")

    def done_label(self) -> str:
        return self.words("button-done-taking" if self.view.bout.taking else "button-done")

    def ranks_on_table(self) -> str:
        ranks = [self.faces.rank(rank) for rank in sorted({card.rank for card in self.view.bout.cards})]
        if len(ranks) < 2:
            return "".join(ranks)
        return self.words("list-or", others=", ".join(ranks[:-1]), last=ranks[-1])

    def needs(self, attack: Card) -> str:
        """What beats that card: a higher "trump", a higher "spade", or "any" of the usual answers."""
        if self.view.rules.trump_against(attack, self.view.trump) != attack.suit:
            return "any"
        return "trump" if attack.suit == self.view.trump else "spade"

    def refusal(self, reason: str, move: Move) -> str:
        """The rule that a move breaks."""
        bout = self.view.bout
        target = move.target or (bout.attacks[0] if bout.attacks else None)
        return self.words(
            f"illegal-{reason}",
            card=self.faces.card(move.card),
            target=self.faces.card(target),
            needs=self.needs(target) if target else "any",
            attacker=self.name(bout.attacker),
            defender=self.name(bout.defender),
            ranks=self.ranks_on_table(),
            limit=bout.limit,
        )
