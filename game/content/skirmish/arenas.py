"""A map made ready for a custom battle: its own units gone, and a deploy zone for every side."""

from dataclasses import replace
from pathlib import Path

from game.board.geometry import STEPS, Square, steps_between
from game.content.skirmish.default_warbands import with_warbands
from game.rules.data.library import Library
from game.rules.data.placement import board_of
from game.rules.data.scenario import MapEvent, Objective, Scenario, Zone, allied_sides

_ROOMY = 48
_FEWEST_STEPS, _MOST_STEPS = 1, 8


def arena_of(scenario: Scenario, library: Library, file: Path | str = "") -> Scenario:
    """With no units, and one deploy zone a side. Raises BadInput if the map has no room for two sides."""
    zones: dict[int, set[Square]] = {}
    for zone in scenario.zones:
        if zone.kind == "deploy" and zone.side and zone.squares:
            zones.setdefault(zone.side, set()).update(zone.squares)
    if scenario.units or len(zones) < 2:
        zones |= _derived_zones(with_warbands(scenario, library, file), library, zones)
    goals = tuple(zone for zone in scenario.zones if zone.kind == "goal")
    deploy = tuple(Zone("deploy", side, tuple(sorted(zones[side]))) for side in sorted(zones))
    teams = tuple(kept for team in scenario.teams if len(kept := tuple(s for s in team if s in zones)) > 1)
    names = {name: text for name, text in scenario.texts.items() if name.startswith("side_")}
    # The map's words, seats and count of escapees speak of its own units.
    arena = replace(scenario, units=(), zones=goals + deploy, briefing="", escape_count=None)
    arena = replace(arena, teams=teams, texts=names, players={}, events=_ground_events(scenario))
    return arena if _objective_holds(arena) else with_objective(arena, "rout")


def _ground_events(scenario: Scenario) -> tuple[MapEvent, ...]:
    """Levers and changing ground stay, without their story."""
    kept = []
    for event in scenario.events:
        if event.when in ("start", "round", "enter", "use") and (event.add or event.remove or event.give):
            kept.append(replace(event, texts={}, wake=(), join=(), win=None, by_name="", by_side=None))
    # One that waited for a part of the story would wait for ever.
    names = {event.name for event in kept}
    return tuple(replace(event, after=tuple(name for name in event.after if name in names)) for event in kept)


def zones_of(arena: Scenario) -> dict[int, frozenset[Square]]:
    return {zone.side: frozenset(zone.squares) for zone in arena.zones if zone.kind == "deploy"}


def with_allies(arena: Scenario, count: int) -> Scenario:
    """With so many more sides. Each joins the smallest team, and shares the zone of its first side."""
    for _ in range(count):
        zones = zones_of(arena)
        team = min((allied_sides(arena.teams, side) for side in sorted(zones)), key=len)
        side = next(side for side in range(2, len(zones) + 3) if side not in zones)
        zone = Zone("deploy", side, tuple(sorted(zones[team[0]])))
        others = (each for each in arena.teams if team[0] not in each)
        arena = replace(arena, zones=(*arena.zones, zone), teams=(*others, (*team, side)))
    return arena


def objectives_of(arena: Scenario) -> list[Objective]:
    """The map's own, and those that any map allows."""
    objectives: list[Objective] = [arena.objective, "rout", "leader"]
    return list(dict.fromkeys(objectives))


def with_objective(arena: Scenario, objective: Objective) -> Scenario:
    """A round limit belongs to the map's own objective."""
    return arena if objective == arena.objective else replace(arena, objective=objective, round_limit=None)


def _objective_holds(arena: Scenario) -> bool:
    sides = zones_of(arena)
    if arena.objective == "hold":
        return any(zone.kind == "goal" and zone.side in (0, *sides) for zone in arena.zones)
    return 1 in sides or arena.objective not in ("escape", "survive")


def _derived_zones(
    scenario: Scenario, library: Library, drawn: dict[int, set[Square]]
) -> dict[int, set[Square]]:
    """Each grows from its side's units until it is roomy, but keeps its distance from the other sides."""
    board = board_of(scenario, library)
    ground = board.ground
    seeds: dict[int, set[Square]] = {}
    for body in board.bodies:
        seeds.setdefault(scenario.units[body.id].side, set()).update(body.squares)
    seeds |= drawn
    wanted = scenario.objective in ("hold", "escape")
    goals = {at for zone in scenario.zones if zone.kind == "goal" and wanted for at in zone.squares}
    zones = {}
    for side in seeds.keys() - drawn.keys():
        foes = {at for other, squares in seeds.items() if other != side for at in squares}
        zone, edge = set(seeds[side]), seeds[side]
        for steps in range(1, _MOST_STEPS + 1):
            if steps > _FEWEST_STEPS and len(zone) >= _ROOMY:
                break
            edge = {
                at
                for at in {(x + dx, y + dy) for x, y in edge for dx, dy in STEPS.values()} - zone - goals
                if at in ground
                and ground.kind_at(at).admits(())
                and all(steps_between(at, foe) > 3 * steps for foe in foes)
            }
            zone |= edge
        zones[side] = zone
    return zones
