"""While a prompt is open, the field round the fight is dimmed. The camera moves only if it must."""

from functools import lru_cache

import pygame
from pygame import FRect, Rect, Surface, Vector2

from game.ui.field.camera import Camera

_SHADE = (168, 162, 184)


class Spotlight:
    def __init__(self, camera: Camera) -> None:
        self._camera = camera
        self._fight: FRect | None = None
        self._framed_in = Rect()
        # The zoom and the place that the player had, if it had to draw back.
        self._before: tuple[int, tuple[int, int]] | None = None

    def open(self, *fighters: FRect) -> None:
        self._fight, self._framed_in = self._camera.around(*fighters), Rect()

    def close(self) -> None:
        """The light goes off, but the camera stays for the outcome."""
        self._fight = None

    def keep_in_view(self, at_once: bool) -> None:
        """Whenever the part of the window that is free has changed."""
        camera, fight = self._camera, self._fight
        if fight is None or camera.view == self._framed_in:
            return
        self._framed_in = camera.view.copy()
        fitting = int(camera.fitting(fight))
        if fitting < camera.square:
            self._before = self._before or (camera.square, camera.origin)
            camera.look_at(camera.below(fight.center), max(8, fitting))
        else:
            camera.show_upright(fight, at_once)

    def restore_zoom(self) -> None:
        if self._before and not self._fight:
            self._camera.square, origin = self._before
            self._camera.pan(Vector2(origin) - self._camera.origin)
            self._before = None

    def draw(self, screen: Surface) -> None:
        if self._fight:
            camera = self._camera
            size = (Vector2(self._fight.size) + Vector2(3)) * camera.square
            lit = Rect(0, 0, min(size.x, 2 * screen.width), min(size.y, 2 * screen.height))
            lit.center = camera.pixel(self._fight.center)
            coarse = tuple(side // 16 for side in lit)
            screen.blit(_shade(screen.size, coarse), (0, 0), special_flags=pygame.BLEND_RGB_MULT)


@lru_cache(maxsize=1)
def _shade(size: tuple[int, int], lit: tuple[int, ...]) -> Surface:
    """`lit` is in sixteenths of the size."""
    small = Surface((size[0] // 16 + 1, size[1] // 16 + 1))
    small.fill(_SHADE)
    pygame.draw.rect(small, "white", Rect(lit), border_radius=size[1] // 110)
    return pygame.transform.smoothscale(pygame.transform.box_blur(small, 3), size)
