"""All that decides a generated map."""

from dataclasses import dataclass
from typing import get_args

from game.content.generator.chance import Chance
from game.rules.data.scenario import Objective

THEMES = ("field", "forest", "town", "cave", "snow")
SIZES = {"small": (18, 12), "medium": (22, 14), "large": (28, 18)}
OBJECTIVES: tuple[Objective, ...] = get_args(Objective)


@dataclass(frozen=True)
class Recipe:
    """Every side gets a deploy zone, and by default a warband of the same points as the others.

    `faction`, `points` and `boss` are for side 2. The boss, a creature, counts towards the points and leads.
    `party` is side 1's creatures, of which the first leads. If it is empty, side 1 has only its zone.
    """

    seed: int
    size: tuple[int, int] = SIZES["medium"]
    theme: str = "field"
    objective: Objective = "rout"
    sides: int = 2
    faction: str | None = None
    points: int | None = None
    boss: str | None = None
    party: tuple[str, ...] | None = None


def random_recipe(seed: int) -> Recipe:
    """For two sides and the medium size, with the theme and the objective that the seed picks."""
    chance = Chance(seed, "recipe")
    return Recipe(seed, theme=chance.pick(THEMES), objective=chance.pick(("rout", *OBJECTIVES)))
