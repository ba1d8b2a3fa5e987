"""The computer's own luck, which comes from the state and tells nothing of the battle's coming rolls."""

from random import Random

from game.rules.state.battle import Battle

_PRIME = 2**61 - 1


def fingerprint(battle: Battle) -> int:
    """A number made of what any player can see, without the seed.

    Facing and the hold switch are left out too: they are free, so a player could go round in circles on them.
    """
    mixed = battle.dice.rolled * 1009 + battle.round * 211 + len(battle.ready)
    if battle.turn:
        mixed = mixed * 31 + battle.turn.main + 2 * battle.turn.sub + 4 * len(battle.turn.step)
    if battle.march:
        mixed = mixed * 31 + len(battle.march.interceptors)
    if battle.strike:
        mixed = mixed * 31 + len(battle.strike.waiting)
    for unit in battle.units:
        x, y = unit.body.at
        mixed = (mixed * 1_000_003 + ((x * 521 + y) * 127 + unit.ap) * 127 + unit.hp) % _PRIME
    return mixed


def rng_for(battle: Battle) -> Random:
    return Random(fingerprint(battle))
