"""The panels of the battle screen."""
