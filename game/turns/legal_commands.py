"""What may be chosen at the pending decision, and where a choice would leave things."""

from collections.abc import Iterator

from game.board.geometry import STEPS, Square, offset, way_of
from game.board.movement import Movement, Reach
from game.rules.combat.aiming import dash_reach, immobility, target_refusal
from game.rules.combat.chores import spare_weapons
from game.rules.combat.effects import displace
from game.rules.combat.facing import release_engagements
from game.rules.combat.rolling import hindrance, techniques_of
from game.rules.data.techniques import Technique
from game.rules.refusals import Refused
from game.rules.state.battle import Battle
from game.rules.state.commands import BreakFree, Command, Draw, EndTurn, Gait, Move, Stand, Use, UseItem, Wait
from game.rules.state.unit import Unit
from game.turns.controller import refusal
from game.turns.moves import validate_move
from game.turns.orders import order_of


def technique_refusal(battle: Battle, unit: Unit, technique: Technique) -> Refused | None:
    """Why the unit cannot use this as its action now, whatever the target."""
    try:
        order_of(battle).validate(battle, Use(unit.id, 1))
    except Refused as refused:
        return refused
    return hindrance(unit, technique) or (immobility(unit) if "dash" in technique.effects else None)


def open_techniques(battle: Battle, unit: Unit) -> list[Technique]:
    known = techniques_of(battle, unit, "action")
    return [technique for technique in known if not technique_refusal(battle, unit, technique)]


def uses(battle: Battle, unit: Unit, technique: Technique, dice: int) -> Iterator[Use]:
    """An open technique at each unit it can reach. An area is aimed at each unit's nearest square."""

    def use(target: int | None = None, aim: Square | None = None) -> Use:
        return Use(unit.id, dice, technique.weapon, technique.arts, target, aim)

    if "dash" in technique.effects:
        yield from (use(aim=at) for at in dash_reach(battle, unit, technique).steps if at != unit.at)
        return
    hostile, reach = technique.targets == "enemy", technique.farthest(dice)
    for other in battle.units:
        if not other.standing or (other.side != unit.side) != hostile or unit.distance_to(other) > reach:
            continue
        if technique.area:
            aimed = use(aim=other.body.nearest_square(unit.body.nearest_square(other.at)))
            if not refusal(battle, aimed):
                yield aimed
        elif not target_refusal(battle, unit, technique, other, dice):
            yield use(other.id)


def other_actions(battle: Battle, unit: Unit) -> list[Command]:
    """The chores that are open, breaking free with one die, and the way to do nothing."""
    near = [ally for ally in battle.standing(unit.side) if unit.distance_to(ally) <= 1] if unit.items else []
    wishes: list[Command] = [Draw(unit.id, weapon) for weapon in spare_weapons(battle, unit)]
    wishes += [UseItem(unit.id, item, ally.id) for item in dict.fromkeys(unit.items) for ally in near]
    if unit.prone:
        wishes.append(Stand(unit.id))
    if unit.grappled or unit.entangled:
        wishes.append(BreakFree(unit.id, 1))
    return [wish for wish in wishes if not refusal(battle, wish)] + [rest(battle, unit)]


def rest(battle: Battle, unit: Unit) -> Wait | EndTurn:
    """The command by which the unit does nothing more this round."""
    return Wait(unit.id, unit.ap) if battle.scenario.turns == "ap" and unit.ap else EndTurn(unit.id)


def reach_at(movement: Movement, gait: Gait, steps: int) -> Reach:
    """Where a gait leads. The step ignores rough ground, so it is simply the four neighbours (P5)."""
    if gait != "step":
        return movement.reach(steps)
    (x, y), ground = movement.body.at, movement.ground
    return Reach(
        movement, [ground.bit((x, y)), ground.bits((x + dx, y + dy) for dx, dy in STEPS.values())], 0
    )


def move_to(reach: Reach, gait: Gait, at: Square) -> Move:
    return Move(reach.movement.body.id, (at,) if gait == "step" else reach.path_to(at), gait)


def after_move(battle: Battle, move: Move) -> Battle:
    """A copy in which the move was paid for and made unhindered, and the same unit is about to act again.

    It is for forecasts: in the order "ap", others may really act first. Raises Refused.
    """
    steps, twin, order = sum(validate_move(battle, move)), battle.copy(), order_of(battle)
    unit = twin.units[move.unit]
    order.spend(twin, move)
    unit.ap -= order.move_cost(move.gait, steps)
    unit.facing = move.facing or way_of(offset(*(unit.at, *move.path)[-2:]))
    displace(twin, unit, move.path, move.gait, ())
    release_engagements(twin)
    twin.events.clear()
    return twin
