"""Draws Tiled maps, for `render` and for the screen. None of it needs a display."""

from game.ui.tiles.floor import with_floor_on_grid
from game.ui.tiles.picture import MapPicture, draw_tiles
from game.ui.tiles.pixels import laid_flat

__all__ = ["MapPicture", "draw_tiles", "laid_flat", "with_floor_on_grid"]
