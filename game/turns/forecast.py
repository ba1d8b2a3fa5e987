"""What a choice would bring, before it is made: odds, cost, place in the order, and danger."""

from collections import Counter
from typing import NamedTuple

from game.rules.combat.aiming import Aim
from game.rules.combat.effects import regained
from game.rules.combat.facing import settle_engagements
from game.rules.combat.reactions import Attack
from game.rules.combat.rolling import hindrance, modifiers, payment, techniques_of
from game.rules.combat.strikes import declare, validate_use
from game.rules.data.techniques import Technique
from game.rules.flow.rounds import current_ip
from game.rules.rolls.checks import Check, Payment
from game.rules.rolls.dice import Dice
from game.rules.rolls.odds import Spread, levels
from game.rules.state.apply import apply
from game.rules.state.battle import Battle
from game.rules.state.commands import Chore, Draw, Gait, Stand, Use
from game.rules.state.events import ApRolled
from game.rules.state.unit import Unit
from game.turns.orders import order_of

# How far ranges and sight are drawn.
HORIZON = 30
MIDDLING_FACE = 4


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


def after_roll(battle: Battle, use: Use) -> Battle:
    """A copy in which the check is paid for, and those attacked have turned and woken. Raises Refused."""
    twin = battle.copy(Dice(0))
    order_of(twin).spend(twin, use)
    declare(twin, use)
    twin.strike = None
    for unit, before in zip(twin.units, battle.units, strict=True):
        # What the roll brings is not yet known.
        unit.hp, unit.status, unit.body = before.hp, before.status, before.body
    settle_engagements(twin)
    return twin


def next_round_of(battle: Battle, unit: Unit) -> Unit:
    """A copy of the unit as it would begin the next round, after a middling roll for AP."""
    twin = battle.copy()
    ip = current_ip(battle, unit)
    apply(twin, ApRolled(unit.id, ip, MIDDLING_FACE, unit.debt, max(1, ip + MIDDLING_FACE - unit.debt)))
    return twin.units[unit.id]


def after_approach(battle: Battle, unit: Unit, steps: int, draws: str | None = None) -> list[Unit]:
    """The unit once it has come so many steps, for each gait that leaves it a turn to strike in.

    It first stands up if it must, and takes in hand the weapon that it `draws`.
    """
    order, ready = order_of(battle), unit.copy()
    if steps and unit.grappled:
        return []
    chores: list[Chore] = [Stand(unit.id)] if steps and unit.prone else []
    chores += [Draw(unit.id, draws)] if draws else []
    ready.prone, ready.weapon = unit.prone and not steps, draws or unit.weapon
    if not order.runs_on_ap:
        # A chore takes the sub action, and leaves the free step.
        return [ready] if len(chores) < 2 and steps <= (1 if chores else order.stride(battle, unit)) else []
    ready.ap -= sum(order.chore_cost(battle, chore) for chore in chores)
    if not steps:
        return [ready] if ready.ap > 0 or not chores else []
    found = []
    for gait in order.gaits:
        if order.move_cost(gait, steps) < ready.ap and not order.gait_refusal(battle, ready, gait):
            found.append(moved := ready.copy())
            moved.ap, moved.gaits = ready.ap - order.move_cost(gait, steps), (*ready.gaits, gait)
    return found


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
