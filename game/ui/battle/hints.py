"""A hint, from asking for it to the line that gives its reason."""

from concurrent.futures import Future
from functools import partial
from itertools import takewhile

from game.ai.advice.hints import Hint, Past, hint_for
from game.content.words import Words
from game.records import Match
from game.rules.state.battle import Battle
from game.rules.state.commands import ChooseOrder, Command, Draw, EndTurn, Face, Stand, UseItem
from game.ui.battle.choices.action_choice import ActionChoice
from game.ui.battle.director import in_thread
from game.ui.battle.panels.action_panels import gear_choices
from game.ui.common import wording
from game.ui.kit import theme
from game.ui.kit.pen import Pen


def ask_for_hint(match: Match, unit: int | None) -> Future[Hint]:
    """It is worked out while the window goes on drawing."""
    steps = (Past(match.states[n], match.steps[n].command) for n in reversed(range(len(match.steps))))
    past = list(takewhile(lambda step: step.battle.round == match.battle.round, steps))[::-1]
    return in_thread(partial(hint_for, match.battle.copy(), unit, past))


def button_for(command: Command, choice: object) -> str | None:
    """The id of the button that gives the command, where the confirm key alone would not."""
    match command:
        case Stand():
            return "stand"
        case EndTurn():
            return "rest"
        case Face():
            return f"facing.{command.facing}"
        case ChooseOrder(first=False):
            return "last"
        case Draw() | UseItem() if isinstance(choice, ActionChoice):
            chores = gear_choices(choice)
            return f"chore.{chores.index(command)}" if command in chores else None
    return None


def hint_text(words: Words, battle: Battle, hint: Hint) -> str:
    command, what = hint.command, ""
    if isinstance(command, Draw):
        what = words.name(battle.library.weapons[command.weapon])
    elif isinstance(command, UseItem):
        what = words.name(battle.library.items[command.item])
    elif isinstance(command, Face):
        what = words(f"way.{command.facing}")
    reason = words(
        f"because.{hint.reason}",
        unit="" if hint.other is None else wording.unit_name(words, battle, battle.units[hint.other]),
        what=what,
        chance=wording.percent(hint.chance),
        before=wording.percent(hint.before),
        kept=words("dice.count", count=hint.kept),
    )
    return words("hint", what=reason)


def paint_hint(pen: Pen, battle: Battle, hint: Hint) -> None:
    text = hint_text(pen.words, battle, hint)
    width = min(pen.width, pen.measure(text, 15) + 54)
    left = (pen.width - width) / 2
    pen.box((left, 0, width, pen.height), theme.NIGHT, edge=theme.GOLD, opacity=0.95)
    pen.icon("hint", (left + 20, pen.height / 2), 22)
    pen.text(text, (left + 38, pen.height / 2), 15, room=width - 48)
