"""Show how the game reads a map: the position as placed, before any roll or default warband."""

import argparse
import json
from typing import Any

from game.board.movement import Movement
from game.board.sight import sees
from game.cli.arguments import add_map, open_map, whole
from game.content.data.library import load_library
from game.rules.data.library import Library
from game.rules.data.placement import board_of
from game.rules.data.scenario import Scenario

_SIGNS = {"open": ".", "rough": ":", "water": "~", "pit": "O", "thicket": "&", "wall": "#"}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_map(parser)
    parser.add_argument(
        "--steps",
        type=whole(0, 1 << 20),
        default=30,
        metavar="N",
        help="how far reach is followed (default: 30)",
    )
    parser.add_argument("--json", action="store_true", help="print everything as JSON")


def describe(scenario: Scenario, library: Library, steps: int) -> dict[str, Any]:
    board = board_of(scenario, library)
    names = [unit.name or library.creatures[unit.creature].name for unit in scenario.units]
    units = [
        {
            "name": names[body.id],
            "creature": scenario.units[body.id].creature,
            "side": scenario.units[body.id].side,
            "at": body.at,
            "size": body.footprint.size,
            "present": body.present,
            "occupied": body.occupied,
            "sees": [
                names[other.id] for other in board.bodies if other is not body and sees(board, body, other)
            ],
            "reach": [(*at, cost) for at, cost in Movement(board, body).reach(steps).steps.items()],
        }
        for body in board.bodies
    ]
    return {
        "width": board.ground.width,
        "height": board.ground.height,
        "terrain": scenario.terrain,
        "units": units,
    }


def run(args: argparse.Namespace) -> int:
    library = load_library(args.data)
    scenario = open_map(args.map, library).scenario
    found = describe(scenario, library, args.steps)
    if args.json:
        print(json.dumps(found))
        return 0
    size = f"{found['width']}x{found['height']}"
    print(f"{scenario.title}: {size}, turns {scenario.turns}, objective {scenario.objective}\n")
    plan = [[_SIGNS.get(kind, "?") for kind in row] for row in scenario.terrain]
    for unit in found["units"]:
        for sign, squares in ((str(unit["side"]), unit["present"]), ("X", unit["occupied"])):
            for x, y in squares:
                plan[y][x] = sign
    print("\n".join(" ".join(row) for row in plan))
    print("\n" + ", ".join(f"{sign} {kind}" for kind, sign in _SIGNS.items()) + ", 1-8 present, X occupied\n")
    for unit in found["units"]:
        print(
            f"{unit['name']} ({unit['creature']}, side {unit['side']}, size {unit['size']}) at {unit['at']}"
        )
        print(f"  may stop on {len(unit['reach'])} positions within {args.steps} steps")
        print(f"  sees {', '.join(unit['sees']) or 'nobody'}")
    return 0
