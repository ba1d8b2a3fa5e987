"""A map as a battle has it now: without what is absent, and with each thing as it stands."""

from collections.abc import Iterator
from dataclasses import replace

from game.board.geometry import Square, steps_between
from game.content.bundled_tiles import thing_tiles
from game.content.plain_map import PlainMap, plain_map
from game.content.skirmish.things import is_marker, kit_picture, parts_of
from game.content.tiled.model import FLIP_X, GID_BITS, WHITE, Layer, MapObject, ObjectLayer, TiledMap
from game.rules.data.scenario import Thing
from game.rules.state.battle import Battle

_USED_OPACITY = 0.6


def shown_map(tiled: TiledMap, battle: Battle) -> TiledMap:
    scenario = battle.scenario
    if isinstance(tiled, PlainMap) and scenario.things:
        tiled = plain_map(replace(scenario, terrain=_without_doors(battle)), battle.library)
    parts = parts_of(tiled)
    # By identity: what takes the place of a layer or an object, or None to leave it out.
    changed: dict[int, MapObject | None] = {
        id(p.map_object): None for p in parts if p.map_object and is_marker(p.map_object)
    }
    by_source = {part.source: part for part in parts}
    for number in battle.absent_things:
        if part := by_source.get(scenario.things[number].source):
            changed[id(part.map_object or part.layer)] = None
    first = max(tiled.tiles, default=0) + 1
    gids = {picture: gid for gid, picture in enumerate(thing_tiles(), first)}
    added: list[MapObject] = []
    for thing, picture, used in _usable(battle):
        # A door that stands upright is seen from the front.
        picture = picture.removeprefix("side_") if tiled.projection.has_depth else picture
        part = by_source.get(thing.source)
        if not (part and (each := part.map_object) and each.cell and each.visible and part.layer.visible):
            added += (_on_square(tiled, at, gids[picture]) for at in thing.squares)
        elif used:
            changed[id(each)] = _used(each, thing, kit_picture(tiled, each.cell), gids)
    if not (changed or added):
        return tiled
    top = ObjectLayer("", "", {}, True, 1.0, (0, 0), WHITE, None, tuple(added), top_down=True)
    layers = (_with_changes(layer, changed) for layer in tiled.layers if id(layer) not in changed)
    tiles = {**tiled.tiles, **dict(enumerate(thing_tiles().values(), first))}
    return replace(tiled, layers=(*layers, top), tiles=tiles)


def _without_doors(battle: Battle) -> tuple[tuple[str, ...], ...]:
    doors = (number for number, thing in enumerate(battle.scenario.things) if thing.kind == "door")
    rows = [list(row) for row in battle.ground.rows]
    for (x, y), kind in battle.scenario.terrain_without((*battle.absent_things, *doors)).items():
        rows[y][x] = kind
    return tuple(map(tuple, rows))


def _usable(battle: Battle) -> Iterator[tuple[Thing, str, bool]]:
    """Each door, chest and lever that shows, the kit's picture of it, and whether it has been used."""
    things = battle.scenario.things
    taken: set[Square] = set()
    for number, thing in enumerate(things):
        there = battle.is_there(number)
        # An opened door leaves its doorway, unless it came from nowhere.
        if thing.kind == "door" and (there or not thing.absent):
            state = "_open" if not there else "_locked" if thing.locked else ""
            yield thing, ("side_door" if _is_side_on(battle, thing) else "door") + state, not there
        elif thing.kind == "chest" and there:
            emptied = number in battle.emptied
            yield replace(thing, squares=_middle(thing.squares)), "chest" + "_open" * emptied, emptied
        taken.update(thing.squares if thing.kind in ("door", "chest") else ())
    for number, event in enumerate(battle.scenario.events):
        # An event on a door or a chest is set off by using that.
        if event.when == "use" and battle.is_there(event.thing) and taken.isdisjoint(event.squares):
            source, used = (
                "" if event.thing is None else things[event.thing].source,
                number in battle.happened,
            )
            yield (
                Thing("object", squares=_middle(event.squares), source=source),
                "lever" + "_used" * used,
                used,
            )


def _is_side_on(battle: Battle, door: Thing) -> bool:
    """Whether it stands in a wall that runs from north to south."""
    ground, own = battle.ground, set(door.squares)

    def walled(dx: int, dy: int) -> int:
        beside = [(x + way * dx, y + way * dy) for x, y in own for way in (-1, 1)]
        return sum(
            at in own or at not in ground or battle.scenario.terrain[at[1]][at[0]] == "wall" for at in beside
        )

    return walled(0, 1) > walled(1, 0)


def _middle(squares: tuple[Square, ...]) -> tuple[Square, ...]:
    if not squares:
        return ()
    x, y = (sum(axis) // len(squares) for axis in zip(*squares, strict=True))
    return (min(squares, key=lambda at: steps_between(at, (x, y))),)


def _used(each: MapObject, thing: Thing, picture: str | None, gids: dict[str, int]) -> MapObject | None:
    """The kit's tiles have a second picture. Another door goes, and another lever is thrown and fades."""
    stem = (picture or ("chest" if thing.kind == "chest" else "")).removesuffix("_locked")
    if gid := gids.get(f"{stem}_open") or gids.get(f"{stem}_used"):
        return replace(each, cell=each.cell & ~GID_BITS | gid)
    if thing.kind == "door":
        return None
    return replace(each, cell=each.cell ^ FLIP_X, opacity=each.opacity * _USED_OPACITY)


def _on_square(tiled: TiledMap, at: Square, gid: int) -> MapObject:
    width, height = tiled.tile_width, tiled.tile_height
    ground = MapObject(
        0, "", "", {}, "tile", at[0] * width, at[1] * height, width, height, 0, True, 1, (0, 0), (), gid
    )
    x, y, across, down = tiled.projection.standing(*at, 1, 1)
    return replace(ground, upright=replace(ground, x=x, y=y, width=across, height=down))


def _with_changes(layer: Layer, changed: dict[int, MapObject | None]) -> Layer:
    if not isinstance(layer, ObjectLayer):
        return layer
    return replace(
        layer, objects=tuple(filter(None, (changed.get(id(each), each) for each in layer.objects)))
    )
