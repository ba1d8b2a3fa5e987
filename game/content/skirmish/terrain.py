"""The terrain of every square: first as the map has it, and then with the player's marks on top."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from itertools import groupby

from game.board.geometry import Square
from game.board.ground import Ground
from game.content.skirmish.coverage import Coverage
from game.content.skirmish.marks import Marks, tile_keys, top_down_layers
from game.content.skirmish.regions import Regions
from game.content.skirmish.terrain_hints import HintReader
from game.content.skirmish.things import Part, is_marker, parts_of, when_of
from game.content.skirmish.values import MapReport, PropertyReader, fold, folded, object_place
from game.content.tiled.model import (
    FLIP_DIAGONAL,
    GID_BITS,
    ImageLayer,
    Layer,
    MapObject,
    ObjectLayer,
    TiledMap,
    TileLayer,
)
from game.rules.data.library import Library
from game.rules.data.scenario import Scenario, Thing

OUR_CLASSES = ("unit", "deploy", "goal")
# Two warbands of five, with a free square for each member.
_ENOUGH_GROUND = 20
_UNDRAWN = ""
_DOOR_HEIGHT = float("inf")

Rows = tuple[tuple[str, ...], ...]


@dataclass
class _Movable:
    """A thing, with the kinds that it gives by square. `cells` are those of a tile layer."""

    thing: Thing
    height: float = 0
    kinds: dict[int, str] = field(default_factory=dict)
    cells: dict[int, int] = field(default_factory=dict)


@dataclass(frozen=True)
class MapTerrain:
    """What never changes, row by row: the kind (empty if nothing is drawn), and the height it comes from.

    A height is a layer's number, or -1 for none. An object's is a little above its layer's.
    `fixed` is the map without its things, and `movables` are those, from the bottom up.
    """

    kinds: list[str]
    heights: list[float]
    fixed: TiledMap
    movables: list[_Movable]

    @property
    def numbers(self) -> dict[str, int]:
        """Those of the things, by source."""
        return {each.thing.source: n for n, each in enumerate(self.movables) if each.thing.source}


def read_terrain(
    tiled: TiledMap, things: Iterable[Thing], library: Library, coverage: Coverage, report: MapReport
) -> MapTerrain:
    reader = HintReader(library.terrain, coverage, report)
    by_source = {thing.source: _Movable(thing) for thing in things}
    parts = [part for part in parts_of(tiled) if part.source in by_source]
    movable = {id(part.each or part.layer): by_source[part.source] for part in parts}
    fixed = replace(tiled, layers=tuple(_without(layer, movable) for layer in tiled.layers))
    size = tiled.width * tiled.height
    found = MapTerrain(_drawn(fixed, reader, coverage), [-1] * size, fixed, [])
    for part in parts:
        _add_floor(tiled, found, part, by_source[part.source], reader, coverage)
    # From the bottom up, so that the topmost answer is the one that stays.
    for number, layer in enumerate(tiled.layers):
        if isinstance(layer, TileLayer):
            hint = reader.layer(layer)
            kinds = {
                cell: reader.tile(tiled.tile(cell)).over(hint).kind
                for cell in sorted(set(layer.cells))
                if cell
            }
            if each := movable.get(id(layer)):
                each.height = number
                each.kinds = {index: kind for index, cell in each.cells.items() if (kind := kinds[cell])}
            elif any(kinds.values()):
                for index, kind in enumerate(map(kinds.get, layer.cells)):
                    if kind:
                        found.kinds[index], found.heights[index] = kind, number
        elif isinstance(layer, ObjectLayer):
            shapes = _shapes(tiled, layer, reader, coverage, report)
            for position, (shape, kind, slices) in enumerate(shapes):
                height = number + position / len(shapes)
                if each := movable.get(id(shape)):
                    each.height = height
                    each.kinds = {index: kind for run in slices for index in range(run.start, run.stop)}
                    continue
                for run in slices:
                    length = run.stop - run.start
                    found.kinds[run], found.heights[run] = [kind] * length, [height] * length
    for door in (each for each in by_source.values() if each.thing.kind == "door"):
        door.height, door.kinds = _DOOR_HEIGHT, {y * tiled.width + x: "wall" for x, y in door.thing.squares}
    found.movables.extend(sorted(by_source.values(), key=lambda each: each.height))
    return found


def _add_floor(
    tiled: TiledMap, found: MapTerrain, part: Part, own: _Movable, reader: HintReader, coverage: Coverage
) -> None:
    """Being drawn makes a floor, which any kind overrules. So that is a thing of its own, at the bottom."""
    indices = [y * tiled.width + x for x, y in own.thing.squares]
    if own.thing.kind in ("door", "chest"):
        for index in indices:
            found.kinds[index] = found.kinds[index] or "open"
        return
    if isinstance(part.layer, TileLayer):
        own.cells = {index: part.layer.cells[index] for index in indices}
    slices = _pictured(tiled, part.layer, [part.each] if part.each else [], reader, coverage)
    drawn = [index for each in slices for index in range(each.start, each.stop)]
    drawn += own.cells if part.layer.visible else ()
    if floor := {index: "open" for index in drawn if not found.kinds[index]}:
        found.movables.append(_Movable(replace(own.thing, squares=(), source=""), -0.5, floor))


def _without(layer: Layer, movable: Mapping[int, _Movable]) -> Layer:
    if isinstance(layer, ObjectLayer):
        return replace(layer, objects=tuple(each for each in layer.objects if id(each) not in movable))
    return Layer("", "", {}, False, 0, (0, 0), layer.tint, None) if id(layer) in movable else layer


def _square(tiled: TiledMap, index: int) -> Square:
    return index % tiled.width, index // tiled.width


def _shapes(
    tiled: TiledMap, layer: ObjectLayer, reader: HintReader, coverage: Coverage, report: MapReport
) -> list[tuple[MapObject, str, list[slice]]]:
    """What the layer's objects say, weakest first."""
    around = reader.layer(layer)
    hinted: list[tuple[MapObject, str, list[slice]]] = []
    stated: list[tuple[MapObject, str, list[slice]]] = []
    for each in layer.bottom_up:
        if fold(each.class_name) in OUR_CLASSES or "creature" in folded(each.properties) or when_of(each):
            continue
        place = object_place(tiled, layer, each)
        own = reader.own(PropertyReader(each.properties, place, report), each.class_name)
        hint = (own.over(reader.tile(tiled.tile(each.cell))) if each.cell else own).over(around)
        if hint.kind:
            slices = coverage.shape(each)
            (stated if hint.terrain else hinted).append((each, hint.kind, slices))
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
        objects = layer.objects if isinstance(layer, ObjectLayer) else ()
        for part in _pictured(tiled, layer, objects, reader, coverage):
            kinds[part] = ["open"] * (part.stop - part.start)
    return kinds


def _pictured(
    tiled: TiledMap, layer: Layer, objects: Iterable[MapObject], reader: HintReader, coverage: Coverage
) -> list[slice]:
    """What a layer shows, other than each tile on its own square. Of its objects, only these count."""
    if not layer.visible:
        return []
    if isinstance(layer, TileLayer):
        return _overhangs(tiled, layer, reader, coverage)
    if isinstance(layer, ImageLayer):
        return coverage.image(layer)
    return [
        part
        for each in objects
        if each.cell and each.visible and fold(each.class_name) != "unit" and not is_marker(each)
        for part in coverage.shape(each)
    ]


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


def with_terrain(scenario: Scenario, found: MapTerrain, marks: Marks, library: Library) -> Scenario:
    """With the terrain at the start, the things, and what lies beneath them."""
    tiled, kinds, heights = found.fixed, list(found.kinds), list(found.heights)
    marked = {key: kind for key, kind in marks.tiles.items() if kind in library.terrain}
    by_gid = {gid: marked[key] for gid, key in tile_keys(tiled).items() if key in marked}
    _mark_tiles(found, kinds, heights, by_gid)
    given = [dict(_given(each, found.fixed, heights, by_gid)) for each in found.movables]
    # Single squares come after this, so that marking one cannot flip all undrawn squares to floor or pit.
    if undrawn := kinds.count(_UNDRAWN):
        with_pits = [kind or "pit" for kind in kinds]
        for each, own in zip(found.movables, given, strict=True):
            for index in own if each.thing.kind != "door" else ():
                with_pits[index] = own[index]
        regions = Regions(Ground(_rows(tiled, with_pits), library.terrain))
        enough = regions.size(regions.largest()) >= min(_ENOUGH_GROUND, max(2, undrawn))
        kinds = [kind or ("pit" if enough else "open") for kind in kinds]
    for (x, y), kind in marks.squares.items():
        if kind in library.terrain:
            kinds[y * tiled.width + x] = kind
    things = []
    beneath: dict[Square, str] = {}
    for each, own in zip(found.movables, given, strict=True):
        changes = [(_square(tiled, index), index) for index in sorted(own)]
        if each.thing.kind != "door":
            changes = [(at, index) for at, index in changes if marks.squares.get(at) not in library.terrain]
        things.append(replace(each.thing, terrain=tuple((at, own[index]) for at, index in changes)))
        beneath |= {at: kinds[index] for at, index in changes}
    for (x, y), kind in (change for thing in things if not thing.absent for change in thing.terrain):
        kinds[y * tiled.width + x] = kind
    return replace(
        scenario, terrain=_rows(tiled, kinds), things=tuple(things), beneath=tuple(beneath.items())
    )


def _given(
    each: _Movable, fixed: TiledMap, heights: list[float], by_gid: Mapping[int, str]
) -> Iterator[tuple[int, str]]:
    """What a thing gives, with its tiles' marks, where nothing fixed decides from above."""
    yield from ((index, kind) for index, kind in each.kinds.items() if heights[index] < each.height)
    above = [
        layer.cells for number, layer in top_down_layers(fixed) if layer.visible and number > each.height
    ]
    for index, cell in each.cells.items() if by_gid else ():
        kind = by_gid.get(cell & GID_BITS)
        if kind and (heights[index] < each.height or not any(cells[index] for cells in above)):
            yield index, kind


def _mark_tiles(found: MapTerrain, kinds: list[str], heights: list[float], by_gid: Mapping[int, str]) -> None:
    """A marked tile always counts where it is on top. Covered, it yields to a kind given higher up."""
    order = top_down_layers(found.fixed)
    for position in reversed(range(len(order) if by_gid else 0)):
        number, layer = order[position]
        by_cell = {cell: by_gid[cell & GID_BITS] for cell in set(layer.cells) if cell & GID_BITS in by_gid}
        above = [other.cells for _, other in order[:position]]
        for index, kind in enumerate(map(by_cell.get, layer.cells) if by_cell else ()):
            if kind and (found.heights[index] <= number or not any(cells[index] for cells in above)):
                kinds[index], heights[index] = kind, number


def _rows(tiled: TiledMap, kinds: list[str]) -> Rows:
    return tuple(tuple(kinds[start : start + tiled.width]) for start in range(0, len(kinds), tiled.width))
