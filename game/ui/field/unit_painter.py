"""Units on the board: the squares they stand on, their figures, and their gauges."""

from collections.abc import Iterable
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

import pygame
from pygame import Surface, Vector2

from game.board.body import Footprint
from game.board.geometry import STEPS, Facing
from game.content.tiled.projection import Projection
from game.rules.state.battle import Battle
from game.rules.state.unit import Unit
from game.ui.field import flat, shading
from game.ui.field.camera import Camera
from game.ui.field.frame_cache import FrameKey
from game.ui.field.overlay import Ghost, Overlay, box_of, square_box
from game.ui.field.poses import FigurePainter, Pose
from game.ui.field.unit_layout import MARGIN, UnitLayout, layout_of, sharing_of
from game.ui.field.visual_effects import rimmed
from game.ui.field.zoom_lag import ZoomLag
from game.ui.kit import shapes, theme
from game.ui.kit.figures import Figures, sprite, width_in
from game.ui.tiles import MapPicture

_LEAST_SQUARE_FOR_GAUGES = 22
# Under this, the empty AP badge of a battle not yet begun would cover the HP.
_LEAST_SQUARE_FOR_BADGE = 40
# Two small figures on a square stand side by side at this size.
_SHARED_SIZE = 0.68
# How strongly a figure shows through a tall tile, or a larger figure, in front of it.
_SEEN_THROUGH = 0.38
_TURN: dict[Facing, int] = {"east": 0, "south": 90, "west": 180, "north": 270}


def conditions(battle: Battle, unit: Unit, viewer: int = 0) -> tuple[str, ...]:
    """Each is the name of an icon and of a catalogue entry. Allies are those of the side `viewer`."""
    found = {
        "ally": unit.side != viewer and unit.team == battle.team_of(viewer),
        "leader": unit.leader,
        "vital": battle.placement(unit).vital,
        "must_escape": battle.placement(unit).must_escape and battle.scenario.objective == "escape",
        "asleep": unit.stance == "guard",
        "post": unit.stance == "post",
        "prone": unit.prone,
        "grappled": unit.grappled,
        "entangled": unit.entangled,
        "surprised": unit.surprised_by,
        "engaged": unit.engaged,
    }
    return tuple(name for name, has in found.items() if has)


@lru_cache(maxsize=200)
def _base(footprint: Footprint, side: int, facing: Facing, projection: Projection) -> Surface:
    """A unit's squares, its base in its side's shape, and a notched bar on its front. It has a margin."""
    style, width, height = theme.side_style(side), 100 * footprint.width, 100 * footprint.height
    body = "".join(
        shading.occupied_svg(*at) if at in footprint.occupied else shading.present_svg(*at)
        for at in footprint.squares
    )
    body = flat.slanted(body, projection)
    depth = min(width, height)
    base = f"translate({width / 2} {height - 0.2 * depth - 6}) scale({0.4 * width} {0.16 * depth})"
    line = f'stroke="{style.light}" stroke-width="{9 / (width + depth) * 2}"'
    plinth = f'<path transform="{base}" d="{style.outline}" fill="{style.shade}" {line}/>'
    body += flat.upright(plinth, projection, footprint.width, footprint.height)
    ahead, across = (width, height) if facing in ("east", "west") else (height, width)
    x, y = ahead / 2 - 2, across / 2 - 8
    bar = f"M{x - 3} {-y}H{x + 3}V-11L{x + 15} 0L{x + 3} 11V{y}H{x - 3}Z"
    turn = f"translate({width / 2} {height / 2}) rotate({_TURN[facing]})"
    front = (
        f'<path transform="{turn}" d="{bar}" fill="{style.light}" stroke="{theme.INK}" stroke-width="2.6"/>'
    )
    squares = -MARGIN, -MARGIN, footprint.width + 2 * MARGIN, footprint.height + 2 * MARGIN
    return flat.drawing(body + flat.slanted(front, projection), projection, squares)


@lru_cache(maxsize=16)
def _occupied_marks(footprint: Footprint, projection: Projection, hatched: bool) -> Surface:
    """The figure hides its occupied squares, so their corners are marked over it; on request, all of them."""
    corners = "M6 22V6H22M78 6H94V22M94 78V94H78M22 94H6V78"
    mark = shapes.cased(corners, theme.OCCUPIED, 3.2)
    body = "".join(
        shading.occupied_svg(x, y, 0.4)
        if hatched
        else f'<g transform="translate({100 * x} {100 * y})">{mark}</g>'
        for x, y in footprint.occupied
    )
    return flat.drawing(flat.slanted(body, projection), projection, (0, 0, footprint.width, footprint.height))


@lru_cache(maxsize=400)
def _gauge(side: int, ap: str, hp: int, full: int, turn: int, width: int, square: int) -> Surface:
    """The AP badge, the HP bar and an arrow for the facing, `turn` degrees clockwise from the right."""
    tall = max(17, min(34, round(square * 0.36)))
    gauge, thick, knob = Surface((width, tall), pygame.SRCALPHA), round(tall * 0.62), round(tall * 0.6)
    left, top, length = tall * 0.75, (tall - thick) // 2, round(width - tall * 0.75 - knob * 0.7)
    gauge.blit(_hp_bar(hp, full, (length, thick), round(tall * 0.2), round(knob * 0.3)), (left, top))
    arrow = f'<circle r="10" fill="{theme.NIGHT}"/>'
    # Aslant, a dart seems to point three ways, so it gets a shaft.
    outline = "M8.5 0L0 5.5V1.7H-8V-1.7H0V-5.5Z" if turn % 90 else "M7 0L-5 6L-2.5 0L-5-6Z"
    arrow += f'<path transform="rotate({turn})" d="{outline}" fill="{theme.WHITE}"/>'
    gauge.blit(
        shapes.cached_drawing(arrow, (knob, knob), "-10 -10 20 20"), (width - knob, (tall - knob) // 2)
    )
    gauge.blit(shapes.badge(side, tall), (0, 0))
    number = rimmed(ap, theme.WHITE, round(tall * (0.56 if len(ap) < 2 else 0.48)))
    gauge.blit(number, number.get_rect(center=(tall // 2, tall // 2)))
    return gauge


@lru_cache(maxsize=100)
def _half_gauge(side: int, hp: int, full: int, square: int) -> Surface:
    """Where there is little room, as for two on a square: its HP alone, edged in its side's colour."""
    size = round(square * 0.48), max(12, min(24, round(square * 0.25)))
    gauge = _hp_bar(hp, full, size)
    gauge.blit(shapes.rounded(size, size[1] / 3, "", edge=theme.side_style(side).light, line=1.3))
    return gauge


def _hp_bar(hp: int, full: int, size: tuple[int, int], left: int = 0, right: int = 0) -> Surface:
    """With the number on it. `left` and `right` are the pixels at its ends that something will cover."""
    (width, height), bar = size, shapes.rounded(size, size[1] / 3, theme.NIGHT).copy()
    if hp > 0:
        filled = max(2, round((width - left - right - 4) * hp / full)), height - 4
        bar.blit(shapes.rounded(filled, 2, theme.HP if hp / full > 0.34 else theme.DANGER), (left + 2, 2))
    number = rimmed(str(hp), theme.WHITE, max(9, round(height * 0.8)))
    bar.blit(number, number.get_rect(center=((width + left - right) // 2, height // 2)))
    return bar


class Shown(NamedTuple):
    unit: Unit
    pose: Pose
    layout: UnitLayout


class UnitPainter:
    def __init__(self, camera: Camera, picture: MapPicture, figures: Figures) -> None:
        self._camera, self._picture, self._figures = camera, picture, figures
        self._at_rest = Pose()
        self._figure_painter = FigurePainter()
        self._lag = ZoomLag()

    def in_view(self, screen: Surface, battle: Battle, poses: dict[int, Pose]) -> list[Shown]:
        """In the order of drawing."""
        window, shown = self._camera.visible(screen.get_clip()).inflate(6, 6), []
        for unit in battle.units:
            if unit.on_board and window.colliderect(box_of(unit.body)):
                pose, sharing = poses.get(unit.id, self._at_rest), sharing_of(battle.board, unit.body)
                shown.append(
                    Shown(unit, pose, layout_of(self._camera.projection, unit.body, pose.shift, sharing))
                )
        return sorted(shown, key=lambda each: each.layout.depth)

    def draw_bases(self, screen: Surface, battle: Battle, shown: list[Shown]) -> None:
        camera, projection, origin = self._camera, self._camera.projection, self._camera.origin
        self._lag.begin(camera.square)
        for unit, _, layout in shown:
            base = self._lag.get(unit.id, _base, unit.body.footprint, unit.side, unit.facing, projection)
            part = base.get_rect(topleft=layout.base + origin)
            # A base that showed through a block would seem to lie on top of it.
            with self._picture.behind(screen, part, origin, camera.square, 1, layout.squares):
                screen.blit(base, part)
        hatch = flat.lying(shading.occupied_svg(0, 0, 0.45), projection)
        screen.fblits([(hatch, camera.corner_of(square_box(square))) for square in battle.board.held])

    def draw_figures(
        self, screen: Surface, battle: Battle, shown: list[Shown], overlay: Overlay, ms: int
    ) -> None:
        self._figure_painter.begin(ms)
        for number, each in enumerate(shown):
            self._draw_figure(screen, battle, each, overlay)
            size = each.unit.body.footprint.size
            for unit, pose, layout in shown[:number] if size > 1 else ():
                if unit.body.footprint.size < size and each.layout.reach.collidepoint(layout.feet):
                    faint = replace(pose, opacity=pose.opacity * _SEEN_THROUGH)
                    self._draw_figure(screen, battle, Shown(unit, faint, layout), overlay)

    def _draw_figure(self, screen: Surface, battle: Battle, shown: Shown, overlay: Overlay) -> None:
        (unit, pose, layout), camera = shown, self._camera
        origin, square = camera.origin, camera.square
        left = _looks_left(camera.projection, unit.facing, pose.left, unit.side)
        figure = self._figures.of(battle.library, unit.creature, unit.side)
        width = width_in(figure, self._room(unit, _SHARED_SIZE if layout.sharing else 1))
        still = FrameKey(
            figure, width, left=left, glow=overlay.glows.get(unit.id, ""), dim=unit.id in overlay.spent
        )
        part, feet = layout.reach.move(origin), layout.feet + origin + pose.lean * square
        with self._picture.behind(screen, part, origin, square, 1 - _SEEN_THROUGH, layout.squares):
            self._figure_painter.draw(screen, battle, unit, pose, still, feet)
        if unit.body.footprint.occupied and pose.opacity == 1:
            marks = unit.body.footprint, camera.projection, overlay.cursor in unit.body.squares
            core = self._lag.get(("core", unit.id), _occupied_marks, *marks)
            screen.blit(core, camera.corner_of(layout.squares))

    def draw_ghost(self, screen: Surface, battle: Battle, ghost: Ghost) -> None:
        projection, origin, unit = self._camera.projection, self._camera.origin, battle.units[ghost.body.id]
        layout = layout_of(projection, ghost.body, Vector2(), 0)
        look = ghost.body.footprint, unit.side, ghost.facing, projection
        base = self._lag.get(("ghost base", unit.id), _base, *look).copy()
        base.set_alpha(170)
        screen.blit(base, layout.base + origin)
        left = _looks_left(projection, ghost.facing, None, unit.side)
        figure = self._figures.of(battle.library, unit.creature, unit.side)
        picture = self._lag.get(
            ("ghost", unit.id), sprite, figure, self._room(unit, 1), left, theme.WHITE
        ).copy()
        picture.set_alpha(158)
        screen.blit(picture, picture.get_rect(midbottom=layout.feet + origin))

    def draw_gauges(self, screen: Surface, battle: Battle, shown: list[Shown], overlay: Overlay) -> None:
        square, origin = self._camera.square, self._camera.origin
        if square < _LEAST_SQUARE_FOR_GAUGES:
            return
        turns = {way: round(self._camera.way(step).as_polar()[1]) for way, step in STEPS.items()}
        gauges = []
        for unit, pose, layout in shown:
            if pose.opacity < 1:
                continue
            full, offset = battle.creature(unit).hp, layout.sharing
            if offset:
                gauge = self._lag.get(("gauge", unit.id), _half_gauge, unit.side, unit.hp, full, square)
            elif not battle.round and square < _LEAST_SQUARE_FOR_BADGE:
                gauge = self._lag.get(
                    ("gauge", unit.id), _half_gauge, unit.side, unit.hp, full, round(square * 1.7)
                )
            else:
                width, ap = (
                    round(square * (0.66 * layout.squares.width + 0.34)),
                    str(unit.ap) if battle.round else "",
                )
                gauge = self._lag.get(
                    ("gauge", unit.id),
                    _gauge,
                    unit.side,
                    ap,
                    unit.hp,
                    full,
                    turns[unit.facing],
                    width,
                    square,
                )
            gauges.append((gauge, gauge.get_rect(center=layout.gauge + origin - (0, gauge.height * 0.25))))
            # They would hide a blow, or a face in a crowd; the unit's card has them all.
            names = [
                name
                for name in conditions(battle, unit, overlay.viewer)
                if not (offset and name == "engaged")
            ]
            if names and not pose.lean:
                self._draw_icons(screen, names, layout.icons + origin, square * (0.7 if offset else 1))
            if sign := overlay.signs.get(unit.id):
                self._draw_icons(screen, (sign,), layout.sign + origin, square)
        screen.fblits([(gauge, rect.topleft) for gauge, rect in gauges])

    def draw_marker(self, screen: Surface, battle: Battle, unit: Unit, scale: float) -> None:
        """An arrowhead over its head, of one size at any zoom."""
        layout = layout_of(self._camera.projection, unit.body, Vector2(), sharing_of(battle.board, unit.body))
        size = round(30 * scale)
        arrow = shapes.cased("M3 4H17L10 16Z", theme.WHITE, 1.8, fill=theme.GOLD)
        picture = shapes.cached_drawing(arrow, (size, size), "0 0 20 20")
        screen.blit(picture, picture.get_rect(midbottom=layout.head + self._camera.origin))

    def _draw_icons(self, screen: Surface, names: Iterable[str], at: Vector2, square: float) -> None:
        size = max(15, min(36, round(square * 0.36)))
        for number, name in enumerate(names):
            centre = at + Vector2(0, size * (0.3 + 0.95 * number))
            ground = shapes.cached_drawing(f'<circle r="1" fill="{theme.NIGHT}"/>', (size, size), "-1 -1 2 2")
            for picture in (ground, shapes.icon(name, round(size * 0.8))):
                screen.blit(picture, picture.get_rect(center=centre))

    def _room(self, unit: Unit, scale: float) -> tuple[int, int]:
        footprint = unit.body.footprint
        room = self._camera.square * scale * (1.2 if footprint.width == 1 else 1.1)
        return round(room * footprint.width), round(room * (footprint.height + 0.5))


def _looks_left(projection: Projection, facing: Facing, last: bool | None, side: int) -> bool:
    """A figure has only two ways to look, so facing straight up or down the screen it keeps the last."""
    across = projection.step(*STEPS[facing])[0]
    return across < 0 if across else side % 2 == 0 if last is None else last
