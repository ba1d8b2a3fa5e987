import base64
import gzip
import os
import subprocess
import sys
import zlib

import pytest

from game.content.tiled import read_tiled
from game.content.tiled.cells import zstd
from tests.maps.making import (
    FLIP_X,
    box,
    layer,
    objects,
    packed,
    properties,
    save_json,
    save_map,
    save_sheet,
    tag,
    tile_ids,
    tileset,
)

SHEET = {"name": "land", "image": "sheet.png", "tilewidth": 4, "tileheight": 4}


@pytest.mark.parametrize(
    "data",
    [
        tag("data", "\n3,0,\n", encoding="csv"),
        tag("data", '\n <tile gid="3"/>\n <tile/>\n'),
        tag("data", packed([3, 0]), encoding="base64"),
        tag("data", packed([3, 0], zlib.compress), encoding="base64", compression="zlib"),
        tag("data", packed([3, 0], gzip.compress), encoding="base64", compression="gzip"),
        tag("data", packed([3, 0], zstd.compress), encoding="base64", compression="zstd"),
        tag("data", f"{3 | 1 << 28},{FLIP_X}", encoding="csv"),
    ],
    ids=["csv", "xml", "base64", "zlib", "gzip", "zstd", "stray flags"],
)
def test_every_form_of_tile_data_gives_the_same_tiles(tmp_path, data):
    assert tile_ids(read_tiled(save_map(tmp_path, tag("layer", data)))) == [2, None]


@pytest.mark.parametrize(
    ("declared", "encoding"),
    [
        ("UTF-8", "utf-8-sig"),
        ("UTF-8", "utf-16"),
        ("UTF-16", "utf-16-be"),
        ("Shift_JIS", "shift_jis"),
        ("UTF-16", "utf-8"),
    ],
)
def test_a_map_saved_again_by_a_text_editor_keeps_its_text(tmp_path, declared, encoding):
    path = save_map(tmp_path, properties(title="浅瀬"), layer("11"))
    head = f'<?xml version="1.0" encoding="{declared}"?>\r\n<!DOCTYPE map SYSTEM "map.dtd">\r\n'
    path.write_bytes((head + path.read_text(encoding="utf-8")).encode(encoding))
    assert read_tiled(path).properties == {"title": "浅瀬"}


def test_an_infinite_map_is_the_box_around_its_painted_squares(tmp_path):
    chunks = tag("chunk", "0,0,0,1", x=-2, y=-2, width=2, height=2) + tag(
        "chunk", "2,0,0,0", x=0, y=0, width=2, height=2
    )
    layers = tag("layer", tag("data", chunks, encoding="csv")) + tag("layer", tag("data", encoding="csv"))
    tiled = read_tiled(save_map(tmp_path, layers, objects(box(0, 0)), infinite=1, size=(9000, 9000)))
    assert (tiled.origin, tiled.width, tiled.height) == ((-1, -1), 2, 2)
    assert (tile_ids(tiled), tile_ids(tiled, 1)) == ([0, None, None, 1], [None] * 4)
    assert tiled.layers[2].objects[0].bounds == (4, 4, 8, 8)


def test_layers_keep_file_order_and_take_on_their_groups_looks(tmp_path):
    group = tag(
        "group",
        layer("11", opacity=0.5, offsetx=0.25),
        opacity=0.5,
        visible=0,
        offsetx=2,
        tintcolor="#ff0000",
    )
    tiled = read_tiled(save_map(tmp_path, objects(), tag("imagelayer", name="ground"), group))
    assert [type(each).__name__ for each in tiled.layers] == ["ObjectLayer", "ImageLayer", "TileLayer"]
    last = tiled.layers[2]
    assert (last.visible, last.opacity, last.offset, last.tint) == (False, 0.25, (2.25, 0), (255, 0, 0, 255))


def test_properties_may_have_any_name_and_any_type(tmp_path):
    items = tag("item", type="bool", value="true") + tag("item", value="a")
    nested = tag(
        "properties",
        tag("property", properties(hp=8), name="stats", type="class")
        + tag("property", items, name="waves", type="list")
        + tag("property", "a\nb", name="story"),
    )
    awkward = {"source": "spring", "width": 1.5, "type": "", "frames": 4}
    tilesets = tileset(tag("tile", properties(**awkward), id=0, class_="hill"))
    tiled = read_tiled(save_map(tmp_path, nested, layer("11", properties(**awkward)), tilesets=tilesets))
    tile = tiled.tile(tiled.layers[0].cells[0])
    assert tiled.properties == {"stats": {"hp": 8}, "waves": (True, "a"), "story": "a\nb"}
    assert (tile.class_name, tile.properties, tiled.layers[0].properties) == ("hill", awkward, awkward)


def test_an_object_inherits_from_its_template_and_the_templates_own_tileset(tmp_path):
    save_sheet(tmp_path / "kit" / "art.png")
    own = tileset(tag("tile", properties(a=1, b=1, c=1), id=2, type="loot"), image="art.png")
    (tmp_path / "kit" / "art.tsx").write_text(own, encoding="utf-8")
    template = tag("tileset", firstgid=1, source="art.tsx") + tag(
        "object", properties(b=2, c=2), gid=3, name="chest"
    )
    (tmp_path / "kit" / "chest.tx").write_text(tag("template", template), encoding="utf-8")
    tiled = read_tiled(
        save_map(
            tmp_path, layer("33"), objects(tag("object", properties(c=3), template="kit/chest.tx", x=4, y=4))
        )
    )
    chest = tiled.layers[1].objects[0]
    assert (chest.name, chest.class_name, chest.properties) == ("chest", "loot", {"a": 1, "b": 2, "c": 3})
    assert (chest.bounds, tiled.tile(chest.cell).picture.file.name) == ((4, 0, 8, 4), "art.png")
    assert [path.name for path in tiled.files] == ["map.tmx", "sheet.png", "chest.tx", "art.tsx", "art.png"]


def test_json_is_told_by_its_content_and_mixes_with_xml(tmp_path):
    frames = [{"tileid": 1, "duration": 50}]
    save_json(tmp_path / "land.xml", **SHEET, tiles=[{"id": 0, "type": "bog", "animation": frames}])
    (tmp_path / "a.tx").write_text(tag("template", box(0, 0, name="guard")), encoding="utf-8")
    things = [{"template": "a.tx", "x": 4, "y": 0}, {"polygon": [{"x": 0, "y": 0}, {"x": 3, "y": 1}]}]
    path = save_json(
        tmp_path / "map.tmx",
        width=2,
        height=1,
        tilewidth=4,
        tileheight=4,
        tilesets=[{"firstgid": 5, "source": "land.xml"}],
        properties=[
            {"name": "rules", "type": "class", "value": {"fog": True}},
            {"name": "rate", "type": "float", "value": 2},
        ],
        layers=[
            {"type": "tilelayer", "data": [5.0, "0"]},
            {"type": "group", "layers": [{"type": "objectgroup", "objects": things}]},
        ],
    )
    tiled = read_tiled(path)
    tile = tiled.tile(tiled.layers[0].cells[0])
    assert tiled.properties == {"rules": {"fog": True}, "rate": 2.0}
    assert (tile.class_name, [(tiled.tiles[frame.gid].id, frame.ms) for frame in tile.frames]) == (
        "bog",
        [(1, 50)],
    )
    assert [(each.name, each.bounds) for each in tiled.layers[1].objects] == [
        ("guard", (4, 0, 8, 4)),
        ("", (0, 0, 3, 1)),
    ]


def test_json_from_before_tiled_1_2_keeps_its_properties(tmp_path):
    old = SHEET | {"firstgid": 1, "tileproperties": {"0": {"solid": True}}, "tiles": {"0": {"type": "rock"}}}
    layers = [{"type": "tilelayer", "data": [1]}]
    sizes = {"width": 1, "height": 1, "tilewidth": 4, "tileheight": 4}
    tiled = read_tiled(
        save_json(tmp_path / "map.json", **sizes, tilesets=[old], layers=layers, properties={"title": "Old"})
    )
    assert (tiled.properties, tiled.tiles[1].properties, tiled.tiles[1].class_name) == (
        {"title": "Old"},
        {"solid": True},
        "rock",
    )


def test_paths_written_on_windows_are_found_and_unused_tilesets_may_be_missing(tmp_path):
    save_sheet(tmp_path / "Art" / "Île.png")
    tilesets = tileset(image="art\\îLE.PNG") + tag("tileset", firstgid=50, source="gone.tsx")
    assert tile_ids(read_tiled(save_map(tmp_path, layer("18"), tilesets=tilesets))) == [0, 7]


def test_a_sheet_is_cut_by_its_measured_size_margin_and_spacing(tmp_path):
    save_sheet(tmp_path / "sheet.png", margin=3, spacing=1)
    tilesets = tileset(
        tag("image", source="sheet.png", width=4, height=4), image="", margin=3, spacing=1, columns=1
    )
    assert read_tiled(save_map(tmp_path, layer("88"), tilesets=tilesets)).tiles[1].rect == (38, 3, 4, 4)


def test_a_collection_may_embed_its_image_and_use_part_of_it(tmp_path):
    save_sheet(tmp_path / "own.png")
    image = tag(
        "image",
        tag("data", base64.b64encode((tmp_path / "own.png").read_bytes()).decode(), encoding="base64"),
    )
    tilesets = tileset(tag("tile", image, id=6, x=4, width=8), image="")
    assert read_tiled(save_map(tmp_path, layer("77"), tilesets=tilesets)).tiles[1].rect == (4, 0, 8, 4)


def test_collision_shapes_belong_to_their_tile(tmp_path):
    tiled = read_tiled(
        save_map(tmp_path, layer("11"), tilesets=tileset(tag("tile", objects(box(0, 0)), id=0)))
    )
    assert (len(tiled.layers), [shape.bounds for shape in tiled.tiles[1].shapes]) == (1, [(0, 0, 4, 4)])


def test_reading_a_map_prints_nothing(tmp_path):
    code = "import sys; from game.content.tiled import read_tiled; read_tiled(sys.argv[1])"
    environment = {name: value for name, value in os.environ.items() if not name.startswith("PYGAME")}
    command = [sys.executable, "-c", code, save_map(tmp_path, layer("11"))]
    assert subprocess.run(command, env=environment, capture_output=True, check=True).stdout == b""
