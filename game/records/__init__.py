"""Saves, replays and undo. docs/formats.md describes what is stored."""

from game.files import write_atomically
from game.records.format.container import SUFFIX, is_record
from game.records.format.reader import read_record
from game.records.format.writer import write_record
from game.records.match import Match, Seat, Step, proposed_seats
from game.records.match_map import match_map
from game.records.saves.listing import SavedRecord
from game.records.saves.save_store import SaveStore
from game.records.verify import verify

__all__ = [
    "SUFFIX",
    "Match",
    "SaveStore",
    "SavedRecord",
    "Seat",
    "Step",
    "is_record",
    "match_map",
    "proposed_seats",
    "read_record",
    "verify",
    "write_atomically",
    "write_record",
]
