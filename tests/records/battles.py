"""Battles for the tests. Their definitions come from a fixture, so a change of balance cannot move them."""

from functools import cache
from pathlib import Path

from game.records import read_record
from tools import stress_records

FIXTURES = Path(__file__).parent / "fixtures"


@cache
def _definitions():
    return read_record(FIXTURES / "record-1" / "autosave.sqh").battle.library


def brawl(seed, count=6, definitions=None):
    return stress_records.brawl(seed, count, definitions or _definitions())


def play_on(match, most=10**6):
    return stress_records.play_on(match, most, ("random",))


def holds_all_of(new, old):
    if isinstance(old, dict):
        return all(key in new and holds_all_of(new[key], old[key]) for key in old)
    if isinstance(old, list):
        return len(new) == len(old) and all(map(holds_all_of, new, old))
    return new == old
