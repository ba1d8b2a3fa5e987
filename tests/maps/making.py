"""Small maps for the tests. The sheet has eight 4x4 tiles, each of one colour with a white top left pixel."""

import base64
import json
import struct
from xml.sax.saxutils import quoteattr

import pygame

from game.content.bundled_tiles import thing_tiles
from game.content.skirmish.values import objects_of, square_of

GRID = 4
COLOURS = [
    (200, 0, 0),
    (0, 200, 0),
    (0, 0, 200),
    (200, 200, 0),
    (0, 200, 200),
    (200, 0, 200),
    (90, 90, 90),
    (9, 9, 9),
]
FLIP_X, FLIP_Y, FLIP_DIAGONAL = 1 << 31, 1 << 30, 1 << 29
_TYPES = {bool: "bool", int: "int", float: "float", str: "string"}


def save_sheet(path, size=(GRID, GRID), margin=0, spacing=0):
    width, height = size
    sheet = pygame.Surface((margin + 8 * (width + spacing), margin + height), pygame.SRCALPHA)
    for number, colour in enumerate(COLOURS):
        left = margin + number * (width + spacing)
        sheet.fill(colour, (left, margin, width, height))
        sheet.set_at((left, margin), "white")
    path.parent.mkdir(parents=True, exist_ok=True)
    pygame.image.save(sheet, path)


def tag(element, inner="", /, **attributes):
    written = "".join(f" {name.rstrip('_')}={quoteattr(str(value))}" for name, value in attributes.items())
    return f"<{element}{written}>{inner}</{element}>"


def properties(**values):
    entries = (
        tag(
            "property",
            name=name,
            type=_TYPES[type(value)],
            value=value if isinstance(value, str) else json.dumps(value),
        )
        for name, value in values.items()
    )
    return tag("properties", "".join(entries))


def tileset(inner="", image="sheet.png", **attributes):
    attributes = {"firstgid": 1, "name": "land", "tilewidth": GRID, "tileheight": GRID} | attributes
    return tag("tileset", (tag("image", source=image) if image else "") + inner, **attributes)


def layer(cells, inner="", name="ground", **attributes):
    """`cells` is a list of gids, or a text with a digit for each."""
    gids = [int(digit) for digit in cells if digit != " "] if isinstance(cells, str) else cells
    return tag(
        "layer", inner + tag("data", ",".join(map(str, gids)), encoding="csv"), name=name, **attributes
    )


def packed(gids, compress=bytes):
    return base64.b64encode(compress(struct.pack(f"<{len(gids)}I", *gids))).decode()


def objects(*inner, name="things", **attributes):
    return tag("objectgroup", "".join(inner), name=name, **attributes)


def box(x, y, width=1, height=1, inner="", **attributes):
    """A rectangle, in squares."""
    return tag(
        "object", inner, x=x * GRID, y=y * GRID, width=width * GRID, height=height * GRID, **attributes
    )


def unit(name, x, y, side=1, creature="soldier", **more):
    return box(x, y, inner=properties(creature=creature, side=side, **more), name=name, type="unit")


def save_map(folder, *parts, size=(2, 1), tilesets=None, name="map.tmx", **attributes):
    if not (folder / "sheet.png").exists():
        save_sheet(folder / "sheet.png")
    defaults = {
        "orientation": "orthogonal",
        "width": size[0],
        "height": size[1],
        "tilewidth": GRID,
        "tileheight": GRID,
    }
    text = tag("map", (tileset() if tilesets is None else tilesets) + "".join(parts), **defaults | attributes)
    (folder / name).write_text(text, encoding="utf-8")
    return folder / name


def save_json(path, **content):
    save_sheet(path.parent / "sheet.png")
    path.write_text(json.dumps(content), encoding="utf-8")
    return path


def tile_ids(tiled, number=0):
    return [tiled.tile(cell).id if cell else None for cell in tiled.layers[number].cells]


def save_plan(folder, plan, *parts, **options):
    """A map from rows of `.` open, `#` wall, `~` water and `_` nothing drawn."""
    rows = plan.split()
    kinds = tag("tile", properties(terrain="wall"), id=1) + tag("tile", properties(terrain="water"), id=2)
    cells = ["_.#~".index(letter) for row in rows for letter in row]
    return save_map(
        folder, layer(cells), *parts, size=(len(rows[0]), len(rows)), tilesets=tileset(kinds), **options
    )


def plan_of(scenario):
    letters = {"open": ".", "wall": "#", "water": "~", "pit": "_", "rough": "r", "thicket": "t"}
    return " ".join("".join(letters[kind] for kind in row) for row in scenario.terrain)


def event(x=0, y=0, name="", id=0, **values):
    return box(x, y, inner=properties(**values), name=name, type="event", id=id)


def pictures_of(shown):
    """The game's own pictures of doors, chests and levers on a shown map, by square."""
    names = {id(tile): name for name, tile in thing_tiles().items()}
    return {
        square_of(shown, each): names[id(shown.tile(each.cell))]
        for _, each in objects_of(shown)
        if each.cell and id(shown.tile(each.cell)) in names
    }
