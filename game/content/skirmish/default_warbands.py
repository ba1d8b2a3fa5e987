"""Two default warbands for a map that has no units."""

from collections.abc import Collection
from dataclasses import replace
from pathlib import Path

from game.board.geometry import STEPS, Square, steps_between
from game.board.ground import Ground
from game.content.skirmish.regions import Regions, plain_regions
from game.problems import BadInput, Problem
from game.rules.data.library import Library
from game.rules.data.placement import body_of
from game.rules.data.scenario import Placement, Scenario

SIDES = (1, 2)
_STEPS_APART = 30
_SMALLEST_HALL = 12


def with_warbands(scenario: Scenario, library: Library, file: Path | str = "") -> Scenario:
    """The same scenario if it has units. Raises BadInput, naming `file` or else the title, if none fit."""
    if scenario.units:
        return scenario
    ground = Ground(scenario.terrain, library.terrain)
    regions = Regions(ground)
    zones = {
        side: {
            at for zone in scenario.zones if (zone.kind, zone.side) == ("deploy", side) for at in zone.squares
        }
        for side in SIDES
    }
    zones = {side: squares for side, squares in zones.items() if squares}
    areas = _start_areas(regions, zones, len(library.rulings.warband), _home(regions, ground))
    taken: set[Square] = set()
    units: list[Placement] = []
    for side in SIDES:
        for creature in library.rulings.warband:
            leads = scenario.objective == "leader" and all(unit.side != side for unit in units)
            member = Placement("", creature, side, (0, 0), leader=leads)
            body = body_of(0, replace(scenario, units=(member,)), library)
            for at in areas[side]:
                squares = set(body.placed(at).squares)
                if squares.isdisjoint(taken) and all(
                    each in zones.get(side, ground) and ground.kind_at(each).admits(body.traits)
                    for each in squares
                ):
                    taken |= squares
                    units.append(replace(member, at=at))
                    break
        if all(unit.side != side for unit in units):
            where = "in its deploy zone" if side in zones else "on connected ground"
            cause = (
                f"there is no room for side {side} {where}; paint more open ground, or mark it in the game"
            )
            raise BadInput(Problem(file or scenario.title, "map", cause))
    # Members who were left out must not make an escape impossible.
    escaping = scenario.escape_count and min(scenario.escape_count, sum(unit.side == 1 for unit in units))
    return replace(scenario, units=tuple(units), escape_count=escaping)


def _home(regions: Regions, ground: Ground) -> int:
    """The largest region, unless that is only the bare margin round a building."""
    largest, outer = regions.largest(), regions.at_the_edge()
    hall = max((each for each in regions.numbers() if each not in outer), key=regions.size, default=0)
    if largest not in outer or regions.size(hall) < _SMALLEST_HALL:
        return largest
    rows = (
        tuple("wall" if regions.at((x, y)) in outer else "open" for x in range(ground.width))
        for y in range(ground.height)
    )
    blocks = plain_regions(tuple(rows))
    building = blocks.squares(blocks.at(regions.squares(hall)[0]))
    shell = [at for at in building if not regions.at(at)]
    is_walled = 2 * sum(ground.kind_at(at).is_wall for at in shell) > len(shell)
    # Trees, rocks and ponds make the outside a battlefield. Other rooms do not.
    housing = {blocks.at(regions.squares(each)[0]) for each in regions.numbers() if each not in outer}
    scenery = sum(blocks.size(each) for each in blocks.numbers() if each not in housing)
    return hall if is_walled and 10 * scenery <= len(shell) else largest


def _start_areas(
    regions: Regions, zones: dict[int, set[Square]], members: int, home: int
) -> dict[int, list[Square]]:
    """The squares that each side may start on, best first."""
    areas: dict[int, list[Square]] = {side: [] for side in SIDES}
    areas |= {side: _start_area_in(regions, zone, zones.values()) for side, zone in zones.items()}
    if not zones and home:
        middle = _middle(regions.squares(home))
        first = _farthest(regions, middle, _STEPS_APART // 2)
        starts = dict(zip(SIDES, sorted((first, _farthest(regions, first, _STEPS_APART))), strict=True))
    elif zones and all(areas[side] for side in zones):
        start = areas[min(zones)][0]
        starts = {
            side: areas[side][0] if side in zones else _farthest(regions, start, _STEPS_APART)
            for side in SIDES
        }
    else:
        # A side with no zone may go anywhere, so that the refusal names the zone that has no room.
        return {
            side: area if side in zones else regions.squares(regions.largest())
            for side, area in areas.items()
        }
    steps = {side: _walk(regions, start, 2 * _STEPS_APART) for side, start in starts.items()}
    for side, other in (SIDES, SIDES[::-1]):
        own, theirs = steps[side], steps[other]
        if side not in zones:
            barred = zones.get(other, set())
            areas[side] = [at for at in own if own[at] < theirs.get(at, own[at] + 1) and at not in barred]
        # The warband is listed from its front rank to its rear.
        front = sorted((theirs.get(at, 0), rank) for rank, at in enumerate(areas[side][:members]))
        areas[side][:members] = [areas[side][rank] for _, rank in front]
    return areas


def _start_area_in(regions: Regions, zone: set[Square], zones: Collection[set[Square]]) -> list[Square]:
    """From the zone's middle outwards, keeping to ground from which the other zone can be reached."""
    shared = set.intersection(*map(regions.among, zones)) or regions.among(zone)
    if not shared:
        return []
    region = max(sorted(shared), key=regions.size)
    squares = sorted(at for at in zone if regions.at(at) in shared)
    middle = _middle([at for at in squares if regions.at(at) == region])
    return sorted(squares, key=lambda at: (regions.at(at) != region, steps_between(at, middle)))


def _middle(squares: list[Square]) -> Square:
    x, y = (sum(axis) // len(squares) for axis in zip(*squares, strict=True))
    return min(squares, key=lambda at: steps_between(at, (x, y)))


def _walk(regions: Regions, start: Square, limit: int) -> dict[Square, int]:
    """The steps to each square within `limit`, nearest first."""
    steps, queue = {start: 0}, [start]
    for x, y in queue:
        for dx, dy in STEPS.values() if steps[x, y] < limit else ():
            if (at := (x + dx, y + dy)) not in steps and regions.at(at):
                steps[at] = steps[x, y] + 1
                queue.append(at)
    return steps


def _farthest(regions: Regions, start: Square, limit: int) -> Square:
    """A square about `limit` steps away, or as far as the ground goes, with room around it."""
    steps = _walk(regions, start, limit)

    def score(at: Square) -> tuple[int, int]:
        room = sum(bool(regions.at((at[0] + dx, at[1] + dy))) for dx in (-1, 0, 1) for dy in (-1, 0, 1))
        # Screens are wide, so east and west win a tie.
        return steps[at] + room, abs(at[0] - start[0])

    far = max(steps.values())
    return max((at for at in steps if 4 * steps[at] >= 3 * far), key=score)
