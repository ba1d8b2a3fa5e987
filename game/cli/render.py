"""Draw a map's opening position, or just its tiles."""

import argparse
from pathlib import Path

from game.cli.arguments import add_map, open_map
from game.content.skirmish import find_map, with_warbands
from game.content.tiled import read_tiled
from game.problems import BadInput, Problem
from game.records import write_atomically
from game.ui.field.opening import draw_opening
from game.ui.field.view import FieldView
from game.ui.kit.figures import Figures
from game.ui.kit.shapes import png_bytes
from game.ui.tiles import draw_tiles

_SQUARE = 64
_LONGEST_SIDE = 8192


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_map(parser)
    parser.add_argument(
        "-o", "--output", type=Path, required=True, metavar="OUT.png", help="the picture to write"
    )
    parser.add_argument(
        "--tiles-only", action="store_true", help="just the tiles and images, at the map's own pixel size"
    )
    parser.add_argument(
        "--terrain", action="store_true", help="also show the terrain and deploy zones as they were read"
    )


def run(args: argparse.Namespace) -> int:
    if args.output.suffix.lower() != ".png":
        raise BadInput(Problem(args.output, "-o", "the picture is a PNG, so its name must end in .png"))
    if args.tiles_only:
        picture = draw_tiles(read_tiled(find_map(args.map)))
    else:
        content, skirmish = open_map(args.map, args.data)
        library = content.library
        view = FieldView(skirmish.tiled, Figures(content.figures))
        square = min(_SQUARE, int(_LONGEST_SIDE / max(view.extent)))
        picture = draw_opening(
            view, with_warbands(skirmish.scenario, library, skirmish.path), library, square, args.terrain
        )
    write_atomically(args.output, png_bytes(picture))
    return 0
