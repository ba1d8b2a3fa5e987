"""Arguments that several commands share."""

import argparse
import sys
from collections.abc import Callable

from game.content.skirmish import Skirmish, find_map, load_skirmish
from game.rules.data.library import Library


def whole(least: int, most: int) -> Callable[[str], int]:
    def read(text: str) -> int:
        try:
            if least <= int(text) <= most:
                return int(text)
        except ValueError:
            pass
        raise argparse.ArgumentTypeError(f"'{text}' is not a whole number from {least} to {most}")

    return read


def add_map(parser: argparse.ArgumentParser, more: str = "") -> None:
    parser.add_argument(
        "map", metavar="MAP", help=f"a .tmx or .tmj file, or the name of a bundled skirmish{more}"
    )


def open_map(name: str, library: Library) -> Skirmish:
    """Raises BadInput. Warnings go to stderr."""
    skirmish = load_skirmish(find_map(name), library)
    for warning in skirmish.warnings:
        print(warning, file=sys.stderr)
    return skirmish
