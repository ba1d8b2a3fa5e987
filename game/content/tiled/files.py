"""Finds and reads the files of one map, and keeps count of what they cost."""

import codecs
import os
import re
import unicodedata
from functools import partial
from pathlib import Path

from game.content import limits
from game.content.tiled.json_tree import parse_json
from game.content.tiled.node import Node, quoted, refuse
from game.content.tiled.xml_tree import parse_xml
from game.files import MEGABYTE, decode, encoding_of, read_bytes

_MAX_PATH = 1024
_DECLARED = re.compile(rb"""<\?xml[^>]{0,80}encoding\s*=\s*["']([\w.-]+)["']""")


class MapFiles:
    def __init__(self) -> None:
        self.paths: dict[Path, None] = {}
        self._documents: dict[Path, Node] = {}
        self._listings: dict[Path, dict[str, str]] = {}
        self._found: dict[tuple[Path, str], Path | None] = {}
        self._bytes = 0
        self._parts = 0

    def count_parts(self, file: Path, parts: int) -> None:
        self._parts += parts
        if self._parts > limits.MAX_PARTS:
            cause = f"the map is past the limit of {limits.MAX_PARTS} tags, attributes and points"
            refuse(file, "", cause)

    def find(self, node: Node, reference: str) -> Path | None:
        """The file that `node` refers to, forgiving backslashes and letter case as Windows does."""
        key = (node.file, reference)
        if key not in self._found:
            if len(self._found) >= limits.MAX_FILES:
                node.refuse(f"the map names more than the limit of {limits.MAX_FILES} files")
            path = Path(os.path.normpath(node.file.parent / reference[:_MAX_PATH].replace("\\", "/")))
            try:
                self._found[key] = path if path.exists() else self._search(path)
            except (OSError, ValueError):
                self._found[key] = None
        return self._found[key]

    def require(self, node: Node, reference: str, what: str) -> Path:
        return self.find(node, reference) or node.refuse(f"the {what} {quoted(reference)} is missing")

    def _search(self, path: Path) -> Path | None:
        found = Path()
        for part in path.parts:
            if not (found / part).exists():
                if found not in self._listings:
                    self._listings[found] = {_fold(each.name): each.name for each in sorted(found.iterdir())}
                if _fold(part) not in self._listings[found]:
                    return None
                part = self._listings[found][_fold(part)]
            found /= part
        return found

    def read(self, path: Path) -> bytes:
        data = read_bytes(path, limits.MAX_FILE_BYTES)
        if not data:
            refuse(path, "", "the file is empty")
        self._bytes += len(data)
        if self._bytes > limits.MAX_TOTAL_BYTES:
            limit = limits.MAX_TOTAL_BYTES // MEGABYTE
            refuse(path, "", f"takes the map's files past the limit of {limit} MB in all")
        self.paths[path.absolute()] = None
        return data

    def document(self, path: Path, tag: str) -> Node:
        """The root of a map, tileset or template. The content tells the format, not the name."""
        if path not in self._documents:
            data = as_utf8(self.read(path), path)
            if not data.strip():
                refuse(path, "", "the file is empty")
            start = data[:4096].lstrip()[:1]
            if start not in (b"<", b"{"):
                refuse(path, "", f"is not a Tiled {tag}: it is neither XML nor a JSON object")
            parse = parse_xml if start == b"<" else parse_json
            self._documents[path] = Node(parse(data, path, partial(self.count_parts, path)), path)
        root = self._documents[path]
        if root.tag != tag:
            known = root.tag in ("map", "tileset", "template")
            root.refuse(
                f"is {f'a {root.tag}' if known else f'XML of kind {quoted(root.tag)}'}, not a Tiled {tag}"
            )
        return root


def _fold(name: str) -> str:
    # macOS stores accents as separate code points.
    return unicodedata.normalize("NFC", name).casefold()


def as_utf8(data: bytes, path: Path) -> bytes:
    """XML and JSON are Unicode unless they declare otherwise, so no older encoding is guessed."""
    declared = _DECLARED.match(data)
    encoding = encoding_of(data) if b"\0" in data[:4] else declared and declared[1].decode("ascii")
    # A declaration that is legible as ASCII cannot be right in claiming UTF-16.
    if encoding and not (declared and encoding.lower().startswith("utf")):
        try:
            data = decode(data, path, encoding).encode("utf-8")
        except (LookupError, ValueError):
            refuse(path, "", f"cannot be read as {quoted(encoding)} text; save the file as UTF-8")
    data = data.removeprefix(codecs.BOM_UTF8).rstrip(b"\0\x1a \t\r\n")
    # XML allows nothing before its declaration. Other leading lines stay, to keep line numbers right.
    return data.lstrip() if data[:4096].lstrip().startswith(b"<?xml") else data
