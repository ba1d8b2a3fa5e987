"""XML in, an element tree out, with bounds on what the file can make us build."""

from collections.abc import Callable
from pathlib import Path
from typing import NoReturn
from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers import expat

from game.content.limits import MAX_DEPTH, MAX_MAP_LENGTH
from game.content.tiled.node import refuse
from game.files import MEGABYTE

# Enough for four layers of 512x512 in the old format that has one tag for each square.
_MAX_TAGS = 1_100_000


def parse_xml(data: bytes, file: Path, count_parts: Callable[[int], None]) -> Element:
    """Parse UTF-8. `count_parts` is told of every element and attribute, and may refuse."""
    if data.count(b"<") > _MAX_TAGS:
        refuse(
            file, "", f"has more than the limit of {_MAX_TAGS} XML tags; save tile layers as CSV or Base64"
        )
    return _Reader(file, count_parts).read(data)


class _Reader:
    def __init__(self, file: Path, count_parts: Callable[[int], None]) -> None:
        self.file = file
        self.count_parts = count_parts
        self.builder = TreeBuilder()
        self.open: list[str] = []
        self.gids: list[str] = []
        self.parser = expat.ParserCreate("utf-8")
        self.parser.buffer_text = True
        self.parser.StartElementHandler = self.start
        self.parser.EndElementHandler = self.end
        self.parser.CharacterDataHandler = self.text
        self.parser.StartDoctypeDeclHandler = self.doctype

    def read(self, data: bytes) -> Element:
        try:
            for start in range(0, len(data), MEGABYTE):
                self.parser.Parse(data[start : start + MEGABYTE], False)
                # Expat holds a tag back until it is whole, so an endless one has to be caught from outside.
                if start - self.parser.CurrentByteIndex > 2 * MEGABYTE:
                    self.refuse("one XML tag is longer than the limit of 2 MB")
            self.parser.Parse(b"", True)
        except expat.ExpatError as error:
            cause = f"broken XML ({expat.ErrorString(error.code)})"
            if _is_not_utf8(data[self.parser.ErrorByteIndex :][:4]):
                cause = "the text is not UTF-8; save the file as UTF-8"
            refuse(self.file, f"line {error.lineno}, column {error.offset + 1}", cause)
        return self.builder.close()

    def refuse(self, cause: str) -> NoReturn:
        refuse(self.file, f"line {self.parser.CurrentLineNumber}", cause)

    def doctype(self, name: str, system: str | None, public: str | None, has_declarations: int) -> None:
        if has_declarations:
            self.refuse(
                "the DOCTYPE declares its own entities; Tiled never writes an entity, so none is expanded"
            )

    def start(self, tag: str, attributes: dict[str, str]) -> None:
        if tag == "tile" and self.open and self.open[-1] in ("data", "chunk"):
            # An element for each square would cost a hundred times the memory of its number.
            self.gids.append(attributes.get("gid") or "0")
            self.open.append("")
            if len(attributes) > 1:
                self.count_parts(len(attributes))
            if len(self.gids) > MAX_MAP_LENGTH * MAX_MAP_LENGTH:
                self.refuse(
                    f"a layer has more tiles than the limit of {MAX_MAP_LENGTH}x{MAX_MAP_LENGTH} squares"
                )
            return
        if len(self.open) >= MAX_DEPTH:
            self.refuse(f"is nested deeper than the limit of {MAX_DEPTH} levels")
        self.count_parts(1 + len(attributes))
        self.open.append(tag)
        self.builder.start(tag, attributes)

    def text(self, text: str) -> None:
        inside = self.open[-1]
        if inside in ("data", "chunk") and not self.gids:
            # One wide letter would make the whole text take four times the memory.
            if not text.isascii():
                self.refuse("the data holds a letter that belongs in neither CSV nor Base64")
            self.builder.data(text)
        elif inside in ("property", "item", "text"):
            self.count_parts(len(text) // 16)
            self.builder.data(text)

    def end(self, tag: str) -> None:
        if self.open.pop():
            element = self.builder.end(tag)
            if self.gids:
                element.text = ",".join(self.gids)
                self.gids.clear()


def _is_not_utf8(start: bytes) -> bool:
    try:
        start.decode("utf-8")
    except UnicodeDecodeError as error:
        return error.start == 0
    return False
