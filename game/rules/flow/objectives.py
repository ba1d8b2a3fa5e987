"""Who has won (V1, V2)."""

from game.board.geometry import Square
from game.rules.combat.effects import leave
from game.rules.data.scenario import allied_sides
from game.rules.state.apply import emit
from game.rules.state.battle import Battle
from game.rules.state.events import Ended, Ending, Left, ZoneHeld, ZoneLost, applied
from game.rules.state.unit import Unit

# The side whose team escapes or survives. It is the lowest, and so is that team's number too.
PROTAGONIST = 1


def goal_squares(battle: Battle, team: int) -> set[Square]:
    """The goal zones that are this team's or nobody's."""
    goals = (zone for zone in battle.scenario.zones if zone.kind == "goal")
    zones = (zone for zone in goals if battle.team_of(zone.side) in (0, team))
    return {square for zone in zones for square in zone.squares}


def is_in_goal(battle: Battle, unit: Unit) -> bool:
    return not goal_squares(battle, unit.team).isdisjoint(unit.body.squares)


def rounds_to_hold(battle: Battle) -> int:
    return battle.scenario.hold_rounds or battle.library.rulings.hold_rounds


def must_escape(battle: Battle) -> int:
    half = (sum(unit.team == PROTAGONIST for unit in battle.units) + 1) // 2
    return battle.scenario.escape_count or max(1, half)


def have_escaped(battle: Battle) -> int:
    return sum(unit.status == "escaped" for unit in battle.units)


def let_escape(battle: Battle) -> None:
    if battle.scenario.objective == "escape":
        for unit in _standing(battle, PROTAGONIST):
            if is_in_goal(battle, unit):
                leave(battle, Left(unit.id, "escaped", rules=("V2",)))


def judge(battle: Battle) -> Ended | None:
    """After an action or a beat. The units of a team that is out withdraw."""
    objective = battle.scenario.objective
    ending: Ending = "last_standing"
    if objective == "escape":
        if have_escaped(battle) >= must_escape(battle):
            return _ended(battle, PROTAGONIST, "escape")
        if have_escaped(battle) + len(_standing(battle, PROTAGONIST)) < must_escape(battle):
            ending = _put_out(battle, PROTAGONIST, "no_escape") or ending
    elif objective == "leader":
        for team in sorted({unit.team for unit in battle.units}):
            leaders = [unit for unit in battle.units if unit.team == team and unit.leader]
            if leaders and not any(leader.standing for leader in leaders):
                ending = _put_out(battle, team, "leader") or ending
    return _last_standing(battle, ending)


def judge_round(battle: Battle) -> Ended | None:
    """At the end of a round."""
    scenario = battle.scenario
    if scenario.objective == "hold":
        teams = {unit.team for unit in battle.standing() if is_in_goal(battle, unit)}
        if len(teams) == 1:
            holder = teams.pop()
            emit(battle, ZoneHeld(holder, 1 + battle.held_rounds * (holder == battle.holder), rules=("V2",)))
            if battle.held_rounds >= rounds_to_hold(battle):
                return _ended(battle, holder, "hold")
        elif battle.holder:
            emit(battle, ZoneLost())
    if scenario.round_limit is None:
        quiet = battle.round - battle.last_hurt_round
        return _ended(battle, None, "quiet") if quiet >= battle.library.rulings.quiet_rounds else None
    if battle.round < scenario.round_limit:
        return None
    if scenario.objective == "survive" and _standing(battle, PROTAGONIST):
        return _ended(battle, PROTAGONIST, "survive")
    if scenario.objective == "escape":
        _put_out(battle, PROTAGONIST, "no_escape")
    return _last_standing(battle, "no_escape") or _ended(battle, None, "limit")


def _standing(battle: Battle, team: int) -> list[Unit]:
    return [unit for unit in battle.standing() if unit.team == team]


def _put_out(battle: Battle, team: int, ending: Ending) -> Ending | None:
    """Returns the ending if the team had anyone left to withdraw."""
    units = _standing(battle, team)
    for unit in units:
        leave(battle, Left(unit.id, "withdrawn", rules=("V2",)))
    return ending if units else None


def _last_standing(battle: Battle, ending: Ending) -> Ended | None:
    teams = {unit.team for unit in battle.units if unit.standing}
    if len(teams) > 1:
        return None
    return _ended(battle, teams.pop(), ending) if teams else _ended(battle, None, "none_left")


def _ended(battle: Battle, winner: int | None, ending: Ending) -> Ended:
    return Ended(
        winner,
        ending,
        allied_sides(battle.teams, winner or 0)[1:],
        rules=applied(V1=True, V2=ending not in ("last_standing", "none_left", "quiet")),
    )
