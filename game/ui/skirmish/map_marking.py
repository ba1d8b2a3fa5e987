"""Marking a map's terrain and deploy zones by hand. The marks are saved beside the map, never in it."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

import pygame
from pygame import FRect, Rect, Surface, Vector2
from pygame.event import Event

from game.board.geometry import Square
from game.content.skirmish import Marks, Skirmish, load_marks, save_marks, tile_at, with_marks
from game.problems import BadInput
from game.rules.rolls.dice import Dice
from game.turns.controller import place_units
from game.ui.common.board_scene import BoardScene
from game.ui.common.dialog import Dialog
from game.ui.common.wording import seat_name
from game.ui.field.camera import square_of
from game.ui.field.opening import zone_regions
from game.ui.field.overlay import Overlay
from game.ui.field.terrain_marks import draw_terrain, terrain_mark
from game.ui.kit import theme, widgets
from game.ui.kit.panels import Panels
from game.ui.kit.pen import Pen
from game.ui.kit.theme import MARGIN
from game.ui.scene import Host

# A terrain id, the side whose deploy zone it paints, or None for the eraser.
Brush = str | int | None

_PANEL = 330
_DEPLOY_SIDES = (1, 2)


class MarkingScene(BoardScene):
    def __init__(self, host: Host, skirmish: Skirmish, saved: Callable[[], object]) -> None:
        super().__init__(host, skirmish.tiled)
        self._history, self._saved = [skirmish], saved
        self.brush: Brush = "wall"
        self.by_tile = True
        self._stroke: Square | None = None
        self._fitted = (0, 0)
        self._show(skirmish)

    def on_click(self, place: Vector2) -> None:
        self._paint(square_of(place), continued=False)

    def on_mouse(self, event: Event) -> None:
        """The left button paints, so only the others drag the map."""
        if event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
            self.place = self.camera.on_board(event.pos)
            self._stroke = square_of(self.place)
            self.on_click(self.place)
            return
        super().on_mouse(event)
        if event.type != pygame.MOUSEMOTION or not event.buttons[0]:
            self._stroke = None
        elif self._stroke and self.place is not None and not self._marks_tiles:
            start, end = Vector2(self._stroke), Vector2(square_of(self.place))
            steps = round(start.distance_to(end))
            for step in range(1, steps + 1):
                self._paint(square_of(start.lerp(end, step / steps) + Vector2(0.5)), continued=True)
            self._stroke = square_of(end)

    def on_action(self, action: str) -> bool:
        if action in ("confirm", "rest") and self.place is not None:
            self.on_click(self.place)
        elif action == "back" and len(self._history) > 1:
            answers = (("mark.save", self.save), ("mark.discard", self.host.pop), ("cancel", None))
            self.host.push(
                Dialog(self.host, self.host.words("setup.mark"), self.host.words("mark.unsaved"), answers)
            )
        else:
            return super().on_action(action)
        return True

    def save(self) -> None:
        first, words = self._history[0], self.host.words
        try:
            changed = load_marks(first.path).fitted_to(self.tiled) != first.marks
        except BadInput:
            # Saving keeps a file that cannot be read.
            changed = False
        if changed:
            answers = ("cancel", None), ("saves.replace", self._write)
            self.host.push(Dialog(self.host, words("setup.mark"), words("mark.changed_elsewhere"), answers))
        else:
            self._write()

    def _write(self) -> None:
        file = save_marks(self.skirmish.path, self.skirmish.marks)
        self.host.pop()
        self._saved()
        self.host.toast(self.host.words("mark.saved", path=file))

    def undo(self) -> None:
        self._history.pop()
        self._show(self._history[-1])

    @property
    def _marks_tiles(self) -> bool:
        return self.by_tile and not isinstance(self.brush, int)

    def _show(self, skirmish: Skirmish) -> None:
        self.skirmish, self._regions = skirmish, zone_regions(skirmish.scenario, deploy=True)
        self._battle = place_units(skirmish.scenario, self.host.library, Dice(0))
        self.refresh()

    def _paint(self, square: Square, continued: bool) -> None:
        if not Rect((0, 0), self.camera.size).collidepoint(square):
            return
        marks = self._marked(self.skirmish.marks, square)
        if marks == self.skirmish.marks:
            return
        try:
            changed = with_marks(self.skirmish, marks, self.host.library)
        except BadInput as error:
            self.host.toast(error.problems[0].cause)
            return
        # One stroke is one step of undo.
        self._history[-1 if continued and len(self._history) > 1 else len(self._history) :] = [changed]
        self._show(changed)

    def _marked(self, marks: Marks, square: Square) -> Marks:
        brush, tile = self.brush, tile_at(self.tiled, square) if self._marks_tiles else None
        tiles, squares = dict(marks.tiles), dict(marks.squares)
        deploy = {side: zone - {square} for side, zone in marks.deploy.items()}
        if isinstance(brush, int):
            drawn = (
                zone.squares
                for zone in self.skirmish.scenario.zones
                if (zone.kind, zone.side) == ("deploy", brush)
            )
            return replace(marks, deploy=deploy | {brush: frozenset({square}.union(*drawn))})
        squares.pop(square, None)
        if brush is None:
            tiles.pop(tile or "", None)
            return replace(marks, tiles=tiles, squares=squares, deploy=deploy)
        if tile:
            tiles[tile] = brush
        else:
            squares[square] = brush
        return replace(marks, tiles=tiles, squares=squares)

    def draw_ground(self, screen: Surface) -> None:
        camera, scale = self.camera, self.host.context.scale
        camera.view = Rect(0, 0, screen.width - (_PANEL + 2 * MARGIN) * scale, screen.height)
        if self._fitted != screen.size:
            self._fitted, (width, height) = screen.size, camera.size
            camera.look_at((width / 2, height / 2), max(8, int(camera.fitting(camera.whole))))
        self.view.show(self._battle)
        self.ground.draw(screen, self._regions, 0)
        draw_terrain(screen, camera, self.skirmish.scenario.terrain, self.host.library.terrain)
        cursor = None if self.place is None else square_of(self.place)
        self.view.draw_upper(screen, self._battle, Overlay(cursor=cursor), {}, scale)

    def layout(self, panels: Panels, area: FRect) -> None:
        panels.add(
            "tools",
            (area.width - _PANEL - MARGIN, MARGIN, _PANEL, area.height - 2 * MARGIN),
            self._paint_tools,
        )

    def _paint_tools(self, pen: Pen) -> None:
        words, width, kinds = pen.words, pen.width - 36, self.host.library.terrain
        pen.frame()
        widgets.title(pen, words("setup.mark"), 34, 23)
        labels = {True: words("mark.by_tile"), False: words("mark.by_square")}
        widgets.choice(
            pen, "by_tile", (18, 62, width, 38), labels, self._marks_tiles, self._set_by_tile, size=14
        )
        pen.paragraph(
            words("mark.about_tile" if self._marks_tiles else "mark.about_square"),
            (18, 108),
            width,
            14,
            theme.MUTED,
            most_lines=4,
        )
        brushes: list[Brush] = [*kinds, *_DEPLOY_SIDES, None]
        for index, row in widgets.rows(
            pen, "brushes", (18, 190, width, pen.height - 316), len(brushes), 48, self.scroll
        ):
            brush, box = brushes[index], row.inflate(0, -6)
            if isinstance(brush, str):
                label, tip = words.name(kinds[brush]), words.about(kinds[brush])
            elif brush:
                label, tip = words("mark.deploy", side=seat_name(words, brush, self.skirmish.scenario)), ""
            else:
                label, tip = words("mark.erase"), ""
            look: widgets.Look = "chosen" if brush == self.brush else "plain"
            key = f"slot{index + 1}" if index < 6 else ""
            widgets.button(
                pen,
                f"brush.{brush}",
                box,
                label,
                partial(setattr, self, "brush", brush),
                look,
                key=key,
                tip=tip,
                size=15,
            )
            if isinstance(brush, str):
                pen.put(terrain_mark(kinds[brush], pen.px(30)), (box.left + 24, box.centery))
            elif brush:
                pen.badge(brush, (box.left + 24, box.centery), 28)
        undo, leave = widgets.columns((18, pen.height - 116, width, 42), 2)
        why = "" if len(self._history) > 1 else words("mark.nothing")
        widgets.button(pen, "undo", undo, words("mark.undo"), self.undo, key="undo", why=why, size=15)
        widgets.back_button(pen, leave, partial(self.on_action, "back"), size=15)
        widgets.button(
            pen,
            "save",
            (18, pen.height - 66, width, 48),
            words("mark.save"),
            self.save,
            "gold",
            key="quick_save",
            size=18,
        )

    def _set_by_tile(self, by_tile: bool) -> None:
        self.by_tile, self.brush = by_tile, "wall" if by_tile and isinstance(self.brush, int) else self.brush
