"""What `inspect` tells of teams, absent units, things and events, in the words of a map's properties."""

from collections.abc import Iterator
from typing import Any

from game.rules.data.scenario import MapEvent, allied_sides
from game.rules.state.battle import Battle


def describe_scenario(battle: Battle) -> dict[str, Any]:
    scenario = battle.scenario
    levers = {event.thing for event in scenario.events if event.when == "use"}
    return {
        "teams": sorted({allied_sides(scenario.teams, side) for side in scenario.sides}),
        "absent": [
            {
                "name": unit.name or battle.creature(unit).name,
                "creature": battle.placement(unit).creature,
                "side": unit.side,
                "at": unit.at,
                "arrives": unit.arrives,
            }
            for unit in battle.units
            if unit.status == "absent"
        ],
        "things": [
            {
                "kind": "lever" if number in levers else thing.kind,
                "names": thing.names,
                "squares": thing.squares,
                "terrain": sorted({kind for _, kind in thing.terrain}),
                "there": battle.is_there(number),
                "locked": thing.locked,
                "gives": () if number in battle.emptied else thing.gives,
            }
            for number, thing in enumerate(scenario.things)
            if thing.source
        ],
        "events": [
            {"name": event.name, "squares": event.squares, "happened": number in battle.happened}
            | _properties(event)
            for number, event in enumerate(scenario.events)
        ],
    }


def _properties(event: MapEvent) -> dict[str, Any]:
    """Those that are set, with the actions in the order that they take place."""
    properties = {
        "when": f"{event.when} {event.round or event.subject}".strip(),
        "by": event.by_side or event.by_name,
        "after": event.after,
        "unless": event.unless,
        "repeat": event.repeat,
        "say": event.texts.get("say"),
        "remove": event.remove,
        "add": event.add,
        "wake": event.wake,
        "join": tuple(f"{name} {side}" for name, side in event.join),
        "give": event.give,
        "objective_text": event.texts.get("objective_text"),
        "win": event.win,
    }
    return {key: value for key, value in properties.items() if value}


def scenario_lines(found: dict[str, Any]) -> Iterator[str]:
    if any(len(team) > 1 for team in found["teams"]):
        yield ""
        yield "Teams: " + " against ".join("+".join(map(str, team)) for team in found["teams"])
    for key, lines in (("absent", _absent), ("things", _thing), ("events", _event)):
        if found[key]:
            yield from ("", key.capitalize())
            yield from (f"  {line}" for each in found[key] for line in lines(each))


def _absent(unit: dict[str, Any]) -> Iterator[str]:
    comes = f"arrives in round {unit['arrives']}" if unit["arrives"] else "waits for an event"
    yield f"{unit['name']} ({unit['creature']}, side {unit['side']}) at {unit['at']}: {comes}"


def _thing(thing: dict[str, Any]) -> Iterator[str]:
    facts = (
        "" if thing["there"] else "absent",
        "locked" * thing["locked"],
        " and ".join(thing["terrain"]),
        f"gives {', '.join(thing['gives'])}" if thing["gives"] else "",
    )
    names = f" ({', '.join(thing['names'])})" if thing["names"] else ""
    yield f"{thing['kind']}{names}{_where(thing['squares'])}: {'; '.join(filter(None, facts))}".removesuffix(
        ": "
    )


def _event(event: dict[str, Any]) -> Iterator[str]:
    name = f"{event['name']}: " if event["name"] else ""
    yield f"{name}when {event['when']}{_where(event['squares'])}" + " (has happened)" * event["happened"]
    for key, value in event.items():
        if key not in ("name", "when", "squares", "happened"):
            text = ", ".join(value) if isinstance(value, tuple) else " / ".join(str(value).splitlines())
            yield f"  {key}" if value is True else f"  {key} {text}"


def _where(squares: tuple[tuple[int, int], ...]) -> str:
    if len(squares) > 1:
        return f" on {len(squares)} squares from {squares[0]} to {squares[-1]}"
    return f" at {squares[0]}" if squares else ""
