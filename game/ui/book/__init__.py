"""The rulebook and the bestiary, to be read in the game."""
