"""The Tiled project beside or above a map. It alone holds the defaults of classes and the names in enums."""

import json
import os
from contextlib import suppress
from pathlib import Path
from typing import Any
from xml.etree.ElementTree import Element

from pydantic import BaseModel, TypeAdapter, ValidationError

from game.content.tiled.files import MapFiles
from game.content.tiled.json_tree import property_holder
from game.content.tiled.model import Numbered, Value
from game.content.tiled.node import Node, refuse
from game.content.tiled.properties import read_properties
from game.files import decode
from game.problems import BadInput, Problem

_MOST_FLAGS = 32


class _Type(BaseModel):
    name: str
    type: str = "class"
    values: list[str] = []
    valuesAsFlags: bool = False
    useAs: list[str] | None = None
    members: list[dict[str, Any]] = []
    # What a file of object types calls its members.
    properties: list[dict[str, Any]] = []


class _ProjectFile(BaseModel):
    propertyTypes: list[_Type] = []
    objectTypesFile: str = ""


class Project:
    """A project that cannot be read gets a warning, since Tiled opens the map without it too."""

    def __init__(self, map_path: Path, files: MapFiles) -> None:
        self._files = files
        self._enums: dict[str, _Type] = {}
        self._classes: dict[str, tuple[list[str] | None, dict[str, Value]]] = {}
        self.warnings: list[Problem] = []
        for path in _nearest_projects(map_path):
            try:
                self._read(path)
            except BadInput as error:
                first = error.problems[0]
                cause = f"its classes and enums are ignored: {first.cause}"
                self.warnings.append(Problem(first.file, first.place, cause, warning=True))

    def properties(self, owner: Element) -> dict[str, Value]:
        return read_properties(owner, self._typed)

    def defaults(self, class_name: str, *uses: str) -> dict[str, Value]:
        """The members of a class, if it may be used as one of these."""
        allowed, members = self._classes.get(class_name, ([], {}))
        return members if allowed is None or set(allowed) & set(uses) else {}

    def with_defaults(self, node: Node, use: str) -> dict[str, Value]:
        defaults = self.defaults(node.class_name, use)
        self._files.count_parts(node.file, len(defaults))
        return defaults | self.properties(node.element)

    def _typed(self, type_name: str, value: Value) -> Value:
        if isinstance(value, dict):
            defaults = self.defaults(type_name, "property")
            return defaults | value if len(defaults) <= _MOST_FLAGS else value
        enum = self._enums.get(type_name)
        if enum is None or type(value) is not int:
            return value
        if enum.valuesAsFlags:
            flags = enumerate(enum.values[:_MOST_FLAGS])
            return Numbered.of(",".join(name for bit, name in flags if value >> bit & 1), value)
        return Numbered.of(enum.values[value], value) if 0 <= value < len(enum.values) else value

    def _read(self, path: Path) -> None:
        project = self._json(path, _ProjectFile)
        self._enums |= {each.name: each for each in project.propertyTypes if each.type == "enum"}
        types = [each for each in project.propertyTypes if each.type == "class"]
        # Before Tiled 1.9, the classes of objects and tiles were in a file of their own.
        older = project.objectTypesFile and self._files.find(Node(Element(""), path), project.objectTypesFile)
        if older and older.suffix.lower() == ".json":
            types = self._json(older, list[_Type]) + types
        elif older:
            for node in self._files.document(older, "objecttypes").children("objecttype"):
                owner = Element("")
                holder = Element("properties")
                holder.extend(
                    Element("property", each.attrib, value=each.get("default", "")) for each in node.element
                )
                owner.append(holder)
                self._add_class(node.text("name"), None, owner)
        for each in types:
            members = each.members or each.properties
            self._add_class(each.name, each.useAs, property_holder(members, path, self._files.count_parts))

    def _add_class(self, name: str, uses: list[str] | None, owner: Element) -> None:
        # Tiled gives every member a value, so an empty text or a 0 stands for one that is not set.
        members = self.properties(owner).items()
        self._classes[name] = uses, {key: v for key, v in members if isinstance(v, bool) or v}

    def _json(self, path: Path, shape: Any) -> Any:
        data = self._files.read(path)
        self._files.count_parts(path, data.count(b","))
        try:
            return TypeAdapter(shape).validate_python(json.loads(decode(data, path)))
        except json.JSONDecodeError as error:
            refuse(path, f"line {error.lineno}, column {error.colno}", f"broken JSON ({error.msg})")
        except ValidationError as error:
            first = error.errors()[0]
            refuse(path, ".".join(map(str, first["loc"])), "it is not as Tiled writes it")
        except (RecursionError, ValueError):
            refuse(path, "", "broken JSON")


def _nearest_projects(map_path: Path) -> list[Path]:
    for folder in Path(os.path.normpath(map_path.absolute())).parents:
        with suppress(OSError):
            paths = (path for path in folder.iterdir() if path.name.lower().endswith(".tiled-project"))
            # macOS leaves a hidden twin of each file on other systems' disks.
            if found := sorted(path for path in paths if not path.name.startswith("._")):
                return found
    return []
