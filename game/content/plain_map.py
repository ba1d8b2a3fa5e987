"""Bare terrain drawn with the bundled tiles, for a battle whose own map is gone or has changed."""

from array import array
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache
from random import Random

from game.content.bundled_tiles import sheet
from game.content.tiled.model import SLANTED, WHITE, Tile, TiledMap, TileLayer
from game.rules.data.definitions import Terrain
from game.rules.data.library import Library
from game.rules.data.scenario import Scenario

# Clockwise from the top, as in a Wang id. A corner counts only between two sides that join.
_AROUND = ((0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1))
_GRASSES = 8
_LONE_SQUARE = 48


@dataclass(frozen=True)
class PlainMap(TiledMap):
    """Made from terrain alone, so it is made again when the terrain changes."""


def plain_map(scenario: Scenario, library: Library) -> PlainMap:
    """A mod's kind of terrain looks like the bundled kind that plays most like it."""
    brushes = {kind: _brush_for(terrain) for kind, terrain in library.terrain.items()}
    rows = [[brushes[kind] for kind in row] for row in scenario.terrain]
    gids: dict[tuple[str, int], int] = {}
    isometric = scenario.projection == "isometric"
    flags = SLANTED * isometric
    # One draw for each square, so that a change of terrain leaves the other squares as they were.
    rng = Random(0)
    floor, features = array("I"), array("I")
    for brush, joins in _joined(rows):
        draw = rng.getrandbits(16)
        floor.append(gids.setdefault(("ground", draw % _GRASSES), len(gids) + 1) | flags)
        if brush:
            name = "walls" if brush == "Wall" else "hazards"
            choices = _brushes(name)[brush][joins]
            number = choices[draw // _GRASSES % len(choices)]
            features.append(gids.setdefault((name, number), len(gids) + 1) | flags)
        else:
            features.append(0)
    sheets = [sheet(name) for name in dict.fromkeys(name for name, _ in gids)]
    return PlainMap(
        path=sheets[0].path,
        files=tuple(path for each in sheets for path in (each.path, each.picture.file)),
        width=len(rows[0]),
        height=len(rows),
        tile_width=sheets[0].side * (1 + isometric),
        tile_height=sheets[0].side,
        origin=(0, 0),
        render_order="right-down",
        background=None,
        properties={},
        layers=tuple(
            TileLayer(name, "", {}, True, 1.0, (0, 0), WHITE, None, cells)
            for name, cells in (("Ground", floor), ("Terrain", features))
        ),
        tiles={gid: _fitted(sheet(name).tile(number)) for (name, number), gid in gids.items()},
        isometric=isometric,
    )


def _fitted(tile: Tile) -> Tile:
    return replace(tile, tileset=replace(tile.tileset, fits_grid=True))


def _brush_for(terrain: Terrain) -> str:
    if terrain.blocks and terrain.opaque:
        return "Wall"
    if terrain.damage and not terrain.blocks:
        return "Fire"
    if terrain.opaque:
        return "Thicket"
    if terrain.water:
        return "Water"
    if terrain.blocks:
        return "Pit"
    return "Mud" if terrain.rough else ""


def _joined(rows: list[list[str]]) -> Iterator[tuple[str, int]]:
    """Each square's brush, and which squares around it have the same. Terrain runs on past the edge."""
    padded = [[row[0], *row, row[-1]] for row in (rows[0], *rows, rows[-1])]
    for y, row in enumerate(rows, 1):
        for x, brush in enumerate(row, 1):
            same = tuple([padded[y + dy][x + dx] == brush for dx, dy in _AROUND]) if brush else ()
            yield brush, _bits(same)


@cache
def _bits(same: tuple[bool, ...]) -> int:
    joined = (
        n for n, alike in enumerate(same) if alike and (n % 2 == 0 or (same[n - 1] and same[(n + 1) % 8]))
    )
    return sum(1 << n for n in joined)


@cache
def _brushes(name: str) -> dict[str, dict[int, list[int]]]:
    """For each Wang set, the tiles for each way of joining the squares around, as `_bits` gives it."""
    brushes: dict[str, dict[int, list[int]]] = {}
    for wang_set in sheet(name).root.iter("wangset"):
        brush = brushes[wang_set.attrib["name"]] = {}
        for tile in wang_set.iter("wangtile"):
            joins = _bits(tuple(place != "0" for place in tile.attrib["wangid"].split(",")))
            brush.setdefault(joins, []).append(int(tile.attrib["tileid"]))
        # A Wang id of nothing but zeros means no terrain, so the set cannot list its lone square.
        brush.setdefault(0, [min(min(tiles) for tiles in brush.values()) + _LONE_SQUARE])
    return brushes
