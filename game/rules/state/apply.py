"""The one way in which a battle's units, terrain, round and objective change.

The engine and the animator share it. It checks nothing and rolls nothing: an event is a fact.
"""

from typing import assert_never

from game.board.geometry import offset, way_of
from game.rules.state import events as ev
from game.rules.state.battle import Battle
from game.rules.state.unit import Unit


def emit(battle: Battle, event: ev.Event) -> None:
    """Apply the event, and add it to those of the command being played."""
    apply(battle, event)
    battle.events.append(event)


def apply(battle: Battle, event: ev.Event) -> None:
    # The commonest come first, since `match` tries them in turn.
    units = battle.units
    match event:
        case ev.SetOff():
            unit = units[event.unit]
            unit.ap -= event.ap
            # Only the gaits that cost AP bind the rest of the round (T4).
            if event.ap and event.gait not in unit.gaits:
                unit.gaits += (event.gait,)
        case ev.Moved():
            unit, path = units[event.unit], event.path
            if event.how not in ev.KEEP_FACING:
                unit.facing = way_of(offset(path[-2] if len(path) > 1 else unit.at, path[-1]))
            unit.body = unit.body.placed(path[-1])
        case ev.Rolled():
            unit = units[event.unit]
            unit.pay(event.paid)
            unit.mp -= event.mp
            unit.beat_reactions += battle.in_beat and event.purpose in ev.REACTIONS
        case ev.ApRolled():
            unit = units[event.unit]
            unit.ap, unit.reserve, unit.banked, unit.debt = event.ap, battle.creature(unit).reserve, 0, 0
            unit.gaits, unit.deeds, unit.surprised_by = (), (), ()
        case ev.Faced():
            units[event.unit].facing = event.facing
        case ev.Declared() | ev.Struck() | ev.TurnEnded():
            pass
        case ev.DeedsDone():
            units[event.unit].deeds += event.deeds
        case ev.Engaged():
            units[event.unit].engaged, units[event.unit].engaged_with = bool(event.foes), event.foes
        case ev.Waited():
            units[event.unit].ap -= event.ap
            units[event.unit].banked += event.ap
        case ev.Hurt() | ev.HurtByHazard():
            units[event.unit].hp, battle.last_hurt_round = event.hp, battle.round
            if not event.hp:
                units[event.unit].status = "falling"
        case ev.BeatBegan():
            battle.in_beat = True
        case ev.BeatEnded():
            battle.in_beat = False
            for unit in units:
                unit.beat_reactions = 0
        case ev.RoundBegan():
            battle.round = event.round
        case ev.ApPaid() | ev.Staggered() | ev.Intercepted():
            units[event.unit].ap -= event.ap
        case ev.ApRefunded():
            units[event.unit].ap += event.ap
        case ev.InitiativeRolled() | ev.OrderChosen() | ev.PhaseBegan() | ev.Interacted() | ev.Protected():
            pass
        case ev.Left():
            unit = units[event.unit]
            unit.status, unit.arrives = "absent" if event.how == "removed" else event.how, None
            _set_condition(unit, "grappled", 0)
        case ev.Healed():
            units[event.unit].hp += event.hp
            units[event.unit].mp += event.mp
        case ev.Afflicted():
            _set_condition(units[event.unit], event.condition, event.level, event.by)
        case ev.Freed():
            _set_condition(units[event.unit], event.condition, 0)
        case ev.HoldSet():
            units[event.unit].body = units[event.unit].body._replace(hold=event.on)
        case ev.Drew():
            units[event.unit].weapon = event.weapon
        case ev.ItemUsed():
            unit = units[event.unit]
            place = unit.items.index(event.item) if event.item in unit.items else len(unit.items)
            unit.items = unit.items[:place] + unit.items[place + 1 :]
        case ev.Surprised():
            units[event.unit].surprised_by = event.by
        case ev.Arrived():
            unit = units[event.unit]
            unit.status, unit.body, unit.arrives = "standing", unit.body.placed(event.at), None
            unit.ap, unit.banked, unit.reserve = 0, 0, battle.creature(unit).reserve
        case ev.Relocated():
            units[event.unit].body = units[event.unit].body.placed(event.at)
        case ev.Woke():
            units[event.unit].stance = "attack"
        case ev.Received():
            unit = units[event.unit]
            unit.found += event.gifts
            unit.items += tuple(id for id in event.gifts if id in battle.library.items)
        case ev.Happened():
            battle.happened = (*(n for n in battle.happened if n != event.event), event.event)
        case ev.ThingSet():
            others = tuple(n for n in battle.absent_things if n != event.thing)
            battle.absent_things = others if event.there else tuple(sorted((*others, event.thing)))
        case ev.ChestEmptied():
            battle.emptied += (event.thing,)
        case ev.Joined():
            unit = units[event.unit]
            unit.side, unit.body = event.side, unit.body._replace(team=battle.team_of(event.side))
            unit.stance = "attack"
        case ev.TerrainChanged():
            battle.changed_terrain = tuple(sorted(dict(battle.changed_terrain + event.squares).items()))
        case ev.ZoneHeld():
            battle.holder, battle.held_rounds = event.side, event.rounds
        case ev.QuietCounted():
            battle.records = event.records
        case ev.ZoneLost():
            battle.holder, battle.held_rounds = None, 0
        case ev.Ended():
            battle.result = event
            for unit in units:
                unit.entangled = 0  # S5
        case _:
            assert_never(event)


def _set_condition(unit: Unit, condition: ev.Condition, level: int, by: int | None = None) -> None:
    if condition == "prone":
        unit.prone = level > 0
    elif condition == "entangled":
        unit.entangled = level
    else:
        unit.grappled, unit.grappled_by = level, by
