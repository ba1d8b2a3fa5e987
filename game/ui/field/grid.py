"""The faint lines between the squares."""

from functools import lru_cache

import pygame
from pygame import Rect, Surface

from game.ui.field.camera import Camera
from game.ui.kit import shapes, theme

_LEAST_SQUARE = 16
_OPACITY = 46


def draw_grid(screen: Surface, camera: Camera, origin: tuple[int, int]) -> None:
    """The north and west edge of each square, within the screen's clip."""
    if camera.square < _LEAST_SQUARE:
        return
    projection, thick, (left, top) = camera.projection, max(1, camera.square // 64), origin
    width, height = Rect((0, 0), projection.cell).size
    if projection.isometric:
        roof = _roof(width, height // 2, thick)
        screen.fblits((roof, corner) for _, corner in camera.squares_in(screen.get_clip(), origin))
        return
    # Straight lines are far quicker to draw whole.
    area = Rect(origin, projection.extent).clip(screen.get_clip())
    down, across = _line((thick, area.height)), _line((area.width, thick))
    screen.fblits([(down, (x, area.top)) for x in range(area.x - (area.x - left) % width, area.right, width)])
    screen.fblits(
        [(across, (area.x, y)) for y in range(area.y - (area.y - top) % height, area.bottom, height)]
    )


@lru_cache(maxsize=16)
def _line(size: tuple[int, int]) -> Surface:
    line = Surface(size, pygame.SRCALPHA)
    line.fill((*pygame.Color(theme.INK)[:3], _OPACITY))
    return line


def _roof(width: int, height: int, thick: int) -> Surface:
    paint = f'fill="none" stroke="{theme.INK}" stroke-width="{1.2 * thick}" opacity="{_OPACITY / 255}"'
    return shapes.cached_drawing(
        f'<path d="M0 {height}L{width / 2} 0L{width} {height}" {paint}/>', (width, height)
    )
