"""Who has won (V1, V2, E1, E2)."""

from collections.abc import Sequence

from game.rules.combat.effects import leave
from game.rules.combat.interaction import is_spent
from game.rules.data.scenario import PROTAGONIST, allied_sides
from game.rules.flow.goals import escape_count, have_escaped, is_in_goal, needed_to_escape, rounds_to_hold
from game.rules.flow.quiet_rounds import count_quiet_rounds, quiet_winner
from game.rules.state.apply import emit
from game.rules.state.battle import Battle
from game.rules.state.events import Ended, Ending, Left, ZoneHeld, ZoneLost
from game.rules.state.unit import Unit

_RULES: dict[Ending, tuple[str, ...]] = {
    "last_standing": (),
    "none_left": (),
    "quiet": (),
    "vital": ("E2",),
    "event": ("E5",),
}


def let_escape(battle: Battle) -> None:
    if battle.scenario.objective == "escape":
        for unit in battle.standing():
            if unit.team == PROTAGONIST and is_in_goal(battle, unit):
                leave(battle, Left(unit.id, "escaped", rules=("V2",)))


def judge(battle: Battle, given: Sequence[int] = ()) -> Ended | None:
    """After an action or a beat, and when a round begins. The units of a team that is out withdraw.

    `given` are the sides that events have just given the win.
    """
    objective = battle.scenario.objective
    ending: Ending = "last_standing"
    units, lost_a_vital = battle.units, set()
    for number in battle.setup.vital_units:
        if units[number].status == "down":
            lost_a_vital.add(units[number].team)
    for side in given:
        if battle.team_of(side) not in lost_a_vital:
            return _ended(battle, battle.team_of(side), "event")
    for team in sorted(lost_a_vital):
        ending = _put_out(battle, team, "vital")
    if objective == "escape" and PROTAGONIST not in lost_a_vital:
        needed = needed_to_escape(battle)
        if have_escaped(battle) >= escape_count(battle) and all(unit.status == "escaped" for unit in needed):
            return _ended(battle, PROTAGONIST, "escape")
        lost = any(unit.status in ("down", "withdrawn") for unit in needed)
        too_few = sum(_may_yet_escape(battle, unit) for unit in battle.units) < escape_count(battle)
        if (lost or too_few) and _in_play(battle, PROTAGONIST):
            ending = _put_out(battle, PROTAGONIST, "no_escape")
    elif objective == "leader":
        for team in sorted({unit.team for unit in battle.units if unit.leader}):
            leaders = (unit for unit in battle.units if unit.team == team and unit.leader)
            if all(leader.status == "down" for leader in leaders) and _in_play(battle, team):
                ending = _put_out(battle, team, "leader")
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
        count_quiet_rounds(battle)
        over = battle.quiet_rounds >= battle.library.rulings.quiet_rounds
        return _ended(battle, quiet_winner(battle), "quiet") if over else None
    if battle.round < scenario.round_limit:
        return None
    if scenario.objective == "survive" and any(unit.team == PROTAGONIST for unit in battle.standing()):
        return _ended(battle, PROTAGONIST, "survive")
    if scenario.objective == "escape":
        _put_out(battle, PROTAGONIST, "no_escape")
    return _last_standing(battle, "no_escape") or _ended(battle, None, "limit")


def _may_yet_escape(battle: Battle, unit: Unit) -> bool:
    """Whether it has escaped or is in the team, or an event may still bring it in."""
    if unit.status == "escaped" or (unit.in_play and unit.team == PROTAGONIST):
        return True
    events = [event for number, event in enumerate(battle.scenario.events) if not is_spent(battle, number)]
    bears = battle.placement(unit).bears
    comes = unit.in_play or (unit.status == "absent" and any(any(map(bears, event.add)) for event in events))
    joins = (bears(name) and battle.team_of(to) == PROTAGONIST for event in events for name, to in event.join)
    return comes and (unit.team == PROTAGONIST or any(joins))


def _in_play(battle: Battle, team: int) -> list[Unit]:
    return [unit for unit in battle.units if unit.in_play and unit.team == team]


def _put_out(battle: Battle, team: int, ending: Ending) -> Ending:
    for unit in _in_play(battle, team):
        leave(battle, Left(unit.id, "withdrawn", rules=("V2",)))
    return ending


def _last_standing(battle: Battle, ending: Ending) -> Ended | None:
    team = None
    for unit in battle.units:
        if unit.status == "standing" or unit.in_play:
            if team not in (None, unit.body.team):
                return None
            team = unit.body.team
    return _ended(battle, team, "none_left" if team is None else ending)


def _ended(battle: Battle, winner: int | None, ending: Ending) -> Ended:
    allies = allied_sides(battle.teams, winner or 0)[1:]
    return Ended(winner, ending, allies, rules=("V1", *_RULES.get(ending, ("V2",))))
