"""The command `simulate`."""

import json
from collections import Counter
from dataclasses import replace
from pathlib import Path

import pygame
import pytest

from game.cli import main, simulate
from game.cli.simulation.games import Series, play_game
from game.cli.simulation.report import as_json, print_report
from game.cli.simulation.tally import Tally, interval
from game.content.data.library import load_library
from game.content.skirmish import find_map, load_skirmish
from game.records import read_record, verify
from game.rules.data.scenario import MapEvent
from game.rules.state.events import Hurt
from game.ui.heatmap import Heatmap
from tests.ai.plans import LIBRARY
from tests.ai.winnable import WINNABLE

QUICK = ["simulate", "arena", "--ai", "easy", "--games", "3", "--jobs", "1"]


def results(capsys, *more):
    assert main([*QUICK, "--json", *map(str, more)]) == 0
    return json.loads(capsys.readouterr().out)


def without_times(found):
    return {key: value for key, value in found.items() if key not in ("seconds", "decision_ms")}


def test_a_seed_gives_the_same_results_in_any_number_of_processes(capsys):
    alone = without_times(results(capsys, "--seed", 5))
    assert without_times(results(capsys, "--seed", 5, "--jobs", 2)) == alone
    assert without_times(results(capsys, "--seed", 6)) != alone


def test_the_figures_are_those_of_the_recorded_games(capsys, tmp_path):
    found = results(capsys, "--record", tmp_path / "new" / "games", "--turns", "phases")
    matches = [read_record(path) for path in (tmp_path / "new" / "games").iterdir()]
    events = [
        e for match in matches for e in (*match.opening, *(e for step in match.steps for e in step.events))
    ]
    winners = Counter(match.battle.result.winner for match in matches)
    assert not any(verify(match) for match in matches)
    assert found["games"] == len(matches) == 3
    assert (found["wins"], found["draws"]) == ({"1": winners[1], "2": winners[2]}, winners[None])
    assert found["decisions"] == sum(len(match.steps) for match in matches)
    assert found["mean_rounds"] == round(sum(match.battle.round for match in matches) / 3, 3)
    assert found["rules"] == Counter(rule for event in events for rule in event.rules)
    assert "P2" in found["rules"]
    for id, unit in enumerate(found["units"]):
        assert unit["taken"] == round(
            sum(e.lost for e in events if isinstance(e, Hurt) and e.unit == id) / 3, 3
        )
        assert unit["survived"] == round(sum(match.battle.units[id].hp > 0 for match in matches) / 3, 3)
    assert 0 < found["decision_ms"]["p50"] <= found["decision_ms"]["p99"] <= found["decision_ms"]["max"]


def test_the_last_level_named_plays_the_further_sides(capsys):
    assert main(["simulate", "crossroads", "--ai", "random, Easy", "--games", "1"]) == 0
    rows = [line.split()[:2] for line in capsys.readouterr().out.splitlines()]
    assert all(row in rows for row in (["1", "random"], ["2", "easy"], ["3", "easy"]))


def test_ctrl_c_reports_the_games_that_were_finished(capsys, monkeypatch):
    play_series = simulate.play_series

    def interrupted(series, games, jobs):
        yield from play_series(series, 2, jobs)
        raise KeyboardInterrupt

    monkeypatch.setattr(simulate, "play_series", interrupted)
    assert main([*QUICK, "--json"]) == 130
    out, err = capsys.readouterr()
    assert json.loads(out)["games"] == 2
    assert "2 of 3" in err


@pytest.mark.parametrize(
    ("option", "cause"),
    [("--ai=nromal", "did you mean 'normal'"), ("--games=0", "from 1 to"), ("--jobs=two", "whole number")],
)
def test_bad_usage_is_explained(capsys, option, cause):
    with pytest.raises(SystemExit, match="2"):
        main([*QUICK, option])
    assert cause in capsys.readouterr().err


@pytest.mark.parametrize(
    ("option", "name"), [("--record", "file"), ("--heatmap", "file/out.png"), ("--heatmap", "")]
)
def test_a_place_that_cannot_be_written_is_refused_before_any_game(capsys, tmp_path, option, name):
    (tmp_path / "file").touch()
    assert main([*QUICK, "--games", "1000000", option, str(tmp_path / name)]) == 1
    assert str(tmp_path) in capsys.readouterr().err


def test_the_heatmap_is_written_and_marks_only_the_squares_that_were_counted(capsys, tmp_path):
    results(capsys, "--heatmap", tmp_path / "heat.png")
    heatmap = Heatmap(load_skirmish(find_map("arena"), load_library()).tiled)
    plain, marked = heatmap.draw({}, {}, 1), heatmap.draw({(3, 4): 2}, {(9, 6): 1}, 1)
    assert pygame.image.load(tmp_path / "heat.png").get_size() == plain.get_size()
    middles = {(x, y): (48 * x + 24, 48 * y + 24) for x in range(20) for y in range(14)}
    assert [at for at, pixel in middles.items() if plain.get_at(pixel) != marked.get_at(pixel)] == [
        (3, 4),
        (9, 6),
    ]


def test_the_interval_is_wilsons():
    assert interval(50, 100) == pytest.approx((0.4038, 0.5962), abs=1e-4)
    assert interval(0, 20) == pytest.approx((0, 0.1611), abs=1e-4)


def test_decision_times_are_summed_up_by_rank():
    tally = Tally()
    for ms in (*[1] * 60, *[20] * 39, 300):
        tally.note_decision(ms / 1000)
    assert [tally.decision_ms(share) for share in (0.5, 0.99, 1)] == [1, 20, 300]


def test_a_team_wins_together_and_each_event_is_counted(capsys):
    scenario = WINNABLE["a rescue"][0]
    scenario = replace(scenario, events=(*scenario.events, MapEvent("round", "bell", round=50)))
    series = Series(scenario, LIBRARY, dict.fromkeys(scenario.sides, "easy"), 0, Path("rescue.tmx"))
    tally = play_game(series, 0) + play_game(series, 1)
    found = json.loads(json.dumps(as_json(series, tally, 1)))
    assert found["wins"] == {"1": 2, "2": 0, "3": 2}
    assert found["teams"] == [{"sides": [1, 3], "wins": 2}, {"sides": [2], "wins": 0}]
    assert found["events"] == [
        {"name": "", "when": "use (7, 0)", "happened": 1},
        {"name": "bell", "when": "round 50", "happened": 0},
    ]
    print_report(series, tally, 1)
    rows = [line.split()[:4] for line in capsys.readouterr().out.splitlines()]
    assert ["1+3", "easy+easy", "2", "100%"] in rows and ["bell", "round", "50", "0%"] in rows
