"""The events among a map's objects (E5), and whether their NAMEs name anything."""

import re
from collections.abc import Collection, Iterable, Mapping
from graphlib import CycleError, TopologicalSorter

from game.content.limits import MAX_EVENTS, MAX_LINE, MAX_ROUNDS, MAX_SIDES, MAX_SPEECH
from game.content.skirmish.coverage import Coverage
from game.content.skirmish.things import WHEN, MapPart, has_scenario, parts_of, squares_of, when_of
from game.content.skirmish.values import MapReport, PropertyReader, as_name, fold, folded, with_groups
from game.content.tiled.model import TiledMap
from game.content.tiled.node import quoted
from game.problems import did_you_mean
from game.rules.data.library import Library
from game.rules.data.scenario import Join, MapEvent, Scenario, When

EVENT_PROPERTIES = (
    *("when", "repeat", "by", "after", "unless", "say", "say_ja", "remove", "add", "wake", "join", "give"),
    *("objective_text", "objective_text_ja", "win"),
)
# Looking for a near miss is slow, so after this many names it is left off.
_MOST_COMPARED = 30_000
_WHENS: dict[When, str] = {
    "start": "start",
    "round": "round 3",
    "enter": "enter",
    "use": "use",
    "falls": "falls NAME",
    "hurt": "hurt NAME",
    "victory": "victory",
}


def read_events(
    tiled: TiledMap, library: Library, coverage: Coverage, numbers: Mapping[str, int], report: MapReport
) -> list[tuple[MapEvent, str]]:
    """Each with its place, in the order of their ids. `numbers` are those of the things, by source."""
    parts = [part for part in parts_of(tiled) if part.class_name == "event"] if has_scenario(tiled) else []
    if (count := sum(bool(part.map_object and when_of(part.map_object)) for part in parts)) > MAX_EVENTS:
        report.refuse("map", f"has {count} events, past the limit of {MAX_EVENTS}")
    events = []
    for part in sorted(parts, key=lambda part: part.map_object.id if part.map_object else 0):
        if event := _event(tiled, part, library, coverage, numbers.get(part.source), report):
            events.append((event, part.place(tiled)))
    return events


def _event(
    tiled: TiledMap, part: MapPart, library: Library, coverage: Coverage, thing: int | None, report: MapReport
) -> MapEvent | None:
    assert part.map_object
    fields = PropertyReader(part.map_object.properties, part.place(tiled), report)
    # One with properties of its own and nothing like `when` was made for another game.
    ours = fields.values and fields.values.keys() <= {*EVENT_PROPERTIES, "absent"}
    if not (ours or any(did_you_mean(name, ["when"]) for name in fields.values)):
        report.warn(fields.place, "ignored: an event needs the property 'when'")
        return None
    when, number, subject = _when(fields)
    by = as_name(fields.text("by") or "")
    by_side = fields.whole("by", 1, MAX_SIDES) if re.fullmatch(r"[-+0-9.]+", fold(by)) else None
    squares = squares_of(tiled, part.map_object, coverage) if when in ("enter", "use") else ()
    if when in ("enter", "use") and not squares:
        fields.fault("the event is not on the map, so no unit can set it off")
    event = MapEvent(
        when=when or "start",
        name=as_name(part.map_object.name),
        round=number,
        subject=subject,
        squares=squares,
        repeat=fields.flag("repeat"),
        by_side=by_side,
        by_name="" if by_side else by,
        after=fields.names("after"),
        unless=fields.names("unless"),
        texts=fields.texts(["say"], MAX_SPEECH) | fields.texts(["objective_text"], MAX_LINE),
        remove=fields.names("remove"),
        add=fields.names("add"),
        wake=fields.names("wake"),
        join=_joins(fields),
        give=fields.ids("give", library.gift_ids) or (),
        win=fields.whole("win", 0, MAX_SIDES) or None,
        thing=thing,
    )
    return event if fields.valid else None


def _when(fields: PropertyReader) -> tuple[When | None, int, str]:
    """The event's `when`, its round and its NAME."""
    choices = f"use one of {', '.join(_WHENS.values())}"
    fields.require("when", choices)
    if (text := fields.text("when")) is None:
        return None, 0, ""
    if not (found := WHEN.fullmatch(text.strip())):
        first = fold(text).partition(" ")[0]
        form = next((form for when, form in _WHENS.items() if when == first), None)
        hint = f"; write it as '{form}'" if form else did_you_mean(first, _WHENS) or f"; {choices}"
        fields.fault(f"unknown when {quoted(text)}{hint}")
        return None, 0, ""
    if found[3] and not 1 <= int(found[3]) <= MAX_ROUNDS:
        fields.fault(f"when {quoted(text)} needs a round from 1 to {MAX_ROUNDS}")
    when = next((when for when in _WHENS if fold(text).startswith(when)), None)
    return when, int(found[3] or 0), as_name(found[5] or "")


def _joins(fields: PropertyReader) -> tuple[Join, ...]:
    joins = []
    for text in fields.names("join"):
        found = re.fullmatch(r"(.*\S)\s+(\d{1,9})", text)
        if found and 1 <= int(found[2]) <= MAX_SIDES:
            joins.append(Join(found[1], int(found[2])))
        else:
            form = f"a name and a side from 1 to {MAX_SIDES}, as in 'Ysolde 1'"
            fields.fault(f"join needs {form}, not {quoted(text)}")
    return tuple(joins)


def check_events(
    tiled: TiledMap, scenario: Scenario, places: tuple[str, ...], sides: Collection[int], report: MapReport
) -> None:
    """Names are taken from the map itself, so that a fault in one object is not blamed on another."""
    if not scenario.events:
        return
    parts = parts_of(tiled)
    units = _names(part for part in parts if part.class_name == "unit")
    events = {
        as_name(part.map_object.name) for part in parts if part.map_object and part.class_name == "event"
    } - {""}
    layers = {as_name(group.name) for layer in tiled.layers for group in with_groups(layer)}
    anything = (_names(parts) | layers) - {""}
    compared = 0
    for event, place in zip(scenario.events, places, strict=True):
        wanted = (
            ("when", [event.subject], units, "unit or group"),
            ("by", [event.by_name], units, "unit or group"),
            ("wake", event.wake, units, "unit or group"),
            ("join", [join.name for join in event.join], units, "unit or group"),
            ("after", event.after, events, "event"),
            ("unless", event.unless, events, "event"),
            ("remove", event.remove, anything, "unit, group, object or layer"),
            ("add", event.add, anything, "unit, group, object or layer"),
        )
        for key, names, known, what in wanted:
            for name in (name for name in names if name and name not in known and not report.is_full):
                compared += len(known)
                hint = did_you_mean(name[:200], known) if compared < _MOST_COMPARED else ""
                report.fault(place, f"{key}: no {what} is named {quoted(name)}{hint}")
        for key, side in (("by", event.by_side), ("win", event.win)):
            if side and side not in sides:
                report.fault(place, f"{key}: side {side} has no units")
    _check_waiting(scenario.events, places, report)


def _names(parts: Iterable[MapPart]) -> set[str]:
    names: set[str] = set()
    for part in parts:
        group = (
            folded(part.map_object.properties).get("group")
            if part.map_object and part.class_name == "unit"
            else None
        )
        names.update(part.names, [] if group is None else [as_name(str(group))])
    return names


def _check_waiting(events: tuple[MapEvent, ...], places: tuple[str, ...], report: MapReport) -> None:
    """Refuses events that wait on each other. A shared name is left out, since any bearer meets `after`."""
    names = [event.name for event in events]
    waits = {event.name: event.after for event in events if names.count(event.name) == 1}
    try:
        TopologicalSorter(waits).prepare()
    except CycleError as error:
        ring = error.args[1][::-1]
        who = "the event waits on itself" if len(ring) == 2 else "the events wait on each other"
        report.fault(places[names.index(ring[0])], f"{who}: {' after '.join(map(quoted, ring))}")
