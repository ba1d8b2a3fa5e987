"""Isometric maps are read and drawn as Tiled has them. Each `.png` beside a map is Tiled 1.8's picture."""

from pathlib import Path

import pygame
import pytest

from game.content.plain_map import PlainMap
from game.content.skirmish import load_skirmish
from game.content.skirmish.coverage import Coverage
from game.content.skirmish.things import squares_of
from game.content.tiled import read_tiled
from game.content.tiled.projection import Projection
from game.problems import BadInput
from game.records import Match, Seat, match_map, read_record, write_record
from game.ui.tiles import MapPicture, draw_tiles, with_floor_on_grid
from tests.maps.making import layer, objects, plan_of, save_map, tag, tileset

CASES = Path(__file__).with_name("fixtures") / "isometric"
DIAMONDS = {"orientation": "isometric", "tilewidth": 8, "tileheight": 4}


def pixels(surface):
    return pygame.image.tobytes(surface.premul_alpha(), "RGBA")


def test_the_terrain_and_units_are_on_their_squares(library):
    scenario = load_skirmish(CASES / "map.tmx", library).scenario
    assert plan_of(scenario).split() == (CASES / "terrain.txt").read_text("utf-8").split()
    assert [unit.at for unit in scenario.units] == [(0, 2), (8, 1)]


@pytest.mark.parametrize("name", ["map.tmx", "flipped.tmx", "odd-width.tmx", "objects.json"])
def test_the_tiles_are_tileds_to_the_pixel(name):
    expected = pygame.image.load((CASES / name).with_suffix(".png"))
    assert pixels(draw_tiles(read_tiled(CASES / name))) == pixels(expected)


@pytest.mark.parametrize("orientation", ["staggered", "hexagonal", "oblique"])
def test_other_grids_are_refused(tmp_path, orientation):
    with pytest.raises(BadInput, match=f"'{orientation}', but only orthogonal and isometric"):
        read_tiled(save_map(tmp_path, orientation=orientation))


@pytest.mark.parametrize(
    ("attributes", "inner", "offset", "squares"),
    [
        ({"x": 4, "y": 8, "width": 8, "height": 4}, "", (0, 0), {(1, 2), (2, 2)}),
        # A layer's offset is in the picture: this one is a square to the east.
        ({"x": 4, "y": 8, "width": 8, "height": 4}, "", (4, 2), {(2, 2), (3, 2)}),
        ({"x": 8, "y": 8, "width": 8, "height": 4, "rotation": 180}, "", (0, 0), {(0, 1), (1, 1)}),
        ({"x": 0, "y": 0}, tag("polygon", points="0,0 9,0 0,9"), (0, 0), {(0, 0), (1, 0), (0, 1)}),
        ({"x": 14, "y": 2}, tag("point"), (0, 0), {(3, 0)}),
        # A picture: snapped to its square's front corner, put by eye on its middle, and two squares wide.
        ({"x": 12, "y": 8, "gid": 1, "width": 8, "height": 20}, "", (0, 0), {(2, 1)}),
        ({"x": 10, "y": 6, "gid": 1}, "", (0, 0), {(2, 1)}),
        (
            {"x": 12, "y": 8, "gid": 1, "width": 16, "height": 16},
            "",
            (0, 0),
            {(1, 0), (2, 0), (1, 1), (2, 1)},
        ),
    ],
)
def test_an_object_takes_the_squares_that_it_is_drawn_on(tmp_path, attributes, inner, offset, squares):
    group = objects(tag("object", inner, **attributes), offsetx=offset[0], offsety=offset[1])
    tiled = read_tiled(save_map(tmp_path, group, size=(5, 4), **DIAMONDS))
    assert set(squares_of(tiled, tiled.layers[0].objects[0], Coverage(tiled))) == squares


def test_on_an_infinite_map_objects_and_images_keep_their_place_by_the_tiles(tmp_path):
    chunk = tag("data", tag("chunk", "1,1,1,1,1,1", x=-7, y=2, width=3, height=2), encoding="csv")
    # Tiled's square (0, 0) has its top corner at x = 20 * 8 / 2, so (-7, 2) has its own at (44, -10).
    image = tag("imagelayer", tag("image", source="sheet.png"), offsetx=44, offsety=-10)
    group = objects(tag("object", x=-20, y=12, width=4, height=4))
    tiled = read_tiled(
        save_map(tmp_path, tag("layer", chunk), image, group, size=(9, 20), infinite=1, **DIAMONDS)
    )
    assert tiled.layers[1].offset == tiled.projection.point(0, 0)
    assert squares_of(tiled, tiled.layers[2].objects[0], Coverage(tiled)) == ((2, 1),)


@pytest.mark.parametrize("isometric", [False, True])
@pytest.mark.parametrize(("size", "cell"), [((5, 3), (64, 32)), ((1, 4), (30, 40)), ((4, 1), (33, 7))])
def test_rows_give_just_the_squares_in_the_bounds_from_back_to_front(isometric, size, cell):
    projection = Projection(isometric, size, cell)
    corners = {y * size[0] + x: projection.corner(x, y) for y in range(size[1]) for x in range(size[0])}
    for left, top, right, bottom in ((-1, -1, 999, 999), (10, 2, 100, 50), (-50, 5, 40, 41)):
        inside = [
            (y, x, number) for number, (x, y) in corners.items() if left < x < right and top < y < bottom
        ]
        rows = projection.rows(left, top, right, bottom)
        found = [
            (row.top, row.left + n * cell[0], number) for row in rows for n, number in enumerate(row.numbers)
        ]
        assert found == sorted(inside)
    assert projection.place(*projection.point(0.25, 2.5)) == pytest.approx((0.25, 2.5))


@pytest.mark.parametrize(
    ("tile", "image", "floor"),
    [
        # A tall tile makes no floor behind it; one two squares wide makes four squares, as an image does.
        ((8, 20), "", {(5, 2)}),
        ((16, 8), "", {(4, 1), (5, 1), (4, 2), (5, 2)}),
        ((8, 4), tag("image", source="patch.png"), {(5, 2), (6, 0), (7, 1)}),
    ],
)
def test_only_the_ground_that_is_drawn_is_floor(tmp_path, library, tile, image, floor):
    for name, size in (("tile.png", tile), ("patch.png", (2, 6))):
        (picture := pygame.Surface(size)).fill("green")
        pygame.image.save(picture, tmp_path / name)
    wide = tile[0] > 8
    sheets = tileset() + tileset(
        tag("tileoffset", x=-4 * wide, y=0), "tile.png", firstgid=9, tilewidth=tile[0], tileheight=tile[1]
    )
    cells = layer([1 if y > 3 else 9 * ((x, y) == (5, 2)) for y in range(8) for x in range(8)])
    patch = tag("imagelayer", image, offsetx=55, offsety=13)
    path = save_map(tmp_path, patch, cells, size=(8, 8), tilesets=sheets, **DIAMONDS)
    terrain = load_skirmish(path, library).scenario.terrain
    assert {(x, y) for y in range(4) for x in range(8) if terrain[y][x] == "open"} == floor


def cubes(folder, *parts, size):
    """Tiles of 32x32 on a grid of 32x16, with a green top face and brown sides."""
    cube = pygame.Surface((32, 32), pygame.SRCALPHA)
    pygame.draw.polygon(cube, "brown", [(0, 8), (31, 8), (31, 24), (16, 31), (0, 24)])
    pygame.draw.polygon(cube, "green", [(0, 7), (16, 0), (31, 7), (16, 15)])
    pygame.image.save(cube, folder / "cube.png")
    sheet = tileset(image="cube.png", tilewidth=32, tileheight=32)
    return save_map(
        folder, *parts, size=size, tilesets=sheet, orientation="isometric", tilewidth=32, tileheight=16
    )


def test_play_goes_on_the_top_faces_of_a_floor_of_cubes_and_only_those_above_it_are_tall(tmp_path):
    tiled = with_floor_on_grid(
        read_tiled(cubes(tmp_path, layer("11 11"), layer("00 01", offsety=-16), size=(2, 2)))
    )
    picture, screen = MapPicture(tiled), pygame.Surface((64, 64))
    picture.draw(screen, (0, 0), 16, 0)
    middle = tuple(map(round, tiled.projection.point(0.5, 1.5)))
    assert screen.get_at((middle[0] - 4, middle[1])) == pygame.Color("green")
    assert picture.tall_at((middle[0] - 4, middle[1]), 16) is None
    assert picture.tall_at((32, 8), 16) == (1.5, 1.5)
    # The floor's sides hang below the board, and are not cut off.
    assert picture.bounds(16).bottom == tiled.projection.extent[1] + 16


def test_a_record_keeps_the_projection_when_its_map_is_gone(tmp_path, library):
    scenario = load_skirmish(CASES / "map.tmx", library).scenario
    match = Match.begin(
        scenario, library, 1, {side: Seat("", "person") for side in (1, 2)}, tmp_path / "gone.tmx"
    )
    write_record(match, tmp_path / "save.sqh")
    tiled = match_map(read_record(tmp_path / "save.sqh"))
    assert isinstance(tiled, PlainMap) and tiled.isometric
    picture = draw_tiles(tiled)
    water, grass = (picture.get_at(tuple(map(round, tiled.projection.point(x, 4.5)))) for x in (5.5, 1.5))
    assert (water.b > water.r + 40, grass.g > grass.b + 40, picture.get_at((0, 0)).a) == (True, True, 0)
