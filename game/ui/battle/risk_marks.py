"""Danger on the field: under the pointer, under units that would stay where they are, and square by square.

It is worked out a few milliseconds a frame, so that the pointer never waits for it.
"""

from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from time import perf_counter

from pygame import Vector2

from game.ai.advice.danger import Risk
from game.board.body import Body
from game.board.geometry import Square
from game.content.words import Words
from game.rules.refusals import Refused
from game.rules.state.commands import Move
from game.turns import legal_commands
from game.ui.battle.choices.action_choice import ActionChoice
from game.ui.battle.choices.use_draft import UseDraft, dangers_at
from game.ui.battle.panels.risk import danger_colour, danger_step, risk_line
from game.ui.battle.ranges import without_holes
from game.ui.common import wording
from game.ui.field.camera import square_of
from game.ui.field.overlay import Label, Overlay, Region, Shading, box_of
from game.ui.field.picking import unit_at
from game.ui.kit import theme

DANGER_SHADINGS: tuple[Shading, ...] = ("danger_low", "danger_high", "danger_deadly")
# The work done in one frame while the pointer moves, and once it has lain still for a moment.
_BRISK_SECONDS, _CALM_SECONDS = 0.006, 0.024
_MOMENT_MS = 200


class _OutOfTime(Exception):
    pass


class RiskMarks:
    """For one person's choice of action."""

    def __init__(self, choice: ActionChoice) -> None:
        self._choice = choice
        self._risks: dict[object, Risk] = {}
        # What the last overlay had to do without.
        self._wanted: dict[object, Callable[[], Risk]] = {}
        self._shaded: dict[Square, Region | None] = {}
        self._unshaded: list[Square] = []
        self._shaded_for: object = None
        self._still_ms = 0
        self._reach: list[Square] = []
        self._outline = Region("far", ())

    @property
    def is_busy(self) -> bool:
        return bool(self._wanted or self._unshaded)

    def update(self, overlay: Overlay, ms: int) -> bool:
        """Works on what is missing, and shades this overlay further. True if it must be marked afresh."""
        if not (ms and self.is_busy):
            return False
        self._still_ms += ms
        dangers, missing = dangers_at(self._choice.move_options), len(self._wanted)
        deadline = perf_counter() + (_CALM_SECONDS if self._still_ms > _MOMENT_MS else _BRISK_SECONDS)

        def pause() -> None:
            if perf_counter() > deadline:
                raise _OutOfTime

        with suppress(_OutOfTime), dangers.pausing(pause):
            for key, work in list(self._wanted.items()):
                self._risks[key] = work()
                del self._wanted[key]
            while self._unshaded:
                if region := self._shade(self._unshaded[-1]):
                    overlay.regions.insert(0, region)
                self._unshaded.pop()
                pause()
        return len(self._wanted) < missing

    def mark(self, overlay: Overlay, words: Words, place: Vector2 | None, shades: bool) -> None:
        choice = self._choice
        self._wanted, self._unshaded, self._still_ms = {}, [], 0
        place = place if place is not None and square_of(place) in choice.battle.ground else None
        draft = choice.draft or (choice.draft_at(place) if place is not None else None)
        if draft and draft.forecast:
            self._mark_draft(overlay, words, draft)
        elif moves := self._moves(place, draft):
            danger = dangers_at(choice.move_options).of(choice.unit)
            if risk := self._ready(moves, partial(danger.after, moves)):
                self._mark_risk(overlay, words, choice.unit.body.placed(moves[-1].path[-1]), risk)
        elif choice.mode in ("free", "move", "wait"):
            self._mark_staying(overlay, words)
        if shades:
            if self._shaded_for != (choice.unit.id, choice.gait):
                self._shaded_for, self._shaded = (choice.unit.id, choice.gait), {}
                ground, self._reach = choice.battle.ground, list(self._places())
                whole = without_holes(ground, ground.bits(self._reach))
                self._outline = Region("far", list(ground.squares(whole)))
            self._unshaded = [at for at in self._reach if at not in self._shaded][::-1]
            overlay.regions[:0] = [self._outline, *filter(None, self._shaded.values())]

    def _ready(self, key: object, work: Callable[[], Risk]) -> Risk | None:
        if key not in self._risks:
            self._wanted[key] = work
        return self._risks.get(key)

    def _moves(self, place: Vector2 | None, draft: UseDraft | None) -> tuple[Move, ...]:
        """Those that are proposed, or that a click on this place would bring."""
        choice = self._choice
        with suppress(Refused):
            if interaction := choice.interaction or (
                choice.interaction_at(place) if place is not None else None
            ):
                return tuple(command for command in interaction.commands if isinstance(command, Move))
            if move := choice.move or (draft and choice.pursuit(draft)):
                return (move,)
            if draft or place is None or choice.mode not in ("free", "move") or choice.stays_at(place):
                return ()
            return () if choice.can_switch_to(unit_at(choice.battle, place)) else (choice.move_to(place),)
        return ()

    def _mark_draft(self, overlay: Overlay, words: Words, draft: UseDraft) -> None:
        risk = draft.risk() if draft is self._choice.draft else self._ready(draft, draft.risk)
        if risk is None:
            return
        icon = wording.technique_icon(draft.battle.library, draft.technique)
        for blow in draft.blows():
            friend = not blow.attack.target.is_enemy(draft.actor)
            key = (
                "label.ally_hit"
                if friend
                else "label.rear_hit"
                if blow.attack.from_behind
                else "label.to_hit"
            )
            text, colour = (
                words(key, chance=wording.percent(blow.works)),
                theme.DANGER if friend else theme.GOLD,
            )
            overlay.labels.append(Label(box_of(blow.attack.target.body), text, colour, icon))
            for ally in blow.attack.protectors():
                overlay.labels.append(
                    Label(box_of(ally.body), words("protect.label"), theme.TEXT, "hold", True)
                )
        self._mark_risk(overlay, words, overlay.ghost.body if overlay.ghost else draft.actor.body, risk)

    def _mark_risk(self, overlay: Overlay, words: Words, body: Body, risk: Risk) -> None:
        overlay.labels.append(self._label(words, body, risk_line(words, risk), risk))
        for foe, sign in (*((foe, "wait") for foe in risk.later), *((foe, "threat") for foe in risk.now)):
            if overlay.signs.get(foe) != "intercept":
                overlay.signs[foe] = sign

    def _mark_staying(self, overlay: Overlay, words: Words) -> None:
        """What doing no more would leave, under each of the side's units that is in danger."""
        choice = self._choice
        for unit in choice.battle.standing(choice.unit.side):
            risk = self._ready(unit.id, partial(self._staying, unit.id))
            if risk and unit.id == choice.unit.id and danger_step(risk.falls):
                text = words("risk.label_stay", chance=wording.percent(risk.falls))
                overlay.labels.append(self._label(words, unit.body, text, risk))
            elif risk and danger_step(risk.falls) > 1:
                text = words("risk.label_other", chance=wording.percent(risk.falls))
                overlay.labels.append(self._label(words, unit.body, text, risk))

    def _staying(self, unit: int) -> Risk:
        return dangers_at(self._choice.move_options).of(self._choice.battle.units[unit]).after()

    def _places(self) -> Iterator[Square]:
        """Where the unit can go, the nearest first."""
        choice, options = self._choice, self._choice.move_options
        gaits = [gait for gait in options.gaits if choice.gait in (None, gait)]
        reaches = (legal_commands.reach_at(options.movement, gait, options.gaits[gait]) for gait in gaits)
        return iter(dict.fromkeys((choice.unit.at, *(at for reach in reaches for at in reach.steps))))

    def _shade(self, at: Square) -> Region | None:
        """A large unit's position is marked on its top left square."""
        choice, shading = self._choice, None
        with suppress(Refused):
            moves = [] if at == choice.unit.at else [choice.move_options.move(at, choice.gait)]
            step = danger_step(dangers_at(choice.move_options).of(choice.unit).after(moves).falls)
            shading = DANGER_SHADINGS[step - 1] if step else None
        self._shaded[at] = Region(shading, [at]) if shading else None
        return self._shaded[at]

    def _label(self, words: Words, body: Body, text: str, risk: Risk) -> Label:
        """It names the unit, since in a crowd it lies as near to others."""
        battle = self._choice.battle
        text = words("risk.whose", unit=wording.unit_name(words, battle, battle.units[body.id]), text=text)
        icon = ("guard", "threat", "threat", "skull")[danger_step(risk.falls)]
        return Label(box_of(body), text, danger_colour(risk.falls), icon, below=True)
