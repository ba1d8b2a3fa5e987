"""While a prompt is open, the camera closes in on the fight and the rest of the field goes dark."""

from functools import lru_cache

import pygame
from pygame import FRect, Rect, Surface, Vector2

from game.ui.field.camera import Camera

_FADE_MS = 200
_SHADE = (112, 104, 132)


class Spotlight:
    def __init__(self, camera: Camera) -> None:
        self._camera = camera
        self._fight: FRect | None = None
        self._before: tuple[int, tuple[int, int]] | None = None
        self._fading: tuple[int, Surface] | None = None

    def open(self, fight: FRect, scale: float, reduced_motion: bool, last_frame: Surface, now: int) -> None:
        """The camera's view must already be the part of the window beside the prompt."""
        camera, self._fight = self._camera, fight
        self._before = self._before or (camera.square, camera.origin)
        room = min(camera.view.width / (fight.width + 1), camera.view.height / (fight.height + 1))
        square = max(
            16, int(min(room, camera.square if reduced_motion else max(camera.square, 88 * scale))) // 8 * 8
        )
        camera.look_at(fight.center, square)
        self._fading = None if reduced_motion else (now, last_frame.copy())

    @property
    def is_close(self) -> bool:
        """Whether the camera is nearer than the player had it, and so worth keeping for the outcome."""
        return self._before is not None and self._camera.square > self._before[0]

    def close(self) -> None:
        """The light goes off, but the camera stays for the outcome."""
        self._fight = None

    def pull_back(self, reduced_motion: bool, last_frame: Surface, now: int) -> None:
        if self._before and not self._fight:
            self._camera.square, origin = self._before
            self._camera.pan(Vector2(origin) - self._camera.origin)
            self._before, self._fading = None, None if reduced_motion else (now, last_frame.copy())

    def end_fade(self) -> None:
        self._fading = None

    def draw(self, screen: Surface, now: int) -> None:
        if self._fight:
            camera = self._camera
            size = (Vector2(self._fight.size) + Vector2(3)) * camera.square
            lit = Rect(0, 0, min(size.x, 2 * screen.width), min(size.y, 2 * screen.height))
            lit.center = camera.on_screen(self._fight.center)
            screen.blit(_shade(screen.size, tuple(lit)), (0, 0), special_flags=pygame.BLEND_RGB_MULT)
        if self._fading and (age := now - self._fading[0]) < _FADE_MS:
            self._fading[1].set_alpha(round(255 * (1 - age / _FADE_MS)))
            screen.blit(self._fading[1], (0, 0))
        else:
            self._fading = None


@lru_cache(maxsize=1)
def _shade(size: tuple[int, int], lit: tuple[int, ...]) -> Surface:
    small = Surface((size[0] // 16 + 1, size[1] // 16 + 1))
    small.fill(_SHADE)
    pygame.draw.rect(small, "white", Rect([side // 16 for side in lit]), border_radius=size[1] // 110)
    return pygame.transform.smoothscale(pygame.transform.box_blur(small, 3), size)
