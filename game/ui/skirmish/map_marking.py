"""Marking a map's terrain and deploy zones by hand. The marks are saved beside the map, never in it."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Literal, get_args

import pygame
from pygame import FRect, Rect, Surface, Vector2
from pygame.event import Event

from game.board.geometry import Square
from game.content.skirmish import Marks, Skirmish, load_marks, save_marks, tile_at, with_marks
from game.content.skirmish.marks import IGNORED, layer_keys
from game.content.skirmish.tile_marks import layer_at
from game.content.skirmish.wall_warnings import wall_doubt
from game.content.tiled.model import ImageLayer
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

# A terrain id or IGNORED, the side whose deploy zone it paints, or None for the eraser.
Brush = str | int | None
# What one click marks.
Scope = Literal["tile", "square", "layer"]

_PANEL = 330
_LAYERS_PANEL = 250
_DEPLOY_SIDES = (1, 2)


class MarkingScene(BoardScene):
    def __init__(self, host: Host, skirmish: Skirmish, saved: Callable[[], object]) -> None:
        super().__init__(host, skirmish.tiled)
        self._history, self._saved = [skirmish], saved
        self.brush: Brush = "wall"
        self.scope: Scope = "tile"
        self._layer_scroll = widgets.Scroll()
        layers = zip(layer_keys(self.tiled), self.tiled.layers, strict=True)
        self._layers = [(key, layer) for key, layer in layers if not isinstance(layer, ImageLayer)][::-1]
        doubt = wall_doubt(skirmish, host.library)
        self._likely = doubt and doubt.layer
        if doubt and doubt.layer is not None:
            self.scope, self.brush = "layer", "wall" if doubt.kind == "no_walls" else IGNORED
            self._layer_scroll.first = [key for key, _ in self._layers].index(doubt.layer)
        self._stroke: Square | None = None
        self._fitted = Rect(0, 0, 0, 0)
        self._show(skirmish)

    def place_at(self, pixel: Vector2) -> Vector2:
        """To mark a tile or a layer, the top of a tall tile means that, and not the floor behind."""
        x, y = map(round, pixel - self.camera.origin)
        tall = self.scope != "square" and self.view.picture.tall_at((x, y), self.camera.square)
        return Vector2(tall) if tall else super().place_at(pixel)

    def on_click(self, place: Vector2) -> None:
        self._paint(square_of(place), continued=False)

    def on_mouse(self, event: Event) -> None:
        """The left button paints, so only the others drag the map."""
        if event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
            self.place = self.place_at(Vector2(event.pos))
            self._stroke = square_of(self.place)
            self.on_click(self.place)
            return
        super().on_mouse(event)
        if event.type != pygame.MOUSEMOTION or not event.buttons[0]:
            self._stroke = None
        elif self._stroke and self.place is not None and self.scope == "square":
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

    def _show(self, skirmish: Skirmish) -> None:
        self.skirmish, self._regions = skirmish, zone_regions(skirmish.scenario, deploy=True)
        self._battle = place_units(skirmish.scenario, self.host.library, Dice(0))
        self.refresh()

    def _paint(self, square: Square, continued: bool) -> None:
        if not Rect((0, 0), self.camera.size).collidepoint(square):
            return
        if self.scope != "layer":
            self._change(self._marked(self.skirmish.marks, square), continued)
        elif (key := layer_at(self.tiled, square)) is not None:
            self._mark_layer(key)

    def _mark_layer(self, key: str) -> None:
        layers = {other: kind for other, kind in self.skirmish.marks.layers.items() if other != key}
        if isinstance(self.brush, str):
            layers[key] = self.brush
        self._change(replace(self.skirmish.marks, layers=layers), continued=False)

    def _change(self, marks: Marks, continued: bool) -> None:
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
        brush, tile = self.brush, tile_at(self.tiled, square) if self.scope == "tile" else None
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
        left = (_LAYERS_PANEL + 2 * MARGIN) * scale if self.scope == "layer" else 0
        camera.view = Rect(left, 0, screen.width - left - (_PANEL + 2 * MARGIN) * scale, screen.height)
        if self._fitted != camera.view:
            self._fitted, (width, height) = camera.view.copy(), camera.size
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
        if self.scope == "layer":
            height = min(area.height - 2 * MARGIN, 76 + 56 * len(self._layers))
            panels.add("layers", (MARGIN, MARGIN, _LAYERS_PANEL, height), self._paint_layers)

    def _paint_layers(self, pen: Pen) -> None:
        words, kinds = pen.words, self.host.library.terrain
        pen.frame()
        widgets.title(pen, words("mark.layers"), 34, 23)
        room = 18, 62, pen.width - 36, pen.height - 74
        for index, row in widgets.rows(pen, "layers", room, len(self._layers), 56, self._layer_scroll):
            (key, layer), box = self._layers[index], row.inflate(0, -6)
            kind = self.skirmish.marks.layers.get(key, "")
            if kind in kinds or kind == IGNORED:
                note, colour = words.name(kinds[kind]) if kind in kinds else words("mark.ignore"), theme.GOLD
            elif key == self._likely:
                note, colour = words("mark.likely"), theme.GOLD
            else:
                note, colour = "" if layer.visible else words("mark.hidden"), theme.MUTED
            widgets.plate(pen, box, "chosen" if kind else "plain")
            left, width = box.left + 12, box.width - 24
            pen.text(key, (left, box.centery - 9 * bool(note)), 16, theme.TEXT, "bold", room=width)
            pen.text(note, (left, box.centery + 11), 13, colour, room=width)
            pen.spot(f"layer.{index}", box, partial(self._mark_layer, key))

    def _paint_tools(self, pen: Pen) -> None:
        words, width, kinds = pen.words, pen.width - 36, self.host.library.terrain
        pen.frame()
        widgets.title(pen, words("setup.mark"), 34, 23)
        labels = {scope: words(f"mark.by_{scope}") for scope in get_args(Scope)}
        widgets.choice(pen, "scope", (18, 62, width, 38), labels, self.scope, self._set_scope, size=14)
        pen.paragraph(
            words(f"mark.about_{self.scope}"),
            (18, 108),
            width,
            14,
            theme.MUTED,
            most_lines=4,
        )
        brushes: list[Brush] = [*kinds, *((IGNORED,) if self.scope == "layer" else _DEPLOY_SIDES), None]
        for index, row in widgets.rows(
            pen, "brushes", (18, 190, width, pen.height - 316), len(brushes), 48, self.scroll
        ):
            brush, box = brushes[index], row.inflate(0, -6)
            if brush == IGNORED:
                label, tip = words("mark.ignore"), words("tip.mark_ignore")
            elif isinstance(brush, str):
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
                partial(self._set_brush, brush),
                look,
                key=key,
                tip=tip,
                size=15,
            )
            if isinstance(brush, str) and brush in kinds:
                pen.put(terrain_mark(kinds[brush], pen.px(30)), (box.left + 24, box.centery))
            elif isinstance(brush, int):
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

    def _set_scope(self, scope: Scope) -> None:
        unfit = scope != (
            "square" if isinstance(self.brush, int) else "layer" if self.brush == IGNORED else scope
        )
        self.scope, self.brush = scope, "wall" if unfit else self.brush

    def _set_brush(self, brush: Brush) -> None:
        self.scope, self.brush = "square" if isinstance(brush, int) else self.scope, brush
