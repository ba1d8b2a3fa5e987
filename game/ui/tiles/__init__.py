"""Draws Tiled maps, for `render` and for the screen. None of it needs a display."""

from game.ui.tiles.picture import MapPicture, draw_tiles

__all__ = ["MapPicture", "draw_tiles"]
