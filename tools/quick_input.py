"""Gives the battle screen a command by the fewest presses, with mouse and keyboard together."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import islice

from pygame import Vector2

from game.rules.refusals import Refused
from game.rules.state import commands as cmd
from game.turns import legal_commands
from game.turns.orders import order_of
from game.ui.battle.choices.action_choice import ActionChoice
from game.ui.battle.choices.offer import ready_to_strike
from game.ui.battle.choices.reaction_choice import ReactionChoice
from game.ui.battle.choices.use_draft import UseDraft
from game.ui.field.overlay import middle_of
from game.ui.field.picking import place_of, unit_at
from tools.command_input import CommandInput
from tools.driver import Driver

Plan = Iterator[cmd.Command]


class QuickInput(CommandInput):
    """It takes whatever the screen offers that is right already, and puts the rest right."""

    def __init__(self, driver: Driver) -> None:
        super().__init__(driver, keyboard=False)

    def enter(self, command: cmd.Command, plan: Plan) -> None:
        """Give the command, and those of the `plan` after it that the same presses can give."""
        choice = self.driver.battle.choice
        if isinstance(choice, ReactionChoice) and isinstance(command, cmd.React):
            self._react(choice, command)
        elif not isinstance(choice, ActionChoice) or command.unit is None:
            self.give(command)
        elif isinstance(command, cmd.Use):
            self._roll(choice, command)
        elif isinstance(command, cmd.Move):
            self._move(choice, command, plan)
        elif command == legal_commands.rest(choice.battle, choice.battle.units[command.unit]):
            self._rest(choice, command.unit, plan)
        else:
            self.give(command)

    def _react(self, choice: ReactionChoice, react: cmd.React) -> None:
        card = self.driver.spot(f"react.{react.kind}")
        if card and choice.command(react.kind) == react:
            self.driver.press(card.key)
        elif choice.kind == react.kind:
            self._combine(react.weapon, react.arts, lambda: choice.defence.technique)
            self._count(react.dice, lambda: choice.dice)
            self.button("confirm")
        else:
            self.give(react)

    def _rest(self, choice: ActionChoice, unit: int, plan: Plan) -> None:
        battle, side, order = choice.battle, choice.unit.side, order_of(choice.battle)
        others = sum(order.has_turn_left(battle, each) for each in battle.standing(side)) - 1
        after = list(islice(plan, others))
        rests = [each for each in after if isinstance(each, cmd.Wait | cmd.EndTurn)]
        asks = bool(ready_to_strike(battle, side))
        if len(rests) == others > asks:
            self.button("rest_all")
            if asks:
                self.driver.press("confirm")
            return
        if choice.unit.id != unit:
            self._take_up(choice, unit)
        following = battle.units[after[0].unit] if after and after[0].unit is not None else None
        if following and choice.can_switch_to(following) and choice.must_end_turn_for(following):
            self.unit(following)
        else:
            self.button("rest")

    def _move(self, choice: ActionChoice, move: cmd.Move, plan: Plan) -> None:
        self._take_up(choice, move.unit)
        moves, use = [move], None
        for command in islice(plan, 2):
            if not isinstance(command, cmd.Move) or command.unit != move.unit:
                use = command if isinstance(command, cmd.Use) and command.unit == move.unit else None
                break
            moves.append(command)
        draft = use and (enemy := _enemy_place(choice, use)) and choice.draft_at(enemy)
        if use and draft and _is_same(draft, use) and _ends(draft.moves) == _ends(moves):
            self._roll(choice, use)
            return
        place, gait, facing = middle_of(choice.unit.body.placed(move.path[-1])) + Vector2(0.01), None, None
        with suppress(Refused):
            gait = choice.move_to(place).gait
            facing = choice.move_to(place).facing
        other = unit_at(choice.battle, place)
        # A blow turns its unit anyway.
        turned = not use and gait and move.facing not in (None, facing)
        if turned or choice.can_switch_to(other) or choice.draft_at(place):
            self.button("move")
        if gait != move.gait:
            self.button(f"gait.{move.gait}")
        self.square(place)
        if self.driver.battle.choice is choice:
            if turned:
                self.button(f"facing.{move.facing}")
            self.button("confirm")

    def _roll(self, choice: ActionChoice, use: cmd.Use) -> None:
        if not _is_aimed_as(choice.draft, use):
            self._take_up(choice, use.unit)
        if not (choice.offer and _is_same(choice.offer, use)):
            self._aim(choice, use)
        draft = choice.draft or choice.offer
        assert draft and draft.forecast
        self._count(min(use.dice, draft.forecast.most_dice), lambda: draft.use.dice)
        self.button("confirm")

    def _aim(self, choice: ActionChoice, use: cmd.Use) -> None:
        if not _is_aimed_as(choice.draft, use):
            if (enemy := _enemy_place(choice, use)) and (draft := choice.draft_at(enemy)) and draft.forecast:
                self.square(enemy)
            else:
                self.button("arts" if use.arts else f"weapon.{use.weapon}")
        self._combine(use.weapon, use.arts, lambda: (choice.draft or choice).technique)
        if not _is_aimed_as(choice.draft, use):
            self.square(_place(choice, use))


def _ends(moves: Sequence[cmd.Move]) -> list[object]:
    return [(move.path[-1], move.gait) for move in moves]


def _is_aimed_as(draft: UseDraft | None, use: cmd.Use) -> bool:
    if draft is None or draft.use.unit != use.unit:
        return False
    return draft.square == use.aim if use.aim else draft.target is not None and draft.target.id == use.target


def _is_same(draft: UseDraft, use: cmd.Use) -> bool:
    """But for the dice."""
    same_means = (draft.use.weapon, set(draft.use.arts)) == (use.weapon, set(use.arts))
    return bool(draft.forecast) and same_means and _is_aimed_as(draft, use)


def _place(choice: ActionChoice, use: cmd.Use) -> Vector2:
    battle = choice.battle
    return Vector2(use.aim) + Vector2(0.49) if use.aim else place_of(battle, battle.units[use.target or 0])


def _enemy_place(choice: ActionChoice, use: cmd.Use) -> Vector2 | None:
    """Where a click aims as this use does, if an enemy stands there."""
    there = unit_at(choice.battle, place := _place(choice, use))
    return place if there and there.is_enemy(choice.unit) else None
