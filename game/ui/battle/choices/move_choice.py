"""Turns "go there" into a move: which gait, which path, and where to stand for an attack."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cached_property
from itertools import islice

from pygame import Vector2

from game.ai.evaluation.facing import wary_facing
from game.board.geometry import Square
from game.board.movement import Movement, Path
from game.board.sight import sees
from game.rules.combat.aiming import obstruction
from game.rules.combat.facing import arc_of_attack
from game.rules.data.techniques import Technique
from game.rules.refusals import Refused
from game.rules.state.battle import Battle
from game.rules.state.commands import Gait, Move, Use
from game.rules.state.unit import Unit
from game.turns import legal_commands, refusal
from game.turns.forecast import given_up_by
from game.turns.moves import gait_refusal, interceptors_along, open_gaits, watched_positions
from game.turns.orders import order_of
from game.ui.field.camera import square_of
from game.ui.field.overlay import middle_of

# A place this far past the unit's reach is said to be too far; one further still, to have no way to it.
_BEYOND = 80
_STANDS_TRIED = 12


class MoveOptions:
    def __init__(self, battle: Battle, unit: Unit) -> None:
        self.battle, self.unit = battle, unit
        self.movement = Movement(battle.board, unit.body)
        self.gaits = open_gaits(battle, unit)
        self._most = max(self.gaits.values(), default=0)
        self._reach = self.movement.reach(self._most + _BEYOND)
        self._watched = watched_positions(battle, unit)
        self._foes = sorted(battle.enemies(unit), key=unit.distance_to)

    @cached_property
    def usual(self) -> list[Gait]:
        """The gaits to take unless told: the one that gives up least, then each that goes further."""
        battle, unit = self.battle, self.unit
        liked = order_of(battle).usual_gaits(battle, unit, shoots=bool(given_up_by(battle, unit, "combat")))
        usual: list[Gait] = []
        for gait in liked:
            if self.gaits.get(gait, 0) > (self.gaits[usual[-1]] if usual else 0):
                usual.append(gait)
        return usual

    def position_for(self, place: Vector2, only: Gait | None) -> Square:
        """A large unit has several positions that cover a place: the best centred of those it can reach."""
        (x, y), most = square_of(place), self.gaits.get(only, 0) if only else self._most

        def remoteness(at: Square) -> tuple[bool, bool, float]:
            steps = self._reach.steps_to(at) if self.movement.may_stop(at) else None
            return steps is None, (steps or 0) > most, place.distance_to(middle_of(self.unit.body.placed(at)))

        return min(((x - dx, y - dy) for dx, dy in self.unit.body.footprint.squares), key=remoteness)

    def move(self, at: Square, only: Gait | None = None, waypoints: Sequence[Square] = ()) -> Move:
        """It ends facing the enemy. Raises Refused, for the last gait tried."""
        gaits = [only] if only else self.usual or list(order_of(self.battle).gaits[-1:])
        refused = gait_refusal(self.battle, self.unit, gaits[0]) or obstruction(self.movement, at)
        if refused:
            raise refused
        shortest, safest = self._path(at, waypoints, 0), self._path(at, waypoints, self._watched)
        if not shortest:
            raise Refused("B9", "no_way") if at != self.unit.at else Refused("T1", "no_steps")
        cost = order_of(self.battle).move_cost
        facing = wary_facing(self.unit.body.placed(at), self._foes) if self._foes else None
        for gait in gaits:
            prices = [cost(gait, self.movement.cost(path)) for path in (safest, shortest)]
            path = safest if safest and prices[0] == prices[1] and self._watched else shortest
            move = Move(self.unit.id, path, gait, facing)
            if not (refused := refusal(self.battle, move)):
                return move
        assert refused is not None
        raise refused

    def approach(self, technique: Technique, use: Use, target: Unit) -> tuple[Move, ...]:
        """The cheapest way to where `use` is allowed, then the least exposed. Empty if there is none."""
        cost = order_of(self.battle).move_cost
        found: list[tuple[tuple[int, ...], tuple[Move, ...]]] = []
        for gait in self.gaits:
            if gait == "main" or (gait == "sprint" and gait not in self.usual[:1] and found):
                continue
            for move, after in islice(self._stands(technique, target, gait), _STANDS_TRIED):
                if not refusal(after, _with_most_dice(after, technique, use)):
                    unusual = gait == "sprint" and gait not in self.unit.gaits
                    exposed = len(interceptors_along(self.battle, self.unit, move.path))
                    front = arc_of_attack(after.units[target.id], after.units[self.unit.id]) != "rear"
                    price = cost(gait, self.movement.cost(move.path))
                    found.append(((unusual, price, exposed, front, len(move.path)), (move,)))
        return min(found, key=lambda pair: pair[0])[1] if found else self._with_step(technique, use, target)

    def towards(self, target: Unit, only: Gait | None) -> Move | None:
        """As far along the way to the target as one gait goes: the first usual one that is not the step."""
        body, steps = self.unit.body, self._reach.steps
        goal = min(
            steps, key=lambda at: (body.placed(at).distance_to(target.body), steps[at]), default=body.at
        )
        return self._along(goal, only)

    def towards_any(self, suits: Callable[[Square], bool]) -> Move | None:
        """As `towards`, for the nearest position that suits. None if there is no way to one."""
        return self._along(next(filter(suits, self._reach.steps), self.unit.at), None)

    def _along(self, goal: Square, only: Gait | None) -> Move | None:
        path = self._reach.path_to(goal) if goal != self.unit.at else ()
        for gait in [only] if only else sorted(self.usual, key=lambda gait: gait == "step"):
            for at in reversed(path[: self.gaits.get(gait, 0)]):
                with suppress(Refused):
                    return self.move(at, gait)
        return None

    def _stands(
        self, technique: Technique, target: Unit, gait: Gait, slack: int = 0
    ) -> Iterator[tuple[Move, Battle]]:
        reach = technique.farthest(technique.most_dice(self.unit.purse)) + slack
        for at in legal_commands.reach_at(self.movement, gait, self.gaits[gait]).steps:
            body = self.unit.body.placed(at)
            if at == self.unit.at or body.distance_to(target.body) > reach:
                continue
            if technique.cover == "none" or slack or sees(self.battle.board, body, target.body):
                move = self.move(at, gait)
                yield move, legal_commands.after_move(self.battle, move)

    def _with_step(self, technique: Technique, use: Use, target: Unit) -> tuple[Move, ...]:
        """In "phases", the step takes a unit one square past its sub move."""
        if "sub" in self.gaits and "step" in self.gaits:
            for move, after in islice(self._stands(technique, target, "sub", slack=1), _STANDS_TRIED):
                if step := MoveOptions(after, after.units[self.unit.id]).approach(technique, use, target):
                    return move, *step
        return ()

    def _path(self, at: Square, waypoints: Sequence[Square], avoid: int) -> Path:
        path: Path = ()
        for goal in (*waypoints, at):
            start = path[-1] if path else self.unit.at
            plain = start == self.unit.at and not avoid
            leg = (self._reach if plain else self.movement.reach(self._most, start, avoid)).path_to(goal)
            if not leg and goal != start:
                return ()
            path += leg
        return path


def _with_most_dice(battle: Battle, technique: Technique, use: Use) -> Use:
    return replace(use, dice=max(1, technique.most_dice(battle.units[use.unit].purse)))
