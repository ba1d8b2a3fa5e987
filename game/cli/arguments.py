"""Arguments that several commands share."""

import argparse
import glob
import os
import sys
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path

from game.content.packs.loading import Content, Loader
from game.content.skirmish import Skirmish, find_map


def whole(least: int, most: int) -> Callable[[str], int]:
    def read(text: str) -> int:
        try:
            if least <= int(text) <= most:
                return int(text)
        except ValueError:
            pass
        raise argparse.ArgumentTypeError(f"'{text}' is not a whole number from {least} to {most}")

    return read


def expanded(paths: Iterable[Path]) -> Iterator[Path]:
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
    """With its pack and these mods. Raises BadInput. Warnings go to stderr."""
    content, skirmish = Loader(data).skirmish(find_map(name))
    for warning in skirmish.warnings:
        print(warning, file=sys.stderr)
    return content, skirmish
