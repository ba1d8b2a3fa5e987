"""Who has won (V1, V2)."""

from game.board.geometry import Square
from game.rules.combat.effects import leave
from game.rules.state.battle import Battle
from game.rules.state.events import Ended, Ending, Left, ZoneHeld, applied
from game.rules.state.unit import Unit

# The side that escapes or survives.
PROTAGONIST = 1


def goal_squares(battle: Battle, side: int) -> set[Square]:
    """The goal zones that are this side's or nobody's."""
    zones = (zone for zone in battle.scenario.zones if zone.kind == "goal" and zone.side in (0, side))
    return {square for zone in zones for square in zone.squares}


def is_in_goal(battle: Battle, unit: Unit) -> bool:
    return not goal_squares(battle, unit.side).isdisjoint(unit.body.squares)


def rounds_to_hold(battle: Battle) -> int:
    return battle.scenario.hold_rounds or battle.library.rulings.hold_rounds


def must_escape(battle: Battle) -> int:
    half = (sum(unit.side == PROTAGONIST for unit in battle.units) + 1) // 2
    return battle.scenario.escape_count or max(1, half)


def have_escaped(battle: Battle) -> int:
    return sum(unit.status == "escaped" for unit in battle.units)


def let_escape(battle: Battle) -> None:
    if battle.scenario.objective == "escape":
        for unit in battle.standing(PROTAGONIST):
            if is_in_goal(battle, unit):
                leave(battle, Left(unit.id, "escaped", rules=("V2",)))


def judge(battle: Battle) -> Ended | None:
    """After an action or a beat. The units of a side that is out withdraw."""
    objective = battle.scenario.objective
    ending: Ending = "last_standing"
    if objective == "escape":
        if have_escaped(battle) >= must_escape(battle):
            return _ended(PROTAGONIST, "escape")
        if have_escaped(battle) + len(battle.standing(PROTAGONIST)) < must_escape(battle):
            ending = _put_out(battle, PROTAGONIST, "no_escape") or ending
    elif objective == "leader":
        for side in battle.scenario.sides:
            leaders = [unit for unit in battle.units if unit.side == side and unit.leader]
            if leaders and not any(leader.standing for leader in leaders):
                ending = _put_out(battle, side, "leader") or ending
    return _last_standing(battle, ending)


def judge_round(battle: Battle) -> Ended | None:
    """At the end of a round."""
    scenario = battle.scenario
    if scenario.objective == "hold":
        sides = {unit.side for unit in battle.standing() if is_in_goal(battle, unit)}
        holder = sides.pop() if len(sides) == 1 else None
        battle.held_rounds = (battle.held_rounds if holder == battle.holder else 0) + 1 if holder else 0
        battle.holder = holder
        if holder:
            battle.emit(ZoneHeld(holder, battle.held_rounds, rules=("V2",)))
            if battle.held_rounds >= rounds_to_hold(battle):
                return _ended(holder, "hold")
    if scenario.round_limit is None:
        quiet = battle.round - battle.last_hurt_round
        return _ended(None, "quiet") if quiet >= battle.library.rulings.quiet_rounds else None
    if battle.round < scenario.round_limit:
        return None
    if scenario.objective == "survive" and battle.standing(PROTAGONIST):
        return _ended(PROTAGONIST, "survive")
    if scenario.objective == "escape":
        _put_out(battle, PROTAGONIST, "no_escape")
    return _last_standing(battle, "no_escape") or _ended(None, "limit")


def _put_out(battle: Battle, side: int, ending: Ending) -> Ending | None:
    """Returns the ending if the side had anyone left to withdraw."""
    units = battle.standing(side)
    for unit in units:
        leave(battle, Left(unit.id, "withdrawn", rules=("V2",)))
    return ending if units else None


def _last_standing(battle: Battle, ending: Ending) -> Ended | None:
    sides = {unit.side for unit in battle.units if unit.standing}
    if len(sides) > 1:
        return None
    return _ended(sides.pop(), ending) if sides else _ended(None, "none_left")


def _ended(winner: int | None, ending: Ending) -> Ended:
    return Ended(
        winner, ending, rules=applied(V1=True, V2=ending not in ("last_standing", "none_left", "quiet"))
    )
