"""A battle's own seeded dice."""

import hashlib
from dataclasses import dataclass


@dataclass(slots=True)
class Dice:
    """The nth die depends on the seed and n alone, so it is the same on every platform and Python."""

    seed: int
    rolled: int = 0

    def roll(self, sides: int = 6) -> int:
        digest = hashlib.blake2b(b"%d:%d" % (self.seed, self.rolled), digest_size=8).digest()
        self.rolled += 1
        return int.from_bytes(digest, "big") % sides + 1

    def draw(self) -> int:
        """A lot, for breaking a tie."""
        return self.roll(1 << 30)
