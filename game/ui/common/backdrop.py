"""The landscape behind the title screen and the menus."""

from functools import lru_cache

import pygame
from pygame import Surface

from game.content.folders import ASSETS
from game.ui.kit import shapes
from game.ui.scene import Scene
from game.ui.window import DESIGN_SIZE


def cover_scale(size: tuple[int, int]) -> float:
    """How much to enlarge the landscape so that it covers the window."""
    return max(size[0] / DESIGN_SIZE[0], size[1] / DESIGN_SIZE[1])


@lru_cache(maxsize=2)
def landscape(size: tuple[int, int], dim: bool) -> Surface:
    """Its bottom right corner is the window's."""
    if dim:
        picture = landscape(size, False).copy()
        picture.fill((96, 88, 118), special_flags=pygame.BLEND_RGB_MULT)
        return picture
    scale = cover_scale(size)
    whole = shapes.from_svg(
        (ASSETS / "title.svg").read_text("utf-8"),
        (round(DESIGN_SIZE[0] * scale) + 2, round(DESIGN_SIZE[1] * scale) + 2),
    )
    picture = Surface(size)
    picture.blit(whole, whole.get_rect(bottomright=size).move(1, 1))
    return picture


class MenuScene(Scene):
    def draw_ground(self, screen: Surface) -> None:
        screen.blit(landscape(screen.size, True), (0, 0))
