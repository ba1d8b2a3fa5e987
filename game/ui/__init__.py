"""The window: loop, scenes, board view, widgets and sound."""
