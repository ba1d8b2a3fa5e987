"""All that decides a generated map."""

import re
import secrets
import unicodedata
from dataclasses import dataclass, replace
from typing import get_args

from game.content.generator.looks import LOOKS
from game.content.generator.rng import Rng
from game.rules.data.scenario import Objective, Teams

THEMES = tuple(LOOKS)
SIZES = {"small": (20, 12), "medium": (24, 14), "large": (30, 18)}
OBJECTIVES: tuple[Objective, ...] = get_args(Objective)
SIDES = (2, 3, 4)
_MOST_SEED = 2**64 - 1
_SMALLEST, _LARGEST = (16, 12), (64, 64)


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

    @property
    def teams(self) -> Teams:
        return ((1, 3), (2, 4)) if self.sides == 4 else ()

    def __str__(self) -> str:
        """What a player copies: the seed, and whatever else differs from what the seed picks."""
        usual = _words(random_recipe(self.seed))
        return " ".join([str(self.seed), *(word for word in _words(self) if word not in usual)])


def read_seed(text: str) -> int:
    """Raises ValueError."""
    if re.fullmatch(r"\d{1,20}", text) and int(text) <= _MOST_SEED:
        return int(text)
    raise ValueError(f"'{text}' is not a whole number from 0 to {_MOST_SEED}")


def read_size(text: str) -> tuple[int, int]:
    """A name or WxH. Raises ValueError."""
    if text in SIZES:
        return SIZES[text]
    if found := re.fullmatch(r"(\d{1,3})[x×](\d{1,3})", text.lower()):
        width, height = map(int, found.groups())
        if _SMALLEST[0] <= width <= _LARGEST[0] and _SMALLEST[1] <= height <= _LARGEST[1]:
            return width, height
    span = "from {}x{} to {}x{}".format(*_SMALLEST, *_LARGEST)
    raise ValueError(f"'{text}' is not {', '.join(SIZES)}, or a size {span}")


def read_recipe(text: str) -> Recipe:
    """The opposite of `str`, in any letter case or width. Raises ValueError."""
    seed, *words = unicodedata.normalize("NFKC", text).lower().split() or [""]
    recipe, sides = random_recipe(read_seed(seed)), {f"{count}p": count for count in SIDES}
    for word in words:
        if word in THEMES:
            recipe = replace(recipe, theme=word)
        elif word in OBJECTIVES:
            recipe = replace(recipe, objective=OBJECTIVES[OBJECTIVES.index(word)])
        else:
            recipe = (
                replace(recipe, sides=sides[word]) if word in sides else replace(recipe, size=read_size(word))
            )
    return recipe


def _words(recipe: Recipe) -> list[str]:
    return [recipe.theme, size_name(recipe.size), recipe.objective, f"{recipe.sides}p"]


def size_name(size: tuple[int, int]) -> str:
    return next((name for name in SIZES if SIZES[name] == size), "{}x{}".format(*size))


def random_recipe(seed: int) -> Recipe:
    """For two sides and the medium size, with the theme and the objective that the seed picks."""
    rng = Rng(seed, "recipe")
    return Recipe(seed, theme=rng.pick(THEMES), objective=rng.pick(("rout", *OBJECTIVES)))


def fresh_seed() -> int:
    """Short enough to read out."""
    return secrets.randbelow(1_000_000)
