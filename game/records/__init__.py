"""Saves, replays and undo. docs/formats.md describes what is stored."""

from game.records.files import write_atomically
from game.records.match import Match, Seat, Step
from game.records.verify import verify

__all__ = ["Match", "Seat", "Step", "verify", "write_atomically"]
