"""What may be chosen at the pending decision, and where a choice would leave things."""

from collections.abc import Iterator
from dataclasses import replace

from game.board.geometry import STEPS, Square
from game.board.movement import Movement, Reach
from game.rules.combat.aiming import dash_reach, immobility, target_refusal
from game.rules.combat.chores import spare_weapons
from game.rules.combat.effects import displace
from game.rules.combat.facing import face, settle_engagements
from game.rules.combat.interaction import interactions
from game.rules.combat.reactions import pending_attack
from game.rules.combat.rolling import hindrance, technique_of, techniques_of
from game.rules.data.techniques import Technique
from game.rules.refusals import Refused
from game.rules.state.apply import emit
from game.rules.state.battle import Battle
from game.rules.state.commands import (
    BreakFree,
    ChooseOrder,
    Command,
    Draw,
    EndTurn,
    Face,
    Gait,
    Hold,
    Interact,
    Intercept,
    Move,
    Slip,
    Stand,
    Use,
    UseItem,
    Wait,
)
from game.rules.state.events import SetOff
from game.rules.state.unit import Unit
from game.turns.controller import refusal
from game.turns.march import interceptions
from game.turns.moves import open_gaits, validate_move
from game.turns.orders import order_of


def legal_commands(battle: Battle) -> list[Command]:
    """Every answer to the pending decision: a move for each square and gait, a use for each aim and dice.

    Doing nothing comes first. Last come `face` and `hold`, which are free and leave the decision pending.
    """
    pending = battle.pending
    if pending is None:
        return []
    units = [battle.units[unit] for unit in pending.units]
    found: list[Command] = [ChooseOrder(True), ChooseOrder(False)] if pending.kind == "order" else []
    for unit in units:
        found += _actions(battle, unit) if pending.kind == "act" else _answers(battle, unit, pending.kind)
    if pending.kind == "act":
        found += [Face(unit.id, way) for unit in units for way in STEPS if way != unit.facing]
    return found + [Hold(unit.id, not unit.body.hold) for unit in battle.standing(pending.side)]


def _dice_range(unit: Unit, technique: Technique) -> range:
    return range(1, 1 if hindrance(unit, technique) else technique.most_dice(unit.purse) + 1)


def _answers(battle: Battle, unit: Unit, kind: str) -> Iterator[Command]:
    if kind == "react":
        for defence in pending_attack(battle).defences():
            yield from map(defence.command, range(1, max(1, defence.most_dice) + 1))
    elif kind == "intercept":
        yield Intercept(unit.id)
        for way in interceptions(battle, unit):
            yield from (Intercept(unit.id, dice, way.weapon, way.arts) for dice in _dice_range(unit, way))
    else:
        yield from (
            Slip(unit.id, dice) for dice in (0, *_dice_range(unit, technique_of(battle, unit, "slip")))
        )


def _actions(battle: Battle, unit: Unit) -> Iterator[Command]:
    for command in reversed(other_actions(battle, unit)):
        if isinstance(command, Wait):
            yield from (Wait(unit.id, ap) for ap in range(command.ap, 0, -1))
        elif isinstance(command, BreakFree):
            technique = technique_of(battle, unit, "break_free")
            yield from (BreakFree(unit.id, dice) for dice in _dice_range(unit, technique))
        else:
            yield command
    for technique in open_techniques(battle, unit):
        aimed = list(_area_uses(battle, unit, technique)) if technique.area else None
        for dice in _dice_range(unit, technique):
            yield from (
                uses(battle, unit, technique, dice)
                if aimed is None
                else (replace(use, dice=dice) for use in aimed)
            )
    for gait, steps in open_gaits(battle, unit).items():
        reach = reach_at(battle.movement(unit), gait, steps)
        yield from (move_to(reach, gait, at) for at in reach.steps if at != unit.at)


def _area_uses(battle: Battle, unit: Unit, technique: Technique) -> Iterator[Use]:
    """With one die, at every square from which the area would catch somebody."""
    assert technique.area is not None
    ground, centres = battle.ground, battle.standing() if technique.area.shape == "burst" else [unit]
    near = ground.bits(square for each in centres for square in each.body.squares)
    for _ in range(technique.area.size):
        near = ground.grown(near)
    aimed = (Use(unit.id, 1, technique.weapon, technique.arts, aim=at) for at in ground.squares(near))
    return (use for use in aimed if not refusal(battle, use))


def technique_refusal(battle: Battle, unit: Unit, technique: Technique) -> Refused | None:
    """Why the unit cannot use this as its action now, whatever the target."""
    return action_refusal(battle, unit) or own_refusal(unit, technique)


def action_refusal(battle: Battle, unit: Unit) -> Refused | None:
    """Why the turn order lets the unit use no technique now."""
    try:
        order_of(battle).validate(battle, Use(unit.id, 1))
    except Refused as refused:
        return refused
    return None


def own_refusal(unit: Unit, technique: Technique) -> Refused | None:
    """Why the unit's own state rules the technique out."""
    return hindrance(unit, technique) or (immobility(unit) if "dash" in technique.effects else None)


def open_techniques(battle: Battle, unit: Unit) -> list[Technique]:
    known = () if action_refusal(battle, unit) else techniques_of(battle, unit, "action")
    return [technique for technique in known if not own_refusal(unit, technique)]


def uses(battle: Battle, unit: Unit, technique: Technique, dice: int) -> Iterator[Use]:
    """An open technique at each unit it can reach. An area is aimed at each unit's nearest square."""

    if "dash" in technique.effects:
        squares = (at for at in dash_reach(battle, unit, technique).steps if at != unit.at)
        return (Use(unit.id, dice, technique.weapon, technique.arts, aim=at) for at in squares)
    others = in_reach(battle, unit, technique, dice)
    return filter(None, (use_at(battle, unit, technique, dice, other) for other in others))


def in_reach(battle: Battle, unit: Unit, technique: Technique, dice: int) -> list[Unit]:
    """Those of the right team that are near enough, seen or not."""
    reach, distance_to = technique.farthest(dice), unit.body.distance_to
    others = battle.enemies(unit) if technique.targets == "enemy" else battle.allies(unit)
    return [other for other in others if distance_to(other.body) <= reach]


def use_at(battle: Battle, unit: Unit, technique: Technique, dice: int, other: Unit) -> Use | None:
    """An open technique at that unit, if the rules allow it."""
    if technique.area:
        aim = other.body.nearest_square(unit.body.nearest_square(other.at))
        use = Use(unit.id, dice, technique.weapon, technique.arts, aim=aim)
        return None if refusal(battle, use) else use
    if target_refusal(battle, unit, technique, other, dice):
        return None
    return Use(unit.id, dice, technique.weapon, technique.arts, other.id)


def other_actions(battle: Battle, unit: Unit) -> list[Command]:
    """The chores that are open, breaking free with one die, and the way to do nothing."""
    return [wish for wish in chores_at_hand(battle, unit) if not refusal(battle, wish)] + [rest(battle, unit)]


def chores_at_hand(battle: Battle, unit: Unit) -> list[Command]:
    """Those that it has the means for, and breaking free. The rules may still refuse them."""
    near = [ally for ally in battle.allies(unit) if unit.distance_to(ally) <= 1] if unit.items else []
    wishes: list[Command] = [Draw(unit.id, weapon) for weapon in spare_weapons(battle, unit)]
    wishes += [UseItem(unit.id, item, ally.id) for item in dict.fromkeys(unit.items) for ally in near]
    if things := interactions(battle, unit):
        # One square for each thing: the nearest.
        distance = unit.body.distance_to_square
        squares = dict.fromkeys(min(each.squares, key=distance) for each in things if each.squares)
        wishes += [Interact(unit.id, at) for at in squares if distance(at) <= 1]
    if unit.prone:
        wishes.append(Stand(unit.id))
    if unit.grappled or unit.entangled:
        wishes.append(BreakFree(unit.id, 1))
    return wishes


def rest(battle: Battle, unit: Unit) -> Wait | EndTurn:
    """The command by which the unit does nothing more this round."""
    return order_of(battle).rest(unit)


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
    emit(twin, SetOff(unit.id, move.gait, steps, order.move_cost(move.gait, steps)))
    displace(twin, unit, move.path, move.gait, ())
    face(twin, unit, move.facing or unit.facing)
    settle_engagements(twin)
    twin.events.clear()
    return twin
