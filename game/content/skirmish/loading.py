"""From a map file to a scenario, with every problem on the way."""

from dataclasses import dataclass, field, replace
from pathlib import Path

from game.board.movement import Obstacle
from game.content.limits import MAX_SIDES
from game.content.skirmish.coverage import Coverage
from game.content.skirmish.events import check_events, read_events
from game.content.skirmish.marks import IGNORED, Marks, layer_keys, load_marks, marks_file
from game.content.skirmish.objective import read_scenario, sides_of
from game.content.skirmish.terrain import MapTerrain, read_terrain, with_terrain
from game.content.skirmish.things import read_things
from game.content.skirmish.units_and_zones import is_foreign, read_units_and_zones
from game.content.skirmish.values import MapReport, layer_place, square_place
from game.content.tiled import TiledMap, read_tiled
from game.content.tiled.node import quoted
from game.problems import BadInput, Problem, did_you_mean
from game.rules.data.library import Library
from game.rules.data.placement import PlacementFault, body_of, placement_faults
from game.rules.data.scenario import Scenario, Zone

_OBSTACLES: dict[Obstacle, str] = {
    "edge": "it is not wholly on the map (B9)",
    "occupied": "it is on a large unit's occupied square (B4)",
    "held": "two enemies hold that square (B7)",
    "crush": "its own occupied squares cover another unit (B9)",
    "enemy": "it shares a square with an enemy (B6)",
    "crowded": "two others already share that square (B6)",
}


@dataclass(frozen=True)
class UnmarkedMap:
    """What the map says before the marks of tiles and squares, kept so that new ones need no new reading."""

    scenario: Scenario
    terrain: MapTerrain
    unit_places: tuple[str, ...]
    event_places: tuple[str, ...]
    warnings: tuple[Problem, ...]


@dataclass(frozen=True)
class Skirmish:
    """`scenario` is as placed, without default warbands. To edit marks, start from `marks`."""

    path: Path
    tiled: TiledMap
    scenario: Scenario = field(repr=False)
    warnings: tuple[Problem, ...]
    marks: Marks = field(repr=False)
    unmarked: UnmarkedMap = field(repr=False)


def load_skirmish(path: Path | str, library: Library, marks: Marks | None = None) -> Skirmish:
    """Raises BadInput with every problem. Given `marks`, it uses them instead of the saved ones."""
    tiled, unreadable = read_tiled(path), tuple[Problem, ...]()
    try:
        marks = load_marks(tiled.path) if marks is None else marks
    except BadInput as error:
        unreadable = tuple(error.problems)
    return _read(tiled, marks or Marks(), library, unreadable)


def _read(tiled: TiledMap, marks: Marks, library: Library, problems: tuple[Problem, ...] = ()) -> Skirmish:
    report = MapReport(tiled.path, is_foreign(tiled))
    report.add(*tiled.warnings)
    coverage = Coverage(tiled)
    things = read_things(tiled, library, coverage, report)
    found = read_terrain(tiled, things, marks, library, coverage, report)
    placed = read_units_and_zones(tiled, library, coverage, found.numbers, report)
    events = read_events(tiled, library, coverage, found.numbers, report)
    event_places = tuple(place for _, place in events)
    scenario = read_scenario(tiled, placed, tuple(event for event, _ in events), report)
    sides = sides_of(scenario) if placed.complete else range(1, MAX_SIDES + 1)
    check_events(tiled, scenario, event_places, sides, report)
    report.add(*problems)
    unmarked = UnmarkedMap(scenario, found, tuple(placed.places), event_places, report.warnings)
    return _marked(tiled, unmarked, marks, library, report)


def with_marks(skirmish: Skirmish, marks: Marks, library: Library) -> Skirmish:
    """With other marks, and no file read again. Raises BadInput if a unit could then not stand."""
    if marks.layers != skirmish.marks.layers:
        return _read(skirmish.tiled, marks, library)
    report = MapReport(skirmish.path, foreign=False)
    report.add(*skirmish.unmarked.warnings)
    return _marked(skirmish.tiled, skirmish.unmarked, marks, library, report)


def _marked(
    tiled: TiledMap, unmarked: UnmarkedMap, marks: Marks, library: Library, report: MapReport
) -> Skirmish:
    fitted = marks.fitted_to(tiled)
    file = marks_file(tiled.path) or tiled.path
    for key in sorted(marks.layers.keys() - set(layer_keys(tiled))):
        report.add(Problem(file, "marks", f"ignored: the map has no layer {quoted(key)}", warning=True))
    of_layers = set(marks.layers.values()) - {IGNORED}
    for kind in sorted({*marks.tiles.values(), *marks.squares.values(), *of_layers} - set(library.terrain)):
        cause = f"ignored: unknown terrain {quoted(kind)}{did_you_mean(kind, library.terrain)}"
        report.add(Problem(file, "marks", cause, warning=True))
    if len(fitted.squares) < len(marks.squares):
        report.add(Problem(file, "marks", "ignored: squares that are not on the map", warning=True))
    zones = [
        zone for zone in unmarked.scenario.zones if zone.kind != "deploy" or zone.side not in fitted.deploy
    ]
    zones += [Zone("deploy", side, tuple(sorted(squares))) for side, squares in sorted(fitted.deploy.items())]
    scenario = with_terrain(replace(unmarked.scenario, zones=tuple(zones)), unmarked.terrain, fitted, library)
    for number, obstacle in _placement_faults(scenario, library) if scenario.units else ():
        cause = _OBSTACLES.get(obstacle) or _bad_ground(scenario, number, unmarked.terrain, library)
        report.fault(
            unmarked.unit_places[number], f"the {scenario.units[number].creature} cannot stand here: {cause}"
        )
    report.raise_errors()
    return Skirmish(tiled.path, tiled, scenario, report.warnings, fitted, unmarked)


def _placement_faults(scenario: Scenario, library: Library) -> list[PlacementFault]:
    """One that comes later finds its own room (E3), and need only be on the map."""
    width, height = len(scenario.terrain[0]), len(scenario.terrain)
    return placement_faults(scenario, library) + [
        PlacementFault(number, "edge")
        for number, unit in enumerate(scenario.units)
        if unit.starts_absent
        and not all(0 <= x < width and 0 <= y < height for x, y in body_of(number, scenario, library).squares)
    ]


def _bad_ground(scenario: Scenario, number: int, found: MapTerrain, library: Library) -> str:
    body, terrain = body_of(number, scenario, library), scenario.terrain
    x, y = next((x, y) for x, y in body.squares if not library.terrain[terrain[y][x]].admits(body.traits))
    kind, unmarked = terrain[y][x], found.kinds[y * len(terrain[0]) + x]
    why = ""
    if over := [thing for thing in scenario.things if not thing.absent and ((x, y), kind) in thing.terrain]:
        why = f", because of the {over[-1].kind} there"
    elif not unmarked and kind == "pit":
        why = ", since nothing is drawn on it"
    elif kind != unmarked:
        why = ", as marked in the game"
    elif (height := found.heights[y * len(terrain[0]) + x]) >= 0:
        why = f", because of the {layer_place(found.fixed.layers[int(height)])}"
    return f"{square_place(found.fixed, (x, y))} is {kind}{why} (B16)"
