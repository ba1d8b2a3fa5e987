"""Small random scenarios, for the tools and tests that play many battles."""

from dataclasses import replace
from random import Random
from typing import get_args

from game.board.geometry import STEPS, Square
from game.board.movement import Movement
from game.rules.data.library import Library
from game.rules.data.placement import board_of, body_of, placement_faults
from game.rules.data.scenario import (
    Join,
    MapEvent,
    Objective,
    Outfit,
    Placement,
    Scenario,
    Stance,
    Thing,
    TurnOrder,
    When,
    Zone,
)

# The share of scenarios that have teams, events and absent things.
EVENTFUL = 0.6
_GROUPS = ("red", "green", "blue")


def random_scenario(library: Library, rng: Random) -> Scenario:
    """A small, crowded map. Some battles have no round limit."""
    sides = rng.choice([2, 2, 2, 2, 3, 3, rng.randint(4, 8)])
    while True:
        width, height = rng.randint(4, 7 + sides // 2), rng.randint(3, 6 + sides // 2)
        kinds = ["open"] * rng.choice([6, 20, 60]) + sorted(library.terrain)
        terrain = tuple(tuple(rng.choices(kinds, k=width)) for _ in range(height))
        squares = [(x, y) for y in range(height) for x in range(width)]
        scenario = Scenario(terrain)
        for side in [*range(1, sides + 1), *(rng.randint(1, sides) for _ in range(rng.randint(0, 3)))]:
            scenario = _with_unit(scenario, library, side, squares, rng)
        if len(scenario.sides) == sides:
            break
    objective = rng.choice(get_args(Objective))
    scenario = replace(
        scenario,
        zones=tuple(Zone("goal", owner, tuple(rng.sample(squares, 3))) for owner in (1, rng.randint(0, 2))),
        turns=rng.choice(get_args(TurnOrder)),
        objective=objective,
        round_limit=rng.randint(1, 4) if objective == "survive" or rng.random() < 0.5 else None,
        hold_rounds=rng.choice([None, 1, 2]),
        escape_count=rng.choice([None, None, 1]),
    )
    return _eventful(scenario, library, squares, rng) if rng.random() < EVENTFUL else scenario


def _with_unit(
    scenario: Scenario, library: Library, side: int, squares: list[Square], rng: Random
) -> Scenario:
    """Unchanged if a few tries find no room. Allies often share, so that squares are held."""
    friends = [unit.at for unit in scenario.units if unit.side == side]
    creature, board = rng.choice(sorted(library.creatures)), board_of(scenario, library)
    for _ in range(20):
        placement = Placement(
            "",
            creature,
            side,
            rng.choice(friends if friends and rng.random() < 0.4 else squares),
            facing=rng.choice([None, *STEPS]),
            hold=rng.random() < 0.8,
            leader=rng.random() < 0.5,
            unaware=rng.random() < 0.2,
            unready=rng.random() < 0.2,
        )
        grown = replace(scenario, units=(*scenario.units, placement))
        body = body_of(len(scenario.units), grown, library)
        if not Movement(board, body).obstacle(body.at):
            return grown
    return scenario


def _eventful(scenario: Scenario, library: Library, squares: list[Square], rng: Random) -> Scenario:
    sides = scenario.sides
    teams = [tuple(sorted(rng.sample(sides, rng.randint(2, len(sides) - 1))))] if len(sides) > 2 else []
    for _ in range(rng.randint(0, 3)):
        scenario = _with_unit(scenario, library, rng.choice(sides), squares, rng)
    units = tuple(_with_roles(unit, n >= len(sides), library, rng) for n, unit in enumerate(scenario.units))
    things = tuple(_thing(f"thing {n}", library, squares, rng) for n in range(rng.randint(1, 5)))
    beneath = {(x, y): scenario.terrain[y][x] for thing in things for (x, y), _ in thing.terrain}
    names = [*_GROUPS, *(thing.names[0] for thing in things)]
    scenario = replace(
        scenario,
        units=units,
        teams=tuple(teams) if rng.random() < 0.7 else (),
        things=things,
        beneath=tuple(beneath.items()),
        zones=tuple(replace(zone, thing=rng.choice([None, None, 0])) for zone in scenario.zones),
        events=tuple(_event(n, names, sides, library, squares, rng) for n in range(rng.randint(1, 7))),
    )
    # A thing that would start on top of a unit starts absent.
    laid = _with_things_laid(scenario)
    if placement_faults(laid, library):
        return replace(scenario, things=tuple(replace(thing, absent=True) for thing in things))
    return laid


def _with_things_laid(scenario: Scenario) -> Scenario:
    kinds = scenario.terrain_without(tuple(n for n, thing in enumerate(scenario.things) if thing.absent))
    rows = enumerate(scenario.terrain)
    terrain = tuple(tuple(kinds.get((x, y), kind) for x, kind in enumerate(row)) for y, row in rows)
    return replace(scenario, terrain=terrain)


def _with_roles(unit: Placement, may_be_absent: bool, library: Library, rng: Random) -> Placement:
    outfit = Outfit(weapons=(rng.choice(sorted(library.weapons)),), items=tuple(sorted(library.items)[:1]))
    return replace(
        unit,
        group=rng.choice(["", *_GROUPS]),
        stance=rng.choice(get_args(Stance)),
        alert=rng.randint(0, 6),
        hp=rng.choice([None, None, 5]),
        outfit=outfit if rng.random() < 0.15 else None,
        vital=rng.random() < 0.1,
        must_escape=unit.side == 1 and rng.random() < 0.2,
        absent=may_be_absent and rng.random() < 0.4,
        arrives=rng.randint(1, 3) if may_be_absent and rng.random() < 0.4 else None,
    )


def _gifts(library: Library, rng: Random) -> tuple[str, ...]:
    return tuple(rng.sample(sorted({*library.items, *library.weapons, *library.armour}), rng.randint(0, 2)))


def _thing(name: str, library: Library, squares: list[Square], rng: Random) -> Thing:
    own, absent = tuple(rng.sample(squares, rng.randint(1, 2))), rng.random() < 0.3
    match rng.randrange(3):
        case 0:
            return Thing("door", (name,), own, tuple((at, "wall") for at in own), absent, rng.random() < 0.3)
        case 1:
            return Thing("chest", (name,), own, absent=absent, gives=_gifts(library, rng))
    own, kind = tuple(rng.sample(squares, rng.randint(1, 8))), rng.choice(sorted(library.terrain))
    return Thing("layer", (name,), own, tuple((at, kind) for at in own), rng.random() < 0.7)


def _event(
    number: int, names: list[str], sides: list[int], library: Library, squares: list[Square], rng: Random
) -> MapEvent:
    def some(choices: list[str], chance: float) -> tuple[str, ...]:
        return tuple(name for name in choices if rng.random() < chance)

    when, earlier = rng.choice(get_args(When)), [f"event {n}" for n in range(number)]
    return MapEvent(
        when,
        f"event {number}",
        round=rng.randint(1, 4) if when == "round" else 0,
        subject=rng.choice(_GROUPS) if when in ("falls", "hurt") else "",
        squares=tuple(rng.sample(squares, 4)) if when in ("enter", "use") else (),
        repeat=rng.random() < 0.3,
        by_side=rng.choice([None, rng.choice(sides)]),
        by_name=rng.choice(["", "", rng.choice(_GROUPS)]),
        after=some(earlier, 0.1),
        unless=some(earlier, 0.05),
        texts={"say": "Something stirs."} if rng.random() < 0.3 else {},
        remove=some(names, 0.1),
        add=some(names, 0.3),
        wake=some(list(_GROUPS), 0.2),
        join=tuple(Join(name, rng.choice(sides)) for name in some(list(_GROUPS), 0.1)),
        give=_gifts(library, rng),
        win=rng.choice(sides) if when != "start" and rng.random() < 0.08 else None,
    )
