"""The battle screen: what the player is choosing, and the panels that explain it."""
