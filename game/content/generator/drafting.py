"""From a recipe to a site and its scenario: tries are made in turn until one passes every test."""

from itertools import combinations

from game.board.body import square_footprint
from game.board.ground import Ground
from game.content.generator.camps import build_gatehouse, pitch_camps, pitch_tents
from game.content.generator.cover import block_sight, place_extras
from game.content.generator.decoration import decorate
from game.content.generator.landscape import build_rim, lay_roads
from game.content.generator.looks import LOOKS
from game.content.generator.plans import FOR_THREE, PLANS
from game.content.generator.recipe import Recipe
from game.content.generator.rng import Rng
from game.content.generator.site import NoRoom, Site
from game.content.generator.texts import gate_texts, texts
from game.content.generator.warbands import WarbandBuilder, pick_factions, usual_points
from game.content.generator.ways import main_ways, way
from game.problems import BadInput, Problem
from game.rules.data.library import Library
from game.rules.data.scenario import MapEvent, Scenario, Zone, allied_sides

_TRIES = 100
# So many tries go to one plan, or the plans that are easy to fit would crowd out the others.
_TRIES_A_PLAN = 6
_MOST_PLANS = 2
# The rounds to hold, the round in which the gate opens, and the rounds to survive.
_ROUNDS = {"hold": 3, "escape": 4, "survive": 8}
# A given party has fewer to lose, and more battles ahead.
_PARTY_ROUNDS = _ROUNDS | {"survive": 6}


def draft(recipe: Recipe, library: Library) -> tuple[Site, Scenario]:
    """Raises BadInput if no try has room for the recipe."""
    rng = Rng(recipe.seed, f"plan {recipe.theme}")
    look = rng.pick(LOOKS[recipe.theme])
    plans = rng.shuffled(look.plans)
    if recipe.sides == 3:
        plans = rng.shuffled(plan for plan in (*plans, "stones") if plan in FOR_THREE)
    named = [library.creatures[id].stands_on for id in (recipe.boss, *(recipe.party or ())) if id]
    way_width = max([2, *(max(footprint.width, footprint.height) for footprint in named)])
    for number in range(_TRIES):
        site = Site(recipe.size, look, way_width, Rng(recipe.seed, f"site {recipe.theme} {number}"))
        site.name = next(iter(plans[number // _TRIES_A_PLAN : _MOST_PLANS]), "clearing")
        try:
            _lay_out(site, recipe, library, number)
            scenario = _scenario(site, recipe, library, Rng(recipe.seed, f"warbands {number}"))
        except NoRoom:
            continue
        decorate(site)
        return site, scenario
    raise BadInput(Problem(str(recipe), "", "there is no room for these warbands; try a larger size"))


def _lay_out(site: Site, recipe: Recipe, library: Library, failures: int) -> None:
    site.paint("Ground", site.look.floor, site.squares)
    points = max(usual_points(recipe), recipe.points or 0)
    rows = 3 + (points > 450 or recipe.sides == 2) + (points >= 700)
    pitch_camps(site, recipe.sides, (max(4, site.way_width + 1), 5 if site.way_width > 2 else rows))
    site.goal = site.middle(2, 2)
    hold = recipe.objective == "hold"
    if hold:
        site.kept.update(site.goal)
    PLANS[site.name](site, hold)
    foes = [
        (camp, other)
        for (side, camp), (other_side, other) in combinations(enumerate(site.camps, 1), 2)
        if other_side not in allied_sides(recipe.teams, side)
    ]
    if recipe.objective == "escape":
        build_gatehouse(site)
    pitch_tents(site)
    # Where room is short, most of the rim waits until the ways have taken theirs.
    cramped = site.way_width > 3 or site.rng.between(2, 12) < failures
    build_rim(site, thin=cramped)
    block_sight(site, foes, library)
    lay_roads(site, library)
    if cramped:
        build_rim(site, thin=False)
    place_extras(site)
    ground = Ground(site.terrain(), library.terrain)
    if not main_ways(ground, foes, site.way_width):
        raise NoRoom
    if hold:
        steps = [len(way(ground, camp, site.goal, square_footprint(1))) for camp in site.camps]
        # On a map of an awkward shape, three sides cannot all be as near the goal.
        if not min(steps) or max(steps) - min(steps) >= recipe.sides + failures // _TRIES_A_PLAN:
            raise NoRoom


def _scenario(site: Site, recipe: Recipe, library: Library, rng: Rng) -> Scenario:
    ground, objective = Ground(terrain := site.terrain(), library.terrain), recipe.objective
    factions = pick_factions(recipe, library, rng)
    zones = [Zone("deploy", side, tuple(camp)) for side, camp in enumerate(site.camps, 1)]
    if objective == "hold":
        zones.append(Zone("goal", 0, tuple(site.goal)))
    elif objective == "escape":
        zones.append(Zone("goal", 1, tuple(site.way_out)))
    units = WarbandBuilder(recipe, zones, ground, library, rng).units(factions)
    rounds = (_ROUNDS if recipe.party is None else _PARTY_ROUNDS).get(objective, 0)
    runners = (sum(unit.side in allied_sides(recipe.teams, 1) for unit in units) + 2) // 3
    gate = MapEvent("round", round=rounds, remove=("Portcullis",), add=("Way out",), texts=gate_texts())
    return Scenario(
        terrain,
        tuple(units),
        tuple(zones),
        objective=objective,
        round_limit=rounds if objective == "survive" else None,
        hold_rounds=rounds if objective == "hold" else None,
        escape_count=runners if objective == "escape" and recipe.party is None else None,
        teams=recipe.teams,
        events=(gate,) if objective == "escape" else (),
        texts=texts(recipe, site.name, factions, rounds),
    )
