"""A battle or a replay on the screen, with its pause menu and its result."""
