"""Squares, footprints, terrain, movement, sight and areas (rules B)."""
