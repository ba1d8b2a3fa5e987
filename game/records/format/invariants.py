"""Whether the parts of a stored state agree, as the engine and the screen take for granted."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import pairwise

from game.board.body import Body
from game.board.geometry import Square, steps_between
from game.records.format.shapes import Fault
from game.rules.combat.rolling import technique_of
from game.rules.data.placement import body_of
from game.rules.refusals import Refused
from game.rules.state.battle import Battle, Decision, March, Setup, Strike
from game.rules.state.events import Event, Healed, Hurt, InitiativeRolled, Moved, Rolled, Struck
from game.rules.state.unit import Unit
from game.turns.march import interceptions
from game.turns.orders import order_of


def check_placements(setup: Setup) -> None:
    for number, placement in enumerate(setup.scenario.units):
        body = body_of(number, placement, setup.library)
        _need(_fits(setup, body, [body.at]), "stands partly off the board", "units", number)


def check_state(battle: Battle, before: Battle | None) -> None:
    """Raises Fault. What is the same as in the state `before` has been checked already."""
    if before is None or battle.units is not before.units:
        for number, unit in enumerate(battle.units):
            old = before.units[number] if before else None
            if unit is not old:
                _check_unit(battle, number, unit, old)
    if before:
        _need(battle.dice.seed == before.dice.seed, "the seed has changed", "dice")
        _need(0 <= battle.round - before.round <= 1, "a round is out of order", "round")
    else:
        _need(battle.round <= 1, "a battle opens in its first round", "round")
    _need(battle.last_hurt_round <= battle.round, "has not come yet", "last_hurt_round")
    _need(
        (battle.pending is None) != (battle.result is None), "needs a pending decision or a result, not both"
    )
    kind = battle.pending.kind if battle.pending else None
    _need((battle.strike is not None) == (kind == "react"), "goes with a reaction, and only that", "strike")
    marching = kind in ("intercept", "slip")
    _need((battle.march is not None) == marching, "goes with an interception, and only that", "march")
    if battle.scenario.turns == "ap":
        _need(not (battle.phases or battle.ready or battle.turn or kind == "order"), "'ap' has no phases")
    else:
        _need(
            not (battle.actors or battle.in_beat or marching), "'phases' has no actors and no interceptions"
        )
    sides = {battle.units[id].side for id in battle.ready}
    _need(sides <= set(battle.phases[:1]), "has a unit whose phase it is not", "ready")
    if battle.pending:
        _check_decision(battle, battle.pending)


def check_events(events: Iterable[Event], battle: Battle) -> None:
    for number, event in enumerate(events):
        match event:
            case Moved():
                fits = _fits(battle.setup, battle.units[event.unit].body, event.path)
                _need(fits and _is_unbroken(event.path), "the path jumps, or leaves the board", number)
            case Rolled():
                _need(len(event.faces) == event.check.dice, "needs one face for each die", number)
                _need(event.faces or event.purpose == "ambush", "is a roll of no dice", number)
            case Struck():
                _need(_is_possible(event), "has an outcome that its answer cannot give", number)
            case InitiativeRolled():
                _need(len(event.faces) == len(event.sides), "needs one face for each side", number)
            case Hurt() | Healed():
                most = battle.creature(battle.units[event.unit]).hp
                _need(event.hp <= most, "is more HP than the creature can have", number)


def playable(battle: Battle) -> Battle:
    """The state itself, unless it is half way through an action that today's rules would not have allowed.

    Then it is that state with the rest of the action dropped, so that a rule fix never shuts a record.
    """
    if not (battle.strike or battle.march) or _can_go_on(battle):
        return battle
    actor = battle.units[_actor(battle)]
    return replace(battle, strike=None, march=None, pending=Decision("act", actor.side, (actor.id,)))


def _can_go_on(battle: Battle) -> bool:
    units, strike, march = battle.units, battle.strike, battle.march
    try:
        if strike:
            technique_of(battle, units[strike.use.unit], "action", strike.use.weapon, strike.use.arts)
            for react, _ in strike.answered:
                if react.kind != "none":
                    technique_of(battle, units[react.unit], react.kind, react.weapon, react.arts)
        elif march and (attempt := march.attempt):
            technique_of(battle, units[attempt.unit], "intercept", attempt.weapon, attempt.arts)
        elif march:
            return bool(interceptions(battle, units[march.interceptors[0]]))
    except Refused:
        return False
    return True


def _check_unit(battle: Battle, number: int, unit: Unit, old: Unit | None) -> None:
    placed, body, creature = battle.scenario.units[number], unit.body, battle.creature(unit)
    footprint, trail = body.footprint, ("units", number)
    _need(unit.id == body.id == number, "has the id of another unit", *trail)
    _need(unit.side == body.side == placed.side, "is not on the side that it was placed on", *trail)
    _need(unit.creature == placed.creature, "is not the creature that was placed", *trail)
    if old:
        _need(footprint == old.body.footprint, "has changed its footprint", *trail)
    else:
        xs, ys = zip(*footprint.squares, strict=True)
        boxed = (min(xs), min(ys), max(xs) + 1, max(ys) + 1) == (0, 0, footprint.width, footprint.height)
        _need(boxed and set(footprint.occupied) <= set(footprint.squares), "has a broken footprint", *trail)
    _need(_fits(battle.setup, body, [body.at]), "stands partly off the board", *trail)
    _need(unit.hp <= creature.hp and unit.mp <= creature.mp, "has more HP or MP than it can have", *trail)
    _need(unit.hp > 0 or not unit.standing, "stands with no HP", *trail)
    _need(unit.weapon is None or unit.weapon in creature.weapons, "holds a weapon that it lacks", *trail)
    held_by_another = unit.grappled_by not in (None, number)
    _need(held_by_another if unit.grappled else unit.grappled_by is None, "has half a grapple", *trail)


def _check_decision(battle: Battle, pending: Decision) -> None:
    units = battle.units
    theirs = all(units[id].on_board and units[id].side == pending.side for id in pending.units)
    _need(theirs, "is for a unit that is off the board, or of another side", "pending")
    _need(
        len({unit.side for unit in units if unit.on_board}) > 1 or battle.in_beat, "nobody is left to fight"
    )
    if battle.scenario.turns == "ap":
        _need(
            battle.actors and all(units[id].on_board for id in battle.actors),
            "must be on the board",
            "actors",
        )
        _need(battle.in_beat or len(battle.actors) == 1, "are several only in a beat", "actors")
        asked = battle.actors[:1]
    else:
        _need(battle.phases, "is empty in a round under way", "phases")
        side, choosing = battle.phases[0], pending.kind == "order"
        _need(bool(battle.ready) != choosing, "is empty before the order is chosen, and only then", "ready")
        _need(not choosing or pending.side == side, "is not for the winner of the initiative", "pending")
        if battle.turn:
            acting = units[battle.turn.unit]
            _need(
                acting.id in battle.ready and acting.on_board and acting.side == side,
                "is out of turn",
                "turn",
            )
        _need(battle.turn or not battle.strike, "is missing during a blow", "turn")
        asked = (battle.turn.unit,) if battle.turn else battle.ready
    if battle.strike:
        asked = _check_strike(battle, battle.strike)
    elif battle.march:
        asked = _check_march(battle, battle.march, pending)
    _need(pending.units == asked and (asked or pending.kind == "order"), "is for the wrong units", "pending")


def _check_strike(battle: Battle, strike: Strike) -> tuple[int, ...]:
    """Returns who is to answer."""
    _need(strike.use.unit == _actor(battle) and strike.level, "is not a blow of the unit that acts", "strike")
    for react, struck in strike.answered:
        agree = (struck.unit, struck.target, struck.answer.kind) == (strike.use.unit, react.unit, react.kind)
        _need(agree and _is_possible(struck), "has an answer to another blow", "strike")
    targets = [*strike.waiting, *(react.unit for react, _ in strike.answered)]
    _need(len(set(targets)) == len(targets), "has a target twice", "strike")
    _need(all(battle.units[id].on_board for id in targets), "has a target that is off the board", "strike")
    return strike.waiting[:1]


def _check_march(battle: Battle, march: March, pending: Decision) -> tuple[int, ...]:
    """Returns who is to answer."""
    move, mover = march.move, battle.units[march.move.unit]
    trail = (march.start, *move.path)
    _need(mover.id == _actor(battle), "is not a move of the unit that acts", "march")
    _need(move.gait in order_of(battle).gaits, "has a gait of the other turn order", "march")
    _need(
        _is_unbroken(trail) and _fits(battle.setup, mover.body, trail), "jumps, or leaves the board", "march"
    )
    _need(len(march.costs) == len(move.path), "needs one cost for each step", "march")
    _need(
        march.taken < len(move.path) and trail[march.taken] == mover.at, "is not where the mover is", "march"
    )
    foes = [*march.interceptors, *([march.attempt.unit] if march.attempt else [])]
    fit = all(battle.units[id].on_board and battle.units[id].side != mover.side for id in foes)
    _need(fit and set(foes) <= set(march.asked), "has an interceptor that cannot be one", "march")
    _need(
        (march.attempt is not None) == (pending.kind == "slip") == bool(march.level),
        "has half an attempt",
        "march",
    )
    return (mover.id,) if march.attempt else march.interceptors[:1]


def _is_possible(struck: Struck) -> bool:
    verdicts = {"none": (), "clash": ("outclashed", "clashed")}.get(
        struck.answer.kind, ("softened", "stopped")
    )
    return struck.outcome.verdict in ("full", *verdicts)


def _actor(battle: Battle) -> int:
    return battle.turn.unit if battle.turn else battle.actors[0]


def _fits(setup: Setup, body: Body, positions: Iterable[Square]) -> bool:
    rows, footprint = setup.scenario.terrain, body.footprint
    return all(
        x + footprint.width <= len(rows[0]) and y + footprint.height <= len(rows) for x, y in positions
    )


def _is_unbroken(path: Iterable[Square]) -> bool:
    return all(steps_between(a, b) == 1 for a, b in pairwise(path))


def _need(holds: object, cause: str, *trail: str | int) -> None:
    if not holds:
        raise Fault(cause, *trail)
