"""A move, step by step, with its interceptions (T6, A5)."""

from game.board.geometry import steps_between
from game.board.movement import Movement
from game.rules.combat import effects
from game.rules.combat.aiming import can_be_held
from game.rules.combat.facing import face
from game.rules.combat.rolling import (
    check_of,
    hindrance,
    modifiers,
    require_dice,
    roll,
    technique_of,
    techniques_of,
)
from game.rules.data.techniques import Technique
from game.rules.refusals import Refused
from game.rules.rolls.checks import Check
from game.rules.state.apply import emit
from game.rules.state.battle import Battle, Decision, March
from game.rules.state.commands import Intercept, Move, Slip
from game.rules.state.events import ApRefunded, Intercepted, SetOff, applied
from game.rules.state.unit import Unit
from game.turns.moves import could_intercept, positions_beside
from game.turns.orders import order_of


def set_off(battle: Battle, move: Move, costs: tuple[int, ...]) -> None:
    """Set the whole cost aside. `carry_on` takes the steps."""
    unit, steps = battle.units[move.unit], sum(costs)
    cost = order_of(battle).move_cost(move.gait, steps)
    rules = applied(
        B7=_held_square_forced_a_detour(battle, unit, move, steps),
        B8=True,
        B16=steps > len(costs),
        T4=cost,
        P4=move.gait in ("sub", "main"),
        P5=move.gait == "step",
    )
    emit(battle, SetOff(unit.id, move.gait, steps, cost, rules=rules))
    battle.march = March(move, unit.at, costs)


def carry_on(battle: Battle) -> Decision | None:
    """Go on until somebody has a choice to make. Returns None once the move is over."""
    while march := battle.march:
        mover = battle.units[march.move.unit]
        if march.attempt:
            if mover.standing and not hindrance(mover, technique_of(battle, mover, "slip")):
                return Decision("slip", mover.side, (mover.id,))
            slip(battle, Slip(mover.id))
        elif march.interceptors:
            foe = battle.units[march.interceptors[0]]
            if interceptions(battle, foe):
                return Decision("intercept", foe.side, (foe.id,))
            intercept(battle, Intercept(foe.id))
        else:
            _advance(battle, march, mover)
    return None


def mover_of(battle: Battle) -> Unit:
    assert battle.march is not None
    return battle.units[battle.march.move.unit]


def interceptions(battle: Battle, unit: Unit) -> list[Technique]:
    """The Agility check and the holds that this unit can use on the mover."""
    mover = mover_of(battle)
    return [
        technique
        for technique in techniques_of(battle, unit, "intercept")
        if not hindrance(unit, technique) and (not technique.is_hold or can_be_held(unit, mover))
    ]


def contest(battle: Battle, command: Intercept | Slip) -> tuple[Technique, Check, dict[str, int]]:
    """What either side of an interception would roll, and what changes its difficulty. Raises Refused."""
    assert battle.march is not None
    unit = battle.units[command.unit]
    if isinstance(command, Intercept):
        technique, foe = (
            technique_of(battle, unit, "intercept", command.weapon, command.arts),
            mover_of(battle),
        )
        if technique.is_hold and not can_be_held(unit, foe):
            raise Refused("A5", "too_large")
    else:
        assert battle.march.attempt is not None
        technique, foe = technique_of(battle, unit, "slip"), battle.units[battle.march.attempt.unit]
    require_dice(unit, technique, command.dice)
    changes = modifiers(battle, unit, technique, foe)
    return technique, check_of(technique, command.dice, changes), changes


def intercept(battle: Battle, command: Intercept) -> None:
    march = battle.march
    assert march is not None
    level = roll(battle, battle.units[command.unit], *contest(battle, command)) if command.dice else 0
    if command.dice and not level:
        emit(battle, Intercepted(march.move.unit, command.unit, stopped=False, rules=("T6",)))
    attempt = command if level else None
    battle.march = march._replace(interceptors=march.interceptors[1:], attempt=attempt, level=level)


def slip(battle: Battle, command: Slip) -> None:
    march, mover = battle.march, mover_of(battle)
    assert march is not None and march.attempt is not None
    attempt, foe = march.attempt, battle.units[march.attempt.unit]
    level = roll(battle, mover, *contest(battle, command)) if command.dice else 0
    if level >= march.level:
        emit(battle, Intercepted(mover.id, foe.id, stopped=False, rules=("T6",)))
        battle.march = march._replace(attempt=None, level=0)
        return
    _refund(battle, march, mover)
    lost = min(mover.ap, march.level)
    emit(battle, Intercepted(mover.id, foe.id, stopped=True, ap=lost, rules=("T6",)))
    _fall_back(battle, march, mover)
    technique = technique_of(battle, foe, "intercept", attempt.weapon, attempt.arts)
    effects.lay_holds(battle, foe, technique, mover, march.level)


def _advance(battle: Battle, march: March, mover: Unit) -> None:
    """Step until the path ends, is blocked, or leads out of a position beside a fresh interceptor."""
    path, taken = march.move.path, march.taken
    foes = could_intercept(battle, mover)
    if march.asked:
        foes = [foe for foe in foes if foe.id not in march.asked]
    # The path was validated; only a hold switched on during an interception can have closed it since.
    movement = Movement(battle.board, mover.body) if march.asked else None
    at, ground, beside = mover.at, battle.ground, []
    watched = positions_beside(battle, mover, foes)
    if not movement and not (watched and watched & ground.bits((at, *path))):
        taken = len(path)
    while taken < len(path):
        if watched & ground.bit(at):
            body = mover.body.placed(at)
            beside = [foe for foe in foes if foe.body.distance_to(body) <= 1]
        if beside or (movement and not movement.may_pass(path[taken])):
            break
        at, taken = path[taken], taken + 1

    if walked := path[march.taken : taken]:
        effects.displace(battle, mover, walked, march.move.gait, ())
    if beside:
        turn = battle.by_agility(beside)
        battle.march = march._replace(taken=taken, interceptors=turn, asked=march.asked + turn)
    elif taken < len(path):
        march = march._replace(taken=taken)
        _refund(battle, march, mover)
        _fall_back(battle, march, mover)
    else:
        face(battle, mover, march.move.facing or mover.facing)
        battle.march = None
        effects.come_to_rest(battle, mover)


def _refund(battle: Battle, march: March, mover: Unit) -> None:
    cost, gait = order_of(battle).move_cost, march.move.gait
    if unused := cost(gait, sum(march.costs)) - cost(gait, sum(march.costs[: march.taken])):
        emit(battle, ApRefunded(mover.id, unused))


def _fall_back(battle: Battle, march: March, mover: Unit) -> None:
    """End the move on the last position of it where the mover may stop."""
    trail = (march.start, *march.move.path[: march.taken])
    kept = len(Movement(battle.board, mover.body).last_stop(trail[1:]))
    effects.displace(battle, mover, trail[kept:-1][::-1], "fall_back", ("B10",))
    battle.march = None
    if kept:
        effects.come_to_rest(battle, mover)


def _held_square_forced_a_detour(battle: Battle, unit: Unit, move: Move, steps: int) -> bool:
    # No way could be shorter than a straight one.
    if steps == steps_between(unit.at, move.path[-1]) or not (board := battle.board).held:
        return False
    if not board.held_against(unit.body):
        return False
    with_holds, without = (
        Movement(each, unit.body).reach(steps).steps_to(move.path[-1])
        for each in (board, board.without_holds())
    )
    return with_holds != without
