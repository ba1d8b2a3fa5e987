"""A pack's `pack.yaml`."""

from pathlib import Path
from typing import Annotated, Any, ClassVar

from pydantic import Field

from game.content.packs.finding import manifest_in
from game.content.yaml.reader import ValueReader
from game.content.yaml.tree import YamlReport, read_tree
from game.problems import BadInput, Problem
from game.rules.data.translated import Translated

_Line = Annotated[str, Field(max_length=200)]
_About = Annotated[str, Field(max_length=4000)]


class Manifest(Translated):
    translatable: ClassVar[dict[str, Any]] = {"title": _Line, "about": _About}

    title: _Line = ""
    author: _Line = ""
    version: _Line = ""
    about: _About = ""


def read_manifest(pack: Path) -> tuple[Manifest, list[Problem]]:
    """The manifest, which is empty if the file is missing or faulty, and its problems."""
    if not (path := manifest_in(pack)):
        return Manifest(), []
    reader = ValueReader(report := YamlReport(path), Manifest)
    try:
        manifest = reader.validate(reader.plain(read_tree(report, accept_guess=True)))
    except BadInput as error:
        return Manifest(), list(error.problems)
    return Manifest() if reader.failed else manifest, report.problems


def pack_title(pack: Path, language: str = "en") -> str:
    return read_manifest(pack)[0].text_in("title", language) or pack.name
