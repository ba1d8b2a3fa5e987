"""The map's own properties, and whether its objective can be played."""

from collections.abc import Iterator
from dataclasses import replace
from typing import get_args

from game.content.limits import MAX_UNITS
from game.content.skirmish.units_and_zones import UnitsAndZones
from game.content.skirmish.values import MapReport, PropertyReader
from game.content.tiled.model import TiledMap
from game.rules.data.scenario import Objective, Scenario, TurnOrder

MAP_PROPERTIES = ("title", "briefing", "turns", "objective", "round_limit", "hold_rounds", "escape_count")
_MOST_ROUNDS = 9999
_PLACE = "map properties"


def read_scenario(tiled: TiledMap, placed: UnitsAndZones, report: MapReport) -> Scenario:
    """All but the terrain."""
    fields = PropertyReader(tiled.properties, _PLACE, report)
    turn_orders: tuple[TurnOrder, ...] = get_args(TurnOrder)
    objectives: tuple[Objective, ...] = get_args(Objective)
    scenario = Scenario(
        terrain=(),
        units=tuple(placed.units),
        zones=tuple(placed.zones),
        title=(fields.text("title") or tiled.path.stem).strip(),
        briefing=(fields.text("briefing") or "").strip(),
        turns=fields.word("turns", turn_orders) or "ap",
        objective=fields.word("objective", objectives) or "rout",
        round_limit=fields.whole("round_limit", 1, _MOST_ROUNDS),
        hold_rounds=fields.whole("hold_rounds", 1, _MOST_ROUNDS),
        escape_count=fields.whole("escape_count", 1, MAX_UNITS),
    )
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


def _missing_for_objective(scenario: Scenario) -> Iterator[str]:
    objective, units = scenario.objective, scenario.units
    goals = {zone.side for zone in scenario.zones if zone.kind == "goal"}
    first_side = sum(unit.side == 1 for unit in units)
    if objective == "leader" and units and not any(unit.leader for unit in units):
        yield "a unit with the property leader"
    if objective == "hold" and not goals & {0, *(scenario.sides or (1, 2))}:
        yield "a zone of class goal, for a side that has units or for no side"
    if objective == "escape" and not goals & {0, 1}:
        yield "a zone of class goal for side 1"
    if objective in ("escape", "survive") and units and not first_side:
        yield "a unit on side 1"
    elif objective == "escape" and units and (scenario.escape_count or 0) > first_side:
        yield f"{scenario.escape_count} units to leave (escape_count), but side 1 has {first_side}"
