"""The computer's own luck, which comes from the state and tells nothing of the battle's coming rolls."""

from collections.abc import Sequence
from hashlib import blake2b
from random import Random
from typing import TypeVar

from game.rules.state.battle import Battle
from game.rules.state.unit import Unit

_T = TypeVar("_T")
_PRIME = 2**61 - 1


def fingerprint(battle: Battle, units: Sequence[Unit]) -> int:
    """A number made of what any player can see of the battle and these units, without the seed.

    Facing and the hold switch are left out too: they are free, so a player could go round in circles on them.
    """
    mixed = battle.dice.rolled * 1009 + battle.round * 211 + len(battle.ready)
    if battle.turn:
        mixed = mixed * 31 + battle.turn.main + 2 * battle.turn.sub + 4 * len(battle.turn.step)
    if battle.march:
        mixed = mixed * 31 + len(battle.march.interceptors)
    if battle.strike:
        mixed = mixed * 31 + len(battle.strike.waiting)
    for unit in units:
        x, y = unit.body.at
        mixed = (mixed * 1_000_003 + ((x * 521 + y) * 127 + unit.ap) * 127 + unit.hp) % _PRIME
    return mixed


def rng_for(battle: Battle) -> Random:
    return Random(fingerprint(battle, battle.units))


class Luck:
    """The few draws of one `random` decision, from 512 bits. Seeding a `Random` would take far longer."""

    def __init__(self, battle: Battle) -> None:
        deciding = [battle.units[id] for id in battle.pending.units] if battle.pending else []
        self._bits = int.from_bytes(blake2b(b"%d" % fingerprint(battle, deciding)).digest())

    def randint(self, least: int, most: int) -> int:
        self._bits, drawn = divmod(self._bits, most - least + 1)
        return least + drawn

    def choice(self, options: Sequence[_T]) -> _T:
        self._bits, drawn = divmod(self._bits, len(options))
        return options[drawn]

    def random(self) -> float:
        self._bits, drawn = divmod(self._bits, 1000)
        return drawn / 1000
