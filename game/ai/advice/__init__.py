"""What the screen tells a player, from the computer's own model: odds, danger and hints."""
