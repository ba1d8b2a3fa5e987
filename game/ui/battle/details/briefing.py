"""A battle's briefing, its teams, and every way to win and lose it."""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.content.words import Words
from game.records import Match
from game.rules.data.scenario import OPTIONAL_GOAL, PROTAGONIST
from game.rules.flow import goals
from game.rules.state.battle import Battle
from game.ui.common import wording
from game.ui.kit import lettering, theme, widgets
from game.ui.kit.lettering import Span
from game.ui.kit.panels import Panels
from game.ui.kit.pen import Pen
from game.ui.scene import Host, Scene, centred

_WIDTH, _SIZE, _ROW, _MOST_ROWS = 900, 17, 26, 22
_LEFT, _INDENT = 44, 34


class _Row(NamedTuple):
    """A line, or a paragraph until it is wrapped. Its `mark` is an icon's name, or a side for its badge."""

    spans: list[Span]
    mark: str | int | None = None
    heading: str = ""


def needs_briefing(match: Match) -> bool:
    """Whether there is more to say than that the last side standing wins."""
    scenario = match.battle.scenario
    special = scenario.objective != "rout" or any(unit.vital for unit in scenario.units)
    own_goals = {"objective_text", "goal_text"} & scenario.texts.keys()
    return bool(scenario.briefing or scenario.teams or own_goals or special)


def ways_to_win(words: Words, battle: Battle, team: int) -> Iterator[tuple[str, str]]:
    """Each is an icon and a line."""
    stock = wording.stock_objective(words, battle, team)
    if stock == words("objective.rout") and _has_a_task_that_wins(words, battle, team):
        stock = words("briefing.task_done")
    yield "flag", stock
    for unit in battle.units:
        placed = battle.placement(unit)
        needed = placed.must_escape and battle.scenario.objective == "escape" and team != PROTAGONIST
        if unit.team != team and unit.in_play and (placed.vital or needed):
            yield "vital", words("briefing.fell", unit=wording.unit_name(words, battle, unit))
    if stock not in (
        words("objective.rout"),
        words("objective.overrun", round=battle.scenario.round_limit),
    ):
        yield "sword", words("briefing.rout")


def _has_a_task_that_wins(words: Words, battle: Battle, team: int) -> bool:
    """By an event, or by the fall of a leader who has yet to come."""
    by_event = any(each.win and battle.team_of(each.win) == team for each in battle.scenario.events)
    by_leader = battle.scenario.objective == "leader" and any(
        unit.leader and unit.team != team for unit in battle.units
    )
    return bool(wording.own_objective(words, battle, team)) and (by_event or by_leader)


def ways_to_lose(words: Words, battle: Battle, team: int) -> Iterator[tuple[str, str]]:
    scenario, limit = battle.scenario, battle.scenario.round_limit
    own = [unit for unit in battle.units if unit.team == team]

    names = partial(wording.names_text, words, battle)
    for unit in own:
        if battle.placement(unit).vital:
            yield "vital", words("briefing.falls", unit=names([unit]))
    if scenario.objective == "leader" and (leaders := [unit for unit in own if unit.leader]):
        yield "leader", words("briefing.leaders", names=names(leaders), count=len(leaders))
    elif scenario.objective == "hold":
        if any(goals.goal_squares(battle, unit.team) for unit in battle.units if unit.team != team):
            yield "flag", words("briefing.held", count=goals.rounds_to_hold(battle))
    elif scenario.objective == "escape" and team == PROTAGONIST:
        for unit in goals.needed_to_escape(battle):
            if not (battle.placement(unit).vital and unit in own):
                yield "must_escape", words("briefing.falls", unit=names([unit]))
        if (count := goals.escape_count(battle)) > 1:
            yield "must_escape", words("briefing.too_few", count=count)
        if limit:
            yield "wait", words("briefing.too_late", round=limit)
    elif scenario.objective == "escape":
        yield "must_escape", words("briefing.escaped")
    elif scenario.objective == "survive" and team != PROTAGONIST:
        yield "wait", words("briefing.survived", round=limit)
    yield "prone", words("briefing.routed")


class BriefingScene(Scene):
    """For each team that a person plays in. `battle` is the match as the screen shows it."""

    floats = True

    def __init__(self, host: Host, match: Match, battle: Battle, title: str, story: str) -> None:
        super().__init__(host)
        self._match, self._battle, self._title, self._story = match, battle, title, story
        self._wrapped: tuple[float, list[_Row]] = 0, []

    def on_action(self, action: str) -> bool:
        if action in ("up", "down"):
            self.scroll.by(1 if action == "down" else -1)
            return True
        return super().on_action("back" if action in ("briefing", "rest") else action)

    def layout(self, panels: Panels, area: FRect) -> None:
        if self._wrapped[0] != (scale := self.host.context.scale):
            self._wrapped = scale, [line for row in self._paragraphs() for line in _wrap(row, scale)]
        height = 166 + _ROW * min(_MOST_ROWS, len(self._wrapped[1]))
        panels.add("briefing", centred(area, _WIDTH, height), self._paint)

    def _paragraphs(self) -> Iterator[_Row]:
        words, match, battle = self.host.words, self._match, self._battle
        if self._story:
            yield _Row([Span(self._story)])
        teams = sorted({battle.team_of(side) for side in match.people or [min(match.seats)]})
        for team in teams:
            name = wording.team_name(words, match, team) if len(teams) > 1 else ""
            if own := wording.own_objective(words, battle, team):
                yield _Row([], heading=words("briefing.task"))
                yield _Row([Span(own, theme.GOLD, "bold")], "hint")
            for key, ways in (("briefing.win", ways_to_win), ("briefing.lose", ways_to_lose)):
                yield _Row(
                    [], heading=words("briefing.for", what=words(key), side=name) if name else words(key)
                )
                yield from (_Row([Span(text)], icon) for icon, text in ways(words, battle, team))
        if PROTAGONIST in teams and (goal := words.pick(battle.scenario.texts, "goal_text")):
            met = battle.has_happened(OPTIONAL_GOAL)
            yield _Row([], heading=words("goal.optional"))
            yield _Row([Span(words("goal.met", goal=goal) if met else goal)], "item")
        sides = sorted({unit.side for unit in battle.units if unit.in_play})
        if battle.teams:
            yield _Row([], heading=words("briefing.teams"))
            for team in dict.fromkeys(map(battle.team_of, sides)):
                yield _Row(self._members([side for side in sides if battle.team_of(side) == team]), team)
        yield _Row([], heading=words("briefing.time"))
        if coming := wording.arrival_text(words, battle, teams[0]):
            yield _Row([Span(coming)], "arrival")
        yield _Row([Span(self._time_text())], "wait")

    def _members(self, sides: list[int]) -> list[Span]:
        words, spans = self.host.words, []
        for side in sides:
            name = wording.side_name(words, self._match, side)
            name = name if side in self._match.people else words("player.computer", side=name)
            spans += [Span(words("comma")), Span(name, theme.side_style(side).light, "bold")]
        return spans[1:]

    def _time_text(self) -> str:
        words, scenario = self.host.words, self._battle.scenario
        if scenario.round_limit is None:
            return words("tip.quiet", count=self._battle.library.rulings.quiet_rounds)
        decided = scenario.objective in ("escape", "survive")
        return words("briefing.limit" if decided else "briefing.draw", round=scenario.round_limit)

    def _paint(self, pen: Pen) -> None:
        widgets.menu_frame(pen, self._title, self.host.pop)
        rows, box = self._wrapped[1], (_LEFT, 74, pen.width - _LEFT - 26, pen.height - 165)
        for index, place in widgets.rows(pen, "briefing", box, len(rows), _ROW, self.scroll):
            spans, mark, heading = rows[index]
            if heading:
                widgets.heading(pen, heading, (place.left, place.centery + 3), place.width - 14)
            elif isinstance(mark, int):
                pen.badge(mark, (place.left + 12, place.centery), 22)
            elif mark:
                pen.icon(mark, (place.left + 12, place.centery), 24)
            pen.paragraph(spans, (place.left + _INDENT * (mark is not None), place.top + 2), pen.width, _SIZE)
        label = pen.words("pause.resume" if self._battle.round else "briefing.begin")
        button = pen.width / 2 - 140, pen.height - 72, 280, 48
        widgets.button(pen, "briefing.done", button, label, self.host.pop, "gold", size=18)
        x = _LEFT + 8 + widgets.keycap(pen, "briefing", (_LEFT, pen.height - 48), 0)
        pen.text(pen.words("briefing.again"), (x, pen.height - 48), 14, theme.MUTED, room=220)


def _wrap(row: _Row, scale: float) -> Iterator[_Row]:
    room = _WIDTH - _LEFT - 66 - _INDENT * (row.mark is not None)
    for number, line in enumerate(lettering.wrap(row.spans, round(_SIZE * scale), room * scale)):
        yield _Row(line, row.mark and ("" if number else row.mark), row.heading)
