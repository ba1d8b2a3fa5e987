"""The units and zones among a map's objects."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Literal, get_args

from game.board.body import LARGEST_SIZE
from game.board.geometry import STEPS
from game.content.limits import MAX_MAP_LENGTH, MAX_ROUNDS, MAX_SIDES, MAX_UNITS
from game.content.skirmish.coverage import Coverage
from game.content.skirmish.things import parts_of
from game.content.skirmish.values import (
    MapReport,
    PropertyReader,
    as_name,
    fold,
    folded,
    object_place,
    objects_of,
    square_of,
    with_groups,
)
from game.content.tiled.model import MapObject, TiledMap
from game.content.tiled.node import quoted
from game.rules.data.definitions import Creature
from game.rules.data.library import Library
from game.rules.data.scenario import USUAL_ALERT, Outfit, Placement, Stance, Zone

UNIT_PROPERTIES = (
    *("creature", "side", "facing", "size", "hold", "leader", "unaware", "unready", "hp", "mp"),
    *("weapons", "wears", "items", "arts", "figure", "group", "stance", "alert", "vital", "must_escape"),
    "arrives",
)
_MOST_POINTS = 9999
_MAX_ZONE_SQUARES = 2 * MAX_MAP_LENGTH * MAX_MAP_LENGTH
_SIDE_HINT = f"give it a number from 1 to {MAX_SIDES}"


@dataclass
class UnitsAndZones:
    units: list[Placement] = field(default_factory=list)
    # Where each unit is in the map, for messages.
    places: list[str] = field(default_factory=list)
    zones: list[Zone] = field(default_factory=list)
    # False if one was left out for a fault. What the map then seems to lack may be just that one.
    complete: bool = True


def is_foreign(tiled: TiledMap) -> bool:
    """Whether no object has a creature, which marks a map as made for another game."""
    return not any("creature" in folded(each.properties) for _, each in objects_of(tiled))


def read_units_and_zones(
    tiled: TiledMap, library: Library, coverage: Coverage, numbers: Mapping[str, int], report: MapReport
) -> UnitsAndZones:
    """`numbers` are those of the things, by source."""
    objects = objects_of(tiled)
    count = sum(fold(each.class_name) == "unit" for _, each in objects)
    if count > MAX_UNITS and not report.foreign:
        report.refuse("map", f"has {count} units, past the limit of {MAX_UNITS}")
    placed = UnitsAndZones()
    parts = {id(part.map_object): part for part in parts_of(tiled)}
    zoned = 0
    for layer, each in objects:
        fields = PropertyReader(each.properties, object_place(tiled, layer, each), report)
        class_name, part = fold(each.class_name), parts[id(each)]
        if class_name == "unit":
            if unit := _unit(tiled, each, fields, library):
                layers = tuple(filter(None, (as_name(each.name) for each in with_groups(layer))))
                placed.units.append(replace(unit, absent=part.is_absent(tiled, report), layers=layers))
                placed.places.append(fields.place)
            placed.complete &= fields.valid or report.foreign
        elif class_name in ("deploy", "goal"):
            if zone := _zone(tiled, "goal" if class_name == "goal" else "deploy", each, fields, coverage):
                placed.zones.append(replace(zone, thing=numbers.get(part.source)))
                zoned += len(zone.squares)
            placed.complete &= fields.valid or report.foreign
            if zoned > _MAX_ZONE_SQUARES:
                cause = f"the zones cover more than the limit of {_MAX_ZONE_SQUARES} squares in all"
                report.refuse(fields.place, cause)
        elif "creature" in fields.values:
            has = f"is {quoted(each.class_name)}, not 'unit'" if class_name else "is not set to 'unit'"
            report.warn(fields.place, f"ignored: it has a creature, but its class {has}")
    return placed


def _unit(tiled: TiledMap, each: MapObject, fields: PropertyReader, library: Library) -> Placement | None:
    fields.require("creature", "a unit needs one, such as 'soldier'")
    if fields.report.foreign:
        return None
    fields.require("side", _SIDE_HINT)
    creature = fields.word("creature", library.creatures)
    side = fields.whole("side", 1, MAX_SIDES)
    size = fields.whole("size", 1, LARGEST_SIZE)
    stances: tuple[Stance, ...] = get_args(Stance)
    alert = fields.whole("alert", 0, MAX_MAP_LENGTH)
    unit = Placement(
        name=each.name.strip(),
        creature=creature or "",
        side=side or 0,
        at=square_of(tiled, each),
        facing=fields.word("facing", STEPS),
        size=size,
        hold=fields.flag("hold", True),
        leader=fields.flag("leader"),
        unaware=fields.flag("unaware"),
        unready=fields.flag("unready"),
        # Tiled shows 0 for a number that is not set.
        hp=fields.whole("hp", 0, _MOST_POINTS) or None,
        mp=fields.whole("mp", 0, _MOST_POINTS),
        arrives=fields.whole("arrives", 0, MAX_ROUNDS) or None,
        outfit=_outfit(fields, library),
        group=as_name(fields.text("group") or ""),
        stance=fields.word("stance", stances) or "attack",
        alert=USUAL_ALERT if alert is None else alert,
        vital=fields.flag("vital"),
        must_escape=fields.flag("must_escape"),
    )
    # Despite other faults, it is kept if there is enough to check where it stands.
    return unit if creature and side and (size or "size" not in fields.values) else None


def _outfit(fields: PropertyReader, library: Library) -> Outfit | None:
    outfit = Outfit(
        weapons=fields.ids("weapons", library.weapons, _most("weapons")),
        wears=fields.ids("wears", library.armour, _most("wears")),
        items=fields.ids("items", library.items, _most("items")),
        arts=fields.ids("arts", library.arts, _most("arts")),
        figure=fold(fields.text("figure") or "") or None,
    )
    return outfit if outfit != Outfit() else None


def _most(name: str) -> int:
    """As many as a creature may have."""
    return int(Creature.model_fields[name].metadata[0].max_length)


def _zone(
    tiled: TiledMap,
    kind: Literal["deploy", "goal"],
    each: MapObject,
    fields: PropertyReader,
    coverage: Coverage,
) -> Zone | None:
    if kind == "deploy":
        fields.require("side", _SIDE_HINT)
    side = fields.whole("side", 1 if kind == "deploy" else 0, MAX_SIDES)
    if each.shape == "point" or not (each.width or each.height or each.points):
        x, y = square_of(tiled, each)
        squares = [(x, y)] if 0 <= x < tiled.width and 0 <= y < tiled.height else []
    else:
        indices = sorted(index for part in coverage.shape(each) for index in range(part.start, part.stop))
        squares = [(index % tiled.width, index // tiled.width) for index in indices]
    if not squares:
        fields.fault(f"the {kind} zone covers the centre of no square")
    return Zone(kind, side or 0, tuple(squares)) if fields.valid else None
