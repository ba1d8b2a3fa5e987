"""Where the squares of a board lie in its picture. All that differs between the kinds of map is here."""

import math
from collections.abc import Iterator
from typing import NamedTuple, TypeAlias

Point: TypeAlias = tuple[float, float]
# Left, top, width and height.
Area: TypeAlias = tuple[float, float, float, float]

# A diamond that is flatter or steeper than this is stretched on the screen, as an oblong square is.
_FLATTEST = 4
_EPSILON = 1e-6


class Row(NamedTuple):
    """Squares side by side in the picture, from the left: their numbers, and the first one's `corner`."""

    numbers: range
    left: float
    top: float


class Projection(NamedTuple):
    """A place is in squares from the board's north-west corner, and a point in pixels from the picture's.

    `cell` is the size of the box round one square. On an isometric map, east is down and to the right.
    """

    isometric: bool
    size: tuple[int, int]
    cell: Point

    def step(self, x: float, y: float) -> Point:
        """The pixels that so many squares east and south come to."""
        width, height = self.cell
        return ((x - y) * width / 2, (x + y) * height / 2) if self.isometric else (x * width, y * height)

    def point(self, x: float, y: float) -> Point:
        across, down = self.step(x, y)
        return across + self.isometric * self.size[1] * self.cell[0] / 2, down

    def place(self, x: float, y: float) -> Point:
        across, down = (x - self.point(0, 0)[0]) / self.cell[0], y / self.cell[1]
        return (down + across, down - across) if self.isometric else (across, down)

    def corner(self, x: float, y: float) -> Point:
        """The top left of the box round a square."""
        return self.point(x, y + self.isometric)[0], self.step(x, y)[1]

    def around(self, x: float, y: float, width: float, height: float) -> Area:
        """The box round these squares."""
        left, top = self.point(x, y + height)[0], self.step(x, y)[1]
        return left, top, self.step(width, -height)[0], self.step(width, height)[1]

    @property
    def extent(self) -> Point:
        return self.around(0, 0, *self.size)[2:]

    @property
    def has_depth(self) -> bool:
        """Whether tall tiles stand up from the board, and so in front of figures and over its edge."""
        return self.isometric

    @property
    def side(self) -> float:
        """That of a square with the same area."""
        return math.sqrt(math.prod(self.cell) / (1 + self.isometric))

    @property
    def room(self) -> float:
        """The side of an upright sign that suits a square."""
        return 1.25 * math.prod(self.cell) / sum(self.cell) if self.isometric else min(self.cell)

    def depth(self, squares: Area, size: int) -> Point:
        """Sorts figures from back to front. Seen from above, the large go first, so as to hide nobody."""
        x, y, width, height = squares
        return (x + y + (width + height) / 2, -size) if self.isometric else (-size, y)

    def standing(self, x: float, y: float, width: float, height: float) -> Area:
        """The upright box of what stands on these squares."""
        if not self.isometric:
            return self.around(x, y, width, height)
        side, (middle, ground) = (
            self.side,
            self.point(x + width / 2, y + height / 2),
        )
        foot = ground + (0.2 * min(width, height) + 0.06) * side
        return middle - width * side / 2, foot - height * side, width * side, height * side

    @property
    def unit(self) -> "Projection":
        """In the shape that it has on the screen, with squares of area 1."""
        if not self.isometric:
            return self._replace(cell=(1, 1))
        ratio = min(_FLATTEST, max(1 / _FLATTEST, self.cell[0] / self.cell[1]))
        return self._replace(cell=(math.sqrt(2 * ratio), math.sqrt(2 / ratio)))

    def zoomed(self, square: int) -> "Projection":
        """With squares of at most `square` pixels squared, whose corners all fall on whole pixels."""
        (width, height), grain = self.unit.cell, 1 + self.isometric
        down = max(1, math.floor(height * square / grain + _EPSILON))
        across = max(1, math.floor(down * width / height + _EPSILON))
        return self._replace(cell=(across * grain, down * grain))

    def fitted(self, width: float, height: float) -> "Projection":
        """Stretched to that extent."""
        (across, down), cell = self.extent, self.cell
        return self._replace(cell=(cell[0] * width / across, cell[1] * height / down))

    def rows(self, left: float, top: float, right: float, bottom: float) -> Iterator[Row]:
        """From the top, the squares whose `corner` lies inside these bounds."""
        (width, height), (across, down) = self.size, self.cell
        pitch, count = (down / 2, width + height - 1) if self.isometric else (down, height)
        for row in range(max(0, math.floor(top / pitch) + 1), min(count, math.ceil(bottom / pitch))):
            start = self.corner(0, row)[0]
            low, high = (row - height + 1, row + 1) if self.isometric else (0, width)
            first = max(0, low, math.floor((left - start) / across) + 1)
            stop = min(width, high, math.ceil((right - start) / across))
            if first < stop:
                stride = (1 - width or 1) if self.isometric else 1
                numbers = range(row * width + first * stride, row * width + stop * stride, stride)
                yield Row(numbers, start + first * across, row * pitch)
