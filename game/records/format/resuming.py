"""Whether today's engine can go on from a stored state. A record opens, and can be watched, either way."""

from dataclasses import replace

from game.records.format.invariants import fits, is_possible, is_unbroken
from game.rules.combat.rolling import technique_of
from game.rules.refusals import Refused
from game.rules.state.battle import Battle, Decision, March, Strike
from game.turns.march import interceptions
from game.turns.orders import order_of


def can_resume(battle: Battle) -> bool:
    """Whether the pending decision, the turn order and any action under way agree."""
    pending, units, strike, march = battle.pending, battle.units, battle.strike, battle.march
    kind = pending.kind if pending else None
    if (strike is not None) != (kind == "react") or (march is not None) != (kind in ("intercept", "slip")):
        return False
    if battle.scenario.turns == "ap":
        if battle.phases or battle.ready or battle.turn or kind == "order":
            return False
    elif battle.actors or battle.in_beat or march:
        return False
    if pending is None:
        return True
    if not {units[id].side for id in battle.ready} <= set(battle.phases[:1]):
        return False
    acting = _acting_in_ap(battle) if battle.scenario.turns == "ap" else _acting_in_phases(battle, pending)
    if acting is None:
        return False
    asked = _to_react(battle, strike) if strike else _to_intercept(battle, march) if march else acting
    teams_left = {unit.team for unit in units if unit.status not in ("down", "escaped", "withdrawn")}
    return (
        pending.units == asked
        and (bool(asked) or kind == "order")
        and all(units[id].on_board and units[id].side == pending.side for id in pending.units)
        and (len(teams_left) > 1 or battle.in_beat)
        and all(unit.arrives is None or unit.status == "absent" for unit in units)
        and all(bool(unit.grappled) == (unit.grappled_by not in (None, unit.id)) for unit in units)
    )


def halted(battle: Battle) -> Battle:
    """The same position with nobody to act, so that it can be shown and not played."""
    return replace(
        battle,
        pending=None,
        strike=None,
        march=None,
        actors=(),
        in_beat=False,
        phases=(),
        ready=(),
        turn=None,
    )


def without_forbidden_action(battle: Battle) -> Battle:
    """An action under way that today's rules forbid is dropped, and the same unit acts again."""
    if not (battle.strike or battle.march) or _is_allowed(battle):
        return battle
    actor = battle.units[_actor(battle)]
    return replace(battle, strike=None, march=None, pending=Decision("act", actor.side, (actor.id,)))


def _is_allowed(battle: Battle) -> bool:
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


def _acting_in_ap(battle: Battle) -> tuple[int, ...] | None:
    actors = battle.actors
    valid = len(actors) == 1 or (actors and battle.in_beat)
    return actors[:1] if valid and all(battle.units[id].on_board for id in actors) else None


def _acting_in_phases(battle: Battle, pending: Decision) -> tuple[int, ...] | None:
    choosing = pending.kind == "order"
    if not battle.phases or bool(battle.ready) == choosing or (choosing and pending.side != battle.phases[0]):
        return None
    if battle.turn:
        id = battle.turn.unit
        return (id,) if id in battle.ready and battle.units[id].on_board else None
    return None if battle.strike else battle.ready


def _to_react(battle: Battle, strike: Strike) -> tuple[int, ...] | None:
    targets = [*strike.protectors, *strike.waiting, *(react.unit for react, _ in strike.answered)]
    valid = (
        strike.use.unit == _actor(battle)
        and strike.level
        and len(set(targets)) == len(targets)
        and all(battle.units[id].on_board for id in targets)
        and all(
            (struck.unit, struck.target, struck.answer.kind) == (strike.use.unit, react.unit, react.kind)
            and is_possible(struck)
            for react, struck in strike.answered
        )
    )
    return (*strike.protectors, *strike.waiting)[:1] if valid and strike.waiting else None


def _to_intercept(battle: Battle, march: March) -> tuple[int, ...] | None:
    move, mover = march.move, battle.units[march.move.unit]
    path = (march.start, *move.path)
    foes = [*march.interceptors, *([march.attempt.unit] if march.attempt else [])]
    slipping = battle.pending is not None and battle.pending.kind == "slip"
    valid = (
        mover.id == _actor(battle)
        and move.gait in order_of(battle).gaits
        and is_unbroken(path)
        and fits(battle.setup, mover.body, path)
        and march.taken < len(move.path) == len(march.costs)
        and path[march.taken] == mover.at
        and all(battle.units[id].on_board and battle.units[id].is_enemy(mover) for id in foes)
        and set(foes) <= set(march.asked)
        and (march.attempt is not None) == slipping == bool(march.level)
    )
    return ((mover.id,) if march.attempt else march.interceptors[:1]) if valid else None


def _actor(battle: Battle) -> int:
    return battle.turn.unit if battle.turn else battle.actors[0]
