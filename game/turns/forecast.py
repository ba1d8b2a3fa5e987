"""What a choice would bring, before it is made: odds, cost, place in the order, and danger."""

from collections import Counter
from typing import NamedTuple

from game.board.geometry import Square
from game.board.movement import Movement
from game.board.sight import squares_seen
from game.rules.combat.aiming import Aim, immobility
from game.rules.combat.effects import regained
from game.rules.combat.reactions import Attack
from game.rules.combat.rolling import hindrance, modifiers, payment, techniques_of
from game.rules.combat.strikes import validate_use
from game.rules.data.techniques import Technique
from game.rules.rolls.checks import Check, Payment
from game.rules.rolls.odds import Spread, levels
from game.rules.state.battle import Battle
from game.rules.state.commands import Gait, Use
from game.rules.state.unit import Unit
from game.turns.orders import order_of

# How far danger and sight are drawn.
HORIZON = 30


class Forecast(NamedTuple):
    """`changes` are to the difficulty, by rule. `threats` has one entry for each target of an attack."""

    technique: Technique
    aim: Aim
    check: Check
    changes: dict[str, int]
    paid: Payment
    most_dice: int
    threats: tuple[Attack, ...]


def forecast(battle: Battle, use: Use) -> Forecast:
    """Raises Refused."""
    unit = battle.units[use.unit]
    order_of(battle).validate(battle, use)
    technique, aim, check = validate_use(battle, use)
    targets = aim.targets if technique.targets == "enemy" else ()
    return Forecast(
        technique,
        aim,
        check,
        modifiers(battle, unit, technique),
        payment(unit, technique, use.dice),
        technique.most_dice(unit.purse),
        tuple(Attack(battle, unit, technique, target) for target in targets),
    )


def healing(battle: Battle, foreseen: Forecast, target: int) -> Spread:
    """The HP that the nth of its targets would regain."""
    ways: Counter[int] = Counter()
    for level, count in levels(foreseen.check).ways:
        ways[regained(battle, foreseen.aim.targets[target], foreseen.technique.healing(level))[0]] += count
    return Spread.of(ways)


def queue_after(battle: Battle, unit: Unit, ap: int) -> list[Unit]:
    """The order of play once the action under way is over and has cost this unit so much AP."""
    twin = battle.copy()
    twin.units[unit.id].ap -= ap
    twin.actors = twin.actors[1:]
    return order_of(twin).queue(twin)


def _usable_at(battle: Battle, unit: Unit, gait: Gait | None) -> list[Technique]:
    twin = unit.copy()
    twin.gaits += (gait,) if gait else ()
    return [option for option in techniques_of(battle, unit, "action") if not hindrance(twin, option)]


def steps_leaving_a_blow(battle: Battle, unit: Unit, gait: Gait) -> int:
    """The most steps at this gait after which the unit could still attack."""
    order = order_of(battle)
    prices = [option.least for option in _usable_at(battle, unit, gait) if option.targets == "enemy"]
    if not prices or gait == "main" or not order.has_blow_left(battle, unit):
        return 0
    # It needs 1 AP to act again, and reserve may pay the rest.
    spare = max(0, min(unit.ap - 1, unit.purse - min(prices)))
    return max(
        n for n in range(order.most_steps(battle, unit, gait) + 1) if order.move_cost(gait, n) <= spare
    )


def given_up_by(battle: Battle, unit: Unit, gait: Gait) -> list[Technique]:
    """What the unit could use now, but not once it has taken this gait (T4)."""
    kept = _usable_at(battle, unit, gait)
    return [option for option in _usable_at(battle, unit, None) if option not in kept]


def danger_from(battle: Battle, foe: Unit) -> tuple[set[Square], set[Square]]:
    """The squares that the foe could move up to and strike with what it has now, and those it could shoot."""
    ground = battle.ground
    attacks = [option for option in _usable_at(battle, foe, None) if option.targets == "enemy"]
    struck: set[Square] = set()
    if melee := [option.least for option in attacks if option.reach == 1]:
        steps = 0 if immobility(foe) else order_of(battle).approach_steps(battle, foe, min(melee))
        stops = Movement(battle.board, foe.body).reach(steps).stops()
        covered = ground.covered(stops | ground.bit(foe.at), foe.body.footprint.squares)
        struck = set(ground.squares(ground.grown(covered)))
    reach = max((option.farthest(option.most_dice(foe.purse)) for option in attacks), default=0)
    return struck, squares_seen(battle.board, foe.body, min(reach, HORIZON)) if reach > 1 else set()
