"""Units on the board: the squares they stand on, their figures, and their gauges."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import partial
from operator import attrgetter
from typing import NamedTuple

from pygame import Surface, Vector2

from game.board.geometry import STEPS, Facing
from game.content.tiled.projection import Projection
from game.rules.state.battle import Battle
from game.rules.state.unit import Unit
from game.ui.field import flat, shading, unit_pictures
from game.ui.field.camera import Camera
from game.ui.field.frame_cache import FrameKey
from game.ui.field.overlay import Ghost, Overlay, box_of, square_box
from game.ui.field.poses import FigurePainter, Pose
from game.ui.field.unit_layout import UnitLayout, layout_of, sharing_of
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


class Shown(NamedTuple):
    """A unit, and all that is needed to draw it. `gauge` is None if it is to have none."""

    unit: Unit
    pose: Pose
    layout: UnitLayout
    base: Callable[[], Surface]
    still: FrameKey
    gauge: Callable[[], Surface] | None
    icons: tuple[str, ...]


class UnitPainter:
    def __init__(self, camera: Camera, picture: MapPicture, figures: Figures) -> None:
        self._camera, self._picture, self._figures = camera, picture, figures
        self._at_rest = Pose()
        self._figure_painter = FigurePainter()
        self._lag = ZoomLag()
        # Each unit as it was last shown, with all that this depended on. Few change from frame to frame.
        self._last: dict[int, tuple[object, Shown]] = {}

    def in_view(
        self, screen: Surface, battle: Battle, overlay: Overlay, poses: dict[int, Pose]
    ) -> list[Shown]:
        """In the order of drawing."""
        window, shown = self._camera.visible(screen.get_clip()).inflate(6, 6), []
        board, glows, spent = battle.board, overlay.glows, overlay.spent
        common = battle.setup, board, battle.round, self._camera.projection, overlay.viewer
        for unit in battle.units:
            if unit.on_board and window.colliderect(box_of(unit.body)):
                pose = poses.get(unit.id, self._at_rest)
                state = common, unit.frozen(), *pose.shift, pose.left, glows.get(unit.id), unit.id in spent
                last = self._last.get(unit.id)
                if not last or last[0] != state or last[1].unit is not unit or last[1].pose is not pose:
                    last = self._last[unit.id] = state, self._shown(battle, overlay, unit, pose)
                shown.append(last[1])
        return sorted(shown, key=attrgetter("layout.depth"))

    def _shown(self, battle: Battle, overlay: Overlay, unit: Unit, pose: Pose) -> Shown:
        projection, sharing = self._camera.projection, sharing_of(battle.board, unit.body)
        layout = layout_of(projection, unit.body, pose.shift, sharing)
        figure = self._figures.of(battle.library, unit.creature, unit.side)
        still = FrameKey(
            figure,
            width_in(figure, self._room(unit, _SHARED_SIZE if sharing else 1)),
            left=_looks_left(projection, unit.facing, pose.left, unit.side),
            glow=overlay.glows.get(unit.id, ""),
            dim=unit.id in overlay.spent,
        )
        # They would hide a face in a crowd; the unit's card has them all.
        icons = tuple(
            name for name in conditions(battle, unit, overlay.viewer) if not sharing or name != "engaged"
        )
        base = partial(unit_pictures.base, unit.body.footprint, unit.side, unit.facing, projection)
        return Shown(unit, pose, layout, base, still, self._gauge(battle, unit, layout), icons)

    def _gauge(self, battle: Battle, unit: Unit, layout: UnitLayout) -> Callable[[], Surface] | None:
        square, full = self._camera.square, battle.creature(unit).hp
        if square < _LEAST_SQUARE_FOR_GAUGES:
            return None
        if layout.sharing or (not battle.round and square < _LEAST_SQUARE_FOR_BADGE):
            room = square if layout.sharing else round(square * 1.7)
            return partial(unit_pictures.half_gauge, unit.side, unit.hp, full, room)
        width, ap = round(square * (0.66 * layout.squares.width + 0.34)), str(unit.ap) if battle.round else ""
        turn = round(self._camera.way(STEPS[unit.facing]).as_polar()[1])
        return partial(unit_pictures.full_gauge, unit.side, ap, unit.hp, full, turn, width, square)

    def draw_bases(self, screen: Surface, battle: Battle, shown: list[Shown]) -> None:
        camera, projection, origin = self._camera, self._camera.projection, self._camera.origin
        self._lag.begin(camera.square)
        for each in shown:
            base, layout = self._lag.get(each.unit.id, each.base), each.layout
            part = base.get_rect(topleft=layout.base + origin)
            # A base that showed through a block would seem to lie on top of it.
            with self._picture.behind(screen, part, origin, camera.square, 1, layout.squares):
                screen.blit(base, part)
        hatch = flat.lying(shading.occupied_svg(0, 0, 0.45), projection)
        screen.fblits([(hatch, camera.corner_of(square_box(square))) for square in battle.board.held])

    def draw_figures(
        self,
        screen: Surface,
        battle: Battle,
        shown: list[Shown],
        overlay: Overlay,
        ms: int,
        ground_is_sharp: bool,
    ) -> None:
        self._figure_painter.begin(ms, ground_is_sharp)
        for number, each in enumerate(shown):
            self._draw_figure(screen, battle, each, overlay)
            size = each.unit.body.footprint.size
            for other in shown[:number] if size > 1 else ():
                if other.unit.body.footprint.size < size and each.layout.reach.collidepoint(
                    other.layout.feet
                ):
                    faint = replace(other.pose, opacity=other.pose.opacity * _SEEN_THROUGH)
                    self._draw_figure(screen, battle, other._replace(pose=faint), overlay)

    def _draw_figure(self, screen: Surface, battle: Battle, shown: Shown, overlay: Overlay) -> None:
        (unit, pose, layout, _, still, _, _), camera = shown, self._camera
        origin, square = camera.origin, camera.square
        part, feet = layout.reach.move(origin), layout.feet + origin + pose.lean * square
        with self._picture.behind(screen, part, origin, square, 1 - _SEEN_THROUGH, layout.squares):
            self._figure_painter.draw(screen, battle, unit, pose, still, feet)
        if unit.body.footprint.occupied and pose.opacity == 1:
            marks = unit.body.footprint, camera.projection, overlay.cursor in unit.body.squares
            core = self._lag.get(("core", unit.id), unit_pictures.occupied_marks, *marks)
            screen.blit(core, camera.corner_of(layout.squares))

    def draw_ghost(self, screen: Surface, battle: Battle, ghost: Ghost) -> None:
        projection, origin, unit = self._camera.projection, self._camera.origin, battle.units[ghost.body.id]
        layout = layout_of(projection, ghost.body, Vector2(), 0)
        look = ghost.body.footprint, unit.side, ghost.facing, projection
        base = self._lag.get(("ghost base", unit.id), unit_pictures.base, *look).copy()
        base.set_alpha(170)
        screen.blit(base, layout.base + origin)
        left = _looks_left(projection, ghost.facing, None, unit.side)
        figure = self._figures.of(battle.library, unit.creature, unit.side)
        picture = self._lag.get(
            ("ghost", unit.id), sprite, figure, self._room(unit, 1), left, theme.WHITE
        ).copy()
        picture.set_alpha(158)
        screen.blit(picture, picture.get_rect(midbottom=layout.feet + origin))

    def draw_gauges(self, screen: Surface, shown: list[Shown], overlay: Overlay) -> None:
        square, origin = self._camera.square, self._camera.origin
        gauges = []
        for unit, pose, layout, _, _, draw, icons in shown:
            if not draw or pose.opacity < 1:
                continue
            gauge = self._lag.get(("gauge", unit.id), draw)
            gauges.append((gauge, gauge.get_rect(center=layout.gauge + origin - (0, gauge.height * 0.25))))
            # They would hide a blow.
            if icons and not pose.lean:
                self._draw_icons(
                    screen, icons, layout.icons + origin, square * (0.7 if layout.sharing else 1)
                )
            if sign := overlay.signs.get(unit.id):
                self._draw_icons(screen, (sign,), layout.sign + origin, square)
        screen.fblits(gauges)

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
