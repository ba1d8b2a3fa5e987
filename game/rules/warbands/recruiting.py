"""A warband bought at random."""

from collections.abc import Sequence
from random import Random

from game.rules.data.library import Library
from game.rules.warbands.warband import (
    MOST_MEMBERS,
    SLOTS,
    Member,
    Warband,
    gear_fault,
    gear_in,
    may_buy,
    member_cost,
    taking,
)

_SHOPPING_TRIPS = 8


def random_warband(
    library: Library, creatures: Sequence[str], budget: int, rng: Random, most: int = MOST_MEMBERS
) -> Warband:
    """Of several tries, the one that spends most on bodies; the change goes on gear. It may be empty."""
    costs = {id: member_cost(Member(id), library) for id in creatures}
    tries = (_bodies(costs, budget, rng, min(most, MOST_MEMBERS)) for _ in range(3))
    ids = max(tries, key=lambda ids: sum(map(costs.__getitem__, ids)))
    members = [Member(id) for id in sorted(ids, key=lambda id: (-costs[id], id))]
    change = budget - sum(map(costs.__getitem__, ids))
    for _ in range(_SHOPPING_TRIPS * bool(members)):
        number = rng.randrange(len(members))
        paid = member_cost(members[number], library)
        dearer = {each: member_cost(each, library) - paid for each in refits(members[number], library)}
        if offers := [each for each, extra in dearer.items() if 0 < extra <= change]:
            members[number] = rng.choice(offers)
            change -= dearer[members[number]]
    return Warband("", tuple(members))


def _bodies(costs: dict[str, int], budget: int, rng: Random, most: int) -> list[str]:
    ids: list[str] = []
    while len(ids) < most and (affordable := [id for id, cost in costs.items() if cost <= budget]):
        # With few places left for many points, only the dear ones can spend them.
        least = min(budget / (most - len(ids)), max(map(costs.__getitem__, affordable)))
        ids.append(rng.choice([id for id in affordable if costs[id] >= least]))
        budget -= costs[ids[-1]]
    return ids


def refits(member: Member, library: Library) -> list[Member]:
    """Each one change of gear. Casters buy MP, and the others a weapon of the skill that they use."""
    base = library.creatures[member.creature]
    casts = "magic" in base.ratings
    skills = [library.weapons[id].skill for id in base.weapons[:1] if not casts]
    changed = (
        taking(member, slot, id, library)
        for slot in SLOTS
        for id in gear_in(library, slot)
        if not may_buy(base, slot, id, library)
        and (slot != "weapons" or library.weapons[id].skill in skills)
        and (slot != "items" or library.items[id].heal or casts)
    )
    return [refit for refit in changed if not gear_fault(refit, library)]
