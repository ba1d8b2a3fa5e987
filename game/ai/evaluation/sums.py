"""Adding floats the same way on every Python, so that one seed gives one battle."""

from collections.abc import Iterable
from functools import reduce
from operator import add


def add_up(values: Iterable[float]) -> float:
    """From Python 3.12 on, `sum` rounds differently, which is enough to break a near tie another way."""
    return reduce(add, values, 0.0)
