import pygame
import pytest

from game.content.tiled import read_tiled
from game.ui.tiles import MapPicture, draw_tiles
from tests.maps.making import layer, objects, save_json, save_map, tag

BELOW, ABOVE = (51, 102, 204), (204, 51, 153)


def blended(folder, mode, above=ABOVE, ground="1", **more):
    sheet = pygame.Surface((8, 4), pygame.SRCALPHA)
    sheet.fill(BELOW)
    sheet.fill(above, (4, 0, 4, 4))
    pygame.image.save(sheet, folder / "sheet.png")
    tiled = read_tiled(save_map(folder, layer(ground), layer("2", mode=mode, **more), size=(1, 1)))
    return tuple(draw_tiles(tiled).get_at((2, 2)))


@pytest.mark.parametrize(
    ("mode", "colour"),
    [
        ("normal", ABOVE),
        ("from-a-later-tiled", ABOVE),
        ("add", (255, 153, 255)),
        ("multiply", (41, 20, 122)),
        ("screen", (214, 133, 235)),
        ("overlay", (82, 41, 214)),
        ("darken", (51, 51, 153)),
        ("lighten", (204, 102, 204)),
        ("color-dodge", (255, 128, 255)),
        ("color-burn", (0, 0, 170)),
        ("hard-light", (173, 41, 214)),
        ("soft-light", (89, 65, 209)),
        ("difference", (153, 51, 51)),
        ("exclusion", (173, 112, 112)),
    ],
)
def test_each_blend_mode(tmp_path, mode, colour):
    assert blended(tmp_path, mode) == pytest.approx((*colour, 255), abs=1)


@pytest.mark.parametrize(("mode", "above"), [("multiply", "white"), ("add", "black"), ("screen", "black")])
def test_a_neutral_sheet_leaves_the_ground_unchanged(tmp_path, mode, above):
    assert blended(tmp_path, mode, above) == (*BELOW, 255)


def test_blending_heeds_opacity_and_empty_ground(tmp_path):
    assert blended(tmp_path, "multiply", opacity=0.5) == pytest.approx((46, 61, 163, 255), abs=2)
    assert blended(tmp_path, "multiply", ground="0") == (*ABOVE, 255)


def ink(path, square=8):
    picture = MapPicture(read_tiled(path)).thumbnail((40 * square, 20 * square))
    return picture, picture.get_bounding_rect(64)


def sign(folder, words="Inn", turn=0, visible=1, width=80, **style):
    text = tag("text", words, **{"pixelsize": 10} | style)
    placed = tag("object", text, x=40, y=20, width=width, height=40, rotation=turn, visible=visible)
    return save_map(folder, objects(placed), size=(40, 20))


def test_text_is_drawn_in_its_colour_size_and_place(tmp_path):
    picture, box = ink(sign(tmp_path, color="#ff0000"))
    assert (box.left, box.top, box.height) == pytest.approx((81, 45, 14), abs=2)
    assert pygame.mask.from_threshold(picture, "red", (9, 9, 9, 255)).count() > 40
    box = ink(sign(tmp_path, halign="right", valign="bottom"))[1]
    assert (box.right, box.bottom) == pytest.approx((239, 115), abs=2)
    box = ink(sign(tmp_path, turn=90))[1]
    assert (box.right, box.top, box.width) == pytest.approx((75, 41, 14), abs=2)
    assert not ink(sign(tmp_path, visible=0))[1]


def test_text_wraps_only_if_asked_and_keeps_to_its_box(tmp_path):
    words = "The Drowned Rat 宿屋 and stables"
    wrapped, plain = (ink(sign(tmp_path, words, wrap=wrap))[1] for wrap in (1, 0))
    assert wrapped.height > 35 > plain.height
    assert max(wrapped.right, plain.right) <= 240
    assert ink(sign(tmp_path, "W" * 9000, width=9e7, pixelsize=9e7))[0].size == (320, 160)


def test_text_in_json(tmp_path):
    text = {"x": 40, "y": 20, "width": 80, "height": 40, "text": {"text": "Inn", "pixelsize": 10}}
    layers = [{"type": "objectgroup", "objects": [text]}]
    path = save_json(tmp_path / "map.tmj", width=40, height=20, tilewidth=4, tileheight=4, layers=layers)
    assert ink(path)[1] == ink(sign(tmp_path))[1]
