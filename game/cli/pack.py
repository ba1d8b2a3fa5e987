"""Make a pack's zip from a folder."""

import argparse
import sys
from pathlib import Path

from game.content.packs.packing import make_pack


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("folder", type=Path, metavar="DIR", help="with maps, campaigns, data or figures")
    parser.add_argument(
        "-o", "--output", type=Path, required=True, metavar="NAME.zip", help="the zip to write"
    )


def run(args: argparse.Namespace) -> int:
    packed = make_pack(args.folder, args.output)
    for warning in packed.warnings:
        print(warning, file=sys.stderr)
    gathered = f", {packed.gathered} gathered from outside the folder" if packed.gathered else ""
    print(f"{args.output}: {packed.files} file{'s' * (packed.files != 1)}{gathered}")
    return 0
