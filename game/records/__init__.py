"""Saves, replays and undo. docs/formats.md describes what is stored."""

from game.records.envelope import SUFFIX, is_record
from game.records.files import write_atomically
from game.records.match import Match, Seat, Step
from game.records.reader import read_record
from game.records.verify import verify
from game.records.writer import write_record

__all__ = [
    "SUFFIX",
    "Match",
    "Seat",
    "Step",
    "is_record",
    "read_record",
    "verify",
    "write_atomically",
    "write_record",
]
