"""Where the panels of each kind of choice go."""

from collections.abc import Callable
from functools import partial
from typing import Protocol

from pygame import FRect

from game.records import Match
from game.rules.state.commands import Command
from game.ui.battle.choices.action_choice import ActionChoice
from game.ui.battle.choices.reaction_choice import InterceptChoice, ReactionChoice
from game.ui.battle.director import Director
from game.ui.battle.panels import action_bar, action_panels, offer_panel, prompts
from game.ui.battle.panels.forecast_panel import forecast_height, paint_forecast
from game.ui.battle.panels.interact_panel import interaction_height, paint_interaction
from game.ui.battle.panels.reaction_bar import lay_out_reaction
from game.ui.battle.risk_marks import DANGER_SHADINGS
from game.ui.battle.view import COLUMN
from game.ui.field.animator import Animator
from game.ui.field.overlay import Shading
from game.ui.kit import widgets
from game.ui.kit.panels import Panels
from game.ui.kit.pen import Pen
from game.ui.kit.theme import MARGIN
from game.ui.scene import Host

_CARD = 346
_SHOWN: dict[str, tuple[Shading, ...]] = {"threat": DANGER_SHADINGS, "sight": ("unseen",)}


class ChoiceScreen(Protocol):
    """What the panels need of the battle screen."""

    host: Host
    match: Match
    animator: Animator
    director: Director
    choice: ActionChoice | ReactionChoice | InterceptChoice | None
    scroll: widgets.Scroll
    is_finished: bool

    @property
    def shows(self) -> dict[str, bool]: ...
    def send(self, command: Command) -> None: ...
    def attempt(self, act: Callable[[], object]) -> None: ...
    def rest_all(self) -> None: ...
    def finish(self) -> None: ...
    def set_autopilot(self, on: bool) -> None: ...
    def lay_out_log(self, panels: Panels, box: FRect) -> None: ...


def lay_out_choice(screen: ChoiceScreen, panels: Panels, area: FRect) -> None:
    choice, match = screen.choice, screen.match
    bar = FRect(_CARD + 2 * MARGIN, area.height - 96 - MARGIN, area.width - _CARD - COLUMN - 4 * MARGIN, 96)
    column = FRect(area.width - COLUMN - MARGIN, MARGIN, COLUMN, area.height - 2 * MARGIN)
    if isinstance(choice, ReactionChoice | InterceptChoice):
        lay_out_reaction(panels, area, choice, match, screen.send)
        return

    detail = _detail(screen, choice) if choice else None
    height = min(column.height, detail[0]) if detail else 0
    log = column.height - (height + 8 if detail else 0)
    screen.lay_out_log(panels, FRect(column.left, column.bottom - log, COLUMN, log))
    if choice:
        legend = FRect(0, bar.top - 38, min(bar.width, 760), 32)
        legend.centerx = bar.centerx
        has_legend = choice.mode in ("free", "move") and not choice.draft
        if shadings := [shading for name, on in screen.shows.items() if on for shading in _SHOWN[name]]:
            key = legend.inflate(220 * len(shadings) - legend.width, 0).move(0, -36 * has_legend)
            panels.add("key", key, partial(action_bar.paint_key, shadings=shadings))
        if has_legend:
            panels.add(
                "legend", legend, partial(action_bar.paint_legend, choice=choice, attempt=screen.attempt)
            )
        interact = partial(_show_next_interaction, screen, choice)
        panels.add(
            "bar",
            bar,
            partial(action_bar.paint_bar, choice=choice, rest_all=screen.rest_all, interact=interact),
        )
        if detail:
            panels.add("detail", (*column.topleft, COLUMN, height), detail[1])
    elif screen.director.asking and match.battle.pending:
        paint = partial(prompts.paint_order, match=match, side=match.battle.pending.side, send=screen.send)
        panels.add(
            "prompt", (bar.centerx - 290, bar.bottom - 210, 580, 210), paint, match.states[-1].dice.rolled
        )
    elif match.battle.pending:
        panels.add(
            "pace", (bar.centerx - 260, bar.bottom - 56, 520, 56), partial(_paint_speed, screen=screen)
        )
    elif screen.is_finished:
        box = bar.centerx - 150, bar.bottom - 56, 300, 56
        panels.add("finished", box, partial(_paint_way_back, screen=screen))


def _paint_way_back(pen: Pen, screen: ChoiceScreen) -> None:
    """From looking at the field, to the result."""
    widgets.button(pen, "result", (0, 4, pen.width, 48), pen.words("pause.result"), screen.finish, "gold")


def _show_next_interaction(screen: ChoiceScreen, choice: ActionChoice) -> None:
    choice.propose_next_interaction()
    if box := choice.aimed_at:
        screen.animator.follow_paused_until = 0
        screen.animator.follow(box.inflate(1, 1))


def _detail(screen: ChoiceScreen, choice: ActionChoice) -> tuple[float, Callable[[Pen], object]] | None:
    """The height and the painter of the panel at the top right."""
    if choice.draft or choice.technique:
        confirm = partial(screen.attempt, choice.confirm)
        return forecast_height(choice), partial(
            paint_forecast, choice=choice, figures=screen.host.figures, confirm=confirm
        )
    if choice.interaction:
        return interaction_height(choice), partial(paint_interaction, choice=choice, attempt=screen.attempt)
    if choice.move:
        return 470 + 42 * bool(choice.pursued), partial(
            action_panels.paint_move, choice=choice, attempt=screen.attempt
        )
    if choice.mode == "gear":
        height = 68 + 48 * min(8, len(action_panels.gear_choices(choice)))
        return height, partial(action_panels.paint_gear, choice=choice, scroll=screen.scroll)
    if choice.mode == "wait":
        return 296, partial(action_panels.paint_wait, choice=choice)
    if choice.mode == "face":
        return 212, partial(action_panels.paint_face, choice=choice)
    if choice.mode == "break_free":
        return 318, partial(action_panels.paint_break_free, choice=choice)
    if choice.offer:
        return offer_panel.offer_height(choice.offer), partial(
            offer_panel.paint_offer, choice=choice, draft=choice.offer, figures=screen.host.figures
        )
    return None


def _paint_speed(pen: Pen, screen: ChoiceScreen) -> None:
    """While others act: how fast to show it, and a button that turns the autopilot off."""
    words, host = pen.words, screen.host
    pen.frame()
    labels = words.each("speed", ("normal", "fast", "instant"))

    def set_speed(speed: str) -> None:
        host.change_settings(speed=speed)

    widgets.choice(pen, "speed", (12, 11, 300, 34), labels, host.settings.speed, set_speed, size=14)
    box = 324, 11, 184, 34
    if screen.match.autopilot:
        take_back = partial(screen.set_autopilot, False)
        widgets.button(pen, "take_back", box, words("pause.take_back"), take_back, size=14)
    else:
        widgets.button(pen, "skip", box, words("tools.skip"), screen.animator.skip, key="rest", size=14)
