"""The panel of a proposed interaction (E4)."""

from functools import partial

from game.turns.forecast import queue_after
from game.turns.orders import order_of
from game.ui.battle.choices.action_choice import ActionChoice
from game.ui.battle.panels import action_panels
from game.ui.common import wording
from game.ui.kit import theme, widgets
from game.ui.kit.pen import Pen

_LEFT, _SIZE = 18, 14


def _lines(pen: Pen, choice: ActionChoice) -> list[tuple[str, str]]:
    draft, words, battle, unit = choice.interaction, pen.words, choice.battle, choice.unit
    assert draft is not None
    lines = [(words(f"tip.{draft.thing.kind}"), theme.MUTED)]
    if move := draft.move:
        lines.append(
            (words("aim.after_free_move", gait=action_panels.move_text(words, choice, move)), theme.TEXT)
        )
        lines.append((action_panels.gait_warning(words, battle, unit.id, move.gait), theme.GOLD))
        lines.append((action_panels.interception_warning(words, battle, unit.id, [move]), theme.DANGER))
        lines += [(text, theme.DANGER) for text, _ in wording.move_hazards(words, battle, unit, move.path)]
        if draft.later:
            lines.append((words("interact.later"), theme.GOLD))
        elif order_of(battle).runs_on_ap:
            first = queue_after(draft.after, draft.after.units[unit.id], 0)[0]
            name = wording.unit_name(words, battle, first)
            lines.append((words("interact.cuts_in", unit=name) * (first.id != unit.id), theme.GOLD))
    return [line for line in lines if line[0]]


def paint_interaction(pen: Pen, choice: ActionChoice, attempt: action_panels.Attempt) -> None:
    draft, words = choice.interaction, pen.words
    assert draft is not None
    pen.frame()
    what, y = words(f"interact.{draft.thing.kind}"), 54.0
    pen.title(what, (pen.width / 2, 28), 22, pen.width - 96)
    widgets.close_button(pen, choice.cancel)
    for text, colour in _lines(pen, choice):
        y = pen.paragraph(text, (_LEFT, y), pen.width - 2 * _LEFT, _SIZE, colour, "centre", 2) + 4
    label = words("interact.go" if draft.move else "bar.interact")
    label = (
        words("bar.move")
        if draft.later
        else action_panels.chore_label(words, draft.after, draft.command, label)
    )
    action_panels.confirm_button(pen, label, partial(attempt, choice.confirm))


def interaction_height(choice: ActionChoice) -> float:
    return 300 if choice.interaction and choice.interaction.move else 166
