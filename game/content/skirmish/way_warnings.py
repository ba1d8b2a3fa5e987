"""Warnings of enemies and goals that cannot be reached, even once every door and event has done its best."""

from collections.abc import Iterable
from functools import cache
from itertools import combinations

from game.board.body import Body, Footprint, Trait, square_footprint
from game.board.geometry import STEPS, Square
from game.board.ground import Ground
from game.content.skirmish.regions import Regions
from game.content.skirmish.values import MapReport
from game.rules.data.library import Library
from game.rules.data.placement import body_of
from game.rules.data.scenario import PROTAGONIST, MapEvent, Scenario, allied_sides

# A chain of levers, each behind the last one's door, is followed this far, and trusted after that.
_LONGEST_CHAIN = 12
_SMALL = square_footprint(1)


class _Ways:
    """The ground with each square as passable as these events can make it."""

    def __init__(self, scenario: Scenario, events: list[MapEvent], library: Library) -> None:
        added = {name for event in events for name in event.add}
        removed = {name for event in events for name in event.remove}
        hardness = {id: (kind.blocks, kind.is_wall) for id, kind in library.terrain.items()}
        rows = [list(row) for row in scenario.terrain]
        for (x, y), kind in scenario.beneath:
            rows[y][x] = kind
        for thing in scenario.things:
            opens = thing.kind == "door" and not thing.locked
            stays = not (thing.absent or opens) and removed.isdisjoint(thing.names)
            for (x, y), kind in (
                thing.terrain if not thing.absent or not added.isdisjoint(thing.names) else ()
            ):
                if stays or hardness[kind] < hardness[rows[y][x]]:
                    rows[y][x] = kind
        ground = Ground(tuple(map(tuple, rows)), library.terrain)

        @cache
        def regions(traits: tuple[Trait, ...], footprint: Footprint) -> Regions:
            return Regions(ground, traits, footprint)

        @cache
        def touching(traits: tuple[Trait, ...], footprint: Footprint, goal: frozenset[Square]) -> set[int]:
            positions = {(x - dx, y - dy) for x, y in goal for dx, dy in footprint.squares}
            return regions(traits, footprint).among(positions)

        self._regions, self._touching = regions, touching

    def reaches(
        self, body: Body, goal: frozenset[Square], as_small: bool = False, flying: bool = False
    ) -> bool:
        """One that is placed where it cannot stand will arrive somewhere else, so it may reach anything."""
        footprint, at = (_SMALL, body.squares[0]) if as_small else (body.footprint, body.at)
        traits: tuple[Trait, ...] = ("flier",) if flying else body.traits
        region = self._regions(traits, footprint).at(at)
        return not region or region in self._touching(traits, footprint, goal)


class _Allegiance:
    """For each unit, by number: its own side and those that it may join, and their teams."""

    def __init__(self, scenario: Scenario) -> None:
        joins = {join for event in scenario.events for join in event.join}
        self._units = scenario.units
        self.sides = [{u.side, *(to for name, to in joins if u.bears(name))} for u in scenario.units]
        self.teams = [{allied_sides(scenario.teams, side)[0] for side in sides} for sides in self.sides]

    def may_set_off(self, event: MapEvent, unit: int) -> bool:
        if event.by_name:
            return self._units[unit].bears(event.by_name)
        return event.by_side in self.sides[unit] if event.by_side else PROTAGONIST in self.teams[unit]


def check_ways(
    scenario: Scenario,
    unit_places: tuple[str, ...],
    event_places: tuple[str, ...],
    library: Library,
    report: MapReport,
) -> None:
    bodies = [body_of(number, scenario, library) for number in range(len(scenario.units))]
    teams = sorted({body.team for body in bodies})
    allegiance = _Allegiance(scenario)
    ways, out_of_reach = _ways_after_events(scenario, bodies, allegiance, library)
    for number in out_of_reach:
        report.warn(event_places[number], "no unit that may set it off can get to it")
    beside = {
        team: _beside(at for body in bodies if body.team == team for at in body.squares) for team in teams
    }
    apart: set[int] = set()
    for pair in combinations(teams, 2):
        if not any(
            ways.reaches(body, beside[other])
            for team, other in (pair, pair[::-1])
            for body in bodies
            if body.team == team
        ):
            apart.update(pair)
            report.warn("map", f"sides {pair[0]} and {pair[1]} cannot reach each other")
    for body, unit in zip(bodies, scenario.units, strict=True):
        place = unit_places[body.id]
        enemies = [squares for team, squares in beside.items() if team != body.team]
        stuck = unit.stance == "attack" and not any(ways.reaches(body, each) for each in enemies)
        if stuck and any(ways.reaches(body, each, as_small=True) for each in enemies):
            size = f"{body.footprint.width}x{body.footprint.height}"
            report.warn(
                place, f"it cannot leave its room: no way to an enemy is wide enough for {size} squares"
            )
        # What only water or a pit cuts off can still be shot.
        sealed = not any(ways.reaches(body, each, as_small=True, flying=True) for each in enemies)
        hostile = PROTAGONIST not in allegiance.teams[body.id]
        if sealed and hostile and body.team not in apart and _must_fall(scenario, body):
            report.warn(place, "it is walled in where no enemy can get at it, so its side cannot be beaten")
        if unit.must_escape and scenario.objective == "escape":
            if PROTAGONIST not in allegiance.teams[body.id]:
                report.warn(place, "it must escape, but it is never in side 1's team")
            elif not ways.reaches(body, _goal(scenario, PROTAGONIST)):
                report.warn(place, "it must escape, but it cannot reach the goal zone")
    for team in {"escape": [PROTAGONIST], "hold": teams}.get(scenario.objective, []):
        goal = _goal(scenario, team)
        if goal and not any(ways.reaches(b, goal, True) for b in bodies if team in allegiance.teams[b.id]):
            report.warn("map", f"side {team} cannot reach its goal zone")


def _ways_after_events(
    scenario: Scenario, bodies: list[Body], allegiance: _Allegiance, library: Library
) -> tuple[_Ways, list[int]]:
    """The ways once all has happened that can, and the numbers of the events that nobody can get to."""
    events = scenario.events
    waiting = {
        number: _beside(event.squares) if event.when == "use" else frozenset(event.squares)
        for number, event in enumerate(events)
        if event.squares
    }
    for _ in range(_LONGEST_CHAIN):
        ways = _Ways(scenario, [event for n, event in enumerate(events) if n not in waiting], library)
        reached = [
            number
            for number, squares in waiting.items()
            if any(ways.reaches(b, squares) for b in bodies if allegiance.may_set_off(events[number], b.id))
        ]
        if not reached:
            return ways, list(waiting)
        waiting = {number: squares for number, squares in waiting.items() if number not in reached}
    return _Ways(scenario, list(events), library), []


def _beside(squares: Iterable[Square]) -> frozenset[Square]:
    return frozenset((x + dx, y + dy) for x, y in squares for dx, dy in (*STEPS.values(), (0, 0)))


def _goal(scenario: Scenario, team: int) -> frozenset[Square]:
    sides = (0, *allied_sides(scenario.teams, team))
    goals = (zone for zone in scenario.zones if zone.kind == "goal" and zone.side in sides)
    return frozenset(at for zone in goals for at in zone.squares)


def _must_fall(scenario: Scenario, body: Body) -> bool:
    """Whether the player has no way to win while it stands."""
    unit = scenario.units[body.id]
    team = [each for each in scenario.units if each.side in allied_sides(scenario.teams, unit.side)]
    if any(event.win or any(map(unit.bears, event.remove)) for event in scenario.events):
        return False
    if any(each.vital and each is not unit for each in team):
        return False
    if scenario.objective == "leader":
        return unit.leader or not any(each.leader for each in team)
    return scenario.objective == "rout"
