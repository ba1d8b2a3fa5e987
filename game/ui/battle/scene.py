"""The battle screen's controls: what the tools, the menu, a click and a key do."""

from collections.abc import Callable
from functools import partial

import pygame
from pygame import FRect, Vector2

from game.board.geometry import Facing
from game.rules.state.commands import Command
from game.ui.battle.asking_view import AskingView
from game.ui.battle.choice_layout import lay_out_choice
from game.ui.battle.choices.action_choice import ActionChoice
from game.ui.battle.choices.reaction_choice import InterceptChoice, ReactionChoice
from game.ui.battle.details.unit_sheet import SheetScene
from game.ui.battle.hints import paint_hint
from game.ui.battle.pause import MenuItem, PauseScene, quick_load, save
from game.ui.field.overlay import box_of
from game.ui.field.picking import unit_at
from game.ui.kit import theme, widgets
from game.ui.kit.panels import Panels
from game.ui.kit.pen import Pen
from game.ui.kit.theme import MARGIN
from game.ui.menus.help import HelpScene
from game.ui.pointer import ARROWS

# In these, the arrows belong to a panel.
_PANEL_MODES = ("gear", "wait", "break_free")


class BattleScene(AskingView):
    pad_hints = ("confirm", "back", "focus", "next", "sheet", "menu")

    def layout(self, panels: Panels, area: FRect) -> None:
        if not self.animator.shown.round:
            # The briefing lies over the bare field.
            return
        super().layout(panels, area)
        key = self.revision, self.director.asking, len(self.match.steps)
        panels.add("tools", (MARGIN, 86, 278, 42), self._paint_tools, key)
        lay_out_choice(self, panels, area)
        if self.hint:
            view, paint = self.clear_view(area), partial(paint_hint, battle=self.match.battle, hint=self.hint)
            panels.add("hint_line", (view.left, view.top + 4, view.width, 32), paint, self.hint, solid=False)
        self.lay_out_banner(panels, area)

    def _paint_tools(self, pen: Pen) -> None:
        words, director = pen.words, self.director
        pen.box((0, 0, pen.width, pen.height), theme.PANEL_FOOT, edge=theme.LINE, opacity=0.94)
        not_now = "" if director.asking else words("tools.not_now")
        not_acting = not_now or ("" if isinstance(self.choice, ActionChoice) else words("tools.not_now"))
        no_undo = "" if director.undo_point() is not None else words("tools.no_undo")
        tools: tuple[tuple[str, str, Callable[[], object], str, str], ...] = (
            ("menu", "menu", self.open_menu, "", ""),
            ("undo", "undo", self.undo, no_undo, "undo"),
            ("hint", "hint", self._ask_for_hint, not_now, "hint"),
            ("threat", "threat", partial(self._toggle, "threat"), not_acting, "threat"),
            ("sight", "eye", partial(self._toggle, "sight"), not_acting, "sight"),
            ("help", "book", lambda: self.host.push(HelpScene(self.host)), "", "help"),
        )
        for cell, (name, icon, act, why, key) in zip(
            widgets.columns((4, 4, pen.width - 8, 34), len(tools), 4), tools, strict=True
        ):
            look: widgets.Look = "chosen" if self.shows.get(name) else "plain"
            widgets.button(
                pen, name, cell, "", act, look, key=key, icon=icon, tip=words(f"tools.{name}"), why=why
            )

    def _toggle(self, name: str) -> None:
        self.shows[name] = not self.shows[name]

    def open_menu(self) -> None:
        hand_over = partial(
            self._with_consent, self.match.people, "autopilot", partial(self.set_autopilot, True)
        )
        extra: MenuItem = "pause.autopilot", "computer", hand_over
        if self.match.autopilot:
            extra = "pause.take_back", "computer", partial(self.set_autopilot, False)
        if self.match.battle.result:
            extra = "pause.result", "flag", self.finish
        choices = [extra, ("briefing.title", "flag", self.open_briefing)]
        self.host.push(PauseScene(self.host, self, self.is_recorded, choices, self.is_final))

    def open_sheet(self, unit: int) -> None:
        send = self._send_at_once if self.director.asking else None
        self.host.push(SheetScene(self.host, self.match, self.animator.shown, unit, send))

    def _send_at_once(self, command: Command) -> None:
        self.send(command)
        self.animator.skip()

    def pick(self, unit: int) -> None:
        if (
            isinstance(self.choice, ActionChoice)
            and unit != self.choice.unit.id
            and self.choice.can_switch_to(self.match.battle.units[unit])
        ):
            self.choice.switch_to(other := self.match.battle.units[unit])
            self.animator.follow(box_of(other.body).inflate(1, 1))
        else:
            super().pick(unit)

    def on_click(self, place: Vector2) -> None:
        choice = self.choice
        if self.animator.busy:
            self.animator.skip()
        elif isinstance(choice, ActionChoice):
            waypoint = pygame.key.get_mods() & pygame.KMOD_SHIFT and choice.mode in ("free", "move")
            self._click(choice, place, bool(waypoint))
            # Elsewhere the board must keep still, for the second click.
            if self.camera.on_screen(place).x > self.camera.view.right:
                self._show_choice()

    def _click(self, choice: ActionChoice, place: Vector2, waypoint: bool) -> None:
        at_once = not self.host.settings.confirm_moves
        self.attempt(
            partial(choice.add_waypoint, place) if waypoint else partial(choice.click, place, at_once)
        )

    def on_right_click(self, place: Vector2) -> None:
        choice = self.choice
        if isinstance(choice, ActionChoice) and not choice.is_idle and not unit_at(self.match.battle, place):
            choice.cancel()
        else:
            super().on_right_click(place)

    def stick_turn(self) -> float:
        on_board = isinstance(self.choice, ActionChoice) and self.choice.mode not in _PANEL_MODES
        return super().stick_turn() * on_board

    def on_action(self, action: str) -> bool:
        choice = self.choice
        if action in ARROWS and self.mouse is not None:
            # The keyboard's cursor starts at the unit that acts.
            self.on_mouse_away()
        if action == "back":
            if self.focus:
                self.focus = None
            elif isinstance(choice, ActionChoice) and not choice.is_idle:
                choice.cancel()
            else:
                self.open_menu()
        elif action == "menu":
            self.open_menu()
        elif action in ("quick_save", "quick_load") and self.is_final:
            self.host.toast(self.host.words("run.saves_itself"))
        elif action == "quick_save" and self.is_recorded:
            save(self.host, self)
        elif action == "quick_load" and self.is_recorded:
            self._with_consent(self.match.people, "load", partial(quick_load, self.host))
        elif action in ("confirm", "rest") and self.animator.busy:
            self.animator.skip()
        elif isinstance(choice, ActionChoice) and choice.mode in _PANEL_MODES and action in ARROWS:
            if self.focus or choice.mode != "gear":
                return False
            self.focus = f"chore.{self.scroll.first}"
        elif isinstance(choice, ReactionChoice | InterceptChoice) and action in ("left", "right"):
            choice.step_kind(1 if action == "right" else -1)
        elif isinstance(choice, ReactionChoice | InterceptChoice) and action in ("up", "down"):
            choice.set_dice(choice.dice + (1 if action == "up" else -1))
        elif not (isinstance(choice, ActionChoice) and self._act_by_key(choice, action)):
            # Any key that has nothing else to do skips, too.
            if not (used := super().on_action(action)):
                self.animator.skip()
            return used
        return True

    def _act_by_key(self, choice: ActionChoice, action: str) -> bool:
        ways: dict[str, Facing] = {"up": "north", "down": "south", "left": "west", "right": "east"}
        if action in ways and choice.mode == "face":
            choice.face(ways[action])
        elif action in ways or action in ("next", "previous"):
            # The cursor leaves what was proposed, so that the confirm key proposes afresh.
            choice.draft, choice.move = None, None if action in ways else choice.move
            choice.interaction = self.focus = None
            choice.drop_offer()
            if action in ways:
                return False
            self.point_at_next(choice.candidates()[:: 1 if action == "next" else -1])
        elif action in ("page_up", "page_down") and choice.battle.pending:
            choice.set_mode("free")
            ready = [unit.id for unit in choice.battle.units if unit.standing and choice.can_switch_to(unit)]
            if len(ready) > 1 and choice.unit.id in ready:
                step = 1 if action == "page_down" else -1
                self.pick(ready[(ready.index(choice.unit.id) + step) % len(ready)])
                self.on_mouse_away()
        elif action in ("confirm", "waypoint") and self.place is not None:
            # A late press to skip must not send the unit to wherever the mouse happens to lie.
            if self.mouse is None or action == "waypoint":
                self._click(choice, self.place, action == "waypoint")
        elif action == "hold":
            choice.switch_hold()
        else:
            return False
        return True
