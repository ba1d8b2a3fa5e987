"""A figure's SVG cut into the parts that clips move. docs/modding.md describes the attributes."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple
from xml.etree.ElementTree import Element, tostring

from game.content.data.clips import WHOLE, bodies, parts_of
from game.content.yaml.text import quoted
from game.problems import BadInput, Problem, did_you_mean

Point = tuple[float, float]

_NUMBER = r"-?(?:\d{1,6}(?:\.\d+)?|\.\d+)"
POINT = re.compile(rf"({_NUMBER})(?:[\s,]+|(?=-))({_NUMBER})")
_DEEPEST = 32
_NOT_INHERITED = ("id", "viewBox", "width", "height", "x", "y")


class Part(NamedTuple):
    pivot: Point
    parent: str


class Piece(NamedTuple):
    """Shapes that follow one part, or that bend between several."""

    svg: str
    parts: tuple[str, ...]


class Rig(NamedTuple):
    """`parts` has each after its parent, and `pieces` are from back to front. `box` is the viewBox."""

    body: str
    box: tuple[float, ...]
    parts: dict[str, Part]
    pieces: tuple[Piece, ...]


def read_rig(path: Path, root: Element) -> Rig | None:
    """None if the figure has no parts. The viewBox must be valid. Raises BadInput."""

    def refuse(place: str, cause: str) -> BadInput:
        return BadInput(Problem(path, place, cause))

    body = root.get("data-body")
    if body is None and not any("data-pivot" in element.attrib for element in root.iter()):
        return None
    if body not in bodies():
        cause = f"a figure with parts needs one of {', '.join(bodies())}"
        raise refuse("data-body", cause + (f", not {quoted(body)}" if body else ""))
    left, top, width, height = box = tuple(map(float, root.attrib["viewBox"].replace(",", " ").split()))
    parts = {WHOLE: Part((left + width / 2, top + height * 11 / 12), "")}
    used: set[str] = set()

    def cut(group: Element, follows: tuple[str, ...], outer: tuple[Element, ...]) -> Iterator[Piece]:
        name = group.get("id", "")
        place = f'<g id="{name}">' if name else "<g>"
        if len(outer) > _DEEPEST:
            raise refuse(place, f"groups may be nested {_DEEPEST} deep at most")
        if named := tuple(group.get("data-on", "").split()):
            follows = named
            used.update(named)
        if (written := group.get("data-pivot")) is not None:
            if not (pivot := POINT.fullmatch(written.strip())):
                raise refuse(place, f"data-pivot needs X Y, not {quoted(written)}")
            if not name or name in parts or len(follows) > 1:
                raise refuse(place, "a part needs an id of its own, and hangs on one other part at most")
            parent = follows[0] if follows else WHOLE if name == "body" or name.endswith("leg") else "body"
            parts[name], follows = Part((float(pivot[1]), float(pivot[2])), parent), (name,)
        outer, shapes = (*outer, group), []
        for child in (*group, None):
            if child is not None and _tag(child) != "g":
                if len(follows) > 1 and not _can_bend(child, outer):
                    cause = "only paths of M, L, Q, C and Z, in capitals and with no transform, can bend"
                    raise refuse(place, cause)
                shapes.append(child)
                continue
            if shapes:
                yield Piece(_wrapped(shapes, outer), follows or ("body",))
                shapes = []
            if child is not None:
                yield from cut(child, follows, outer)

    pieces = tuple(cut(root, (), ()))
    parts.setdefault("body", Part(parts[WHOLE].pivot, WHOLE))
    if missing := sorted(used - set(parts)):
        raise refuse("data-on", f"there is no part {quoted(missing[0])}{did_you_mean(missing[0], parts)}")
    if idle := sorted(set(parts) - parts_of(body) - used - {WHOLE, "body"}):
        cause = f"no clip of '{body}' moves this part; they move {', '.join(sorted(parts_of(body)))}"
        raise refuse(f'<g id="{idle[0]}">', cause)
    ordered = {WHOLE: parts[WHOLE]}
    while more := {
        name: part for name, part in parts.items() if part.parent in ordered and name not in ordered
    }:
        ordered |= more
    if ring := sorted(set(parts) - set(ordered)):
        raise refuse("data-on", f"these parts hang on each other in a ring: {', '.join(ring)}")
    return Rig(body, box, ordered, pieces)


def _tag(element: Element) -> str:
    return element.tag.rpartition("}")[2]


def _can_bend(shape: Element, outer: tuple[Element, ...]) -> bool:
    if _tag(shape) != "path" or any("transform" in each.attrib for each in (shape, *outer)):
        return False
    return not POINT.sub("", shape.get("d", "")).strip("MLQCZ, \n\t")


def _wrapped(shapes: list[Element], outer: tuple[Element, ...]) -> str:
    """The shapes as text, inside copies of the groups whose paint and transform they inherit."""
    for shape in shapes:
        for element in shape.iter():
            # The renderer knows no namespaces.
            element.tag = _tag(element)
    for group in reversed(outer):
        kept = {
            key: value for key, value in group.items() if key not in _NOT_INHERITED and "data-" not in key
        }
        if kept:
            wrapper = Element("g", kept)
            wrapper.extend(shapes)
            shapes = [wrapper]
    return "".join(tostring(shape, encoding="unicode") for shape in shapes)
