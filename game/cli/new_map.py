"""Copy the map-making kit to a new folder."""

import argparse
import shutil
from pathlib import Path

from game.content.folders import MAPS
from game.problems import BadInput, Problem


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("folder", type=Path, metavar="DIR", help="made if need be; no file in it is replaced")


def run(args: argparse.Namespace) -> int:
    kit, folder = MAPS / "kit", args.folder
    sources = {file.relative_to(kit): file for file in kit.rglob("*") if file.is_file()}
    sources |= {file.relative_to(MAPS): file for file in (MAPS / "tiles").rglob("*.*")}
    try:
        if taken := sorted(name for name in sources if (folder / name).exists()):
            raise BadInput(Problem(folder / taken[0], "", "this is already there; choose a new folder"))
        for name, source in sources.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            if source.is_relative_to(kit):
                # Here the tiles are beside the kit's folder; in the copy they are inside it.
                (folder / name).write_bytes(source.read_bytes().replace(b"../tiles/", b"tiles/"))
            else:
                shutil.copyfile(source, folder / name)
    except OSError as error:
        raise BadInput(
            Problem(error.filename or folder, "", f"cannot be written: {error.strerror}")
        ) from None
    print(f"Open {folder / 'squarehold.tiled-project'} in Tiled, and paint starter.tmx.")
    print(f"Then play it: squarehold play {folder / 'starter.tmx'}")
    return 0
