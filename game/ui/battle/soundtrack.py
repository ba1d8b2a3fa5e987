"""Which piece of music a battle calls for."""

from collections.abc import Collection

from game.rules.state.battle import Battle


def piece_for(battle: Battle, people: Collection[int]) -> str:
    """`people` are the sides that persons play. With none, every side is followed alike.

    A last stand begins when a side is down to a third of its units. Wounds are not counted, since
    healing would then switch the music to and fro.
    """
    sides = people or battle.scenario.sides
    if battle.result:
        return "victory" if any(side in sides for side in battle.result.winners) else "defeat"
    for side in sides:
        fallen = sum(unit.side == side and unit.status == "down" for unit in battle.units)
        if 0 < 2 * len(battle.standing(side)) <= fallen:
            return "last_stand"
    # Each map keeps to one of the two.
    return ("battle", "skirmish")[sum(map(ord, battle.scenario.title)) % 2]
