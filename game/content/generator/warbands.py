"""Buys each side a warband from one faction, and draws it up in its camp."""

from collections.abc import Mapping, Sequence

from game.board.board import Board
from game.board.body import Body
from game.board.geometry import STEPS, Square, way_of
from game.board.ground import Ground
from game.content.generator.recipe import Recipe
from game.content.generator.rng import Rng
from game.content.generator.site import NoRoom
from game.content.generator.ways import way
from game.rules.data.library import Library
from game.rules.data.scenario import PROTAGONIST, Placement, Zone, allied_sides
from game.rules.warbands.prices import PAR, creature_cost
from game.rules.warbands.warband import start_fault

_OFFERS = 60
_MOST_MEMBERS = 10
_WOUNDED_PERCENT = 60
# How far under its budget the points of equal warbands may be.
_LEEWAY = 60
# What it costs a place, in half squares squared, to be right beside another unit.
_CROWDING = 24


def factions(library: Library) -> dict[str, list[str]]:
    """The creatures of each, all in the order of their ids."""
    found: dict[str, list[str]] = {}
    for id, creature in sorted(library.creatures.items()):
        if creature.faction:
            found.setdefault(creature.faction, []).append(id)
    return dict(sorted(found.items()))


def usual_points(recipe: Recipe) -> int:
    area = recipe.size[0] * recipe.size[1]
    return (450 if area < 280 else 550 if area < 450 else 750) - 100 * (recipe.sides > 2)


def pick_factions(recipe: Recipe, library: Library, rng: Rng) -> dict[int, str]:
    """By side, and all different if there are enough. A party that the recipe gives has none."""
    asked = recipe.faction or (library.creatures[recipe.boss].faction if recipe.boss else None)
    # A faction comes up the more often, the more kinds of creature it has.
    lots = rng.shuffled(faction for faction, ids in factions(library).items() for _ in ids)
    drawn = [faction for faction in dict.fromkeys(lots) if faction != asked][: recipe.sides]
    others = rng.shuffled(drawn) or [asked or ""]
    sides = range(1 + (recipe.party is not None), recipe.sides + 1)
    return {side: others[side % len(others)] for side in sides} | ({2: asked} if asked else {})


class WarbandBuilder:
    """For one map. Whoever it places can get to its goal and to every other camp."""

    def __init__(
        self, recipe: Recipe, zones: Sequence[Zone], ground: Ground, library: Library, rng: Rng
    ) -> None:
        self._recipe, self._zones, self._ground, self._library = recipe, zones, ground, library
        self._rng = rng
        self._camps = {zone.side: zone.squares for zone in zones if zone.kind == "deploy"}
        self._costs = {id: creature_cost(creature, library) for id, creature in library.creatures.items()}

    def units(self, factions: Mapping[int, str]) -> list[Placement]:
        """Raises NoRoom. Unless the recipe sets the points of one, the warbands cost exactly the same."""
        recipe = self._recipe
        offers = {side: self._offers(side, faction) for side, faction in factions.items()}
        equal = [side for side in offers if side != 2 or not recipe.points]
        bought = {side: offers[side][max(offers[side])] for side in offers}
        if len(equal) > 1:
            shared = [points for points in offers[equal[0]] if all(points in offers[side] for side in equal)]
            if not (shared := sorted(n for n in shared if n > usual_points(recipe) - _LEEWAY)):
                raise NoRoom
            points = self._rng.pick(shared)
            bought |= {side: offers[side][points] for side in equal}
        if recipe.party is not None:
            bought[1] = list(recipe.party)
        led = recipe.objective == "leader"
        return [
            Placement("", id, side, body.at, leader=led and body.id == 0, hp=self._hp(side, id))
            for side, ids in sorted(bought.items())
            for id, body in zip(ids, self._draw_up(side, ids), strict=True)
        ]

    def _hp(self, side: int, id: str) -> int | None:
        """A side that need only survive would win too often at full strength."""
        recipe = self._recipe
        if (
            recipe.objective != "survive"
            or recipe.party is not None
            or side not in allied_sides(recipe.teams, PROTAGONIST)
        ):
            return None
        return max(1, self._library.creatures[id].hp * _WOUNDED_PERCENT // 100)

    def _offers(self, side: int, faction: str) -> dict[int, list[str]]:
        """Warbands by their cost, each with the boss or the dearest first."""
        recipe, costs = self._recipe, self._costs
        boss = [recipe.boss] if side == 2 and recipe.boss else []
        budget = (side == 2 and recipe.points) or usual_points(recipe)
        # The greatest creatures would be most of a small warband, and meet a party only as its boss.
        dearest = max(2 * PAR - 1, budget // 3 * (recipe.party is None))
        kinds = [id for id in factions(self._library).get(faction, ()) if id not in boss]
        kinds = [id for id in kinds if costs[id] <= dearest and self._gets_there(side, id, self._camps[side])]
        if boss and self._area(boss[0]) > 4:
            kinds = [id for id in kinds if self._area(id) == 1]
        left = budget - sum(costs[id] for id in boss)
        bands = (boss + self._mixed(kinds, left) for _ in range(_OFFERS))
        if not (offers := {sum(costs[id] for id in ids): ids for ids in bands if ids}):
            raise NoRoom
        return offers

    def _mixed(self, kinds: Sequence[str], points: int) -> list[str]:
        ids: list[str] = []
        large, costs = [id for id in kinds if self._area(id) > 1], self._costs
        most_large = 1 + points // (7 * PAR)
        while len(ids) < _MOST_MEMBERS:
            room = sum(id in large for id in ids) < most_large
            if not (within := [id for id in kinds if costs[id] <= points and (room or id not in large)]):
                break
            # The least common of three, so that no warband is all of one kind.
            ids.append(min((self._rng.pick(within) for _ in range(3)), key=ids.count))
            points -= costs[ids[-1]]
        return sorted(ids, key=lambda id: -costs[id])

    def _area(self, id: str) -> int:
        return len(self._library.creatures[id].stands_on.squares)

    def _gets_there(self, side: int, id: str, starts: Sequence[Square]) -> bool:
        """And by no great detour."""
        creature, ground = self._library.creatures[id], self._ground
        for zone in self._zones:
            if zone.side in (0, side) if zone.kind == "goal" else zone.side != side:
                ends = ground.touching(ground.bits(zone.squares), creature.stands_on.squares)
                path = way(ground, starts, list(ground.squares(ends)), creature.stands_on, creature.traits)
                if not ends & ground.bits(starts) and not 0 < len(path) <= ground.width + ground.height:
                    return False
        return True

    def _draw_up(self, side: int, ids: Sequence[str]) -> list[Body]:
        """Fighters in front, and nobody sharing a square. Raises NoRoom."""
        camp, ground = self._camps[side], self._ground
        (left, top), (right, bottom) = camp[0], camp[-1]
        dx, dy = STEPS[way_of((ground.width - left - right, ground.height - top - bottom))]
        placed: dict[int, Body] = {}
        for number in sorted(range(len(ids)), key=lambda n: -self._area(ids[n])):
            creature, board = self._library.creatures[ids[number]], Board(ground, placed.values())
            ahead = -2 if self._library.keeps_back(creature) else 2
            ranked = []
            for at in camp:
                body = Body(number, side, at, creature.stands_on, traits=creature.traits)
                gap = min(map(body.distance_to, board.bodies), default=2)
                if gap and not start_fault(board, body, camp):
                    x, y = body.doubled_centre
                    off = (x - left - right - 1 - ahead * dx) ** 2 + (y - top - bottom - 1 - ahead * dy) ** 2
                    ranked.append((off + _CROWDING * (gap == 1), self._rng.between(0, 99), body))
            if not ranked or not self._gets_there(side, ids[number], [min(ranked)[2].at]):
                raise NoRoom
            placed[number] = min(ranked)[2]
        return [placed[number] for number in range(len(ids))]
