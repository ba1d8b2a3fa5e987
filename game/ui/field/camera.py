"""Which part of the board the window shows. Places on the board are in squares, and may be fractions."""

from math import floor

from pygame import FRect, Rect, Vector2

from game.board.geometry import Square

ZOOMS = (8, 12, 16, 24, 32, 40, 48, 56, 64, 80, 96, 112, 128, 160, 192, 256)
_EASE_MS = 110


class Camera:
    """`view` is the part of the window that no panel hides. Any square can be brought to its middle."""

    def __init__(self, width: int, height: int) -> None:
        self.size = width, height
        self.square = 64
        self.view = Rect(0, 0, 1, 1)
        self._corner = Vector2()
        self._goal: Vector2 | None = None

    @property
    def origin(self) -> tuple[int, int]:
        return round(self._corner.x), round(self._corner.y)

    def on_screen(self, place: Vector2 | tuple[float, float]) -> Vector2:
        return Vector2(place) * self.square + self.origin

    def pixels_of(self, squares: FRect) -> FRect:
        return FRect(self.on_screen(squares.topleft), Vector2(squares.size) * self.square)

    def on_board(self, point: Vector2 | tuple[float, float]) -> Vector2:
        return (Vector2(point) - self.origin) / self.square

    def visible(self, window: Rect, origin: tuple[int, int] | None = None) -> Rect:
        """The squares that show in this part of the window, or of a picture that has another origin."""
        corner = origin or self.origin
        left, top = square_of((Vector2(window.topleft) - corner) / self.square)
        right, bottom = square_of((Vector2(window.bottomright) - corner) / self.square)
        return Rect(left, top, right - left + 1, bottom - top + 1).clip((0, 0), self.size)

    def look_at(self, place: Vector2 | tuple[float, float], square: int | None = None) -> None:
        self.square = square or self.square
        self._place(Vector2(self.view.center) - Vector2(place) * self.square)

    def pan(self, pixels: Vector2 | tuple[float, float]) -> None:
        self._place(self._corner + pixels)

    def zoom(self, steps: int, about: tuple[int, int]) -> None:
        further = [zoom for zoom in ZOOMS[:: 1 if steps > 0 else -1] if (zoom - self.square) * steps > 0]
        if further:
            fixed = self.on_board(about)
            self.square = further[0]
            self._place(about - fixed * self.square)

    def show(self, squares: FRect, at_once: bool = False) -> None:
        """Move as little as will bring these squares into view; if they are too many, their middle."""
        base = self._goal or self._corner
        wanted = FRect(Vector2(squares.topleft) * self.square + base, Vector2(squares.size) * self.square)
        shift = Vector2(wanted.clamp(self.view).topleft) - wanted.topleft
        if at_once:
            self._place(base + shift)
        elif shift.length() > 1:
            self._goal = base + shift

    def update(self, ms: int) -> None:
        if self._goal is not None:
            self._corner = self._corner.lerp(self._goal, min(1, ms / _EASE_MS))
            if self._corner.distance_to(self._goal) < 1:
                self._place(self._goal)

    def _place(self, corner: Vector2) -> None:
        (x, y), (width, height) = self.view.center, Vector2(self.size) * self.square
        self._corner = Vector2(min(x, max(x - width, corner.x)), min(y, max(y - height, corner.y)))
        self._goal = None


def square_of(place: Vector2) -> Square:
    return floor(place.x), floor(place.y)
