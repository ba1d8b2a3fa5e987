"""Draws the battlefield: map, grid, overlays and units. The battle screen and `render` share it."""

from functools import lru_cache

import pygame
from pygame import FRect, Rect, Surface, Vector2

from game.board.sight import SightLine
from game.content.shown_map import shown_map
from game.content.tiled.model import TiledMap
from game.rules.state.battle import Battle
from game.ui.field import flat, shading
from game.ui.field.camera import Camera
from game.ui.field.grid import draw_grid
from game.ui.field.label_places import label_place
from game.ui.field.overlay import Label, Overlay, Region, box_around, box_of, square_box
from game.ui.field.pins import draw_pins
from game.ui.field.poses import Pose
from game.ui.field.remains import draw_remains
from game.ui.field.unit_painter import UnitPainter
from game.ui.field.visual_effects import polygon, stroke
from game.ui.kit import lettering, shapes, theme
from game.ui.kit.figures import Figures
from game.ui.kit.lettering import Span
from game.ui.tiles import MapPicture, with_floor_on_grid

# How far a tall tile hides the grid and the shading behind it.
_HIDDEN = 0.65


class FieldView:
    def __init__(self, tiled: TiledMap, figures: Figures) -> None:
        self._map = with_floor_on_grid(tiled)
        self.picture = MapPicture(self._map)
        self.bare = pygame.Color(tiled.background[:3] if tiled.background else theme.BARE)
        self.camera = Camera(tiled.projection)
        self.unit_painter = UnitPainter(self.camera, self.picture, figures)
        self._state: object = None

    def show(self, battle: Battle) -> None:
        """From now on, draw the map as this battle has it."""
        if self._state != (state := (battle.scenario, battle.absent_things, battle.emptied, battle.happened)):
            self._state, shown = state, shown_map(self._map, battle)
            if shown != self.picture.tiled:
                self.picture.change_to(shown)

    @property
    def extent(self) -> Vector2:
        """The size of the whole picture at a zoom of 1."""
        return Vector2(self.picture.bounds(64).size) / 64

    def beyond(self, size: tuple[int, int]) -> Surface:
        """What lies past the picture. It is plain round a diamond, to match the picture's empty corners."""
        if not self.camera.projection.isometric:
            return backdrop(self.picture, size)
        plain = Surface(size)
        plain.fill(self.bare)
        return plain

    def draw_ground(self, screen: Surface, regions: list[Region], ms: int, origin: tuple[int, int]) -> None:
        """Within the screen's clip, with the top left of the board's picture at `origin`."""
        self.picture.draw(screen, origin, self.camera.square, ms)
        with self.picture.behind(screen, screen.get_clip(), origin, self.camera.square, _HIDDEN):
            draw_grid(screen, self.camera, origin)
            self._shade(screen, regions, origin)

    def draw_regions(self, screen: Surface, regions: list[Region]) -> None:
        """Over the ground, as the camera has it."""
        camera = self.camera
        for region in (region for region in regions if region.cells):
            part = Rect(camera.projection.around(*box_around(region.cells))).move(camera.origin)
            with self.picture.behind(screen, part, camera.origin, camera.square, _HIDDEN):
                self._shade(screen, [region], camera.origin)

    def _shade(self, screen: Surface, regions: list[Region], origin: tuple[int, int]) -> None:
        projection, window, (left, top) = self.camera.projection, screen.get_clip(), origin
        board, shown = Rect((0, 0), projection.size), window.width * window.height / projection.side**2
        for region in regions:
            cells = region.cells
            if len(cells) < shown:
                corners = ((at, projection.corner(*at)) for at in cells if board.collidepoint(at))
                squares = [(at, (x + left, y + top)) for at, (x, y) in corners]
            else:
                squares = [each for each in self.camera.squares_in(window, origin) if each[0] in cells]
            screen.fblits(
                (shading.shaded(region.shading, projection, *cells[at], region.side), corner)
                for at, corner in squares
            )

    def draw_upper(
        self,
        screen: Surface,
        battle: Battle,
        overlay: Overlay,
        poses: dict[int, Pose],
        scale: float,
        ms: int = 0,
        ground_is_sharp: bool = True,
    ) -> None:
        """All that stands above the ground. `scale` is that of the labels, which do not zoom.

        `ms` is the clock by which figures idle; at 0 they keep still.
        """
        camera, unit_painter = self.camera, self.unit_painter
        shown = unit_painter.in_view(screen, battle, overlay, poses)
        draw_remains(screen, camera, battle)
        unit_painter.draw_bases(screen, battle, shown)
        draw_pins(screen, camera, overlay.pins)
        if overlay.cursor:
            cursor = shading.brackets(camera.projection, 1, 1, theme.WHITE, max(1.5, camera.square / 24))
            screen.blit(cursor, camera.corner_of(square_box(overlay.cursor)))
        if overlay.ghost:
            unit_painter.draw_ghost(screen, battle, overlay.ghost)
        self._draw_trail(screen, overlay)
        unit_painter.draw_figures(screen, battle, shown, overlay, ms, ground_is_sharp)
        for line in overlay.lines:
            self._draw_sight(screen, battle, line)
        unit_painter.draw_gauges(screen, shown, overlay)
        if overlay.chosen is not None:
            unit_painter.draw_marker(screen, battle, battle.units[overlay.chosen], scale)
        bodies = [each.unit.body for each in shown] + ([overlay.ghost.body] if overlay.ghost else [])
        figures = [camera.pixels_of(box_of(body)) for body in bodies] if overlay.labels else []
        taken: list[Rect] = []
        for label in overlay.labels:
            self._draw_label(screen, label, scale, taken, figures)

    def _draw_trail(self, screen: Surface, overlay: Overlay) -> None:
        if len(overlay.trail) < 2:
            return
        size, points = self.camera.square, [self.camera.on_screen(place) for place in overlay.trail]
        heading = (points[-1] - points[-2]).normalize()
        points[-1] -= heading * size * 0.45
        stroke(screen, points, theme.WHITE, size * 0.085)
        _arrowhead(screen, points[-1] + heading * size * 0.2, heading, theme.WHITE, size * 0.3)
        for place in overlay.waypoints:
            pygame.draw.aacircle(screen, theme.INK, self.camera.on_screen(place), size * 0.16)
            pygame.draw.aacircle(screen, theme.GOLD, self.camera.on_screen(place), size * 0.11)

    def _draw_sight(self, screen: Surface, battle: Battle, line: SightLine) -> None:
        camera, size = self.camera, self.camera.square
        start, end = (camera.on_screen(Vector2(square) + Vector2(0.5)) for square in line[:2])
        if start == end:
            return
        heading = (end - start).normalize()
        start, end = start + heading * size * 0.3, end - heading * size * 0.3
        if line.blocker is None:
            stroke(screen, [start, end - heading * size * 0.15], theme.GOLD, size * 0.05)
            _arrowhead(screen, end, heading, theme.GOLD, size * 0.28)
            return
        blocker = square_box(line.blocker)
        corner, middle = camera.corner_of(blocker), camera.on_screen(blocker.center)
        if line.blocker in battle.board.cores:
            screen.blit(flat.lying(shading.occupied_svg(0, 0, 0.55), camera.projection), corner)
        screen.blit(shading.brackets(camera.projection, 1, 1, theme.OCCUPIED, max(1.5, size / 20)), corner)
        stop = start + heading * max(0, (middle - start).dot(heading) - size * 0.4)
        stroke(screen, [start, stop], theme.BLOCKED, size * 0.045)
        for distance in range(0, round(stop.distance_to(end)), max(4, size // 5)):
            pygame.draw.aacircle(screen, theme.INK, stop + heading * distance, size * 0.06)
            pygame.draw.aacircle(screen, theme.BLOCKED, stop + heading * distance, size * 0.035)
        cross = f'<circle r="9" fill="{theme.OCCUPIED}" stroke="{theme.INK}" stroke-width="2"/>'
        cross += f'<path d="M-4-4L4 4M4-4L-4 4" stroke="{theme.WHITE}" stroke-width="2.6"/>'
        mark = shapes.cached_drawing(cross, (size * 2 // 5, size * 2 // 5), "-10 -10 20 20")
        screen.blit(mark, mark.get_rect(center=stop))

    def _draw_label(
        self, screen: Surface, label: Label, scale: float, taken: list[Rect], figures: list[FRect]
    ) -> None:
        camera, picture = self.camera, pill(label.text, label.colour, label.icon, scale)
        box = camera.pixels(camera.around(label.box))
        if not box.colliderect(screen.get_rect()):
            return
        view = camera.view.inflate(24 * scale, 0)
        rect = label_place(picture.size, box, label.below, camera.square, view, taken, figures)
        taken.append(rect)
        screen.blit(picture, rect)


@lru_cache(maxsize=64)
def pill(text: str, colour: str, icon: str, scale: float) -> Surface:
    words = lettering.render(Span(text[:140], colour, "bold"), round(14 * scale))
    height, inset = round(26 * scale), round((30 if icon else 10) * scale)
    size = words.width + inset + round(10 * scale), height
    picture = shapes.rounded(
        size, 7 * scale, theme.NIGHT, edge=colour, line=max(1, 1.2 * scale), opacity=0.93
    ).copy()
    picture.blit(words, (inset, (height - words.height) // 2))
    if icon:
        picture.blit(shapes.icon(icon, round(20 * scale)), (6 * scale, 3 * scale))
    return picture


def _arrowhead(screen: Surface, tip: Vector2, heading: Vector2, colour: str, length: float) -> None:
    for paint, point, reach in (
        (theme.INK, tip + heading * length * 0.16, length * 1.3),
        (colour, tip, length),
    ):
        polygon(screen, paint, [point, *(point - heading.rotate(turn) * reach for turn in (-28, 28))], False)


def backdrop(picture: MapPicture, size: tuple[int, int]) -> Surface:
    """The map's own colours, blurred and dark, for what lies beyond its edges."""
    small = Surface((48, 27))
    small.fill(theme.PANEL)
    small.blit(pygame.transform.smoothscale(picture.thumbnail((96, 96)), small.size), (0, 0))
    small = pygame.transform.gaussian_blur(small, 3)
    small.fill((70, 62, 92), special_flags=pygame.BLEND_RGB_MULT)
    return pygame.transform.smoothscale(small, size)
