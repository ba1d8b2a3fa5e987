"""Which squares a shape covers, and where the collision shapes of tiles lie."""

import math
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import starmap

from game.board.geometry import Square
from game.content.limits import MAX_CELLS
from game.content.skirmish import outlines
from game.content.tiled.model import (
    FLIP_DIAGONAL,
    FLIP_X,
    FLIP_Y,
    ImageLayer,
    Layer,
    MapObject,
    Point,
    Tile,
    TiledMap,
    TileLayer,
)
from game.problems import BadInput, Problem

_MOST_CROSSINGS = 300_000
_TILE_ROWS = 32
_EPSILON = 1e-6
_EDGE = 0.01

# A row, and the pixels from and to which a shape covers the line through its middle.
_Span = tuple[int, float, float]


class Coverage:
    def __init__(self, tiled: TiledMap) -> None:
        self._tiled = tiled
        self._crossings = 0.0
        self._spread = 0
        self._has_body: dict[tuple[int, bool], bool] = {}

    def shape(self, each: MapObject) -> list[slice]:
        """The squares whose centres it covers, as slices of a list of the board's squares."""
        return self._slices(self._spans(each, self._tiled.tile_height, self._tiled.height))

    def ground(self, each: MapObject, hollow: bool = False) -> list[slice]:
        """The same, and the squares along what is thinner than one. A `hollow` loop has no inside."""
        width, height = self._tiled.tile_width, self._tiled.tile_height
        points = [(x / width, y / height) for x, y in each.outline]
        if each.shape in ("point", "text") or len(set(points)) < 2:
            return []
        if each.shape == "polyline" and (hollow or not _is_closed(each)):
            # A line along the board's edge only says where the map ends.
            nudged = [(x - _EDGE * (abs(x) < _EDGE), y - _EDGE * (abs(y) < _EDGE)) for x, y in points]
            return self._on_board(outlines.along(nudged, self._near_centres))
        return self.shape(each) + self._on_board(outlines.slivers(points, self._near_centres))

    def has_body(self, tile: Tile, each: MapObject | None = None) -> bool:
        """Whether its collision shapes are in the way. On a tile of one square, they must cover half."""
        large = self._is_large(tile, each)
        if (key := (id(tile), large)) not in self._has_body:
            solid = any(shape.shape not in ("point", "text") for shape in tile.shapes)
            self._has_body[key] = solid and (large or self._is_half_covered(tile))
        return self._has_body[key]

    def body(self, each: MapObject) -> list[slice]:
        """The squares of a tile object's collision shapes, if they are in the way."""
        if not (each.cell and self.has_body(self._tiled.tile(each.cell), each)):
            return []
        drawn = each.drawn
        (left, top), width, height = drawn.corner, drawn.width, drawn.height
        squares = self._shapes(each.cell, lambda u, v: drawn.placed((left + u * width, top + v * height)))
        if self._tiled.isometric and abs(width) <= self._tiled.tile_width:
            # It is as tall as it likes, but stands on one square.
            squares = set(sorted(squares, key=sum)[-1:])
        return self._on_board(squares)

    def bodies(self, layer: TileLayer) -> Iterator[tuple[int, int]]:
        """Each square that the collision shapes of the layer's large tiles take, with that tile's cell."""
        tiled, counts = self._tiled, Counter(layer.cells)
        reach = {cell: self._reach(cell) for cell in counts if cell and self.spreads(tiled.tile(cell))}
        self._spread += sum(counts[cell] * len(squares) for cell, squares in reach.items())
        if self._spread > MAX_CELLS // 4:
            cause = (
                f"its tiles' collision shapes cover more than the limit of {MAX_CELLS // 4} squares in all"
            )
            raise BadInput(Problem(tiled.path, "map", cause))
        for index, cell in enumerate(layer.cells if reach else ()):
            for dx, dy in reach.get(cell, ()):
                if (
                    0 <= index % tiled.width + dx < tiled.width
                    and 0 <= index // tiled.width + dy < tiled.height
                ):
                    yield index + dy * tiled.width + dx, cell

    def spreads(self, tile: Tile) -> bool:
        """Whether, on a tile layer, its collision shapes may lie on other squares than its own."""
        narrow = self._tiled.isometric and tile.rect[2] <= self._tiled.tile_width
        return not narrow and self._is_large(tile, None) and self.has_body(tile)

    def _is_large(self, tile: Tile, each: MapObject | None) -> bool:
        tiled = self._tiled
        own = (0, 0) if tile.tileset.fits_grid else tile.rect[2:]
        width, height = (abs(each.drawn.width), abs(each.drawn.height)) if each else own
        # No shape could cover half of a diamond's box without spilling from it.
        return tiled.isometric or width > tiled.tile_width or height > tiled.tile_height

    def _reach(self, cell: int) -> set[Square]:
        """From its own square. A tile stands on the bottom left corner of that."""
        tile, (x, y) = self._tiled.tile(cell), self._tiled.projection.corner(0, 0)
        width, height = tile.rect[:1:-1] if cell & FLIP_DIAGONAL else tile.rect[2:]
        left, top = x + tile.tileset.offset[0], y + tile.tileset.offset[1] + self._tiled.tile_height - height
        return self._shapes(cell, lambda u, v: (left + u * width, top + v * height))

    def _shapes(self, cell: int, drawn: Callable[[float, float], Point]) -> set[Square]:
        """`drawn` gives the pixel of the map's picture for shares of the flipped tile's width and height."""
        tile, projection, squares = self._tiled.tile(cell), self._tiled.projection, set[Square]()

        def place(point: Point) -> Point:
            u, v = point[0] / tile.rect[2], point[1] / tile.rect[3]
            u, v = (v, u) if cell & FLIP_DIAGONAL else (u, v)
            return projection.place(*drawn(1 - u if cell & FLIP_X else u, 1 - v if cell & FLIP_Y else v))

        for shape in tile.shapes:
            points = [*map(place, shape.outline)]
            self._count(1 + len(points) / 16)
            if shape.shape == "polyline" and not _is_closed(shape):
                squares |= outlines.along(points, self._near_centres)
            elif shape.shape not in ("point", "text") and len(set(points)) > 1:
                rows = outlines.inside(points, self._near_centres)
                squares |= {(x, y) for y, columns in rows for x in columns}
                squares |= outlines.slivers(points, self._near_centres)
        return squares

    def _near_centres(self, axis: int, start: float, stop: float) -> range:
        """Up to a board's length before the board too, since a tile's are counted from its own square."""
        count = (self._tiled.width, self._tiled.height)[axis]
        found = _centres(start + count, stop + count, 1, 2 * count)
        self._count(len(found) / 4)
        return range(found.start - count, found.stop - count)

    def _on_board(self, squares: Iterable[Square]) -> list[slice]:
        width, height = self._tiled.width, self._tiled.height
        indices = (y * width + x for x, y in sorted(squares) if 0 <= x < width and 0 <= y < height)
        return [slice(index, index + 1) for index in indices]

    def box(self, left: float, top: float, right: float, bottom: float) -> list[slice]:
        rows = self._rows(top, bottom, self._tiled.tile_height, self._tiled.height)
        return self._slices((row, left, right) for row in rows)

    def image(self, layer: Layer) -> list[slice]:
        if not (isinstance(layer, ImageLayer) and layer.picture):
            return []
        tiled, (x, y), (wide, high) = self._tiled, layer.offset, self._tiled.projection.extent
        left, right = (0, wide) if layer.repeat[0] else (x, x + layer.picture.width)
        top, bottom = (0, high) if layer.repeat[1] else (y, y + layer.picture.height)
        places = starmap(tiled.projection.place, ((left, top), (right, top), (right, bottom), (left, bottom)))
        outline = [(u * tiled.tile_width, v * tiled.tile_height) for u, v in places]
        return self._slices(self._inside(outline, tiled.tile_height, tiled.height))

    def floor_of(self, cell: int) -> tuple[float, float, float, float] | None:
        """The edges of the ground that a large tile shows, in board pixels from its own square."""
        tiled, tile = self._tiled, self._tiled.tile(cell)
        (across, down), (left, bottom) = tiled.projection.cell, tile.tileset.offset
        width, height = tile.rect[:1:-1] if cell & FLIP_DIAGONAL else tile.rect[2:]
        # On an isometric map, what is only taller than a square stands up from it.
        if tile.tileset.fits_grid or (width <= across and (height <= down or tiled.isometric)):
            return None
        if not tiled.isometric:
            return left, bottom + down - height, left + width, bottom + down
        x, y = tiled.projection.place(tiled.projection.corner(0, 0)[0] + left + width / 2, bottom + down)
        return x * across - width, (y - width / across) * down, x * across, y * down

    def _is_half_covered(self, tile: Tile) -> bool:
        width, height = tile.rect[2:]
        spans = sorted(
            span for each in tile.shapes for span in self._spans(each, height / _TILE_ROWS, _TILE_ROWS)
        )
        covered = 0.0
        reached: dict[int, float] = defaultdict(float)
        for row, start, stop in spans:
            covered += max(0, min(stop, width) - max(start, reached[row]))
            reached[row] = max(reached[row], stop)
        return covered / (width * _TILE_ROWS) >= 0.5 - _EPSILON

    def _slices(self, spans: Iterator[_Span]) -> list[slice]:
        width = self._tiled.width
        found = (
            (row * width, _centres(start, stop, self._tiled.tile_width, width)) for row, start, stop in spans
        )
        return [slice(first + columns.start, first + columns.stop) for first, columns in found if columns]

    def _rows(self, top: float, bottom: float, height: float, count: int) -> range:
        rows = _centres(top, bottom, height, count)
        self._count(len(rows))
        return rows

    def _count(self, crossings: float) -> None:
        self._crossings += crossings
        if self._crossings > _MOST_CROSSINGS:
            cause = f"the edges of its shapes are longer than the limit of {_MOST_CROSSINGS} squares in all"
            raise BadInput(Problem(self._tiled.path, "map", cause))

    def _spans(self, each: MapObject, height: float, count: int) -> Iterator[_Span]:
        if each.shape == "ellipse":
            yield from self._ellipse(each, height, count)
            return
        outline = each.outline
        # A line has no inside, unless it was drawn back to its start.
        if each.shape in ("point", "text") or (each.shape == "polyline" and not _is_closed(each)):
            return
        yield from self._inside(outline, height, count)

    def _inside(self, outline: Sequence[Point], height: float, count: int) -> Iterator[_Span]:
        crossings = defaultdict(list)
        for (x0, y0), (x1, y1) in zip(outline, (*outline[1:], outline[0]), strict=True):
            for row in self._rows(min(y0, y1), max(y0, y1), height, count):
                crossings[row].append(x0 + (x1 - x0) * ((row + 0.5) * height - y0) / (y1 - y0))
        for row, xs in crossings.items():
            xs.sort()
            yield from ((row, start, stop) for start, stop in zip(xs[::2], xs[1::2], strict=False))

    def _ellipse(self, each: MapObject, height: float, count: int) -> Iterator[_Span]:
        (x, y), a, b = each.centre, abs(each.width) / 2, abs(each.height) / 2
        if min(a, b) < _EPSILON:
            return
        sin, cos = math.sin(math.radians(each.rotation)), math.cos(math.radians(each.rotation))
        # A turned ellipse is an upright one, sheared.
        tall = math.hypot(a * sin, b * cos)
        shear = (a * a - b * b) * sin * cos / tall**2
        for row in self._rows(y - tall, y + tall, height, count):
            down = (row + 0.5) * height - y
            half = a * b / tall * math.sqrt(max(0, 1 - (down / tall) ** 2))
            yield row, x + shear * down - half, x + shear * down + half


def _is_closed(line: MapObject) -> bool:
    return not line.points or math.dist(line.points[0], line.points[-1]) <= 1


def _centres(start: float, stop: float, size: float, count: int) -> range:
    """The squares along one axis whose centres are from `start` up to, but not on, `stop`."""
    first, last = (math.ceil(edge / size - 0.5 - _EPSILON) for edge in (start, stop))
    return range(max(0, first), min(count, last))
