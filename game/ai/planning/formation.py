"""Where a unit belongs among its allies: in line with the fighters, or behind them."""

from collections.abc import Callable
from math import inf
from statistics import median_high
from typing import NamedTuple

from game.ai.evaluation.roles import is_rooted, is_vital
from game.ai.evaluation.threats import Threats
from game.board.geometry import Square
from game.rules.state.unit import Unit

# In steps: how far a fighter may be ahead of the line, and how far behind it a shooter or healer keeps.
_LEAD, _REAR = 2, 2
# An ally that is farther off than this is fighting another battle.
_COMPANY = 14
# The AP that an ally is taken to keep when it hurries after the others.
_KEPT = 4


class Line(NamedTuple):
    """In steps from the enemy or the zone: the nearest that a unit should be, and the farthest.

    A unit that is `screened` is to leave the fighting at close quarters to others.
    """

    front: int = 0
    rear: float = inf
    screened: bool = False


def place_in_line(view: Threats, steps_from: Callable[[Square], int]) -> Line:
    """A fighter goes no farther than half of the others can follow, and follows one that has gone."""
    battle, order, unit = view.battle, view.order, view.unit

    def fights_in_front(each: Unit) -> bool:
        profile = view.profiles.profile(each)
        is_frail = 2 * each.hp <= battle.creature(each).hp and is_vital(battle, each)
        return bool(profile.usual_attack) and not (profile.ranged or profile.aids or is_frail)

    def by_the_end_of_the_round(ally: Unit) -> int:
        if not order.has_blow_left(battle, ally) or ally.grappled:
            return steps_from(ally.at)
        hurried = ally.copy()
        hurried.ap = max(0, ally.ap - _KEPT)
        return max(0, steps_from(ally.at) - max(order.most_steps(battle, hurried, g) for g in order.gaits))

    near = (ally for ally in view.allies if unit.distance_to(ally) <= _COMPANY and not is_rooted(ally))
    fighters = list(filter(fights_in_front, near))
    if not fighters:
        return Line()
    foremost = min(steps_from(ally.at) for ally in fighters)
    if not fights_in_front(unit):
        return Line(foremost + _REAR, screened=True)
    # In a phase the whole side moves before the enemy can answer, so nobody is left alone.
    if not order.runs_on_ap:
        return Line()
    # One that has chosen to stay behind holds nobody back, so long as another may still come.
    here = steps_from(unit.at)
    coming = [steps for steps in map(by_the_end_of_the_round, fighters) if steps < here]
    return Line(max(0, median_high(coming or [foremost]) - _LEAD), foremost + _LEAD)
