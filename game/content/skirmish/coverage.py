"""Which squares a shape covers, and how much of a tile its collision shapes cover."""

import math
from collections import defaultdict
from collections.abc import Iterator

from game.content.tiled.model import ImageLayer, Layer, MapObject, Tile, TiledMap
from game.problems import BadInput, Problem

_MOST_CROSSINGS = 300_000
_TILE_ROWS = 32
_HAIR = 1e-6

# A row, and the pixels from and to which a shape covers the line through its middle.
_Span = tuple[int, float, float]


class Coverage:
    def __init__(self, tiled: TiledMap) -> None:
        self._tiled = tiled
        self._crossings = 0

    def shape(self, each: MapObject) -> list[slice]:
        """The squares whose centres it covers, as slices of a list of the board's squares."""
        return self._slices(self._spans(each, self._tiled.tile_height, self._tiled.height))

    def box(self, left: float, top: float, right: float, bottom: float) -> list[slice]:
        rows = self._rows(top, bottom, self._tiled.tile_height, self._tiled.height)
        return self._slices((row, left, right) for row in rows)

    def image(self, layer: Layer) -> list[slice]:
        if not (isinstance(layer, ImageLayer) and layer.picture):
            return []
        tiled = self._tiled
        (x, y), far = layer.offset, max(tiled.width * tiled.tile_width, tiled.height * tiled.tile_height)
        left, right = (0, far) if layer.repeat[0] else (x, x + layer.picture.width)
        top, bottom = (0, far) if layer.repeat[1] else (y, y + layer.picture.height)
        return self.box(left, top, right, bottom)

    def is_half_covered(self, tile: Tile) -> bool:
        width, height = tile.rect[2:]
        spans = sorted(
            span for each in tile.shapes for span in self._spans(each, height / _TILE_ROWS, _TILE_ROWS)
        )
        covered = 0.0
        reached: dict[int, float] = defaultdict(float)
        for row, start, stop in spans:
            covered += max(0, min(stop, width) - max(start, reached[row]))
            reached[row] = max(reached[row], stop)
        return covered / (width * _TILE_ROWS) >= 0.5 - _HAIR

    def _slices(self, spans: Iterator[_Span]) -> list[slice]:
        width = self._tiled.width
        found = (
            (row * width, _centres(start, stop, self._tiled.tile_width, width)) for row, start, stop in spans
        )
        return [slice(first + columns.start, first + columns.stop) for first, columns in found if columns]

    def _rows(self, top: float, bottom: float, height: float, count: int) -> range:
        rows = _centres(top, bottom, height, count)
        self._crossings += len(rows)
        if self._crossings > _MOST_CROSSINGS:
            cause = f"the edges of its shapes are longer than the limit of {_MOST_CROSSINGS} squares in all"
            raise BadInput(Problem(self._tiled.path, "map", cause))
        return rows

    def _spans(self, each: MapObject, height: float, count: int) -> Iterator[_Span]:
        if each.shape == "ellipse":
            yield from self._ellipse(each, height, count)
            return
        outline = each.outline
        # A line has no inside, unless it was drawn back to its start.
        if each.shape in ("point", "text") or (
            each.shape == "polyline" and math.dist(outline[0], outline[-1]) > 1
        ):
            return
        crossings = defaultdict(list)
        for (x0, y0), (x1, y1) in zip(outline, (*outline[1:], outline[0]), strict=True):
            for row in self._rows(min(y0, y1), max(y0, y1), height, count):
                crossings[row].append(x0 + (x1 - x0) * ((row + 0.5) * height - y0) / (y1 - y0))
        for row, xs in crossings.items():
            xs.sort()
            yield from ((row, start, stop) for start, stop in zip(xs[::2], xs[1::2], strict=False))

    def _ellipse(self, each: MapObject, height: float, count: int) -> Iterator[_Span]:
        (x, y), a, b = each.centre, abs(each.width) / 2, abs(each.height) / 2
        if min(a, b) < _HAIR:
            return
        sin, cos = math.sin(math.radians(each.rotation)), math.cos(math.radians(each.rotation))
        # A turned ellipse is an upright one, sheared.
        tall = math.hypot(a * sin, b * cos)
        shear = (a * a - b * b) * sin * cos / tall**2
        for row in self._rows(y - tall, y + tall, height, count):
            down = (row + 0.5) * height - y
            half = a * b / tall * math.sqrt(max(0, 1 - (down / tall) ** 2))
            yield row, x + shear * down - half, x + shear * down + half


def _centres(start: float, stop: float, size: float, count: int) -> range:
    """The squares along one axis whose centres are from `start` up to, but not on, `stop`."""
    first, last = (math.ceil(edge / size - 0.5 - _HAIR) for edge in (start, stop))
    return range(max(0, first), min(count, last))
