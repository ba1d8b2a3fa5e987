"""The choice of order after the roll for initiative, and a unit's standing order."""

from collections.abc import Callable
from functools import partial

from game.ai.advice.danger import Danger
from game.records import Match
from game.records.match import StandingOrder
from game.rules.state.battle import Battle
from game.rules.state.commands import ChooseOrder, Command
from game.ui.battle.panels.risk import danger_colour, danger_step
from game.ui.common import wording
from game.ui.kit import theme, widgets
from game.ui.kit.pen import Box, Pen

Send = Callable[[Command], object]

_LEFT = 26
_ORDERS: tuple[StandingOrder, ...] = ("ask", "auto", "never")


def standing_order(pen: Pen, box: Box, match: Match, unit: int) -> None:
    labels, tips = pen.words.each("orders", _ORDERS), pen.words.each("tip.orders", _ORDERS)
    pick = partial(match.orders.__setitem__, unit)
    widgets.choice(pen, "order", box, labels, match.orders.get(unit, "ask"), pick, tips=tips, size=14)


def _most_at_risk(battle: Battle, side: int) -> tuple[float, int]:
    """If the side goes last: the greatest chance that one of its units falls first, and which."""
    return max((Danger(battle, unit).under_attack().falls, unit.id) for unit in battle.standing(side))


def paint_order(pen: Pen, match: Match, side: int, send: Send) -> None:
    words = pen.words
    pen.frame(theme.side_style(side).light)
    widgets.title(pen, words("initiative.title", side=wording.side_name(words, match, side)), 38, 23)
    pen.paragraph(words("initiative.about"), (_LEFT, 66), pen.width - 2 * _LEFT, 15, theme.MUTED, "centre")
    falls, unit = _most_at_risk(match.battle, side)
    if danger_step(falls):
        name = wording.unit_name(words, match.battle, match.battle.units[unit])
        text = words("risk.going_last", unit=name, chance=wording.percent(falls))
        pen.text(
            text, (pen.width / 2, pen.height - 81), 15, danger_colour(falls), "bold", "centre", pen.width - 30
        )
    left, right = widgets.columns((_LEFT, pen.height - 66, pen.width - 2 * _LEFT, 48), 2, 12)
    last, first = partial(send, ChooseOrder(False)), partial(send, ChooseOrder(True))
    widgets.button(pen, "last", left, words("initiative.last"), last, key="rest", size=17)
    widgets.button(pen, "confirm", right, words("initiative.first"), first, "gold", size=18)
