"""Turns any map into one plain tree that pytmx reads rightly, refusing what is wrong on the way.

Tilesets and templates are merged in, groups flattened and chunks joined. What pytmx would lose or
trip over (properties, pictures, fractional offsets) is set aside.
"""

import base64
from array import array
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from xml.etree.ElementTree import Element, SubElement

from game.content.tiled import cells, limits
from game.content.tiled.files import Files
from game.content.tiled.model import WHITE, ImageLayer, Layer
from game.content.tiled.node import Node, quoted
from game.content.tiled.objects import Objects
from game.content.tiled.pictures import Pictures
from game.content.tiled.properties import read_properties
from game.content.tiled.tilesets import Palette, UnknownTile

_TOP = Layer("", "", {}, True, 1.0, (0.0, 0.0), WHITE, None)
_RENDER_ORDERS = ("right-down", "right-up", "left-down", "left-up")


class PlainMap:
    def __init__(self, path: Path) -> None:
        self.files = Files()
        self._pictures = Pictures(self.files)
        self.palette = Palette(self.files, self._pictures)
        self.objects = Objects(self.files, self.palette)
        self.source = source = self.files.document(path, "map").at("map")
        orientation = source.text("orientation", "orthogonal")
        if orientation.strip().lower() != "orthogonal":
            source.refuse(f"the orientation is {quoted(orientation)}, but only orthogonal maps can be played")
        self._grid = (
            source.whole("tilewidth", low=1, high=limits.MAX_TILE_SIDE),
            source.whole("tileheight", low=1, high=limits.MAX_TILE_SIDE),
        )
        self._layer_count = 0
        found = list(self._walk(source, None))
        self.board, grids = self._read_cells([node for node, _ in found if node.tag == "layer"])
        self._covered = 0.0
        order = source.text("renderorder")
        self.tree = Element(
            "map",
            width=str(self.board[2]),
            height=str(self.board[3]),
            tilewidth=str(self._grid[0]),
            tileheight=str(self._grid[1]),
            renderorder=order if order in _RENDER_ORDERS else _RENDER_ORDERS[0],
        )
        # In file order. Each plain layer's name is its place in this list.
        self.layers: list[Layer] = []
        numbers = [self._add_layer(node, layer, grids.get(node.element)) for node, layer in found]
        self._add_tiles()
        self._pictures.verify()
        for element, (node, _), renumbered in zip(list(self.tree), found, numbers, strict=False):
            if node.tag == "layer":
                grid = array("I", map(renumbered.__getitem__, grids.pop(node.element)))
                packed = base64.b64encode(cells.little_endian(grid).tobytes())
                SubElement(element, "data", encoding="base64").text = packed.decode("ascii")

    def _walk(self, parent: Node, group: Layer | None) -> Iterator[tuple[Node, Layer]]:
        outer = group or _TOP
        for child in parent.children("layer", "objectgroup", "imagelayer", "group"):
            node = child.at(f"layer {quoted(child.text('name'))}")
            self._layer_count += 1
            if self._layer_count > limits.MAX_LAYERS:
                self.source.refuse(f"has more than the limit of {limits.MAX_LAYERS} layers")
            tint = node.colour("tintcolor") or WHITE
            red, green, blue, alpha = (round(a * b / 255) for a, b in zip(tint, outer.tint, strict=True))
            # Before Tiled 0.15, an image layer's place was in x and y.
            old = (node.number("x"), node.number("y")) if node.tag == "imagelayer" else (0, 0)
            layer = Layer(
                name=node.text("name"),
                class_name=node.class_name,
                properties=read_properties(node.element),
                visible=outer.visible and node.flag("visible", True),
                opacity=outer.opacity * node.opacity(),
                offset=(
                    outer.offset[0] + node.number("offsetx", old[0]),
                    outer.offset[1] + node.number("offsety", old[1]),
                ),
                tint=(red, green, blue, alpha),
                group=group,
            )
            if node.tag == "group":
                yield from self._walk(node, layer)
            else:
                yield node, layer

    def _read_cells(self, layers: list[Node]) -> tuple[cells.Box, dict[Element, "array[int]"]]:
        source = self.source
        size = None if source.flag("infinite") else self._declared_size()
        patches = {layer.element: cells.patches_of(layer, size) for layer in layers}
        # A narrow row takes as long to copy as one of Tiled's usual 16 squares.
        cells.check_total(source, sum(max(p.box[2], 16) * p.box[3] for own in patches.values() for p in own))
        decoded = {key: [(patch.box, cells.decode(patch)) for patch in own] for key, own in patches.items()}
        painted = None if size else cells.painted_box(patch for own in decoded.values() for patch in own)
        board = painted or (0, 0, *self._declared_size())
        cells.check_size(source, board[2], board[3], "the painted squares span")
        cells.check_total(source, len(layers) * board[2] * board[3])
        return board, {key: cells.join(decoded.pop(key), board) for key in patches}

    def _declared_size(self) -> tuple[int, int]:
        most = 1 << 62
        size = self.source.whole("width", high=most), self.source.whole("height", high=most)
        if min(size) < 1:
            self.source.refuse(f"width and height must be at least 1, not {size[0]}x{size[1]}")
        cells.check_size(self.source, *size, "the map is")
        return size

    def _add_layer(self, node: Node, layer: Layer, grid: "array[int] | None") -> dict[int, int]:
        """Add a plain layer. For a tile layer, return the new number of each cell in it."""
        element = SubElement(self.tree, node.tag, name=str(len(self.layers)))
        # Tiled counts pixels from its square (0, 0), which on an infinite map is not the board's corner.
        shift = (
            layer.offset[0] - self.board[0] * self._grid[0],
            layer.offset[1] - self.board[1] * self._grid[1],
        )
        renumbered = {}
        if grid is not None:
            element.attrib.update(width=str(self.board[2]), height=str(self.board[3]))
            renumbered = self._renumber(node, grid)
        elif node.tag == "objectgroup":
            element.set("draworder", node.text("draworder", "topdown"))
            for child in node.children("object"):
                self.objects.add(element, child, self.source, shift)
        else:
            SubElement(element, "image")
            # A hidden image is often a sketch to trace over, which was never meant to travel with the map.
            picture = self._pictures.picture(node.child("image")) if layer.visible else None
            repeat = node.flag("repeatx"), node.flag("repeaty")
            layer = ImageLayer(**vars(replace(layer, offset=shift)), picture=picture, repeat=repeat)
        self.layers.append(layer)
        return renumbered

    def _renumber(self, node: Node, grid: "array[int]") -> dict[int, int]:
        renumbered = {}
        counts = Counter(grid)
        self.files.spend(node.file, len(counts))
        for raw, count in counts.items():
            try:
                cell = renumbered[raw] = self.palette.cell(raw, self.source)
            except UnknownTile as error:
                y, x = divmod(grid.index(raw), self.board[2])
                node.at(f"{node.place}, square ({x}, {y})").refuse(str(error))
            if cell and not (tile := self.palette.tile(cell)).tileset.fits_grid:
                self._covered += count * tile.rect[2] * tile.rect[3] / (self._grid[0] * self._grid[1])
        if self._covered > 2 * limits.MAX_CELLS:
            node.refuse(
                f"the tiles overlap so much that they cover past the limit of {2 * limits.MAX_CELLS} squares"
            )
        return renumbered

    def _add_tiles(self) -> None:
        tileset = SubElement(self.tree, "tileset", firstgid="1")
        # An animation may bring in more tiles, which join the end of the list while we go through it.
        for number, (_, sheet, entry) in enumerate(self.palette.tiles):
            element = SubElement(tileset, "tile", id=str(number))
            animation = SubElement(element, "animation")
            for frame in (
                frame for holder in entry.children("animation") for frame in holder.children("frame")
            ):
                shown = frame.whole("tileid", low=0)
                gid = self.palette.gid(sheet, shown) or frame.refuse(
                    f"its animation shows a missing tile, {shown}"
                )
                SubElement(
                    animation, "frame", tileid=str(gid - 1), duration=str(frame.whole("duration", 0, low=0))
                )
            if shapes := [
                shape for holder in entry.children("objectgroup") for shape in holder.children("object")
            ]:
                group = SubElement(element, "objectgroup")
                for shape in shapes:
                    self.objects.add(group, shape, None)
