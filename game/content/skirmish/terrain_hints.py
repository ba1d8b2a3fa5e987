"""What a tile, a shape or a layer says about terrain: our own property, or the conventions of other games."""

import re
from collections import Counter
from collections.abc import Collection
from typing import NamedTuple

from game.content.skirmish.coverage import Coverage
from game.content.skirmish.values import MapReport, PropertyReader, fold, is_true, layer_place, tile_place
from game.content.tiled.model import Layer, Tile

_WALL_WORDS = {"collision", "collisions", "wall", "walls", "blocked", "obstacle", "obstacles"}
_WALL_CLASSES = ("collision", "wall")
_WALL_FLAGS = ("collides", "solid", "blocked")
_WORD_BREAK = re.compile(r"(?<=[a-z])(?=[A-Z])|[\W\d_]+")


class TerrainHint(NamedTuple):
    """Strongest first: the `terrain` property, a mark of a wall, and a kind found in a name."""

    terrain: str | None = None
    wall: bool = False
    named: str | None = None

    def over(self, other: "TerrainHint") -> "TerrainHint":
        """With what `other`, such as the layer, says where these are silent."""
        return TerrainHint(self.terrain or other.terrain, self.wall or other.wall, self.named or other.named)

    @property
    def kind(self) -> str | None:
        return self.terrain or ("wall" if self.wall else self.named)


def _words(name: str) -> list[str]:
    return [fold(word) for word in _WORD_BREAK.split(name[:200]) if word]


class HintReader:
    def __init__(self, kinds: Collection[str], coverage: Coverage, report: MapReport) -> None:
        self._kinds = kinds
        self._coverage = coverage
        self._report = report
        # The longest first, so that a mod's deep_water comes before water.
        self._spellings = [(kind, " ".join(_words(kind))) for kind in sorted(kinds, key=len, reverse=True)]
        self._tiles: dict[int, TerrainHint] = {}

    def own(self, fields: PropertyReader, class_name: str) -> TerrainHint:
        """From the properties and the class of a tile, a shape or a layer."""
        wall = fold(class_name) in _WALL_CLASSES or any(
            is_true(fields.values.get(flag)) for flag in _WALL_FLAGS
        )
        spelt = " ".join(_words(class_name))
        named = next((kind for kind, words in self._spellings if spelt and spelt == words), None)
        return TerrainHint(fields.word("terrain", self._kinds), wall, named)

    def layer(self, layer: Layer) -> TerrainHint:
        hint = self.own(PropertyReader(layer.properties, layer_place(layer), self._report), layer.class_name)
        wall = not _WALL_WORDS.isdisjoint(_words(layer.name))
        hint = hint.over(TerrainHint(None, wall, self._named(layer.name)))
        if layer.group is None:
            return hint
        group = self.layer(layer.group)
        # A layer "Water" in a group "Obstacles" is water.
        return hint.over(TerrainHint(group.terrain) if hint.kind else group)

    def tile(self, tile: Tile) -> TerrainHint:
        if id(tile) not in self._tiles:
            hint = self.own(PropertyReader(tile.properties, tile_place(tile), self._report), tile.class_name)
            shares: Counter[str | None] = Counter()
            for name, share in tile.terrains.items():
                shares[self._named(name)] += round(share * 1000)
            painted = next((kind for kind, share in shares.most_common() if kind and share >= 500), None)
            solid = not hint.terrain and self._coverage.is_half_covered(tile)
            self._tiles[id(tile)] = hint.over(TerrainHint(None, solid, painted))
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
