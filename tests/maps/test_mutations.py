"""Damaged maps either load and draw, or are refused: nothing else may be raised."""

import random
import re
import zlib
from collections import Counter

import pygame

from game.content.skirmish import load_skirmish, map_warnings
from game.problems import BadInput
from game.ui.tiles import MapPicture
from tests.maps.making import box, layer, objects, packed, properties, save_json, save_map, tag, tileset, unit

ODD = [
    "",
    "0",
    "-1",
    "1",
    "3",
    "0.5",
    "1e-320",
    "1e7",
    "-1e7",
    "1e99",
    "nan",
    "4294967295",
    "a",
    "..",
    "map.tmx",
    "true",
    "unit",
]
ODD_JSON = [
    *(each for each in ODD if each[-1:].isdigit()),
    '""',
    '"\\ud800\\u0000"',
    "null",
    "[]",
    "{}",
    "[[1]]",
    "[{}]",
    "NaN",
]
VALUE = re.compile(rb'(?<==")[^"]*|-?\b[0-9][0-9.]*')
JSON_VALUE = re.compile(rb'(?<=:)\s*("[^"]*"|[-\w.]+|\[[^\[\]]*\]|\{[^{}]*\})')
PART = re.compile(rb'<\w+[^<>]*(/>|></\w+>)| \w+="[^"]*"|"\w+": ?[^,\[\]{}]*,')


def mutated(data, dice):
    for _ in range(dice.choice((1, 1, 2, 3))):
        way, is_json = dice.random(), data.startswith(b"{")
        found = list((PART if way > 0.7 else JSON_VALUE if is_json else VALUE).finditer(data))
        if way < 0.1 or not found or data.startswith(b"\x89"):
            start = dice.randrange(len(data) + 1)
            stop, new = start + dice.choice((0, 1, 1, 9999)), dice.randbytes(1)
        else:
            chosen = dice.choice(found)
            start, stop = chosen.span()
            new = (
                chosen[0] * dice.choice((0, 2))
                if way > 0.7
                else dice.choice(ODD_JSON if is_json else ODD).encode()
            )
        data = data[:start] + new + data[stop:]
    return data


def outcome(path, library):
    try:
        skirmish = load_skirmish(path, library)
    except BadInput as error:
        assert all(problem.cause for problem in error.problems) and str(error).encode()
        return "refused"
    map_warnings(skirmish, library)
    picture = MapPicture(skirmish.tiled)
    picture.draw(pygame.Surface((64, 64), 0, 32), (0, 0), 24, 150)
    picture.thumbnail((20, 20))
    return "loaded"


def save_samples(folder):
    tile = tag(
        "tile",
        tag("animation", tag("frame", tileid=1, duration=100)) + objects(box(0, 0, 0.4, 1, "<ellipse/>")),
        id=0,
    )
    (folder / "a.tx").write_text(
        tag("template", unit("Bo", 0, 0, side=2, size=1, facing="west")), encoding="utf-8"
    )
    things = objects(
        unit("Ann", 0, 0),
        tag("object", template="a.tx", x=8, y=4),
        tag("object", gid=2, x=1, y=5, width=6, height=3, rotation=20),
        tag("object", tag("polygon", points="0,0 9,0 0,9"), type="goal", x=0, y=0),
        offsetx=0,
        opacity=0.9,
    )
    image = tag(
        "imagelayer", tag("image", source="sheet.png", trans="ff00ff"), repeatx=1, repeaty=1, offsety=1
    )
    tilesets = tileset(tile + tag("tileoffset", x=0, y=1), margin=0, spacing=0)
    xml = save_map(
        folder,
        properties(objective="hold"),
        image,
        tag("group", layer("121 131")),
        things,
        size=(3, 2),
        tilesets=tilesets,
    )
    wang = {"colors": [{"name": "Water"}], "wangtiles": [{"tileid": 2, "wangid": [1] * 8}]}
    save_json(
        folder / "a.tsj",
        type="tileset",
        image="sheet.png",
        tilewidth=4,
        tileheight=4,
        wangsets=[wang],
        tiles=[{"id": 0}],
    )
    chunk = {"x": -2, "y": 0, "width": 2, "height": 2, "data": packed([1, 2, 3, 1], zlib.compress)}
    layers = [
        {"type": "tilelayer", "encoding": "base64", "compression": "zlib", "chunks": [chunk]},
        {
            "type": "objectgroup",
            "name": "walls",
            "objects": [{"x": 0, "y": 0, "polyline": [{"x": 1, "y": 2}]}],
        },
    ]
    json = save_json(
        folder / "map.tmj",
        infinite=True,
        tilewidth=4,
        tileheight=4,
        layers=layers,
        tilesets=[{"firstgid": 1, "source": "a.tsj"}],
        properties=[{"name": "title", "type": "string", "value": "A"}],
    )
    return xml, json


def mutation_outcomes(files_by_map, library, seeds):
    outcomes = Counter()
    for seed in seeds:
        dice = random.Random(seed)
        path = dice.choice(list(files_by_map))
        file = dice.choice((path, *files_by_map[path]))
        whole = file.read_bytes()
        file.write_bytes(mutated(whole, dice))
        outcomes[outcome(path, library)] += 1
        file.write_bytes(whole)
    return outcomes


def test_a_damaged_map_is_loaded_or_refused_and_never_crashes(tmp_path, library):
    files_by_map = {path: load_skirmish(path, library).tiled.files for path in save_samples(tmp_path)}
    outcomes = mutation_outcomes(files_by_map, library, range(400))
    assert min(outcomes["loaded"], outcomes["refused"]) > 50
