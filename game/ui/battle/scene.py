"""The battle screen: asks the people at it for their decisions, and shows everyone's."""

from collections.abc import Callable
from concurrent.futures import Future
from functools import partial

import pygame
from pygame import FRect, Surface, Vector2

from game.ai.levels import ADVISER
from game.board.geometry import Facing
from game.content.tiled.model import TiledMap
from game.problems import BadInput
from game.records import Match
from game.rules.refusals import Refused
from game.rules.rolls.dice import Dice
from game.rules.state.commands import Action, Command, Face
from game.rules.state.unit import Unit
from game.turns import legal_commands
from game.turns.controller import place_units
from game.ui.battle import overlays
from game.ui.battle.battle_log import BattleLog
from game.ui.battle.choice_layout import lay_out_choice
from game.ui.battle.choices.action_choice import ActionChoice
from game.ui.battle.choices.reaction_choice import Answering, Contesting
from game.ui.battle.details.unit_sheet import SheetScene
from game.ui.battle.director import Director, think
from game.ui.battle.input_guard import InputGuard
from game.ui.battle.panels import prompts
from game.ui.battle.pause import Choice, PauseScene, quick_load, save
from game.ui.battle.result import ResultScene
from game.ui.battle.spotlight import Spotlight
from game.ui.battle.view import BattleView
from game.ui.common import wording
from game.ui.field.overlay import Overlay, Region, box_of
from game.ui.field.unit_painter import unit_at
from game.ui.kit import theme, widgets
from game.ui.kit.panels import Panels
from game.ui.kit.pen import Pen
from game.ui.kit.theme import MARGIN
from game.ui.menus.help import HelpScene
from game.ui.pointer import ARROWS
from game.ui.scene import Host


class BattleScene(BattleView):
    """`choice` is what the person at the screen is choosing, if anything."""

    # A lesson's battle is neither saved nor kept as a replay.
    is_recorded = True

    def __init__(self, host: Host, match: Match, tiled: TiledMap | None = None) -> None:
        super().__init__(host, match, tiled)
        self.director = Director(host, match, self.stage, self.is_recorded)
        self.choice: ActionChoice | Answering | Contesting | None = None
        self.shows: dict[str, bool] = {"threat": False, "sight": False}
        self.scroll = widgets.Scroll()
        self.haste = InputGuard()
        self._spotlight = Spotlight(self.camera)
        self._asked = False
        self._chosen: int | None = None
        self._hint: Future[Command] | None = None
        self._regions: dict[object, list[Region]] = {}
        self._finished = False
        if not match.steps:
            self.chronicle = BattleLog()
            self.stage.cut_to(place_units(match.battle.scenario, match.battle.library, Dice(0)))
            self.stage.play(match.opening, match.battle)
        self.director.autosave()

    @property
    def match(self) -> Match:
        return self.played

    @property
    def viewer(self) -> int:
        return self.director.at_screen or super().viewer

    @property
    def subject(self) -> Unit | None:
        return (
            self.stage.shown.units[self.choice.unit.id]
            if isinstance(self.choice, ActionChoice)
            else super().subject
        )

    def send(self, command: Command, *then: Command) -> None:
        self.director.send(command, *then)
        if isinstance(command, Action | Face):
            self._chosen = command.unit
        self._stop_asking()

    def attempt(self, act: Callable[[], object]) -> None:
        try:
            act()
        except Refused as refused:
            self.host.speaker.play("refuse")
            self.host.toast(self.host.words.refusal(refused))

    def finish(self) -> None:
        """The battle is over, and its last event has been shown."""
        self.host.push(ResultScene(self.host, self))

    def undo(self) -> None:
        if (point := self.director.undo_point()) is not None:
            self._chosen = getattr(self.match.steps[point].command, "unit", None)
            self.director.go_back(point)
            self.chronicle, self._finished = BattleLog(self.match.events()), False
            self._stop_asking()

    def set_autopilot(self, on: bool) -> None:
        self.match.autopilot = on
        self.director.reconsider()
        self._stop_asking()

    def update(self, ms: int) -> None:
        super().update(ms)
        host, battle = self.host, self.match.battle
        if not battle.strike and not (self.stage.busy and self._spotlight.is_close):
            self._spotlight.pull_back(host.settings.reduced_motion, host.screen, host.now)
        self.director.update()
        battle = self.match.battle
        if self.director.asking and not self._asked:
            self._ask()
        if self._hint and self._hint.done():
            self._show_hint(self._hint.result())
        if self.stage.busy:
            # The last blow stays in view, and a late press to skip it must not reach the result's buttons.
            self.haste.ask(host.now)
        elif battle.result and not self._finished and host.now >= self.haste.until:
            self._finished = True
            self.finish()

    def heeds(self, press: str) -> bool:
        if self.director.asking:
            return self.haste.heeds(press, self.host.now)
        self.haste.hurry(press, self.host.now)
        return True

    def _ask(self) -> None:
        host, battle = self.host, self.match.battle
        decision = battle.pending
        assert decision is not None
        self._asked, self._regions = True, {}
        self.haste.ask(host.now)
        if decision.kind == "act":
            self._spotlight.pull_back(host.settings.reduced_motion, host.screen, host.now)
            unit = next((unit for unit in decision.units if unit == self._chosen), decision.units[0])
            self.choice = ActionChoice(battle, unit, self.send)
            if intent := self.director.intents.get(unit):
                self.attempt(partial(self.choice.propose, intent))
            self.stage.hands_off_until = 0
            self.stage.follow(box_of(self.choice.unit.body).inflate(1, 1))
        elif decision.kind != "order":
            self.choice = Answering(battle) if decision.kind == "react" else Contesting(battle)
            self.fit_camera()
            self._light_fight(host.settings.reduced_motion)
        if self.mouse is None or decision.kind != "act":
            self.on_mouse_away()
        self.refresh()

    def _light_fight(self, still: bool) -> None:
        if isinstance(self.choice, Answering | Contesting):
            host, (one, other) = self.host, (box_of(unit.body) for unit in self.choice.fighters)
            self._spotlight.open(one.union(other), host.kit.scale, still, host.screen, host.now)

    def on_refit(self) -> None:
        self._spotlight = Spotlight(self.camera)
        self._light_fight(still=True)

    def _stop_asking(self) -> None:
        self.choice = self._hint = self.focus = None
        self._asked = False
        self._spotlight.close()
        self.refresh()

    def _ask_for_hint(self) -> None:
        unit = self.choice.unit.id if isinstance(self.choice, ActionChoice) else None
        self._hint = think(self.match.battle, ADVISER, unit)

    def _show_hint(self, command: Command) -> None:
        self._hint = None
        if self.choice:
            self.choice.propose(command)
            self._show_choice()
        self.host.toast(wording.hint_text(self.host.words, command))
        self.refresh()

    def _show_choice(self) -> None:
        """Bring what is in hand out from under the panels."""
        if isinstance(self.choice, ActionChoice) and (box := self.choice.aimed_at):
            self.camera.show(box, self.host.settings.reduced_motion)

    def status(self) -> tuple[str, int] | None:
        words, shown, unit = self.host.words, self.stage.shown, self.subject
        decision = shown.pending
        if decision is None or self.match.battle.result:
            return None
        side = unit.side if unit and self.stage.actor is not None else decision.side
        name = wording.side_name(words, self.match.seats, side)
        if not self.director.asking:
            return words("status.busy", side=name), side
        key, parts = "status.pick" if len(decision.units) > 1 else f"status.{decision.kind}", ""
        if isinstance(self.choice, ActionChoice) and not self.choice.is_idle:
            key = "status.confirm" if self.choice.is_ready else "status.chosen"
        elif isinstance(self.choice, ActionChoice) and (turn := shown.turn):
            left = {"main": not turn.main, "sub": not turn.sub, "step": "step" in self.choice.routes.gaits}
            parts = words.join([words(f"turn.{part}") for part, is_left in left.items() if is_left])
            key = "status.left" if parts else "status.chosen"
        who = wording.unit_name(words, shown, unit) if unit else ""
        return words(key, side=name, unit=who, parts=parts, hotkey=self.host.keys.label("back")), side

    def mark(self, overlay: Overlay) -> None:
        choice, battle = self.choice, self.match.battle
        if isinstance(choice, Answering | Contesting):
            overlays.mark_fight(overlay, self.match, *choice.fighters)
            return
        super().mark(overlay)
        if choice:
            overlays.mark_choice(overlay, self.host.words, choice, self.place, not any(self.shows.values()))
            if self.shows["threat"]:
                overlay.regions += self._kept("threat", partial(overlays.danger_regions, battle, choice.unit))
            if self.shows["sight"]:
                stage = legal_commands.after_move(battle, choice.move) if choice.move else battle
                viewer = stage.units[(self.hovered or choice.unit).id]
                overlay.regions += self._kept(viewer.body, lambda: [overlays.unseen_region(stage, viewer)])

    def _kept(self, key: object, make: Callable[[], list[Region]]) -> list[Region]:
        if key not in self._regions:
            self._regions[key] = make()
        return self._regions[key]

    def draw_ground(self, screen: Surface) -> None:
        super().draw_ground(screen)
        self._spotlight.draw(screen, self.host.now)
        if len(self.match.people) > 1:
            # In hot-seat the whole window is framed in the colour of whoever has the mouse.
            pygame.draw.rect(
                screen, theme.livery(self.viewer).base, screen.get_rect(), round(6 * self.host.kit.scale)
            )

    def clear_view(self, area: FRect) -> FRect:
        view = super().clear_view(area)
        if isinstance(self.choice, Answering | Contesting):
            view.width = area.width - prompts.size_of(self.choice, area)[0] - 3 * MARGIN
        return view

    def layout(self, panels: Panels, area: FRect) -> None:
        super().layout(panels, area)
        panels.add(
            "tools",
            (MARGIN, 86, 278, 42),
            self._paint_tools,
            (self.revision, self.director.asking, len(self.match.steps)),
        )
        lay_out_choice(self, panels, area)
        self.lay_out_banner(panels, area)

    def _paint_tools(self, pen: Pen) -> None:
        words, director = pen.words, self.director
        pen.box((0, 0, pen.width, pen.height), theme.PANEL_FOOT, edge=theme.LINE, opacity=0.94)
        not_now = "" if director.asking else words("tools.not_now")
        acting = not_now or ("" if isinstance(self.choice, ActionChoice) else words("tools.not_now"))
        no_undo = "" if director.undo_point() is not None else words("tools.no_undo")
        tools: tuple[tuple[str, str, Callable[[], object], str, str], ...] = (
            ("menu", "menu", self.open_menu, "", ""),
            ("undo", "undo", self.undo, no_undo, "undo"),
            ("hint", "hint", self._ask_for_hint, not_now, "hint"),
            ("threat", "threat", partial(self._toggle, "threat"), acting, "threat"),
            ("sight", "eye", partial(self._toggle, "sight"), acting, "sight"),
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
        on = self.match.autopilot
        extra: Choice = (
            "pause.take_back" if on else "pause.autopilot",
            "computer",
            partial(self.set_autopilot, not on),
        )
        if self.match.battle.result:
            extra = "pause.result", "flag", self.finish
        self.host.push(PauseScene(self.host, self, self.is_recorded, [extra]))

    def open_sheet(self, unit: int) -> None:
        self.host.push(
            SheetScene(
                self.host,
                self.match,
                self.stage.shown,
                unit,
                self._send_at_once if self.director.asking else None,
            )
        )

    def _send_at_once(self, command: Command) -> None:
        self.send(command)
        self.stage.skip()

    def pick(self, unit: int) -> None:
        if (
            isinstance(self.choice, ActionChoice)
            and unit != self.choice.unit.id
            and self.choice.can_switch_to(self.match.battle.units[unit])
        ):
            self.choice.select(unit)
            self.stage.follow(box_of(self.choice.unit.body).inflate(1, 1))
        else:
            super().pick(unit)

    def on_click(self, place: Vector2) -> None:
        choice = self.choice
        if self.stage.busy:
            self.stage.skip()
        elif isinstance(choice, ActionChoice):
            waypoint = pygame.key.get_mods() & pygame.KMOD_SHIFT and choice.mode in ("free", "move")
            self.attempt(partial(choice.add_waypoint if waypoint else choice.click, place))
            # Elsewhere the board must keep still, for the second click.
            if self.camera.on_screen(place).x > self.camera.view.right:
                self._show_choice()

    def on_right_click(self, place: Vector2) -> None:
        if (
            isinstance(self.choice, ActionChoice)
            and not self.choice.is_idle
            and not unit_at(self.match.battle, place)
        ):
            self.choice.cancel()
        else:
            super().on_right_click(place)

    def on_action(self, action: str) -> bool:
        choice = self.choice
        if action == "back":
            if self.focus:
                self.focus = None
            elif isinstance(choice, ActionChoice) and not choice.is_idle:
                choice.cancel()
            else:
                self.open_menu()
        elif action == "quick_save" and self.is_recorded:
            save(self.host, self)
        elif action == "quick_load" and self.is_recorded:
            quick_load(self.host)
        elif action in ("confirm", "rest") and self.stage.busy:
            self.stage.skip()
        elif (
            isinstance(choice, ActionChoice)
            and choice.mode in ("gear", "wait", "break_free")
            and action in ARROWS
        ):
            if self.focus or choice.mode != "gear":
                return False
            self.focus = f"chore.{self.scroll.first}"
        elif isinstance(choice, Answering) and action in ("left", "right"):
            choice.step_kind(1 if action == "right" else -1)
        elif isinstance(choice, Answering | Contesting) and action in ("up", "down"):
            choice.set_dice(choice.dice + (1 if action == "up" else -1))
        elif not (isinstance(choice, ActionChoice) and self._act_by_key(choice, action)):
            return super().on_action(action)
        return True

    def _act_by_key(self, acting: ActionChoice, action: str) -> bool:
        ways: dict[str, Facing] = {"up": "north", "down": "south", "left": "west", "right": "east"}
        if action in ways and acting.mode == "face":
            acting.face(ways[action])
        elif action in ways or action == "next":
            # The cursor leaves what was proposed, so that the confirm key proposes afresh.
            acting.plan, acting.move = None, acting.move if action == "next" else None
            if action in ways:
                return False
            self.point_at_next(acting.candidates())
        elif action in ("page_up", "page_down") and acting.battle.pending:
            ready = acting.battle.pending.units
            acting.set_mode("free")
            if len(ready) > 1:
                self.pick(
                    ready[(ready.index(acting.unit.id) + (1 if action == "page_down" else -1)) % len(ready)]
                )
                self.on_mouse_away()
        elif action in ("confirm", "waypoint") and self.place is not None:
            self.attempt(partial(acting.click if action == "confirm" else acting.add_waypoint, self.place))
        else:
            return False
        return True

    def on_cover(self) -> None:
        super().on_cover()
        self._spotlight.end_fade()

    def on_leave(self) -> None:
        try:
            if self.is_recorded and self.match.steps:
                self.host.save_store.keep_replay(self.match, self.thumbnail())
        except BadInput as error:
            self.host.toast(str(error))
