"""Spreads the drawing that a zoom calls for over the next few frames."""

from collections.abc import Callable, Hashable
from time import perf_counter

import pygame
from pygame import Surface

from game.ui.field.frame_cache import FrameCache

_SECONDS_A_FRAME = 0.0015


class ZoomLag:
    """Until there is time to draw a picture at the new size, the last one of that name is stretched."""

    def __init__(self) -> None:
        self._last: dict[Hashable, tuple[int, Surface, object]] = {}
        self._square, self._frames_since, self._seconds_left = 0, 0, 0.0

    def begin(self, square: int) -> None:
        """A new frame of the window. The first two after a zoom have enough to do with the ground."""
        self._frames_since = self._frames_since + 1 if square == self._square else 0
        self._square, self._seconds_left = square, _SECONDS_A_FRAME * (self._frames_since >= 2)

    def get(self, name: Hashable, draw: Callable[..., Surface], *arguments: object) -> Surface:
        square, picture, call = self._last.get(name) or (self._square, None, None)
        if picture and call == (draw, arguments) and square == self._square:
            return picture
        if picture and square != self._square and self._seconds_left <= 0 and not FrameCache.patient:
            return pygame.transform.scale_by(picture, self._square / square)
        began, picture = perf_counter(), draw(*arguments)
        self._seconds_left -= (perf_counter() - began) * (square != self._square)
        self._last[name] = self._square, picture, (draw, arguments)
        return picture
