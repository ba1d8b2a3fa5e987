"""What the turn controller, the screen and the computer ask of a turn order."""

from typing import Protocol

from game.rules.refusals import Refused
from game.rules.state.battle import Battle, Decision
from game.rules.state.commands import Action, Chore, EndTurn, Gait, Wait
from game.rules.state.unit import Unit


class Order(Protocol):
    # The rule that says whose decision it is.
    rule: str
    gaits: tuple[Gait, ...]
    intercepts: bool
    # Whether AP buys turns: spending it moves a unit down the queue, and keeping it buys another blow.
    runs_on_ap: bool

    def begin_round(self, battle: Battle) -> Decision | None:
        """Called once AP is rolled. It may ask for a decision before anyone acts."""

    def next_decision(self, battle: Battle) -> Decision | None:
        """Who acts now; None when the round is over."""

    def gait_refusal(self, battle: Battle, unit: Unit, gait: Gait) -> Refused | None: ...

    def most_steps(self, battle: Battle, unit: Unit, gait: Gait) -> int: ...

    def move_cost(self, gait: Gait, steps: int) -> int:
        """In AP."""

    def usual_gaits(self, battle: Battle, unit: Unit, shoots: bool) -> list[Gait]:
        """Every gait, from the one that gives up least. `shoots` says that it has a shot or spell to keep."""

    def stride(self, battle: Battle, unit: Unit) -> int:
        """The steps that a whole turn allows beside a blow, for no AP."""

    def approach_cost(self, steps: int, shoots: bool) -> int:
        """The AP for these steps, at the fastest gait that still allows a blow, or a shot or spell."""

    def chore_cost(self, battle: Battle, chore: Chore) -> int:
        """In AP."""

    def leaves_a_blow(self, battle: Battle, chore: Chore) -> bool:
        """Whether the chore can be done without using up what a blow needs."""

    def has_turn_left(self, battle: Battle, unit: Unit) -> bool:
        """Whether the unit may yet act in this round."""

    def has_blow_left(self, battle: Battle, unit: Unit) -> bool:
        """Whether it may yet get a turn with room for a blow."""

    def rest(self, unit: Unit) -> Wait | EndTurn:
        """The command by which the unit does nothing more this round."""

    def validate(self, battle: Battle, action: Action) -> None:
        """Raise Refused if the order has no room for the action. A move's gait is validated apart."""

    def spend(self, battle: Battle, action: Action) -> None:
        """Use up the unit's turn or part of it, before the action is carried out."""

    def finish_action(self, battle: Battle) -> int:
        """Called when an action is over, with all its reactions. Returns the unit that took it."""

    def queue(self, battle: Battle) -> list[Unit]:
        """Everyone on the board, in the order in which they would act as things stand."""
