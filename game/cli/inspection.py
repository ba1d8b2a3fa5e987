"""Show a map's position as placed, before any roll or default warband, or a record's last position."""

import argparse
import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from game.board.movement import Movement
from game.board.sight import sees
from game.cli.arguments import add_map, open_map, whole_number
from game.cli.scenario_report import describe_scenario, scenario_lines
from game.problems import one_line
from game.records import is_record, read_record
from game.rules.rolls.dice import Dice
from game.rules.state.battle import Battle
from game.turns.controller import place_units

_SIGNS = {"open": ".", "rough": ":", "water": "~", "pit": "O", "thicket": "&", "wall": "#", "fire": "^"}
_THING_SIGNS = {"door": "+", "chest": "$", "lever": "/"}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_map(parser, ", or a save or replay")
    parser.add_argument(
        "--steps",
        type=whole_number(0, 1 << 20),
        default=30,
        metavar="N",
        help="how far reach is followed (default: 30)",
    )
    parser.add_argument("--json", action="store_true", help="print everything as JSON")


def describe(battle: Battle, steps: int) -> dict[str, Any]:
    board, standing = battle.board, battle.standing()
    names = {unit.id: unit.name or battle.creature(unit).name for unit in standing}
    units = [
        {
            "name": names[unit.id],
            "creature": battle.placement(unit).creature,
            "side": unit.side,
            "at": unit.at,
            "hp": unit.hp,
            "stance": unit.stance,
            "size": unit.body.footprint.size,
            "present": unit.body.present,
            "occupied": unit.body.occupied,
            "sees": [
                names[other.id]
                for other in standing
                if other is not unit and sees(board, unit.body, other.body)
            ],
            "reach": [(*at, cost) for at, cost in Movement(board, unit.body).reach(steps).steps.items()],
        }
        for unit in standing
    ]
    ground = board.ground
    found = {"width": ground.width, "height": ground.height, "terrain": ground.rows, "units": units}
    return found | describe_scenario(battle)


def run(args: argparse.Namespace) -> int:
    if is_record(Path(args.map)):
        battle = read_record(Path(args.map)).battle
    else:
        content, skirmish = open_map(args.map, args.data)
        battle = place_units(skirmish.scenario, content.library, Dice(0))
    found = describe(battle, args.steps)
    print(json.dumps(found) if args.json else "\n".join(map(one_line, _lines(battle, found, args.steps))))
    return 0


def _lines(battle: Battle, found: dict[str, Any], steps: int) -> Iterator[str]:
    scenario = battle.scenario
    size = f"{found['width']}x{found['height']}"
    yield f"{scenario.title}: {size}, turns {scenario.turns}, objective {scenario.objective}"
    yield ""
    grid = [[_SIGNS.get(kind, "?") for kind in row] for row in found["terrain"]]
    for thing in found["things"]:
        for x, y in thing["squares"] if thing["there"] and thing["kind"] in _THING_SIGNS else ():
            grid[y][x] = _THING_SIGNS[thing["kind"]]
    for unit in found["units"]:
        for sign, squares in ((str(unit["side"]), unit["present"]), ("X", unit["occupied"])):
            for x, y in squares:
                grid[y][x] = sign
    yield from map(" ".join, grid)
    signs = _SIGNS | {
        thing["kind"]: _THING_SIGNS[thing["kind"]]
        for thing in found["things"]
        if thing["kind"] in _THING_SIGNS
    }
    legend = ", ".join(f"{sign} {kind}" for kind, sign in signs.items())
    yield from ("", f"{legend}, 1-8 present, X occupied", "")
    for unit in found["units"]:
        yield f"{unit['name']} ({unit['creature']}, side {unit['side']}, size {unit['size']}) at {unit['at']}"
        yield f"  has {unit['hp']} HP" + f", and is a {unit['stance']}" * (unit["stance"] != "attack")
        yield f"  may stop on {len(unit['reach'])} positions within {steps} steps"
        yield f"  sees {', '.join(unit['sees']) or 'nobody'}"
    yield from scenario_lines(found)
