"""Maps store tiles by their place on a sheet, so new tiles go at the end of one."""

import argparse
from pathlib import Path

from tools.tileset.coast import coast
from tools.tileset.floors import ground
from tools.tileset.harvest import harvest
from tools.tileset.hazards import hazards
from tools.tileset.indoors import indoors
from tools.tileset.props import props
from tools.tileset.sheet import Sheet, write
from tools.tileset.story import story
from tools.tileset.tall import tall
from tools.tileset.things import things
from tools.tileset.trim import light, trim
from tools.tileset.walls import walls
from tools.tileset.winter import winter


def sheets() -> list[Sheet]:
    return [
        ground(),
        hazards(),
        walls(),
        Sheet("props", props()),
        Sheet("trim", trim()),
        tall(),
        light(),
        things(),
        indoors(),
        coast(),
        winter(),
        harvest(),
        story(),
    ]


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.tileset", description="Paint the tilesets.")
    bundled = Path(__file__).resolve().parents[2] / "maps" / "tiles"
    parser.add_argument("folder", nargs="?", type=Path, default=bundled, help="default: maps/tiles")
    folder = parser.parse_args().folder
    folder.mkdir(parents=True, exist_ok=True)
    for sheet in sheets():
        write(sheet, folder)


if __name__ == "__main__":
    main()
