import dataclasses

import pytest

from game.content.skirmish import load_skirmish
from game.rules.data.definitions import Terrain
from tests.maps.making import (
    box,
    layer,
    objects,
    plan_of,
    properties,
    save_map,
    save_plan,
    save_sheet,
    tag,
    tileset,
)

WATER = properties(terrain="water")


@pytest.fixture
def read(tmp_path, library):
    def terrain(*parts, **options):
        return plan_of(
            load_skirmish(save_map(tmp_path, *parts, **{"size": (4, 1)} | options), library).scenario
        )

    return terrain


def second_tile(inner="", **attributes):
    return tileset(tag("tile", inner, id=1, **attributes))


def test_a_tile_beats_its_layer_and_the_topmost_layer_wins_even_hidden_or_offset(read):
    top = layer("0120", properties(**{" Terrain ": " ROUGH "}), visible=0, offsetx=4)
    assert (
        read(layer("1111", properties(terrain="wall")), top, layer("1111"), tilesets=second_tile(WATER))
        == "#r~#"
    )


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("Collisions", ".#.."),
        ("upperWalls_2", ".#.."),
        ("Wallpaper", "...."),
        ("Deep water", ".~.."),
        ("Waterfall", "...."),
    ],
)
def test_a_layers_name_is_a_sign(read, name, expected):
    assert read(layer("1111"), layer("0100", name=name)) == expected


def test_a_group_lends_its_signs_to_layers_that_have_none(read):
    assert (
        read(layer("1111"), tag("group", layer("1000") + layer("0100", name="Water"), name="Obstacles"))
        == "#~.."
    )


@pytest.mark.parametrize(
    ("tilesets", "expected"),
    [
        (second_tile(properties(Collides=True)), "#"),
        (second_tile(properties(solid="true")), "#"),
        (second_tile(properties(blocked=False)), "."),
        (second_tile(type="Collision"), "#"),
        (second_tile(class_="Thicket"), "t"),
        (second_tile(properties(solid=True, terrain="rough")), "r"),
        (second_tile(objects(box(0, 0, 1, 0.5))), "#"),
        (second_tile(objects(box(0, 0, 0.4, 1), box(0, 0, 0.4, 1))), "."),
        (second_tile(objects(tag("object", tag("polygon", points="0,0 4,4 0,4")))), "#"),
        (
            tileset(tag("tile", id=1, terrain="0,0,0,") + tag("terraintypes", tag("terrain", name="Water"))),
            "~",
        ),
    ],
    ids=range(10),
)
def test_a_tile_made_for_another_game_gives_signs(read, tilesets, expected):
    assert read(layer("1211"), tilesets=tilesets) == f".{expected}.."


def test_a_wang_colour_counts_where_it_has_half_of_a_tile(read):
    corners = ["0,1,0,1,0,1,0,1", "0,2,0,1,0,1,0,1", "0,2,0,2,0,1,0,1", "0,2,0,2,0,2,0,2"]
    tiles = "".join(tag("wangtile", tileid=number, wangid=each) for number, each in enumerate(corners))
    wang = tag(
        "wangsets", tag("wangset", tag("wangcolor", name="Grass") + tag("wangcolor", name="Water") + tiles)
    )
    assert read(layer("1234"), tilesets=tileset(wang)) == "..~~"


def test_a_sign_on_a_higher_layer_beats_terrain_on_a_lower_one(read):
    assert read(layer("1111", WATER), objects(box(1, 0, 2, 1), name="collision")) == "~##~"


@pytest.mark.parametrize(
    ("shape", "expected"),
    [
        (box(0.6, 0.4, 2, 1, WATER), ".~~. .... .... ...."),
        (box(0, 0, 4, 4, WATER + "<ellipse/>"), ".~~. ~~~~ ~~~~ .~~."),
        (box(0.5, -0.2, 5, 1, WATER + "<ellipse/>", rotation=45), "~... .~.. ..~. ...~"),
        (box(1, 1, 3, 1, WATER, rotation=90), ".... ~... ~... ~..."),
        (tag("object", WATER + tag("polygon", points="0,0 13,0 0,13")), "~~~. ~~.. ~... ...."),
        (tag("object", WATER + tag("polyline", points="0,1 13,1 1,12")), "~~~. .~.. ~... ...."),
    ],
    ids=["rectangle", "ellipse", "turned ellipse", "turned rectangle", "polygon", "line"],
)
def test_a_shape_sets_the_squares_whose_centres_it_covers(read, shape, expected):
    assert read(layer([1] * 16), objects(shape), size=(4, 4)) == expected


def test_an_empty_square_is_a_pit_unless_there_is_too_little_ground(tmp_path, library):
    assert plan_of(load_skirmish(save_plan(tmp_path, "..._ ..._"), library).scenario) == "..._ ..._"
    assert plan_of(load_skirmish(save_plan(tmp_path, "#___ #._#"), library).scenario) == "#... #..#"


def test_images_tile_objects_and_wide_tiles_are_ground_but_hidden_tiles_are_not(read, tmp_path):
    save_sheet(tmp_path / "wide.png", size=(8, 4))
    image = tag("imagelayer", tag("image", source="sheet.png"), offsetx=-28)
    parts = (image, objects(tag("object", gid=1, x=4, y=4)), layer("00900"), layer("11111", visible=0))
    assert (
        read(*parts, size=(5, 1), tilesets=tileset() + tileset(image="wide.png", firstgid=9, tilewidth=8))
        == "...._"
    )


def test_a_mods_terrain_is_known_by_property_and_by_name(tmp_path, library):
    modded = dataclasses.replace(library, terrain={**library.terrain, "deep_water": Terrain(blocks=True)})
    path = save_map(tmp_path, layer("10", properties(terrain="Deep_Water")), layer("01", name="Deep water"))
    assert load_skirmish(path, modded).scenario.terrain == (("deep_water", "deep_water"),)
