"""Each person in turn places their units in their deploy zone."""

from collections.abc import Callable, Collection
from dataclasses import replace
from functools import partial

import pygame
from pygame import FRect, Rect, Surface, Vector2
from pygame.event import Event

from game.board.body import Body
from game.board.geometry import STEPS, Square
from game.content.skirmish.arenas import zones_of
from game.content.tiled import TiledMap
from game.records import Match, Seat
from game.rules.data.library import Library
from game.rules.data.scenario import Placement, Scenario
from game.rules.rolls.dice import Dice
from game.rules.state.unit import Unit
from game.rules.warbands.warband import start_fault
from game.turns.controller import place_units
from game.ui.battle.details.unit_sheet import SheetScene
from game.ui.battle.scenario_marks import ScenarioMarks
from game.ui.common import wording
from game.ui.common.board_scene import BoardScene
from game.ui.field.camera import square_of
from game.ui.field.opening import zone_regions
from game.ui.field.overlay import Ghost, Label, Overlay, Region, box_of
from game.ui.field.picking import place_of, pointed_place, unit_at
from game.ui.kit import theme, widgets
from game.ui.kit.panels import Panels
from game.ui.kit.pen import Pen
from game.ui.kit.theme import MARGIN
from game.ui.scene import Host

_PANEL = 350
_ROW = 50


class PlacingScene(BoardScene):
    """`held` is the unit that the next click puts down, and `subject` the one that the buttons act on.

    Given `movable`, only those units are the players' to place, and the map has chosen the leaders.
    """

    def __init__(
        self,
        host: Host,
        tiled: TiledMap,
        scenario: Scenario,
        library: Library,
        seats: dict[int, Seat],
        done: Callable[[Scenario], object],
        movable: Collection[int] | None = None,
    ) -> None:
        super().__init__(host, tiled)
        self._first, self._library, self._seats, self._done = scenario, library, seats, done
        self._people = [side for side, seat in seats.items() if seat.player == "person"]
        self._zones, self._movable = zones_of(scenario), movable
        self.held: int | None = None
        self._lifted_at: Square | None = None
        self._scenario_marks = ScenarioMarks()
        self._show(scenario)
        self._begin_side(self._people[0])

    @property
    def own(self) -> list[Unit]:
        units = self.battle.standing(self.side)
        return [unit for unit in units if self._movable is None or unit.id in self._movable]

    def on_mouse(self, event: Event) -> None:
        """A unit is dragged, or clicked and then put down by a second click."""
        place, left = self.camera.on_board(event.pos), getattr(event, "button", 0) == pygame.BUTTON_LEFT
        if event.type == pygame.MOUSEBUTTONDOWN and left:
            unit = unit_at(self.battle, self.place_at(Vector2(event.pos))) if self.held is None else None
            self._lifted_at = square_of(place) if unit in self.own else None
            if unit and self._lifted_at:
                self._hold(unit.id, self._lifted_at)
                return
        elif event.type == pygame.MOUSEBUTTONUP and left and self._lifted_at:
            lifted_at, self._lifted_at = self._lifted_at, None
            if square_of(place) != lifted_at:
                self.on_click(place)
        super().on_mouse(event)

    def on_click(self, place: Vector2) -> None:
        if self.held is not None:
            self._put_down(self._body_at(self.held, place))
        elif (unit := unit_at(self.battle, place)) and unit in self.own:
            self._hold(unit.id, square_of(place))
        else:
            self.on_right_click(place)

    def on_right_click(self, place: Vector2) -> None:
        if self.held is not None:
            self.held = None
        elif unit := unit_at(self.battle, place):
            self._open_sheet(unit.id)

    def on_action(self, action: str) -> bool:
        if action == "confirm" and self.place is not None:
            self.on_click(self.place)
        elif action in ("next", "previous"):
            ids = [unit.id for unit in self.own][:: 1 if action == "next" else -1]
            self._take_up(ids[(ids.index(self.subject) + (self.place is not None)) % len(ids)])
        elif action == "sheet":
            hovered = None if self.place is None else unit_at(self.battle, self.place)
            self._open_sheet(hovered.id if hovered else self.subject)
        elif action == "back" and self.held is not None:
            self.held = None
        elif action == "back" and self.side != self._people[0]:
            self._begin_side(self._people[self._people.index(self.side) - 1])
        else:
            return super().on_action(action)
        return True

    def place_at(self, pixel: Vector2) -> Vector2:
        return (
            pointed_place(self.camera, self.battle, pixel) if self.held is None else super().place_at(pixel)
        )

    def cursor_home(self) -> Square:
        return self.battle.units[self.subject].at

    def _show(self, scenario: Scenario) -> None:
        self.scenario, self.battle = scenario, place_units(scenario, self._library, Dice(0))
        self.refresh()

    def _begin_side(self, side: int) -> None:
        self.side = side
        self.held = None
        self.subject, self._grip = self.own[0].id, (0, 0)
        # Its own zone is shaded twice, to stand out.
        self._regions = [
            *zone_regions(self.scenario, deploy=True),
            Region("deploy", self._zones[side], side=side),
        ]
        self._fitted: object = None
        self.scroll.first = 0

    def _finish(self) -> None:
        if self.side == self._people[-1]:
            self._done(self.scenario)
        else:
            self._begin_side(self._people[self._people.index(self.side) + 1])

    def _hold(self, unit: int, by: Square) -> None:
        """A large unit stays under the cursor by the square that it was taken by."""
        x, y = self.battle.units[unit].at
        self.held, self.subject, self._grip = unit, unit, (by[0] - x, by[1] - y)

    def _take_up(self, unit: int) -> None:
        place = place_of(self.battle, self.battle.units[unit])
        self._hold(unit, square_of(place))
        self.point_at(place)

    def _body_at(self, unit: int, place: Vector2) -> Body:
        return self.battle.units[unit].body.placed(square_of(place - self._grip))

    def _why_not(self, body: Body) -> str:
        fault, words = start_fault(self.battle.board, body, self._zones[self.side]), self.host.words
        if fault == "outside":
            return words("custom.outside", count=len(body.squares))
        return words(f"refusal.{fault}") if fault else ""

    def _put_down(self, body: Body) -> None:
        why = self._why_not(body)
        self.host.sounds.play("refuse" if why else "click")
        if why:
            self.host.toast(why)
        else:
            self._amend({body.id: replace(self.scenario.units[body.id], at=body.at)})
            self.held = None

    def _amend(self, changed: dict[int, Placement]) -> None:
        units = tuple(changed.get(number, unit) for number, unit in enumerate(self.scenario.units))
        self._show(replace(self.scenario, units=units))

    def _turn(self) -> None:
        ways, unit = list(STEPS), self.battle.units[self.subject]
        facing = ways[(ways.index(unit.facing) + 1) % len(ways)]
        self._amend({unit.id: replace(self.scenario.units[unit.id], facing=facing)})

    def _promote(self) -> None:
        placed = self.scenario.units
        self._amend({unit.id: replace(placed[unit.id], leader=unit.id == self.subject) for unit in self.own})

    def _why_no_reset(self) -> str:
        """Where zones overlap, another side may have taken the squares meanwhile."""
        if all(self.scenario.units[unit.id] == self._first.units[unit.id] for unit in self.own):
            return self.host.words("custom.unmoved")
        theirs = {at for unit in self.battle.units if unit.side != self.side for at in unit.body.squares}
        ours = (at for unit in self.own for at in unit.body.placed(self._first.units[unit.id].at).squares)
        return "" if theirs.isdisjoint(ours) else self.host.words("refusal.enemy")

    def _reset(self) -> None:
        self.held = None
        self._amend({unit.id: self._first.units[unit.id] for unit in self.own})

    def _open_sheet(self, unit: int) -> None:
        unbegun = Match(self._seats, [], [self.battle])
        self.host.push(SheetScene(self.host, unbegun, self.battle, unit))

    def overlay(self) -> Overlay:
        overlay = Overlay(list(self._regions), glows={self.subject: theme.GOLD})
        overlay.cursor = None if self.place is None else square_of(self.place)
        self._scenario_marks.mark(overlay, self.host.words, self.battle, self.side, True)
        if self.place is None:
            return overlay
        if self.held is not None:
            body = self._body_at(self.held, self.place)
            overlay.ghost = Ghost(body, self.battle.units[body.id].facing)
            if why := self._why_not(body):
                overlay.regions.append(Region("barred", body.squares))
                overlay.labels.append(Label(box_of(body), why, theme.DANGER))
        elif unit := unit_at(self.battle, self.place):
            name = wording.unit_name(self.host.words, self.battle, unit)
            overlay.labels.append(Label(box_of(unit.body), name, theme.side_style(unit.side).light))
        return overlay

    def draw_ground(self, screen: Surface) -> None:
        camera, scale = self.camera, self.host.context.scale
        camera.view = Rect(0, 0, screen.width - (_PANEL + 2 * MARGIN) * scale, screen.height)
        if self._fitted != (screen.size, scale):
            self._fitted, (width, height) = (screen.size, scale), camera.size
            whole, least = camera.fitting(camera.whole), 36 * scale
            own = box_of(self.own[0].body).unionall([box_of(unit.body) for unit in self.own])
            square = max(8, int(min(96 * scale, max(least, whole))))
            camera.look_at((width / 2, height / 2) if whole >= least else own.center, square)
        overlay = self.overlay()
        self.view.show(self.battle)
        # The ground is drawn afresh for a new region, so those that follow the cursor go on top.
        passing = [region for region in overlay.regions if region.shading in ("barred", "watched")]
        lasting = [region for region in overlay.regions if region not in passing]
        self.ground.draw(screen, lasting, 0 if self.host.settings.reduced_motion else self.host.now)
        self.view.draw_regions(screen, passing)
        self.view.draw_upper(screen, self.battle, overlay, {}, scale)

    def layout(self, panels: Panels, area: FRect) -> None:
        box = area.width - _PANEL - MARGIN, MARGIN, _PANEL, area.height - 2 * MARGIN
        panels.add("placing", box, self._paint)

    def _paint(self, pen: Pen) -> None:
        words, width, own, foot = pen.words, pen.width - 36, self.own, pen.height
        pen.frame(theme.side_style(self.side).light)
        widgets.title(pen, words("custom.deploy"), 34, 23)
        pen.badge(self.side, (34, 74), 30)
        pen.text(
            wording.seat_name(words, self.side, self.scenario, self._seats[self.side]),
            (58, 74),
            19,
            face="bold",
            room=width - 40,
        )
        keys = {key: pen.keys.label(key) for key in ("next", "confirm")}
        top = pen.paragraph(words("custom.how", **keys), (18, 98), width, 14, theme.MUTED, most_lines=5) + 10
        for index, row in widgets.rows(
            pen, "units", (18, top, width, foot - 174 - top), len(own), _ROW, self.scroll
        ):
            self._paint_unit(pen, row.inflate(0, -5), index, own[index])
        led = self.scenario.objective == "leader" and self._movable is None
        cells = widgets.columns((18, foot - 166, width, 42), 1 + led)
        widgets.button(
            pen, "face", cells[0], words("bar.face"), self._turn, key="face", tip=words("tip.face"), size=15
        )
        if led:
            why = words("custom.leads") if self.battle.units[self.subject].leader else ""
            label, tip = words("custom.promote"), words("tip.leader")
            widgets.button(
                pen, "promote", cells[1], label, self._promote, icon="leader", tip=tip, why=why, size=15
            )
        reset, back = widgets.columns((18, foot - 116, width, 42), 2)
        why = self._why_no_reset()
        widgets.button(pen, "reset", reset, words("custom.reset"), self._reset, key="undo", why=why, size=15)
        widgets.back_button(pen, back, partial(self.on_action, "back"), size=15)
        label = words("custom.begin" if self.side == self._people[-1] else "custom.next")
        widgets.button(
            pen, "done", (18, foot - 66, width, 48), label, self._finish, "gold", key="rest", size=18
        )

    def _paint_unit(self, pen: Pen, row: FRect, index: int, unit: Unit) -> None:
        widgets.plate(pen, row, "chosen" if unit.id == self.subject else "plain")
        figure = self.host.figures.of(self._library, unit.creature, unit.side)
        pen.portrait(figure, (row.left + 4, row.top + 4), row.height - 8)
        name = wording.unit_name(pen.words, self.battle, unit)
        pen.text(name, (row.left + 52, row.centery), 16, face="bold", room=row.width - 96)
        if unit.leader:
            pen.icon("leader", (row.right - 22, row.centery), 28)
        pen.spot(f"unit.{index}", row, partial(self._take_up, unit.id))
