"""A battle that is being played: asks the people at the screen for decisions, and shows everyone's."""

from collections import defaultdict
from collections.abc import Callable
from concurrent.futures import Future
from functools import partial

import pygame
from pygame import FRect, Surface

from game.ai.advice.hints import Hint
from game.ai.players.computer import next_to_act
from game.content.tiled.model import TiledMap
from game.problems import BadInput
from game.records import Match
from game.records.skirmishes_won import win_entry
from game.rules.refusals import Refused
from game.rules.state.commands import Action, Command, Face
from game.rules.state.unit import Unit
from game.turns import legal_commands
from game.turns.orders import order_of
from game.ui.battle import overlays
from game.ui.battle.battle_log import BattleLog
from game.ui.battle.choices.action_choice import ActionChoice
from game.ui.battle.choices.offer import ready_to_strike
from game.ui.battle.choices.reaction_choice import InterceptChoice, ReactionChoice
from game.ui.battle.consent import with_consent
from game.ui.battle.details.briefing import needs_briefing
from game.ui.battle.director import Director
from game.ui.battle.hints import ask_for_hint, button_for
from game.ui.battle.input_guard import InputGuard
from game.ui.battle.panels.reaction_bar import right_of_view
from game.ui.battle.result import ResultScene
from game.ui.battle.risk_marks import RiskMarks
from game.ui.battle.spotlight import Spotlight
from game.ui.battle.view import BattleView
from game.ui.common import wording
from game.ui.common.dialog import confirm
from game.ui.field.overlay import Overlay, Region, box_of
from game.ui.kit import theme
from game.ui.scene import Host


class AskingView(BattleView):
    """`choice` is what the person at the screen is choosing, if anything."""

    # A lesson's battle is neither saved nor kept as a replay.
    is_recorded = True
    # Nor is a blow laid ready in it, since the learner is there to find one.
    makes_offers = True
    # In an expedition, nothing takes back a roll or a result: no rewind, no restart and no other save.
    is_final = False

    def __init__(self, host: Host, match: Match, tiled: TiledMap | None = None) -> None:
        super().__init__(host, match, tiled)
        self.director = Director(host, match, self.animator, self.is_recorded)
        self.director.is_final = self.is_final
        self.choice: ActionChoice | ReactionChoice | InterceptChoice | None = None
        self._shows: dict[int, dict[str, bool]] = defaultdict(lambda: {"threat": False, "sight": False})
        self.input_guard = InputGuard()
        self._spotlight = Spotlight(self.camera)
        self._asked = False
        self._chosen: int | None = None
        self._last_actor: int | None = None
        self._coming_hint: Future[Hint] | None = None
        self.hint: Hint | None = None
        self.risk_marks: RiskMarks | None = None
        self._regions: dict[object, list[Region]] = {}
        self.is_finished = False
        self._briefs = False
        if match.is_new and not match.steps:
            self._briefs = self.is_recorded and bool(match.people) and needs_briefing(match)
            self.play_opening()
        self.director.autosave()

    @property
    def viewer(self) -> int:
        return self.director.at_screen or super().viewer

    @property
    def shows(self) -> dict[str, bool]:
        """Which overlays are on. Each seat has its own."""
        return self._shows[self.viewer]

    @property
    def subject(self) -> Unit | None:
        if isinstance(self.choice, ActionChoice):
            return self.animator.shown.units[self.choice.unit.id]
        return super().subject

    def send(self, command: Command, *then: Command, next_unit: int | None = None) -> None:
        self.director.send(command, *then)
        if isinstance(command, Action | Face):
            self._chosen = command.unit if next_unit is None else next_unit
        self._stop_asking()

    def rest_all(self) -> None:
        """End the phase, or have all wait. If that would throw a blow away, it asks first."""
        assert isinstance(self.choice, ActionChoice)
        words, battle, unit = self.host.words, self.match.battle, self.choice.unit

        def rest() -> None:
            self.director.rest_all(unit.id)
            self._stop_asking()

        if ready := ready_to_strike(battle, unit.side):
            names = words.join([wording.unit_name(words, battle, each) for each in ready])
            key = "bar.all_wait" if order_of(battle).runs_on_ap else "bar.end_phase"
            confirm(self.host, key, words("rest_all.could_strike", names=names), rest)
        else:
            rest()

    def attempt(self, act: Callable[[], object]) -> None:
        try:
            act()
        except Refused as refused:
            self.host.sounds.play("refuse")
            self.host.toast(self.host.words.refusal(refused))

    def finish(self) -> None:
        """The battle is over, and its last event has been shown."""
        won = self.host.settings.skirmishes_won
        if (entry := win_entry(self.match)) and entry not in won:
            self.host.change_settings(skirmishes_won=[*won, entry])
        self.host.push(ResultScene(self.host, self))

    def undo(self) -> None:
        if (point := self.director.undo_point()) is not None:
            self._with_consent([self.match.steps[point].side], "undo", partial(self._go_back, point))

    def _go_back(self, point: int) -> None:
        self._chosen = getattr(self.match.steps[point].command, "unit", None)
        self.director.go_back(point)
        self.log, self.is_finished = BattleLog(self.match.battle.scenario, self.match.events()), False
        self._stop_asking()

    def _with_consent(self, sides: list[int], wish: str, act: Callable[[], object]) -> None:
        with_consent(self.host, self.match, self.director.at_screen, sides, wish, act)

    def set_autopilot(self, on: bool) -> None:
        self.match.autopilot = on
        self.director.reconsider()
        self._stop_asking()

    def update(self, ms: int) -> None:
        if self._briefs:
            self._briefs = False
            self.open_briefing()
            return
        super().update(ms)
        host, battle = self.host, self.match.battle
        if not battle.strike and not self.animator.busy:
            self._spotlight.restore_zoom()
        self.director.update()
        battle = self.match.battle
        if self.director.asking and not self._asked:
            self._ask()
        if self._coming_hint and self._coming_hint.done():
            self._show_hint(self._coming_hint.result())
        if self.risk_marks and self.risk_marks.update(self._overlay[1], ms):
            self._overlay = None, self._overlay[1]
        if self.animator.busy:
            # The last blow stays in view, and a late press to skip it must not reach the result's buttons.
            self.input_guard.note_question(host.now)
        elif battle.result and not self.is_finished and host.now >= self.input_guard.until:
            self.is_finished = True
            self.finish()

    def accepts_press(self, press: str) -> bool:
        if self.director.asking:
            return self.input_guard.accepts_press(press, self.host.now)
        self.input_guard.note_skip(press, self.host.now)
        return True

    def _ask(self) -> None:
        host, battle = self.host, self.match.battle
        decision = battle.pending
        assert decision is not None
        self._asked, self._regions = True, {}
        self.input_guard.note_question(host.now)
        if decision.kind == "act":
            self._spotlight.restore_zoom()
            unit = next((unit for unit in decision.units if unit == self._chosen), next_to_act(battle).id)
            self.choice = ActionChoice(battle, unit, self.send, self.makes_offers)
            self.risk_marks = RiskMarks(self.choice)
            if intent := self.director.intents.get(unit):
                self.attempt(partial(self.choice.propose, intent))
            self.animator.follow_paused_until = 0
            self.animator.follow(box_of(self.choice.unit.body).inflate(1, 1))
            self.framing.keep_in_view(battle, host.settings.reduced_motion)
        elif decision.kind != "order":
            self.choice = ReactionChoice(battle) if decision.kind == "react" else InterceptChoice(battle)
            self._spotlight_fight()
        # A mouse that has not moved still points at what the last unit did, and would show that unit's card.
        same_unit = isinstance(self.choice, ActionChoice) and self.choice.unit.id == self._last_actor
        self._last_actor = self.choice.unit.id if isinstance(self.choice, ActionChoice) else None
        if self.mouse is None or not same_unit:
            self.on_mouse_away()
        self.refresh()

    def _spotlight_fight(self) -> None:
        if isinstance(self.choice, ReactionChoice | InterceptChoice):
            self._spotlight.open(*(box_of(unit.body) for unit in self.choice.fighters))

    def on_refit(self) -> None:
        self._spotlight = Spotlight(self.camera)
        self._spotlight_fight()

    def _stop_asking(self) -> None:
        self.choice = self.risk_marks = self._coming_hint = self.hint = self.focus = None
        self._asked = False
        self._spotlight.close()
        self.refresh()

    def _ask_for_hint(self) -> None:
        unit = self.choice.unit.id if isinstance(self.choice, ActionChoice) else None
        self._coming_hint = ask_for_hint(self.match, unit)

    def _show_hint(self, hint: Hint) -> None:
        self._coming_hint, self.hint = None, hint
        if self.choice:
            self.choice.propose(hint.command)
            self._show_choice()
        self.focus = button_for(hint.command, self.choice)
        self.refresh()

    def _show_choice(self) -> None:
        """Bring the selection out from under the panels."""
        if isinstance(self.choice, ActionChoice) and (box := self.choice.aimed_at):
            self.camera.show(box, self.host.settings.reduced_motion)

    def status(self) -> tuple[str, int] | None:
        words, shown, unit = self.host.words, self.animator.shown, self.subject
        decision = shown.pending
        if decision is None or self.match.battle.result:
            return None
        side = unit.side if unit and self.animator.actor is not None else decision.side
        name = wording.side_name(words, self.match, side)
        if not self.director.asking:
            return words("status.busy", side=name), side
        key, parts = "status.pick" if len(decision.units) > 1 else f"status.{decision.kind}", ""
        if shown.strike and shown.strike.protectors:
            key = "status.protect"
        if isinstance(self.choice, ActionChoice) and not self.choice.is_idle:
            key = "status.confirm" if self.choice.is_ready else "status.chosen"
        elif isinstance(self.choice, ActionChoice) and (turn := shown.turn):
            left = {
                "main": not turn.main,
                "sub": not turn.sub,
                "step": "step" in self.choice.move_options.gaits,
            }
            parts = words.join([words(f"turn.{part}") for part, is_left in left.items() if is_left])
            key = "status.left" if parts else "status.chosen"
        who = wording.unit_name(words, shown, unit) if unit else ""
        return words(key, side=name, unit=who, parts=parts, hotkey=self.host.keys.label("back")), side

    def mark(self, overlay: Overlay) -> None:
        choice, battle = self.choice, self.match.battle
        if isinstance(choice, ReactionChoice | InterceptChoice):
            overlays.mark_fight(overlay, self.match, *choice.fighters)
            return
        super().mark(overlay)
        if choice:
            overlays.mark_choice(overlay, self.host.words, choice, self.place, not any(self.shows.values()))
            if self.risk_marks:
                self.risk_marks.mark(overlay, self.host.words, self.place, self.shows["threat"])
            if self.shows["sight"]:
                after_move = legal_commands.after_move(battle, choice.move) if choice.move else battle
                viewer = after_move.units[(self.hovered or choice.unit).id]
                overlay.regions += self._cached_regions(
                    viewer.body, lambda: [overlays.unseen_region(after_move, viewer)]
                )

    def _cached_regions(self, key: object, make: Callable[[], list[Region]]) -> list[Region]:
        if key not in self._regions:
            self._regions[key] = make()
        return self._regions[key]

    def draw_ground(self, screen: Surface) -> None:
        self.fit_camera()
        self._spotlight.keep_in_view(self.host.settings.reduced_motion)
        super().draw_ground(screen)
        self._spotlight.draw(screen)
        if len(self.match.people) > 1:
            # In hot-seat the whole window is framed in the colour of whoever has the mouse.
            colour, width = theme.side_style(self.viewer).base, round(6 * self.host.context.scale)
            pygame.draw.rect(screen, colour, screen.get_rect(), width)

    def clear_view(self, area: FRect) -> FRect:
        view = super().clear_view(area)
        if isinstance(self.choice, ReactionChoice | InterceptChoice):
            view.width = right_of_view(self.choice, area) - view.left
        return view

    def on_leave(self) -> None:
        try:
            if self.is_recorded and self.match.steps:
                self.host.save_store.keep_replay(self.match, self.thumbnail())
        except BadInput as error:
            self.host.toast(str(error))
