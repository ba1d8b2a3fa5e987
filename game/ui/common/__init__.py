"""What the screens of several parts of the game share."""
