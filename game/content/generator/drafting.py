"""From a recipe to a site and its scenario."""

from game.board.ground import Ground
from game.content.generator.chance import Chance
from game.content.generator.recipe import Recipe
from game.content.generator.site import Site, box
from game.content.generator.warbands import buy, draw_up, factions
from game.problems import BadInput, Problem
from game.rules.data.library import Library
from game.rules.data.scenario import Placement, Scenario, Zone
from game.rules.warbands.prices import PAR, creature_cost

_FLOORS = {"field": "grass", "forest": "fen", "town": "cobbles", "cave": "cave", "snow": "snow"}


def draft(recipe: Recipe, library: Library) -> tuple[Site, Scenario]:
    site = Site(recipe.size, chance := Chance(recipe.seed, "site"))
    width, height = recipe.size
    site.paint("Ground", _FLOORS[recipe.theme], site.squares)
    rows = [height // 2 - 2] * 2 if recipe.sides == 2 else [0, 0, height - 5, height - 5]
    site.camps = [box(width - 5 if n % 2 else 1, rows[n], 4, 5) for n in range(recipe.sides)]
    for x in 6, width - 7:
        site.paint("Features", "thicket", box(x, height // 2 - 2, 1, 5))
    ground = Ground(terrain := site.terrain(), library.terrain)
    units, zones = [], [Zone("deploy", side, tuple(camp)) for side, camp in enumerate(site.camps, 1)]
    for side, camp in enumerate(site.camps, 1):
        faction = (recipe.faction if side == 2 else None) or chance.pick(list(factions(library)))
        points = (side == 2 and recipe.points) or 500
        ids = [recipe.boss] if side == 2 and recipe.boss else []
        points -= sum(creature_cost(library.creatures[id], library) for id in ids)
        offered = factions(library)[faction]
        offered = [id for id in offered if creature_cost(library.creatures[id], library) < 2 * PAR]
        ids += buy(offered, points, library, chance)
        if side == 1 and recipe.party is not None:
            ids = list(recipe.party)
        if (bodies := draw_up(ids, camp, (width // 2, height // 2), ground, library)) is None:
            raise BadInput(Problem("", "", "there is no room for the warbands"))
        led = recipe.objective == "leader"
        units += [Placement("", ids[b.id], side, b.at, leader=led and not b.id) for b in bodies]
    if recipe.objective == "hold":
        zones.append(Zone("goal", 0, tuple(box(width // 2 - 1, height // 2 - 1, 2, 2))))
    if recipe.objective == "escape":
        zones.append(Zone("goal", 1, tuple(box(width - 1, 1, 1, 3))))
    limit = 6 if recipe.objective == "survive" else None
    title = f"{recipe.theme.capitalize()} {recipe.seed}"
    return site, Scenario(
        terrain, tuple(units), tuple(zones), title, objective=recipe.objective, round_limit=limit
    )
