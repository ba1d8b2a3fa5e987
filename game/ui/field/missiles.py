"""What weapons send through the air. Each arrives at the end of its life."""

from collections.abc import Callable
from functools import partial

import pygame
from pygame import Surface, Vector2

from game.ui.field.camera import Camera
from game.ui.field.impacts import crescent
from game.ui.field.visual_effects import Drawing, blobs, polygon, stroke
from game.ui.kit import shapes, theme

Missile = Callable[[Vector2, Vector2], Drawing]

_INKED = f'stroke="{theme.INK}" stroke-width="5"'
# Each points right, in a box from -52 to 52.
_ARROW = shapes.cased("M-40 0H34M-44-7L-34 0L-44 7", theme.TEXT, 5) + shapes.cased(
    "M28-8L46 0L28 8Z", theme.WHITE, 3, fill=theme.WHITE
)
_KNIFE = shapes.cased("M-30 0H-8M-8-10V10", theme.GOLD, 6)
_KNIFE += f'<path d="M-4-8Q20-12 38 0Q20 12-4 8Z" fill="{theme.WHITE}" {_INKED}/>'
_ROCK = f'<path d="M-40-14L-14-40L24-34L42 0L26 36L-22 38Z" fill="#b5ad9f" {_INKED}/>'
_ROCK += '<path d="M38 0L24 33L-20 35L-26 18L16 14Z" fill="#7d7684"/>'
_NET = shapes.cased(
    "M-36-24L24 36M-24-36L36 24M-36 24L24-36M-24 36L36-24M-42 0L0-42L42 0L0 42Z", theme.TEXT, 4
)


def _lobbed(svg: str, squares: float, arc: float, spin: float, start: Vector2, end: Vector2) -> Drawing:
    """It rises by `arc` of its distance, over a shadow. If it does not `spin`, it points the way it flies."""
    height = min(2.5, start.distance_to(end) * arc)

    def draw(screen: Surface, camera: Camera, scale: float, t: float) -> None:
        def at(t: float) -> Vector2:
            return camera.pixel(start + (end - start) * t - Vector2(0, 4 * height * t * (1 - t)))

        size = round(camera.square * squares)
        shadow = f'<ellipse rx="28" ry="8" fill="{theme.INK}" opacity=".3"/>'
        picture = shapes.cached_drawing(shadow, (size, size), "-52 -52 104 104")
        screen.blit(picture, picture.get_rect(center=camera.pixel(start.lerp(end, t) + Vector2(0, 0.3))))
        pygame.draw.aalines(screen, theme.WHITE, False, [at(max(0, t - n * 0.05)) for n in range(7)])
        turn = -t * spin if spin else -(at(t + 0.02) - at(t - 0.02)).as_polar()[1]
        picture = pygame.transform.rotozoom(
            shapes.cached_drawing(svg, (size, size), "-52 -52 104 104"), turn, 1
        )
        screen.blit(picture, picture.get_rect(center=at(t)))

    return draw


def _bullet(start: Vector2, end: Vector2) -> Drawing:
    def draw(screen: Surface, camera: Camera, scale: float, t: float) -> None:
        size, way = camera.square, (end - start or Vector2(1, 0)).normalize()
        colour = "#ffe36b" if t < 0.25 else "#dcd5c4"
        puffs = [
            (start + way * (0.2 + n * (0.13 + 0.1 * t)) - (0, 0.2 * t), 0.17 - 0.04 * n) for n in range(3)
        ]
        blobs(screen, [(camera.pixel(at), size * radius * (1 - t), colour) for at, radius in puffs])
        tail, tip = (camera.pixel(start.lerp(end, max(0, share))) for share in (t - 0.25, t))
        stroke(screen, [tail, tip], "#fff0b0", size * 0.04)

    return draw


def wave(start: Vector2, end: Vector2) -> Drawing:
    """The wind of a blow that reaches further than the next square."""

    def draw(screen: Surface, camera: Camera, scale: float, t: float) -> None:
        way, size = (end - start or Vector2(1, 0)).normalize(), camera.square
        for late, radius in ((0.16, 0.3), (0, 0.48)):
            centre = camera.pixel(start.lerp(end, max(0, t - late)))
            polygon(screen, theme.WHITE, crescent(centre, way, size * radius, size * radius * 0.35))

    return draw


def of_weapon(icon: str, large: bool) -> Missile:
    """By the weapon's icon. What a `large` creature throws is a boulder."""
    if icon == "gun":
        return _bullet
    if icon == "entangled":
        return partial(_lobbed, _NET, 0.9, 0.14, 200)
    if icon == "sling":
        return partial(_lobbed, _ROCK, 0.26, 0.1, 500)
    if large and icon != "bow":
        return partial(_lobbed, _ROCK, 1.1, 0.22, 300)
    if icon in ("thrown", "dagger", "axe"):
        return partial(_lobbed, _KNIFE, 0.6, 0.05, 1080)
    return partial(_lobbed, _ARROW, 0.75, 0.17, 0)
