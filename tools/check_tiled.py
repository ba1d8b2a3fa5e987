"""Compare the map reader with Tiled's own pictures and readings: python -m tools.check_tiled FOLDER

FOLDER has one folder for each map under cases/, public/ and refused/. A map that loads comes with
expected.png (from tmxrasterizer), perhaps expected-<N>ms.png, and expected.json. A map to refuse comes
with expect.txt, a word that the message must contain.
"""

import argparse
import json
import math
import re
import sys
import time
import tracemalloc
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import numpy as np
import pygame

from game.content.tiled import ObjectLayer, TiledMap, TileLayer, read_tiled
from game.problems import BadInput
from game.ui.tiles import draw_tiles

CHANNEL_TOLERANCE = 4
# Qt and SDL pick different pixels along the edges of a picture turned by an odd angle.
TURNED_TOLERANCE = 0.001
MAX_SECONDS = 2
MAX_MEGABYTES = 300


def map_in(folder: Path) -> Path:
    return next(path for name in ("map.tmx", "map.tmj", "map.json") if (path := folder / name).exists())


def on_solid_ground(surface: pygame.Surface) -> Any:
    ground = pygame.Surface(surface.size, 0, 32)
    ground.fill((90, 40, 130))
    ground.blit(surface, (0, 0))
    return pygame.surfarray.array3d(ground).astype(np.int16)


def picture_faults(tiled: TiledMap, reference: Path) -> Iterator[str]:
    timed = re.search(r"(\d+)ms", reference.name)
    drawn, expected = draw_tiles(tiled, int(timed[1]) if timed else 0), pygame.image.load(reference)
    if drawn.size != expected.size:
        yield f"{reference.name}: the picture is {drawn.size}, not {expected.size}"
        return
    wrong = np.abs(on_solid_ground(drawn) - on_solid_ground(expected)).max(axis=2) > CHANNEL_TOLERANCE
    layers = (layer for layer in tiled.layers if isinstance(layer, ObjectLayer))
    turned = any(each.cell and each.rotation % 90 for layer in layers for each in layer.objects)
    if wrong.mean() > (TURNED_TOLERANCE if turned else 0):
        yield f"{reference.name}: {wrong.sum()} pixels differ ({wrong.mean():.3%})"


def differs(what: str, found: object, expected: object) -> Iterator[str]:
    # Through JSON, so that true is not 1 and a tuple is a list.
    found, expected = (json.dumps(value, sort_keys=True) for value in (found, expected))
    if found != expected:
        yield f"{what}: {found}, not {expected}"


def reading_faults(tiled: TiledMap, expected: dict[str, Any]) -> Iterator[str]:
    yield from differs("size", (tiled.width, tiled.height), expected["size"])
    yield from differs("tile size", (tiled.tile_width, tiled.tile_height), expected["tile_size"])
    yield from differs("origin", tiled.origin, expected["origin"])
    # The readings of other people's maps give sizes alone.
    if "map" in expected:
        return
    yield from differs("properties", tiled.properties, expected.get("properties", {}))
    layers = [
        {"name": layer.name, "properties": layer.properties} for layer in tiled.layers if layer.properties
    ]
    yield from differs("layers", layers, expected.get("layers", []))
    for square in expected.get("squares", []):
        layer = next(
            each for each in tiled.layers if isinstance(each, TileLayer) and each.name == square["layer"]
        )
        x, y = square["at"]
        tile = tiled.tile(layer.cells[y * tiled.width + x])
        yield from differs(
            f"square {x}, {y}", (tile.class_name, tile.properties), (square["class"], square["properties"])
        )
    objects = {
        each.id: each for layer in tiled.layers if isinstance(layer, ObjectLayer) for each in layer.objects
    }
    yield from differs(
        "object ids", sorted(objects), sorted(each["id"] for each in expected.get("objects", []))
    )
    for wanted in expected.get("objects", []):
        if each := objects.get(wanted["id"]):
            found = (each.name, each.class_name, each.properties)
            yield from differs(
                f"object {each.id}", found, (wanted["name"], wanted["class"], wanted["properties"])
            )
            if "center" in wanted and math.dist(each.centre, wanted["center"]) > 0.01:
                yield f"object {each.id}: its centre is {each.centre}, not {wanted['center']}"


def loading_faults(folder: Path) -> Iterator[str]:
    expected = json.loads((folder / "expected.json").read_text(encoding="utf-8"))
    try:
        tiled = read_tiled(folder / expected["map"] if "map" in expected else map_in(folder))
        yield from reading_faults(tiled, expected)
        for reference in (folder / "expected.png", *sorted(folder.glob("expected-*ms.png"))):
            yield from picture_faults(tiled, reference)
    except BadInput as error:
        yield f"refused: {error}"


def refusal_faults(folder: Path) -> Iterator[str]:
    word = (folder / "expect.txt").read_text(encoding="utf-8").strip()
    message = None
    # All is traced but Pillow's pixels, which are one image of at most 64 MB at a time.
    tracemalloc.start()
    start = time.perf_counter()
    try:
        read_tiled(map_in(folder))
    except BadInput as error:
        # The folder's own name must not supply the word.
        message = str(error).replace(str(folder), "")
    seconds, megabytes = time.perf_counter() - start, tracemalloc.get_traced_memory()[1] / 2**20
    tracemalloc.stop()
    if message is None:
        yield "was not refused"
    elif word not in message.lower():
        yield f"'{word}' is not in the message: {message}"
    if seconds > MAX_SECONDS or megabytes > MAX_MEGABYTES:
        yield f"took {seconds:.1f} s and {megabytes:.0f} MB"


def main() -> int:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("folder", type=Path)
    root = parser.parse_args().folder
    total = failed = 0
    for kind, check in (("cases", loading_faults), ("public", loading_faults), ("refused", refusal_faults)):
        folders = sorted(path for path in root.glob(f"{kind}/*") if path.is_dir())
        right = 0
        for folder in folders:
            faults = list(check(folder))
            right += not faults
            for fault in faults:
                print(f"{kind}/{folder.name}: {fault}")
        print(f"{kind}: {right} of {len(folders)} right")
        total, failed = total + len(folders), failed + len(folders) - right
    return 1 if failed or not total else 0


if __name__ == "__main__":
    sys.exit(main())
