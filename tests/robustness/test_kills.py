"""A quick run of tools/kills.py, and proof that it can fail."""

import os
import sys
from pathlib import Path
from random import Random

import pytest

from game.content.packs.finding import installed_packs, packs_folder
from game.content.packs.installing import remove
from game.records import settings
from tools.kills import KINDS, kill
from tools.trials import Broken


def forks(test):
    test = pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot fork")(test)
    return pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")(test)


@forks
@pytest.mark.parametrize("kind", KINDS)
def test_a_kill_leaves_the_last_save_or_the_one_before(kind):
    assert kill(kind, 3) in ("up to date", "one save behind")


@forks
def test_kills_fall_on_both_sides_of_the_moment_that_a_save_is_made():
    """YAML is put together with many writes to memory, which must not use the kills up."""
    assert {kill("marks", number) for number in range(6)} == {"up to date", "one save behind"}


@forks
def test_a_file_that_is_written_in_place_is_noticed(monkeypatch):
    monkeypatch.setattr(settings, "write_atomically", Path.write_bytes)
    with pytest.raises(Broken, match="neither"):
        kill("settings", 0)


def test_a_pack_comes_back_if_the_game_dies_between_the_renames_of_its_update(monkeypatch):
    updates, rename = KINDS["pack"].saves(Random(0)), Path.rename
    first, install = next(updates)
    install()

    def dying(path, target):
        if installed := (packs_folder() / "moths").exists():
            rename(path, target)
        assert installed, "dead"

    with monkeypatch.context() as dead:
        dead.setattr(Path, "rename", dying)
        dead.setattr("tempfile.TemporaryDirectory._rmtree", lambda *_, **__: None)
        with pytest.raises(AssertionError, match="dead"):
            next(updates)[1]()
    [room] = packs_folder().glob(".work*")
    assert not (packs_folder() / "moths").exists()
    assert KINDS["pack"].found() == first

    os.utime(room, (0, 0))
    remove(*installed_packs())
    assert not installed_packs() and not room.exists()
