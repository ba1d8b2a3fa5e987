"""The very next thing to click, on the way from what the learner has in hand to the advised command."""

from typing import NamedTuple

from pygame import FRect, Vector2

from game.content.words import Words
from game.rules.refusals import Refused
from game.rules.state.commands import ChooseOrder, Command, EndTurn, Intercept, Move, React, Use, Wait
from game.ui.battle.choices.action_choice import ActionChoice
from game.ui.battle.choices.reaction_choice import Answering, Contesting
from game.ui.common import wording
from game.ui.field.overlay import box_of, square_box
from game.ui.field.unit_painter import place_of, unit_at


class NextClick(NamedTuple):
    """A catalogue entry `next_click.KEY` with its blanks, and where it points.

    That is the first of `spots` which the screen shows, or else `squares`, to be clicked at `place`.
    """

    key: str
    spots: tuple[str, ...] = ()
    blanks: tuple[tuple[str, object], ...] = ()
    squares: FRect | None = None
    place: Vector2 | None = None


def _press(key: str, *spots: str, **blanks: object) -> NextClick:
    return NextClick(key, spots, tuple(blanks.items()))


# With no panel to close, the Move button clears what is in hand.
_CANCEL = _press("cancel", "close", "move")
_ROLL = _press("roll", "confirm")


def next_click_for(
    words: Words, choice: ActionChoice | Answering | Contesting | None, advice: Command, exact: bool
) -> NextClick:
    """Unless the advice is `exact`, whatever gait, dice or reaction is in hand will do."""
    match choice, advice:
        case _, ChooseOrder():
            return _press("first", "confirm")
        case Answering() as answering, React() as react if exact and react.dice:
            if answering.kind != react.kind:
                return _press("react", f"react.{react.kind}", reaction=words(f"reaction.{react.kind}"))
            return _set_dice(answering.dice, react.dice) or _ROLL
        case Answering(), _:
            return _press("answer", "confirm")
        case Contesting(), Intercept():
            return _press("let_by", "decline")
        case ActionChoice() as acting, Move() | Use() | Wait() | EndTurn() as action:
            return _act(words, acting, action, exact)
    return _press("slip", "confirm")


def _act(words: Words, acting: ActionChoice, advice: Move | Use | Wait | EndTurn, exact: bool) -> NextClick:
    if advice.unit != acting.unit.id:
        return _click_unit(words, acting, "switch", advice.unit) if acting.mode == "free" else _CANCEL
    if isinstance(advice, Move):
        return _move(words, acting, advice, exact)
    if isinstance(advice, Use):
        return _attack(words, acting, advice, exact)
    if acting.mode == "wait":
        return _press("bank", "confirm")
    name = wording.unit_name(words, acting.battle, acting.unit)
    return _press("wait" if isinstance(advice, Wait) else "end_turn", "rest", unit=name)


def _move(words: Words, acting: ActionChoice, advice: Move, exact: bool) -> NextClick:
    square = advice.path[-1]
    place, there = Vector2(square) + Vector2(0.5), acting.move and acting.move.path[-1] == square
    if acting.plan or acting.waypoints or acting.mode not in ("free", "move"):
        return _CANCEL
    try:
        gait = acting.move.gait if acting.move and there else acting.move_to(place).gait
    except Refused:
        gait = None
    if gait is None or (exact and gait != advice.gait):
        pick = _press("gait", f"gait.{advice.gait}", name=words(f"gait.{advice.gait}"))
        return _CANCEL if acting.move and not there else pick
    if there:
        return _press("go", "confirm")
    if acting.can_switch_to(unit_at(acting.battle, place)):
        return _press("move_mode", "move")
    name = wording.unit_name(words, acting.battle, acting.unit)
    return NextClick("square", (), (("unit", name),), square_box(square), place)


def _attack(words: Words, acting: ActionChoice, advice: Use, exact: bool) -> NextClick:
    plan = acting.plan
    assert advice.target is not None
    if acting.move or acting.mode not in ("free", "aim"):
        return _CANCEL
    if not plan or plan.use.target != advice.target:
        return _click_unit(words, acting, "target", advice.target)
    if not plan.forecast:
        return _CANCEL
    if art := next((art for art in advice.arts if art not in plan.use.arts), None):
        return _press("art", f"chip.{art}", name=words.name(acting.battle.library.arts[art]))
    return (_set_dice(plan.use.dice, advice.dice) or _ROLL) if exact else _press("dice_and_roll", "confirm")


def _set_dice(now: int, wanted: int) -> NextClick | None:
    nudge = "more" if wanted > now else "fewer"
    return None if now == wanted else _press("dice", f"dice.{wanted}", nudge, count=wanted)


def _click_unit(words: Words, acting: ActionChoice, key: str, id: int) -> NextClick:
    battle, unit = acting.battle, acting.battle.units[id]
    name = wording.unit_name(words, battle, unit)
    return NextClick(key, (), (("unit", name),), box_of(unit.body), place_of(battle, unit))
