"""The window and its screens. pyproject.toml lists the layers, and `scene.Host` says how screens open."""
