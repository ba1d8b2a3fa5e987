"""The players' rulebook, read from its Markdown as chapters of paragraphs, pictures and tables."""

import re
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import NamedTuple

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode

from game.content.folders import ASSETS
from game.files import MEGABYTE, read_text
from game.problems import BadInput, Problem

DOCS = ASSETS.parent / "docs"


class Run(NamedTuple):
    text: str
    strong: bool


class Paragraph(NamedTuple):
    runs: tuple[Run, ...]

    @property
    def rule(self) -> str:
        """The id of the rule that it begins, if any."""
        found = self.runs and self.runs[0].strong and re.match(r"[A-Z]\d+(?= )", self.runs[0].text)
        return found[0] if found else ""


class Illustration(NamedTuple):
    path: Path
    caption: str


class RulebookTable(NamedTuple):
    """The first row is the heading."""

    rows: tuple[tuple[Paragraph, ...], ...]


Block = Paragraph | Illustration | RulebookTable


class Chapter(NamedTuple):
    title: str
    blocks: list[Block]


@cache
def rulebook(language: str) -> list[Chapter]:
    """In English if there is no translation. Raises BadInput."""
    translated = DOCS / f"rules.{language}.md"
    return read_chapters(translated if translated.is_file() else DOCS / "rules.md")


def read_chapters(path: Path) -> list[Chapter]:
    """Each `##` heading opens one. Whatever comes before the first is left out. Raises BadInput."""
    text = read_text(path, MEGABYTE)
    chapters: list[Chapter] = []
    for node in SyntaxTreeNode(MarkdownIt().enable("table").parse(text)).children:
        if node.tag == "h2":
            chapters.append(Chapter("".join(run.text for run in _runs(node)), []))
        elif chapters:
            chapters[-1].blocks.extend(_blocks(node, path.parent))
    if not chapters:
        raise BadInput(Problem(path, "", "the rulebook has no chapter"))
    return chapters


def _blocks(node: SyntaxTreeNode, folder: Path) -> Iterator[Block]:
    if node.type == "table":
        rows = (row for part in node.children for row in part.children)
        yield RulebookTable(
            tuple(tuple(Paragraph(tuple(_runs(cell))) for cell in row.children) for row in rows)
        )
    elif node.type == "inline":
        if runs := tuple(_runs(node)):
            yield Paragraph(runs)
        for image in (part for part in node.children if part.type == "image"):
            yield Illustration(folder / str(image.attrs["src"]), image.content)
    else:
        for part in node.children:
            yield from _blocks(part, folder)


def _runs(node: SyntaxTreeNode, strong: bool = False) -> Iterator[Run]:
    for part in node.children:
        if part.type == "softbreak":
            yield Run(" ", strong)
        elif not part.children and part.content:
            yield Run(part.content, strong)
        elif part.type != "image":
            yield from _runs(part, strong or part.type == "strong")
