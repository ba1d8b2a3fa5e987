"""Short-lived effects over the board, such as dice and numbers, and the strokes that all are drawn with."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise

import pygame
from pygame import FRect, Rect, Surface, Vector2

from game.board.geometry import Square
from game.rules.state.events import Rolled
from game.ui.field.camera import Camera
from game.ui.field.overlay import square_box
from game.ui.field.shading import shaded
from game.ui.kit import lettering, shapes, theme
from game.ui.kit.lettering import Span

# Given the screen, the camera, the scale of the panels, and how far through its life it is.
# Its places are the camera's upright points, unless they are called squares.
Drawing = Callable[[Surface, Camera, float, float], None]

_TUMBLE = 0.22
_DICE_A_ROW = 8


@dataclass
class VisualEffect:
    draw: Drawing
    life: float
    age: float = 0
    # The unit over whose head it stands. It gives way to the next thing that is shown there.
    over: int | None = None
    moving: bool = False


@lru_cache(maxsize=128)
def rimmed(text: str, colour: str, size: int) -> Surface:
    """Heavy letters with a dark rim, which can be read on any ground."""
    shadow, rim = lettering.render(Span(text, theme.INK, "heavy"), size), max(1, size // 8)
    picture = Surface((shadow.width + 2 * rim, shadow.height + 2 * rim), pygame.SRCALPHA)
    for turn in range(0, 360, 20):
        picture.blit(shadow, Vector2(rim, 0).rotate(turn) + Vector2(rim))
    picture.blit(lettering.render(Span(text, colour, "heavy"), size), (rim, rim))
    return picture


def _faded(picture: Surface, t: float) -> Surface:
    if t > 0.8:
        picture = picture.copy()
        picture.set_alpha(round(255 * (1 - t) * 5))
    return picture


def out_quickly(t: float) -> float:
    return 1 - (1 - t) ** 3


def polygon(screen: Surface, colour: str, corners: Sequence[Vector2], rim: bool = True) -> None:
    """With smooth edges, in ink if it has a `rim`."""
    pygame.draw.polygon(screen, colour, corners)
    pygame.draw.aalines(screen, theme.INK if rim else colour, True, corners)


def stroke(screen: Surface, points: Sequence[Vector2], colour: str, width: float, cased: bool = True) -> None:
    """A smooth line with a dark casing."""
    for paint, half in ((theme.INK, width / 2 + max(1.2, width * 0.4)), (colour, width / 2))[not cased :]:
        for start, end in pairwise(points):
            if start != end:
                aside = (end - start).normalize().rotate(90) * half
                polygon(screen, paint, [start + aside, end + aside, end - aside, start - aside], rim=False)
        for point in points:
            pygame.draw.aacircle(screen, paint, point, half + 0.6)


def blobs(screen: Surface, discs: Sequence[tuple[Vector2, float, str]]) -> None:
    """Discs with one outline round them all, each given by its centre, radius and colour."""
    for rim in (1.5, 0):
        for centre, radius, colour in discs:
            if radius >= 1:
                pygame.draw.aacircle(screen, theme.INK if rim else colour, centre, radius + rim)


def words(place: Vector2, text: str, colour: str, size: int, reduced_motion: bool) -> Drawing:
    def draw(screen: Surface, camera: Camera, scale: float, t: float) -> None:
        picture = _faded(rimmed(text, colour, round(size * scale)), t)
        rise = 18 if reduced_motion else 26 * out_quickly(t)
        rect = picture.get_rect(center=camera.pixel(place) - Vector2(0, rise * scale))
        screen.blit(picture, rect.clamp(screen.get_rect()) if rect.colliderect(screen.get_rect()) else rect)

    return draw


def tray_place(size: tuple[int, int], unit: Rect, below: bool, view: Rect) -> Rect:
    """On the wanted side of the unit, or on the other if a panel would hide it there."""
    tray = Rect((0, 0), size)
    above, under = tray.move_to(midbottom=unit.midtop), tray.move_to(midtop=unit.midbottom)
    if below:
        return (under if under.bottom <= view.bottom else above).clamp(view)
    return (above if above.top >= view.top else under).clamp(view)


def dice(squares: FRect, below: bool, roll: Rolled, side: int, reduced_motion: bool) -> Drawing:
    """The dice tumble, then settle: successes are bright and raised, and the level stands beside them."""

    def draw(screen: Surface, camera: Camera, scale: float, t: float) -> None:
        size, settled = round(26 * scale), reduced_motion or t > _TUMBLE
        pitch, count = size * 1.14, len(roll.faces)
        across, down = min(count, _DICE_A_ROW), math.ceil(count / _DICE_A_ROW)
        box = round(pitch * across + size * 1.75), round(pitch * down + size * 0.45)
        tray = shapes.rounded(
            box, 8 * scale, theme.NIGHT, edge=theme.side_style(side).light, line=1.5 * scale, opacity=0.9
        ).copy()
        for number, face in enumerate(roll.faces):
            centre = Vector2(pitch * (number % _DICE_A_ROW + 0.72), pitch * (number // _DICE_A_ROW + 0.7))
            if not settled:
                spin = shapes.die(size, (face + int(t * 22) * (number + 1)) % 6 + 1, theme.TEXT)
                die = pygame.transform.rotozoom(spin, (_TUMBLE - t) * 1100 * (-1) ** number, 0.92)
            else:
                die = shapes.die(size, face, theme.TEXT, theme.INK)
                if face < roll.check.least_face:
                    die = shapes.die(size, face, "", theme.FAINT, hollow=True)
            tray.blit(die, die.get_rect(center=centre))
        if settled:
            level = rimmed(str(roll.level), theme.GOLD if roll.level else theme.DANGER, round(22 * scale))
            tray.blit(level, level.get_rect(center=(box[0] - size * 0.8, box[1] / 2)))
        # A long creature rears its head well above its squares.
        reared = 0.5 * (squares.width > squares.height)
        figure = camera.standing(squares)
        unit = Rect(camera.pixels(figure.union(figure.move(0, -reared))))
        screen.blit(
            _faded(tray, t), tray_place(box, unit.inflate(0, 0.6 * camera.square), below, camera.view)
        )

    return draw


def sweep(origin: Vector2, squares: Sequence[Square], kind: bool | None) -> Drawing:
    """An area lights up outwards from a place on the board, as kind, unkind or neither."""
    farthest = max((origin.distance_to(square) for square in squares), default=0) + 1

    def draw(screen: Surface, camera: Camera, scale: float, t: float) -> None:
        tile = _faded(
            shaded("range" if kind is None else "boon" if kind else "area", camera.projection, True, 0), t
        )
        screen.fblits(
            (tile, camera.corner_of(square_box(s)))
            for s in squares
            if origin.distance_to(s) < farthest * t * 4
        )

    return draw


def burst(place: Vector2, colour: str, squares: float = 1) -> Drawing:
    def draw(screen: Surface, camera: Camera, scale: float, t: float) -> None:
        centre, size = camera.pixel(place), camera.square * squares
        for turn in range(12, 372, 45):
            way = Vector2(size, 0).rotate(turn)
            aside = way.rotate(90) * 0.045 * (1 - t)
            middle = centre + way * (0.34 + 0.38 * t)
            pygame.draw.polygon(
                screen,
                colour,
                [centre + way * (0.2 + 0.5 * t), middle + aside, middle + way * 0.14, middle - aside],
            )

    return draw
