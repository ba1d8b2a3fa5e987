"""What is to come, under the objective: the next arrival, and the end that quiet rounds bring (E2, V1)."""

from collections.abc import Callable
from functools import partial

from pygame import Vector2

from game.content.words import Words
from game.rules.flow.arrivals import next_to_arrive
from game.rules.state.battle import Battle
from game.ui.common import wording
from game.ui.field.overlay import middle_of
from game.ui.kit import theme
from game.ui.kit.panels import Panels
from game.ui.kit.pen import Pen

_WIDTH, _HEIGHT = 278, 32


def lay_out_notices(
    panels: Panels, at: Vector2, words: Words, battle: Battle, side: int, look_at: Callable[[Vector2], object]
) -> None:
    notices: list[tuple[str, str, str, Callable[[], object] | None]] = []
    if coming := next_to_arrive(battle):
        names = wording.names_text(words, battle, coming)
        look = partial(look_at, middle_of(coming[0].body))
        notices.append(("arrival", wording.arrival_text(words, battle, side), names, look))
    most, quiet = battle.library.rulings.quiet_rounds, battle.quiet_rounds
    if 2 * quiet >= most and not battle.result:
        notices.append(
            ("wait", words("notice.quiet", done=quiet, count=most), words("tip.quiet", count=most), None)
        )
    for number, notice in enumerate(notices):
        box = at.x, at.y + number * (_HEIGHT + 6), _WIDTH, _HEIGHT
        panels.add(f"notice.{number}", box, partial(_paint, *notice), notice[:3])


def _paint(icon: str, text: str, tip: str, act: Callable[[], object] | None, pen: Pen) -> None:
    box = 0, 0, pen.width, pen.height
    pen.box(box, theme.PANEL_FOOT, edge=theme.LINE, opacity=0.94)
    pen.icon(icon, (20, pen.height / 2), 24)
    pen.text(text, (38, pen.height / 2), 14, face="bold", room=pen.width - 46)
    pen.spot(f"notice.{icon}", box, act, tip)
