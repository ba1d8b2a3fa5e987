"""Frames of clips, drawn in a thread as they are first needed, and kept up to a bound."""

from concurrent.futures import Future, ThreadPoolExecutor, wait
from time import perf_counter
from typing import NamedTuple

import pygame
from pygame import Surface, Vector2

from game.content.data.clips import ClipName
from game.ui.kit import figures, posing
from game.ui.kit.figures import Figure
from game.ui.tiles.cache import SurfaceCache

_MEGABYTES = 24
# How long one frame of the window may wait for figures. It waits for none that only idles, or was zoomed.
_WAIT_SECONDS = 0.002


class FrameKey(NamedTuple):
    """`width` is that of the still figure, in pixels. With no `clip`, it stands as it was drawn."""

    figure: Figure
    width: int
    clip: ClipName | None = None
    number: int = 0
    left: bool = False
    glow: str = ""
    dim: bool = False


class Frame(Surface):
    """`feet` is the place on it that stands on the ground."""

    key: FrameKey
    feet: Vector2


def draw_frame(key: FrameKey) -> Frame:
    moves = posing.clip_of(key.figure, key.clip).moves(key.number) if key.clip else {}
    picture, feet = posing.posed(key.figure, key.width, moves)
    drawn = picture.get_bounding_rect()
    picture = figures.outlined(picture.subsurface(drawn), key.width, key.glow)
    feet += (Vector2(picture.size) - drawn.size) / 2 - drawn.topleft
    if key.dim:
        picture = pygame.transform.grayscale(picture)
        picture.fill((225, 220, 240, 255), special_flags=pygame.BLEND_RGBA_MULT)
    if key.left:
        picture, feet.x = pygame.transform.flip(picture, True, False), picture.width - feet.x
    frame = Frame(picture.size, pygame.SRCALPHA)
    frame.blit(picture, (0, 0))
    # Most of a figure is solid or clear, and run lengths draw that twice as fast.
    frame.set_alpha(255, pygame.RLEACCEL)
    frame.key, frame.feet = key, feet
    return frame


_worker = ThreadPoolExecutor(1, "frames")


class FrameCache:
    """Gives each unit its frame. If that takes too long to draw, the unit keeps its last one meanwhile."""

    # Tools set this, to wait for every frame however long it takes.
    patient = False

    def __init__(self, megabytes: int = _MEGABYTES) -> None:
        self.kept = SurfaceCache[Frame](megabytes)
        self._last: dict[int, Frame] = {}
        self._coming: dict[int, Future[Frame]] = {}
        self._waited, self._ground_is_sharp = 0.0, True

    def begin(self, ground_is_sharp: bool = True) -> None:
        """A new frame of the window. After a zoom the ground comes first, since the thread would slow it."""
        self._waited, self._ground_is_sharp = 0, ground_is_sharp

    def get(self, unit: int, key: FrameKey) -> Frame:
        last = self._last.get(unit)
        if last and last.key == key and unit not in self._coming:
            return last
        is_zoomed = last is not None and last.key.figure == key.figure and last.key.width != key.width
        held_back = is_zoomed and not (self._ground_is_sharp or self.patient)
        if coming := self._coming.get(unit):
            if held_back and coming.cancel():
                del self._coming[unit]
            elif coming.done():
                self._receive(unit)
        if key in self.kept:
            self._last[unit] = self.kept.get(key, lambda: draw_frame(key))
        elif unit not in self._coming and not held_back:
            self._coming[unit] = coming = _worker.submit(draw_frame, key)
            last, began = self._last.get(unit), perf_counter()
            if last is None or last.key.figure != key.figure or self.patient:
                wait([coming])
            elif self._waited < _WAIT_SECONDS and not is_zoomed and key.clip != "idle":
                wait([coming], _WAIT_SECONDS - self._waited)
            self._waited += perf_counter() - began
            if coming.done():
                self._receive(unit)
        return self._last[unit]

    def _receive(self, unit: int) -> None:
        frame = self._coming.pop(unit).result()
        self._last[unit] = self.kept.get(frame.key, lambda: frame)
