"""A quick run of tools/mutations, proof that it can fail, and the faults that it has found."""

from collections import Counter
from dataclasses import replace

import pytest

from game.problems import BadInput
from game.records import warbands
from game.records.campaign.files import write_progress
from game.records.expedition.files import missing_data, read_run
from game.records.settings import SettingsFile
from tools.mutations.__main__ import KINDS, mutate
from tools.shortcuts import bundled_data_read_once
from tools.stress_records import ROOT, library
from tools.trials import Broken, run_trials

RUN = ROOT / "tests/expedition/fixtures/expedition-1/battle.json"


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


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"name": "Nobody"}, "no place for the company"),
        ({"at": (400, 0)}, "400"),
        ({"found": ("no_such",)}, "no_such"),
    ],
)
def test_a_run_does_not_go_on_with_a_damaged_battlefield(change, cause):
    run = read_run(path := RUN)
    assert not missing_data(run, library(), path)
    field = run.battlefields[run.camp.stop]
    field = replace(field, units=tuple(replace(unit, **change) for unit in field.units))
    problem = missing_data(replace(run, battlefields={run.camp.stop: field}), library(), path)
    assert problem.place.startswith(f"battlefields.{run.camp.stop}") and cause in problem.cause


@pytest.mark.parametrize("key", ["joins", "recruits"])
def test_a_run_whose_road_names_an_unknown_hero_is_refused(key, tmp_path):
    run = read_run(RUN)
    stops = {id: stop.model_copy(update={key: ("Nobody",)}) for id, stop in run.road.road.items()}
    write_progress(
        path := tmp_path / "run.json", replace(run, road=run.road.model_copy(update={"road": stops}))
    )
    with pytest.raises(BadInput, match="names a hero"):
        read_run(path)
