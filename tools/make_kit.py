"""Writes what Tiled offers a map maker: the project's types, the templates and the units' pictures.

Run it after a change to the bundled creatures, their figures, the kinds of terrain or a map's properties.
"""

import argparse
import json
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any, get_args
from xml.etree import ElementTree as ET

import pygame

from game.board.geometry import STEPS
from game.content.data.library import load_library
from game.content.folders import MAPS
from game.content.limits import MAX_SIDES
from game.rules.data.library import Library
from game.rules.data.scenario import USUAL_ALERT, Objective, Stance, TurnOrder
from tools.contact_sheet import ASSETS, TEAM_SLOT, outlined, render
from tools.tileset.pen import BONE, INK, TILE
from tools.tileset.sheet import add, add_properties, save

Properties = Mapping[str, str | int]

# A picture cannot follow its object's `side`, so its cloth is of no side's colour.
UNDYED = ("#a89f94", "#756d70", "#d9d0bf")
FIRST_MONSTER = "goblin"
ENUM_OF = {
    **{name: name.capitalize() for name in ("creature", "facing", "terrain", "turns", "objective", "stance")},
    **{f"side_{side}_player": "Player" for side in range(1, MAX_SIDES + 1)},
}


def texts(*names: str) -> dict[str, str]:
    return {name + language: "" for name in names for language in ("", "_ja")}


def blank(names: str, value: str | int = "") -> dict[str, str | int]:
    return dict.fromkeys(names.split(), value)


# Tiled saves a member only once it is changed, so 0 and "" stand for "not given".
CLASSES: dict[str, tuple[str, str, Properties]] = {
    "unit": (
        "object tile",
        BONE,
        blank("creature facing weapons wears items arts figure group")
        | blank("side size hp mp arrives", 0)
        | blank("leader unaware unready vital must_escape absent", False)
        | {"hold": True, "stance": "attack", "alert": USUAL_ALERT},
    ),
    "deploy": ("object", "#6fe9ff", {"side": 0}),
    "goal": ("object", "#f2c14e", {"side": 0, "absent": False}),
    "door": ("object tile", "#c49a64", blank("locked absent", False)),
    "chest": ("object tile", "#e59a3c", {"gives": "", "absent": False}),
    "event": (
        "object tile",
        "#b9a3f5",
        blank("when by after unless remove add wake join give")
        | texts("say", "objective_text")
        | blank("repeat absent", False)
        | {"win": 0},
    ),
    "ground": ("layer object", "#7fd67a", {"terrain": "", "absent": False}),
    "skirmish": (
        "map",
        BONE,
        texts("title", "briefing", "objective_text", "goal_text", "victory", "defeat")
        | texts(*(f"side_{side}_name" for side in range(1, MAX_SIDES + 1)))
        | {f"side_{side}_player": "" for side in range(1, MAX_SIDES + 1)}
        | blank("round_limit escape_count", 0)
        | {"turns": "ap", "objective": "rout", "hold_rounds": 3, "teams": ""},
    ),
}

# File, name, class, squares across, and properties.
SHAPES: tuple[tuple[str, str, str, int, Properties], ...] = (
    ("zone-deploy-1", "Side 1", "deploy", 3, {"side": 1}),
    ("zone-deploy-2", "Side 2", "deploy", 3, {"side": 2}),
    ("zone-goal", "Goal", "goal", 3, {"side": 1}),
    ("zone-goal-shared", "Goal", "goal", 3, {}),
    ("event-start", "Start", "event", 1, {"when": "start"}),
    ("event-round", "Round", "event", 1, {"when": "round 3"}),
    ("event-enter", "Enter", "event", 3, {"when": "enter"}),
    ("event-falls", "Falls", "event", 1, {"when": "falls NAME"}),
    ("event-hurt", "Hurt", "event", 1, {"when": "hurt NAME"}),
    ("event-victory", "Victory", "event", 1, {"when": "victory"}),
)


def enums(library: Library) -> dict[str, list[str]]:
    """Tiled shows the first value while none is chosen, so that is the default, or else a blank."""
    return {
        "Creature": ["", *library.creatures],
        "Facing": ["", *STEPS],
        "Terrain": ["", *library.terrain],
        "Turns": list(get_args(TurnOrder)),
        "Objective": list(get_args(Objective)),
        "Stance": list(get_args(Stance)),
        "Player": ["", "person", "computer"],
    }


def _type_name(value: str | int) -> str:
    return "string" if isinstance(value, str) else type(value).__name__


def _property_types(library: Library) -> Iterator[dict[str, Any]]:
    for name, values in enums(library).items():
        yield {
            "name": name,
            "storageType": "string",
            "type": "enum",
            "values": values,
            "valuesAsFlags": False,
        }
    for name, (uses, colour, defaults) in CLASSES.items():
        members = [
            {"name": key, "type": _type_name(value), "value": value}
            | ({"propertyType": ENUM_OF[key]} if key in ENUM_OF else {})
            for key, value in sorted(defaults.items())
        ]
        yield {"name": name, "type": "class", "useAs": uses.split(), "color": colour, "members": members}


def _name_enums(root: ET.Element) -> ET.Element:
    for each in root.iter("property"):
        if enum := ENUM_OF.get(each.attrib["name"]):
            each.set("propertytype", enum)
    return root


def write_types(library: Library, kit: Path) -> None:
    """Tiled 1.9 and later take classes from the project. Tiled 1.8 takes those of objects from a file."""
    project = {
        "folders": ["."],
        "objectTypesFile": "objecttypes.xml",
        "propertyTypes": [{"id": i, **each} for i, each in enumerate(_property_types(library), 1)],
    }
    text = json.dumps(project, indent=4, sort_keys=True) + "\n"
    (kit / "squarehold.tiled-project").write_text(text, encoding="utf-8", newline="\n")
    root = ET.Element("objecttypes")
    for name, (uses, colour, defaults) in CLASSES.items():
        if uses.startswith("object"):
            entry = add(root, "objecttype", name=name, color=colour)
            for key, value in sorted(defaults.items()):
                add(entry, "property", name=key, type=_type_name(value), default=str(value).lower())
    save(_name_enums(root), kit / "objecttypes.xml")


def write_template(
    kit: Path, file: str, name: str, tileset: str, properties: Properties, **shape: object
) -> None:
    root = ET.Element("template")
    if tileset:
        add(root, "tileset", firstgid=1, source=f"../../tiles/{tileset}.tsx")
    placed = add(root, "object", name=name, **shape)
    if properties:
        add_properties(placed, properties)
    save(_name_enums(root), kit / "templates" / f"{file}.tx")


def unit_picture(library: Library, creature: str) -> pygame.Surface:
    """The figure on its footprint, which it fills exactly."""
    footprint = library.creatures[creature].stands_on
    picture = pygame.Surface((footprint.width * TILE, footprint.height * TILE), pygame.SRCALPHA)
    pygame.draw.rect(picture, INK + "50", picture.get_rect().inflate(-6, -6), border_radius=14)
    pygame.draw.rect(picture, BONE, picture.get_rect().inflate(-6, -6), 3, border_radius=14)
    svg = (ASSETS / "figures" / f"{creature}.svg").read_text(encoding="utf-8")
    for slot, colour in zip(TEAM_SLOT, UNDYED, strict=True):
        svg = svg.replace(slot, colour)
    figure = render(svg, 2 * picture.width)
    figure = figure.subsurface(figure.get_bounding_rect())
    size = figure.get_rect().fit(picture.get_rect().inflate(-8, -8)).size
    figure = outlined(pygame.transform.smoothscale(figure, size))
    picture.blit(figure, figure.get_rect(center=picture.get_rect().center))
    return picture


def write_units(library: Library, kit: Path, tiles: Path) -> None:
    """Maps store a tile by its creature's place in the data, so a new creature goes last."""
    (tiles / "units").mkdir(exist_ok=True)
    root = ET.Element("tileset", version="1.8", name="units", columns="0", objectalignment="topleft")
    root.attrib |= {"tilewidth": str(TILE), "tileheight": str(TILE), "tilecount": str(len(library.creatures))}
    heroes = list(library.creatures).index(FIRST_MONSTER)
    for i, (creature, sheet) in enumerate(library.creatures.items()):
        picture = unit_picture(library, creature)
        pygame.image.save(picture, tiles / "units" / f"{creature}.png")
        size = {"width": picture.width, "height": picture.height}
        properties: Properties = {"creature": creature, "side": 1 if i < heroes else 2}
        tile = add(root, "tile", id=i, type="unit")
        add_properties(tile, properties)
        add(tile, "image", source=f"units/{creature}.png", **size)
        write_template(kit, creature, sheet.name, "units", properties, type="unit", gid=i + 1, **size)
    save(_name_enums(root), tiles / "units.tsx")


def write_things(kit: Path, tiles: Path) -> None:
    for tile in ET.parse(tiles / "things.tsx").iterfind("tile[@type]"):
        [picture] = (each.attrib["value"] for each in tile.iterfind("*/property[@name='picture']"))
        shape = {"type": tile.get("type"), "gid": int(tile.attrib["id"]) + 1, "width": TILE, "height": TILE}
        name = picture.removeprefix("side_").removesuffix("_locked").capitalize()
        write_template(kit, f"thing-{picture.replace('_', '-')}", name, "things", {}, **shape)
    for file, name, class_name, squares, properties in SHAPES:
        write_template(
            kit, file, name, "", properties, type=class_name, width=squares * TILE, height=squares * TILE
        )


def main() -> None:
    argparse.ArgumentParser(description=__doc__).parse_args()
    library, kit, tiles = load_library(), MAPS / "kit", MAPS / "tiles"
    write_types(library, kit)
    write_units(library, kit, tiles)
    write_things(kit, tiles)


if __name__ == "__main__":
    main()
