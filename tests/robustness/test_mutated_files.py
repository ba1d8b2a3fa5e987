"""A quick run of tools/mutations, proof that it can fail, and the faults that it has found."""

from collections import Counter

import pytest

from game.records import warbands
from game.records.settings import SettingsFile
from tools.mutations.__main__ import KINDS, mutate
from tools.shortcuts import bundled_data_read_once
from tools.trials import Broken, run_trials


def test_a_mutated_file_of_each_kind_is_used_or_refused():
    with bundled_data_read_once():
        outcomes = {
            mutate(kind, seed) for kind, (share, _) in KINDS.items() for seed in range(1 + share // 10)
        }
    assert outcomes == {"loaded", "refused"}


def test_a_reader_that_misreads_is_noticed(monkeypatch):
    monkeypatch.setattr(warbands, "as_id", lambda text: text[:-1])
    with pytest.raises(Broken):
        for seed in range(20):
            mutate("warband", seed)


def test_trials_go_on_after_a_fault_and_say_how_to_repeat_it(capsys, monkeypatch):
    monkeypatch.setattr("signal.signal", lambda *_: None)
    tally = Counter()
    assert run_trials(lambda seed: tally.update(tries=1 // (seed - 1)), [2], "t {}", tally, "tries") == 0
    assert run_trials(lambda seed: tally.update(tries=1 // (seed - 1)), [1, 2], "t {}", tally, "tries") == 1
    told = capsys.readouterr().out
    assert (
        "ZeroDivisionError" in told and "Again: python -m t 1" in told and "2 tries, to seed 2: 1 f" in told
    )


def test_a_setting_with_a_bad_entry_keeps_the_next_change(tmp_path):
    (path := tmp_path / "settings.json").write_text('{"names": {"1": 5, "2": "Bo"}}', "utf-8")
    file = SettingsFile(path)
    file.settings.names = {"3": "Aoi"}
    file.save()
    assert SettingsFile(path).settings.names == {"2": "Bo", "3": "Aoi"}
