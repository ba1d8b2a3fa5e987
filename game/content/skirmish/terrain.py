"""The terrain of every square: first as the map has it, and then with the player's marks on top."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import groupby

from game.board.geometry import Square
from game.board.ground import Ground
from game.content.skirmish.coverage import Coverage
from game.content.skirmish.marks import Marks
from game.content.skirmish.regions import Regions, plain_regions
from game.content.skirmish.terrain_hints import HintReader, TerrainHint
from game.content.skirmish.things import MapPart, is_marker, parts_of, when_of
from game.content.skirmish.tile_marks import TileMarks
from game.content.skirmish.values import MapReport, fold, folded, object_place
from game.content.tiled.model import (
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
# In place of a kind: open over water, and otherwise nothing.
_DRY = " "
_DOOR_HEIGHT = float("inf")

Rows = tuple[tuple[str, ...], ...]


@dataclass
class _Movable:
    """A thing, with the kinds that it gives by square. `cells` are its tiles."""

    thing: Thing
    height: float = 0
    kinds: dict[int, str] = field(default_factory=dict)
    cells: dict[int, int] = field(default_factory=dict)
    layer_number: int = 0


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
        """Each thing's number, by its source."""
        return {each.thing.source: n for n, each in enumerate(self.movables) if each.thing.source}

    def lay(self, kinds: Iterable[tuple[int, str]], height: float) -> None:
        for index, kind in kinds:
            if kind != _DRY or self.kinds[index] == "water":
                self.kinds[index], self.heights[index] = "open" if kind == _DRY else kind, height


def read_terrain(
    tiled: TiledMap,
    things: Iterable[Thing],
    marks: Marks,
    library: Library,
    coverage: Coverage,
    report: MapReport,
) -> MapTerrain:
    """Of the marks, only those of layers count here."""
    reader = HintReader(tiled, library.terrain, marks.layers, coverage, report)
    by_source = {thing.source: _Movable(thing) for thing in things}
    parts = [part for part in parts_of(tiled) if part.source in by_source]
    movable = {id(part.map_object or part.layer): by_source[part.source] for part in parts}
    fixed = replace(tiled, layers=tuple(_without(layer, movable) for layer in tiled.layers))
    size = tiled.width * tiled.height
    found = MapTerrain(_drawn(fixed, reader, coverage, report.foreign), [-1] * size, fixed, [])
    for part in parts:
        _add_floor(tiled, found, part, by_source[part.source], reader, coverage)
    # From the bottom up, so that the topmost answer is the one that stays.
    for number, layer in enumerate(tiled.layers):
        if isinstance(layer, TileLayer):
            kinds = _tiles(tiled, layer, reader, coverage)
            if each := movable.get(id(layer)):
                each.height, each.kinds = number, {index: kind for index, kind in kinds if kind != _DRY}
            else:
                found.lay(kinds, number)
        elif isinstance(layer, ObjectLayer):
            shapes = _shapes(tiled, layer, reader, coverage, report)
            for position, (shape, kind, slices) in enumerate(shapes):
                height = number + position / len(shapes)
                kinds = ((index, kind) for run in slices for index in range(run.start, run.stop))
                if each := movable.get(id(shape)):
                    each.height, each.kinds = height, {} if kind == _DRY else dict(kinds)
                elif kind == _DRY:
                    found.lay(kinds, height)
                else:
                    for run in slices:
                        length = run.stop - run.start
                        found.kinds[run], found.heights[run] = [kind] * length, [height] * length
    givers = {*found.heights, *(each.height for each in by_source.values() if each.kinds)} - {-1}
    for number in sorted(set(map(int, givers))):
        reader.warn_of_name(tiled.layers[number])
    for door in (each for each in by_source.values() if each.thing.kind == "door"):
        door.height, door.kinds = _DOOR_HEIGHT, {y * tiled.width + x: "wall" for x, y in door.thing.squares}
    found.movables.extend(sorted(by_source.values(), key=lambda each: each.height))
    return found


def _add_floor(
    tiled: TiledMap, found: MapTerrain, part: MapPart, own: _Movable, reader: HintReader, coverage: Coverage
) -> None:
    """Adds the floor that a thing makes by being drawn, as a thing at the bottom: any kind overrules it."""
    indices = [y * tiled.width + x for x, y in own.thing.squares]
    if own.thing.kind in ("door", "chest"):
        for index in indices:
            found.kinds[index] = found.kinds[index] or "open"
        return
    if isinstance(part.layer, TileLayer):
        own.cells = {index: part.layer.cells[index] for index in indices}
    slices = _pictured(tiled, part.layer, [part.map_object] if part.map_object else [], reader, coverage)
    drawn = [index for each in slices for index in range(each.start, each.stop)]
    drawn += [index for index, cell in own.cells.items() if part.layer.visible and not reader.is_blank(cell)]
    if part.map_object and part.map_object.cell:
        own.layer_number = next(number for number, layer in enumerate(tiled.layers) if layer is part.layer)
        own.cells = dict.fromkeys(indices, part.map_object.cell)
    if floor := {index: "open" for index in drawn if not found.kinds[index]}:
        found.movables.append(_Movable(replace(own.thing, squares=(), source=""), -0.5, floor))


def _without(layer: Layer, movable: Mapping[int, _Movable]) -> Layer:
    if isinstance(layer, ObjectLayer):
        return replace(layer, objects=tuple(each for each in layer.objects if id(each) not in movable))
    return Layer("", "", {}, False, 0, (0, 0), layer.tint, None) if id(layer) in movable else layer


def _square(tiled: TiledMap, index: int) -> Square:
    return index % tiled.width, index // tiled.width


def _kind_of(hint: TerrainHint) -> str | None:
    return _DRY if hint.dries else hint.kind


def _tiles(
    tiled: TiledMap, layer: TileLayer, reader: HintReader, coverage: Coverage
) -> Iterator[tuple[int, str]]:
    """What the layer's tiles say, by square."""
    hints = reader.cells(layer)
    spread = {
        cell: hint.kind
        for cell, hint in hints.items()
        if hint.is_shaped and coverage.spreads(tiled.tile(cell))
    }
    kinds = {cell: kind for cell, hint in hints.items() if cell not in spread and (kind := _kind_of(hint))}
    yield from (
        (index, kind) for index, kind in enumerate(map(kinds.get, layer.cells if kinds else ())) if kind
    )
    for index, cell in coverage.bodies(layer) if spread else ():
        if kind := spread.get(cell):
            yield index, kind


def terrain_objects(layer: ObjectLayer) -> list[MapObject]:
    """Those that are not units, zones or events, from the bottom up."""
    return [
        each
        for each in layer.bottom_up
        if not (
            fold(each.class_name) in OUR_CLASSES or "creature" in folded(each.properties) or when_of(each)
        )
    ]


def _shapes(
    tiled: TiledMap, layer: ObjectLayer, reader: HintReader, coverage: Coverage, report: MapReport
) -> list[tuple[MapObject, str, list[slice]]]:
    """What the layer's objects say, weakest first."""
    around = reader.layer(layer)
    hinted: list[tuple[MapObject, str, list[slice]]] = []
    stated: list[tuple[MapObject, str, list[slice]]] = []
    for each in terrain_objects(layer):
        place = object_place(tiled, layer, each)
        own = reader.object(each, place)
        hint = (own.beside(reader.tile(tiled.tile(each.cell), each)) if each.cell else own).over(around)
        if kind := _kind_of(hint):
            shaped = hint.is_shaped and each.cell and coverage.has_body(tiled.tile(each.cell), each)
            slices = (
                coverage.body(each) if shaped else coverage.ground(each, kind == "wall" and not hint.terrain)
            )
            (stated if hint.terrain else hinted).append((each, kind, slices))
            if own.terrain and not slices and not each.cell:
                report.warn(place, "its terrain has no effect, because it covers the centre of no square")
    return hinted + stated


def _drawn(tiled: TiledMap, reader: HintReader, coverage: Coverage, foreign: bool) -> list[str]:
    """Open where anything shows. Another game's map may have black tiles for the nothing around it."""
    undrawn: Sequence[int] = range(tiled.width * tiled.height)
    shown, black = [layer for layer in tiled.layers if layer.visible], set[int]()
    for layer in shown:
        if isinstance(layer, TileLayer):
            cells = layer.cells
            used = {
                cell for cell in set(map(cells.__getitem__, undrawn)) if cell and not reader.is_blank(cell)
            }
            dark = {cell for cell in used if foreign and reader.fills.of(tiled.tile(cell)).black}
            black.update(index for index in (undrawn if dark else ()) if cells[index] in dark)
            used -= dark
            undrawn = [index for index in undrawn if cells[index] not in used]
    kinds = ["open"] * (tiled.width * tiled.height)
    for index in set(undrawn) - _black_floor(tiled, set(undrawn), black):
        kinds[index] = _UNDRAWN
    for layer in shown:
        if _UNDRAWN not in kinds:
            break
        objects = layer.objects if isinstance(layer, ObjectLayer) else ()
        for part in _pictured(tiled, layer, objects, reader, coverage):
            kinds[part] = ["open"] * (part.stop - part.start)
    return kinds


def _black_floor(tiled: TiledMap, undrawn: set[int], black: set[int]) -> set[int]:
    """The black squares that are not part of a wide stretch of nothing at the map's edge."""
    if not black:
        return black
    kinds = ["open" if index in undrawn else "wall" for index in range(tiled.width * tiled.height)]
    regions = plain_regions(_rows(tiled, kinds))
    void = {region for region in regions.at_the_edge() if regions.size(region) >= _ENOUGH_GROUND}
    return {index for index in black if regions.at(_square(tiled, index)) not in void}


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
    boxes = {
        cell: coverage.floor_of(cell)
        for cell, hint in reader.cells(layer).items()
        if hint.kind in (None, "open") and coverage.floor_of(cell) and not reader.is_blank(cell)
    }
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
    marked = TileMarks(tiled, marks.tiles, library.terrain)
    marked.apply(kinds, heights)
    given = [dict(_given(each, heights, marked)) for each in found.movables]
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


def _given(each: _Movable, heights: list[float], marked: TileMarks) -> Iterator[tuple[int, str]]:
    """What a thing gives, with its tiles' marks, where nothing fixed decides from above."""
    yield from ((index, kind) for index, kind in each.kinds.items() if heights[index] < each.height)
    height = max(each.height, each.layer_number)
    above = marked.shown_above(height)
    for index, cell in each.cells.items() if marked.by_gid else ():
        kind = marked.by_gid.get(cell & GID_BITS)
        if kind and marked.counts(kind, index, above, overruled=heights[index] > height):
            yield index, kind


def _rows(tiled: TiledMap, kinds: list[str]) -> Rows:
    return tuple(tuple(kinds[start : start + tiled.width]) for start in range(0, len(kinds), tiled.width))
