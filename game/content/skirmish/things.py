"""Finds the layers and objects that can come, go or be used (E3, E4)."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import Literal, NamedTuple

from game.board.geometry import Square
from game.content.bundled_tiles import thing_tiles
from game.content.limits import MAX_THING_SQUARES, MAX_THINGS
from game.content.skirmish.coverage import Coverage
from game.content.skirmish.values import (
    MapReport,
    PropertyReader,
    as_name,
    as_text,
    fold,
    folded,
    is_true,
    layer_place,
    listed,
    object_place,
    objects_of,
    with_groups,
)
from game.content.tiled.model import Layer, MapObject, ObjectLayer, TiledMap, TileLayer
from game.rules.data.library import Library
from game.rules.data.scenario import Thing

WHEN = re.compile(r"(start|enter|use|victory)|(round)\s*(\d{1,9})|(falls|hurt)\s+(\S.*)", re.IGNORECASE)


class MapPart(NamedTuple):
    """A layer of tiles, an image layer, or an object with its layer.

    `source` still finds it once the map has been edited: it holds a layer's name or an object's id.
    """

    source: str
    layer: Layer
    map_object: MapObject | None

    @property
    def class_name(self) -> str:
        return fold(self.map_object.class_name) if self.map_object else ""

    @property
    def names(self) -> tuple[str, ...]:
        names = (
            self.map_object.name if self.map_object else "",
            *(layer.name for layer in with_groups(self.layer)),
        )
        return tuple(dict.fromkeys(filter(None, map(as_name, names))))

    def place(self, tiled: TiledMap) -> str:
        return (
            object_place(tiled, self.layer, self.map_object) if self.map_object else layer_place(self.layer)
        )

    def is_absent(self, tiled: TiledMap, report: MapReport) -> bool:
        owners = [(layer.properties, layer_place(layer)) for layer in with_groups(self.layer)]
        own = [(self.map_object.properties, self.place(tiled))] if self.map_object else []
        fields = [PropertyReader(properties, place, report) for properties, place in (*own, *owners)]
        return sum(each.flag("absent") for each in fields) > 0


def parts_of(tiled: TiledMap) -> list[MapPart]:
    """From the bottom up."""
    seen: Counter[str] = Counter()

    def part(label: str, layer: Layer, each: MapObject | None) -> MapPart:
        seen[label] += 1
        return MapPart(f"{label}#{seen[label]}", layer, each)

    parts = []
    for layer in tiled.layers:
        if isinstance(layer, ObjectLayer):
            parts += [part(f"object {each.id}", layer, each) for each in layer.bottom_up]
        else:
            parts.append(part(f"layer {layer.name[:200]}", layer, None))
    return parts


def when_of(each: MapObject) -> re.Match[str] | None:
    """None unless it is an event of ours."""
    text = as_text(folded(each.properties).get("when", "")) if fold(each.class_name) == "event" else ""
    return WHEN.fullmatch(text.strip())


def is_lever(each: MapObject) -> bool:
    when = when_of(each)
    return when is not None and fold(when[0]) == "use"


def is_marker(each: MapObject) -> bool:
    """Whether its tile, if it has one, is only for Tiled to show."""
    is_unit = fold(each.class_name) == "unit" and "creature" in folded(each.properties)
    return is_unit or (when_of(each) is not None and not is_lever(each))


def kit_picture(tiled: TiledMap, cell: int) -> str | None:
    """Which of the kit's pictures this tile is, if any."""
    picture = fold(as_text(folded(tiled.tile(cell).properties).get("picture", "")))
    return picture if picture in thing_tiles() else None


def has_scenario(tiled: TiledMap) -> bool:
    """Whether its doors, chests and events are meant for this game. Other games use those classes too."""
    layers = (group for layer in tiled.layers for group in with_groups(layer))
    return any(is_true(folded(layer.properties).get("absent")) for layer in layers) or any(
        "creature" in (values := folded(each.properties))
        or is_true(values.get("absent"))
        or (fold(each.class_name) == "deploy" and "side" in values)
        or when_of(each)
        or (each.cell and kit_picture(tiled, each.cell))
        for _, each in objects_of(tiled)
    )


def read_things(tiled: TiledMap, library: Library, coverage: Coverage, report: MapReport) -> list[Thing]:
    """The map's things from the bottom up, as yet without their terrain."""
    if not has_scenario(tiled):
        return []
    moved = set(_names_moved(tiled))
    things, covered = [], 0
    for part in parts_of(tiled):
        if part.class_name == "unit":
            continue
        kind: Literal["layer", "object", "door", "chest"] = "object" if part.map_object else "layer"
        kind = "door" if part.class_name == "door" else "chest" if part.class_name == "chest" else kind
        usable = kind in ("door", "chest") or (part.map_object is not None and is_lever(part.map_object))
        absent = part.is_absent(tiled, report)
        if not (usable or absent or not moved.isdisjoint(part.names)):
            continue
        thing = Thing(
            kind, part.names, part_squares(tiled, part, coverage), absent=absent, source=part.source
        )
        if part.map_object:
            fields = PropertyReader(part.map_object.properties, part.place(tiled), report)
            thing = replace(
                thing,
                locked=kind == "door" and fields.flag("locked"),
                gives=fields.ids("gives", library.gift_ids) or () if kind == "chest" else (),
            )
        things.append(thing)
        if len(things) > MAX_THINGS:
            report.refuse("map", f"has more than the limit of {MAX_THINGS} things that come, go or are used")
        if (covered := covered + len(thing.squares)) > MAX_THING_SQUARES:
            report.refuse(
                "map", f"what comes or goes covers more than the limit of {MAX_THING_SQUARES} squares"
            )
    return things


def part_squares(tiled: TiledMap, part: MapPart, coverage: Coverage) -> tuple[Square, ...]:
    if part.map_object:
        return squares_of(tiled, part.map_object, coverage)
    if isinstance(part.layer, TileLayer):
        return _as_squares(tiled, (index for index, cell in enumerate(part.layer.cells) if cell))
    return _as_squares(
        tiled, (index for run in coverage.image(part.layer) for index in range(run.start, run.stop))
    )


def _as_squares(tiled: TiledMap, indices: Iterable[int]) -> tuple[Square, ...]:
    return tuple((index % tiled.width, index // tiled.width) for index in indices)


def squares_of(tiled: TiledMap, each: MapObject, coverage: Coverage) -> tuple[Square, ...]:
    """Those whose centres it covers, or else the one that holds its own centre, as for a thin door."""
    indices = sorted({index for part in coverage.shape(each) for index in range(part.start, part.stop)})
    if indices:
        return _as_squares(tiled, indices)
    left, top, right, bottom = each.bounds
    x, y = int((left + right) / 2 // tiled.tile_width), int((top + bottom) / 2 // tiled.tile_height)
    return ((x, y),) if 0 <= x < tiled.width and 0 <= y < tiled.height else ()


def _names_moved(tiled: TiledMap) -> Iterator[str]:
    for _, each in objects_of(tiled):
        if when_of(each):
            values = folded(each.properties)
            yield from (as_name(name) for verb in ("add", "remove") for name in listed(values.get(verb, "")))
