"""Lays tiles out on a sheet, and writes it as a Tiled tileset."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from itertools import groupby
from pathlib import Path
from random import Random
from xml.etree import ElementTree as ET

import pygame

from tools.tileset.pen import TILE, render

FRAME_MS = 160

Painter = Callable[[Random], str]


@dataclass(frozen=True)
class Tile:
    """Variants share a name. `joins` puts a tile in the brush of that name; `frames` animates it.

    Each frame is given by how far along the sheet it lies from this tile.
    """

    name: str
    image: pygame.Surface
    terrain: str | None = None
    joins: int | None = None
    frames: tuple[int, ...] = ()
    class_name: str = ""
    properties: Mapping[str, str | bool] = field(default_factory=dict)


@dataclass(frozen=True)
class Sheet:
    """Tiles that are several `squares` across are centred on the square they are painted on."""

    name: str
    tiles: list[Tile]
    columns: int = 16
    squares: int = 1


def variants(name: str, terrain: str | None, count: int, paint: Painter, squares: int = 1) -> list[Tile]:
    return [Tile(name, render(paint(Random(f"{name} {i}")), squares), terrain) for i in range(count)]


def animated(name: str, terrain: str | None, frames: list[str]) -> list[Tile]:
    first, *rest = map(render, frames)
    return [Tile(name, first, terrain, frames=tuple(range(len(frames))))] + [
        Tile(f"{name} frame", f, terrain) for f in rest
    ]


def add(parent: ET.Element, tag: str, **attributes: object) -> ET.Element:
    return ET.SubElement(parent, tag, {key: str(value) for key, value in attributes.items()})


def add_properties(parent: ET.Element, properties: Mapping[str, str | int]) -> None:
    listed = add(parent, "properties")
    for name, value in sorted(properties.items()):
        if isinstance(value, str):
            add(listed, "property", name=name, value=value)
        else:
            add(listed, "property", name=name, type=type(value).__name__, value=str(value).lower())


def _brushes(sheet: Sheet) -> Iterator[ET.Element]:
    for name in dict.fromkeys(tile.name for tile in sheet.tiles if tile.joins):
        members = [(i, tile.joins) for i, tile in enumerate(sheet.tiles) if tile.name == name and tile.joins]
        corners = any(joins & 0b10101010 for _, joins in members)
        icon = next(i for i, joins in members if joins == (0b11100 if corners else 0b10100))
        colour = "#{:02x}{:02x}{:02x}".format(*sheet.tiles[icon].image.get_at((TILE - 8, TILE - 8))[:3])
        brush = ET.Element("wangset", name=name.capitalize(), type="mixed" if corners else "edge")
        brush.set("tile", str(icon))
        add(brush, "wangcolor", name=name.capitalize(), color=colour, tile=icon, probability=1)
        for i, joins in members:
            add(brush, "wangtile", tileid=i, wangid=",".join(str(joins >> bit & 1) for bit in range(8)))
        yield brush


def write(sheet: Sheet, folder: Path) -> None:
    size, rows = TILE * sheet.squares, -(-len(sheet.tiles) // sheet.columns)
    image = pygame.Surface((size * sheet.columns, size * rows), pygame.SRCALPHA)
    for i, tile in enumerate(sheet.tiles):
        image.blit(tile.image, (i % sheet.columns * size, i // sheet.columns * size))
    # Sixty-four levels a channel look the same, and make the files a quarter smaller.
    pygame.surfarray.pixels3d(image)[:] &= 0b11111100
    pygame.image.save(image, folder / f"{sheet.name}.png")

    root = ET.Element("tileset", version="1.8", tiledversion="1.8.2", name=sheet.name)
    shape = {"tilewidth": size, "tileheight": size, "tilecount": rows * sheet.columns}
    root.attrib |= {key: str(value) for key, value in (shape | {"columns": sheet.columns}).items()}
    if margin := (size - TILE) // 2:
        add(root, "tileoffset", x=-margin, y=margin)
    add(root, "image", source=f"{sheet.name}.png", width=image.width, height=image.height)
    for i, tile in enumerate(sheet.tiles):
        properties = {"terrain": tile.terrain} if tile.terrain else tile.properties
        if not properties and not tile.frames:
            continue
        entry = add(root, "tile", id=i)
        if tile.class_name:
            entry.set("type", tile.class_name)
        if properties:
            add_properties(entry, properties)
        if tile.frames:
            animation = add(entry, "animation")
            for frame, run in groupby(tile.frames):
                add(animation, "frame", tileid=i + frame, duration=FRAME_MS * len(list(run)))
    if brushes := list(_brushes(sheet)):
        add(root, "wangsets").extend(brushes)
    save(root, folder / f"{sheet.name}.tsx")


def save(root: ET.Element, file: Path) -> None:
    ET.indent(root, " ")
    text = f'<?xml version="1.0" encoding="UTF-8"?>\n{ET.tostring(root, "unicode")}\n'
    file.write_text(text, encoding="utf-8", newline="\n")
