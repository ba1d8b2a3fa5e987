"""The very next thing to click, on the way from what the learner has selected to the advised command."""

from typing import NamedTuple

from pygame import FRect, Vector2

from game.content.words import Words
from game.rules.refusals import Refused
from game.rules.state.commands import ChooseOrder, Command, EndTurn, Intercept, Move, React, Use, Wait
from game.ui.battle.choices.action_choice import ActionChoice
from game.ui.battle.choices.reaction_choice import InterceptChoice, ReactionChoice
from game.ui.common import wording
from game.ui.field.overlay import box_of, square_box
from game.ui.field.picking import place_of, unit_at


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


# With no panel to close, the Move button clears the selection.
_CANCEL = _press("cancel", "close", "move")
_ROLL = _press("roll", "confirm")


def next_click_for(
    words: Words, choice: ActionChoice | ReactionChoice | InterceptChoice | None, advice: Command, exact: bool
) -> NextClick:
    """Unless the advice is `exact`, whatever gait, dice or reaction is selected will do."""
    match choice, advice:
        case _, ChooseOrder():
            return _press("first", "confirm")
        case ReactionChoice() as answering, React() as react if exact and react.dice:
            if answering.kind != react.kind:
                return _press("react", f"react.{react.kind}", reaction=words(f"reaction.{react.kind}"))
            return _set_dice(answering.dice, react.dice) or _ROLL
        case ReactionChoice(), _:
            return _press("answer", "confirm")
        case InterceptChoice() as barring, Intercept():
            return _press("let_by", "decline" if barring.rolls else "confirm")
        case InterceptChoice(rolls=False), _:
            return _press("slip_card", "accept")
        case ActionChoice() as choice, Move() | Use() | Wait() | EndTurn() as action:
            return _act(words, choice, action, exact)
    return _press("slip", "confirm")


def _act(words: Words, choice: ActionChoice, advice: Move | Use | Wait | EndTurn, exact: bool) -> NextClick:
    if advice.unit != choice.unit.id:
        return _click_unit(words, choice, "switch", advice.unit) if choice.mode == "free" else _CANCEL
    if isinstance(advice, Move):
        return _move(words, choice, advice, exact)
    if isinstance(advice, Use):
        return _attack(words, choice, advice, exact)
    if choice.mode == "wait":
        return _CANCEL
    name = wording.unit_name(words, choice.battle, choice.unit)
    return _press("wait" if isinstance(advice, Wait) else "end_turn", "rest", unit=name)


def _move(words: Words, choice: ActionChoice, advice: Move, exact: bool) -> NextClick:
    square = advice.path[-1]
    place, there = Vector2(square) + Vector2(0.5), choice.move and choice.move.path[-1] == square
    if choice.draft or choice.waypoints or choice.mode not in ("free", "move"):
        return _CANCEL
    try:
        gait = choice.move.gait if choice.move and there else choice.move_to(place).gait
    except Refused:
        gait = None
    if gait is None or (exact and gait != advice.gait):
        pick = _press("gait", f"gait.{advice.gait}", name=words(f"gait.{advice.gait}"))
        return _CANCEL if choice.move and not there else pick
    if there:
        return _press("go", "confirm")
    if choice.can_switch_to(unit_at(choice.battle, place)):
        return _press("move_mode", "move")
    name = wording.unit_name(words, choice.battle, choice.unit)
    return NextClick("square", (), (("unit", name),), square_box(square), place)


def _attack(words: Words, choice: ActionChoice, advice: Use, exact: bool) -> NextClick:
    draft = choice.draft
    assert advice.target is not None
    if choice.move or choice.mode not in ("free", "aim"):
        return _CANCEL
    if not draft or draft.use.target != advice.target:
        return _click_unit(words, choice, "target", advice.target)
    if not draft.forecast:
        return _CANCEL
    if art := next((art for art in advice.arts if art not in draft.use.arts), None):
        return _press("art", f"chip.{art}", name=words.name(choice.battle.library.arts[art]))
    return (_set_dice(draft.use.dice, advice.dice) or _ROLL) if exact else _press("dice_and_roll", "confirm")


def _set_dice(now: int, wanted: int) -> NextClick | None:
    nudge = "more" if wanted > now else "fewer"
    return None if now == wanted else _press("dice", f"dice.{wanted}", nudge, count=wanted)


def _click_unit(words: Words, choice: ActionChoice, key: str, id: int) -> NextClick:
    battle, unit = choice.battle, choice.battle.units[id]
    name = wording.unit_name(words, battle, unit)
    return NextClick(key, (), (("unit", name),), box_of(unit.body), place_of(battle, unit))
