"""A stop's battlefield, from the generator."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from game.content.expedition.road import RunRoad
from game.content.generator import SIZES, THEMES, Recipe, factions, map_text
from game.content.skirmish import load_skirmish
from game.files import write_atomically
from game.problems import BadInput
from game.rules.data.library import Library
from game.rules.data.scenario import PROTAGONIST, Placement, Scenario
from game.rules.warbands.prices import creature_cost


def _smallest_map(recipe: Recipe, library: Library) -> str:
    """A great boss may need more room than the rest."""
    *smaller, largest = sorted(SIZES.values())
    for size in smaller:
        with suppress(BadInput):
            return map_text(replace(recipe, size=size), library)
    return map_text(replace(recipe, size=largest), library)


def generated(road: RunRoad, id: str, company: Sequence[str], path: Path, library: Library) -> Scenario:
    """With places for the company, and with its title and briefing. Writes the map. Raises BadInput."""
    stop, creatures = road.road[id], {name: road.heroes[name].creature for name in company}
    encounter = stop.encounter
    # A place for the largest hero has the generator leave it a way through.
    names = sorted(company, key=lambda name: -len(library.creatures[creatures[name]].stands_on.squares))
    boss = stop.foe if encounter.boss else None
    # The road may be older than the generator and the data.
    theme, known = encounter.theme if encounter.theme in THEMES else THEMES[0], factions(library)
    faction = next(
        each for each in (encounter.faction, library.creatures[stop.foe].faction, *known) if each in known
    )
    costs = {id: creature_cost(library.creatures[id], library) for id in (*known[faction], stop.foe)}
    recipe = Recipe(
        encounter.seed,
        theme=theme,
        objective=encounter.objective,
        faction=faction,
        points=encounter.points + costs[boss] if boss else max(encounter.points, min(costs.values())),
        boss=boss,
        party=tuple(creatures[name] for name in names[: stop.marchers]),
    )
    write_atomically(path, _smallest_map(recipe, library).encode(), flush=False)
    skirmish, places = load_skirmish(path, library), iter(names)

    def cast(unit: Placement) -> Placement:
        if unit.side == PROTAGONIST:
            # No one hero's fall ends a run.
            return replace(unit, name=next(places), leader=False)
        return replace(unit, name=encounter.boss) if unit.leader and boss else unit

    scenario, own = skirmish.scenario, skirmish.tiled.properties.items()
    texts = scenario.texts | {key: str(text) for key, text in own if key.startswith(("title", "briefing"))}
    return replace(scenario, units=tuple(map(cast, scenario.units)), texts=texts)
