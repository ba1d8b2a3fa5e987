"""The game's music: its scores, and the instruments that play them."""
