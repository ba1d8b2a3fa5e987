"""Adding floats the same way on every Python, so that one seed gives one battle."""

import sys
from collections.abc import Callable, Iterable
from functools import reduce
from operator import add


def _in_turn(values: Iterable[float]) -> float:
    return reduce(add, values, 0.0)


# From Python 3.12 on, `sum` rounds differently, which is enough to break a near tie another way.
add_up: Callable[[Iterable[float]], float] = sum if sys.version_info < (3, 12) else _in_turn
