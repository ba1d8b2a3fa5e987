"""Paints the bundled tilesets: `python -m tools.tileset`. Seeded, so each run paints the same tiles."""
