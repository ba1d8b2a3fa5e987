"""What a tile, a shape or a layer says about terrain: our own property, or the signs other games use."""

import re
from collections import Counter
from collections.abc import Collection
from typing import NamedTuple

from game.content.skirmish.coverage import Coverage
from game.content.skirmish.values import Fields, Report, fold, is_true, layer_place, tile_place
from game.content.tiled.model import Layer, Tile

_WALL_WORDS = {"collision", "collisions", "wall", "walls", "blocked", "obstacle", "obstacles"}
_WALL_CLASSES = ("collision", "wall")
_WALL_FLAGS = ("collides", "solid", "blocked")
_WORD_BREAK = re.compile(r"(?<=[a-z])(?=[A-Z])|[\W\d_]+")


class Signs(NamedTuple):
    terrain: str | None = None
    wall: bool = False
    named: str | None = None

    def over(self, other: "Signs") -> "Signs":
        """With what `other`, such as the layer, says where these are silent."""
        return Signs(self.terrain or other.terrain, self.wall or other.wall, self.named or other.named)

    @property
    def kind(self) -> str | None:
        return self.terrain or ("wall" if self.wall else self.named)


def _words(name: str) -> list[str]:
    return [fold(word) for word in _WORD_BREAK.split(name[:200]) if word]


class SignReader:
    def __init__(self, kinds: Collection[str], coverage: Coverage, report: Report) -> None:
        self._kinds = kinds
        self._coverage = coverage
        self._report = report
        # The longest first, so that a mod's deep_water comes before water.
        self._spellings = [(kind, " ".join(_words(kind))) for kind in sorted(kinds, key=len, reverse=True)]
        self._tiles: dict[int, Signs] = {}

    def own(self, fields: Fields, class_name: str) -> Signs:
        """From the properties and the class of a tile, a shape or a layer."""
        wall = fold(class_name) in _WALL_CLASSES or any(
            is_true(fields.values.get(flag)) for flag in _WALL_FLAGS
        )
        spelt = " ".join(_words(class_name))
        named = next((kind for kind, words in self._spellings if spelt and spelt == words), None)
        return Signs(fields.word("terrain", self._kinds), wall, named)

    def layer(self, layer: Layer) -> Signs:
        signs = self.own(Fields(layer.properties, layer_place(layer), self._report), layer.class_name)
        wall = not _WALL_WORDS.isdisjoint(_words(layer.name))
        signs = signs.over(Signs(None, wall, self._named(layer.name)))
        if layer.group is None:
            return signs
        group = self.layer(layer.group)
        # A layer "Water" in a group "Obstacles" is water.
        return signs.over(Signs(group.terrain) if signs.kind else group)

    def tile(self, tile: Tile) -> Signs:
        if id(tile) not in self._tiles:
            signs = self.own(Fields(tile.properties, tile_place(tile), self._report), tile.class_name)
            shares: Counter[str | None] = Counter()
            for name, share in tile.terrains.items():
                shares[self._named(name)] += round(share * 1000)
            painted = next((kind for kind, share in shares.most_common() if kind and share >= 500), None)
            solid = not signs.terrain and self._coverage.is_half_covered(tile)
            self._tiles[id(tile)] = signs.over(Signs(None, solid, painted))
        return self._tiles[id(tile)]

    def _named(self, name: str) -> str | None:
        spelt = f" {' '.join(_words(name))} "
        return next(
            (
                kind
                for kind, words in self._spellings
                if words and (f" {words} " in spelt or f" {words}s " in spelt)
            ),
            None,
        )
