"""A generated map's title, briefing and sides, in both languages."""

from collections.abc import Mapping
from functools import cache

from game.content.folders import ASSETS
from game.content.generator.recipe import Recipe
from game.content.generator.rng import Rng
from game.content.yaml.reader import read_yaml
from game.rules.data.scenario import Texts

_EPITHETS = 16
_SUFFIXES = {"en": "", "ja": "_ja"}


@cache
def _words(language: str) -> dict[str, str]:
    """Only this file, since the whole catalogue takes longer to read than a map does to make."""
    return read_yaml(ASSETS / "words" / language / "generated.yaml", dict[str, str])


def texts(recipe: Recipe, place: str, factions: Mapping[int, str], rounds: int) -> Texts:
    epithet = Rng(recipe.seed, f"title {recipe.theme}").between(1, _EPITHETS)
    found = {}
    for language, suffix in _SUFFIXES.items():
        words = _words(language)
        names = {side: words.get(f"generated.faction.{id}", id) for side, id in factions.items()}
        found["title" + suffix] = words[f"generated.epithet.{epithet}"].format(
            place=words[f"generated.{place}"]
        )
        found["briefing" + suffix] = words["generated.briefing"].format(
            ground=words[f"generated.{place}.about"],
            aim=words[f"generated.aim.{recipe.objective}"].format(rounds=rounds),
        )
        if recipe.objective == "escape":
            found["objective_text" + suffix] = words["generated.escape"].format(rounds=rounds)
        if len(set(names.values())) == len(names):
            found |= {f"side_{side}_name{suffix}": name for side, name in names.items()}
    return found


def gate_texts() -> Texts:
    return {"say" + suffix: _words(language)["generated.gate"] for language, suffix in _SUFFIXES.items()}
