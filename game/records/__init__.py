"""Saves, replays and undo. docs/formats.md describes what is stored."""

from game.records.entries import Entry
from game.records.envelope import SUFFIX, is_record
from game.records.files import write_atomically
from game.records.match import Match, Seat, Step
from game.records.match_map import match_map
from game.records.reader import read_record
from game.records.shelf import Shelf
from game.records.verify import verify
from game.records.writer import write_record

__all__ = [
    "SUFFIX",
    "Entry",
    "Match",
    "Seat",
    "Shelf",
    "Step",
    "is_record",
    "match_map",
    "read_record",
    "verify",
    "write_atomically",
    "write_record",
]
