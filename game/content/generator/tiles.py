"""The kit's tiles by name: brushes from the tilesets' terrain sets, and stamps by their places."""

from collections.abc import Container
from functools import cache
from typing import NamedTuple

from game.board.geometry import Square
from game.content.bundled_tiles import sheet

# For each sheet, names with their first tile and their number of variants. A tile never changes its place.
_STAMPS = {
    "ground": "grass 0 16, flagstones 16 16, cobbles 32 16, cave 64 16, fen 80 16, snow 96 16, heath 112 16",
    "hazards": "",
    "walls": "",
    "props": "wooden bridge 0 8, stone bridge 8 8, rubble 16 6, scree 22 4, hoard 26 2, ribs 29 2, log 31 1,"
    "campfire 32 1, brazier 36 1, boulder 40 3, snowy boulder 43 2, stalagmites 45 3, crystals 48 2,"
    "amethyst 50 2, menhir 52 2, barrels 54 2, crates 56 2, well 58 1, stall 59 2",
    "trim": "torch 0 1, banner 4 3, house door 7 1, chimney 9 1, dormer 10 1,"
    "shade 12 4, flowers 16 4, weeds 20 4, leaves 24 4, toadstools 28 4, glowcaps 32 4, lilies 36 4,"
    "bones 40 4, cracks 44 4, coins 48 4, ivy 52 4, night 60 1",
    "tall": "oak 0 4, maple 4 2, birch 6 2, pine 8 2, snowy pine 10 3, snag 13 3, pillar 16 1,"
    "broken pillar 17 2, statue 19 1, lamp 20 1, tent 21 3",
    "light": "firelight 0 1, cold light 1 1, violet light 2 1, mist 3 1, sun 4 3, seal 7 1, cloud 8 3",
    "things": "door 0 1, portcullis 3 1, side door 5 1",
    "indoors": "floorboards 0 16, shelves 214 2, rack 217 1,straw 218 3",
    "winter": "snowfield 0 16, ice spires 464 3, broken ice 467 3, tracks 477 3",
    "harvest": "haystack 128 2, pumpkins 130 2, sack 132 1",
    "story": "anvil 3 1, coal 4 2",
}
SHEETS = tuple(_STAMPS)
# Clockwise from the north, as in a Wang id.
_AROUND = ((0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1))


class Paint(NamedTuple):
    """`tiles` are the variants for each Wang id. A stamp, which joins nothing, has only the empty one."""

    sheet: str
    terrain: str | None
    tiles: dict[str, list[int]]
    corners: bool = False

    @property
    def is_stamp(self) -> bool:
        return "" in self.tiles

    def variants(self, at: Square, joined: Container[Square]) -> list[int]:
        if self.is_stamp:
            return self.tiles[""]
        near = [(at[0] + dx, at[1] + dy) in joined for dx, dy in _AROUND]
        for corner in 1, 3, 5, 7:
            near[corner] &= self.corners and near[corner - 1] and near[(corner + 1) % 8]
        return self.tiles[",".join("01"[each] for each in near)]


@cache
def paints() -> dict[str, Paint]:
    found = {}
    for name, stamps in _STAMPS.items():
        root = sheet(name).root
        terrain = {
            int(tile.attrib["id"]): kind.attrib["value"]
            for tile in root.iter("tile")
            for kind in tile.iterfind("properties/property[@name='terrain']")
        }
        for stamp in filter(None, stamps.split(",")):
            label, first, count = stamp.strip().rsplit(" ", 2)
            numbers = list(range(int(first), int(first) + int(count)))
            found[label] = Paint(name, terrain.get(numbers[0]), {"": numbers})
        for brush in root.iter("wangset"):
            tiles: dict[str, list[int]] = {}
            for tile in brush.iter("wangtile"):
                tiles.setdefault(tile.attrib["wangid"], []).append(int(tile.attrib["tileid"]))
            # The tile for one square alone is in no terrain set. It is the bottom left one of its block.
            first_tile = min(map(min, tiles.values()))
            tiles["0,0,0,0,0,0,0,0"] = [first_tile + 48]
            corners = brush.attrib["type"] == "mixed"
            found[brush.attrib["name"].lower()] = Paint(name, terrain.get(first_tile), tiles, corners)
    return found
