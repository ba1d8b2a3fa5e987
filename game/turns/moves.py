"""Which moves a unit may declare, and what they cost (B8-B10, T4, P4, P5)."""

from collections.abc import Sequence

from game.board.geometry import Square, steps_between
from game.board.movement import Movement, Path
from game.rules.combat.aiming import immobility, obstruction
from game.rules.refusals import Refused
from game.rules.state.battle import Battle
from game.rules.state.commands import Gait, Move
from game.rules.state.unit import Unit
from game.turns.orders import order_of


def gait_refusal(battle: Battle, unit: Unit, gait: Gait) -> Refused | None:
    order = order_of(battle)
    if gait not in order.gaits:
        return Refused("P6", "wrong_order")
    return immobility(unit) or order.gait_refusal(battle, unit, gait)


def open_gaits(battle: Battle, unit: Unit) -> dict[Gait, int]:
    """The most steps at each gait that the unit may take now, slowest first."""
    order, found = order_of(battle), {}
    for gait in () if immobility(unit) else order.gaits:
        if not order.gait_refusal(battle, unit, gait):
            found[gait] = order.most_steps(battle, unit, gait)
    return found


def validate_move(battle: Battle, move: Move) -> tuple[int, ...]:
    """The steps that each square of the path counts as. Raises Refused."""
    unit = battle.units[move.unit]
    if refusal := gait_refusal(battle, unit, move.gait):
        raise refusal
    if not move.path:
        raise Refused("T1", "no_steps")
    movement = battle.movement(unit)
    if (costs := movement.step_costs(move.path)) is None:
        raise _first_fault(movement, move.path)
    if not movement.may_stop(move.path[-1]) and (refusal := obstruction(movement, move.path[-1])):
        raise refusal
    if move.gait == "step":
        costs = (1,) * len(costs)
    if sum(costs) > (most := order_of(battle).most_steps(battle, unit, move.gait)):
        rule = "P5" if move.gait == "step" else "P4" if move.gait in ("sub", "main") else "T4"
        raise Refused(rule, "too_far", most=most)
    return costs


def _first_fault(movement: Movement, path: Path) -> Refused:
    for before, at in zip((movement.body.at, *path), path, strict=False):
        if steps_between(before, at) != 1:
            return Refused("B8", "diagonal")
        if not movement.may_pass(at) and (refusal := obstruction(movement, at)):
            return refusal
    return Refused("B9", "no_way")


def could_intercept(battle: Battle, mover: Unit) -> list[Unit]:
    """The enemies that are fit to intercept, wherever they stand (T6)."""
    if not order_of(battle).intercepts:
        return []
    return [foe for foe in battle.enemies(mover) if not foe.prone and not foe.grappled and foe.purse]


def interceptors_along(battle: Battle, mover: Unit, path: Sequence[Square]) -> list[Unit]:
    left = [mover.body.placed(at) for at in (mover.at, *path)[:-1]]
    return [foe for foe in could_intercept(battle, mover) if any(foe.body.distance_to(b) <= 1 for b in left)]


def watched_positions(battle: Battle, mover: Unit) -> int:
    """The bitboard of positions that the mover cannot leave unchallenged, by foes not already beside it."""
    foes = [foe for foe in could_intercept(battle, mover) if foe.distance_to(mover) > 1]
    return positions_beside(battle, mover, foes)


def positions_beside(battle: Battle, mover: Unit, foes: list[Unit]) -> int:
    """The bitboard of positions at which the mover would be adjacent to any of them."""
    if not foes:
        return 0
    board, squares = battle.board, 0
    for foe in foes:
        squares |= board.under[foe.id]
    return board.ground.touching(board.ground.grown(squares), mover.body.footprint.squares)
