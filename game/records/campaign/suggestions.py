"""What Suggest does in camp. A simulated company does the same."""

from collections import Counter
from math import ceil
from random import Random
from typing import TypeVar

from game.ai.advice.sparring import Bout, spar
from game.records.campaign.journey import Journey
from game.rules.camp.days import sensible_plan
from game.rules.camp.growth import Pick
from game.rules.data.definitions import Item, Weapon
from game.rules.data.scenario import PROTAGONIST, Scenario, allied_sides

# A company rests until those who march have this share of their HP and MP.
_FIT, _SPENT = 0.85, 0.6
# Gear has to be this much better to be worth changing.
_BETTER = 1.005
J = TypeVar("J", bound=Journey)


def usual_foe(journey: Journey, scenario: Scenario) -> str:
    """The creature of which the next battle has most; of several, the hardiest."""
    ours, creatures = allied_sides(scenario.teams, PROTAGONIST), journey.library.creatures
    foes = Counter(unit.creature for unit in scenario.units if unit.side not in ours)
    return max(foes, key=lambda id: (foes[id], creatures[id].hp), default=journey.stop.foe)


def bout(journey: Journey, name: str, foe: str) -> Bout:
    return spar(journey.hero(name).creature, foe, journey.library)


def best_pick(journey: Journey, name: str, foe: str) -> Pick:
    return max(journey.offers(name), key=lambda pick: bout(journey.picked(name, pick), name, foe).worth)


def with_picks(journey: J, foe: str) -> J:
    for name in [hero.name for hero in journey.company]:
        while journey.picks_due(name):
            journey = journey.picked(name, best_pick(journey, name, foe))
    return journey


def best_taker(journey: Journey, id: str, foe: str) -> str | None:
    """Who gains most by this piece from the pack; None if nobody gains."""
    piece = journey.library.gift(id)
    able = [hero for hero in journey.company if not journey.fault_in_moving(id, None, hero.name)]
    if isinstance(piece, Item):
        able.sort(key=lambda hero: (len(hero.items), 0) if piece.heal else (0, -hero.creature.mp))
        return able[0].name if able else None
    if isinstance(piece, Weapon):
        # The odds know nothing of reach, so nobody changes its way of fighting.
        weapons = journey.library.weapons
        able = [
            hero for hero in able if all(weapons[w].skill == piece.skill for w in hero.creature.weapons[:1])
        ]
    gains = {
        hero.name: bout(journey.moved(id, None, hero.name), hero.name, foe).worth
        / bout(journey, hero.name, foe).worth
        for hero in able
    }
    return max((name for name in gains if gains[name] > _BETTER), key=gains.__getitem__, default=None)


def with_pack_shared(journey: J, foe: str) -> J:
    """What a better piece displaces is offered to the others in turn."""
    tried = 0
    while tried < len(journey.pack):
        if taker := best_taker(journey, id := journey.pack[tried], foe):
            journey = journey.moved(id, None, taker)
        else:
            tried += 1
    return journey


def with_purchases(journey: J, foe: str) -> J:
    """Buys what somebody gains by, the dearest first."""
    for id, price in sorted(journey.wares.items(), key=lambda ware: -ware[1]):
        if price <= journey.coins and (taker := best_taker(bought := journey.bought(id), id, foe)):
            journey = bought.moved(id, None, taker)
    return journey


def with_rest(journey: J, scenario: Scenario) -> J:
    """Until the marchers are fit or this camp has had its share of the days; a spent company takes more."""
    road = journey.campaign.definition.road
    ahead = [road[id] for id in journey.campaign.way_between(journey.stop_id, None) if id]
    share = ceil((journey.days_left + sum(stop.days for stop in ahead[:-1])) / len(ahead))
    for day in range(journey.days_left):
        going = [journey.hero(name) for name in journey.marchers(scenario)]
        health = sum(hero.hp + hero.mp / 2 for hero in going) / sum(
            h.creature.hp + h.creature.mp / 2 for h in going
        )
        if health >= (_FIT if day < share else _SPENT):
            break
        journey, _ = journey.rested(sensible_plan(journey.library, journey.company, journey.means))
    return journey


def with_way(journey: J) -> J:
    """No way is advised, so a fork goes by the campaign's seed."""
    ways = journey.ways
    return (
        journey.by_way_of(Random(f"{journey.progress.seed} {journey.rank}").choice(ways)) if ways else journey
    )


def made_ready(journey: J, scenario: Scenario) -> J:
    foe = usual_foe(journey, scenario)
    journey = with_pack_shared(with_picks(journey, foe), foe)
    return with_rest(with_pack_shared(with_purchases(journey, foe), foe), scenario)
