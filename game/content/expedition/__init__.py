"""Expeditions: the keys of an `.expedition.yaml`, and the road that a seed draws from it."""

from game.content.expedition.drawing import draw_road
from game.content.expedition.loading import (
    Expedition,
    find_expedition,
    is_expedition,
    load_expedition,
    path_of,
)

__all__ = ["Expedition", "draw_road", "find_expedition", "is_expedition", "load_expedition", "path_of"]
