"""A Tiled JSON file in, the element tree of the same file saved as XML out."""

import json
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any, NoReturn
from xml.etree.ElementTree import Element, SubElement

from game.content.limits import MAX_DEPTH, MAX_MAP_LENGTH
from game.content.tiled.node import quoted, refuse
from game.files import MEGABYTE

# Enough for sixteen layers of 512x512 written as plain lists.
_MAX_VALUES = 4_400_000
# One wide letter makes Python hold the whole text at four bytes a letter.
_MAX_WIDE_MEGABYTES = 24
_LAYER_TAGS = {
    "tilelayer": "layer",
    "objectgroup": "objectgroup",
    "imagelayer": "imagelayer",
    "group": "group",
}
_PROPERTY_TYPES = {bool: "bool", int: "int", float: "float", dict: "class", list: "list"}
_TOO_DEEP = f"is nested deeper than the limit of {MAX_DEPTH} levels"

Json = dict[str, Any]


def parse_json(data: bytes, file: Path, count_parts: Callable[[int], None]) -> Element:
    """Parse UTF-8. `count_parts` is told how many parts there are before any is built, and may refuse."""
    if data.count(b",") > _MAX_VALUES:
        refuse(file, "", f"has more than the limit of {_MAX_VALUES} values; save tile layers as Base64")
    if len(data) > _MAX_WIDE_MEGABYTES * MEGABYTE and (not data.isascii() or b"\\u" in data):
        cause = (
            f"is past the limit of {_MAX_WIDE_MEGABYTES} MB for JSON with non-ASCII text; compress its layers"
        )
        refuse(file, "", cause)
    count_parts(3 * data.count(b"{") + data.count(b"[") + data.count(b'"') // 3)
    try:
        document = json.loads(data.decode("utf-8"), strict=False)
    except json.JSONDecodeError as error:
        refuse(file, f"line {error.lineno}, column {error.colno}", f"broken JSON ({error.msg})")
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        refuse(file, f"line {line}", "the text is not UTF-8; save the file as UTF-8")
    except RecursionError:
        refuse(file, "", _TOO_DEEP)
    except ValueError:
        refuse(file, "", "broken JSON (a number is far too long)")
    return _Converter(file, count_parts).document(document)


def property_holder(entries: list[Json], file: Path, count_parts: Callable[[Path, int], None]) -> Element:
    """An element that has these properties."""
    return _Converter(file, partial(count_parts, file)).add(Element(""), "", {"properties": entries})


def _text(value: object) -> str:
    if isinstance(value, bool):
        return "true" if value else "false"
    if value is None or isinstance(value, dict | list):
        return ""
    text = str(value)
    # JSON can spell half of a surrogate pair, which could never be printed.
    return text if text.isascii() else text.encode("utf-8", "replace").decode("utf-8")


class _Converter:
    def __init__(self, file: Path, count_parts: Callable[[int], None]) -> None:
        self.file = file
        self.count_parts = count_parts
        self.place = ""

    def refuse(self, cause: str) -> NoReturn:
        refuse(self.file, self.place, cause)

    def entry(self, source: Json, key: str) -> Json:
        value = source.get(key) or {}
        if not isinstance(value, dict):
            self.refuse(f"{quoted(key)} must be a JSON object")
        return value

    def entries(self, source: Json, key: str) -> list[Json]:
        values = source.get(key) or []
        if not isinstance(values, list) or not all(isinstance(value, dict) for value in values):
            self.refuse(f"{quoted(key)} must be a list of JSON objects")
        return values

    def numbers(self, source: Json, key: str) -> str:
        values = source.get(key) or []
        if isinstance(values, list) and len(values) > MAX_MAP_LENGTH * MAX_MAP_LENGTH:
            self.refuse(
                f"has {len(values)} tiles, past the limit of {MAX_MAP_LENGTH}x{MAX_MAP_LENGTH} squares"
            )
        if not isinstance(values, list) or not set(map(type, values)) <= {int, float, str}:
            self.refuse(f"{quoted(key)} must be a list of numbers")
        # Scripts that write maps often give 1.0 or "1" for 1.
        return (",".join(map(str, values)) + ",").replace(".0,", ",")[:-1]

    def document(self, source: Json) -> Element:
        root = Element("")
        if source.get("type") == "template" or "object" in source:
            template = self.add(root, "template", {})
            if "tileset" in source:
                self.tileset(template, self.entry(source, "tileset"))
            if "object" in source:
                self.object(template, self.entry(source, "object"))
        elif source.get("type") == "map" or "layers" in source:
            element = self.add(root, "map", source)
            for tileset in self.entries(source, "tilesets"):
                self.tileset(element, tileset)
            self.layers(element, source, 0)
        elif source.get("type") == "tileset" or "tilewidth" in source:
            self.tileset(root, source)
        else:
            self.refuse("is JSON, but not a Tiled map, tileset or template")
        return root[0]

    def add(self, parent: Element, tag: str, source: Json) -> Element:
        attributes = {key: _text(value) for key, value in source.items() if key != "data"}
        element = SubElement(parent, tag, attributes)
        if isinstance(source.get("properties"), dict):
            # Before Tiled 1.2, properties were a plain object.
            self.members(element, source["properties"], 0)
        elif source.get("properties"):
            holder = SubElement(element, "properties")
            for entry in self.entries(source, "properties"):
                self.value(SubElement(holder, "property", name=_text(entry.get("name"))), entry, 0)
        return element

    def members(self, parent: Element, members: Json, depth: int) -> None:
        holder = SubElement(parent, "properties")
        for name, value in members.items():
            self.value(SubElement(holder, "property", name=_text(name)), {"value": value}, depth + 1)

    def value(self, element: Element, entry: Json, depth: int) -> None:
        if depth > MAX_DEPTH:
            self.refuse(_TOO_DEEP)
        value = entry.get("value")
        kind = _PROPERTY_TYPES.get(type(value), "string")
        if isinstance(value, dict):
            self.members(element, value, depth)
        elif isinstance(value, list):
            self.count_parts(3 * len(value))
            for item in value:
                typed = item if isinstance(item, dict) and "value" in item else {"value": item}
                self.value(SubElement(element, "item"), typed, depth + 1)
        else:
            kind = _text(entry.get("type")) or kind
            element.set("value", _text(value))
        element.set("type", kind)
        element.set("propertytype", _text(entry.get("propertytype") or entry.get("propertyType")))

    def image(self, parent: Element, source: Json) -> None:
        if source.get("image"):
            key = _text(source.get("transparentcolor"))
            SubElement(parent, "image", source=_text(source["image"]), trans=key)

    def tileset(self, parent: Element, source: Json) -> None:
        self.place = f"tileset {quoted(_text(source.get('name') or source.get('source')))}"
        element = self.add(parent, "tileset", source)
        self.image(element, source)
        for part in ("tileoffset", "grid"):
            self.add(element, part, self.entry(source, part))
        for tile in self.tiles(source):
            self.tile(element, tile)
        terrains = SubElement(element, "terraintypes")
        for terrain in self.entries(source, "terrains"):
            self.add(terrains, "terrain", terrain)
        wang_sets = SubElement(element, "wangsets")
        for wang_set in self.entries(source, "wangsets"):
            holder = SubElement(wang_sets, "wangset")
            for kind in ("color", "edgecolor", "cornercolor"):
                for colour in self.entries(wang_set, f"{kind}s"):
                    self.add(holder, f"wang{kind}", colour)
            for tile in self.entries(wang_set, "wangtiles"):
                self.add(holder, "wangtile", tile).set("wangid", self.numbers(tile, "wangid"))

    def tiles(self, source: Json) -> list[Json]:
        if not isinstance(source.get("tiles") or {}, dict):
            return self.entries(source, "tiles")
        # Before Tiled 1.2, tiles and their properties were two objects keyed by id.
        tiles, properties = self.entry(source, "tiles"), self.entry(source, "tileproperties")
        return [
            {**self.entry(tiles, key), "id": key, "properties": self.entry(properties, key)}
            for key in {**tiles, **properties}
        ]

    def tile(self, parent: Element, source: Json) -> None:
        element = self.add(parent, "tile", source)
        element.set("terrain", self.numbers(source, "terrain"))
        self.image(element, source)
        shapes = SubElement(element, "objectgroup")
        for shape in self.entries(self.entry(source, "objectgroup"), "objects"):
            self.object(shapes, shape)
        animation = SubElement(element, "animation")
        for frame in self.entries(source, "animation"):
            self.add(animation, "frame", frame)

    def layers(self, parent: Element, source: Json, depth: int) -> None:
        if depth > MAX_DEPTH:
            self.refuse(_TOO_DEEP)
        for layer in self.entries(source, "layers"):
            self.place = f"layer {quoted(_text(layer.get('name')))}"
            kind = _text(layer.get("type")).strip().lower()
            if kind not in _LAYER_TAGS:
                self.refuse(f"{quoted(kind)} is not a type of layer")
            element = self.add(parent, _LAYER_TAGS[kind], layer)
            del element.attrib["type"]
            self.image(element, layer)
            if kind == "tilelayer":
                self.data(element, layer)
            for entry in self.entries(layer, "objects"):
                self.object(element, entry)
            self.layers(element, layer, depth + 1)

    def data(self, parent: Element, layer: Json) -> None:
        data = SubElement(parent, "data", {key: parent.get(key, "") for key in ("encoding", "compression")})
        chunks = [(self.add(data, "chunk", chunk), chunk) for chunk in self.entries(layer, "chunks")]
        for element, source in chunks or [(data, layer)]:
            packed = source.get("data")
            element.text = packed if isinstance(packed, str) else self.numbers(source, "data")
            if isinstance(packed, list):
                data.set("encoding", "csv")

    def object(self, parent: Element, source: Json) -> None:
        element = self.add(parent, "object", source)
        for shape in ("ellipse", "capsule", "point"):
            if source.get(shape):
                SubElement(element, shape)
        if isinstance(text := source.get("text"), dict):
            self.add(element, "text", text).text = _text(text.get("text"))
        for shape in ("polygon", "polyline"):
            if shape in source:
                points = (f"{_text(at.get('x'))},{_text(at.get('y'))}" for at in self.entries(source, shape))
                SubElement(element, shape, points=" ".join(points))
