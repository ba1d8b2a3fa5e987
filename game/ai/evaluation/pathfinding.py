"""Finding the way across the map, for a body of any size."""

from collections.abc import Iterable
from functools import reduce
from itertools import compress, count
from operator import or_

from game.board.board import Board
from game.board.geometry import Square
from game.board.ground import Ground
from game.board.movement import Movement, Path
from game.rules.combat.interaction import interactions
from game.rules.data.scenario import PROTAGONIST
from game.rules.flow.goals import sought_squares
from game.rules.state.battle import Battle
from game.rules.state.unit import Unit


def longest_way(ground: Ground) -> int:
    """Each step of a flood keeps a bitboard, so on the largest map a maze is followed for 4,096 steps."""
    return 2**30 // (ground.width * ground.height)


def under(ground: Ground, units: Iterable[Unit]) -> int:
    return ground.bits(square for unit in units for square in unit.body.squares)


def beside(ground: Ground, unit: Unit, others: Iterable[Unit]) -> int:
    """The positions at which the unit would be next to one of the others."""
    return ground.touching(ground.grown(under(ground, others)), unit.body.footprint.squares)


def terrain_with_doors_open(battle: Battle) -> dict[Square, str]:
    """The terrain of the things' squares, once every door that is not locked has been opened."""
    doors = (each.number for each in interactions(battle) if each.kind == "door")
    return battle.scenario.terrain_without((*battle.absent_things, *doors))


def is_escaping(battle: Battle, unit: Unit) -> bool:
    return battle.scenario.objective == "escape" and unit.team == PROTAGONIST


def is_surviving(battle: Battle, unit: Unit) -> bool:
    return battle.scenario.objective == "survive" and unit.team == PROTAGONIST


def goal_positions(battle: Battle, unit: Unit) -> int:
    """Where the unit would be in a zone that the objective sends it to; empty if there is none."""
    ground = battle.ground
    return ground.touching(ground.bits(sought_squares(battle, unit.team)), unit.body.footprint.squares)


class Distances:
    """The steps to the nearest wanted position, from the body's own and from those around it."""

    _AROUND = 6

    def __init__(self, movement: Movement, wanted: int) -> None:
        ground, body = movement.ground, movement.body
        here, far = ground.bit(body.at), longest_way(ground)
        self._ground = ground
        rings = movement.flood(wanted & movement.stops, far, until=here).rings
        if not rings[-1] & here:
            # Others bar the way, and may yet move or fall.
            movement = Movement(Board(ground, ()), body)
            rings = movement.flood(wanted & movement.passes, far, until=here).rings
        passes = movement.passes
        self.has_way = bool(rings[-1] & here)
        if not self.has_way:
            # There is no way at all, so the best that it can do is to get close.
            rings, passes = [wanted or here], ground.everywhere
        seen = reduce(or_, rings)
        beyond = 0
        while beyond < self._AROUND:
            beyond += bool(seen & here)
            rings.append(ground.grown(seen) & passes & ~seen)
            seen |= rings[-1]
        self._rings = rings
        self._known: dict[Square, int] = {}

    def at(self, position: Square) -> int:
        if (found := self._known.get(position)) is None:
            bit, rings = self._ground.bit(position), self._rings
            found = self._known[position] = next(compress(count(), map(bit.__and__, rings)), len(rings))
        return found

    def stages(self, positions: int, most: int) -> list[int]:
        """Bitboards of those positions, one for each of a few stages of the way, the farthest on first."""
        ahead = [ring & positions for ring in self._rings[: -self._AROUND - 1] if ring & positions]
        if len(ahead) <= most:
            return ahead
        return [ahead[n * len(ahead) // most] for n in range(most)]


def route(movement: Movement, wanted: int) -> Path:
    """A shortest way to a wanted position, or as near to one as the body can get."""
    ground = movement.ground
    far = longest_way(ground)
    if not wanted:
        return ()
    reach = movement.reach(far, until=wanted & movement.stops)
    if arrivals := reach.rings[-1] & wanted & movement.stops:
        return reach.path_to(ground.first_square(arrivals))

    # Others bar the way, and may yet move or fall: queue up behind them.
    alone = Movement(Board(ground, ()), movement.body).reach(far, until=wanted)
    if arrivals := alone.rings[-1] & wanted:
        path = alone.path_to(ground.first_square(arrivals))
        barred = next((n for n, at in enumerate(path) if not movement.may_pass(at)), len(path))
        return movement.last_stop(path[:barred])

    stops = reach.stops() | reach.rings[0]
    while not wanted & stops:
        wanted = ground.grown(wanted)
    nearest = next(ring & wanted & stops for ring in reach.rings if ring & wanted & stops)
    return reach.path_to(ground.first_square(nearest))


def within(movement: Movement, path: Path, steps: int) -> Path:
    """As much of the path as these steps pay for, ending where the body may stop."""
    taken = 0
    for before, at in zip((movement.body.at, *path), path, strict=False):
        steps -= movement.step_cost(before, at)
        if steps < 0:
            break
        taken += 1
    return movement.last_stop(path[:taken])
