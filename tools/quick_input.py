"""Gives the battle screen a command by the fewest presses, with mouse and keyboard together."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import islice

from pygame import Vector2

from game.rules.combat.rolling import technique_of
from game.rules.refusals import Refused
from game.rules.state import commands as cmd
from game.turns import legal_commands
from game.ui.battle.choices.action_choice import ActionChoice
from game.ui.battle.choices.reaction_choice import ReactionChoice
from game.ui.battle.choices.use_draft import UseDraft
from game.ui.field.camera import square_of
from game.ui.field.overlay import middle_of
from game.ui.field.unit_painter import place_of, unit_at
from tools.command_input import CommandInput
from tools.driver import Driver


class QuickInput(CommandInput):
    """It takes whatever the screen offers that is right already, and puts the rest right."""

    def __init__(self, driver: Driver) -> None:
        super().__init__(driver, keyboard=False)

    def enter(self, plan: Iterator[cmd.Command]) -> None:
        """Give the first command, and those after it that the same presses can give."""
        command, choice = next(plan), self.driver.battle.choice
        if isinstance(choice, ActionChoice) and command.unit is not None:
            self._enter_action(choice, command, plan)
        elif isinstance(choice, ReactionChoice) and isinstance(command, cmd.React):
            card = self.driver.spot(f"react.{command.kind}")
            if card and choice.command(command.kind) == command:
                self.driver.press(card.key)
            elif choice.kind == command.kind:
                self._combine(command.weapon, command.arts, lambda: choice.defence.technique)
                self._count(command.dice, lambda: choice.dice)
                self.button("confirm")
            else:
                self.give(command)
        else:
            self.give(command)

    def _enter_action(self, choice: ActionChoice, command: cmd.Command, plan: Iterator[cmd.Command]) -> None:
        assert command.unit is not None
        if isinstance(command, cmd.Use) and _is_aimed_as(choice, command):
            return self._roll(choice, command)
        self._take_up(choice, command.unit)
        if isinstance(command, cmd.Move):
            self._move(choice, command, plan)
        elif isinstance(command, cmd.Use):
            self._roll(choice, command)
        else:
            self.give(command)
        return None

    def _move(self, choice: ActionChoice, move: cmd.Move, plan: Iterator[cmd.Command]) -> None:
        moves, use = [move], None
        for command in islice(plan, 2):
            if isinstance(command, cmd.Move) and command.unit == move.unit:
                moves.append(command)
                continue
            use = command if isinstance(command, cmd.Use) and command.unit == move.unit else None
            break
        if use and (place := _enemy_place(choice, use)):
            technique = technique_of(choice.battle, choice.unit, "action", use.weapon, use.arts)
            draft = UseDraft(choice.move_options, technique, unit_at(choice.battle, place), square_of(place))
            if draft.forecast and use.dice <= draft.forecast.most_dice and _ends(draft.moves) == _ends(moves):
                return self._roll(choice, use)
        place = middle_of(choice.unit.body.placed(move.path[-1])) + Vector2(0.01)
        if choice.can_switch_to(unit_at(choice.battle, place)) or choice.draft_at(place):
            self.button("move")
        gait = None
        with suppress(Refused):
            gait = choice.move_to(place).gait
        if gait != move.gait:
            self.button(f"gait.{move.gait}")
        self.square(place)
        if use and len(moves) == 1 and choice.mode == "free":
            return self._roll(choice, use)
        assert choice.move
        if move.facing not in (
            None,
            legal_commands.after_move(choice.battle, choice.move).units[move.unit].facing,
        ):
            self.button(f"facing.{move.facing}")
        return self.button("confirm")

    def _roll(self, choice: ActionChoice, use: cmd.Use) -> None:
        if not _is_aimed_as(choice, use):
            if (place := _enemy_place(choice, use)) and choice.draft_at(place):
                self.square(place)
            else:
                self.button("arts" if use.arts else f"weapon.{use.weapon}")
        self._combine(
            use.weapon, use.arts, lambda: choice.draft.technique if choice.draft else choice.technique
        )
        if not _is_aimed_as(choice, use):
            assert use.aim or use.target is not None
            self.square(
                Vector2(use.aim) + Vector2(0.49)
                if use.aim
                else place_of(choice.battle, choice.battle.units[use.target or 0])
            )
        assert choice.draft and choice.draft.forecast, (use, choice.draft and choice.draft.refused)
        self._count(
            min(use.dice, choice.draft.forecast.most_dice),
            lambda: choice.draft.use.dice if choice.draft else 0,
        )
        self.button("confirm")


def _ends(moves: "list[cmd.Move] | tuple[cmd.Move, ...]") -> list[object]:
    return [(move.path[-1], move.gait) for move in moves]


def _is_aimed_as(choice: ActionChoice, use: cmd.Use) -> bool:
    draft = choice.draft
    if draft is None or draft.use.unit != use.unit:
        return False
    return draft.square == use.aim if use.aim else draft.target is not None and draft.target.id == use.target


def _enemy_place(choice: ActionChoice, use: cmd.Use) -> Vector2 | None:
    """Where a click aims as this use does, if an enemy stands there."""
    battle = choice.battle
    place = Vector2(use.aim) + Vector2(0.49) if use.aim else place_of(battle, battle.units[use.target or 0])
    there = unit_at(battle, place)
    return place if there and there.is_enemy(choice.unit) else None
