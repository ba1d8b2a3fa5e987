"""Buys each side a warband from one faction, and draws it up in its camp."""

from collections.abc import Mapping, Sequence

from game.board.board import Board
from game.board.body import Body
from game.board.geometry import STEPS, Square, way_of
from game.board.ground import Ground
from game.content.generator.chance import Chance
from game.rules.data.library import Library
from game.rules.warbands.prices import creature_cost
from game.rules.warbands.warband import start_fault

_TRIES = 300
_MOST_MEMBERS = 10


def factions(library: Library) -> dict[str, list[str]]:
    """The creatures of each, all in the order of their ids."""
    found: dict[str, list[str]] = {}
    for id, creature in sorted(library.creatures.items()):
        if creature.faction:
            found.setdefault(creature.faction, []).append(id)
    return dict(sorted(found.items()))


def buy(creatures: Sequence[str], points: int, library: Library, chance: Chance) -> list[str]:
    """The dearest first. Of many mixed warbands, it is the first that spends all, or that spends most."""
    costs = {id: creature_cost(library.creatures[id], library) for id in creatures}
    large = {id for id in creatures if len(library.creatures[id].stands_on.squares) > 1}
    best: list[str] = []
    for _ in range(_TRIES):
        ids = _mixed(costs, large, points, chance)
        best = max(best, ids, key=lambda ids: sum(map(costs.__getitem__, ids)))
        if sum(map(costs.__getitem__, best)) == points:
            break
    return sorted(best, key=lambda id: -costs[id])


def _mixed(costs: Mapping[str, int], large: set[str], points: int, chance: Chance) -> list[str]:
    ids: list[str] = []
    most_large = 1 + points // 700
    while len(ids) < _MOST_MEMBERS:
        room = sum(id in large for id in ids) < most_large
        offers = [id for id, cost in costs.items() if cost <= points and (room or id not in large)]
        if not offers:
            break
        # The less common of two, so that no warband is all of one kind.
        ids.append(min(chance.pick(offers), chance.pick(offers), chance.pick(offers), key=ids.count))
        points -= costs[ids[-1]]
    return ids


def draw_up(
    ids: Sequence[str], camp: Sequence[Square], towards: Square, ground: Ground, library: Library
) -> list[Body] | None:
    """Fighters in front, and nobody sharing a square. None if there is no room."""
    placed: dict[int, Body] = {}
    (left, top), (right, bottom) = min(camp), max(camp)
    lean = STEPS[way_of((2 * towards[0] - left - right, 2 * towards[1] - top - bottom))]
    for number in sorted(range(len(ids)), key=lambda n: -len(library.creatures[ids[n]].stands_on.squares)):
        creature = library.creatures[ids[number]]
        way = -2 if library.keeps_back(creature) else 2
        ideal = left + right + 1 + way * lean[0], top + bottom + 1 + way * lean[1]
        body = Body(number, 0, (0, 0), creature.stands_on, traits=creature.traits)
        board = Board(ground, placed.values())
        ranked = []
        for each in map(body.placed, camp):
            gap = min(map(each.distance_to, board.bodies), default=2)
            (x, y) = each.doubled_centre
            if gap and not start_fault(board, each, camp):
                ranked.append(((x - ideal[0]) ** 2 + (y - ideal[1]) ** 2 + 14 * (gap == 1), each.at))
        if not ranked:
            return None
        placed[number] = body.placed(min(ranked)[1])
    return [placed[number] for number in range(len(ids))]
