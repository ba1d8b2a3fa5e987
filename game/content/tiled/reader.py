"""Has pytmx parse the plain tree, and copies the result into our own model."""

import os
from array import array
from dataclasses import replace
from functools import cache
from itertools import chain
from pathlib import Path
from typing import Any

from game.content.tiled.flatten import PlainMap
from game.content.tiled.model import Frame, Layer, MapObject, ObjectLayer, Tile, TiledMap, TileLayer
from game.content.tiled.properties import read_properties


def read_tiled(path: Path | str) -> TiledMap:
    """Read an orthogonal map with its tilesets, templates and images, or raise BadInput."""
    path = Path(path)
    plain = PlainMap(path)
    parsed = _parse(plain, path)
    return TiledMap(
        path=path,
        files=tuple(plain.files.paths),
        width=parsed.width,
        height=parsed.height,
        tile_width=parsed.tilewidth,
        tile_height=parsed.tileheight,
        origin=plain.board[:2],
        render_order=parsed.renderorder,
        background=plain.source.colour("backgroundcolor"),
        properties=read_properties(plain.source.element),
        layers=tuple(
            _layer(layer, parsed.get_layer_by_name(str(number)), plain)
            for number, layer in enumerate(plain.layers)
        ),
        tiles={gid: _tile(gid, parsed, plain) for gid in range(1, len(plain.palette.tiles) + 1)},
    )


def _parse(plain: PlainMap, path: Path) -> Any:
    # pytmx imports pygame, which is slow to load and greets on stdout unless told not to.
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    import pytmx

    parsed = pytmx.TiledMap(invert_y=False)
    parsed.filename = str(path)
    # Cells keep their numbers and flags. This is also several times faster than pytmx's renumbering.
    parsed.register_gid_check_flags = cache(int)
    parsed.parse_xml(plain.tree)
    return parsed


def _layer(layer: Layer, parsed: Any, plain: PlainMap) -> Layer:
    if isinstance(parsed, list):
        objects = tuple(_object(each, plain) for each in parsed)
        return ObjectLayer(**vars(layer), objects=objects, top_down=vars(parsed)["draworder"] != "index")
    if hasattr(parsed, "data"):
        return TileLayer(**vars(layer), cells=array("I", chain.from_iterable(parsed.data)))
    return layer


def _tile(gid: int, parsed: Any, plain: PlainMap) -> Tile:
    details = parsed.get_tile_properties_by_gid(parsed.register_gid(gid))
    return replace(
        plain.palette.tile(gid),
        frames=tuple(Frame(parsed.tiledgidmap[frame.gid], frame.duration) for frame in details["frames"]),
        shapes=tuple(_object(shape, plain) for shape in details.get("colliders", ())),
    )


def _object(parsed: Any, plain: PlainMap) -> MapObject:
    traits = plain.objects.aside[int(parsed.aside)]
    corner = (0.0, 0.0)
    if parsed.gid:
        tile = plain.palette.tile(parsed.gid)
        (across, down), (right, below) = tile.tileset.alignment, tile.tileset.offset
        corner = (
            parsed.width * (right / tile.rect[2] - across),
            parsed.height * (below / tile.rect[3] - down),
        )
    return MapObject(
        id=parsed.id,
        name=parsed.name,
        class_name=parsed.type,
        properties=traits.properties,
        shape=traits.shape,
        x=parsed.x,
        y=parsed.y,
        width=parsed.width,
        height=parsed.height,
        rotation=parsed.rotation,
        visible=parsed.visible,
        opacity=parsed.opacity,
        corner=corner,
        points=traits.points,
        cell=parsed.gid,
    )
