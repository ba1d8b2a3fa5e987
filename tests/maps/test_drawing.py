import pygame
import pytest

from game.content.tiled import read_tiled
from game.problems import BadInput
from game.ui.tiles import MapPicture, draw_tiles
from game.ui.tiles.cache import SurfaceCache
from tests.maps.making import (
    COLOURS,
    FLIP_DIAGONAL,
    FLIP_X,
    FLIP_Y,
    layer,
    objects,
    save_map,
    save_sheet,
    tag,
    tileset,
)

RED, GREEN, BLUE = ((*colour, 255) for colour in COLOURS[:3])
WHITE, CLEAR, PINK = (255, 255, 255, 255), (0, 0, 0, 0), (255, 100, 150, 255)
BLINKING = tileset(
    tag("tile", tag("animation", "".join(tag("frame", tileid=n, duration=100) for n in (1, 2))), id=0)
)


def drawn(folder, *parts, ms=0, **options):
    return draw_tiles(read_tiled(save_map(folder, *parts, **options)), ms)


def where(surface, colour):
    return {
        (x, y)
        for x in range(surface.width)
        for y in range(surface.height)
        if surface.get_at((x, y)) == colour
    }


def colours(surface):
    data = pygame.image.tobytes(surface, "RGB")
    return {(*pixel, 255) for pixel in set(zip(data[::3], data[1::3], data[2::3], strict=True))}


def shown(picture, origin, square, ms=0, size=(300, 300)):
    screen = pygame.Surface(size, 0, 32)
    screen.fill(PINK)
    picture.draw(screen, origin, square, ms)
    return screen


@pytest.mark.parametrize(
    ("flags", "corner"),
    [
        (0, (0, 0)),
        (FLIP_X, (3, 0)),
        (FLIP_Y, (0, 3)),
        (FLIP_DIAGONAL, (0, 0)),
        (FLIP_DIAGONAL | FLIP_X, (3, 0)),
    ],
)
def test_flips_apply_to_every_frame_of_a_tile(tmp_path, flags, corner):
    surface = drawn(tmp_path, layer([1 | flags, 0]), tilesets=BLINKING, ms=150)
    assert (where(surface, WHITE), surface.get_at((1, 1)), surface.get_at((5, 1))) == ({corner}, BLUE, CLEAR)


def test_a_tall_tile_stands_on_its_square_after_it_is_flipped(tmp_path):
    save_sheet(tmp_path / "sheet.png", size=(4, 8))
    options = {"size": (2, 2), "tilesets": tileset(tileheight=8)}
    assert drawn(tmp_path, layer("00 10"), **options).get_bounding_rect() == (0, 0, 4, 8)
    assert drawn(tmp_path, layer([0, 0, 1 | FLIP_DIAGONAL, 0]), **options).get_bounding_rect() == (0, 4, 8, 4)


@pytest.mark.parametrize(("order", "colour"), [("right-down", GREEN), ("left-down", RED)])
def test_render_order_decides_which_wide_tile_is_in_front(tmp_path, order, colour):
    save_sheet(tmp_path / "sheet.png", size=(8, 4))
    assert (
        drawn(tmp_path, layer("12"), tilesets=tileset(tilewidth=8), renderorder=order).get_at((6, 2))
        == colour
    )


def test_translucent_layers_add_up_over_a_transparent_ground(tmp_path):
    surface = drawn(tmp_path, layer("11", opacity=0.5), layer("02", opacity=0.5), layer("33", visible=0))
    assert tuple(surface.get_at((1, 1))) == pytest.approx((200, 0, 0, 128), abs=2)
    assert tuple(surface.get_at((5, 1))) == pytest.approx((67, 133, 0, 191), abs=2)


def test_tint_offset_and_colour_key_are_applied(tmp_path):
    tilesets = tileset(tag("image", source="sheet.png", trans="#c80000"), image="")
    surface = drawn(tmp_path, layer("10", tintcolor="#00ff00", offsetx=2.25, offsety=0.75), tilesets=tilesets)
    assert (where(surface, (0, 255, 0, 255)), len(where(surface, CLEAR))) == ({(2, 1)}, 31)


def test_a_tile_object_is_scaled_and_turned_about_its_bottom_left(tmp_path):
    surface = drawn(
        tmp_path, objects(tag("object", gid=1, x=4, y=0, width=8, height=4, rotation=90)), size=(3, 3)
    )
    assert (surface.get_bounding_rect(), where(surface, WHITE)) == ((4, 0, 4, 8), {(7, 0), (7, 1)})


@pytest.mark.parametrize(("order", "colour"), [({}, RED), ({"draworder": "index"}, GREEN)])
def test_objects_are_drawn_from_the_top_down_unless_told_otherwise(tmp_path, order, colour):
    things = objects(tag("object", gid=1, x=0, y=4), tag("object", gid=2, x=0, y=3), **order)
    assert drawn(tmp_path, things).get_at((2, 2)) == colour


def test_an_image_layer_repeats_both_ways_from_its_offset(tmp_path):
    image = tag("imagelayer", tag("image", source="sheet.png"), offsetx=33, offsety=1, repeatx=1, repeaty=1)
    assert where(drawn(tmp_path, image, size=(1, 2)), WHITE) == {(1, 1), (1, 5)}


def test_a_picture_too_large_to_hold_is_refused(tmp_path):
    with pytest.raises(BadInput, match="65536x65536 pixels, past the limit"):
        drawn(tmp_path, size=(512, 512), tilewidth=128, tileheight=128)


@pytest.mark.parametrize("square", [4, 7, 37, 256])
def test_pixel_art_has_no_seam_and_no_blended_colour_at_any_zoom(tmp_path, square):
    save_sheet(tmp_path / "sheet.png", size=(4, 6))
    path = save_map(
        tmp_path, layer([1, 2] * 5000), size=(100, 100), tileheight=6, tilesets=tileset(tileheight=6)
    )
    screen = shown(MapPicture(read_tiled(path)), (-3, -2), square)
    assert colours(screen) - {WHITE} == {RED, GREEN}
    assert (screen.get_at((square - 4, square - 3)), screen.get_at((square - 3, square - 3))) == (RED, GREEN)


def test_large_painted_tiles_are_scaled_smoothly_and_stay_solid(tmp_path):
    save_sheet(tmp_path / "sheet.png", size=(128, 128))
    sizes = {"tilewidth": 128, "tileheight": 128}
    screen = shown(
        MapPicture(read_tiled(save_map(tmp_path, layer("11"), tilesets=tileset(**sizes), **sizes))),
        (0, 0),
        50,
    )
    assert 10 < screen.get_at((0, 0)).g < 100
    assert {screen.get_at((x, 20)).g for x in range(100)} == {0}


def test_the_screen_shows_through_empty_squares_and_around_the_board(tmp_path):
    screen = shown(
        MapPicture(read_tiled(save_map(tmp_path, layer("01", offsetx=2)))), (10, 10), 20, size=(60, 40)
    )
    assert set(where(screen, RED) | where(screen, WHITE)) == {
        (x, y) for x in range(40, 50) for y in range(10, 30)
    }
    assert colours(screen) == {PINK, RED, WHITE}


def test_animated_tiles_move_on_the_screen(tmp_path):
    picture = MapPicture(read_tiled(save_map(tmp_path, layer("11"), tilesets=BLINKING)))
    assert [shown(picture, (0, 0), 32, ms).get_at((20, 20)) for ms in (0, 150, 250)] == [GREEN, BLUE, GREEN]


@pytest.mark.parametrize("rotation", [0, 30])
def test_a_vast_object_is_drawn_without_being_held_whole(tmp_path, rotation):
    vast = tag("object", gid=1, x=-300_000, y=300_000, width=1_000_000, height=1_000_000, rotation=rotation)
    assert colours(
        shown(MapPicture(read_tiled(save_map(tmp_path, objects(vast)))), (0, 0), 256, size=(99, 99))
    ) == {RED}


def test_an_image_that_was_painted_over_is_drawn_anew(tmp_path):
    assert drawn(tmp_path, layer("22")).get_at((1, 1)) == GREEN
    save_sheet(tmp_path / "sheet.png", size=(8, 4))
    assert drawn(tmp_path, layer("22")).get_at((1, 1)) == RED


def test_a_thumbnail_fits_its_box_and_keeps_the_boards_shape(tmp_path):
    thumbnail = MapPicture(read_tiled(save_map(tmp_path, layer("20")))).thumbnail((51, 80))
    assert (thumbnail.size, thumbnail.get_at((40, 12)).a) == ((51, 26), 0)
    assert tuple(thumbnail.get_at((15, 15))) == pytest.approx(GREEN, abs=3)


def test_the_cache_forgets_the_least_recently_used_picture():
    cache, made = SurfaceCache(megabytes=1), []
    for key in "abacab":
        cache.get(key, lambda key=key: made.append(key) or pygame.Surface((330, 330)))
    assert made == list("abcb")
