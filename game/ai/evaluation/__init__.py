"""What blows, dice and units are worth, and how far things are."""
