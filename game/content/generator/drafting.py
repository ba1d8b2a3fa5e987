"""From a recipe to a site and its scenario: tries are made in turn until one passes every test."""

from collections.abc import Sequence
from itertools import combinations

from game.board.body import square_footprint
from game.board.geometry import Square
from game.board.ground import Ground
from game.content.generator.chance import Chance
from game.content.generator.dressing import dress
from game.content.generator.landscape import (
    build_gatehouse,
    close_in,
    furnish,
    lay_roads,
    pitch_camps,
    pitch_tents,
    screen,
)
from game.content.generator.looks import LOOKS
from game.content.generator.plans import FOR_THREE, PLANS
from game.content.generator.recipe import Recipe
from game.content.generator.site import Site, Unfit
from game.content.generator.texts import gate_texts, texts
from game.content.generator.warbands import Muster, pick_factions, usual_points
from game.content.generator.ways import main_ways, way
from game.problems import BadInput, Problem
from game.rules.data.library import Library
from game.rules.data.scenario import MapEvent, Scenario, Teams, Zone, allied_sides

_TRIES = 100
# So many tries go to one plan, or the plans that are easy to fit would crowd out the others.
_TRIES_A_PLAN = 6
_MOST_PLANS = 2
# The rounds to hold, the round in which the gate opens, and the rounds to survive.
_ROUNDS = {"hold": 3, "escape": 4, "survive": 6}


def draft(recipe: Recipe, library: Library) -> tuple[Site, Scenario]:
    """Raises BadInput if no try has room for the recipe."""
    chance = Chance(recipe.seed, f"plan {recipe.theme}")
    look = chance.pick(LOOKS[recipe.theme])
    plans = chance.shuffled(plan for plan in look.plans if recipe.sides != 3 or plan in FOR_THREE)
    named = [library.creatures[id].stands_on for id in (recipe.boss, *(recipe.party or ())) if id]
    gauge = max([2, *(max(footprint.width, footprint.height) for footprint in named)])
    for number in range(_TRIES):
        site = Site(recipe.size, look, gauge, Chance(recipe.seed, f"site {recipe.theme} {number}"))
        site.name = next(iter(plans[number // _TRIES_A_PLAN : _MOST_PLANS]), "clearing")
        try:
            _lay_out(site, recipe, library, number)
            scenario = _scenario(site, recipe, library, Chance(recipe.seed, f"warbands {number}"))
        except Unfit:
            continue
        dress(site)
        return site, scenario
    raise BadInput(Problem(str(recipe), "", "there is no room for these warbands; try a larger size"))


def _teams(recipe: Recipe) -> Teams:
    return ((1, 3), (2, 4)) if recipe.sides == 4 else ()


def _lay_out(site: Site, recipe: Recipe, library: Library, failures: int) -> None:
    site.paint("Ground", site.look.floor, site.squares)
    points = max(usual_points(recipe), recipe.points or 0)
    rows = 3 + (points > 450 or recipe.sides == 2) + (points >= 700)
    pitch_camps(site, recipe.sides, (max(4, site.gauge + 1), 5 if site.gauge > 2 else rows))
    site.goal = site.middle(2, 2)
    hold = recipe.objective == "hold"
    site.kept.update(site.goal * hold)
    PLANS[site.name](site, hold)
    foes = [
        (camp, other)
        for (side, camp), (other_side, other) in combinations(enumerate(site.camps, 1), 2)
        if other_side not in allied_sides(_teams(recipe), side)
    ]
    if recipe.objective == "escape":
        build_gatehouse(site)
    pitch_tents(site)
    close_in(site, thin=site.gauge > 3 or site.chance.between(0, 16) < failures)
    screen(site, foes, library)
    lay_roads(site, library)
    furnish(site)
    ground = Ground(site.terrain(), library.terrain)
    if not main_ways(ground, foes, site.gauge) or (hold and not _is_even(ground, site.camps, site.goal)):
        raise Unfit


def _is_even(ground: Ground, camps: Sequence[Sequence[Square]], goal: Sequence[Square]) -> bool:
    steps = [len(way(ground, camp, goal, square_footprint(1))) for camp in camps]
    return min(steps) > 0 and max(steps) - min(steps) <= len(camps) - 1


def _scenario(site: Site, recipe: Recipe, library: Library, chance: Chance) -> Scenario:
    ground, objective = Ground(terrain := site.terrain(), library.terrain), recipe.objective
    factions = pick_factions(recipe, library)
    zones = [Zone("deploy", side, tuple(camp)) for side, camp in enumerate(site.camps, 1)]
    if objective == "hold":
        zones.append(Zone("goal", 0, tuple(site.goal)))
    elif objective == "escape":
        zones.append(Zone("goal", 1, tuple(site.way_out)))
    units = Muster(recipe, zones, ground, library, chance).units(factions)
    rounds = _ROUNDS.get(objective, 0)
    runners = (sum(unit.side in allied_sides(_teams(recipe), 1) for unit in units) + 2) // 3
    gate = MapEvent("round", round=rounds, remove=("Portcullis",), add=("Way out",), texts=gate_texts())
    return Scenario(
        terrain,
        tuple(units),
        tuple(zones),
        objective=objective,
        round_limit=rounds if objective == "survive" else None,
        hold_rounds=rounds if objective == "hold" else None,
        escape_count=runners if objective == "escape" and recipe.party is None else None,
        teams=_teams(recipe),
        events=(gate,) if objective == "escape" else (),
        texts=texts(recipe, site.name, factions, rounds),
    )
