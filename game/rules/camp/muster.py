"""Puts the heroes who march in the places that a map has for the company."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from game.board.board import Board
from game.board.body import Body
from game.board.geometry import Square
from game.board.ground import Ground
from game.board.movement import Movement
from game.rules.camp.days import Hero
from game.rules.data.library import Library
from game.rules.data.placement import body_of
from game.rules.data.scenario import PROTAGONIST, Placement, Scenario, allied_sides

_HERO = "hero:"
# How far from its place a hero may be put, if that is taken and the zone has no room.
_NEAR = range(-6, 7)


def places_in(scenario: Scenario, joined: Collection[str]) -> list[Placement]:
    """Side 1's units that are named as one who has joined. The others there are guests."""
    return [unit for unit in scenario.units if unit.side == PROTAGONIST and unit.name in joined]


def deploy_zone(scenario: Scenario) -> frozenset[Square]:
    zones = (zone for zone in scenario.zones if (zone.kind, zone.side) == ("deploy", PROTAGONIST))
    return frozenset(square for zone in zones for square in zone.squares)


def with_heroes(library: Library, company: Sequence[Hero]) -> Library:
    """A battle's own library, in which each hero is a creature."""
    return replace(library, creatures=library.creatures | {_HERO + h.name: h.creature for h in company})


def is_hero(placement: Placement) -> bool:
    return placement.creature.startswith(_HERO)


def fielded(
    scenario: Scenario,
    library: Library,
    company: Sequence[Hero],
    joined: Collection[str],
    marchers: Sequence[str],
) -> Scenario:
    """With each marcher as it left camp, in a place. Lost IP is back (S5).

    `library` is from `with_heroes`. Those who stay in camp are absent units, so that they can still speak.
    """
    places, heroes = places_in(scenario, joined), {hero.name: hero for hero in company}
    others = [name for name in marchers if name not in {place.name for place in places}]
    units = []
    for unit in scenario.units:
        if unit not in places:
            units.append(unit)
        elif unit.name in marchers:
            units.append(in_place(heroes[unit.name], unit))
        elif others:
            units.append(in_place(heroes[others.pop(0)], unit))
    spare = Placement("", "", PROTAGONIST, places[0].at)
    first_spare = len(units)
    units += [in_place(heroes[name], spare) for name in others]
    stayed = [hero._replace(vital=False) for hero in company if hero.name not in marchers]
    units += [in_place(hero, replace(spare, absent=True)) for hero in stayed]
    # What only a certain hero could set off, anyone can if that hero is not there.
    away = {name.casefold() for name in joined if name not in marchers}
    events = tuple(replace(each, by_name="") if each.by_name in away else each for each in scenario.events)
    ours = sum(unit.side in allied_sides(scenario.teams, PROTAGONIST) for unit in units) - len(stayed)
    count = scenario.escape_count and min(scenario.escape_count, ours)
    return _settled(
        replace(scenario, units=tuple(units), events=events, escape_count=count), library, first_spare
    )


def in_place(hero: Hero, place: Placement) -> Placement:
    return replace(
        place,
        name=hero.name,
        creature=_HERO + hero.name,
        hp=hero.hp,
        mp=hero.mp,
        found=hero.items,
        vital=place.vital or hero.vital,
        size=None,
        outfit=None,
    )


def _settled(scenario: Scenario, library: Library, first_spare: int) -> Scenario:
    """Moves each hero that does not fit its place to the nearest room. The large go last, and so make way."""
    ground, zone, units = (
        Ground(scenario.terrain, library.terrain),
        deploy_zone(scenario),
        list(scenario.units),
    )
    bodies = [body_of(n, scenario, library) for n, unit in enumerate(units) if not unit.starts_absent]
    settled = [body for body in bodies if not is_hero(units[body.id])]
    heroes = [body for body in bodies if is_hero(units[body.id])]
    for body in sorted(heroes, key=lambda body: len(body.squares)):
        board = Board(ground, settled)
        # The map may mean two to share a square, but one that it has no place for should not sit on others.
        fits = (
            body.id < first_spare and len(body.squares) == 1 and not Movement(board, body).obstacle(body.at)
        )
        settled.append(body if fits else _nearest_room(board, body, zone))
        units[body.id] = replace(units[body.id], at=settled[-1].at)
    return replace(scenario, units=tuple(units))


def _nearest_room(board: Board, body: Body, zone: frozenset[Square]) -> Body:
    x, y = body.at
    movement = Movement(board, body)

    def penalty(at: Square) -> tuple[bool, bool, int]:
        squares = body.placed(at).squares
        shares = any(square in board.standing for square in squares)
        return bool(zone) and not zone.issuperset(squares), shares, (at[0] - x) ** 2 + (at[1] - y) ** 2

    near = sorted(zone | {(x + dx, y + dy) for dx in _NEAR for dy in _NEAR})
    free = (at for at in sorted(near, key=penalty) if at in board.ground and not movement.obstacle(at))
    return body.placed(next(free, body.at))
