"""Writes a site and its scenario as Tiled 1.8 would."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from xml.etree import ElementTree as ET

from game.board.geometry import Square
from game.content.generator.shapes import box
from game.content.generator.site import Site
from game.content.generator.tiles import paints
from game.rules.data.library import Library
from game.rules.data.scenario import Scenario

_TILE = 128
# More than any sheet holds, so that a sheet can grow and leave the map's text as it was.
_SHEET_ROOM = 2000


def tmx_text(site: Site, scenario: Scenario, library: Library, tiles: Path) -> str:
    root = ET.Element("map", version="1.8", orientation="orthogonal", renderorder="right-down")
    _set(root, width=site.width, height=site.height, tilewidth=_TILE, tileheight=_TILE, infinite=0)
    teams = ", ".join("+".join(map(str, team)) for team in scenario.teams)
    names = ("objective", "round_limit", "hold_rounds", "escape_count")
    _properties(root, {name: getattr(scenario, name) for name in names} | scenario.texts | {"teams": teams})
    first = {name: 1 + number * _SHEET_ROOM for number, name in enumerate(site.sheets())}
    for name, gid in first.items():
        _add(root, "tileset", firstgid=gid, source=(tiles / f"{name}.tsx").as_posix())
    for name in (name for name, layer in site.layers.items() if layer):
        layer = _add(root, "layer", id=0, name=name, width=site.width, height=site.height)
        if name == "Seal":
            # Its one tile is on the goal's first square, and belongs in the very middle.
            (left, top), (right, bottom) = site.goal[0], site.goal[-1]
            _set(layer, offsetx=(right - left) * _TILE // 2, offsety=(bottom - top) * _TILE // 2)
        _add(layer, "data", encoding="csv").text = _csv(site, name, first)

    things, zones, units = (_add(root, "objectgroup", id=0, name=n) for n in ("Things", "Zones", "Units"))
    for (x, y), name in site.doors.items():
        door = paints()[name]
        # A tile object hangs from its bottom left corner.
        gid = first[door.sheet] + door.tiles[""][0]
        _set(_object(things, "door", [(x, y + 1)], {}), gid=gid, name=name.capitalize())
    for event in scenario.events:
        words = {
            "when": f"round {event.round}",
            "remove": ", ".join(event.remove),
            "add": ", ".join(event.add),
        }
        _object(things, "event", site.way_out, words | event.texts)
    for zone in scenario.zones:
        shut = list(zone.squares) == site.way_out
        made = _object(zones, zone.kind, zone.squares, {"side": zone.side, "absent": shut})
        if shut:
            made.set("name", "Way out")
    for unit in scenario.units:
        footprint = library.creatures[unit.creature].stands_on
        values = {"creature": unit.creature, "side": unit.side, "leader": unit.leader, "hp": unit.hp}
        _object(units, "unit", box(*unit.at, footprint.width, footprint.height), values)

    for kind, elements in ("layer", root.findall("*[@id]")), ("object", root.findall("*/object")):
        for number, element in enumerate(elements, 1):
            _set(element, id=number)
        root.set(f"next{kind}id", str(len(elements) + 1))
    ET.indent(root, " ")
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{ET.tostring(root, "unicode")}\n'


def _csv(site: Site, layer: str, first: Mapping[str, int]) -> str:
    painted = site.layers[layer]
    joined: dict[str, set[Square]] = {}
    for x, y in box(-1, -1, site.width + 2, site.height + 2):
        name = painted.get((min(max(x, 0), site.width - 1), min(max(y, 0), site.height - 1)))
        # All but a house goes on beyond the edge of the map.
        if name and ((x, y) in site or paints()[name].corners):
            joined.setdefault(name, set()).add((x, y))
    rows = [["0"] * site.width for _ in range(site.height)]
    for (x, y), name in painted.items():
        paint = paints()[name]
        tiles, variant = paint.variants((x, y), joined[name]), site.variants.get((layer, (x, y)))
        rows[y][x] = str(first[paint.sheet] + (site.rng.pick(tiles) if variant is None else tiles[variant]))
    return "\n" + ",\n".join(map(",".join, rows)) + "\n"


def _object(
    group: ET.Element, kind: str, block: Sequence[Square], values: Mapping[str, object]
) -> ET.Element:
    (left, top), (right, bottom) = min(block), max(block)
    made = _add(group, "object", id=0, type=kind, x=left * _TILE, y=top * _TILE)
    _set(made, width=(right - left + 1) * _TILE, height=(bottom - top + 1) * _TILE)
    _properties(made, values)
    return made


def _properties(parent: ET.Element, values: Mapping[str, object]) -> None:
    """Those that are empty, false or 0 are left to their defaults."""
    if names := sorted(name for name in values if values[name]):
        listed = _add(parent, "properties")
        for name in names:
            if isinstance(value := values[name], str):
                _add(listed, "property", name=name, value=value)
            else:
                _add(listed, "property", name=name, type=type(value).__name__, value=str(value).lower())


def _add(parent: ET.Element, tag: str, **attributes: object) -> ET.Element:
    _set(made := ET.SubElement(parent, tag), **attributes)
    return made


def _set(element: ET.Element, **attributes: object) -> None:
    element.attrib |= {key: str(value) for key, value in attributes.items()}
