"""Squarehold, a turn-based tactics game."""
