"""Keeps the map, grid and shading as one opaque picture, so that most frames only copy it."""

import math
from time import perf_counter

import pygame
from pygame import Rect, Surface

from game.ui.field.overlay import Region
from game.ui.field.view import FieldView
from game.ui.kit import theme

# Animated tiles are looked at this often.
_TICK_MS = 40
_SMALL_REGION = 30
_BLOCK = 256
_CATCH_UP_SECONDS = 0.003
_FADE_MS = 450


class GroundCache:
    """The picture wraps round at its edges, so a moving camera draws only the strips that come into view.

    After a zoom it is first stretched, and then drawn properly a few blocks a frame.
    """

    def __init__(self, view: FieldView) -> None:
        self._view = view
        self._picture = Surface((1, 1))
        self._beyond = Surface((1, 1))
        self._across, self._ms = 0.0, 0
        self._regions: list[Region] = []
        # In board pixels: the part that the picture holds, and the blocks of it that are out of date.
        self._held = Rect()
        self._stale: list[Rect] = []
        # When the map changes, the old picture fades: it, the part that it holds, and since when.
        self._tiled = view.picture.tiled
        self._before: tuple[Surface, Rect, int] | None = None

    @property
    def is_sharp(self) -> bool:
        return not self._stale

    def forget(self) -> None:
        """The next frame is drawn in full."""
        self._held, self._stale, self._before = Rect(), [], None

    def draw(self, screen: Surface, regions: list[Region], ms: int) -> None:
        camera, window = self._view.camera, screen.get_rect()
        if self._picture.size != window.size:
            self._picture = Surface(window.size, 0, screen)
            self.forget()
            self._beyond = self._view.beyond(window.size).convert(screen)
        left, top = camera.origin
        wanted = window.move(-left, -top).clip(self._view.picture.bounds(camera.square))
        # Small regions change with every move of the mouse, and are cheaper to draw than to keep.
        kept = [region for region in regions if len(region.squares) > _SMALL_REGION]
        across = camera.projection.cell[0]
        zoomed, self._across = across / (self._across or across), across
        if self._tiled is not self._view.picture.tiled:
            self._tiled, self._before = self._view.picture.tiled, (self._picture.copy(), self._held, ms)
            self._held = Rect()
        if zoomed != 1 or not (ms and self._before and ms < self._before[2] + _FADE_MS):
            self._before = None
        if zoomed != 1 and self._held:
            self._stretch(wanted, zoomed, screen)
        elif kept != self._regions:
            self._held = Rect()
        elif not self._stale and ms // _TICK_MS != self._ms // _TICK_MS:
            self._stale, self._ms = self._view.picture.changed(wanted, camera.square, self._ms, ms), ms
        self._regions = kept

        for strip in _outside(wanted, self._held):
            self._paint(strip)
        self._held, deadline = wanted, perf_counter() + _CATCH_UP_SECONDS * (zoomed == 1)
        while self._stale and perf_counter() < deadline:
            self._paint(self._stale.pop().clip(wanted))

        for strip in _outside(window, wanted.move(left, top)):
            screen.blit(self._beyond, strip, strip)
        for part, at in self._wrapped(wanted):
            screen.blit(self._picture, part.move(left, top), (at, part.size))
        if self._before:
            before, held, since = self._before
            before.set_alpha(255 - 255 * (ms - since) // _FADE_MS)
            for part, at in self._wrapped(held.clip(wanted)):
                screen.blit(before, part.move(left, top), (at, part.size))
        self._view.draw_regions(screen, [region for region in regions if region not in kept])

    def _paint(self, rect: Rect) -> None:
        for part, at in self._wrapped(rect):
            self._picture.set_clip((at, part.size))
            self._picture.fill(self._view.bare)
            self._view.draw_ground(self._picture, self._regions, self._ms, (at[0] - part.x, at[1] - part.y))
        self._picture.set_clip(None)

    def _stretch(self, wanted: Rect, factor: float, scratch: Surface) -> None:
        needed = Rect([side / factor for side in wanted]).inflate(2, 2)
        if factor < 1 or not self._held.inflate(4, 4).contains(needed):
            scratch.fill(theme.PANEL_FOOT)
        for part, at in self._wrapped(self._held.clip(needed)):
            # Straight onto the scratch, since a new picture of that size takes longer to get than to fill.
            whole = Rect([side * factor for side in part]).inflate(2, 2).move(-wanted.x, -wanted.y)
            if place := whole.clip(scratch.get_rect()):
                pygame.transform.scale(
                    self._picture.subsurface(at, part.size), place.size, scratch.subsurface(place)
                )
        for part, at in self._wrapped(wanted):
            self._picture.blit(scratch, at, part.move(-wanted.x, -wanted.y))
        self._held, self._stale = wanted, _blocks(wanted)

    def _wrapped(self, rect: Rect) -> list[tuple[Rect, tuple[int, int]]]:
        """The parts of a rect of board pixels, each with its place in the picture."""
        width, height = self._picture.size
        x, y = rect.x - rect.x % width, rect.y - rect.y % height
        parts = (rect.clip(x + dx, y + dy, width, height) for dx in (0, width) for dy in (0, height))
        return [(part, (part.x % width, part.y % height)) for part in parts if part]


def _blocks(rect: Rect) -> list[Rect]:
    """The middle ones last, so that they are taken first."""
    xs, ys = (
        range(low - low % _BLOCK, high, _BLOCK)
        for low, high in ((rect.left, rect.right), (rect.top, rect.bottom))
    )
    blocks = (Rect(x, y, _BLOCK, _BLOCK) for x in xs for y in ys)
    return sorted(blocks, key=lambda block: -math.dist(block.center, rect.center))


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
