"""Custom properties, kept apart from Tiled's own attributes so that any name is allowed."""

import math
from xml.etree.ElementTree import Element

from game.content.tiled.model import Value


def read_properties(owner: Element) -> dict[str, Value]:
    return {
        entry.get("name", ""): _value(entry)
        for holder in owner.findall("properties")
        for entry in holder.findall("property")
    }


def _value(entry: Element) -> Value:
    """A value that does not fit its type stays text: whoever needs it can say what is wrong."""
    kind = entry.get("type")
    if kind == "class":
        return read_properties(entry)
    if kind == "list":
        return tuple(_value(item) for item in entry.findall("item"))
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
