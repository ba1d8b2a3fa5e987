"""Where a unit is making for: an enemy, its goal, or a door, chest, lever or place on the way to them."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from game.ai.evaluation.event_search import EventSearch, trigger_positions
from game.ai.evaluation.pathfinding import (
    beside,
    goal_positions,
    is_escaping,
    is_surviving,
    route,
    terrain_with_doors_open,
    under,
)
from game.ai.evaluation.roles import is_rooted, is_vital
from game.ai.evaluation.runners import narrows_to_hold
from game.board.board import Board
from game.board.geometry import Square
from game.board.ground import Ground
from game.board.movement import Movement
from game.board.sight import sees_any
from game.rules.combat.interaction import Interaction, interactions
from game.rules.flow.goals import escape_count, have_escaped, needed_to_escape
from game.rules.state.battle import Battle
from game.rules.state.unit import Unit

# In steps: an enemy that is fought before an errand or a hunt, and one that keeps a unit from a chest.
_PRESSING, _UNSAFE = 6, 12
# How far a unit goes for a chest, and how much further for a vital enemy than for the nearest.
_NEAR_CHEST, _HUNT = 6, 8
# The steps that a door must save to be worth opening.
_DOOR = 4
# How near an escort keeps to its ward, and how near to the ward's way a sleeping guard is fought.
_ESCORT, _WAYSIDE = 2, 6


class Destination(NamedTuple):
    """A `fight` is next to enemies or to a ward. A `wait` is the same, for a unit that lets them come.

    An `errand` is a place to stop in, or with `use`, one from which to interact with any of those squares.
    A `bar` is a square to share with an ally, so that no runner gets past.
    `urgent` says that getting there matters more than any fight. It is not to stop on `shunned` positions.
    """

    kind: Literal["fight", "wait", "hold", "bar", "escape", "errand"]
    positions: int
    use: tuple[Square, ...] = ()
    urgent: bool = False
    shunned: int = 0

    @property
    def goal(self) -> int:
        """The positions, if being there is an end in itself."""
        return 0 if self.kind in ("fight", "wait") else self.positions


def destination_of(battle: Battle, unit: Unit, foes: Sequence[Unit]) -> Destination:
    """`foes` are those that it would go for, if the map asked nothing else of it."""
    scenario = battle.scenario
    if scenario.things or scenario.events or scenario.teams or any(is_vital(battle, u) for u in battle.units):
        return _Chooser(battle, unit).destination()
    return _by_objective(battle, unit, foes)


def _by_objective(battle: Battle, unit: Unit, foes: Sequence[Unit]) -> Destination:
    if goal := goal_positions(battle, unit):
        return (
            Destination("escape", goal, urgent=True)
            if is_escaping(battle, unit)
            else Destination("hold", goal)
        )
    if narrows := narrows_to_hold(battle, unit):
        return Destination("bar", narrows)
    return Destination("wait" if is_surviving(battle, unit) else "fight", beside(battle.ground, unit, foes))


class _Chooser:
    def __init__(self, battle: Battle, unit: Unit) -> None:
        self._battle, self._unit, self._ground = battle, unit, battle.ground
        self._search, self._foes = EventSearch(battle, unit), battle.enemies(unit)
        self._alone = Movement(Board(self._ground, ()), unit.body)
        self._things = interactions(battle, unit)

    def destination(self) -> Destination:
        battle, unit = self._battle, self._unit
        events = self._search.needed()
        found = self._for_event(events) if events else self._for_objective()
        if is_escaping(battle, unit) and found.kind != "escape":
            # Whoever stops in the goal leaves the board.
            found = found._replace(shunned=goal_positions(battle, unit))
        if is_rooted(unit):
            return found
        errand = None if found.urgent or found.kind in ("hold", "bar") else self._chest()
        if errand := errand or (None if found.kind == "wait" else self._door(found.positions)):
            near = self._ground.grown(self._ground.bits(errand.squares))
            positions = self._ground.touching(near, unit.body.footprint.squares)
            return found._replace(kind="errand", positions=positions, use=errand.squares)
        return found

    def _fight(self, foes: Sequence[Unit]) -> Destination:
        return Destination("fight", beside(self._ground, self._unit, foes))

    def _awake_within(self, steps: int) -> list[Unit]:
        """The enemies that could come for it, and that it could get next to in so many steps."""
        near = self._alone.reach(steps).stops()
        return [
            foe
            for foe in self._foes
            if not is_rooted(foe) and near & beside(self._ground, self._unit, (foe,))
        ]

    def _for_event(self, numbers: list[int]) -> Destination:
        battle, unit, search = self._battle, self._unit, self._search
        event = battle.scenario.events[numbers[0]]
        if event.subject:
            prey = [foe for foe in battle.named(event.subject) if foe.standing]
            return self._fight(prey + self._awake_within(_PRESSING // 2))
        if not search.can_set_off(unit, numbers[0]):
            return self._escort([u for u in battle.allies(unit) if search.can_set_off(u, numbers[0])])
        positions, here = trigger_positions(self._ground, unit, event), self._ground.bit(unit.at)
        if event.when == "enter":
            # It takes a move to enter, so a unit that is there already must step out and back.
            positions = positions & ~here or self._ground.grown(here) & ~here
        wins = len(numbers) == 1 and event.win is not None
        is_near = positions & self._alone.reach(_PRESSING).stops()
        if not wins and (foes := self._awake_within(0 if is_near else _PRESSING)):
            return self._fight(foes)
        return Destination("errand", positions, event.squares if event.when == "use" else (), wins)

    def _for_objective(self) -> Destination:
        battle, unit = self._battle, self._unit
        usual = _by_objective(battle, unit, self._foes)
        if usual.kind == "escape":
            awaited = [runner for runner in needed_to_escape(battle) if runner.status != "escaped"]
            wards = [runner for runner in awaited if runner.standing and not runner.is_enemy(unit)]
            enough = have_escaped(battle) + len(awaited) >= escape_count(battle)
            is_ward = any(ward.id == unit.id for ward in wards)
            if awaited and enough and not is_ward:
                return self._escort(wards)
        elif usual.kind == "wait":
            friends = [ally for ally in battle.allies(unit) if ally.side != unit.side]
            if foes := [foe for foe in self._foes if any(foe.distance_to(ally) <= 1 for ally in friends)]:
                return self._fight(foes)
        elif usual.kind == "fight" and self._foes:
            limit = min(map(unit.distance_to, self._foes)) + _HUNT
            prey = [foe for foe in self._foes if is_vital(battle, foe) and unit.distance_to(foe) <= limit]
            if prey and self._fight(prey).positions & self._search.region(unit):
                return self._fight(prey + self._awake_within(_PRESSING // 2))
        return usual

    def _escort(self, wards: list[Unit]) -> Destination:
        """It clears the way for them, and then keeps near."""
        ground, unit = self._ground, self._unit
        if not wards:
            return self._fight(self._foes)
        ward = min(wards, key=unit.distance_to)
        way = route(Movement(Board(ground, ()), ward.body), goal_positions(self._battle, ward))
        wayside, region = _grown(ground, ground.bits((ward.at, *way)), _WAYSIDE), self._search.region(unit)
        foes = [foe for foe in self._foes if not is_rooted(foe) or wayside & ground.under(foe.body)]
        if (fight := self._fight(foes)).positions & region:
            return fight
        near = _grown(ground, under(ground, (ward,)), _ESCORT)
        return Destination("fight", ground.touching(near, unit.body.footprint.squares))

    def _chest(self) -> Interaction | None:
        """One that is near, with no enemy about or watching, and no ally nearer."""
        ground, unit = self._ground, self._unit
        chests = [each for each in self._things if each.kind == "chest" and each.squares]
        if not chests or self._awake_within(_UNSAFE):
            return None
        near = ground.grown(
            ground.covered(self._alone.reach(_NEAR_CHEST).stops(), unit.body.footprint.squares)
        )
        movers = [
            ally for ally in self._battle.allies(unit) if ally.side == unit.side and not is_rooted(ally)
        ]

        def gap(other: Unit, chest: Interaction) -> int:
            return min(map(other.body.distance_to_square, chest.squares))

        def is_hidden_from(foe: Unit, chest: Interaction) -> bool:
            return gap(foe, chest) > _UNSAFE or not sees_any(self._battle.board, foe.body, chest.squares)

        chests = [
            chest
            for chest in chests
            if near & ground.bits(chest.squares) & ~ground.hazards
            and all(gap(ally, chest) >= gap(unit, chest) for ally in movers)
            and all(is_hidden_from(foe, chest) for foe in self._foes)
        ]
        return min(chests, key=lambda chest: gap(unit, chest), default=None)

    def _door(self, wanted: int) -> Interaction | None:
        """The first on the way, unless there is a way round that is hardly longer."""
        battle, ground, body = self._battle, self._ground, self._unit.body
        doors = [each for each in self._things if each.kind == "door"]
        if not doors or wanted & ground.bit(body.at) & self._alone.stops:
            return None
        kinds = terrain_with_doors_open(battle)
        opened = Movement(Board(battle.setup.ground_with(tuple(sorted(kinds.items()))), ()), body)
        path = route(opened, wanted)
        barred = next((at for at in path if not self._alone.may_pass(at)), None)
        if barred is None:
            return None
        around = route(self._alone, wanted)
        if (
            around
            and wanted & ground.bit(around[-1])
            and self._alone.cost(around) <= opened.cost(path) + _DOOR
        ):
            return None
        squares = set(body.placed(barred).squares)
        return next((door for door in doors if not squares.isdisjoint(door.squares)), None)


def _grown(ground: Ground, board: int, steps: int) -> int:
    for _ in range(steps):
        board = ground.grown(board)
    return board
