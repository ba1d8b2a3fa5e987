"""A person's choice of action: what is selected so far, and what a click or a key on the board does to it."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from typing import Literal

from pygame import FRect, Vector2

from game.board.geometry import STEPS, Facing, Square
from game.rules.combat.aiming import takes_a_square
from game.rules.data.techniques import Technique
from game.rules.refusals import Refused
from game.rules.state.battle import Battle
from game.rules.state.commands import (
    BreakFree,
    Command,
    Draw,
    EndTurn,
    Face,
    Gait,
    Hold,
    Interact,
    Move,
    Stand,
    Use,
    UseItem,
    Wait,
)
from game.rules.state.unit import Unit
from game.turns import legal_commands
from game.turns.orders import order_of
from game.ui.battle.choices.interact_draft import InteractDraft, draft_for, drafts_in_reach, interaction_at
from game.ui.battle.choices.move_choice import MoveOptions
from game.ui.battle.choices.offer import draft_of, offer_for
from game.ui.battle.choices.use_draft import UseDraft, plain_attack
from game.ui.field.camera import square_of
from game.ui.field.overlay import box_of, square_box
from game.ui.field.picking import place_of, unit_at

# "free" reads a click by what is under it; "move" takes every click for a square to go to.
Mode = Literal["free", "move", "aim", "gear", "wait", "face", "break_free"]


class ActionChoice:
    """A first click proposes a `move`, a `draft` or an `interaction`. A second on the same place sends it."""

    def __init__(self, battle: Battle, unit: int, send: Callable[..., object], offers: bool = False) -> None:
        self.battle, self.send, self._offers = battle, send, offers
        self.select(unit)

    def select(self, unit: int) -> None:
        self.unit = self.battle.units[unit]
        self.move_options = MoveOptions(self.battle, self.unit)
        self.gait: Gait | None = None
        self._drafts: dict[object, UseDraft | None] = {}
        self._offer = offer_for(self.move_options) if self._offers else None
        self.set_mode("free")

    def set_mode(self, mode: Mode) -> None:
        self.mode = mode
        self.technique: Technique | None = None
        self.move: Move | None = None
        self.draft: UseDraft | None = None
        self.interaction: InteractDraft | None = None
        self.waypoints: list[Square] = []
        # The enemy that `move` heads for, if that was clicked and is out of reach.
        self.pursued: Unit | None = None
        # Dice for breaking free, or AP to give up in waiting; 0 until the player picks.
        self.amount = 0

    @property
    def is_idle(self) -> bool:
        return self.mode == "free" and not (self.move or self.draft or self.interaction or self.waypoints)

    @property
    def is_ready(self) -> bool:
        """Whether `confirm` would send something."""
        return bool(self.draft.forecast if self.draft else self.interaction or self.move)

    @property
    def offer(self) -> UseDraft | None:
        """The check that the gold button rolls while nothing is selected."""
        return self._offer if self.is_idle else None

    def open_offer(self) -> None:
        if offer := self.offer:
            self.mode, self.technique, self.draft = "aim", offer.technique, offer

    def drop_offer(self) -> None:
        self._offer = None

    @property
    def ap_to_bank(self) -> int:
        """In a delay. Until the player picks, just enough to let the next unit go first."""
        others = (unit.ap for unit in self.battle.standing() if unit.id != self.unit.id)
        return max(1, min(self.unit.ap, self.amount or self.unit.ap - max(others, default=0) + 1))

    @property
    def aimed_at(self) -> FRect | None:
        if self.draft:
            return box_of(self.draft.target.body) if self.draft.target else square_box(self.draft.square)
        if self.interaction:
            return square_box(self.interaction.command.at)
        return box_of(self.unit.body.placed(self.move.path[-1])) if self.move else None

    def stays_at(self, place: Vector2) -> bool:
        return not self.waypoints and self.move_options.position_for(place, self.gait) == self.unit.at

    def cancel(self) -> None:
        if self.draft and self.mode == "aim":
            self.draft = None
        else:
            self.set_mode("free")

    def can_switch_to(self, other: Unit | None) -> bool:
        if self.mode != "free" or other is None or other.side != self.unit.side:
            return False
        order = order_of(self.battle)
        return other.id == self.unit.id if order.runs_on_ap else order.has_turn_left(self.battle, other)

    def must_end_turn_for(self, other: Unit) -> bool:
        assert self.battle.pending is not None
        return other.id not in self.battle.pending.units

    def switch_to(self, other: Unit) -> None:
        if self.must_end_turn_for(other):
            self.send(legal_commands.rest(self.battle, self.unit), next_unit=other.id)
        else:
            self.select(other.id)

    def draft_at(self, place: Vector2) -> UseDraft | None:
        """What a click there would propose, if it is not a move."""
        target, square, technique = unit_at(self.battle, place), square_of(place), self.technique
        if self.mode == "free" and (target is None or not target.is_enemy(self.unit)):
            return None
        if self.mode not in ("free", "aim") or (technique and not takes_a_square(technique) and not target):
            return None
        moves = (self.move,) if self.move else ()
        key = technique, target and target.id, square, moves
        if key not in self._drafts:
            if technique:
                self._drafts[key] = UseDraft(self.move_options, technique, target, square, moves)
            elif target:
                self._drafts[key] = plain_attack(self.move_options, target, square, moves)
        return self._drafts.get(key)

    def interaction_at(self, place: Vector2) -> InteractDraft | None:
        """What a click there would propose, if there is a thing to use and nobody else. Raises Refused."""
        other = unit_at(self.battle, place)
        if self.mode != "free" or (other and other.id != self.unit.id):
            return None
        thing = interaction_at(self.battle, self.unit, square_of(place))
        return thing and draft_for(self.move_options, thing, self.move)

    def propose_next_interaction(self) -> None:
        """The nearest that it can get to, or the one after that which is proposed."""
        drafts, now = drafts_in_reach(self.move_options), self.interaction
        place = next((n + 1 for n, draft in enumerate(drafts) if now and draft.thing == now.thing), 0)
        self.set_mode("free")
        self.interaction = drafts[place % len(drafts)]

    def move_to(self, place: Vector2) -> Move:
        """Raises Refused."""
        return self.move_options.move(
            self.move_options.position_for(place, self.gait), self.gait, self.waypoints
        )

    def click(self, place: Vector2, at_once: bool = False) -> None:
        """With `at_once` and nothing selected, a harmless move or an interaction is sent. Raises Refused."""
        at_once, pursued, self.pursued = at_once and self.is_idle, self.pursued, None
        other, proposed, self.interaction = unit_at(self.battle, place), self.interaction, None
        if proposed and square_of(place) in proposed.thing.squares:
            self.send(*proposed.commands)
        elif interaction := self.interaction_at(place):
            self.set_mode("free")
            self.interaction = interaction
            if at_once and not (other or interaction.later or self._burns(interaction.move)):
                self.confirm()
        elif self.mode == "face":
            self.face(max(STEPS, key=lambda way: (2 * place - self.unit.body.doubled_centre).dot(STEPS[way])))
        elif self.mode in ("gear", "wait", "break_free"):
            self.set_mode("free")
        elif self.move and pursued and other is pursued:
            self.confirm()
        elif draft := self.draft_at(place):
            if self.draft and self.draft.forecast and _same_aim(draft.use, self.draft.use):
                self.confirm()
            elif move := self.pursuit(draft):
                self.move, self.draft, self.pursued = move, None, draft.target
            else:
                self.draft = draft
        elif self.mode == "aim":
            raise Refused("D1", "no_target")
        elif other and self.can_switch_to(other) and not (self.move and other.id == self.unit.id):
            self.switch_to(other)
        elif self.stays_at(place):
            self.move = self.draft = None
        elif self.move and not self.draft and self.move_to(place).path == self.move.path:
            self.confirm()
        elif other and other.id != self.unit.id:
            # The click may have been meant to choose that unit, so it never moves at once.
            self.move, self.draft = self._move_to_share(place), None
        elif at_once and not self._burns(self.move_to(place)):
            self.send(self.move_to(place))
        else:
            self.move, self.draft = self.move_to(place), None

    def _burns(self, move: Move | None) -> bool:
        return bool(move and self.battle.ground.damage_to(self.unit.body.placed(move.path[-1])))

    def pursuit(self, draft: UseDraft) -> Move | None:
        """The move towards an enemy that was clicked, if no move would bring it within reach."""
        too_far = draft.refused and draft.refused.reason in ("out_of_reach", "out_of_sight")
        if too_far and draft.target and self.mode == "free" and not (draft.moves or self.waypoints):
            return self.move_options.towards(draft.target, self.gait)
        return None

    def _move_to_share(self, place: Vector2) -> Move:
        try:
            return self.move_to(place)
        except Refused:
            if self.mode == "free":
                raise Refused(order_of(self.battle).rule, "not_this_unit") from None
            raise

    def add_waypoint(self, place: Vector2 | None = None) -> None:
        """At this place, or at the end of the proposed move. Raises Refused."""
        if move := self.move if place is None else self.move_to(place):
            self.waypoints.append(move.path[-1])
            self.move = self.draft = self.interaction = None

    def set_gait(self, gait: Gait | None) -> None:
        """Raises Refused if the proposed move is too long for it."""
        if self.move:
            moved = self.move_options.move(self.move.path[-1], gait, self.waypoints)
            self.move, self.draft = replace(moved, facing=self.move.facing), None
        self.gait = gait

    def face(self, facing: Facing) -> None:
        """At the end of the proposed move, or else now."""
        if self.move and not self.draft:
            self.move = replace(self.move, facing=facing)
        else:
            self.send(Face(self.unit.id, facing))

    def arm(self, technique: Technique) -> None:
        """Select a technique, keeping the target if it suits."""
        old = self.draft
        self.mode, self.technique, self.draft, self.interaction = "aim", technique, None, None
        if old and old.technique.targets == technique.targets and (old.target or takes_a_square(technique)):
            self.draft = UseDraft(
                self.move_options, technique, old.target, old.square, (self.move,) if self.move else ()
            )
        elif technique.targets == "self" and not takes_a_square(technique):
            self.draft = self.draft_at(place_of(self.battle, self.unit))

    def propose(self, command: Command) -> None:
        """Select an action as if the player had chosen it, if it can still be made."""
        self.set_mode("free")
        if isinstance(command, Stand | EndTurn):
            self.drop_offer()
        if isinstance(command, Move):
            self.move = command
        elif isinstance(command, Wait):
            self.mode, self.amount = "wait", command.ap
        elif isinstance(command, BreakFree):
            self.mode, self.amount = "break_free", command.dice
        elif isinstance(command, Draw | UseItem):
            self.mode = "gear"
        elif isinstance(command, Face):
            self.mode = "face"
        elif isinstance(command, Interact):
            with suppress(Refused):
                thing = interaction_at(self.battle, self.unit, command.at)
                self.interaction = thing and draft_for(self.move_options, thing)
        elif isinstance(command, Use) and (draft := draft_of(self.move_options, command)):
            draft.set_dice(command.dice)
            self.mode, self.technique, self.draft = "aim", draft.technique, draft

    def confirm(self) -> None:
        if self.interaction:
            self.send(*self.interaction.commands)
        elif self.draft and self.draft.forecast:
            self.send(*self.draft.moves, self.draft.use)
        elif self.move and not self.draft:
            self.send(self.move)

    def rest(self) -> None:
        self.send(legal_commands.rest(self.battle, self.unit))

    def switch_hold(self) -> None:
        self.send(Hold(self.unit.id, not self.unit.body.hold))

    def candidates(self) -> list[Unit]:
        """The units that the "next" key goes through, the most useful first."""
        friendly = self.technique is not None and self.technique.targets != "enemy"
        units = [unit for unit in self.battle.units if unit.on_board]
        return sorted(units, key=lambda u: (u.is_enemy(self.unit) == friendly, self.unit.distance_to(u)))


def _same_aim(one: Use, other: Use) -> bool:
    return (one.target, one.aim) == (other.target, other.aim)
