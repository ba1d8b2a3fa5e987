"""Layers and objects that come and go: their terrain, and how they are shown."""

from itertools import product
from random import Random

import pytest

from game.content.folders import MAPS
from game.content.shown_map import shown_map
from game.content.skirmish import Marks, load_skirmish, tile_at
from game.content.skirmish.values import objects_of
from game.rules.rolls.dice import Dice
from game.turns.controller import place_units
from tests.maps.making import (
    FLIP_X,
    box,
    event,
    layer,
    objects,
    pictures_of,
    plan_of,
    properties,
    save_map,
    save_plan,
    tag,
    tileset,
)

OURS = event(when="start", say="Hello.")
ABSENT = properties(absent=True)
KINDS = tileset(
    "".join(tag("tile", properties(terrain=k), id=n) for n, k in enumerate(("wall", "water", "open")))
)
FLOOR = layer([4] * 24 + [0] * 6)


def stacked(seed, with_shapes):
    """Five layers of tiles or shapes over a floor with a hole in it, each as a function of its name."""
    rng = Random(seed)

    def tiles():
        cells = [0] * 22 + [rng.choice((0, 0, 1, 2, 3, 4, 5)) for _ in range(8)]
        return lambda name: layer(cells, name=name)

    def shapes():
        kind = properties(terrain=rng.choice(("rough", "thicket")))
        shape = box(rng.randrange(22, 28), 0, 3, inner=kind)
        return lambda name: objects(shape, name=name)

    return [rng.choice((tiles, tiles, shapes if with_shapes else tiles))() for _ in range(5)], rng.sample(
        range(5), 3
    )


@pytest.mark.parametrize(
    "marks", [Marks(), Marks({"land/4": "pit"}, {(25, 0): "fire"})], ids=["bare", "marked"]
)
@pytest.mark.parametrize("seed", range(8))
def test_any_stack_has_the_terrain_of_a_map_with_just_the_layers_that_are_there(
    tmp_path, library, seed, marks
):
    layers, movable = stacked(seed, with_shapes=not marks.tiles)

    def load(*more, without=()):
        parts = (make(f"n{n}") for n, make in enumerate(layers) if n not in without)
        path = save_map(tmp_path, FLOOR, *parts, *more, size=(30, 1), tilesets=KINDS)
        return load_skirmish(path, library, marks).scenario

    scenario = load(objects(event(when="start", remove=", ".join(f"n{n}" for n in movable))))
    for chosen in product((False, True), repeat=3):
        gone = [n for n, is_gone in zip(movable, chosen, strict=True) if is_gone]
        absent = [i for i, thing in enumerate(scenario.things) if {f"n{n}" for n in gone} & set(thing.names)]
        changed = scenario.terrain_without(tuple(absent))
        row = tuple(changed.get((x, 0), kind) for x, kind in enumerate(scenario.terrain[0]))
        assert row == load(without=gone).terrain[0], gone


def test_a_shape_that_comes_overrules_a_marked_tile_below_it(tmp_path, library):
    flood = objects(box(0, 0, inner=properties(terrain="water", absent=True)))
    scenario = load_skirmish(save_plan(tmp_path, "..", flood), library, Marks({"land/0": "rough"})).scenario
    assert (plan_of(scenario), scenario.terrain_without(())) == ("rr", {(0, 0): "water"})


def test_a_group_takes_its_layers_objects_zones_and_events_with_it(tmp_path, library):
    inside = objects(
        box(1, 0, inner=properties(terrain="water")), box(2, 0, type="goal"), event(2, 0, when="enter")
    )
    group = tag("group", ABSENT + layer("200", name="Rocks") + inside, name=" Ruin ")
    skirmish = load_skirmish(save_plan(tmp_path, "...", group), library)
    scenario = skirmish.scenario
    assert plan_of(scenario) == "..." and tile_at(skirmish.tiled, (0, 0)) == "land/0"
    assert all(thing.absent and "ruin" in thing.names for thing in scenario.things)
    assert scenario.terrain_without(()) == {(0, 0): "wall", (1, 0): "water"}
    assert [scenario.things[each.thing].squares for each in (*scenario.zones, *scenario.events)] == [
        ((2, 0),)
    ] * 2


def test_an_absent_image_is_not_shown_and_makes_no_floor(tmp_path, library):
    image = tag("imagelayer", ABSENT + tag("image", source="sheet.png"), name="Raft", offsetx=80)
    skirmish = load_skirmish(save_plan(tmp_path, "." * 20 + "_", image), library)
    assert (plan_of(skirmish.scenario)[-1], skirmish.scenario.terrain_without(())) == ("_", {(20, 0): "open"})
    shown = shown_map(skirmish.tiled, place_units(skirmish.scenario, library, Dice(0)))
    assert "Raft" not in [each.name for each in shown.layers]


def test_a_door_is_a_wall_under_any_layer_or_mark_and_a_thin_one_takes_its_square(tmp_path, library):
    doors = objects(OURS, box(0, 0, type="door"), box(1, 0, type="Door"), box(2.7, 0, 0.2, type="door"))
    path = save_plan(tmp_path, "....", doors, layer("1000", properties(terrain="rough")))
    scenario = load_skirmish(path, library, Marks(squares={(1, 0): "water"})).scenario
    assert (plan_of(scenario), [kind for _, kind in scenario.beneath]) == ("###.", ["rough", "water", "open"])


def test_another_games_doors_chests_and_events_load_as_plain_objects(tmp_path, library):
    theirs = (
        box(0, 0, inner=properties(target="cave", locked="key"), type="door"),
        box(1, 0, inner=properties(gives="3 gold"), type="chest"),
        box(2, 0, inner=properties(when="night", say="Boo", solid=True), type="event"),
    )
    skirmish = load_skirmish(save_plan(tmp_path, "...", objects(*theirs)), library)
    scenario = skirmish.scenario
    assert (plan_of(scenario), scenario.things, scenario.events, skirmish.warnings) == ("..#", (), (), ())
    assert shown_map(skirmish.tiled, place_units(scenario, library, Dice(0))) is skirmish.tiled


def before_and_after(path, library):
    """The map as shown at the start, and with every door, chest and lever used."""
    skirmish = load_skirmish(path, library)
    battle, things = place_units(skirmish.scenario, library, Dice(0)), skirmish.scenario.things
    before = shown_map(skirmish.tiled, battle)
    battle.absent_things, battle.emptied = (
        tuple(n for n, thing in enumerate(things) if thing.kind == kind) for kind in ("door", "chest")
    )
    battle.happened = tuple(range(len(skirmish.scenario.events)))
    return before, shown_map(skirmish.tiled, battle)


def tile(x, gid, kind="", **values):
    return tag("object", properties(**values), gid=gid, type=kind, x=4 * x, y=4, width=4, height=4)


def test_a_maps_own_tiles_show_use_and_those_of_units_and_events_never_show(tmp_path, library):
    usable = tile(0, 4, "door"), tile(1, 5, "chest"), tile(2, 6, "event", when="use")
    units = (tile(2 + side, 7, "unit", creature="soldier", side=side) for side in (1, 2))
    path = save_plan(tmp_path, "......", objects(*usable, *units, tile(5, 8, "event", when="enter")))
    before, after = before_and_after(path, library)
    assert [before.tile(each.cell).id for _, each in objects_of(before)] == [3, 4, 5]
    _, (_, lever) = objects_of(after)
    assert pictures_of(after) == {(1, 0): "chest_open"} and lever.cell & FLIP_X and lever.opacity < 1


def test_the_kits_tiles_turn_into_their_open_pictures(tmp_path, library):
    kit = tag("tileset", firstgid=1, source=MAPS / "tiles/things.tsx")
    things = objects(*(tile(x, gid) for x, gid in enumerate((1, 3, 4, 8, 11, 13))))
    _, after = before_and_after(save_map(tmp_path, things, size=(6, 1), tilesets=kit), library)
    opened = ["door_open", "door_open", "portcullis_open", "side_door_open", "chest_open", "lever_used"]
    assert list(pictures_of(after).values()) == opened


def test_a_door_faces_as_its_wall_runs_and_an_event_on_a_chest_shows_no_lever(tmp_path, library):
    things = objects(box(1, 1, 2, type="door"), box(1, 2, type="chest"), event(1, 2, when="use"), visible=0)
    before, _ = before_and_after(save_plan(tmp_path, ".... #..# ....", things), library)
    assert pictures_of(before) == {(1, 1): "door", (2, 1): "door", (1, 2): "chest"}
