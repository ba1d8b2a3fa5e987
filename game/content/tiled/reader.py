"""Reads a map into the plain model: groups are flattened, chunks joined and tiles numbered afresh."""

from array import array
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path
from xml.etree.ElementTree import Element

from game.content import limits
from game.content.tiled import cells, isometric
from game.content.tiled.files import MapFiles
from game.content.tiled.model import WHITE, Frame, ImageLayer, Layer, ObjectLayer, Tile, TiledMap, TileLayer
from game.content.tiled.node import Node, quoted
from game.content.tiled.objects import ObjectReader
from game.content.tiled.pictures import PictureReader
from game.content.tiled.project import Project
from game.content.tiled.projection import Projection
from game.content.tiled.tilesets import UnknownTile, UsedTiles

_TOP = Layer("", "", {}, True, 1.0, (0.0, 0.0), WHITE, None)
_RENDER_ORDERS = ("right-down", "right-up", "left-down", "left-up")


def read_tiled(path: Path | str) -> TiledMap:
    """Read an orthogonal or isometric map with its tilesets, templates and images, or raise BadInput."""
    return _MapReader(Path(path)).read()


class _MapReader:
    def __init__(self, path: Path) -> None:
        self._files = MapFiles()
        self._pictures = PictureReader(self._files)
        self._source = source = self._files.document(path, "map").at("map")
        orientation = source.text("orientation", "orthogonal")
        self._isometric = orientation.strip().lower() == "isometric"
        if orientation.strip().lower() != "orthogonal" and not self._isometric:
            playable = "only orthogonal and isometric maps can be played"
            source.refuse(f"the orientation is {quoted(orientation)}, but {playable}")
        self._project = Project(path, self._files)
        self._used_tiles = UsedTiles(self._files, self._pictures, self._project)
        self._objects = ObjectReader(self._files, self._project, self._used_tiles, self._isometric)
        self._grid = (
            source.whole("tilewidth", low=1, high=limits.MAX_TILE_SIDE),
            source.whole("tileheight", low=1, high=limits.MAX_TILE_SIDE),
        )
        self._layer_count = 0
        self._covered = 0.0

    def read(self) -> TiledMap:
        source = self._source
        found = list(self._walk(source, None))
        board, grids = self._read_cells([node for node, _ in found if node.tag == "layer"])
        layers = [self._layer(node, layer, board, grids.pop(node.element, None)) for node, layer in found]
        tiles = dict(enumerate(self._tiles(), 1))
        self._pictures.verify()
        # Tiled draws an isometric map from back to front, whatever it says.
        order = "" if self._isometric else source.text("renderorder")
        return TiledMap(
            path=source.file,
            files=tuple(self._files.paths),
            width=board[2],
            height=board[3],
            tile_width=self._grid[0],
            tile_height=self._grid[1],
            origin=board[:2],
            render_order=order if order in _RENDER_ORDERS else _RENDER_ORDERS[0],
            background=source.colour("backgroundcolor"),
            properties=self._project.with_defaults(source, "map"),
            layers=tuple(layers),
            tiles=tiles,
            isometric=self._isometric,
            warnings=tuple(self._project.warnings),
        )

    def _walk(self, parent: Node, group: Layer | None) -> Iterator[tuple[Node, Layer]]:
        outer = group or _TOP
        for child in parent.children("layer", "objectgroup", "imagelayer", "group"):
            node = child.at(f"layer {quoted(child.text('name'))}")
            self._layer_count += 1
            if self._layer_count > limits.MAX_LAYERS:
                self._source.refuse(f"has more than the limit of {limits.MAX_LAYERS} layers")
            tint = node.colour("tintcolor") or WHITE
            red, green, blue, alpha = (round(a * b / 255) for a, b in zip(tint, outer.tint, strict=True))
            # Before Tiled 0.15, an image layer's place was in x and y.
            old = (node.number("x"), node.number("y")) if node.tag == "imagelayer" else (0, 0)
            layer = Layer(
                name=node.text("name"),
                class_name=node.class_name,
                properties=self._project.with_defaults(node, "layer"),
                visible=outer.visible and node.flag("visible", True),
                opacity=outer.opacity * node.opacity(),
                offset=(
                    outer.offset[0] + node.number("offsetx", old[0]),
                    outer.offset[1] + node.number("offsety", old[1]),
                ),
                tint=(red, green, blue, alpha),
                group=group,
                blend_mode=node.text("mode", outer.blend_mode),
            )
            if node.tag == "group":
                yield from self._walk(node, layer)
            else:
                yield node, layer

    def _read_cells(self, layers: list[Node]) -> tuple[cells.Box, dict[Element, "array[int]"]]:
        source = self._source
        size = None if source.flag("infinite") else self._declared_size()
        chunks = {layer.element: cells.chunks_of(layer, size) for layer in layers}
        # A narrow row takes as long to copy as one of Tiled's usual 16 squares.
        cells.check_total(source, sum(max(p.box[2], 16) * p.box[3] for own in chunks.values() for p in own))
        decoded = {key: [(chunk.box, cells.decode(chunk)) for chunk in own] for key, own in chunks.items()}
        painted = None if size else cells.painted_box(chunk for own in decoded.values() for chunk in own)
        board = painted or (0, 0, *self._declared_size())
        cells.check_size(source, board[2], board[3], "the painted squares span")
        cells.check_total(source, len(layers) * board[2] * board[3])
        return board, {key: cells.join(decoded.pop(key), board) for key in chunks}

    def _declared_size(self) -> tuple[int, int]:
        most = 1 << 62
        size = self._source.whole("width", high=most), self._source.whole("height", high=most)
        if min(size) < 1:
            self._source.refuse(f"width and height must be at least 1, not {size[0]}x{size[1]}")
        cells.check_size(self._source, *size, "the map is")
        return size

    def _layer(self, node: Node, layer: Layer, board: cells.Box, grid: "array[int] | None") -> Layer:
        if grid is not None:
            return TileLayer(**vars(layer), cells=self._renumber(node, grid, board))
        # Tiled counts pixels from its square (0, 0), which on an infinite map is not the board's corner.
        projection = Projection(self._isometric, board[2:], self._grid)
        declared = self._source.whole("height", 0, high=1 << 62) if self._isometric else 0
        x, y = projection._replace(size=(0, declared)).around(*board)[:2]
        shift = layer.offset[0] - x, layer.offset[1] - y
        if node.tag == "objectgroup":
            read = partial(self._objects.read, root=self._source)
            objects = tuple(
                isometric.on_board(read(each), projection, board[:2], layer.offset)
                if self._isometric
                else read(each, shift=shift)
                for each in node.children("object")
            )
            return ObjectLayer(**vars(layer), objects=objects, top_down=node.text("draworder") != "index")
        # A hidden image is often a sketch to trace over, which was never meant to travel with the map.
        picture = self._pictures.picture(node.child("image")) if layer.visible else None
        repeat = node.flag("repeatx"), node.flag("repeaty")
        return ImageLayer(**vars(replace(layer, offset=shift)), picture=picture, repeat=repeat)

    def _renumber(self, node: Node, grid: "array[int]", board: cells.Box) -> "array[int]":
        renumbered = {}
        counts = Counter(grid)
        self._files.count_parts(node.file, len(counts))
        for raw, count in counts.items():
            try:
                cell = renumbered[raw] = self._used_tiles.cell(raw, self._source)
            except UnknownTile as error:
                y, x = divmod(grid.index(raw), board[2])
                node.at(f"{node.place}, square ({x + board[0]}, {y + board[1]})").refuse(str(error))
            if cell and not (tile := self._used_tiles.tile(cell)).tileset.fits_grid:
                self._covered += count * tile.rect[2] * tile.rect[3] / (self._grid[0] * self._grid[1])
        if self._covered > 2 * limits.MAX_CELLS:
            node.refuse(
                f"the tiles overlap so much that they cover past the limit of {2 * limits.MAX_CELLS} squares"
            )
        return array("I", map(renumbered.__getitem__, grid))

    def _tiles(self) -> Iterator[Tile]:
        """The tiles in use, with their animations and collision shapes."""
        # An animation may bring in more tiles, which join the end of the list while we go through it.
        for tile, sheet, entry in self._used_tiles.tiles:
            frames = []
            for frame in entry.grandchildren("animation", "frame"):
                shown = frame.whole("tileid", low=0)
                if not (gid := self._used_tiles.gid(sheet, shown)):
                    frame.refuse(f"its animation shows a missing tile, {shown}")
                frames.append(Frame(gid, frame.whole("duration", 0, low=0)))
            shapes = (self._objects.read(each, None) for each in entry.grandchildren("objectgroup", "object"))
            if (grid := sheet.node.child("grid")) and grid.text("orientation") == "isometric":
                cell = grid.whole("width", low=1), grid.whole("height", low=1)
                shapes = (isometric.in_tile(each, cell, tile.rect[3]) for each in shapes)
            yield replace(tile, frames=tuple(frames), shapes=tuple(shapes))
