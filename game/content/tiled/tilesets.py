"""A map's tilesets. Only what a used tile needs is read, so an unused tileset may be missing."""

import re
from bisect import bisect_right
from collections import Counter
from collections.abc import Iterator
from functools import cached_property
from pathlib import Path
from xml.etree.ElementTree import Element

from game.content import limits
from game.content.tiled.files import MapFiles
from game.content.tiled.model import FLIP_DIAGONAL, FLIP_X, FLIP_Y, GID_BITS, Picture, Tile, Tileset
from game.content.tiled.node import Node, quoted
from game.content.tiled.pictures import PictureReader
from game.content.tiled.project import Project

_FLIPS = FLIP_X | FLIP_Y | FLIP_DIAGONAL
_ALIGNMENTS = {
    "topleft": (0.0, 0.0),
    "top": (0.5, 0.0),
    "topright": (1.0, 0.0),
    "left": (0.0, 0.5),
    "center": (0.5, 0.5),
    "right": (1.0, 0.5),
    "bottom": (0.5, 1.0),
    "bottomright": (1.0, 1.0),
}


class UnknownTile(Exception):
    """The message is the cause. Whoever used the tile knows the place."""


class TilesetReader:
    """One tileset, cut from one image or made of many."""

    def __init__(self, node: Node, order: int, pictures: PictureReader, project: Project) -> None:
        self.node = node = node.at(f"tileset {quoted(node.text('name'))}")
        if node.text("source"):
            node.refuse("a tileset file cannot refer to itself or to another tileset")
        self._pictures = pictures
        self._project = project
        self.entries = {tile.whole("id", low=0): tile for tile in node.children("tile")}
        offset = node.child("tileoffset")
        self.tileset = Tileset(
            name=node.text("name"),
            order=order,
            offset=(offset.number("x"), offset.number("y")) if offset else (0, 0),
            alignment=_ALIGNMENTS.get(node.text("objectalignment")),
            fits_grid=node.text("tilerendersize") == "grid",
            keeps_aspect=node.text("fillmode") == "preserve-aspect-fit",
        )

    def tile(self, number: int) -> Tile | None:
        entry = self.entry(number)
        found = self._cut(self._picture, number) if self._picture else self._collected(entry)
        if found is None:
            return None
        properties = self._project.with_defaults(entry, "tile")
        return Tile(
            self.tileset, number, *found, entry.class_name, properties, self._terrains.get(number, {})
        )

    def entry(self, number: int) -> Node:
        entry = self.entries.get(number) or Node(Element("tile"), self.node.file)
        return entry.at(f"{self.node.place}, tile {number}")

    @cached_property
    def _picture(self) -> Picture | None:
        return self._pictures.picture(self.node.child("image"))

    def _cut(self, picture: Picture, number: int) -> tuple[Picture, tuple[int, int, int, int]] | None:
        width, height = self.node.whole("tilewidth", low=1), self.node.whole("tileheight", low=1)
        margin, spacing = self.node.whole("margin", 0, low=0), self.node.whole("spacing", 0, low=0)
        columns = max(0, (picture.width - margin + spacing) // (width + spacing))
        rows = max(0, (picture.height - margin + spacing) // (height + spacing))
        if number >= columns * rows:
            return None
        row, column = divmod(number, columns)
        return picture, (
            margin + column * (width + spacing),
            margin + row * (height + spacing),
            width,
            height,
        )

    def _collected(self, entry: Node) -> tuple[Picture, tuple[int, int, int, int]] | None:
        picture = self._pictures.picture(entry.child("image"))
        if picture is None:
            return None
        left = entry.whole("x", 0, low=0, high=picture.width - 1)
        top = entry.whole("y", 0, low=0, high=picture.height - 1)
        width = min(entry.whole("width", 0, low=0) or picture.width, picture.width - left)
        height = min(entry.whole("height", 0, low=0) or picture.height, picture.height - top)
        return picture, (left, top, width, height)

    @cached_property
    def _terrains(self) -> dict[int, dict[str, float]]:
        shares: dict[int, dict[str, float]] = {}
        for number, names, places in self._terrain_tiles():
            counts = Counter(names[place] for place in places if place in names)
            own = shares.setdefault(number, {})
            for name, count in counts.items():
                own[name] = max(own.get(name, 0), count / len(places))
        return shares

    def _terrain_tiles(self) -> Iterator[tuple[int, dict[str, str], list[str]]]:
        """For each tile in a terrain set: the set's names by number, and the numbers round the tile."""
        for wang_set in self.node.grandchildren("wangsets", "wangset"):
            # Before Tiled 1.5, edges and corners each had their own list of colours.
            names = {
                f"{half}{n}": each.text("name")
                for half in ("edge", "corner")
                for n, each in enumerate(wang_set.children("wangcolor", f"wang{half}color"), 1)
            }
            for tile in wang_set.children("wangtile"):
                places = _wang_numbers(tile.text("wangid")[:99])
                # Edges and corners alternate, and a set may use just one of the two.
                halves = {"edge": places[::2], "corner": places[1::2]}
                used = [
                    half + n for half, numbers in halves.items() if set(numbers) != {"0"} for n in numbers
                ]
                yield tile.whole("tileid"), names, used
        # Before Tiled 1.5, terrains were a list, and a tile named one for each corner.
        if old := self.node.child("terraintypes"):
            names = {str(n): each.text("name") for n, each in enumerate(old.children("terrain"))}
            for number, entry in self.entries.items():
                yield number, names, entry.text("terrain")[:99].split(",")


def _wang_numbers(text: str) -> list[str]:
    """Clockwise from the top edge. Before Tiled 1.5, they were hexadecimal digits, from the right."""
    if old := re.fullmatch(r"\s*(?:0x)?([0-9a-f]{1,8})\s*", text.lower()):
        return [str(int(digit, 16)) for digit in reversed(old[1].zfill(8))]
    return text.replace(" ", "").split(",")


class UsedTiles:
    """Numbers the tiles that a map uses, whichever file names them."""

    def __init__(self, files: MapFiles, pictures: PictureReader, project: Project) -> None:
        self._files = files
        self._project = project
        self._pictures = pictures
        self._sheets: dict[Path | Element, TilesetReader] = {}
        self._references: dict[Element, list[tuple[int, Node]]] = {}
        self._gids: dict[tuple[TilesetReader, int], int] = {}
        # Tile n has gid n + 1. Its node holds its animation and its collision shapes.
        self.tiles: list[tuple[Tile, TilesetReader, Node]] = []

    def cell(self, raw: int, root: Node) -> int:
        """Renumber a cell given in terms of the tilesets listed in `root`, a map or a template."""
        gid = raw & GID_BITS
        if not gid:
            return 0
        if root.element not in self._references:
            listed = [
                (node.at("tileset").whole("firstgid", low=1), node) for node in root.children("tileset")
            ]
            self._references[root.element] = sorted(listed, key=lambda pair: pair[0])
        references = self._references[root.element]
        index = bisect_right(references, gid, key=lambda pair: pair[0]) - 1
        if index < 0:
            raise UnknownTile(f"uses tile gid {gid}, which is in no tileset")
        first, reference = references[index]
        sheet = self._sheet(reference)
        own = self.gid(sheet, gid - first)
        if not own:
            raise UnknownTile(f"uses tile gid {gid}, but {sheet.node.place} has no tile {gid - first}")
        return own | raw & _FLIPS

    def gid(self, sheet: TilesetReader, number: int) -> int:
        """The gid of a tile, or 0 if the tileset has no such tile."""
        if (sheet, number) not in self._gids:
            tile = sheet.tile(number)
            if tile is None:
                return 0
            if len(self.tiles) >= limits.MAX_TILES:
                sheet.node.refuse(f"the map uses more than the limit of {limits.MAX_TILES} different tiles")
            self.tiles.append((tile, sheet, sheet.entry(number)))
            self._gids[sheet, number] = len(self.tiles)
        return self._gids[sheet, number]

    def tile(self, cell: int) -> Tile:
        return self.tiles[(cell & GID_BITS) - 1][0]

    def _sheet(self, reference: Node) -> TilesetReader:
        source = reference.text("source")
        key = self._files.require(reference, source, "tileset") if source else reference.element
        if key not in self._sheets:
            node = self._files.document(key, "tileset") if isinstance(key, Path) else reference
            self._sheets[key] = TilesetReader(
                node, reference.whole("firstgid"), self._pictures, self._project
            )
        return self._sheets[key]
