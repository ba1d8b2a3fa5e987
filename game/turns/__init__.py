"""The turn controller and the two turn orders (rules T, P)."""

from game.turns.controller import play, refusal, start

__all__ = ["play", "refusal", "start"]
