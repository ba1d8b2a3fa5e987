"""The connected parts of a bitboard. Joining runs, unlike flooding, is as quick in a maze as on a field."""

import re
from collections import defaultdict
from collections.abc import Iterable

from game.board.body import Footprint, Trait, square_footprint
from game.board.geometry import Square
from game.board.ground import Ground
from game.rules.data.definitions import Terrain

_PLAIN = {"open": Terrain.model_validate({}), "wall": Terrain.model_validate({"blocks": True})}


class Regions:
    """Where a footprint fits, split into the regions that it can move about in, numbered from 1."""

    def __init__(
        self, ground: Ground, traits: tuple[Trait, ...] = (), footprint: Footprint | None = None
    ) -> None:
        self._stride = stride = ground.stride
        self._ground = ground
        fits = ground.going(footprint or square_footprint(1), traits).fits
        runs = [found.span() for found in re.finditer("1+", bin(fits)[:1:-1])]
        leaders = list(range(len(runs)))

        def leader(run: int) -> int:
            while leaders[run] != run:
                leaders[run] = leaders[leaders[run]]
                run = leaders[run]
            return run

        first_above = 0
        for number, (start, stop) in enumerate(runs):
            while runs[first_above][1] + stride <= start:
                first_above += 1
            above = first_above
            while runs[above][0] + stride < stop:
                leaders[leader(above)] = leader(number)
                above += 1
        self._labels = [0] * (stride * ground.height)
        self._runs: dict[int, list[tuple[int, int]]] = defaultdict(list)
        for number, (start, stop) in enumerate(runs):
            label = leader(number) + 1
            self._labels[start:stop] = [label] * (stop - start)
            self._runs[label].append((start, stop))

    def at(self, square: Square) -> int:
        """0 where the footprint does not fit."""
        return self._labels[square[1] * self._stride + square[0]] if square in self._ground else 0

    def among(self, squares: Iterable[Square]) -> set[int]:
        return set(map(self.at, squares)) - {0}

    def at_the_edge(self) -> set[int]:
        width, height = self._ground.width, self._ground.height
        across = ((x, y) for x in range(width) for y in (0, height - 1))
        return self.among(across) | self.among((x, y) for x in (0, width - 1) for y in range(height))

    def numbers(self) -> list[int]:
        return list(self._runs)

    def size(self, region: int) -> int:
        return sum(stop - start for start, stop in self._runs.get(region, ()))

    def largest(self) -> int:
        return max(self._runs, key=self.size, default=0)

    def squares(self, region: int) -> list[Square]:
        runs = self._runs.get(region, ())
        return [(index % self._stride, index // self._stride) for run in runs for index in range(*run)]


def plain_regions(rows: tuple[tuple[str, ...], ...]) -> Regions:
    """For rows of just "open" and "wall"."""
    return Regions(Ground(rows, _PLAIN))
