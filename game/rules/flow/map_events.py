"""When a map's events are due, and what they do (E5)."""

from typing import Literal

from game.rules.combat import effects, guards
from game.rules.combat.interaction import give, may_happen, set_things
from game.rules.data.scenario import PROTAGONIST, MapEvent
from game.rules.flow import arrivals
from game.rules.state.apply import emit
from game.rules.state.battle import Battle
from game.rules.state.events import Happened, Joined, Left
from game.rules.state.unit import Unit

Moment = Literal["round", "action", "victory"]


def run_events(battle: Battle, moment: Moment, actor: Unit | None = None) -> list[int]:
    """Have all that is due happen, the first by id first. Returns the sides that events gave the win."""
    events, winners = battle.scenario.events, []
    if not events:
        return []
    # Between two decisions, even one that repeats happens once.
    done = {event.event for event in battle.events if isinstance(event, Happened)}
    number = 0
    while number < len(events):
        event = events[number]
        causes = (
            [] if number in done or not may_happen(battle, number) else _causes(battle, number, moment, actor)
        )
        if not causes:
            number += 1
            continue
        done.add(number)
        _carry_out(battle, number, causes[0] or _first_hero(battle))
        winners += [event.win] if event.win else []
        # It may have made an earlier one due.
        number = 0
    battle.cues = ()
    return winners


def _causes(battle: Battle, number: int, moment: Moment, actor: Unit | None) -> list[Unit | None]:
    """Empty unless the event is due. Otherwise who set it off, or None for nobody."""
    event = battle.scenario.events[number]
    if (moment == "victory") != (event.when == "victory"):
        return []
    match event.when:
        case "victory":
            return [None]
        case "start" | "round":
            return [None] if moment == "round" and battle.round == (event.round or 1) else []
        case "enter" | "use":
            cues = (cue for cue in battle.cues if cue.when == event.when)
            units = (battle.units[cue.unit] for cue in cues if not set(cue.squares).isdisjoint(event.squares))
            return [unit for unit in units if may_happen(battle, number, unit)]
        case "hurt":
            # A blow that fells it outright counts too, but only once.
            counted = ("standing",) if number in battle.happened else ("standing", "down")
            units = (unit for unit in battle.named(event.subject) if unit.status in counted)
            return [unit for unit in units if 2 * unit.hp <= battle.creature(unit).hp]
        case "falls":
            named = battle.named(event.subject)
            fallen = [unit for unit in named if unit.status == "down"]
            if not fallen or number in battle.happened or any(unit.in_play for unit in named):
                return []
            return [actor if actor and actor.is_enemy(fallen[0]) else None]


def _first_hero(battle: Battle) -> Unit | None:
    heroes = (
        unit for unit in battle.units if unit.team == PROTAGONIST and unit.status in ("standing", "escaped")
    )
    return min(heroes, key=lambda unit: unit.side, default=None)


def _carry_out(battle: Battle, number: int, cause: Unit | None) -> None:
    event = battle.scenario.events[number]
    emit(battle, Happened(number, rules=("E5",)))
    if event.when != "victory":
        _change(battle, event)
    if receiver := _first_hero(battle) if cause and cause.status == "down" else cause:
        give(battle, receiver, event.give)


def things_named(battle: Battle, names: tuple[str, ...]) -> list[int]:
    return [n for n, thing in enumerate(battle.scenario.things) if not set(names).isdisjoint(thing.names)]


def _change(battle: Battle, event: MapEvent) -> None:
    for unit in battle.named(*event.remove):
        if unit.in_play:
            effects.leave(battle, Left(unit.id, "removed", rules=("E3",)))
    set_things(battle, things_named(battle, event.remove), there=False)
    set_things(battle, things_named(battle, event.add), there=True)
    arrivals.clear_bad_ground(battle)
    for unit in battle.named(*event.add):
        arrivals.bring(battle, unit)
    for unit in battle.named(*event.wake):
        guards.wake(battle, unit)
    for name, side in event.join:
        joining = [u for u in battle.named(name) if u.side != side and u.status in ("standing", "absent")]
        for unit in joining:
            emit(battle, Joined(unit.id, side, rules=("E5",)))
        for unit in joining:
            effects.end_grapples(battle, unit)
            arrivals.make_way(battle, unit)
