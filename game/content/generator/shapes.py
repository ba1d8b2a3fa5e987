"""Shapes as lists of squares, whose order is the same on every platform."""

from collections.abc import Iterable, Sequence

from game.board.geometry import STEPS, Square
from game.content.generator.rng import Rng


def box(left: int, top: int, width: int, height: int) -> list[Square]:
    return [(x, y) for y in range(top, top + height) for x in range(left, left + width)]


def outer_box(shape: Sequence[Square]) -> list[Square]:
    """The least box that holds it."""
    xs, ys = zip(*shape, strict=True)
    return box(min(xs), min(ys), max(xs) - min(xs) + 1, max(ys) - min(ys) + 1)


def moved(shape: Iterable[Square], dx: int, dy: int) -> list[Square]:
    return [(x + dx, y + dy) for x, y in shape]


def without(shape: Iterable[Square], other: Iterable[Square]) -> list[Square]:
    gone = set(other)
    return [at for at in shape if at not in gone]


def grown(shape: Sequence[Square]) -> list[Square]:
    """With the eight neighbours of each square."""
    return list(dict.fromkeys(at for x, y in shape for at in box(x - 1, y - 1, 3, 3)))


def beside(shape: Sequence[Square]) -> list[Square]:
    """The squares outside it that share a side with it."""
    return without(dict.fromkeys(at for step in STEPS.values() for at in moved(shape, *step)), shape)


def outline(block: Sequence[Square]) -> list[Square]:
    (left, top), (right, bottom) = block[0], block[-1]
    return [(x, y) for x, y in block if x in (left, right) or y in (top, bottom)]


def corners(block: Sequence[Square]) -> list[Square]:
    (left, top), (right, bottom) = block[0], block[-1]
    return [(left, top), (right, top), (left, bottom), (right, bottom)]


def oval(block: Sequence[Square]) -> list[Square]:
    """The oval that fills a box."""
    (left, top), (right, bottom) = block[0], block[-1]
    width, height = right - left + 1, bottom - top + 1
    return [
        (x, y)
        for x, y in block
        if ((2 * x - left - right) * height) ** 2 + ((2 * y - top - bottom) * width) ** 2
        <= (width * height) ** 2
    ]


def blob(rng: Rng, blocks: int) -> list[Square]:
    """Blocks of two by two, each a step aslant from the last, so that a brush leaves no thin arm."""
    shape, x, y = box(0, 0, 2, 2), 0, 0
    for _ in range(blocks - 1):
        dx, dy = rng.pick(((1, 1), (1, -1), (-1, 1), (-1, -1), (0, 1), (1, 0)))
        shape += without(box(x := x + dx, y := y + dy, 2, 2), shape)
    return shape


def line(rng: Rng) -> list[Square]:
    """Three or four squares, more often upright, and at times with a foot."""
    length = rng.between(3, 4)
    shape = box(0, 0, 1, length)
    if rng.percent(55):
        shape.append((rng.pick((-1, 1)), rng.pick((0, length - 1))))
    return shape if rng.percent(70) else [(y, x) for x, y in shape]


def straggle(rng: Rng) -> list[Square]:
    """Three to five squares from top to bottom, which stray from side to side."""
    shape = [(0, 0)]
    for y in range(1, rng.between(3, 5)):
        shape.append((shape[-1][0] + rng.pick((-1, 1, 0) if y % 2 == 0 else (-1, 1)), y))
    return shape


def wander(rng: Rng, length: int, low: int, high: int, start: int) -> list[int]:
    """Numbers between two bounds that change by one, every two or three places."""
    found: list[int] = []
    while len(found) < length:
        found += [start] * rng.between(2, 3)
        start = rng.pick([n for n in (start - 1, start + 1) if low <= n <= high] or [start])
    return found[:length]
