"""Gives the battle screen a command as a person would: by mouse alone, or by keyboard alone."""

from collections.abc import Callable

from pygame import Vector2

from game.board.geometry import Square
from game.rules.state import commands as cmd
from game.rules.state.unit import Unit
from game.ui.battle.choices.action_choice import ActionChoice
from game.ui.battle.choices.reaction_choice import InterceptChoice, ReactionChoice
from game.ui.battle.panels.action_panels import gear_choices
from game.ui.field.camera import square_of
from game.ui.field.overlay import middle_of
from game.ui.field.picking import place_of
from tools.driver import Driver

_MOST_TRIES = 60


class CommandInput:
    """A move reaches the command's square at its gait, but by the path that the screen finds."""

    def __init__(self, driver: Driver, keyboard: bool) -> None:
        self.driver, self.keyboard = driver, keyboard

    def button(self, id: str) -> None:
        driver, spot = self.driver, self.driver.spot(id)
        if not self.keyboard:
            driver.click(id)
        elif spot and spot.key and not spot.key_act and not driver.app.scene.focus:
            driver.press(spot.key)
        else:
            driver.tab_to(id)

    def square(self, place: Vector2) -> None:
        driver, scene = self.driver, self.driver.battle
        if not self.keyboard:
            driver.click(place)
            return
        goal = square_of(place)
        driver.press("up", "down")
        assert scene.place is not None
        (x, y) = square_of(scene.place)
        across, down = goal[0] - x, goal[1] - y
        driver.press(*["right"] * across, *["left"] * -across, *["down"] * down, *["up"] * -down, "confirm")

    def unit(self, unit: Unit) -> None:
        scene = self.driver.battle
        if self.keyboard:
            self.driver.press("next")
            self._repeat(
                lambda: scene.hovered and scene.hovered.id == unit.id, lambda: self.driver.press("next")
            )
            self.driver.press("confirm")
        else:
            self.driver.click(place_of(scene.match.battle, unit))

    def give(self, command: cmd.Command) -> None:
        choice = self.driver.battle.choice
        match command, choice:
            case cmd.ChooseOrder(first), _:
                self.button("confirm" if first else "last")
            case cmd.React(), ReactionChoice():
                self.button(f"react.{command.kind}")
                if command.dice:
                    self._combine(command.weapon, command.arts, lambda: choice.defence.technique)
                    self._count(command.dice, lambda: choice.dice)
                self.button("confirm")
            case cmd.Intercept() | cmd.Slip(), InterceptChoice():
                if isinstance(command, cmd.Intercept) and command.dice:
                    self._combine(command.weapon, command.arts, lambda: choice.technique)
                self._count(command.dice or choice.dice, lambda: choice.dice)
                if choice.rolls != bool(command.dice):
                    self.button("accept" if command.dice else "decline")
                self.button("confirm")
            case _, ActionChoice() if not isinstance(command, cmd.ChooseOrder):
                self._act(choice, command)
            case _:
                raise LookupError(f"the screen is not asking for {command}")

    def prepare(self, choice: ActionChoice, use: cmd.Use) -> None:
        """Everything up to the gold button."""
        self._take_up(choice, use.unit)
        self.button("arts" if use.arts else f"weapon.{use.weapon}")
        self._combine(use.weapon, use.arts, lambda: choice.technique)
        if use.aim:
            self.square(_middle(use.aim))
        elif use.target is not None and not choice.draft:
            self.unit(choice.battle.units[use.target])
        self._count(use.dice, lambda: choice.draft.use.dice if choice.draft else 0)

    def _take_up(self, choice: ActionChoice, unit: int) -> None:
        self._repeat(
            lambda: choice.is_idle,
            lambda: self.driver.press("back") if self.keyboard else self.button("close"),
        )
        if choice.unit.id != unit:
            self.unit(choice.battle.units[unit])

    def _act(self, choice: ActionChoice, command: cmd.Command) -> None:
        assert not isinstance(command, cmd.ChooseOrder)
        self._take_up(choice, command.unit)
        match command:
            case cmd.Move():
                self.button("move")
                self.button(f"gait.{command.gait}")
                self.square(middle_of(choice.unit.body.placed(command.path[-1])) + Vector2(0.01))
                if command.facing:
                    self.button(f"facing.{command.facing}")
            case cmd.Use():
                self.prepare(choice, command)
            case cmd.Wait() if command.ap < choice.unit.ap:
                self.button("delay")
                self._count(command.ap, lambda: choice.ap_to_bank)
            case cmd.Interact():
                self.square(_middle(command.at))
                if self.driver.battle.choice is not choice:
                    return None
            case cmd.BreakFree():
                self.button("break_free")
            case cmd.Draw() | cmd.UseItem():
                self.button("gear")
                return self.button(f"chore.{gear_choices(choice).index(command)}")
            case cmd.Face():
                self.button("face")
                return self.button(f"facing.{command.facing}")
            case cmd.Hold():
                if self.driver.spot("hold"):
                    return self.button("hold")
                # A unit that shares no square has the switch on its sheet alone.
                self.button("sheet")
                self.button(f"hold.{command.on}")
                return self.driver.press("back")
            case _:
                return self.button("stand" if isinstance(command, cmd.Stand) else "rest")
        return self.button("confirm")

    def _combine(self, weapon: str | None, arts: tuple[str, ...], now: Callable[[], object]) -> None:
        def wrong() -> list[str]:
            has: tuple[str, ...] = getattr(now(), "arts", ())
            parts = [art for art in arts if art not in has] + [art for art in has if art not in arts]
            held: str | None = getattr(now(), "weapon", None)
            if not weapon and getattr(now(), "purpose", "") == "intercept":
                return parts or ([held] if held else [])
            return parts or ([weapon] if weapon and weapon != held else [])

        if wrong() and self.driver.spot("details") and not self.driver.spot("order.ask"):
            self.button("details")
        self._repeat(lambda: not wrong(), lambda: self.button(f"chip.{wrong()[0]}"))

    def _count(self, wanted: int, now: Callable[[], int]) -> None:
        self._repeat(lambda: now() == wanted, lambda: self.button("more" if now() < wanted else "fewer"))

    def _repeat(self, done: Callable[[], object], step: Callable[[], object]) -> None:
        for _ in range(_MOST_TRIES):
            if done():
                return
            step()
        raise LookupError("the screen does not get there")


def _middle(square: Square) -> Vector2:
    return Vector2(square) + Vector2(0.49)
