"""What a tile, a shape or a layer says about terrain: our own property, or the conventions of other games."""

import re
from collections import Counter
from collections.abc import Mapping
from functools import reduce
from typing import NamedTuple

from game.content.skirmish import signs
from game.content.skirmish.coverage import Coverage
from game.content.skirmish.marks import IGNORED, layer_keys
from game.content.skirmish.values import (
    MapReport,
    PropertyReader,
    fold,
    folded,
    layer_place,
    tile_place,
    with_groups,
)
from game.content.tiled.model import Layer, MapObject, ObjectLayer, Properties, Tile, TiledMap, TileLayer
from game.content.tiled.tile_fill import FillReader
from game.rules.data.definitions import Terrain


class TerrainHint(NamedTuple):
    """Strongest first: the player's mark on a layer, the `terrain` property, and then other games' signs.

    A kind found in a name is a `barrier` if it stops walkers, and otherwise `ground`.
    `footing` is for what says that it can be walked on.
    """

    marked: str | None = None
    terrain: str | None = None
    blocks: bool | None = None
    barrier: str | None = None
    ground: str | None = None
    footing: bool = False

    def beside(self, other: "TerrainHint") -> "TerrainHint":
        """With what else the same owner says, where these are silent."""
        named = self if self.barrier or self.ground else other
        return TerrainHint(
            self.marked or other.marked,
            self.terrain or other.terrain,
            other.blocks if self.blocks is None else self.blocks,
            named.barrier,
            named.ground,
            self.footing or other.footing,
        )

    def over(self, outer: "TerrainHint") -> "TerrainHint":
        """With what its layer says. A layer of walls may be painted with any tile, even one of water."""
        silent = self.blocks is None and outer.blocks
        return (self._replace(barrier=None, ground=None) if silent else self).beside(outer)

    @property
    def kind(self) -> str | None:
        if self.marked or self.terrain:
            return None if self.marked == IGNORED else self.marked or self.terrain
        if self.blocks is None:
            return self.barrier or self.ground
        return (self.barrier or "wall") if self.blocks else self.ground

    @property
    def is_shaped(self) -> bool:
        """Whether its kind lies where its tile's collision shapes do."""
        return self.kind == "wall" or bool(self.kind and self.blocks and not (self.terrain or self.marked))

    @property
    def dries(self) -> bool:
        """Whether it makes a way over water, though none through a wall."""
        return self.footing and not (self.kind or self.marked)


_SILENT = TerrainHint()


class HintReader:
    def __init__(
        self,
        tiled: TiledMap,
        kinds: Mapping[str, Terrain],
        layer_marks: Mapping[str, str],
        coverage: Coverage,
        report: MapReport,
    ) -> None:
        self.fills = FillReader(tiled)
        self._tiled = tiled
        self._kinds = kinds
        self._coverage = coverage
        self._report = report
        keys = zip(tiled.layers, layer_keys(tiled), strict=True)
        known = {key: kind for key, kind in layer_marks.items() if kind in kinds or kind == IGNORED}
        self._marked = {id(layer): known.get(key) for layer, key in keys}
        # The longest first, so that a mod's deep_water comes before water.
        spelt = ((kind, signs.words_of(kind)) for kind in sorted(kinds, key=len, reverse=True))
        self._spellings = [
            (kind, re.compile(rf"\b{re.escape(words)}s?(?:\b|(?=non|un|block|colli|layer|tiles?\b))"))
            for kind, words in spelt
            if words
        ]
        self._tiles: dict[int, TerrainHint] = {}

    def layer(self, layer: Layer) -> TerrainHint:
        own = self._own(layer.properties, layer_place(layer), layer.class_name)
        hint = own.beside(self.named(layer.name))._replace(marked=self._marked.get(id(layer)))
        if layer.group is None:
            return hint
        group = self.layer(layer.group)
        # A layer "Water" in a group "Obstacles" is water.
        return hint.beside(TerrainHint(terrain=group.terrain) if hint.kind else group)

    def cells(self, layer: TileLayer) -> dict[int, TerrainHint]:
        """What each kind of cell on the layer says."""
        around, hints = self.layer(layer), {}
        tiles = {cell: self._tiled.tile(cell) for cell in sorted(set(layer.cells)) if cell}
        fillers = set() if around == _SILENT else set(filter(self.is_blank, tiles))
        # Clear tiles here and there, and nothing else, are unseen walls.
        if len(fillers) == len(tiles) and 2 * layer.cells.count(0) > len(layer.cells):
            fillers.clear()
        for cell, tile in tiles.items():
            own = self.tile(tile)
            if around.blocks and not layer.visible and not own.blocks:
                # The tiles of a hidden layer of walls are mere paint.
                own = TerrainHint(terrain=own.terrain)
            hints[cell] = _SILENT if cell in fillers else own.over(around)
        return hints

    def warn_of_name(self, layer: Layer) -> None:
        """Warn where a kind comes from a name that may not have been meant to give one."""
        hint = self.layer(layer)
        kind = hint.barrier or hint.ground
        if not kind or kind == "open" or hint.terrain or hint.marked or hint.blocks is not None:
            return
        namer = next((each for each in with_groups(layer) if self.named(each.name).kind == kind), None)
        if isinstance(layer, TileLayer):
            tiles = (self._tiled.tile(cell) for cell in set(layer.cells) if cell and not self.is_blank(cell))
            silent = any(not self.tile(tile).kind for tile in tiles)
        else:
            objects = layer.objects if isinstance(layer, ObjectLayer) else ()
            silent = any("terrain" not in folded(each.properties) for each in objects)
        plain = namer and fold(namer.name).removesuffix("s") == kind
        if namer and silent and (self._kinds[kind].damage or not (plain or self._report.foreign)):
            cause = f"its name makes its squares {kind}; if that is meant, set its terrain to {kind}"
            self._report.warn(layer_place(namer), f"{cause}, and if not, rename it")

    def object(self, each: MapObject, place: str) -> TerrainHint:
        own = self._own(each.properties, place, each.class_name)
        if signs.names_place(signs.words_of(each.class_name)):
            return own
        named = self._classed(signs.words_of(each.name))
        # A shape called "Docks" may be a whole district, with its houses.
        is_district = named.kind == "open" and not each.cell
        return own.beside(TerrainHint(footing=True) if is_district else named)

    def tile(self, tile: Tile, each: MapObject | None = None) -> TerrainHint:
        """On a tile layer, or as the object `each`."""
        if id(tile) not in self._tiles:
            hint = self._own(tile.properties, tile_place(tile), tile.class_name)
            shares: Counter[TerrainHint] = Counter()
            for name, share in tile.terrains.items():
                shares[self.named(name)] += round(share * 1000)
            painted = (colour for colour, share in shares.most_common() if colour.kind and share >= 500)
            self._tiles[id(tile)] = hint.beside(next(painted, _SILENT))
        hint = self._tiles[id(tile)]
        if hint.terrain or hint.blocks is False or not self._coverage.has_body(tile, each):
            return hint
        return hint._replace(blocks=True)

    def is_blank(self, cell: int) -> bool:
        """Whether it is a clear tile that says nothing."""
        tile = self._tiled.tile(cell)
        return not self.tile(tile).kind and self.fills.of(tile).blank

    def named(self, name: str) -> TerrainHint:
        """From the name of a layer or of a terrain set's colour, where any word may be a kind."""
        words = signs.words_of(name)
        return self._hint(words, next((kind for kind, spelt in self._spellings if spelt.search(words)), None))

    def _classed(self, words: str) -> TerrainHint:
        """From a class or an object's name. "Water" is a kind, but "water bottle" is none."""
        if signs.name_blocks(words):
            return self.named(words)
        return self._hint(words, next((k for k, spelt in self._spellings if spelt.fullmatch(words)), None))

    def _hint(self, words: str, kind: str | None) -> TerrainHint:
        blocks = signs.name_blocks(words)
        if signs.names_wall(words):
            return TerrainHint(blocks=True, barrier="wall")
        if signs.names_bridge(words):
            return TerrainHint(blocks=bool(blocks), ground="open")
        # That leaves names such as "wall shadows".
        kind = None if kind == "wall" else kind
        if kind and self._kinds[kind].blocks:
            return TerrainHint(blocks=blocks, barrier=kind, footing=signs.names_footing(words))
        return TerrainHint(blocks=blocks, ground=kind, footing=signs.names_footing(words))

    def _own(self, properties: Properties, place: str, class_name: str) -> TerrainHint:
        """From the properties and the class of a tile, a shape or a layer."""
        said = [self._classed(words) for words in signs.property_names(properties)]
        # Of `solid` false and `walkable` false, the one that is in the way counts.
        said.sort(key=lambda hint: not hint.blocks)
        stated = TerrainHint(
            terrain=PropertyReader(properties, place, self._report).word("terrain", self._kinds)
        )
        return reduce(TerrainHint.beside, [stated, *said, self._classed(signs.words_of(class_name))])
