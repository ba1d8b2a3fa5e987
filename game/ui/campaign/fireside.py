"""The company round its fire, as the camp and the story's scenes show it."""

from collections.abc import Sequence
from functools import lru_cache

import pygame
from pygame import FRect, Rect, Surface

from game.content.folders import ASSETS
from game.rules.camp.days import Hero
from game.rules.data.scenario import PROTAGONIST
from game.ui.kit import shapes
from game.ui.kit.figures import Figure, sprite
from game.ui.scene import Host

# The picture's size, and how far down it the fire stands.
_PICTURE, _FIRE = (1600, 900), 640
_WIDEST_HERO, _GAP = 190, 0.05


@lru_cache(maxsize=3)
def camp_picture(size: tuple[int, int], feet: int) -> Surface:
    """The camp's picture, cut to this size, with its fire in the middle and `feet` pixels down."""
    scale = max(size[0] / _PICTURE[0], feet / _FIRE, (size[1] - feet) / (_PICTURE[1] - _FIRE))
    whole = shapes.from_svg(
        (ASSETS / "camp.svg").read_text("utf-8"),
        (round(_PICTURE[0] * scale) + 4, round(_PICTURE[1] * scale) + 4),
    )
    picture = Surface(size, pygame.SRCALPHA)
    picture.blit(whole, ((size[0] - whole.width) // 2, feet - round(_FIRE * scale) - 2))
    return picture


def hero_columns(box: FRect, count: int) -> list[FRect]:
    """A column for each hero, on both sides of the fire."""
    left, gap = (count + 1) // 2, box.width * _GAP
    width = min(_WIDEST_HERO, (box.width / 2 - gap) / max(1, left))
    lefts = (box.centerx + (n - left) * width + (gap if n >= left else -gap) for n in range(count))
    return [FRect(x, box.top, width, box.height) for x in lefts]


def figure_of(host: Host, hero: Hero) -> Figure:
    return host.figures.named(hero.creature.figure or "", PROTAGONIST)


def draw_company(
    surface: Surface, host: Host, boxes: Sequence[Rect], company: Sequence[Hero], lit: Sequence[bool]
) -> None:
    """Each stands on the foot of its box and faces the middle. Those who are not lit are in shadow."""
    for box, hero, bright in zip(boxes, company, lit, strict=True):
        width = min(box.width, box.height / 1.3) * (1.05 if hero.creature.stands_on.size == 1 else 1.25)
        picture = sprite(
            figure_of(host, hero), (round(width), box.height), left=box.centerx > surface.width / 2
        )
        if not bright:
            picture = picture.copy()
            picture.fill((112, 104, 140), special_flags=pygame.BLEND_RGB_MULT)
        surface.blit(
            picture, picture.get_rect(midbottom=box.midbottom).clamp(surface.get_rect().inflate(-12, 0))
        )
