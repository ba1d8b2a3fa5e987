"""Data files and mods, loaded into a library."""
