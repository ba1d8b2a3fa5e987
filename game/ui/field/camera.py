"""Which part of the board the window shows. Places on the board are in squares, and may be fractions.

Figures and effects do not slant with the board. They are set out in upright points: those of the board's
picture, in units of a square's side. On an orthogonal map, an upright point and its place are the same.
"""

from collections.abc import Iterator
from math import floor

from pygame import FRect, Rect, Vector2

from game.board.geometry import Square
from game.content.tiled.projection import Point, Projection

ZOOMS = (8, 12, 16, 24, 32, 40, 48, 56, 64, 80, 96, 112, 128, 160, 192, 256)
_EASE_MS = 110


class Camera:
    """`view` is the part of the window that no panel hides. Any square can be brought to its middle."""

    def __init__(self, projection: Projection) -> None:
        self.size, self._unit = projection.size, projection.unit
        self.whole = FRect((0, 0), self._unit.extent)
        self.square = 64
        self.view = Rect(0, 0, 1, 1)
        self._move_to(Vector2())
        self._goal: Vector2 | None = None

    @property
    def square(self) -> int:
        """The zoom: the side of a square in pixels, or of one with a diamond's area."""
        return self._square

    @square.setter
    def square(self, square: int) -> None:
        self._square, self.projection = square, self._unit.zoomed(square)
        self._scale = (Vector2(self.projection.cell).elementwise() / Vector2(self._unit.cell)).elementwise()

    def on_screen(self, place: Vector2 | Point) -> Vector2:
        return Vector2(self.projection.point(*place)) + self.origin

    def on_board(self, pixel: Vector2 | Point) -> Vector2:
        return Vector2(self.projection.place(*(Vector2(pixel) - self.origin)))

    def corner_of(self, squares: FRect) -> Vector2:
        """The pixel for the top left of a picture that lies on these squares."""
        return Vector2(self.projection.around(*squares)[:2]) + self.origin

    def standing(self, squares: FRect) -> FRect:
        """The upright box of what stands on these squares."""
        return FRect(self._unit.standing(*squares))

    def around(self, *boxes: FRect) -> FRect:
        """The upright box round these squares and what stands on them."""
        each = [self.standing(box).union(self._unit.around(*box)) for box in boxes]
        return each[0].unionall(each)

    def above(self, place: Vector2) -> Vector2:
        """The upright point at the middle of a small figure that stands there."""
        return Vector2(self.standing(FRect(place - (0.5, 0.5), (1, 1))).center)

    def below(self, point: Vector2 | Point) -> Vector2:
        """The place that shows at an upright point."""
        return Vector2(self._unit.place(*point))

    def way(self, step: Vector2 | Point) -> Vector2:
        """A step on the board, as it goes upright."""
        return Vector2(self._unit.step(*step))

    def pixel(self, point: Vector2 | Point) -> Vector2:
        return Vector2(point) * self._scale + self.origin

    def pixels(self, box: FRect) -> FRect:
        """Of an upright box."""
        return FRect(self.pixel(box.topleft), Vector2(box.size) * self._scale)

    def pixels_of(self, squares: FRect) -> FRect:
        return self.pixels(self.standing(squares))

    def seen(self, window: Rect) -> FRect:
        """The upright box that shows in this part of the window."""
        corner = Vector2(window.topleft) - self.origin
        return FRect(corner / self._scale, Vector2(window.size) / self._scale)

    def visible(self, window: Rect) -> Rect:
        """A box of squares round those that show in this part of the window."""
        corners = window.topleft, window.topright, window.bottomleft, window.bottomright
        xs, ys = zip(*(square_of(self.on_board(corner)) for corner in corners), strict=True)
        return Rect(min(xs), min(ys), max(xs) - min(xs) + 1, max(ys) - min(ys) + 1).clip((0, 0), self.size)

    def squares_in(self, window: Rect, origin: tuple[int, int]) -> Iterator[tuple[Square, Point]]:
        """Those that show in this part of a picture with that origin, each with the top left of its box."""
        (width, height), (x, y), columns = self.projection.cell, origin, self.size[0]
        part = window.move(-x, -y)
        for numbers, left, top in self.projection.rows(part.x - width, part.y - height, *part.bottomright):
            for count, number in enumerate(numbers):
                yield (number % columns, number // columns), (x + left + count * width, y + top)

    def fitting(self, box: FRect) -> float:
        """The zoom at which an upright box fills the view."""
        return min(self.view.width / box.width, self.view.height / box.height)

    def look_at(self, place: Vector2 | Point, square: int | None = None) -> None:
        self.square = square or self.square
        self._place(Vector2(self.view.center) - self.projection.point(*place))

    def pan(self, pixels: Vector2 | Point) -> None:
        self._place(self._corner + pixels)

    def zoom(self, steps: int, about: tuple[int, int]) -> None:
        further = [zoom for zoom in ZOOMS[:: 1 if steps > 0 else -1] if (zoom - self.square) * steps > 0]
        if further:
            fixed = self.on_board(about)
            self.square = further[0]
            self._place(Vector2(about) - self.projection.point(*fixed))

    def show(self, squares: FRect, at_once: bool = False) -> None:
        self.show_upright(self.around(squares), at_once)

    def show_upright(self, box: FRect, at_once: bool = False) -> None:
        """Move as little as will bring it into view; if it is too large, its middle."""
        base = self._goal or self._corner
        wanted = self.pixels(box).move(base - self.origin)
        shift = Vector2(wanted.clamp(self.view).topleft) - wanted.topleft
        if at_once:
            self._place(base + shift)
        elif shift.length() > 1:
            self._goal = base + shift

    def update(self, ms: int) -> None:
        if self._goal is not None:
            self._move_to(self._corner.lerp(self._goal, min(1, ms / _EASE_MS)))
            if self._corner.distance_to(self._goal) < 1:
                self._place(self._goal)

    def _place(self, corner: Vector2) -> None:
        (x, y), (width, height) = self.projection.place(*(self.view.center - corner)), self.size
        beyond = x - min(width, max(0, x)), y - min(height, max(0, y))
        self._move_to(corner + self.projection.step(*beyond))
        self._goal = None

    def _move_to(self, corner: Vector2) -> None:
        self._corner: Vector2 = corner
        self.origin = round(corner.x), round(corner.y)


def square_of(place: Vector2) -> Square:
    return floor(place.x), floor(place.y)
