"""The look of each kind of spell, which its icon tells: as it gathers, as it flies, and where it lands."""

import math
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from random import Random
from typing import NamedTuple

from pygame import FRect, Surface, Vector2

from game.ui.field.camera import Camera
from game.ui.field.visual_effects import Drawing, blobs, out_quickly, polygon, stroke
from game.ui.kit import theme

_FLAME = ("#fff0b0", "#ffe36b", "#ff9f2e", "#e2504c")
_SPARK, _WIND, _THORN = "#bfe6ff", "#dff3cf", "#6b9a3c"
_AFTERGLOW_MS = 480
_MOST_SQUARES = 40
_GROUND = Vector2(0, 0.3)


class Spell(NamedTuple):
    """`flight` goes between two places, and `land` shows at one. `streams` is true if nothing is thrown."""

    colour: str
    flight: Callable[[Vector2, Vector2], Drawing]
    land: Callable[[Vector2], Drawing]
    streams: bool = False

    def cast(self, start: Vector2, aim: Vector2, area: Sequence[Vector2], ms: float) -> tuple[Drawing, float]:
        """Its flight, which takes `ms`, and then its landing all over the area; and how long both take."""
        area = area[:: len(area) // _MOST_SQUARES + 1]
        # An area that starts at the caster is poured out, and any other is thrown.
        poured = bool(area) and min(map(start.distance_to, area)) < 1.2
        far = sorted(area, key=start.distance_to)[-1 if self.streams else -7 :] if poured else [aim]
        flights, landings = [self.flight(start, end) for end in far], [self.land(place) for place in area]
        life = ms + _AFTERGLOW_MS

        def draw(screen: Surface, camera: Camera, scale: float, t: float) -> None:
            age = t * life
            for landing in landings if age > ms * 0.8 else ():
                landing(screen, camera, scale, (age - ms * 0.8) / (life - ms * 0.8))
            for flight in flights if age < ms else ():
                flight(screen, camera, scale, age / ms)

        return draw, life


def gather(place: Vector2, spell: Spell) -> Drawing:
    """Sparks circle in on the caster."""

    def draw(screen: Surface, camera: Camera, scale: float, t: float) -> None:
        for n in range(6):
            near = (2 * t + n / 6) % 1
            at = place + Vector2(0.8 - 0.5 * near, 0).rotate(n * 137 + 160 * near)
            size = camera.square * 0.11 * math.sin(math.pi * near) * min(1, 5 * t, 5 - 5 * t)
            _star(screen, camera.pixel(at), size, spell.colour)

    return draw


def _star(screen: Surface, centre: Vector2, size: float, colour: str) -> None:
    if size > 1:
        polygon(
            screen,
            colour,
            [centre + Vector2(size * (0.4 if n % 2 else 1), 0).rotate(45 * n) for n in range(8)],
        )


def _ball(colours: Sequence[str], start: Vector2, end: Vector2) -> Drawing:
    def draw(screen: Surface, camera: Camera, scale: float, t: float) -> None:
        size, way = camera.square, end - start
        puffs = []
        for n in range(8, -1, -1):
            behind = max(0, t - n * 0.11 / max(1, way.length()))
            at = start + way * behind + Vector2(0, math.sin(n * 2.4 + t * 30) * 0.012 * n - 0.012 * n)
            puffs.append((camera.pixel(at), size * (0.2 - 0.017 * n), colours[min(3, 2 + n // 4)]))
        head = puffs[-1][0]
        blobs(screen, [*puffs, (head, size * 0.14, colours[1]), (head, size * 0.08, colours[0])])

    return draw


def _flames(place: Vector2) -> Drawing:
    def draw(screen: Surface, camera: Camera, scale: float, t: float) -> None:
        size = camera.square * math.sin(math.pi * t**0.5)
        for n, across in enumerate((-0.24, 0.24, 0)):
            foot = camera.pixel(place + Vector2(across, 0.22 + 0.06 * n - 0.15 * t))
            sway = math.sin(t * 22 + n * 2 + place.x * 3 + place.y * 5) * 0.1
            tongue = (
                (-0.13, 0),
                (-0.2, -0.16),
                (-0.12, -0.38),
                (sway, -0.72),
                (0.1, -0.42),
                (0.2, -0.18),
                (0.13, 0),
            )
            for share, colour in ((1, _FLAME[3]), (0.75, _FLAME[2]), (0.45, _FLAME[1])):
                tall = size * share * (0.7 if across else 1)
                polygon(screen, colour, [foot + Vector2(point) * tall for point in tongue], rim=share == 1)

    return draw


def _zigzag(screen: Surface, camera: Camera, start: Vector2, end: Vector2, seed: int, thick: float) -> None:
    chance, way = Random(seed), end - start or Vector2(0.1, 0)
    kinks, aside = max(3, round(way.length() * 2.5)), way.normalize().rotate(90)
    points = [
        start
        + way * (n + chance.uniform(-0.4, 0.4)) / kinks
        + aside * (-1) ** n * chance.uniform(-0.05, 0.26)
        for n in range(1, kinks)
    ]
    on_screen = [camera.pixel(point) for point in (start, *points, end)]
    stroke(screen, on_screen, theme.MP, camera.square * thick)
    stroke(screen, on_screen, theme.WHITE, camera.square * thick * 0.45, cased=False)


def _bolt(start: Vector2, end: Vector2) -> Drawing:
    def draw(screen: Surface, camera: Camera, scale: float, t: float) -> None:
        _zigzag(screen, camera, start, start.lerp(end, min(1, 0.1 + 3 * t)), int(t * 5), 0.11)

    return draw


def _crackle(place: Vector2) -> Drawing:
    def draw(screen: Surface, camera: Camera, scale: float, t: float) -> None:
        if t < 0.7:
            seed = int(t * 8) + round(place.x * 7 + place.y * 13)
            way = Vector2(0.38, 0).rotate(seed * 67)
            _zigzag(screen, camera, place - way, place + way, seed, 0.06 * (1 - t))

    return draw


def _whirl(screen: Surface, camera: Camera, place: Vector2, spin: float, size: float) -> None:
    for n in range(4):
        radius, turns = (0.12 + 0.09 * n) * size, (spin + n * 100 + 24 * step for step in range(11))
        middle = place + Vector2(0.04 * math.sin(spin / 60 + n), (0.3 - 0.2 * n) * size)
        loop = [middle + Vector2(radius, 0).rotate(turn).elementwise() * Vector2(1, 0.35) for turn in turns]
        stroke(screen, [camera.pixel(point) for point in loop], _WIND, camera.square * 0.05 * size)


def _gust(start: Vector2, end: Vector2) -> Drawing:
    return lambda screen, camera, scale, t: _whirl(screen, camera, start.lerp(end, t), t * 900, 0.6 + 0.4 * t)


def _eddy(place: Vector2) -> Drawing:
    return lambda screen, camera, scale, t: _whirl(
        screen, camera, place - (0, 0.3 * t), t * 1200, 1.4 * (1 - t * t)
    )


def _vine(screen: Surface, camera: Camera, start: Vector2, end: Vector2, share: float, thick: float) -> None:
    way = end - start or Vector2(0.1, 0)
    steps, aside = max(6, round(way.length() * 7)), way.normalize().rotate(90)
    along = (
        start + way * n / steps + aside * 0.09 * math.sin(n * 1.1) for n in range(round(steps * share) + 1)
    )
    points, size = [camera.pixel(point) for point in along], camera.square * thick
    for n, point in enumerate(points[1::2]):
        tip, foot = aside * size * 2.2 * (-1) ** n, aside.rotate(90) * size * 0.7
        polygon(screen, "#a3c94f", [point - foot, point + tip, point + foot])
    stroke(screen, points, _THORN, size)


def _creeper(start: Vector2, end: Vector2) -> Drawing:
    return lambda screen, camera, scale, t: _vine(screen, camera, start + _GROUND, end + _GROUND, t, 0.06)


def _thicket(place: Vector2) -> Drawing:
    def draw(screen: Surface, camera: Camera, scale: float, t: float) -> None:
        for across in (-0.32, 0.32, 0.05):
            foot, tip = place + Vector2(across, 0.4), place + Vector2(-across * 0.7, -0.3)
            _vine(screen, camera, foot, tip, min(1, 4 * t, 4 - 4 * t), 0.06)

    return draw


def motes(place: Vector2, colour: str = theme.HP) -> Drawing:
    """Stars rise from the ground."""

    def draw(screen: Surface, camera: Camera, scale: float, t: float) -> None:
        for n in range(7):
            if 0 < (age := t * 1.5 - n * 0.07) < 1:
                at = place + Vector2(0.42 * math.sin(n * 2.4), 0.35 - 0.9 * out_quickly(age))
                size = camera.square * 0.19 * math.sin(math.pi * age)
                _star(screen, camera.pixel(at), size, colour if n % 3 else theme.WHITE)

    return draw


def healing(box: FRect) -> Drawing:
    """A green ring rises round the healed, among stars."""
    stars = motes(Vector2(box.center))

    def draw(screen: Surface, camera: Camera, scale: float, t: float) -> None:
        middle = Vector2(box.centerx, box.bottom - 0.2 - box.height * 0.7 * out_quickly(t))
        radii = Vector2(0.58, 0.16) * box.width
        ring = [middle + Vector2(1, 0).rotate(turn).elementwise() * radii for turn in range(-40, 221, 20)]
        stroke(screen, [camera.pixel(point) for point in ring], theme.HP, camera.square * 0.08 * (1 - t))
        stars(screen, camera, scale, t)

    return draw


def _plain(*colours: str) -> Spell:
    return Spell(colours[2], partial(_ball, colours), partial(motes, colour=colours[2]))


_LOOKS = {
    "fire": Spell(_FLAME[2], partial(_ball, _FLAME), _flames),
    "lightning": Spell(_SPARK, _bolt, _crackle, streams=True),
    "evade": Spell(_WIND, _gust, _eddy),
    "entangled": Spell("#a3c94f", _creeper, _thicket, streams=True),
    "heal": _plain(theme.WHITE, _WIND, theme.HP, "#2fa872"),
}
_ARCANE = _plain(theme.WHITE, "#d3aeff", theme.RESERVE, "#9a5fd6")


def look_of(icons: Iterable[str]) -> Spell:
    return next((_LOOKS[icon] for icon in icons if icon in _LOOKS), _ARCANE)
