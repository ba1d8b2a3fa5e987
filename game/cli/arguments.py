"""Arguments that several commands share."""

import argparse
import glob
import os
import sys
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path

from game.content.expedition import Expedition, find_expedition
from game.content.packs.loading import Content, Loader
from game.content.skirmish import Skirmish, find_map
from game.problems import BadInput, Problem


def whole_number(least: int, most: int) -> Callable[[str], int]:
    def read(text: str) -> int:
        try:
            if least <= int(text) <= most:
                return int(text)
        except ValueError:
            pass
        raise argparse.ArgumentTypeError(f"'{text}' is not a whole number from {least} to {most}")

    return read


def expand_wildcards(paths: Iterable[Path]) -> Iterator[Path]:
    """With `*` and `?` filled in, which the shells of Windows leave to the program."""
    for path in paths:
        pattern = str(path).replace("[", "[[]")
        found = [] if os.path.lexists(path) else sorted(glob.glob(pattern))  # noqa: PTH207 - it may be absolute
        yield from map(Path, found or [str(path)])


def add_map(parser: argparse.ArgumentParser, more: str = "") -> None:
    parser.add_argument(
        "map", metavar="MAP", help=f"a .tmx or .tmj file, its folder, or a name from `list`{more}"
    )


def open_map(name: str, data: Iterable[Path]) -> tuple[Content, Skirmish]:
    """Loads a map with its pack and these mods. Raises BadInput. Warnings go to stderr."""
    content, skirmish = Loader(data).skirmish(find_map(name))
    for warning in skirmish.warnings:
        print(warning, file=sys.stderr)
    return content, skirmish


def add_grade(parser: argparse.ArgumentParser, default: str) -> None:
    parser.add_argument(
        "--grade", type=whole_number(1, 99), metavar="N", help=f"an expedition's (default: {default})"
    )


def expedition_of(args: argparse.Namespace) -> Path | None:
    """Its file, if the map that was asked for is an expedition. Raises BadInput."""
    if not (path := find_expedition(args.map)) and args.grade:
        raise BadInput(Problem(args.map, "--grade", "only an expedition has grades"))
    return path


def grade_of(args: argparse.Namespace, expedition: Expedition) -> int:
    """Raises BadInput."""
    if (grade := int(args.grade or 1)) > (most := len(expedition.definition.grades)):
        raise BadInput(Problem(args.map, "--grade", f"the grades are 1 to {most}"))
    return grade
