"""What the turn controller asks of a turn order."""

from typing import Protocol

from game.rules.refusals import Refused
from game.rules.state.battle import Battle, Decision
from game.rules.state.commands import Action, Gait
from game.rules.state.unit import Unit


class Order(Protocol):
    gaits: tuple[Gait, ...]
    intercepts: bool

    def begin_round(self, battle: Battle) -> Decision | None:
        """Called once AP is rolled. It may ask for a decision before anyone acts."""

    def next_decision(self, battle: Battle) -> Decision | None:
        """Who acts now; None when the round is over."""

    def gait_refusal(self, battle: Battle, unit: Unit, gait: Gait) -> Refused | None: ...

    def most_steps(self, battle: Battle, unit: Unit, gait: Gait) -> int: ...

    def move_cost(self, gait: Gait, steps: int) -> int:
        """In AP."""

    def validate(self, battle: Battle, action: Action) -> None:
        """Raise Refused if the order has no room for the action. A move's gait is validated apart."""

    def spend(self, battle: Battle, action: Action) -> None:
        """Use up the unit's turn or part of it, before the action is carried out."""

    def finish_action(self, battle: Battle) -> int:
        """Called when an action is over, with all its reactions. Returns the unit that took it."""

    def queue(self, battle: Battle) -> list[Unit]:
        """Everyone on the board, in the order in which they would act as things stand."""
