"""Reads objects, with what they inherit from templates and tiles."""

from dataclasses import replace
from pathlib import Path

from game.content import limits
from game.content.tiled.files import MapFiles
from game.content.tiled.model import MapObject, Point, Shape, Text
from game.content.tiled.node import Node, quoted
from game.content.tiled.project import Project
from game.content.tiled.tilesets import UnknownTile, UsedTiles

_SHAPES: dict[str, Shape] = {
    "ellipse": "ellipse",
    "capsule": "capsule",
    "point": "point",
    "polygon": "polygon",
    "polyline": "polyline",
    "text": "text",
}
_ALIGNMENTS = {"center": 0.5, "right": 1.0, "bottom": 1.0}
_NO_TEMPLATE = MapObject(0, "", "", {}, "rectangle", 0, 0, 0, 0, 0, True, 1, (0, 0), (), 0)


def _text(shape: Node) -> Text | None:
    if shape.tag != "text":
        return None
    return Text(
        words=(shape.element.text or "")[: limits.MAX_SPEECH],
        size=max(1, shape.number("pixelsize", 16)),
        colour=shape.colour("color") or (0, 0, 0, 255),
        bold=shape.flag("bold"),
        wraps=shape.flag("wrap"),
        alignment=(_ALIGNMENTS.get(shape.text("halign"), 0), _ALIGNMENTS.get(shape.text("valign"), 0)),
    )


class ObjectReader:
    def __init__(self, files: MapFiles, project: Project, used_tiles: UsedTiles, isometric: bool) -> None:
        self._project = project
        self._usual_alignment = 0.5 * isometric, 1.0
        self._files = files
        self._used_tiles = used_tiles
        self._templates: dict[Path, MapObject] = {}
        self._count = 0

    def read(self, node: Node, root: Node | None, shift: Point = (0, 0)) -> MapObject:
        """`root` lists the tilesets that the object's gid refers to. A collision shape has none."""
        self._count += 1
        if self._count > limits.MAX_OBJECTS:
            node.refuse(f"the map has more than the limit of {limits.MAX_OBJECTS} objects")
        label = quoted(node.text("name")) if node.text("name") else node.text("id")[:20]
        node = node.at(f"{node.place}, object {label}".rstrip())
        found = self._over_template(node, root, ())
        if found.cell:
            found = self._with_tile(found)
        if defaults := self._project.defaults(found.class_name, "object"):
            found = replace(found, properties={**defaults, **found.properties})
        # Inherited properties and points count once for each object that has them.
        self._files.count_parts(node.file, len(found.properties) + len(found.points))
        x, y = node.number("x") + shift[0], node.number("y") + shift[1]
        return replace(found, id=node.whole("id", 0), x=x, y=y)

    def _with_tile(self, found: MapObject) -> MapObject:
        tile = self._used_tiles.tile(found.cell)
        width, height = found.width or tile.rect[2], found.height or tile.rect[3]
        (across, down), (right, below) = tile.tileset.alignment or self._usual_alignment, tile.tileset.offset
        inherited = tile.properties
        if found.class_name not in ("", tile.class_name):
            # A class of its own takes the place of the tile's, and so do that class's defaults.
            defaults = self._project.defaults(tile.class_name, "tile")
            inherited = {name: value for name, value in inherited.items() if defaults.get(name) != value}
        return replace(
            found,
            shape="tile",
            points=(),
            class_name=found.class_name or tile.class_name,
            properties={**inherited, **found.properties},
            width=width,
            height=height,
            corner=(width * (right / tile.rect[2] - across), height * (below / tile.rect[3] - down)),
        )

    def _over_template(self, node: Node, root: Node | None, chain: tuple[Path, ...]) -> MapObject:
        """All but the id and the place, which no template gives."""
        base = self._template(node, chain) if node.text("template") else _NO_TEMPLATE
        shape = next(node.children(*_SHAPES), None)
        return replace(
            base,
            name=node.text("name", base.name),
            class_name=node.class_name or base.class_name,
            properties={**base.properties, **self._project.properties(node.element)},
            shape=_SHAPES[shape.tag] if shape else base.shape,
            points=self._points(shape) if shape else base.points,
            text=_text(shape) if shape else base.text,
            width=node.number("width") or base.width,
            height=node.number("height") or base.height,
            rotation=node.number("rotation", base.rotation),
            opacity=node.opacity() if node.text("opacity") else base.opacity,
            visible=node.flag("visible", base.visible),
            cell=0 if root is None else self._cell(node, root) or base.cell,
        )

    def _cell(self, node: Node, root: Node) -> int:
        try:
            return self._used_tiles.cell(node.whole("gid", 0, low=0, high=(1 << 32) - 1), root)
        except UnknownTile as error:
            node.refuse(str(error))

    def _template(self, user: Node, chain: tuple[Path, ...]) -> MapObject:
        path = self._files.require(user, user.text("template"), "template")
        if path in chain or len(chain) > limits.MAX_DEPTH:
            user.refuse(f"the template {quoted(user.text('template'))} refers to itself")
        if path not in self._templates:
            root = self._files.document(path, "template")
            node = root.child("object") or root.refuse("the template holds no object")
            self._templates[path] = self._over_template(node.at("object"), root, (*chain, path))
        return self._templates[path]

    def _points(self, shape: Node) -> tuple[Point, ...]:
        text = shape.text("points")
        self._files.count_parts(shape.file, text.count(","))
        pairs = (word.partition(",") for word in text.split())
        return tuple(
            (shape.parse_number("a point's x", x), shape.parse_number("a point's y", y)) for x, _, y in pairs
        )
