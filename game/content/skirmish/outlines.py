"""The squares that a line or a polygon takes, however thin it is. Points here are in squares."""

import math
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise

from game.board.geometry import Square
from game.content.tiled.model import Point

_EPSILON = 1e-4

# Along an axis, the squares whose centres lie from one place up to another.
Centres = Callable[[int, float, float], range]


def along(points: Sequence[Point], centres: Centres) -> set[Square]:
    """Where a line crosses the middle of a row or a column, so that no step can cross it."""
    squares = {_square(axis, line, at) for axis in (0, 1) for line, at in _crossings(points, axis, centres)}
    closed = math.dist(points[0], points[-1]) < _EPSILON
    around = [*points, *points[1:2]] if closed else points
    for before, (x, y), after in zip(around, around[1:], around[2:], strict=False):
        # A corner on the grid's lines would otherwise be left open.
        if all(min(abs(x - u), abs(y - v)) < _EPSILON for u, v in (before, after)):
            squares.add(_square(0, math.floor(x + _EPSILON), y))
    return squares or {_middle(points)}


def inside(points: Sequence[Point], centres: Centres) -> Iterator[tuple[int, range]]:
    """For each row, the columns whose centres a polygon covers."""
    return ((row, centres(0, start, stop)) for row, start, stop in _spans(points, 1, centres))


def slivers(points: Sequence[Point], centres: Centres) -> set[Square]:
    """Where a polygon thinner than a square passes between two centres: the nearer of the two."""
    edges = list(pairwise([*points, points[0]]))
    area = abs(sum(x0 * y1 - x1 * y0 for (x0, y0), (x1, y1) in edges)) / 2
    quarter = sum(math.dist(*edge) for edge in edges) / 4
    # The short side of a rectangle with the same area and the same length of edge.
    if min(quarter - math.sqrt(max(0, quarter**2 - area)), math.sqrt(area)) > 1 - 100 * _EPSILON:
        return set()
    spans = [(axis, *span) for axis in (0, 1) for span in _spans(points, axis, centres)]
    if not spans or quarter < 1:
        return set() if any(columns for _, columns in inside(points, centres)) else {_middle(points)}
    return {
        _square(axis, line, (start + stop) / 2)
        for axis, line, start, stop in spans
        if math.ceil(start - 0.5) >= math.ceil(stop - 0.5)
    }


def _crossings(points: Sequence[Point], axis: int, centres: Centres) -> Iterator[tuple[int, float]]:
    """Each column (axis 0) or row whose middle the line crosses, and how far along it."""
    for start, end in pairwise(points):
        (a0, b0), (a1, b1) = (start[axis], start[1 - axis]), (end[axis], end[1 - axis])
        for line in centres(axis, min(a0, a1), max(a0, a1)):
            yield line, b0 + (b1 - b0) * (line + 0.5 - a0) / (a1 - a0)


def _spans(points: Sequence[Point], axis: int, centres: Centres) -> Iterator[tuple[int, float, float]]:
    lines = defaultdict(list)
    for line, at in _crossings([*points, points[0]], axis, centres):
        lines[line].append(at)
    for line, places in lines.items():
        places.sort()
        yield from ((line, start, stop) for start, stop in zip(places[::2], places[1::2], strict=False))


def _square(axis: int, line: int, at: float) -> Square:
    return (math.floor(at + _EPSILON), line) if axis else (line, math.floor(at + _EPSILON))


def _middle(points: Sequence[Point]) -> Square:
    x, y = (math.floor((min(axis) + max(axis)) / 2 + _EPSILON) for axis in zip(*points, strict=True))
    return x, y
