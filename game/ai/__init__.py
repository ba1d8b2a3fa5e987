"""The computer. Its choice is a pure function of the battle's state, and never changes the battle."""

from game.ai.evaluation.roles import with_roles_weighed
from game.ai.levels import LEVELS, STYLES, Level
from game.ai.players.computer import computer_command
from game.ai.players.random_player import random_command
from game.ai.seeding import Luck, rng_for
from game.rules.state.battle import Battle
from game.rules.state.commands import Command

__all__ = ["LEVELS", "Level", "choose"]


def choose(battle: Battle, level: Level, unit: int | None = None, *, for_person: bool = False) -> Command:
    """An answer to the pending decision. Where a phase offers several units, `unit` says which is to act.

    `for_person` is for advice to a person's seat, which stances do not bind (E2).
    """
    if level not in LEVELS:
        raise ValueError(f"level is {level!r}; it must be one of {', '.join(LEVELS)}")
    decision = battle.pending
    if decision is None:
        raise ValueError("the battle is over")
    if unit in decision.units and len(decision.units) > 1:
        battle = battle.copy()
        battle.pending = decision._replace(units=(unit,))
    if level == "random":
        return random_command(battle, Luck(battle))
    return computer_command(with_roles_weighed(battle, for_person), rng_for(battle), STYLES[level])
