"""Objects made plain: templates merged in, and every number checked."""

from dataclasses import dataclass, field, replace
from pathlib import Path
from xml.etree.ElementTree import Element, SubElement

from game.content.tiled import limits
from game.content.tiled.files import Files
from game.content.tiled.model import Point, Properties, Shape
from game.content.tiled.node import Node, quoted
from game.content.tiled.properties import read_properties
from game.content.tiled.tilesets import Palette, UnknownTile

_SHAPES: dict[str, Shape] = {
    "ellipse": "ellipse",
    "capsule": "rectangle",
    "point": "point",
    "polygon": "polygon",
    "polyline": "polyline",
    "text": "text",
}


@dataclass(frozen=True)
class Traits:
    """All that an object can take from a template."""

    name: str = ""
    class_name: str = ""
    properties: Properties = field(default_factory=dict)
    shape: Shape = "rectangle"
    points: tuple[Point, ...] = ()
    width: float = 0
    height: float = 0
    rotation: float = 0
    opacity: float = 1
    visible: bool = True
    cell: int = 0


class Objects:
    def __init__(self, files: Files, palette: Palette) -> None:
        self._files = files
        self._palette = palette
        self._templates: dict[Path, Traits] = {}
        # What pytmx cannot carry, by the `aside` number on each plain object.
        self.aside: list[Traits] = []

    def add(self, parent: Element, node: Node, root: Node | None, shift: Point = (0, 0)) -> None:
        """Add a plain copy of `node` to `parent`. A collision shape has no `root` to take tiles from."""
        if len(self.aside) >= limits.MAX_OBJECTS:
            node.refuse(f"the map has more than the limit of {limits.MAX_OBJECTS} objects")
        label = quoted(node.text("name")) if node.text("name") else node.text("id")[:20]
        node = node.at(f"{node.place}, object {label}".rstrip())
        traits = self._traits(node, root, ())
        if traits.cell:
            tile = self._palette.tile(traits.cell)
            traits = replace(
                traits,
                shape="tile",
                points=(),
                class_name=traits.class_name or tile.class_name,
                properties={**tile.properties, **traits.properties},
                width=traits.width or tile.rect[2],
                height=traits.height or tile.rect[3],
            )
        # What is inherited counts once for each heir.
        self._files.spend(node.file, len(traits.properties) + len(traits.points))
        attributes = {
            "aside": len(self.aside),
            "id": node.whole("id", 0),
            "name": traits.name,
            "type": traits.class_name,
            "x": node.number("x") + shift[0],
            "y": node.number("y") + shift[1],
            "width": traits.width,
            "height": traits.height,
            "rotation": traits.rotation,
            "opacity": traits.opacity,
            "visible": int(traits.visible),
            "gid": traits.cell,
        }
        SubElement(parent, "object", {name: str(value) for name, value in attributes.items()})
        self.aside.append(traits)

    def _traits(self, node: Node, root: Node | None, chain: tuple[Path, ...]) -> Traits:
        base = self._template(node, chain) if node.text("template") else Traits()
        shape = next(node.children(*_SHAPES), None)
        return Traits(
            name=node.text("name", base.name),
            class_name=node.class_name or base.class_name,
            properties={**base.properties, **read_properties(node.element)},
            shape=_SHAPES[shape.tag] if shape else base.shape,
            points=self._points(shape) if shape else base.points,
            width=node.number("width") or base.width,
            height=node.number("height") or base.height,
            rotation=node.number("rotation", base.rotation),
            opacity=node.opacity() if node.text("opacity") else base.opacity,
            visible=node.flag("visible", base.visible),
            cell=0 if root is None else self._cell(node, root) or base.cell,
        )

    def _cell(self, node: Node, root: Node) -> int:
        try:
            return self._palette.cell(node.whole("gid", 0, low=0, high=(1 << 32) - 1), root)
        except UnknownTile as error:
            node.refuse(str(error))

    def _template(self, user: Node, chain: tuple[Path, ...]) -> Traits:
        path = self._files.require(user, user.text("template"), "template")
        if path in chain or len(chain) > limits.MAX_DEPTH:
            user.refuse(f"the template {quoted(user.text('template'))} refers to itself")
        if path not in self._templates:
            root = self._files.document(path, "template")
            node = root.child("object") or root.refuse("the template holds no object")
            self._templates[path] = self._traits(node.at("object"), root, (*chain, path))
        return self._templates[path]

    def _points(self, shape: Node) -> tuple[Point, ...]:
        text = shape.text("points")
        self._files.spend(shape.file, text.count(","))
        pairs = (word.partition(",") for word in text.split())
        return tuple(
            (shape.parse_number("a point's x", x), shape.parse_number("a point's y", y)) for x, _, y in pairs
        )
