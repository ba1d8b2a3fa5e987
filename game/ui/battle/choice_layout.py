"""Where the panels of each kind of choice go."""

from collections.abc import Callable
from functools import partial
from typing import Protocol

from pygame import FRect

from game.records import Match
from game.rules.state.commands import Command
from game.ui.battle.choices.action_choice import ActionChoice
from game.ui.battle.choices.reaction_choice import Answering, Contesting
from game.ui.battle.director import Director
from game.ui.battle.panels import action_bar, action_panels, prompts
from game.ui.battle.panels.forecast_panel import forecast_height, paint_forecast
from game.ui.battle.view import COLUMN
from game.ui.field.animator import Animator
from game.ui.field.overlay import Shading
from game.ui.kit import widgets
from game.ui.kit.panels import Panels
from game.ui.kit.pen import Pen
from game.ui.kit.theme import MARGIN
from game.ui.scene import Host

_CARD = 346
_SHOWN: dict[str, tuple[Shading, ...]] = {"threat": ("struck", "shot"), "sight": ("unseen",)}


class Table(Protocol):
    """What the panels need of the battle screen."""

    host: Host
    played: Match
    stage: Animator
    director: Director
    choice: ActionChoice | Answering | Contesting | None
    scroll: widgets.Scroll
    shows: dict[str, bool]

    def send(self, command: Command) -> None: ...
    def attempt(self, act: Callable[[], object]) -> None: ...
    def set_autopilot(self, on: bool) -> None: ...
    def lay_out_log(self, panels: Panels, box: FRect) -> None: ...


def lay_out_choice(table: Table, panels: Panels, area: FRect) -> None:
    choice, match, figures = table.choice, table.played, table.host.figures
    bar = FRect(_CARD + 2 * MARGIN, area.height - 96 - MARGIN, area.width - _CARD - COLUMN - 4 * MARGIN, 96)
    column = FRect(area.width - COLUMN - MARGIN, MARGIN, COLUMN, area.height - 2 * MARGIN)
    if isinstance(choice, Answering | Contesting):
        box = FRect((0, 0), prompts.size_of(choice, area))
        box.bottomright = column.bottomright
        if isinstance(choice, Answering):
            panels.add(
                "prompt", box, lambda pen: prompts.paint_reaction(pen, choice, match, figures, table.send)
            )
        else:
            panels.add(
                "prompt", box, lambda pen: prompts.paint_contest(pen, choice, match, figures, table.send)
            )
        return

    detail = _detail(table, choice) if choice else None
    height = min(column.height, detail[0]) if detail else 0
    log = min(300, column.height - height - 8)
    table.lay_out_log(panels, FRect(column.left, column.bottom - log, COLUMN, log))
    if choice:
        legend = FRect(0, bar.top - 38, min(bar.width, 690), 32)
        legend.centerx = bar.centerx
        has_legend = choice.mode in ("free", "move") and not choice.plan
        if shadings := [shading for name, on in table.shows.items() if on for shading in _SHOWN[name]]:
            key = legend.inflate(220 * len(shadings) - legend.width, 0).move(0, -36 * has_legend)
            panels.add("key", key, partial(action_bar.paint_key, shadings=shadings))
        if has_legend:
            panels.add(
                "legend", legend, partial(action_bar.paint_legend, acting=choice, attempt=table.attempt)
            )
        panels.add("bar", bar, partial(action_bar.paint_bar, acting=choice))
        if detail:
            panels.add("detail", (*column.topleft, COLUMN, height), detail[1])
    elif table.director.asking and match.battle.pending:
        paint = partial(prompts.paint_order, match=match, side=match.battle.pending.side, send=table.send)
        panels.add("prompt", (bar.centerx - 290, bar.bottom - 200, 580, 200), paint)
    elif match.battle.pending:
        panels.add("pace", (bar.centerx - 260, bar.bottom - 56, 520, 56), partial(_paint_pace, table=table))


def _detail(table: Table, acting: ActionChoice) -> tuple[float, Callable[[Pen], object]] | None:
    """The height and the painter of the panel at the top right."""
    if acting.plan or acting.technique:
        confirm = partial(table.attempt, acting.confirm)
        return forecast_height(acting), partial(
            paint_forecast, acting=acting, figures=table.host.figures, confirm=confirm
        )
    if acting.move:
        return 340, partial(action_panels.paint_move, acting=acting, attempt=table.attempt)
    if acting.mode == "gear":
        height = 68 + 48 * min(8, len(action_panels.gear_choices(acting)))
        return height, partial(action_panels.paint_gear, acting=acting, scroll=table.scroll)
    others = {
        "wait": (296, action_panels.paint_wait),
        "face": (212, action_panels.paint_face),
        "break_free": (318, action_panels.paint_break_free),
    }
    return (
        (others[acting.mode][0], partial(others[acting.mode][1], acting=acting))
        if acting.mode in others
        else None
    )


def _paint_pace(pen: Pen, table: Table) -> None:
    """While others act: how fast to show it, and a way to take the reins back from the computer."""
    words, host = pen.words, table.host
    pen.frame()
    labels = {speed: words(f"speed.{speed}") for speed in ("normal", "fast", "instant")}
    widgets.choice(
        pen,
        "speed",
        (12, 11, 300, 34),
        labels,
        host.settings.speed,
        lambda s: host.change_settings(speed=s),
        size=14,
    )
    if table.played.autopilot:
        widgets.button(
            pen,
            "take_back",
            (324, 11, 184, 34),
            words("pause.take_back"),
            partial(table.set_autopilot, False),
            size=14,
        )
    else:
        widgets.button(
            pen, "skip", (324, 11, 184, 34), words("tools.skip"), table.stage.skip, key="rest", size=14
        )
