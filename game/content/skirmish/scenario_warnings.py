"""Warnings of things, events and objectives that cannot do what they seem meant to."""

from collections.abc import Iterator

from game.board.geometry import Square
from game.content.skirmish.loading import Skirmish
from game.content.skirmish.objective import sides_of
from game.content.skirmish.things import MapPart, parts_of
from game.content.skirmish.values import MapReport, folded, is_true, layer_place, with_groups
from game.content.tiled.model import ObjectLayer
from game.content.tiled.node import quoted
from game.rules.data.library import Library
from game.rules.data.scenario import OPTIONAL_GOAL, MapEvent, Placement, Scenario, Thing

_NEVER_ADDED = "it is absent, and no event adds it"


def check_scenario(skirmish: Skirmish, library: Library, report: MapReport) -> None:
    scenario, tiled = skirmish.scenario, skirmish.tiled
    added = {name for event in scenario.events for name in event.add}
    removed = {name for event in scenario.events for name in event.remove}
    parts = {part.source: part for part in parts_of(tiled)}
    doorways = _doorways(scenario, removed, library)
    for thing in (thing for thing in scenario.things if thing.source):
        part = parts[thing.source]
        if thing.absent and added.isdisjoint(thing.names):
            layers = [
                each for each in with_groups(part.layer) if is_true(folded(each.properties).get("absent"))
            ]
            report.warn(layer_place(layers[-1]) if layers else part.place(tiled), _NEVER_ADDED)
        elif thing.absent and _is_unseen(part, thing):
            report.warn(part.place(tiled), "it is hidden in Tiled, so it will not show when it is added")
        if thing.locked and removed.isdisjoint(thing.names):
            report.warn(part.place(tiled), "the door is locked, and no event removes it")
        if thing.kind in ("door", "chest") and not thing.squares:
            report.warn(part.place(tiled), f"the {thing.kind} is not on the map")
        elif thing.kind == "door" and doorways.isdisjoint(thing.squares):
            report.warn(
                part.place(tiled), "there is a wall under the door, so opening it makes no way through"
            )
    for unit, place in zip(scenario.units, skirmish.unmarked.unit_places, strict=True):
        for cause in _of_unit(unit, scenario, added, library):
            report.warn(place, cause)
    for event, place in zip(scenario.events, skirmish.unmarked.event_places, strict=True):
        for cause in _of_event(event, scenario, removed):
            report.warn(place, cause)
    for cause in _of_objective(scenario, "objective" in folded(tiled.properties), library):
        report.warn("map properties", cause)


def _doorways(scenario: Scenario, removed: set[str], library: Library) -> set[Square]:
    """The squares of things that, but for doors, may at some time be other than wall."""
    passable = {at: not library.terrain[kind].is_wall for at, kind in scenario.beneath}
    for thing in (thing for thing in scenario.things if thing.kind != "door"):
        stays = not thing.absent and removed.isdisjoint(thing.names)
        for at, kind in thing.terrain:
            passable[at] = not library.terrain[kind].is_wall or (passable[at] and not stays)
    return {at for at, is_passable in passable.items() if is_passable}


def _is_unseen(part: MapPart, thing: Thing) -> bool:
    """Hidden walls are usual, and a door or a chest is always drawn."""
    if thing.kind == "layer":
        return not part.layer.visible and {kind for _, kind in thing.terrain} != {"wall"}
    pictured = (
        isinstance(part.layer, ObjectLayer)
        and part.map_object
        and part.map_object.cell
        and not part.class_name
    )
    return bool(pictured and part.map_object and not (part.map_object.visible and part.layer.visible))


def _of_unit(unit: Placement, scenario: Scenario, added: set[str], library: Library) -> Iterator[str]:
    creature = library.creatures[unit.creature]
    for key, given, most in (("hp", unit.hp, creature.hp), ("mp", unit.mp, creature.mp)):
        if given and given > most:
            yield f"{key} {given} is more than the {unit.creature} has, so it starts with {most}"
    if unit.absent and not unit.arrives and not any(map(unit.bears, added)):
        yield _NEVER_ADDED
    if unit.arrives and scenario.round_limit and unit.arrives > scenario.round_limit:
        yield f"it arrives in round {unit.arrives}, but round_limit is {scenario.round_limit}"
    if unit.must_escape and scenario.objective != "escape":
        yield "must_escape has no effect unless the objective is 'escape'"


def _of_event(event: MapEvent, scenario: Scenario, removed: set[str]) -> Iterator[str]:
    changes = {"remove": event.remove, "add": event.add, "wake": event.wake, "join": event.join}
    awaited = any(event.name in (*other.after, *other.unless) for other in scenario.events)
    awaited |= event.name == OPTIONAL_GOAL
    if not (any(changes.values()) or event.texts or event.give or event.win or awaited):
        yield "the event does nothing"
    if event.when == "victory" and (
        idle := [key for key, value in (*changes.items(), ("win", event.win)) if value]
    ):
        yield f"{idle[0]} has no effect after victory; only say and give do"
    if (event.by_side or event.by_name) and event.when not in ("enter", "use"):
        yield "by has no effect unless when is 'enter' or 'use'"
    if scenario.round_limit and event.round > scenario.round_limit:
        yield f"it happens in round {event.round}, but round_limit is {scenario.round_limit}"
    for name in sorted(set(event.after) & set(event.unless)):
        yield f"it can never happen, since {quoted(name)} is in both after and unless"
    for name in event.wake:
        if not any(unit.stance == "guard" for unit in scenario.units if unit.bears(name)):
            yield f"wake: {quoted(name)} is no guard, so it has no effect"
    for name in (name for name in event.add if name not in removed):
        units = [unit for unit in scenario.units if unit.bears(name)]
        things = [thing for thing in scenario.things if name in thing.names]
        if not any(unit.starts_absent or any(map(unit.bears, removed)) for unit in units) and not any(
            thing.absent or thing.kind == "door" or not removed.isdisjoint(thing.names) for thing in things
        ):
            yield f"add: {quoted(name)} is there already; give it the property absent"


def _of_objective(scenario: Scenario, is_given: bool, library: Library) -> Iterator[str]:
    rounds, limit = scenario.hold_rounds or library.rulings.hold_rounds, scenario.round_limit
    if scenario.objective == "hold" and limit and rounds > limit:
        yield f"the goal must be held for {rounds} rounds (hold_rounds), but round_limit is {limit}"
    if not is_given and scenario.units and any(zone.kind == "goal" for zone in scenario.zones):
        yield "the goal zone has no effect without an objective; set that to 'hold' or 'escape'"
    if not is_given and any(unit.leader for unit in scenario.units):
        yield "a leader has no effect without an objective; set that to 'leader'"
    named = {int(key.split("_")[1]) for key in scenario.texts if key.startswith("side_")}
    known = {*sides_of(scenario), *(zone.side for zone in scenario.zones if zone.kind == "deploy")}
    for side in sorted((named | scenario.players.keys()) - known):
        yield f"side {side} is given a name or a player, but has no units"
