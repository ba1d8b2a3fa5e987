"""The turn controller: a command goes in, events come out, and the battle waits at its next decision."""

from typing import Any, assert_never

from game.board.geometry import STEPS, way_of
from game.rules.combat import chores, effects, strikes
from game.rules.combat.facing import face, settle_engagements
from game.rules.combat.guards import keep_watch
from game.rules.data.library import Library
from game.rules.data.outfits import creature_id, with_outfits
from game.rules.data.placement import body_of
from game.rules.data.scenario import PROTAGONIST, Scenario
from game.rules.flow import objectives
from game.rules.flow.map_events import Moment, run_events
from game.rules.flow.quiet_rounds import count_quiet_rounds
from game.rules.flow.rounds import begin_round, roll_ap
from game.rules.refusals import Refused
from game.rules.rolls.dice import Dice
from game.rules.state.apply import emit
from game.rules.state.battle import Battle, Decision, Setup
from game.rules.state.commands import (
    Action,
    BreakFree,
    ChooseOrder,
    Chore,
    Command,
    Draw,
    EndTurn,
    Face,
    Hold,
    Interact,
    Intercept,
    Move,
    React,
    Slip,
    Stand,
    Use,
    UseItem,
    Wait,
)
from game.rules.state.events import Ended, Event, HoldSet
from game.rules.state.unit import Unit
from game.turns import march
from game.turns.moves import validate_move
from game.turns.orders import order_of, phases

_ANSWERS = {React: "react", Intercept: "intercept", Slip: "slip", ChooseOrder: "order"}


def place_units(scenario: Scenario, library: Library, dice: Dice) -> Battle:
    """The units as placed, before any roll."""
    library = with_outfits(library, scenario)
    bodies = [body_of(number, scenario, library) for number in range(len(scenario.units))]
    present = [body for body in bodies if not scenario.units[body.id].starts_absent]
    units = []
    for body, placement in zip(bodies, scenario.units, strict=True):
        creature = library.creatures[creature_id(scenario, body.id)]
        foe = min(filter(body.is_enemy, present), key=body.distance_to, default=body)
        unit = Unit(
            id=body.id,
            side=placement.side,
            name=placement.name,
            creature=creature_id(scenario, body.id),
            body=body,
            facing=placement.facing or way_of(body.vector_to(foe)),
            hp=creature.hp if placement.hp is None else min(placement.hp, creature.hp),
            mp=creature.mp if placement.mp is None else min(placement.mp, creature.mp),
            weapon=next(iter(creature.weapons), None),
            items=creature.items + tuple(id for id in placement.found if id in library.items),
            leader=placement.leader,
            status="absent" if placement.starts_absent else "standing",
            stance=placement.stance,
            arrives=placement.arrives,
            found=placement.found,
        )
        units.append(unit)
    absent = tuple(number for number, thing in enumerate(scenario.things) if thing.absent)
    return Battle(Setup(scenario, library), dice, units, teams=scenario.teams, absent_things=absent)


def start(scenario: Scenario, library: Library, seed: int | Dice) -> tuple[Battle, list[Event]]:
    """A battle at its first decision, and the events that led there."""
    battle = place_units(scenario, library, seed if isinstance(seed, Dice) else Dice(seed))
    battle.pending = _open_round(battle) or _next_decision(battle)
    return battle, _take_events(battle)


def refusal(battle: Battle, command: Command) -> Refused | None:
    """Why `play` would refuse the command; None if it would accept it."""
    try:
        _validate(battle, command)
    except Refused as refused:
        return refused
    return None


def play(battle: Battle, command: Command) -> list[Event]:
    """Answer the pending decision, changing the battle. Raises Refused, and then changes nothing."""
    checked = _validate(battle, command)
    if isinstance(command, Face):
        face(battle, battle.units[command.unit], command.facing)
        settle_engagements(battle)
    elif isinstance(command, Hold):
        emit(battle, HoldSet(command.unit, command.on))
    elif isinstance(command, ChooseOrder):
        phases.choose_order(battle, command)
        battle.pending = _next_decision(battle)
    else:
        _carry_out(battle, command, checked)
        if not isinstance(command, (Move, Wait, EndTurn)):
            settle_engagements(battle)
        battle.pending = strikes.carry_on(battle) or march.carry_on(battle) or _finish_action(battle)
    return _take_events(battle)


def _validate(battle: Battle, command: Command) -> Any:
    """Raises Refused. Returns what the check of a move, use or reaction found, so that it is found once."""
    pending = battle.pending
    if pending is None:
        raise Refused("V1", "battle_over")
    if isinstance(command, Hold):
        if not any(u.id == command.unit and u.on_board and u.side == pending.side for u in battle.units):
            raise Refused("B7", "not_this_unit")
        return None
    if pending.kind != _ANSWERS.get(type(command), "act"):
        raise Refused(order_of(battle).rule, "not_now")
    if isinstance(command, ChooseOrder):
        return None
    if command.unit not in pending.units:
        raise Refused(order_of(battle).rule, "not_this_unit")
    if isinstance(command, Move):
        if command.facing is not None and command.facing not in STEPS:
            raise Refused("B17", "not_now")
        return validate_move(battle, command)
    if isinstance(command, React):
        return strikes.validate_reaction(battle, command)
    if isinstance(command, (Intercept, Slip)):
        return command.dice and march.contest(battle, command)
    if isinstance(command, Face):
        if command.facing not in STEPS:
            raise Refused("B17", "not_now")
        return None
    order_of(battle).validate(battle, command)
    if isinstance(command, Use):
        return strikes.validate_use(battle, command)
    if isinstance(command, BreakFree):
        chores.validate_break_free(battle, command)
    elif isinstance(command, Chore):
        chores.validate_chore(battle, command)
    return None


def _carry_out(battle: Battle, command: Action | React | Intercept | Slip, checked: Any) -> None:
    if isinstance(command, Action):
        order_of(battle).spend(battle, command)
    match command:
        case Move():
            march.set_off(battle, command, checked)
        case Use():
            strikes.declare(battle, command, checked)
        case Wait() | EndTurn():
            pass
        case React():
            strikes.answer(battle, command, checked)
        case Intercept():
            march.intercept(battle, command)
        case Slip():
            march.slip(battle, command)
        case BreakFree():
            chores.break_free(battle, command)
        case Stand() | Draw() | UseItem() | Interact():
            chores.do_chore(battle, command)
        case _:
            assert_never(command)


def _finish_action(battle: Battle) -> Decision | None:
    objectives.let_escape(battle)
    actor = battle.units[order_of(battle).finish_action(battle)]
    if battle.in_beat:
        settle_engagements(battle, actor)
    else:
        effects.clear_the_fallen(battle)
        _events_and_judgement(battle, "action", actor)
    return _next_decision(battle)


def _next_decision(battle: Battle) -> Decision | None:
    while not battle.result:
        if decision := order_of(battle).next_decision(battle):
            return decision
        if result := objectives.judge_round(battle):
            _conclude(battle, result)
        elif decision := _open_round(battle):
            return decision
    return None


def _open_round(battle: Battle) -> Decision | None:
    begin_round(battle)
    _events_and_judgement(battle, "round")
    if battle.result:
        return None
    roll_ap(battle)
    if battle.records is None and battle.scenario.round_limit is None:
        count_quiet_rounds(battle)
    return order_of(battle).begin_round(battle)


def _events_and_judgement(battle: Battle, moment: Moment, actor: Unit | None = None) -> None:
    given = run_events(battle, moment, actor)
    if moment == "action" and battle.scenario.events:
        # An event may have put a goal under somebody.
        objectives.let_escape(battle)
    keep_watch(battle)
    result = objectives.judge(battle, given)
    settle_engagements(battle, actor)
    if result:
        _conclude(battle, result)


def _conclude(battle: Battle, result: Ended) -> None:
    if result.winner == PROTAGONIST:
        run_events(battle, "victory")
    emit(battle, result)


def _take_events(battle: Battle) -> list[Event]:
    events, battle.events = battle.events, []
    return events
