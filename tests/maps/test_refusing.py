import os
import struct
import zlib

import pytest

from game.cli import main
from game.content import limits
from game.content.tiled import read_tiled
from game.content.tiled.cells import zstd
from game.problems import BadInput
from tests.maps.making import layer, objects, packed, save_map, save_sheet, tag, tileset


def refusal(path):
    with pytest.raises(BadInput) as caught:
        read_tiled(path)
    return str(caught.value).replace(str(path.parent) + os.sep, "")


def compressed(text, kind="zlib"):
    return tag("layer", tag("data", text, encoding="base64", compression=kind), name="ground")


def png(width, height, rows):
    chunks = [
        (b"IHDR", struct.pack(">IIBBBBB", width, height, 8, 0, 0, 0, 0)),
        (b"IDAT", zlib.compress(rows)),
        (b"IEND", b""),
    ]
    written = (
        struct.pack(">I", len(body)) + kind + body + struct.pack(">I", zlib.crc32(kind + body))
        for kind, body in chunks
    )
    return b"\x89PNG\r\n\x1a\n" + b"".join(written)


FAR_CHUNKS = "".join(tag("chunk", "1", x=x, y=0, width=1, height=1) for x in (0, 9999))
BAD_MAPS = {
    "map: the orientation is 'oblique'": ("", {"orientation": "oblique"}),
    "map: the map is 513x1 squares, past the limit of 512x512": ("", {"size": (513, 1)}),
    "map: width and height must be at least 1": ("", {"size": (0, 1)}),
    "map: tilewidth must be from 1": ("", {"tilewidth": 0}),
    "span 10000x1 squares, past the limit": (tag("layer", tag("data", FAR_CHUNKS)), {"infinite": 1}),
    "layer 'ground': has 3 tiles, but 2x1 squares need 2": (layer("111"), {}),
    "layer 'ground': '-1' in the tile data": (layer([1, -1]), {}),
    "layer 'ground', square (1, 0): uses tile gid 9": (layer("19"), {}),
    "layer 'ground': opacity must be a number, not 'half'": (layer("11", opacity="half"), {}),
    "layer 'things', object 'a': x must be from": (objects(tag("object", name="a", x="nan")), {}),
    "object 'a': the template 'guard.tx' is missing": (
        objects(tag("object", name="a", template="guard.tx")),
        {},
    ),
    "the tileset 'gone.tsx' is missing": (
        layer("11"),
        {"tilesets": tag("tileset", firstgid=1, source="gone.tsx")},
    ),
    "map.tmx: is a map, not a Tiled tileset": (
        layer("11"),
        {"tilesets": tag("tileset", firstgid=1, source="map.tmx")},
    ),
    "tileset 'land': the image 'gone.png' is missing": (layer("11"), {"tilesets": tileset(image="gone.png")}),
    "layer 'ground': the zlib compressed tile data is damaged": (compressed("AAAAAAAA"), {}),
    "layer 'ground': the compressed data unpacks to too many": (
        compressed(packed([0] * 99_999, zlib.compress)),
        {},
    ),
    "past the limit of its 2x1 squares": (compressed(packed([0] * 99_999, zstd.compress), "zstd"), {}),
    "past the limit of 64 MB once unpacked": (compressed("") * 65, {"size": (512, 512)}),
    "nested deeper than the limit": ("<group>" * 5000 + "</group>" * 5000, {}),
    "more than the limit of 1000 layers": ("<group/>" * 1001, {}),
    "belongs in neither CSV nor Base64": (tag("layer", tag("data", "1,😀")), {}),
    "one XML tag is longer than the limit": (tag("a", b="c" * 5_000_000), {}),
    "map.tmx: line 2, column 3: broken XML": ("\n</a>", {}),
}


@pytest.mark.parametrize("message", BAD_MAPS)
def test_a_bad_map_is_refused_by_place_and_cause(tmp_path, message):
    body, options = BAD_MAPS[message]
    assert message in refusal(save_map(tmp_path, body, **options))


BAD_FILES = {
    "the file is empty": b" \n",
    "neither XML nor a JSON object": b"PK\x03\x04",
    "line 2, column 2: broken JSON": b'{"layers":\n[',
    "'layers' must be a list": b'{"layers": 3}',
    "not a Tiled map, tileset or template": b'{"name": "a"}',
    "nested deeper than the limit": b'{"layers":' + b"[" * 100_000,
    "past the limit of 300000 tags": b'{"layers":[' + b"[]," * 600_000,
    "is a tileset, not a Tiled map": b"<tileset/>",
    "line 1, column 9: the text is not UTF-8": b'<map a="\xe9"/>',
    "declares its own entities": b'<!DOCTYPE map [<!ENTITY a "aa"><!ENTITY b "&a;&a;">]><map>&b;</map>',
}


@pytest.mark.parametrize("message", BAD_FILES)
def test_a_file_that_is_no_map_is_refused_by_name(tmp_path, message):
    (tmp_path / "map.tmx").write_bytes(BAD_FILES[message])
    found = refusal(tmp_path / "map.tmx")
    assert found.startswith("map.tmx: ")
    assert message in found


BAD_IMAGES = {
    "is 30000x30000 pixels, past the limit of 64 MB": png(30_000, 30_000, b""),
    "not a PNG, JPEG, GIF, BMP or WebP": b"a picture",
    "a Git LFS pointer": b"version https://git-lfs.github.com/spec/v1",
}


DAMAGED_IMAGES = [
    png(4, 4, bytes(20))[:-20],
    png(4, 4, bytes(20)).replace(b"IDATx", b"IDATy"),
]


@pytest.mark.parametrize(
    ("message", "data"),
    [*BAD_IMAGES.items(), *(("it is damaged or cut short", data) for data in DAMAGED_IMAGES)],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_image_is_refused_without_being_drawn(tmp_path, message, data):
    (tmp_path / "sheet.png").write_bytes(data)
    found = refusal(save_map(tmp_path, layer("11")))
    assert found.startswith("sheet.png: ")
    assert message in found


@pytest.mark.parametrize("name", ["a.png", "a.jpg", "a.bmp"])
def test_an_image_is_read_whole_and_refused_when_cut_short(tmp_path, name):
    save_sheet(tmp_path / name)
    path = save_map(tmp_path, layer("18"), tilesets=tileset(image=name))
    assert read_tiled(path).tiles[1].picture.width == 32
    (tmp_path / name).write_bytes((tmp_path / name).read_bytes()[:-30])
    assert refusal(path) == f"{name}: the image cannot be read: it is damaged or cut short"


@pytest.mark.parametrize("rows", [bytes(10), b"\x09" * 20])
def test_check_refuses_a_png_whose_checksums_hold_but_whose_pixels_are_bad(tmp_path, capsys, rows):
    (tmp_path / "sheet.png").write_bytes(png(4, 4, rows))
    assert main(["check", str(save_map(tmp_path, layer("11")))]) == 1
    assert "sheet.png: the image cannot be read" in "".join(capsys.readouterr())


def test_a_png_with_a_damaged_comment_is_read_since_it_can_be_drawn(tmp_path):
    whole = png(4, 4, bytes(20))
    (tmp_path / "sheet.png").write_bytes(whole[:33] + b"\0\0\0\3tEXta\0bXXXX" + whole[33:])
    assert read_tiled(save_map(tmp_path, layer("11"))).tiles[1].picture.width == 4


def test_templates_that_refer_to_each_other_are_refused(tmp_path):
    for name, other in ("ab", "ba"):
        (tmp_path / f"{name}.tx").write_text(
            tag("template", tag("object", template=f"{other}.tx")), encoding="utf-8"
        )
    path = save_map(tmp_path, objects(tag("object", template="a.tx")))
    assert refusal(path) == "b.tx: object: the template 'a.tx' refers to itself"


def test_a_folder_is_neither_a_map_nor_an_image(tmp_path):
    (tmp_path / "art").mkdir()
    assert refusal(tmp_path / "art") == "art: is a folder, not a file"
    assert (
        refusal(save_map(tmp_path, layer("11"), tilesets=tileset(image="art")))
        == "art: is a folder, not a file"
    )


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="this system has no named pipes")
def test_a_pipe_is_refused_without_being_opened(tmp_path):
    os.mkfifo(tmp_path / "sheet.png")
    assert refusal(save_map(tmp_path, layer("11"))) == "sheet.png: is a device, pipe or socket, not a file"


def test_a_file_past_the_size_limit_is_refused_unread(tmp_path):
    with (tmp_path / "map.tmx").open("wb") as stream:
        stream.truncate(limits.MAX_FILE_BYTES + 1)
    assert refusal(tmp_path / "map.tmx") == "map.tmx: is larger than the limit of 64 MB"
