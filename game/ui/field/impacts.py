"""What shows where a blow arrives: a cut, a ringing guard, a ward, crossed blades, dust and a shake."""

import math
from itertools import product

import pygame
from pygame import FRect, Surface, Vector2

from game.ui.field.camera import Camera
from game.ui.field.visual_effects import Drawing, blobs, out_quickly, polygon, stroke
from game.ui.kit import theme

_DUST = "#dcd5c4"


def crescent(centre: Vector2, way: Vector2, radius: float, thick: float, share: float = 1) -> list[Vector2]:
    """The outline of a sweep that bulges along `way`. It is drawn from one tip, as far as `share`."""
    turns = [(-70 + 140 * share * n / 10) * (1 if way.x >= 0 else -1) for n in range(11)]
    middle = centre - way * radius * 0.7
    outer = [middle + way.rotate(turn) * radius for turn in turns]
    inner = [at - way * thick * math.sin(math.pi * n / 10) for n, at in enumerate(outer)]
    return outer + inner[-2:0:-1]


def cut(place: Vector2, way: Vector2, icon: str, behind: bool) -> Drawing:
    """A point thrusts, claws rake, and anything else sweeps. From behind, it is a red cross."""

    def draw(screen: Surface, camera: Camera, scale: float, t: float) -> None:
        centre, size, grown = camera.pixel(place), camera.square, min(1, 0.5 + t * 3)
        if behind:
            for turn in (-38, 38):
                _spike(
                    screen,
                    centre,
                    way.rotate(turn) * size * 0.75 * grown,
                    size * 0.11 * (1 - t),
                    theme.OCCUPIED,
                )
        elif icon == "spear":
            _spike(
                screen,
                centre - way * size * 0.15,
                way * size * 0.7 * grown,
                size * 0.09 * (1 - t),
                theme.WHITE,
            )
        elif icon == "claw":
            for n in (-1, 0, 1):
                at = centre + way * n * size * 0.19
                _spike(screen, at, way.rotate(65) * size * 0.42 * grown, size * 0.06 * (1 - t), theme.WHITE)
        else:
            polygon(screen, theme.WHITE, crescent(centre, way, size * 0.62, size * 0.26 * (1 - t), grown))

    return draw


def _spike(screen: Surface, centre: Vector2, half: Vector2, thick: float, colour: str) -> None:
    aside = half.normalize().rotate(90) * thick
    polygon(screen, colour, [centre - half, centre + aside, centre + half, centre - aside], rim=thick > 1)


def _sparks(screen: Surface, centre: Vector2, size: float, t: float, turns: range) -> None:
    for turn in turns:
        way = Vector2(size, 0).rotate(turn) * (0.75 + 0.25 * math.sin(turn * 7))
        at = centre + way * (0.2 + 0.7 * out_quickly(t)) + Vector2(0, size * 0.2 * t * t)
        _spike(screen, at, way * 0.14 * (1.05 - t), size * 0.035 * (1 - t), theme.GOLD)


def ring(place: Vector2, way: Vector2) -> Drawing:
    """Rings spread from the shield as from a bell, and sparks fly back."""

    def draw(screen: Surface, camera: Camera, scale: float, t: float) -> None:
        centre, size, back = camera.pixel(place), camera.square, round((-way).as_polar()[1])
        for late, colour in ((0.0, theme.WHITE), (0.22, theme.MP)):
            if (age := (t - late) / (1 - late)) >= 0:
                radius, thick = size * (0.16 + 0.45 * out_quickly(age)), size * 0.07 * (1 - age)
                pygame.draw.aacircle(screen, theme.INK, centre, radius + 1, round(thick) + 2)
                pygame.draw.aacircle(screen, colour, centre, radius, max(1, round(thick)))
        _sparks(screen, centre, size, t, range(back - 60, back + 61, 30))

    return draw


def ward(box: FRect) -> Drawing:
    """A hexagon closes round one who resists."""

    def draw(screen: Surface, camera: Camera, scale: float, t: float) -> None:
        centre, size = camera.pixel(box.center), camera.square
        radius = size * (max(box.size) / 2 + 0.15 + 0.25 * (1 - out_quickly(min(1, 3 * t))))
        corners = [centre + Vector2(radius, 0).rotate(30 + 60 * n + 25 * t) for n in range(7)]
        stroke(screen, corners, theme.RESERVE, size * 0.08 * (1 - t * t))
        blobs(screen, [(corner, size * 0.07 * (1 - t), theme.WHITE) for corner in corners[:6]])

    return draw


def crossed(place: Vector2) -> Drawing:
    """Two blades meet."""

    def draw(screen: Surface, camera: Camera, scale: float, t: float) -> None:
        centre, size = camera.pixel(place - (0, 0.12)), camera.square
        for turn, colour in ((-55, theme.WHITE), (55, theme.GOLD)):
            _spike(
                screen,
                centre,
                Vector2(size * (0.55 + 0.2 * t), 0).rotate(turn),
                size * 0.09 * (1 - t),
                colour,
            )
        _sparks(screen, centre, size * 1.2, t, range(5, 365, 30))

    return draw


def streaks(place: Vector2, way: Vector2) -> Drawing:
    """Lines of speed where one who evades was standing."""

    def draw(screen: Surface, camera: Camera, scale: float, t: float) -> None:
        along = way.normalize() * camera.square
        for n in (-1, 0, 1):
            at = camera.pixel(place) + along.rotate(90) * 0.2 * n + along * (0.25 * t - 0.35 + 0.08 * abs(n))
            _spike(screen, at, along * 0.24, camera.square * 0.04 * (1 - t), theme.WHITE)

    return draw


def dust(box: FRect) -> Drawing:
    """A cloud rolls out to each side of the feet."""

    def draw(screen: Surface, camera: Camera, scale: float, t: float) -> None:
        spread, radius = out_quickly(t), 0.13 * math.sqrt(min(box.size)) * math.sin(math.pi * t**0.6)
        puffs = []
        for side, n in product((-1, 1), range(3)):
            across = box.width * (0.18 + 0.2 * spread) + n * radius
            at = box.centerx + side * across, box.bottom - 0.2 - radius * 0.6 * (n == 1) - 0.1 * spread
            puffs.append((camera.pixel(at), camera.square * radius * (1 - 0.2 * n), _DUST))
        blobs(screen, puffs)

    return draw


def shake(way: Vector2, squares: float) -> Drawing:
    """Jolts the picture and leaves the camera alone, so that the mouse still points where it did."""

    def draw(screen: Surface, camera: Camera, scale: float, t: float) -> None:
        x, y = way * squares * min(camera.square, 90 * scale) * (1 - t) * math.cos(t * 5 * math.pi)
        screen.scroll(round(x), round(y))

    return draw
