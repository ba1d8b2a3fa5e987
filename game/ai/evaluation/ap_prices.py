"""What it costs a unit to spend AP now, and so not have it for the blows still to come this round."""

from functools import lru_cache
from itertools import accumulate
from math import exp


@lru_cache(maxsize=20_000)
def prices(purse: int, reserve: int, need: int, defence: float, debt: float) -> tuple[float, ...]:
    """The price of paying each amount, from nothing to the whole purse.

    The unit will want about `need` dice, each worth `defence`. A die of reserve costs `debt` next round.
    """

    def wanted(nth: int) -> float:
        """The chance that the rest of the round calls for this many dice."""
        return 1.0 if nth <= 0 else exp(-0.7 * (nth / need) ** 2) if need else 0.0

    each = (
        debt * wanted(nth - reserve) + max(0, defence - debt) * wanted(nth) for nth in range(purse, 0, -1)
    )
    return (0.0, *accumulate(each))
