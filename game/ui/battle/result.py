"""The end of a battle: who won, what each side did, and how its dice compared with the odds."""

import random
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from pygame import FRect

from game.records import Match
from game.rules.rolls.odds import levels
from game.rules.state.events import Hurt, Rolled
from game.ui.battle.view import BattleView
from game.ui.common import wording
from game.ui.common.dialog import DialogButton
from game.ui.kit import theme, widgets
from game.ui.kit.pen import Pen
from game.ui.scene import Host, Popup

_ROW = 54


class SideSummary(NamedTuple):
    """`rolled` and `expected` are sums of success levels."""

    standing: int
    units: int
    damage: int
    rolled: int
    expected: float


def summaries(match: Match) -> dict[int, SideSummary]:
    units = match.battle.units
    damage: Counter[int] = Counter()
    rolls: dict[int, list[Rolled]] = {side: [] for side in match.battle.scenario.sides}
    for event in match.events():
        if isinstance(event, Hurt) and units[event.by].is_enemy(units[event.unit]):
            damage[units[event.by].side] += event.lost
        elif isinstance(event, Rolled):
            rolls[units[event.unit].side].append(event)
    return {
        side: SideSummary(
            sum(unit.side == side and unit.status != "down" for unit in units),
            sum(unit.side == side for unit in units),
            damage[side],
            sum(roll.level for roll in made),
            sum(levels(roll.check).mean for roll in made),
        )
        for side, made in rolls.items()
    }


def rematch(match: Match) -> Match:
    battle = match.battle
    again = Match.begin(
        battle.scenario, battle.library, random.randrange(1 << 31), match.seats, match.map_path
    )
    again.orders, again.notes = dict(match.orders), dict(match.notes)
    return again


class ResultScene(Popup):
    """`answers` replaces the usual ways on; the first is the gold one."""

    def __init__(self, host: Host, view: BattleView, answers: Sequence[DialogButton] = ()) -> None:
        super().__init__(host)
        self._view, self._match, self._summaries = view, view.match, summaries(view.match)
        self._answers = answers or (
            ("result.rematch", lambda: host.open_battle(rematch(self._match))),
            ("result.replay", lambda: host.open_replay(self._match, view.tiled)),
            ("result.look", host.pop),
            ("result.title", host.home),
        )
        people = [side for side, seat in self._match.seats.items() if seat.player == "person"]
        result = self._match.battle.result
        assert result is not None
        self._result, self._alone = result, people[0] if len(people) == 1 else None
        self.size = 880, 306 + _ROW * len(self._summaries)
        if not host.settings.music_volume:
            # A short sound of the same name stands in for the music.
            host.sounds.play(view.music())

    def paint(self, pen: Pen) -> None:
        words, winner, seats = pen.words, self._result.winner, self._match.seats
        pen.frame()
        key = "wins" if winner else "draw"
        if winner and self._alone:
            key = "victory" if winner == self._alone else "defeat"
        name = wording.side_name(words, seats, winner) if winner else ""
        colour = theme.DANGER if key == "defeat" else theme.GOLD
        pen.title(words(f"result.{key}", side=name), (pen.width / 2, 58), 46, pen.width - 80, colour)
        why = words(
            "result.why",
            why=words(f"ending.{self._result.ending}", side=name),
            round=self._match.battle.round,
        )
        pen.caption(why, (pen.width / 2, 106), 17, pen.width - 80)
        for x, column in ((330, "standing"), (450, "damage"), (580, "rolled"), (740, "luck")):
            pen.text(words(f"result.{column}").upper(), (x, 156), 13, theme.BRASS, "bold", "centre", 124)
        pen.spot("term.luck", (510, 144, 320, 24), tip=words("tip.luck"))
        for number, (side, summary) in enumerate(self._summaries.items()):
            row = FRect(32, 176 + _ROW * number, pen.width - 64, _ROW - 6)
            widgets.plate(pen, row, "chosen" if side == winner else "plain")
            pen.badge(side, (row.left + 26, row.centery), 28)
            pen.text(
                wording.side_name(words, seats, side), (row.left + 50, row.centery), 19, face="bold", room=190
            )
            luck = summary.rolled / summary.expected - 1 if summary.expected else 0
            verdict = words(
                "result.lucky" if luck > 0.05 else "result.unlucky" if luck < -0.05 else "result.fair"
            )
            cells = (
                f"{summary.standing}/{summary.units}",
                summary.damage,
                f"{summary.rolled} / {summary.expected:.1f}",
            )
            for x, text in zip((330, 450, 580), cells, strict=True):
                pen.text(text, (x, row.centery), 19, face="bold", align="centre", room=130)
            pen.text(
                f"{luck:+.0%}  {verdict}".replace("-", "−"),
                (740, row.centery),
                17,
                face="bold",
                align="centre",
                room=180,
            )
        boxes = widgets.columns((32, pen.height - 84, pen.width - 64, 52), len(self._answers), 12)
        for number, (cell, (label, act)) in enumerate(zip(boxes, self._answers, strict=True)):
            widgets.button(
                pen, label, cell, words(label), act or self.host.pop, "plain" if number else "gold", size=17
            )
