"""The stored names and ranges of commands, events and the state.

The keywords here are the format, and never change. If the engine renames an attribute, keep the keyword and
use `Renamed`. If it gains a field or changes a meaning, add an upgrade in `versions.py`.
"""

from functools import partial
from typing import Any, get_type_hints

from game.board.body import LARGEST_SIZE, Body, Footprint, Trait
from game.board.geometry import Facing
from game.records.format.shapes import (
    Changes,
    Flag,
    Form,
    Id,
    Many,
    Maybe,
    Number,
    OneOf,
    Pair,
    Point,
    Roster,
    Scope,
    Shape,
    Text,
    Word,
)
from game.rules.data.definitions import MOST_DICE, Skill
from game.rules.rolls.blows import Answer, Blow, Outcome, Reaction, Verdict
from game.rules.rolls.checks import Check, Payment, Purpose
from game.rules.rolls.dice import Dice
from game.rules.state import commands as c
from game.rules.state import events as e
from game.rules.state.battle import Battle, Decision, March, Strike, Turn
from game.rules.state.unit import Deed, Status, Unit

MOST_UNITS = 200
MOST_SIDES = 8
LONGEST_SIDE = 512


def word_of(owner: type, attribute: str) -> Word:
    return Word(get_type_hints(owner)[attribute])


FLAG, TEXT, SQUARE = Flag(), Text(), Point()
UNIT, SIDE, WEAPON, ITEM = Id("unit"), Id("side"), Id("weapon"), Id("item")
UNITS = Many(UNIT, MOST_UNITS, distinct=True)
SIDES = Many(SIDE, MOST_SIDES, distinct=True)
ARTS = Many(Id("art"), 10)
FACING, GAIT = Word(Facing), Word(c.Gait)
PATH = Many(SQUARE, 4096, least=1)
AIM = Maybe(Point(margin=2048))
DICE = Number(0, MOST_DICE)
POINTS = Number(0, 999)
HP = Number(0, 9999)
ROUND = Number(0, 10**9)
LEVEL = Number(0, 9999)
# The multipliers of combined arts multiply.
POWER = Number(0, 10**100)

MOVE = Form(c.Move, unit=UNIT, path=PATH, gait=GAIT, facing=Maybe(FACING))
USE = Form(c.Use, unit=UNIT, dice=DICE, weapon=Maybe(WEAPON), arts=ARTS, target=Maybe(UNIT), aim=AIM)
REACT = Form(c.React, unit=UNIT, kind=Word(Reaction), dice=DICE, weapon=Maybe(WEAPON), arts=ARTS)
INTERCEPT = Form(c.Intercept, unit=UNIT, dice=DICE, weapon=Maybe(WEAPON), arts=ARTS)
COMMAND = OneOf(
    "command",
    move=MOVE,
    use=USE,
    break_free=Form(c.BreakFree, unit=UNIT, dice=DICE),
    stand=Form(c.Stand, unit=UNIT),
    draw=Form(c.Draw, unit=UNIT, weapon=WEAPON),
    use_item=Form(c.UseItem, unit=UNIT, item=ITEM, target=UNIT),
    wait=Form(c.Wait, unit=UNIT, ap=POINTS),
    end_turn=Form(c.EndTurn, unit=UNIT),
    face=Form(c.Face, unit=UNIT, facing=FACING),
    hold=Form(c.Hold, unit=UNIT, on=FLAG),
    react=REACT,
    intercept=INTERCEPT,
    slip=Form(c.Slip, unit=UNIT, dice=DICE),
    choose_order=Form(c.ChooseOrder, first=FLAG),
)


class _Rules(Shape):
    """The screen looks each rule up, so an id that the rules lack is left out."""

    _LAST = (("A", 5), ("B", 17), ("C", 11), ("D", 10), ("P", 6), ("S", 5), ("T", 7), ("V", 2))
    _KNOWN = frozenset(f"{part}{number}" for part, last in _LAST for number in range(1, last + 1))
    _STORED = Many(TEXT, 99)

    def read(self, data: Any, scope: Scope, before: Any = None) -> tuple[str, ...]:
        return tuple([rule for rule in self._STORED.read(data, scope) if rule in self._KNOWN])


def _event(kind: type, /, **keys: Shape) -> Form:
    return Form(kind, **keys, rules=_Rules())


STRUCK = _event(
    e.Struck,
    unit=UNIT,
    target=UNIT,
    blow=Form(Blow, power=Maybe(POWER), multiplier=POWER, reduction=LEVEL),
    attack=LEVEL,
    answer=Form(
        Answer, kind=Word(Reaction), power=POWER, multiplier=POWER, reduction=LEVEL, reaches_at=Maybe(LEVEL)
    ),
    defence=LEVEL,
    outcome=Form(Outcome, verdict=Word(Verdict), damage=POWER, returned=POWER, earned=POWER, weakened=LEVEL),
    magic=FLAG,
)
ENDED = _event(e.Ended, winner=Maybe(SIDE), ending=Word(e.Ending))
EVENT = OneOf(
    "event",
    round_began=_event(e.RoundBegan, round=ROUND),
    ap_rolled=_event(
        e.ApRolled, unit=UNIT, ip=Number(-99_999, 999), face=Number(1, 6), debt=POINTS, ap=POINTS
    ),
    initiative_rolled=_event(e.InitiativeRolled, sides=SIDES, faces=Many(Number(1, 10), MOST_SIDES, least=1)),
    order_chosen=_event(e.OrderChosen, side=SIDE, first=FLAG),
    phase_began=_event(e.PhaseBegan, side=SIDE),
    beat_began=_event(e.BeatBegan, units=Many(UNIT, MOST_UNITS, least=1, distinct=True)),
    surprised=_event(e.Surprised, unit=UNIT, by=Many(UNIT, MOST_UNITS, least=1, distinct=True)),
    set_off=_event(e.SetOff, unit=UNIT, gait=GAIT, steps=Number(1, 8192), ap=POINTS),
    moved=_event(e.Moved, unit=UNIT, path=PATH, how=Word(c.Gait, e.Shift)),
    faced=_event(e.Faced, unit=UNIT, facing=FACING),
    hold_set=_event(e.HoldSet, unit=UNIT, on=FLAG),
    waited=_event(e.Waited, unit=UNIT, ap=POINTS),
    turn_ended=_event(e.TurnEnded, unit=UNIT),
    drew=_event(e.Drew, unit=UNIT, weapon=WEAPON),
    item_used=_event(e.ItemUsed, unit=UNIT, item=ITEM, target=UNIT),
    declared=_event(
        e.Declared,
        unit=UNIT,
        weapon=Maybe(WEAPON),
        arts=ARTS,
        targets=Many(UNIT, MOST_UNITS, least=1, distinct=True),
        aim=AIM,
        squares=Many(SQUARE, 8192),
    ),
    rolled=_event(
        e.Rolled,
        unit=UNIT,
        purpose=Word(Purpose),
        skill=Word(Skill),
        check=Form(Check, dice=DICE, difficulty=Number(2, 99), threshold=LEVEL, bonus=LEVEL),
        faces=Many(Number(1, 6), MOST_DICE),
        level=LEVEL,
        paid=Form(Payment, ap=POINTS, banked=POINTS, reserve=POINTS),
        mp=POINTS,
        arts=ARTS,
    ),
    struck=STRUCK,
    hurt=_event(e.Hurt, unit=UNIT, by=UNIT, damage=POWER, lost=HP, hp=HP),
    healed=_event(e.Healed, unit=UNIT, hp=HP, mp=POINTS),
    staggered=_event(e.Staggered, unit=UNIT, ap=POINTS),
    afflicted=_event(e.Afflicted, unit=UNIT, condition=Word(e.Condition), level=LEVEL),
    freed=_event(e.Freed, unit=UNIT, condition=Word(e.Condition)),
    intercepted=_event(e.Intercepted, unit=UNIT, by=UNIT, stopped=FLAG, ap=POINTS),
    left=_event(e.Left, unit=UNIT, how=word_of(e.Left, "how")),
    zone_held=_event(e.ZoneHeld, side=SIDE, rounds=Number(1, 9999)),
    ended=ENDED,
)
EVENTS = Many(EVENT, 100_000)

SIZE = Number(1, LARGEST_SIZE)
_OFFSET = Pair(Number(0, LARGEST_SIZE - 1), Number(0, LARGEST_SIZE - 1))
_FOOTPRINT = Form(
    Footprint,
    size=SIZE,
    width=SIZE,
    height=SIZE,
    squares=Many(_OFFSET, LARGEST_SIZE**2, least=1, distinct=True),
    occupied=Many(_OFFSET, LARGEST_SIZE**2, distinct=True),
)
_UNIT = Changes(
    Unit,
    id=UNIT,
    side=SIDE,
    name=TEXT,
    creature=Id("creature"),
    body=Changes(
        Body, id=UNIT, side=SIDE, at=SQUARE, footprint=_FOOTPRINT, hold=FLAG, traits=Many(Word(Trait), 10**6)
    ),
    facing=FACING,
    hp=HP,
    mp=POINTS,
    weapon=Maybe(WEAPON),
    items=Many(ITEM, 99),
    leader=FLAG,
    status=Word(Status),
    ap=POINTS,
    reserve=POINTS,
    banked=POINTS,
    debt=POINTS,
    gaits=Many(GAIT, 16, distinct=True),
    deeds=Many(Word(Deed), 16, distinct=True),
    beat_reactions=POINTS,
    engaged=FLAG,
    prone=FLAG,
    grappled_by=Maybe(UNIT),
    grappled=LEVEL,
    entangled=LEVEL,
    surprised_by=UNITS,
)
# The reader puts the record's setup into each state.
STATE = Changes(
    partial(Battle, None),  # type: ignore[arg-type]
    dice=Changes(Dice, seed=Number(), rolled=Number(0, 10**12)),
    units=Roster(_UNIT),
    round=ROUND,
    pending=Maybe(Form(Decision, kind=word_of(Decision, "kind"), side=SIDE, units=UNITS)),
    result=Maybe(ENDED),
    strike=Maybe(
        Form(Strike, use=USE, level=LEVEL, waiting=UNITS, answered=Many(Pair(REACT, STRUCK), MOST_UNITS))
    ),
    march=Maybe(
        Form(
            March,
            move=MOVE,
            start=SQUARE,
            costs=Many(Number(1, 2), 4096),
            taken=Number(0, 4096),
            asked=UNITS,
            interceptors=UNITS,
            attempt=Maybe(INTERCEPT),
            level=LEVEL,
        )
    ),
    actors=UNITS,
    in_beat=FLAG,
    phases=SIDES,
    ready=UNITS,
    turn=Maybe(Form(Turn, unit=UNIT, main=FLAG, sub=FLAG, step=word_of(Turn, "step"))),
    last_hurt_round=ROUND,
    holder=Maybe(SIDE),
    held_rounds=Number(0, 9999),
)
