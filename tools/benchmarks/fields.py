"""Seeded maps to measure on."""

import random
from pathlib import Path

import pygame

from game.content.data.library import load_library
from game.content.skirmish import load_skirmish
from game.rules.data.scenario import Scenario

TILE = 64
_TERRAIN = ("open", "rough", "wall", "", "")
_CREATURES = ("soldier", "archer", "knight", "mage", "goblin")


def _sheet(path: Path) -> None:
    """Three opaque ground tiles, and two that are partly clear."""
    sheet = pygame.Surface((TILE * len(_TERRAIN), TILE), pygame.SRCALPHA)
    for number, colour in enumerate(("#6f9a55", "#bd9c6a", "#625b77")):
        sheet.fill(colour, (number * TILE, 0, TILE, TILE))
    for number, colour in ((3, "#8db565"), (4, "#ecd27a")):
        pygame.draw.aacircle(sheet, colour, ((number + 0.5) * TILE, TILE / 2), TILE / number)
    pygame.image.save(sheet, path)


def write_field(
    folder: Path, side: int, units: int, walls: float = 0.15, rough: float = 0.1, within: int | None = None
) -> Path:
    """A square map with one full layer and two that are a third full.

    Units are scattered all over it, or `within` a square of that side in its middle.
    """
    rng, path = random.Random(side + units), folder / f"field-{side}-{units}-{within}.tmx"
    _sheet(folder / "sheet.png")
    ground = rng.choices((1, 2, 3), (1 - walls - rough, rough, walls), k=side * side)
    layers = [ground, *([gid * (rng.random() < 1 / 3) for _ in ground] for gid in (4, 5))]
    band = range((side - (within or side)) // 2, (side + (within or side)) // 2)
    free = [
        index
        for index, gid in enumerate(ground)
        if gid == 1 and index // side in band and index % side in band
    ]
    places = rng.sample(free, units)
    grid = f'tilewidth="{TILE}" tileheight="{TILE}"'
    text = f'<map orientation="orthogonal" width="{side}" height="{side}" {grid}>'
    text += f'<tileset firstgid="1" name="field" {grid} tilecount="5" columns="5">'
    text += f'<image source="sheet.png" width="{5 * TILE}" height="{TILE}"/>'
    for number, kind in enumerate(_TERRAIN[:3]):
        text += (
            f'<tile id="{number}"><properties><property name="terrain" value="{kind}"/></properties></tile>'
        )
    text += "</tileset>"
    for number, cells in enumerate(layers):
        text += f'<layer name="layer {number}" width="{side}" height="{side}">'
        text += f'<data encoding="csv">{",".join(map(str, cells))}</data></layer>'
    text += '<objectgroup name="units">'
    for number, place in enumerate(places):
        y, x = divmod(place, side)
        text += f'<object id="{number + 1}" type="unit" x="{x * TILE}" y="{y * TILE}"><properties>'
        text += f'<property name="creature" value="{_CREATURES[number % len(_CREATURES)]}"/>'
        text += f'<property name="side" value="{1 + number % 2}"/></properties></object>'
    path.write_text(text + "</objectgroup></map>", "utf-8")
    return path


def field(folder: Path, side: int, units: int) -> Scenario:
    return load_skirmish(write_field(folder, side, units), load_library()).scenario
