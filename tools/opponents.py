"""Scripted opponents with one idea each, such as a player might try in order to beat the computer cheaply.

They use only the Python interface, and react as `normal` does. `python -m tools.balance scripts` plays them.
"""

from collections.abc import Callable, Collection, Iterable
from typing import TYPE_CHECKING, Any

import game

if TYPE_CHECKING:
    from game.rules.state.battle import Battle

Square = tuple[int, int]
_ANSWERS = ("react", "intercept", "slip", "choose_order")
_BARRIERS = ("wall", "pit", "water")
_FAR = 999


class Turn:
    """One unit's choices. `goal` is the map's goal zone, which a player sees on the screen."""

    def __init__(
        self, battle: "Battle", commands: list[Any], foes: Collection[int], goal: Collection[Square]
    ) -> None:
        self.battle, self.commands, self.goal = battle, commands, goal
        self.unit = battle.units[commands[0].unit]
        self.foes = [other for other in battle.units if other.standing and other.side in foes]
        self.rest = next((each for each in self.commands if each.verb == "stand"), self.commands[0])

    def strike(self) -> Any:
        """The weakest enemy in reach, with the most dice."""
        hp = {foe.id: foe.hp for foe in self.foes}
        blows = [each for each in self.commands if each.verb == "use" and each.target in hp]
        return min(blows, key=lambda blow: (hp[blow.target], -blow.dice), default=None)

    def move(self, cost: Callable[[Square], float]) -> Any:
        """To the square that costs least, if that is not the one that it stands on."""
        moves = [each for each in self.commands if each.verb == "move"]
        best = min(moves, key=lambda move: (cost(move.path[-1]), move.gait == "walk"), default=None)
        return best if best and cost(best.path[-1]) < cost(self.unit.at) else None

    def towards(self, squares: Iterable[Square]) -> Any:
        steps = self.steps_from(squares)
        return self.move(lambda at: steps.get(at, _FAR))

    def away(self, enough: int = _FAR) -> Any:
        steps = self.steps_from(foe.at for foe in self.foes)
        return self.move(lambda at: -min(enough, steps.get(at, _FAR)))

    def is_open(self, at: Square) -> bool:
        try:
            return self.battle.terrain_at(at) not in _BARRIERS
        except IndexError:
            return False

    def steps_from(self, squares: Iterable[Square]) -> dict[Square, int]:
        """On foot, the nearest first."""
        steps = dict.fromkeys(squares, 0)
        queue = list(steps)
        for x, y in queue:
            for at in ((x, y - 1), (x + 1, y), (x, y + 1), (x - 1, y)):
                if at not in steps and self.is_open(at):
                    steps[at] = steps[x, y] + 1
                    queue.append(at)
        return steps

    def is_alley(self, at: Square) -> bool:
        x, y = at
        sides = (((x - 1, y), (x + 1, y)), ((x, y - 1), (x, y + 1)))
        return any(not self.is_open(one) and not self.is_open(other) for one, other in sides)


def run(turn: Turn) -> Any:
    return turn.towards(turn.goal) or turn.strike()


def camp(turn: Turn) -> Any:
    return turn.strike() or turn.towards(filter(turn.is_alley, turn.steps_from([turn.unit.at])))


def hide(turn: Turn) -> Any:
    return turn.away()


def kite(turn: Turn) -> Any:
    return turn.strike() or turn.away(enough=10)


def stand(turn: Turn) -> Any:
    return turn.strike()


def gang_up(turn: Turn) -> Any:
    weakest = sorted(turn.foes, key=lambda foe: foe.hp)[:1]
    return turn.strike() or turn.towards(foe.at for foe in weakest)


def do_nothing(turn: Turn) -> Any:
    return None


SCRIPTS: dict[str, Callable[[Turn], Any]] = {
    script.__name__: script for script in (run, camp, hide, kite, stand, gang_up, do_nothing)
}


def scripted_command(battle: "Battle", script: str, foes: Collection[int], goal: Collection[Square]) -> Any:
    """`foes` are the sides that it fights."""
    commands: list[Any] = list(game.legal_commands(battle))
    if commands[0].verb in _ANSWERS:
        return game.choose(battle, "normal")
    turn = Turn(battle, [each for each in commands if each.unit == commands[0].unit], foes, goal)
    return SCRIPTS[script](turn) or turn.rest
