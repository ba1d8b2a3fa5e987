"""The tiles on each square as the player sees them, and what a mark on one of them does."""

from array import array
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from game.board.geometry import Square
from game.content.skirmish.coverage import Coverage
from game.content.skirmish.marks import layer_keys, tile_keys
from game.content.skirmish.things import is_marker
from game.content.skirmish.values import fold, folded, is_true, with_groups
from game.content.tiled.model import GID_BITS, MapObject, ObjectLayer, TiledMap, TileLayer
from game.content.tiled.tile_fill import FillReader
from game.rules.data.definitions import Terrain

# A tile that hides this much of its square can be stood on. A pier does, and a lily pad does not.
_DECK = 0.4
_OPAQUE = 0.75


class LayerCells(NamedTuple):
    """A layer's tiles or tile objects, by square."""

    number: int
    cells: Sequence[int]


def top_down(tiled: TiledMap) -> list[LayerCells]:
    """Those that show from the top down, and then the hidden ones."""
    coverage, found = Coverage(tiled), []
    for number, layer in enumerate(tiled.layers):
        if isinstance(layer, TileLayer):
            cells = array("I", layer.cells)
            for index, cell in coverage.bodies(layer):
                cells[index] = cells[index] or cell
            found.append(LayerCells(number, cells))
        elif isinstance(layer, ObjectLayer) and (shown := list(filter(_is_scenery, layer.bottom_up))):
            cells = array("I", bytes(4 * tiled.width * tiled.height))
            for each in shown:
                for run in coverage.body(each) or coverage.ground(each):
                    cells[run] = array("I", [each.cell]) * (run.stop - run.start)
            found.append(LayerCells(number, cells))
    return sorted(found, key=lambda each: (not tiled.layers[each.number].visible, -each.number))


def _is_scenery(each: MapObject) -> bool:
    apart = is_marker(each) or fold(each.class_name) in ("door", "chest")
    return bool(each.cell) and each.visible and not (apart or is_true(folded(each.properties).get("absent")))


def tile_at(tiled: TiledMap, square: Square) -> str | None:
    """The key in `Marks.tiles` of the topmost tile on a square at the start, if it has any."""
    top = _topmost(tiled, square)
    return top and tile_keys(tiled)[top[1] & GID_BITS]


def layer_at(tiled: TiledMap, square: Square) -> str | None:
    """The key in `Marks.layers` of that tile's layer."""
    top = _topmost(tiled, square)
    return top and layer_keys(tiled)[top[0]]


def _topmost(tiled: TiledMap, square: Square) -> tuple[int, int] | None:
    (x, y), fills = square, FillReader(tiled)
    for number, cells in top_down(tiled) if 0 <= x < tiled.width and 0 <= y < tiled.height else ():
        layers, cell = with_groups(tiled.layers[number]), cells[y * tiled.width + x]
        absent = any(is_true(folded(each.properties).get("absent")) for each in layers)
        if cell and not absent and not fills.of(tiled.tile(cell)).blank:
            return number, cell
    return None


class TileMarks:
    """`by_gid` has the kind that each marked tile was given."""

    def __init__(self, tiled: TiledMap, marked: Mapping[str, str], kinds: Mapping[str, Terrain]) -> None:
        self.by_gid = {gid: marked[key] for gid, key in tile_keys(tiled).items() if marked.get(key) in kinds}
        self._layers = top_down(tiled) if self.by_gid else []
        self._tiled = tiled
        self._fills = FillReader(tiled)
        self._lies_low = {
            id: not kind.is_wall and bool(kind.blocks or kind.damage) for id, kind in kinds.items()
        }

    def apply(self, kinds: list[str], heights: list[float]) -> None:
        """Over the map's own kinds, and the heights that they come from."""
        given = list(heights)
        for position, (number, cells) in reversed(list(enumerate(self._layers))):
            by_cell = {
                cell: self.by_gid[cell & GID_BITS] for cell in set(cells) if cell & GID_BITS in self.by_gid
            }
            above = self._layers[:position]
            for index, kind in enumerate(map(by_cell.get, cells) if by_cell else ()):
                if kind and self.counts(kind, index, above, overruled=given[index] >= number + 1):
                    kinds[index], heights[index] = kind, number

    def shown_above(self, height: float) -> list[LayerCells]:
        return [
            each for each in self._layers if each.number > height and self._tiled.layers[each.number].visible
        ]

    def counts(self, kind: str, index: int, above: list[LayerCells], overruled: bool) -> bool:
        """A marked tile always counts on top. Covered, it yields to a kind given higher up, or to a deck."""
        if not (overruled or self._lies_low[kind]):
            return True
        covers = [(number, cell) for number, cells in above if (cell := cells[index])]
        if overruled:
            return not covers
        return not any(self._is_deck(*cover) for cover in covers)

    def _is_deck(self, number: int, cell: int) -> bool:
        tiled, layer, tile = self._tiled, self._tiled.layers[number], self._tiled.tile(cell)
        if not layer.visible or layer.opacity < _OPAQUE or layer.blend_mode != "normal":
            return False
        # A diamond fills half of its box, and less of a tall one.
        square = tiled.tile_width * tiled.tile_height / 2 if tiled.isometric else tile.rect[2] * tile.rect[3]
        return self._fills.of(tile).solid * tile.rect[2] * tile.rect[3] >= _DECK * square
