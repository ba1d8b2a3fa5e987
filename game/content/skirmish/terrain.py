"""The terrain of every square: first as the map has it, and then with the player's marks on top."""

from dataclasses import dataclass
from itertools import groupby

from game.board.ground import Ground
from game.content.skirmish.coverage import Coverage
from game.content.skirmish.marks import Marks, tile_keys, top_down_layers
from game.content.skirmish.regions import Regions
from game.content.skirmish.terrain_hints import HintReader
from game.content.skirmish.values import MapReport, PropertyReader, fold, folded, object_place
from game.content.tiled.model import (
    FLIP_DIAGONAL,
    GID_BITS,
    ImageLayer,
    ObjectLayer,
    TiledMap,
    TileLayer,
)
from game.rules.data.library import Library

OUR_CLASSES = ("unit", "deploy", "goal")
# Two warbands of five, with a free square for each member.
_ENOUGH_GROUND = 20
_UNDRAWN = ""

Rows = tuple[tuple[str, ...], ...]


@dataclass(frozen=True)
class MapTerrain:
    """By square, row by row: the kind (empty if nothing is drawn), and the layer that gave it (or -1)."""

    kinds: list[str]
    layers: list[int]


def read_terrain(tiled: TiledMap, library: Library, coverage: Coverage, report: MapReport) -> MapTerrain:
    reader = HintReader(library.terrain, coverage, report)
    found = MapTerrain(_drawn(tiled, reader, coverage), [-1] * (tiled.width * tiled.height))
    # From the bottom up, so that the topmost answer is the one that stays.
    for number, layer in enumerate(tiled.layers):
        if isinstance(layer, TileLayer):
            hint = reader.layer(layer)
            kinds = {
                cell: reader.tile(tiled.tile(cell)).over(hint).kind
                for cell in sorted(set(layer.cells))
                if cell
            }
            if any(kinds.values()):
                for index, kind in enumerate(map(kinds.get, layer.cells)):
                    if kind:
                        found.kinds[index], found.layers[index] = kind, number
        elif isinstance(layer, ObjectLayer):
            for kind, slices in _shapes(tiled, layer, reader, coverage, report):
                for part in slices:
                    length = part.stop - part.start
                    found.kinds[part], found.layers[part] = [kind] * length, [number] * length
    return found


def _shapes(
    tiled: TiledMap, layer: ObjectLayer, reader: HintReader, coverage: Coverage, report: MapReport
) -> list[tuple[str, list[slice]]]:
    """What the layer's objects say, weakest first."""
    around = reader.layer(layer)
    hinted: list[tuple[str, list[slice]]] = []
    stated: list[tuple[str, list[slice]]] = []
    for each in layer.bottom_up:
        if fold(each.class_name) in OUR_CLASSES or "creature" in folded(each.properties):
            continue
        place = object_place(tiled, layer, each)
        own = reader.own(PropertyReader(each.properties, place, report), each.class_name)
        hint = (own.over(reader.tile(tiled.tile(each.cell))) if each.cell else own).over(around)
        if hint.kind:
            slices = coverage.shape(each)
            (stated if hint.terrain else hinted).append((hint.kind, slices))
            if own.terrain and not slices and not each.cell:
                report.warn(place, "its terrain has no effect, because it covers the centre of no square")
    return hinted + stated


def _drawn(tiled: TiledMap, reader: HintReader, coverage: Coverage) -> list[str]:
    """Open where anything shows."""
    kinds = [_UNDRAWN] * (tiled.width * tiled.height)
    shown = [layer for layer in tiled.layers if layer.visible]
    for layer in shown:
        if isinstance(layer, TileLayer):
            kinds = ["open" if cell else kind for cell, kind in zip(layer.cells, kinds, strict=True)]
    for layer in shown:
        if _UNDRAWN not in kinds:
            break
        slices = []
        if isinstance(layer, TileLayer):
            slices = _overhangs(tiled, layer, reader, coverage)
        elif isinstance(layer, ObjectLayer):
            pictured = (each for each in layer.objects if each.cell and each.visible)
            slices = [
                part for each in pictured if fold(each.class_name) != "unit" for part in coverage.shape(each)
            ]
        elif isinstance(layer, ImageLayer) and layer.picture:
            (x, y), far = layer.offset, max(tiled.width * tiled.tile_width, tiled.height * tiled.tile_height)
            left, right = (0, far) if layer.repeat[0] else (x, x + layer.picture.width)
            top, bottom = (0, far) if layer.repeat[1] else (y, y + layer.picture.height)
            slices = coverage.box(left, top, right, bottom)
        for part in slices:
            kinds[part] = ["open"] * (part.stop - part.start)
    return kinds


def _overhangs(tiled: TiledMap, layer: TileLayer, reader: HintReader, coverage: Coverage) -> list[slice]:
    """The squares under tiles larger than their own square. A wall that overhangs makes no floor."""
    boxes = {}
    hint = reader.layer(layer)
    for cell in set(layer.cells) - {0}:
        tile = tiled.tile(cell)
        width, height = tile.rect[:1:-1] if cell & FLIP_DIAGONAL else tile.rect[2:]
        large = not tile.tileset.fits_grid and (width > tiled.tile_width or height > tiled.tile_height)
        if large and reader.tile(tile).over(hint).kind in (None, "open"):
            left, bottom = tile.tileset.offset[0], tile.tileset.offset[1] + tiled.tile_height
            boxes[cell] = (left, bottom - height, left + width, bottom)
    slices = []
    for row in range(tiled.height if boxes else 0):
        x, y = 0, row * tiled.tile_height
        for box, run in groupby(map(boxes.get, layer.cells[row * tiled.width : (row + 1) * tiled.width])):
            last = x + (len(list(run)) - 1) * tiled.tile_width
            if box:
                slices += coverage.box(x + box[0], y + box[1], last + box[2], y + box[3])
            x = last + tiled.tile_width
    return slices


def marked_terrain(tiled: TiledMap, found: MapTerrain, marks: Marks, library: Library) -> Rows:
    kinds = list(found.kinds)
    _mark_tiles(
        tiled, found, kinds, {key: kind for key, kind in marks.tiles.items() if kind in library.terrain}
    )
    # Single squares come after this, so that marking one cannot flip all undrawn squares to floor or pit.
    if undrawn := kinds.count(_UNDRAWN):
        with_pits = [kind or "pit" for kind in kinds]
        regions = Regions(Ground(_rows(tiled, with_pits), library.terrain))
        enough = regions.size(regions.largest()) >= min(_ENOUGH_GROUND, max(2, undrawn))
        kinds = with_pits if enough else [kind or "open" for kind in kinds]
    for (x, y), kind in marks.squares.items():
        if kind in library.terrain:
            kinds[y * tiled.width + x] = kind
    return _rows(tiled, kinds)


def _mark_tiles(tiled: TiledMap, found: MapTerrain, kinds: list[str], marked: dict[str, str]) -> None:
    """A marked tile always counts where it is on top. Covered, it yields to a kind given higher up."""
    by_gid = {gid: marked[key] for gid, key in tile_keys(tiled).items() if key in marked}
    order = top_down_layers(tiled)
    for position in reversed(range(len(order) if by_gid else 0)):
        number, layer = order[position]
        by_cell = {cell: by_gid[cell & GID_BITS] for cell in set(layer.cells) if cell & GID_BITS in by_gid}
        above = [other.cells for _, other in order[:position]]
        for index, kind in enumerate(map(by_cell.get, layer.cells) if by_cell else ()):
            if kind and (found.layers[index] <= number or not any(cells[index] for cells in above)):
                kinds[index] = kind


def _rows(tiled: TiledMap, kinds: list[str]) -> Rows:
    return tuple(tuple(kinds[start : start + tiled.width]) for start in range(0, len(kinds), tiled.width))
