"""Copy the map-making kit to a new folder."""

import argparse
from pathlib import Path

from game.content.folders import MAPS
from game.files import write_new_files


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("folder", type=Path, metavar="DIR", help="made if need be; no file in it is replaced")


def kit_files() -> dict[Path, bytes]:
    """The kit and its tiles, by their paths in a copy."""
    kit = MAPS / "kit"
    # Here the tiles are beside the kit's folder; in the copy they are inside it.
    files = {
        file.relative_to(kit): file.read_bytes().replace(b"../tiles/", b"tiles/")
        for file in kit.rglob("*")
        if file.is_file()
    }
    return files | {file.relative_to(MAPS): file.read_bytes() for file in (MAPS / "tiles").rglob("*.*")}


def run(args: argparse.Namespace) -> int:
    folder = args.folder
    write_new_files(folder, kit_files())
    print(f"Open {folder / 'squarehold.tiled-project'} in Tiled, and paint starter.tmx.")
    print(f"Then play it: squarehold play {folder / 'starter.tmx'}")
    return 0
