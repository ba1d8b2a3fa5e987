"""Keeps the map, grid and shading as one opaque picture, so that most frames only copy it."""

from pygame import Rect, Surface

from game.ui.field.overlay import Region
from game.ui.field.view import FieldView, backdrop

# Animated tiles are looked at this often.
_TICK_MS = 120


class GroundCache:
    """The picture wraps round at its edges, so a moving camera draws only the strips that come into view."""

    def __init__(self, view: FieldView) -> None:
        self._view = view
        self._animated = any(tile.frames for tile in view.picture.tiled.tiles.values())
        self._picture = Surface((1, 1))
        self._beyond = Surface((1, 1))
        self._key: object = None
        # The part of the board that the picture holds, in board pixels.
        self._held = Rect()

    def draw(self, screen: Surface, regions: list[Region], ms: int) -> None:
        camera, window = self._view.camera, screen.get_rect()
        if self._picture.size != window.size:
            self._picture, self._key = Surface(window.size, 0, screen), None
            self._beyond = backdrop(self._view.picture, window.size).convert(screen)
        ms = ms - ms % _TICK_MS if self._animated else 0
        left, top = camera.origin
        board = Rect(0, 0, camera.size[0] * camera.square, camera.size[1] * camera.square)
        wanted = window.move(-left, -top).clip(board)
        # Small regions change with every move of the mouse, and are cheaper to draw than to keep.
        kept = [region for region in regions if len(region.squares) > 12]
        if self._key != (key := (camera.square, ms, kept)):
            self._key, self._held = key, Rect()
        for strip in _outside(wanted, self._held):
            for part, at in self._wrapped(strip):
                self._picture.set_clip((at, part.size))
                self._picture.fill((24, 20, 34))
                self._view.draw_ground(self._picture, kept, ms, (at[0] - part.x, at[1] - part.y))
        self._held = wanted
        for strip in _outside(window, wanted.move(left, top)):
            screen.blit(self._beyond, strip, strip)
        for part, at in self._wrapped(wanted):
            screen.blit(self._picture, part.move(left, top), (at, part.size))
        self._view.draw_regions(screen, [region for region in regions if region not in kept], camera.origin)

    def _wrapped(self, rect: Rect) -> list[tuple[Rect, tuple[int, int]]]:
        """The parts of a rect of board pixels, each with its place in the picture."""
        width, height = self._picture.size
        x, y = rect.x - rect.x % width, rect.y - rect.y % height
        parts = (rect.clip(x + dx, y + dy, width, height) for dx in (0, width) for dy in (0, height))
        return [(part, (part.x % width, part.y % height)) for part in parts if part]


def _outside(whole: Rect, hole: Rect) -> list[Rect]:
    hole = whole.clip(hole)
    if not hole:
        return [whole] if whole else []
    strips = (
        Rect(whole.left, whole.top, whole.width, hole.top - whole.top),
        Rect(whole.left, hole.bottom, whole.width, whole.bottom - hole.bottom),
        Rect(whole.left, hole.top, hole.left - whole.left, hole.height),
        Rect(hole.right, hole.top, whole.right - hole.right, hole.height),
    )
    return [strip for strip in strips if strip]
