"""A Tiled map read as a skirmish: terrain, units, zones and objective, by the map conventions."""

from game.content.skirmish.default_warbands import with_warbands
from game.content.skirmish.finding import bundled_maps, find_map, user_maps
from game.content.skirmish.loading import Skirmish, load_skirmish, with_marks
from game.content.skirmish.map_warnings import map_warnings
from game.content.skirmish.marks import MARKS_SUFFIX, Marks, load_marks, save_marks
from game.content.skirmish.tile_marks import tile_at

__all__ = [
    "MARKS_SUFFIX",
    "Marks",
    "Skirmish",
    "bundled_maps",
    "find_map",
    "load_marks",
    "load_skirmish",
    "map_warnings",
    "save_marks",
    "tile_at",
    "user_maps",
    "with_marks",
    "with_warbands",
]
