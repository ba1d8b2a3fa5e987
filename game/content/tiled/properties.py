"""Custom properties, kept apart from Tiled's own attributes so that any name is allowed."""

import math
from collections.abc import Callable
from xml.etree.ElementTree import Element

from game.content.tiled.model import Value

# From the name of a custom type and a value as it is saved, to the value that is meant.
Typed = Callable[[str, Value], Value]


def read_properties(owner: Element, typed: Typed) -> dict[str, Value]:
    return {
        entry.get("name", ""): typed(entry.get("propertytype", ""), _value(entry, typed))
        for holder in owner.findall("properties")
        for entry in holder.findall("property")
    }


def _value(entry: Element, typed: Typed) -> Value:
    """A value that does not fit its type stays text: whoever needs it can say what is wrong."""
    kind = entry.get("type")
    if kind == "class":
        return read_properties(entry, typed)
    if kind == "list":
        return tuple(
            typed(item.get("propertytype", ""), _value(item, typed)) for item in entry.findall("item")
        )
    text = entry.get("value", entry.text or "")
    if kind == "bool":
        return {"true": True, "1": True, "false": False, "0": False, "": False}.get(
            text.strip().lower(), text
        )
    try:
        if kind in ("int", "object"):
            return int(text)
        if kind == "float" and math.isfinite(float(text)):
            return float(text)
    except ValueError:
        pass
    return text
