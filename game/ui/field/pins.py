"""Icons that are pinned to squares of the board."""

from collections.abc import Iterable

from pygame import Surface, Vector2

from game.ui.field import shading
from game.ui.field.camera import Camera
from game.ui.field.overlay import Pin
from game.ui.field.visual_effects import rimmed
from game.ui.kit import shapes, theme

_LEAST_SQUARE = 16
# A larger shape gets no corner marks, which would be a vast picture.
_MOST_PIXELS = 1200


def draw_pins(screen: Surface, camera: Camera, pins: Iterable[Pin]) -> None:
    """A thing's icon goes at its corner, so as not to hide it. One with a side stands for a unit to come."""
    size = max(18, min(44, round(camera.square * 0.42)))
    for pin in pins if camera.square >= _LEAST_SQUARE else ():
        box = camera.pixels_of(pin.box)
        if not box.colliderect(screen.get_rect()):
            continue
        colour = theme.side_style(pin.side).light if pin.side else theme.GOLD
        if pin.icon != "locked" and max(box.size) < _MOST_PIXELS:
            corners = shading.brackets(camera.projection, *pin.box.size, colour, max(1.5, size / 12))
            screen.blit(corners, camera.corner_of(pin.box))
        centre = Vector2(box.center) if pin.side else box.topright + Vector2(-0.2, 0.2) * size
        across = round(size * (1.5 if pin.side else 1))
        disc = f'<circle r=".92" fill="{theme.NIGHT}" stroke="{colour}" stroke-width=".1"/>'
        for picture in (
            shapes.cached_drawing(disc, (across, across), "-1 -1 2 2"),
            shapes.icon(pin.icon, round(across * 0.72)),
        ):
            screen.blit(picture, picture.get_rect(center=centre))
        if pin.side:
            for picture in (shapes.badge(pin.side, size), rimmed(pin.text, theme.WHITE, size // 2)):
                screen.blit(picture, picture.get_rect(center=centre + Vector2(across * 0.4)))
