"""Doubts about how the walls of another game's map were read, with the layer that is the likely cause."""

import re
from collections import Counter
from pathlib import Path
from typing import Literal, NamedTuple

from game.content.skirmish import signs
from game.content.skirmish.coverage import Coverage
from game.content.skirmish.loading import Skirmish
from game.content.skirmish.marks import layer_keys
from game.content.skirmish.terrain import terrain_objects
from game.content.skirmish.values import folded, objects_of, with_groups
from game.content.tiled.model import Layer, MapObject, ObjectLayer, Tile, TiledMap, TileLayer
from game.content.tiled.node import quoted
from game.content.tiled.tile_fill import FillReader
from game.problems import Problem
from game.rules.data.library import Library

_NEARLY_ALL = 0.9
_LIKELY = re.compile(
    r"block|bound|border|build|house|tree|forest|rock|stone|fence|hedge|cliff|mountain|furniture|structure"
    r"|physic|hit|mask|meta|coll|static|world|mur|wand"
)
_UNLIKELY = re.compile(
    r"ground|floor|grass|path|road|deco|detail|shad|light|glow|fog|sky|cloud|flower|above|over|spawn"
    r"|event|trigger|warp|exit|npc|enem|entit|unit|item|zone|water"
)


class WallDoubt(NamedTuple):
    """`layer` is a key of `Marks.layers`."""

    kind: Literal["no_walls", "all_walls"]
    layer: str | None

    def warning(self, file: Path) -> Problem:
        if self.kind == "all_walls":
            cause = "nearly every square is wall, because of this layer; if that is wrong, rename it, or"
        elif self.layer is None:
            cause = "no wall was found; give tiles the property terrain, or"
        else:
            cause = "no wall was found, and this layer may hold them; if so, set its terrain to wall, or"
        place = "map" if self.layer is None else f"layer {quoted(self.layer)}"
        return Problem(file, place, f"{cause} use Mark terrain in the game", warning=True)


def wall_doubt(skirmish: Skirmish, library: Library) -> WallDoubt | None:
    tiled, scenario, found = skirmish.tiled, skirmish.scenario, skirmish.unmarked.terrain
    kinds = [kind for row in scenario.terrain for kind in row]
    keys, ours = layer_keys(tiled), _states_terrain(tiled)
    walls = [index for index, kind in enumerate(kinds) if library.terrain[kind].is_wall]
    if walls:
        ground = len(kinds) - sum(
            kind == "pit" and not drawn for kind, drawn in zip(kinds, found.kinds, strict=True)
        )
        givers = Counter(int(found.heights[index]) for index in walls if found.kinds[index] == kinds[index])
        if givers.total() < _NEARLY_ALL * ground or (ours and scenario.units):
            return None
        return WallDoubt("all_walls", keys[givers.most_common(1)[0][0]])
    if ours or scenario.things or skirmish.marks.layers or skirmish.marks.tiles:
        return None
    giving_terrain = {int(height) for height in set(found.heights) if height >= 0}
    scores = {
        n: each for n in range(len(keys)) if n not in giving_terrain and (each := _wall_score(tiled, n))
    }
    if scores:
        return WallDoubt("no_walls", keys[max(scores, key=scores.__getitem__)])
    return None if scenario.units or giving_terrain or skirmish.marks.squares else WallDoubt("no_walls", None)


def _states_terrain(tiled: TiledMap) -> bool:
    """Whether its author knows our property, and so left out the walls on purpose."""
    groups = (group for layer in tiled.layers for group in with_groups(layer))
    owners: list[Tile | Layer | MapObject] = [*tiled.tiles.values(), *groups]
    owners += (each for _, each in objects_of(tiled))
    return any("terrain" in folded(owner.properties) for owner in owners)


def _wall_score(tiled: TiledMap, number: int) -> float:
    """0 for a layer that cannot well be the walls. Its name counts for most, and then its size."""
    layer = tiled.layers[number]
    words, share = signs.words_of(layer.name), _squares_taken(tiled, layer) / (tiled.width * tiled.height)
    if not 0 < share < _NEARLY_ALL or signs.name_blocks(words) is False:
        return 0
    likely = bool(_LIKELY.search(words))
    if not likely and (_UNLIKELY.search(words.replace("foreground", "")) or (number == 0 and layer.visible)):
        return 0
    return 2 * likely + (not layer.visible) + min(share, 1 - share)


def _squares_taken(tiled: TiledMap, layer: Layer) -> int:
    if isinstance(layer, TileLayer):
        fills, counts = FillReader(tiled), Counter(layer.cells)
        return sum(count for cell, count in counts.items() if cell and not fills.of(tiled.tile(cell)).blank)
    coverage = Coverage(tiled)
    objects = terrain_objects(layer) if isinstance(layer, ObjectLayer) else []
    # A shape with a class has some other job.
    plain = (each for each in objects if each.cell or not each.class_name)
    return sum(run.stop - run.start for each in plain for run in coverage.ground(each))
