"""Puts warbands in an arena's deploy zones, and buys them for the computer."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from random import Random

from game.board.board import Board
from game.board.body import Body, Footprint, Trait
from game.board.geometry import STEPS, Square, steps_between
from game.board.ground import Ground
from game.content.skirmish.arenas import with_objective, zones_of
from game.content.skirmish.regions import Regions
from game.rules.data.definitions import Creature
from game.rules.data.library import Library
from game.rules.data.scenario import Objective, Placement, Scenario, allied_sides
from game.rules.warbands.recruiting import random_warband
from game.rules.warbands.warband import Member, Warband, enlist, equipped, member_cost, start_fault

# How far, squared, a unit strays from its best place so as not to stand right beside another.
_NEIGHBOUR_PENALTY = 5
# Of a vast zone, only so many squares round its middle are searched.
_MOST_SEARCHED = 1600


class NoRoom(Exception):
    def __init__(self, side: int, member: Member) -> None:
        super().__init__(side, member)
        self.side, self.member = side, member


class Deployer:
    """For one arena, as `arena_of` makes it. It remembers where each kind of body fits."""

    def __init__(self, arena: Scenario, library: Library) -> None:
        self.arena, self.library, self.zones = arena, library, zones_of(arena)
        self._ground = Ground(arena.terrain, library.terrain)
        self._middles = {side: _middle(zone) for side, zone in self.zones.items()}
        self._start_areas = {side: self._start_area(side) for side in self.zones}
        self._regions: dict[tuple[Footprint, tuple[Trait, ...]], Regions] = {}
        self._starts: dict[tuple[int, Footprint, tuple[Trait, ...]], dict[Square, bool]] = {}

    def deploy(
        self, warbands: Mapping[int, Warband], objective: Objective | None = None
    ) -> tuple[Scenario, Library]:
        """The arena with everyone placed, side by side in the warbands' order. Raises NoRoom."""
        everyone = [(side, member) for side in sorted(warbands) for member in warbands[side].members]
        library, creatures = enlist([member for _, member in everyone], self.library)
        bodies: list[Body] = []
        leaders = []
        for side in sorted(warbands):
            members = warbands[side].members
            costs = [member_cost(member, self.library) for member in members]
            leaders.append(len(bodies) + costs.index(max(costs)))
            bodies += self.place(side, members, bodies)
        arena = with_objective(self.arena, objective or self.arena.objective)
        led = arena.objective == "leader"
        units = (
            Placement(member.name.strip(), creature, side, body.at, leader=led and number in leaders)
            for number, ((side, member), creature, body) in enumerate(
                zip(everyone, creatures, bodies, strict=True)
            )
        )
        return replace(arena, units=tuple(units)), library

    def place(self, side: int, members: Sequence[Member], others: Sequence[Body] = ()) -> list[Body]:
        """The largest first, and fighters in front. They share squares only if they must. Raises NoRoom."""
        creatures = [equipped(member, self.library) for member in members]
        first = 1 + max((body.id for body in others), default=-1)
        order = sorted(range(len(members)), key=lambda n: -len(creatures[n].stands_on.squares))
        # In a tight zone, only packing from one corner leaves room for the last great body.
        for packed in (False, True):
            placed: dict[int, Body] = {}
            for number in order:
                creature = creatures[number]
                body = Body(first + number, side, (0, 0), creature.stands_on, traits=creature.traits)
                board = Board(self._ground, [*others, *placed.values()])
                if (found := self._find(board, body, creature, packed)) is None:
                    break
                placed[number] = found
            else:
                return [placed[number] for number in range(len(members))]
        raise NoRoom(side, members[number])

    def buy(self, side: int, budget: int, rng: Random) -> Warband:
        """One that fits the side's zone, of creatures that can get at the enemy if any can."""
        starts = {id: self._starts_of(side, creature) for id, creature in self.library.creatures.items()}
        wanted = [id for id in starts if any(starts[id].values())] or [id for id in starts if starts[id]]
        most = 2 * len(self._start_areas[side])
        while True:
            warband = random_warband(self.library, wanted, budget, rng, most)
            try:
                self.place(side, warband.members)
            except NoRoom as error:
                # Do without the creature that found no room if it is large, and else with one body fewer.
                creature = error.member.creature
                if len(wanted) > 1 and len(self.library.creatures[creature].stands_on.squares) > 1:
                    wanted.remove(creature)
                else:
                    most = len(warband.members) - 1
            else:
                return warband

    def _find(self, board: Board, body: Body, creature: Creature, packed: bool) -> Body | None:
        starts, zone = self._starts_of(body.team, creature), self.zones[body.team]
        (x, y), footprint = self._middles[body.team], body.footprint
        foe = min(
            (self._middles[side] for side in self._enemies(body.team)),
            key=lambda at: steps_between(at, (x, y)),
        )
        lean = (-1 if self.library.keeps_back(creature) else 1) / max(1, abs(foe[0] - x), abs(foe[1] - y))
        ideal = (
            x + lean * (foe[0] - x) - (footprint.width - 1) / 2,
            y + lean * (foe[1] - y) - (footprint.height - 1) / 2,
        )

        neighbours = {(x + dx, y + dy) for x, y in board.standing for dx, dy in STEPS.values()}

        def penalty(at: Square) -> tuple[bool, bool, float]:
            squares = body.placed(at).squares
            distance = (at[0] - ideal[0]) ** 2 + (at[1] - ideal[1]) ** 2
            distance += 0 if neighbours.isdisjoint(squares) else _NEIGHBOUR_PENALTY
            return not starts[at], any(each in board.standing for each in squares), 0 if packed else distance

        bodies = map(body.placed, sorted(starts, key=penalty))
        return next((each for each in bodies if not start_fault(board, each, zone)), None)

    def _enemies(self, side: int) -> list[int]:
        """While all are in one team, the other sides stand in."""
        others, allies = [each for each in self.zones if each != side], allied_sides(self.arena.teams, side)
        return [each for each in others if each not in allies] or others

    def _start_area(self, side: int) -> set[Square]:
        squares = sorted(at for at in self.zones[side] if not self._ground.is_wall(at))
        return set(sorted(squares, key=lambda at: steps_between(at, self._middles[side]))[:_MOST_SEARCHED])

    def _starts_of(self, side: int, creature: Creature) -> dict[Square, bool]:
        """Where its body fits in the zone, and whether it can get from there to an enemy's zone."""
        footprint, traits, ground = creature.stands_on, creature.traits, self._ground
        if (side, footprint, traits) not in self._starts:
            if (footprint, traits) not in self._regions:
                self._regions[footprint, traits] = Regions(ground, traits, footprint)
            regions, zone = self._regions[footprint, traits], self._start_areas[side]
            left, top = footprint.squares[0]
            theirs = (at for other in self._enemies(side) for at in self._start_areas[other])
            useful = regions.among((x - dx, y - dy) for x, y in theirs for dx, dy in footprint.squares)
            self._starts[side, footprint, traits] = {
                (x, y): regions.at((x, y)) in useful
                for x, y in sorted((x - left, y - top) for x, y in zone)
                if regions.at((x, y)) and all((x + dx, y + dy) in zone for dx, dy in footprint.squares)
            }
        return self._starts[side, footprint, traits]


def _middle(zone: frozenset[Square]) -> tuple[int, int]:
    x, y = (round(sum(axis) / len(zone)) for axis in zip(*zone, strict=True))
    return x, y
