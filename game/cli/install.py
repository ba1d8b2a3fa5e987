"""Put a pack in the player's folder."""

import argparse
import sys
from pathlib import Path

from game.content.packs.installing import install
from game.content.packs.manifest import pack_title
from game.problems import one_line


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("archive", type=Path, metavar="NAME.zip", help="a pack, or a newer version of one")


def run(args: argparse.Namespace) -> int:
    folder, replaced, warnings = install(args.archive)
    for warning in warnings:
        print(warning, file=sys.stderr)
    print(f"{'Updated' if replaced else 'Installed'} {one_line(pack_title(folder))} in {folder}")
    if replaced:
        print(f"The version before it is kept as {replaced}")
    return 0
