"""Tiled maps, XML or JSON, read into a plain model. Nothing here knows the game's rules."""

from game.content.tiled.model import (
    ImageLayer,
    Layer,
    MapObject,
    ObjectLayer,
    Tile,
    TiledMap,
    TileLayer,
)
from game.content.tiled.reader import read_tiled

__all__ = ["ImageLayer", "Layer", "MapObject", "ObjectLayer", "Tile", "TileLayer", "TiledMap", "read_tiled"]
