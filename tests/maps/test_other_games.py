"""Maps made as other games' authors make theirs."""

import json
from pathlib import Path

import pygame
import pytest

from game.cli import main
from game.content.skirmish import Marks, load_skirmish, map_warnings, with_warbands
from game.content.skirmish.wall_warnings import wall_doubt
from game.problems import BadInput
from tests.maps.making import (
    FLIP_DIAGONAL,
    FLIP_X,
    FLIP_Y,
    box,
    event,
    layer,
    objects,
    plan_of,
    properties,
    save_json,
    save_map,
    save_plan,
    save_sheet,
    tag,
    tileset,
    unit,
)

CASES = Path(__file__).parent / "fixtures" / "terrain"
FOES = objects(unit("Ann", 0, 0), unit("Bo", 3, 0, side=2), name="units")


@pytest.fixture
def load(tmp_path, library):
    return lambda *parts, **options: load_skirmish(
        save_map(tmp_path, *parts, **{"size": (4, 1)} | options), library
    )


@pytest.fixture
def read(load):
    return lambda *parts, **options: plan_of(load(*parts, **options).scenario)


@pytest.fixture
def field(read):
    """Five squares by four, of open ground."""
    return lambda *parts, **options: read(layer([1] * 20), *parts, size=(5, 4), **options)


def second_tile(inner="", **attributes):
    return tileset(tag("tile", inner, id=1, **attributes))


def paint(folder, **colours):
    """Gives tiles of the sheet one flat colour, as in `tile4="black"`."""
    save_sheet(folder / "sheet.png")
    sheet = pygame.image.load(folder / "sheet.png")
    for name, colour in colours.items():
        sheet.fill(colour, (4 * int(name[-1]) - 4, 0, 4, 4))
    pygame.image.save(sheet, folder / "sheet.png")


def line(points, inner="", kind="polyline", **attributes):
    pixels = " ".join(f"{4 * x},{4 * y}" for x, y in points)
    return tag("object", inner + tag(kind, points=pixels), **attributes)


@pytest.mark.parametrize("case", sorted(each.name for each in CASES.iterdir()))
def test_each_case_reads_as_its_author_meant(case, library):
    skirmish = load_skirmish(CASES / case / "map.tmx", library)
    assert plan_of(skirmish.scenario).split() == (CASES / case / "terrain.txt").read_text("utf-8").split()
    assert skirmish.warnings == ()


WALLS = (
    "blocker Blockers BLOCKING trees_blocking treesblocking NPCBlocker collider Colliders2 collidable"
    " COLLISIONLAYER collisionmap Impassable impassible un-walkable NotWalkable non_passable NoWalk Solid"
    " solid_objects stonewalls WallsTop InvisibleWall Barriers Kollision 壁 当たり判定 bridge_collision"
    " treesimpassable cannon_blocker built-in_walls"
)
NOT_WALLS = (
    "nonblocking trees_non_blocking NonBlocking no-collision NoCollide unblocked notSolid walkable Passable"
    " walls_nonblocking water_nonblocking Wallpaper Swallows wall_shadows LightBlocker Solid_ground 壁紙"
    " Blockhouse Consolidated IgnoreCollision treesnonblocking"
)


@pytest.mark.parametrize(("names", "kind"), [(WALLS, "#"), (NOT_WALLS, ".")], ids=["walls", "others"])
def test_the_usual_words_count_in_every_name_and_class(read, names, kind):
    for name in names.split():
        parts = (
            layer("1111111"),
            layer("1000000", name=name),
            layer("0100000", class_=name),
            layer("0020000"),
            tag("group", tag("group", layer("0001000")), name=name),
            objects(box(4, 0, name=name), box(5, 0, type=name)),
            objects(box(6, 0), name=name),
        )
        assert (name, read(*parts, size=(7, 1), tilesets=second_tile(type=name))) == (name, kind * 7)


@pytest.mark.parametrize(
    ("values", "kind"),
    [
        *(({name: True}, "#") for name in ["isBlocking", "is_wall", "ge_collide", "blocksMovement", "Block"]),
        *(({name: False}, "#") for name in ["walkable", "IsPassable", "can_walk", "nonblocking"]),
        ({"Impassable": "yes"}, "#"),
        ({"walkable": 0}, "#"),
        ({"collision": "full"}, "#"),
        ({"type": "Wall"}, "#"),
        ({"solid": False, "walkable": False}, "#"),
        ({"type": "water", "walkable": False}, "~"),
        *(
            ({name: True}, ".")
            for name in ["walkable", "nonBlocking", "wallJump", "blocksSight", "lightBlocker"]
        ),
        ({"collidable": False}, "."),
        ({"collisionGroup": 1}, "."),
        ({"collision": "none"}, "."),
    ],
    ids=str,
)
def test_the_usual_properties_count_on_tiles_objects_and_layers(read, values, kind):
    own = properties(**values)
    parts = layer("1211"), layer("1000", own), objects(box(2, 0, inner=own)), objects(own, box(3, 0))
    assert read(*parts, tilesets=second_tile(own)) == kind * 4


def test_the_nearest_word_decides_but_a_denial_clears_no_wall_below(read):
    door = second_tile(properties(walkable=True))
    assert read(layer("1111"), layer("1200", name="Walls"), tilesets=door) == "#..."
    assert read(layer("1111"), layer("1200", name="Walls", visible=0), tilesets=door) == "##.."
    assert read(layer("1111"), tag("group", layer("1100", name="nonblocking"), name="Walls")) == "...."
    assert read(layer("1100", name="Walls"), layer("1211", name="nonblocking"), tilesets=door) == "##.."


def test_water_that_blocks_is_still_water(read):
    assert (
        read(layer("1111"), layer("1000", name="waterblocking"), layer("0100", name="WaterCollision"))
        == "~~.."
    )
    assert (
        read(layer("1111"), layer("2000", name="Water"), tilesets=second_tile(properties(solid=True)))
        == "~..."
    )


@pytest.mark.parametrize(
    "name", ["Bridge", "wood_bridges", "Drawbridge", "Piers", "Docks 2", "bridge over water"]
)
def test_a_bridge_is_a_way_over_water(read, name):
    parts = (
        layer("1111", name="Water"),
        layer("1000", name=name),
        layer("0200"),
        objects(box(2, 0, name=name)),
    )
    assert read(*parts, tilesets=second_tile(type=name)) == "...~"


def test_an_object_named_after_a_place_moves_no_wall(read):
    places = objects(box(0, 0, 2, 1, name="Docks"), box(2, 0, name="East wall", type="Warp"))
    assert read(layer("1111"), layer("1000", name="Walls"), layer("0100", name="Water"), places) == "#..."


def test_a_walkable_tile_is_a_way_over_water_but_a_lily_pad_is_not(read):
    assert (
        read(layer("1111", name="Water"), layer("2300"), tilesets=second_tile(properties(walkable=True)))
        == ".~~~"
    )


def test_a_clear_tile_says_nothing_unless_it_is_an_unseen_wall(read, tmp_path):
    paint(tmp_path, tile2=(9, 9, 9, 0), tile3=(255, 0, 255))
    assert read(layer("1111"), layer("2122", name="Walls"), layer([2 | FLIP_X] * 4, name="Water")) == ".#.."
    assert read(layer("1112")) == "..._"
    assert read(layer("1111"), layer("0200", name="Collision")) == ".#.."
    assert read(layer("1111"), layer("2222"), tilesets=second_tile(properties(solid=True))) == "####"
    keyed = tileset(tag("image", source="sheet.png", trans="ff00ff"), image="")
    assert read(layer("1111"), layer("3133", name="Walls"), tilesets=keyed) == ".#.."


@pytest.mark.parametrize(
    ("shape", "expected"),
    [
        (line([(0, 1.5), (3, 1.5)]), "..... ###.. ..... ....."),
        (line([(2, 0), (2, 2.1)]), "..#.. ..#.. ..... ....."),
        (line([(0, 0), (4, 4)]), "#.... .#... ..#.. ...#."),
        (line([(0, 0), (3, 0)], x=6, y=4, rotation=90), "..... .#... .#... .#..."),
        (line([(1, 1), (3, 1), (3, 3), (1, 3), (1, 1)]), "..... .###. .#.#. .###."),
        (line([(0, 0), (5, 0), (5, 4), (0, 4), (0, 0)]), "..... ..... ..... ....."),
        (line([(-90, 2.5), (90, 2.5)]), "..... ..... ##### ....."),
        (box(1.75, 0, 0.25, 3), ".#... .#... .#... ....."),
        (box(0, 1.1, 4, 0), "..... ####. ..... ....."),
        (box(1.1, 1.1, 0.2, 0.2), "..... .#... ..... ....."),
        (box(1.4, 1.3, 0.8, 0.8), "..... .#... ..... ....."),
        (
            line([(0, 0), (3, 0), (3, 3), (2.8, 3), (2.8, 0.2), (0, 0.2)], kind="polygon"),
            "###.. ..#.. ..#.. .....",
        ),
        (box(1, 1, 0, 0), "..... ..... ..... ....."),
    ],
    ids=range(13),
)
def test_lines_and_thin_shapes_are_walls_where_they_run(field, shape, expected):
    assert field(objects(shape, name="Collision")) == expected


@pytest.mark.parametrize("thickness", [0, 0.1, 0.6])
def test_no_step_crosses_a_thin_wall_at_any_angle(load, library, thickness):
    for angle in range(50, 131, 7):
        fence = box(5.3, -0.9, 30, thickness, rotation=angle)
        scenario = load(layer([1] * 44), objects(fence, name="Walls"), size=(11, 4)).scenario
        reached = [(0, 0)]
        for x, y in reached:
            near = {(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)} - set(reached)
            reached += [
                (u, v) for u, v in near if 0 <= u < 11 and 0 <= v < 4 and scenario.terrain[v][u] == "open"
            ]
        assert (10, 0) not in reached
        assert plan_of(scenario).count("#") <= 9


def big(folder, shapes, inner="", size=(12, 8)):
    """Gid 9 is three squares by two."""
    save_sheet(folder / "big.png", size=size)
    tile = tag("tile", objects(shapes), id=0)
    return tileset() + tileset(inner + tile, "big.png", firstgid=9, tilewidth=size[0], tileheight=size[1])


@pytest.mark.parametrize(
    ("flags", "expected"),
    [
        (0, "..... .##.. ..... ....."),
        (FLIP_X, "..... ..##. ..... ....."),
        (FLIP_Y, "..... ..... .##.. ....."),
        (FLIP_DIAGONAL, ".#... .#... ..... ....."),
        (FLIP_DIAGONAL | FLIP_X, "..#.. ..#.. ..... ....."),
        (FLIP_DIAGONAL | FLIP_Y, "..... .#... .#... ....."),
    ],
)
def test_a_large_tiles_shapes_lie_where_it_is_drawn(field, tmp_path, flags, expected):
    cells = [0] * 11 + [9 | flags] + [0] * 8
    for name in ("Houses", "Obstacles"):
        assert field(layer(cells, name=name), tilesets=big(tmp_path, box(0, 0, 2, 1))) == expected


def test_a_large_tile_heeds_its_offset_and_the_edge_and_a_thin_trunk(field, tmp_path):
    tilesets = big(tmp_path, box(1.1, 1.6, 0.3, 0.3), tag("tileoffset", x=-4, y=0))
    assert field(layer("90009 00000 00900 00000"), tilesets=tilesets) == "#...# ..... ..#.. ....."
    assert (
        field(layer("00009 00009 00000 00000"), tilesets=big(tmp_path, box(0, 0, 3, 1)))
        == "....# ..... ..... ....."
    )


@pytest.mark.parametrize(
    ("placing", "expected"),
    [
        ({}, "..... .#... ..... ....."),
        ({"gid": 9 | FLIP_X}, "..... ...#. ..... ....."),
        ({"gid": 9 | FLIP_Y}, "..... ..... .#... ....."),
        ({"rotation": 90, "y": 0}, "..#.. ..... ..... ....."),
        ({"width": 24, "height": 16, "y": 16}, ".##.. .##.. ..... ....."),
        ({"name": "blocker"}, "..... .#... ..... ....."),
    ],
    ids=str,
)
def test_a_tile_objects_shapes_lie_where_it_is_drawn(field, tmp_path, placing, expected):
    tree = tag("object", **{"gid": 9, "x": 4, "y": 12} | placing)
    assert field(objects(tree), tilesets=big(tmp_path, box(0, 0))) == expected


def test_a_template_in_an_offset_group_on_an_infinite_map(read, tmp_path):
    (tmp_path / "fence.tx").write_text(tag("template", line([(0, 0), (2, 0)], name="Blocker")), "utf-8")
    ground = tag("layer", tag("data", tag("chunk", "1,1,1,1", x=-4, y=-2, width=4, height=1), encoding="csv"))
    fence = tag("group", objects(tag("object", template="fence.tx", x=-16, y=-7)), offsetx=4)
    assert read(ground, fence, infinite=1) == ".##."


def test_shapes_on_an_isometric_map(field, tmp_path):
    diamond = {"orientation": "isometric", "tilewidth": 8, "tileheight": 4}
    fences = objects(line([(0, 1.5), (3, 1.5)]), box(4.1, 0, 0.2, 3), name="Collision")
    assert field(fences, **diamond) == "....# ###.# ....# ....."
    cells = layer("00000 00000 00900 00000")
    assert (
        field(cells, tilesets=big(tmp_path, box(0, 0, 2, 3), size=(8, 12)), **diamond)
        == "..... ..... ..#.. ....."
    )
    centred, expected = tag("tileoffset", x=-4, y=0), "..... .##.. .##.. ....."
    base = big(tmp_path, line([(2, 1), (4, 2), (2, 3), (0, 2)], kind="polygon"), centred, (16, 12))
    assert field(cells, tilesets=base, **diamond) == expected
    assert field(objects(tag("object", gid=9, x=13, y=11)), tilesets=base, **diamond).count("#") == 4
    grid = tag("grid", orientation="isometric", width=16, height=8)
    assert (
        field(cells, tilesets=big(tmp_path, box(0, 0, 2, 2), centred + grid, (16, 12)), **diamond) == expected
    )


def save_project(folder, *types, **more):
    (folder / "game.tiled-project").write_text(json.dumps({"propertyTypes": types, **more}), "utf-8")


def a_class(name, **members):
    return {"name": name, "type": "class", "members": [{"name": k, "value": v} for k, v in members.items()]}


KINDS = {"name": "Kind", "type": "enum", "storageType": "int", "values": ["wall", "rough", "water"]}


def test_class_defaults_come_from_the_project_above_the_map(tmp_path, library):
    numbered = {
        "name": "Bog",
        "members": [{"name": "terrain", "propertyType": "Kind", "type": "int", "value": 0}],
    }
    orc = a_class("unit", creature="goblin", side=2, size=0, facing="")
    classes = (
        a_class("Rock", walkable=False),
        a_class("Pond", terrain="water"),
        a_class("Duel", turns="phases"),
    )
    save_project(tmp_path, KINDS, numbered, orc, *classes, a_class("Loot", solid=True) | {"useAs": ["map"]})
    shapes = (
        box(3, 0, type="Bog"),
        box(4, 0, inner=properties(terrain="rough"), type="Pond"),
        box(5, 0, type="Loot"),
    )
    parts = (
        layer("1211111"),
        layer("0010000", class_="Pond"),
        objects(*shapes, unit("Ann", 0, 0), box(6, 0, type="unit")),
    )
    path = save_map(
        tmp_path / "maps" / "town", *parts, size=(7, 1), tilesets=second_tile(type="Rock"), class_="Duel"
    )
    skirmish = load_skirmish(path, library)
    assert (plan_of(skirmish.scenario), skirmish.scenario.turns) == (".#~#r..", "phases")
    assert [(each.creature, each.side) for each in skirmish.scenario.units] == [("soldier", 1), ("goblin", 2)]
    assert tmp_path / "game.tiled-project" in skirmish.tiled.files


def test_tiled_18_keeps_classes_in_a_file_of_object_types(read, tmp_path):
    save_project(tmp_path, objectTypesFile="types.xml")
    rock = tag("objecttype", tag("property", name="solid", type="bool", default="true"), name="Rock")
    (tmp_path / "types.xml").write_text(tag("objecttypes", rock), "utf-8")
    assert read(layer("1211"), objects(box(2, 0, type="Rock")), tilesets=second_tile(type="Rock")) == ".##."


def test_a_numbered_enum_still_serves_as_a_number(load, tmp_path):
    save_project(tmp_path, KINDS | {"name": "Team", "values": ["nobody", "heroes", "monsters"]})
    values = tag("property", name="creature", value="goblin")
    values += tag("property", name="side", type="int", propertytype="Team", value=2)
    goblin = box(3, 0, inner=tag("properties", values), type="unit")
    assert load(layer("1111"), objects(unit("Ann", 0, 0), goblin)).scenario.sides == [1, 2]


@pytest.mark.parametrize(
    "text", ["{", "[]", '{"propertyTypes": [{"name": 3}]}', "[" * 5000, ""], ids=range(5)
)
def test_a_broken_project_gets_a_warning(load, tmp_path, text):
    (tmp_path / "game.tiled-project").write_text(text, "utf-8")
    (warning,) = load(layer("1111")).warnings
    assert "game.tiled-project" in str(warning) and "classes and enums are ignored" in warning.cause


def test_json_has_enums_flags_capsules_and_old_wang_sets_too(tmp_path, library):
    save_project(
        tmp_path, KINDS, KINDS | {"name": "Flags", "values": ["Dark", "Solid"], "valuesAsFlags": True}
    )
    tiles = [
        {"id": id, "properties": [{"name": name, "type": "int", "propertytype": enum, "value": value}]}
        for id, name, enum, value in [(1, "terrain", "Kind", 1), (2, "flags", "Flags", 3)]
    ]
    wang = {
        "edgecolors": [{"name": "Road"}],
        "cornercolors": [{"name": "Water"}],
        "wangtiles": [{"tileid": 3, "wangid": [0, 1] * 4}, {"tileid": 4, "wangid": [1, 0] * 4}],
    }
    sheet = {
        "firstgid": 1,
        "image": "sheet.png",
        "tilewidth": 4,
        "tileheight": 4,
        "tiles": tiles,
        "wangsets": [wang],
    }
    capsule = {"name": "wall", "capsule": True, "x": 0, "y": 4, "width": 20, "height": 16}
    layers = [
        {"type": "tilelayer", "data": [1, 2, 3, 4, 5] + [1] * 20},
        {"type": "objectgroup", "objects": [capsule]},
    ]
    size = {"width": 5, "height": 5, "tilewidth": 4, "tileheight": 4}
    path = save_json(tmp_path / "map.tmj", **size, tilesets=[sheet], layers=layers)
    assert plan_of(load_skirmish(path, library).scenario) == ".r#~. .###. ##### ##### .###."


def test_where_no_wall_is_found_the_likely_layer_is_named(load, library):
    def doubt(*parts):
        return wall_doubt(load(layer("1111"), *parts), library)

    assert doubt() == ("no_walls", None)
    assert doubt(layer("1100", name="Flowers"), layer("0100", name="Houses"), layer("0110", name="L3")) == (
        "no_walls",
        "Houses",
    )
    assert doubt(layer("0110", name="a"), layer("0100", name="b", visible=0), FOES) == ("no_walls", "b")
    assert doubt(objects(box(1, 0), name="Physics")) == ("no_walls", "Physics")
    assert doubt(FOES) is doubt(layer("0100", name="Walls")) is None
    assert doubt(layer("0100", properties(terrain="rough")), layer("0010", name="Trees")) is None


@pytest.mark.parametrize("command", ["check", "play"])
def test_the_command_line_names_the_layer_that_walls_everything_in(tmp_path, capsys, command):
    path = save_map(tmp_path, layer("1111"), layer("1111", name="Back wall"), size=(4, 1))
    assert main([command, str(path)]) == 1
    assert "layer 'Back wall': warning: nearly every square is wall" in capsys.readouterr().err


def test_a_name_that_may_not_be_meant_as_terrain_is_told(load):
    def told(*parts):
        return [(each.place, each.cause.split(";")[0]) for each in load(layer("1111"), *parts).warnings]

    assert told(layer("0100", name="Fire 1")) == [("layer 'Fire 1'", "its name makes its squares fire")]
    assert told(tag("group", layer("0100"), name="Pit props"), FOES) == [
        ("layer 'Pit props'", "its name makes its squares pit")
    ]
    assert told(layer("0100", properties(terrain="fire"), name="Fire 1"), FOES) == []
    assert told(layer("0100", name="Water"), layer("0010", name="Walls 2"), FOES) == []


def test_a_wall_that_is_absent_or_removed_does_not_shut_a_doorway(load, library):
    def causes(*parts):
        skirmish = load(layer("1111"), *parts, objects(box(1, 0, type="door")), FOES)
        return [each.cause for each in map_warnings(skirmish, library) if "under the door" in each.cause]

    assert causes(layer("0100", name="Walls"))
    assert not causes(
        layer("0100", properties(absent=True), name="Walls"), objects(event(when="round 2", add="Walls"))
    )
    assert not causes(layer("0100", name="Walls"), objects(event(when="round 2", remove="Walls")))


def test_messages_about_an_infinite_map_use_tileds_coordinates(load):
    def ground(cells):
        chunk = tag("chunk", cells, x=-16, y=32, width=4, height=1)
        return tag("layer", tag("data", chunk, encoding="csv"), name="Walls")

    with pytest.raises(BadInput, match=r"square \(-14, 32\): uses tile gid 99"):
        load(ground("1,1,99,1"), infinite=1)
    with pytest.raises(
        BadInput, match=r"'Ann', square \(-15, 32\).* square \(-15, 32\) is wall, because of the layer"
    ):
        load(ground("1,1,1,1"), objects(unit("Ann", -15, 32), unit("Bo", -13, 32, side=2)), infinite=1)


def house(door="#", outside="."):
    rows = ["#######", *["#.....#"] * 2, f"#.....{door}", "#.....#", "#######"]
    return [outside * 16] * 3 + [outside * 5 + row + outside * 4 for row in rows] + [outside * 16] * 3


def starts_inside(path, library):
    scenario = with_warbands(load_skirmish(path, library, Marks()).scenario, library)
    return all(5 < each.at[0] <= 11 and 3 < each.at[1] < 8 for each in scenario.units)


@pytest.mark.parametrize("outside", "._")
def test_default_warbands_start_inside_a_building(tmp_path, library, outside):
    assert starts_inside(save_plan(tmp_path, " ".join(house(outside=outside))), library)


def test_black_tiles_round_a_building_are_nothing_even_at_its_door(tmp_path, library):
    paint(tmp_path, tile3="black")
    cells = ["_.#B".index(letter) for row in house(".", "B") for letter in row]
    rooms = [2 * (cell == 2) for cell in cells]
    assert starts_inside(save_map(tmp_path, layer(cells), layer(rooms, name="Walls"), size=(16, 12)), library)


def test_a_wood_round_a_locked_house_is_the_battlefield(tmp_path, library):
    rows = [".#...#...#...#..", *house()[1:-1], "..#....#....#..."]
    assert not starts_inside(save_plan(tmp_path, " ".join(rows)), library)
