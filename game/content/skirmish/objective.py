"""The map's own properties, and whether its objective can be played."""

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import Literal, get_args

from game.content.limits import MAX_LINE, MAX_ROUNDS, MAX_SIDES, MAX_UNITS
from game.content.skirmish.default_warbands import SIDES
from game.content.skirmish.units_and_zones import UnitsAndZones
from game.content.skirmish.values import MapReport, PropertyReader, fold, listed
from game.content.tiled.model import TiledMap
from game.content.tiled.node import quoted
from game.rules.data.scenario import (
    PROTAGONIST,
    MapEvent,
    Objective,
    Scenario,
    Teams,
    TurnOrder,
    allied_sides,
)

_SIDES = range(1, MAX_SIDES + 1)
_TEXTS = ("objective_text", "goal_text", "victory", "defeat", *(f"side_{side}_name" for side in _SIDES))
MAP_PROPERTIES = (
    *("title", "briefing", "turns", "objective", "round_limit", "hold_rounds", "escape_count", "teams"),
    *_TEXTS,
    *(f"side_{side}_player" for side in _SIDES),
)
_PLAYERS: tuple[Literal["person", "computer"], ...] = ("person", "computer")
_PLACE = "map properties"


def read_scenario(
    tiled: TiledMap, placed: UnitsAndZones, events: tuple[MapEvent, ...], report: MapReport
) -> Scenario:
    """All but the terrain and the things."""
    fields = PropertyReader(tiled.properties, _PLACE, report)
    turn_orders: tuple[TurnOrder, ...] = get_args(TurnOrder)
    objectives: tuple[Objective, ...] = get_args(Objective)
    used = {name for event in events for name in _names_in(event)}
    scenario = Scenario(
        terrain=(),
        units=tuple(replace(u, layers=tuple(filter(used.__contains__, u.layers))) for u in placed.units),
        zones=tuple(placed.zones),
        title=(fields.text("title") or tiled.path.stem).strip(),
        briefing=(fields.text("briefing") or "").strip(),
        turns=fields.word("turns", turn_orders) or "ap",
        objective=fields.word("objective", objectives) or "rout",
        round_limit=fields.whole("round_limit", 1, MAX_ROUNDS),
        hold_rounds=fields.whole("hold_rounds", 1, MAX_ROUNDS),
        escape_count=fields.whole("escape_count", 1, MAX_UNITS),
        events=events,
        texts=fields.texts(_TEXTS, MAX_LINE),
        players={side: player for side in _SIDES if (player := fields.word(f"side_{side}_player", _PLAYERS))},
        projection="isometric" if tiled.isometric else "orthogonal",
    )
    scenario = replace(scenario, teams=_teams(fields, scenario, placed.complete))
    lacks = list(_missing_for_objective(scenario)) if placed.complete else []
    if (
        scenario.objective == "survive"
        and not scenario.round_limit
        and (report.foreign or "round_limit" not in fields.values)
    ):
        lacks.append("the property round_limit")
    for lack in lacks:
        report.fault(_PLACE, f"the objective '{scenario.objective}' needs {lack}")
    if placed.complete and len(scenario.sides) == 1:
        report.fault("map", f"every unit is on side {scenario.sides[0]}; a battle needs two sides")
    return replace(scenario, objective="rout") if lacks else scenario


def _names_in(event: MapEvent) -> tuple[str, ...]:
    joining = (join.name for join in event.join)
    return event.subject, event.by_name, *event.remove, *event.add, *event.wake, *joining


def sides_of(scenario: Scenario) -> list[int]:
    """Those that fight on the map as it is, with default warbands if it has no units."""
    return scenario.sides if scenario.units else sorted({*SIDES, *scenario.sides})


def _teams(fields: PropertyReader, scenario: Scenario, complete: bool) -> Teams:
    entries = listed(fields.values.get("teams", ""))
    if not all(re.fullmatch(r"[0-9]{1,9}(\s*\+\s*[0-9]{1,9})*", fold(entry)) for entry in entries):
        fields.fault(f"teams must be written as '1+3, 2+4', not {quoted(', '.join(entries))}")
        return ()
    teams = [sorted(map(int, fold(entry).split("+"))) for entry in entries]
    named, sides = [side for team in teams for side in team], sides_of(scenario)
    # A side that has only a deploy zone plays in custom battles alone.
    known = {*sides, *(zone.side for zone in scenario.zones if zone.kind == "deploy")}
    if len(set(named)) < len(named):
        fields.fault(f"teams names side {max(set(named), key=named.count)} twice")
    elif complete and (unknown := set(named) - known):
        fields.fault(f"teams names side {min(unknown)}, which has no units")
    elif complete and len(sides) > 1 and any(set(team) >= set(sides) for team in teams):
        fields.fault("teams puts every side in one team; a battle needs two")
    else:
        kept = (tuple(side for side in team if side in sides) for team in teams)
        return tuple(team for team in kept if len(team) > 1)
    return ()


def _missing_for_objective(scenario: Scenario) -> Iterator[str]:
    objective, units = scenario.objective, scenario.units
    goals = {zone.side for zone in scenario.zones if zone.kind == "goal"}
    team = allied_sides(scenario.teams, PROTAGONIST)
    joining = [join.name for event in scenario.events for join in event.join if join.to in team]
    first_side = sum(unit.side in team or any(map(unit.bears, joining)) for unit in units)
    if objective == "leader" and units and not any(unit.leader for unit in units):
        yield "a unit with the property leader"
    if objective == "hold" and not goals & {0, *(scenario.sides or (1, 2))}:
        yield "a zone of class goal, for a side that has units or for no side"
    if objective == "escape" and not goals & {0, *team}:
        yield "a zone of class goal for side 1"
    if objective in ("escape", "survive") and units and not first_side:
        yield "a unit on side 1"
    elif objective == "escape" and units and (scenario.escape_count or 0) > first_side:
        yield f"{scenario.escape_count} units to leave (escape_count), but side 1 has {first_side}"
