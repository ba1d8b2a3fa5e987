"""The end of a battle: who won, what each side did, and how its dice compared with the odds."""

import random
from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from pygame import FRect

from game.content.words import Words
from game.records import Match
from game.rules.data.scenario import OPTIONAL_GOAL, PROTAGONIST
from game.rules.flow import goals
from game.rules.rolls.odds import levels
from game.rules.state.events import Hurt, Joined, Rolled
from game.ui.battle.panels.result_header import Verdict, paint_result_header
from game.ui.battle.view import BattleView
from game.ui.common import wording
from game.ui.common.dialog import DialogButton
from game.ui.kit import lettering, theme, widgets
from game.ui.kit.lettering import Span
from game.ui.kit.pen import Pen
from game.ui.scene import Host, Popup

_ROW = 54
_LINE, _LINE_SIZE, _LINE_WIDTH = 26, 19, 760


class SideSummary(NamedTuple):
    """`rolled` and `expected` are sums of success levels."""

    standing: int
    units: int
    damage: int
    rolled: int
    expected: float


def summaries(match: Match) -> dict[int, SideSummary]:
    """For each side that took part, team by team. A deed counts for the side that its unit was then on."""
    battle = match.battle
    units = [unit for unit in battle.units if unit.status != "absent"]
    sides = [placement.side for placement in battle.scenario.units]
    damage: Counter[int] = Counter()
    rolls: dict[int, list[Rolled]] = defaultdict(list)
    for event in match.events():
        if isinstance(event, Joined):
            sides[event.unit] = event.side
        elif isinstance(event, Hurt) and battle.team_of(sides[event.by]) != battle.team_of(sides[event.unit]):
            damage[sides[event.by]] += event.lost
        elif isinstance(event, Rolled):
            rolls[sides[event.unit]].append(event)
    return {
        side: SideSummary(
            sum(unit.side == side and unit.status != "down" for unit in units),
            sum(unit.side == side for unit in units),
            damage[side],
            sum(roll.level for roll in rolls[side]),
            sum(levels(roll.check).mean for roll in rolls[side]),
        )
        for side in sorted({unit.side for unit in units}, key=lambda side: (battle.team_of(side), side))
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

    # The winners cheer.
    moves_below = True

    def __init__(self, host: Host, view: BattleView, answers: Sequence[DialogButton] = ()) -> None:
        super().__init__(host)
        self._view, self._match, self._summaries = view, view.match, summaries(view.match)
        self._answers = answers or (
            ("result.rematch", lambda: host.open_battle(rematch(self._match))),
            ("result.replay", lambda: host.open_replay(self._match, view.tiled)),
            ("result.look", host.pop),
            ("result.title", host.home),
        )
        teams = {self._match.battle.team_of(side) for side in self._match.people if side in self._summaries}
        result = self._match.battle.result
        assert result is not None
        self._result, self._alone = result, teams.pop() if len(teams) == 1 else None
        # The map's own line speaks to side 1's team.
        texts, won = self._match.battle.scenario.texts, result.winner == PROTAGONIST
        self._own_line = host.words.pick(texts, "victory" if won else "defeat") if result.winner else ""
        if won and (goal := host.words.pick(texts, "goal_text")):
            key = "goal.met" if self._match.battle.has_happened(OPTIONAL_GOAL) else "goal.missed"
            self._own_line = f"{self._own_line}\n{host.words(key, goal=goal)}".strip()
        scale = host.context.scale
        lines = lettering.wrap([Span(self._own_line)], round(_LINE_SIZE * scale), _LINE_WIDTH * scale)
        self._line_count = min(len(lines), 9 - min(8, len(self._summaries))) if self._own_line else 0
        self.size = (
            880,
            346 + _LINE * self._line_count + 12 * bool(self._own_line) + _ROW * len(self._summaries),
        )
        if not host.settings.music_volume:
            # A short sound of the same name stands in for the music.
            host.sounds.play(view.music())

    def _why(self, words: Words) -> str:
        battle, ending = self._match.battle, self._result.ending
        why = wording.winner_text(words, self._match, f"ending.{ending}")
        needed = goals.needed_to_escape(battle) if ending in ("escape", "no_escape") else []
        vital = [unit for unit in battle.units if battle.placement(unit).vital and ending == "vital"]
        if fallen := [unit for unit in needed + vital if unit.status == "down"]:
            return words("ending.fell", names=wording.names_text(words, battle, fallen))
        if needed and ending == "escape":
            return words("ending.got_away", names=wording.names_text(words, battle, needed))
        return why

    def paint(self, pen: Pen) -> None:
        words, winner, match = pen.words, self._result.winner, self._match
        pen.frame()
        verdict: Verdict = "wins" if winner else "draw"
        if winner and self._alone:
            verdict = "victory" if winner == self._alone else "defeat"
        # The survivors come first.
        team = [unit for unit in match.battle.units if unit.team == (self._alone or winner or unit.team)]
        shown = sorted((unit for unit in team if unit.status != "absent"), key=lambda unit: not unit.hp)
        figures = [self.host.figures.of(match.battle.library, unit.creature, unit.side) for unit in shown]
        title = wording.winner_text(words, match, f"result.{verdict}")
        if too_long := verdict == "wins" and pen.measure(title, 36, "title") > pen.width - 430:
            title = words("result.victory")
        paint_result_header(pen, verdict, title, figures)
        why = words("result.why", why=self._why(pen.words), round=match.battle.round)
        if (too_long or self._result.allies) and wording.team_name(
            words, match, winner or 0
        ) not in title + why:
            why = words("result.team", why=why, who=wording.winner_text(words, match))
        pen.caption(why, (pen.width / 2, 146), 17, pen.width - 80)
        if self._own_line:
            box = (pen.width - _LINE_WIDTH) / 2, 168, _LINE_WIDTH, _LINE * self._line_count
            line = [Span(self._own_line)]
            widgets.scrolling_text(pen, "line", box, line, _LINE_SIZE, self.scroll, "centre")
        top = pen.height - 130 - _ROW * len(self._summaries)
        for x, column in ((330, "standing"), (450, "damage"), (580, "rolled"), (740, "luck")):
            pen.text(words(f"result.{column}").upper(), (x, top - 20), 13, theme.BRASS, "bold", "centre", 124)
        pen.spot("term.luck", (510, top - 32, 320, 24), tip=words("tip.luck"))
        for number, (side, summary) in enumerate(self._summaries.items()):
            row = FRect(32, top + _ROW * number, pen.width - 64, _ROW - 6)
            widgets.plate(pen, row, "chosen" if side in self._result.winners else "plain")
            pen.badge(side, (row.left + 26, row.centery), 28)
            pen.text(
                wording.side_name(words, match, side), (row.left + 50, row.centery), 19, face="bold", room=190
            )
            luck = summary.rolled / summary.expected - 1 if summary.expected else 0
            fortune = words(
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
                f"{luck:+z.0%}  {fortune}".replace("-", "−"),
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
