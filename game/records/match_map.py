"""The pictures for a match's board."""

import os
from contextlib import suppress
from pathlib import Path

from game.content.plain_map import plain_map
from game.content.skirmish import load_marks
from game.content.skirmish.coverage import Coverage
from game.content.skirmish.terrain import read_terrain, with_terrain
from game.content.skirmish.things import part_squares, parts_of
from game.content.skirmish.units_and_zones import is_foreign
from game.content.skirmish.values import MapReport
from game.content.tiled import TiledMap, read_tiled
from game.problems import BadInput
from game.records.match import Match
from game.rules.data.library import Library
from game.rules.data.scenario import Scenario


def match_map(match: Match) -> TiledMap:
    """The match's own map, if it is still there with the recorded terrain; else a plain one."""
    scenario, library = match.battle.scenario, match.battle.library
    return fitting_map(match.map_path, scenario, library) or plain_map(scenario, library)


def fitting_map(path: Path | None, scenario: Scenario, library: Library) -> TiledMap | None:
    """The map in this file, if it can be read and has the scenario's terrain."""
    with suppress(BadInput, OSError, ValueError):
        if path and _is_a_map_here(path):
            tiled = read_tiled(path)
            if _has_the_ground(tiled, scenario, library):
                return tiled
    return None


def _is_a_map_here(path: Path) -> bool:
    return is_local(path) and path.is_file()


def is_local(path: Path) -> bool:
    """Somebody else's record must not make this machine call on another, as a network share would."""
    return not os.fspath(path).replace("\\", "/").startswith(("//", "/??/"))


def _has_the_ground(tiled: TiledMap, scenario: Scenario, library: Library) -> bool:
    """The map's units and events are not read: the record may lack their creatures, and has its own."""
    parts, coverage = {part.source: part for part in parts_of(tiled)}, Coverage(tiled)
    things = [thing for thing in scenario.things if thing.source]
    for thing in things:
        if thing.source not in parts or part_squares(tiled, parts[thing.source], coverage) != thing.squares:
            return False
    marks = load_marks(tiled.path).fitted_to(tiled)
    found = read_terrain(tiled, things, marks, library, coverage, MapReport(tiled.path, is_foreign(tiled)))
    now = with_terrain(scenario, found, marks, library)
    return now == scenario
