"""A Tiled map as plain values. Places are in board pixels, counted from the board's top left.

A square is `tile_width` by `tile_height` board pixels, on an isometric map too. Offsets are in the picture.
"""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Literal, Self, TypeAlias

from game.content.tiled.projection import Projection
from game.problems import Problem

Value: TypeAlias = bool | int | float | str | tuple["Value", ...] | Mapping[str, "Value"]
Properties: TypeAlias = Mapping[str, Value]
Point: TypeAlias = tuple[float, float]
Colour: TypeAlias = tuple[int, int, int, int]
Shape: TypeAlias = Literal["rectangle", "ellipse", "capsule", "point", "polygon", "polyline", "text", "tile"]

# A cell is a tile's gid with these flags on top. An empty cell is 0.
FLIP_X = 1 << 31
FLIP_Y = 1 << 30
FLIP_DIAGONAL = 1 << 29
# Never from a file: a square picture that is to be laid on a diamond.
SLANTED = 1 << 28
GID_BITS = (1 << 28) - 1

WHITE: Colour = (255, 255, 255, 255)
_ARC_STEPS = 12


class Numbered(str):
    """The name of a value in an enum that Tiled saves by number."""

    number: int

    @classmethod
    def of(cls, name: str, number: int) -> Self:
        value = cls(name)
        value.number = number
        return value


@dataclass(frozen=True)
class Picture:
    """An image, still packed. The bytes are kept so that what is drawn is what was checked."""

    file: Path
    data: bytes = field(repr=False)
    width: int
    height: int
    colour_key: tuple[int, int, int] | None = None


@dataclass(frozen=True)
class Tileset:
    name: str
    # Its firstgid in the file that lists it, which orders tilesets that share a name.
    order: int
    offset: Point
    # The point of a tile object that its x and y name, as shares of its width and height, if it says.
    alignment: Point | None
    fits_grid: bool
    keeps_aspect: bool
    # Its tile objects are blended when scaled, even among pixel art.
    always_smooth: bool = False


@dataclass(frozen=True)
class Text:
    words: str
    size: float
    colour: Colour
    bold: bool
    wraps: bool
    # Where it lies in its box, as shares of the spare width and height.
    alignment: Point


@dataclass(frozen=True)
class MapObject:
    """An object, with what it inherits. It turns about (x, y), which includes its layer's offset."""

    id: int
    name: str
    class_name: str
    properties: Properties
    shape: Shape
    x: float
    y: float
    width: float
    height: float
    rotation: float
    visible: bool
    opacity: float
    # From (x, y), before turning: the top left of its box, and the corners of a polygon or polyline.
    corner: Point
    points: tuple[Point, ...]
    cell: int
    text: Text | None = None
    # On an isometric map, all the above is the ground that it takes, and this is where Tiled draws it.
    upright: "MapObject | None" = field(default=None, kw_only=True)

    @property
    def drawn(self) -> "MapObject":
        """In the pixels of the map's picture."""
        return replace(self.upright, cell=self.cell, opacity=self.opacity) if self.upright else self

    def placed(self, point: Point) -> Point:
        """Where a point given from (x, y) lies once the object is turned."""
        angle = math.radians(self.rotation)
        # Rounding makes quarter turns exact.
        sin, cos = round(math.sin(angle), 12), round(math.cos(angle), 12)
        return self.x + point[0] * cos - point[1] * sin, self.y + point[0] * sin + point[1] * cos

    @property
    def centre(self) -> Point:
        return self.placed((self.corner[0] + self.width / 2, self.corner[1] + self.height / 2))

    @property
    def outline(self) -> tuple[Point, ...]:
        """Its edge as drawn, as a polygon."""
        left, top = self.corner
        width, height = self.width, self.height
        if self.points:
            return tuple(map(self.placed, self.points))
        if self.shape == "ellipse":
            corners = _rounded(width, height, width / 2, height / 2)
        elif self.shape == "capsule":
            corners = _rounded(width, height, min(width, height) / 2, min(width, height) / 2)
        else:
            corners = [(0, 0), (width, 0), (width, height), (0, height)]
        return tuple(self.placed((left + x, top + y)) for x, y in corners)

    @property
    def bounds(self) -> tuple[float, float, float, float]:
        """Left, top, right and bottom, as drawn."""
        xs, ys = zip(*self.outline, strict=True)
        return min(xs), min(ys), max(xs), max(ys)


def _rounded(width: float, height: float, across: float, down: float) -> list[Point]:
    """A box whose corners are quarters of an ellipse with these radii."""
    centres = (width - across, height - down), (across, height - down), (across, down), (width - across, down)
    return [
        (x + across * math.cos(turn), y + down * math.sin(turn))
        for quarter, (x, y) in enumerate(centres)
        for turn in ((quarter + step / _ARC_STEPS) * math.pi / 2 for step in range(_ARC_STEPS + 1))
    ]


@dataclass(frozen=True)
class Frame:
    gid: int
    ms: int


@dataclass(frozen=True)
class Tile:
    tileset: Tileset
    id: int
    picture: Picture
    # Left, top, width and height within the picture.
    rect: tuple[int, int, int, int]
    class_name: str
    properties: Properties
    # The share of the tile that each Tiled terrain (Wang colour) has, by name.
    terrains: Mapping[str, float]
    frames: tuple[Frame, ...] = ()
    # Collision shapes, in the tile's own pixels.
    shapes: tuple[MapObject, ...] = ()


@dataclass(frozen=True)
class Layer:
    """Visibility, opacity, offset and tint already include those of the groups around the layer."""

    name: str
    class_name: str
    properties: Properties
    visible: bool
    opacity: float
    offset: Point
    tint: Colour
    group: "Layer | None"
    blend_mode: str = field(default="normal", kw_only=True)


@dataclass(frozen=True)
class TileLayer(Layer):
    # One cell for each square of the board, row by row.
    cells: Sequence[int] = field(repr=False)


@dataclass(frozen=True)
class ImageLayer(Layer):
    picture: Picture | None
    repeat: tuple[bool, bool]


@dataclass(frozen=True)
class ObjectLayer(Layer):
    objects: tuple[MapObject, ...]
    top_down: bool

    @property
    def bottom_up(self) -> list[MapObject]:
        """The objects in the order that Tiled draws them."""
        return sorted(self.objects, key=lambda each: (each.upright or each).y if self.top_down else 0)


@dataclass(frozen=True)
class TiledMap:
    path: Path
    # Every file that was read, the map first.
    files: tuple[Path, ...]
    width: int
    height: int
    tile_width: int
    tile_height: int
    # The Tiled square at the board's top left: (0, 0) unless the map is infinite.
    origin: tuple[int, int]
    render_order: str
    background: Colour | None
    properties: Properties
    # From the bottom up, with groups flattened.
    layers: tuple[Layer, ...] = field(repr=False)
    # The tiles in use, by gid. Gids are numbered afresh, so they are not those in the file.
    tiles: Mapping[int, Tile] = field(repr=False)
    isometric: bool = field(default=False, kw_only=True)
    warnings: tuple[Problem, ...] = field(default=(), kw_only=True)

    @property
    def projection(self) -> Projection:
        """At the map's own size."""
        return Projection(self.isometric, (self.width, self.height), (self.tile_width, self.tile_height))

    def tile(self, cell: int) -> Tile:
        """The tile in a cell that is not empty, however it is flipped."""
        return self.tiles[cell & GID_BITS]
