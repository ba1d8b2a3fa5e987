"""A store of pictures that forgets the least recently used once it holds too many pixels."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from typing import Generic, TypeVar

from pygame import Surface

# What an entry costs besides its pixels, so that tiny ones are bounded too.
_OVERHEAD = 512

S = TypeVar("S", bound=Surface)


class SurfaceCache(Generic[S]):
    def __init__(self, megabytes: int) -> None:
        self._limit = megabytes << 20
        self._surfaces: OrderedDict[Hashable, S] = OrderedDict()
        self.bytes = 0

    def __contains__(self, key: Hashable) -> bool:
        return key in self._surfaces

    def get(self, key: Hashable, make: Callable[[], S]) -> S:
        surface = self._surfaces.get(key)
        if surface is not None:
            self._surfaces.move_to_end(key)
            return surface
        surface = self._surfaces[key] = make()
        self.bytes += _cost(surface)
        while self.bytes > self._limit and len(self._surfaces) > 1:
            self.bytes -= _cost(self._surfaces.popitem(last=False)[1])
        return surface


def _cost(surface: Surface) -> int:
    whole = surface.get_abs_parent()
    return 4 * whole.width * whole.height + _OVERHEAD
