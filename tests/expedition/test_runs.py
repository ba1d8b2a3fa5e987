"""A run's road, its steps and its files."""

import json
import shutil
from dataclasses import replace
from pathlib import Path

import pytest

from game.cli import main
from game.content.data.library import load_library
from game.content.expedition import battlefields, draw_road, load_expedition
from game.content.expedition.loading import BUNDLED
from game.problems import BadInput
from game.records import read_record
from game.records.campaign.files import free_path, write_progress
from game.records.expedition.chronicle import Cause, scored
from game.records.expedition.files import KEPT_RUNS, is_battle_of, prune_runs, read_run, stored_runs
from game.records.expedition.journey import RunJourney
from game.records.expedition.run import Run
from game.rules.camp.days import Harm
from tests.expedition.stroll import STROLL, begun, fought, taking
from tools.make_fixtures import facts, run_facts

FIXTURES = Path(__file__).parent / "fixtures"
TRIO = ["Rowan", "Edda", "Nib"]


@pytest.fixture(scope="module")
def bundled(library):
    return load_expedition(BUNDLED, library).definition


def test_every_fork_of_the_bundled_road_is_a_choice_and_the_last_is_of_bosses(bundled):
    bosses = set()
    for seed in range(20):
        road = draw_road(bundled, seed, TRIO, 1)
        forks = [[road.road[id] for id in road.ways_of(leg)] for leg in range(1, 9)]
        assert all(
            2 <= len({(stop.kind, stop.recruits) for stop in fork}) == len(fork) <= 3 for fork in forks
        )
        assert [all(stop.encounter.boss for stop in fork) for fork in forks] == [False] * 7 + [True]
        recruits = [name for stop in road.road.values() for name in stop.recruits]
        assert len({*recruits, *TRIO}) == len(recruits) + 3
        assert all(stop.recruits for stop in road.road.values() if stop.kind == "recruit")
        bosses |= {stop.encounter.boss for stop in forks[-1]}
    assert len(bosses) == 4


def test_a_seed_keeps_its_roads_whatever_the_heroes_and_the_grade(bundled):
    def shape(seed, starters, grade):
        stops = draw_road(bundled, seed, starters, grade).road.values()
        return [(stop.kind, stop.foe, stop.encounter.seed, stop.encounter.objective) for stop in stops]

    assert shape(1, TRIO, 1) == shape(1, ["Isk", "Corm", "Kettle"], 5) != shape(2, TRIO, 1)


def test_each_bundled_grade_brings_more_foes_than_the_last(bundled):
    roads = [draw_road(bundled, 1, TRIO, grade) for grade in range(1, len(bundled.grades) + 1)]
    points = [sum(stop.encounter.points for stop in road.road.values()) for road in roads]
    assert len(points) >= 5
    assert points == sorted(set(points))


def test_all_the_bundled_text_has_its_japanese(bundled):
    def untranslated(value):
        if isinstance(value, dict):
            yield from (value[key] for key in value if value.get(f"{key}_ja") == "")
        for part in value.values() if isinstance(value, dict) else value if isinstance(value, tuple) else ():
            yield from untranslated(part)

    assert list(untranslated(bundled.model_dump())) == []
    assert {*bundled.heroes, *(boss.name for boss in bundled.bosses.values())} == set(bundled.names_ja)


def test_a_grade_changes_foes_days_prices_and_score(stroll, library):
    def terms(grade):
        journey = begun(stroll, library, grade=grade)
        stops = {stop.kind: stop for stop in journey.progress.road.road.values()}
        return (
            stops["hoard"].encounter.points,
            journey.days_left,
            stops["shop"].pedlar,
            journey.score.for_grade,
        )

    assert (terms(1), terms(2)) == ((100, 4, {"salve": 10}, 100), (200, 3, {"salve": 15}, 150))


def test_a_road_gives_what_it_promised_and_an_inn_heals(stroll, library):
    start = begun(stroll, library)
    rich, joined = fought(taking(start, "hoard")), fought(taking(start, "friend"))
    assert (rich.pack, rich.coins, len(rich.company)) == (("club",), 20, 3)
    assert (joined.hero("Ann").items, joined.joined, joined.picks_due("Di")) == (
        ("elixir",),
        ["Ann", "Bo", "Cy", "Di"],
        1,
    )
    hurt = joined.with_camp(harm={"Bo": Harm(9)})
    assert [taking(hurt, kind).hero("Bo").hp for kind in ("shop", "inn")] == [16, 25]
    over = fought(taking(joined, "inn"))
    assert (over.progress.end, over.ending.title) == ("won", "Crowned")
    # Two battles, two mice, the end, four heroes and four days.
    assert over.progress.score.total == 200 + 20 + 500 + 400 + 100


def test_a_defeat_ends_the_run_and_says_who_fell_to_what(stroll, library):
    over = fought(taking(begun(stroll, library), "friend"), "owl")
    [chapter] = over.progress.chapters
    assert (over.progress.end, over.ending.title, over.company, over.ways) == ("lost", "Gone", [], [])
    assert {name: deeds.fell_to for name, deeds in chapter.deeds.items()} == dict.fromkeys(
        ["Ann", "Bo", "Cy"], Cause("creature", "Owl")
    )


@pytest.mark.parametrize(
    ("partners", "sides"), [(("Bo",), [1, 3, 1]), ((), [1, 1, 3]), (("Ann", "Bo", "Cy"), [3, 3, 1])]
)
def test_two_players_are_one_team_and_each_has_a_hero(stroll, library, partners, sides):
    journey = taking(begun(stroll, library, hot_seat=True), "friend").with_run(partners=partners)
    scenario, _ = journey.fielded(journey.progress.battlefields[journey.stop_id])
    assert ([unit.side for unit in scenario.units if unit.name], scenario.teams) == (sides, ((1, 3),))


def test_the_second_players_heroes_keep_their_wounds(stroll, library):
    journey = taking(begun(stroll, library, hot_seat=True), "friend").with_camp(harm={"Cy": Harm(7)})
    assert fought(journey).hero("Cy").hp == 13


def test_a_run_needs_neither_its_file_nor_the_generator_to_open(stroll, library, path, monkeypatch):
    run = begun(stroll, library).with_battlefields().progress
    write_progress(saved := free_path(Run), run)
    path.unlink()
    monkeypatch.delattr(battlefields, "map_text")
    assert read_run(saved) == run
    assert fought(taking(RunJourney.of(read_run(saved), library), "friend")).rank == 1


def test_a_theme_or_a_faction_that_is_gone_does_not_stop_a_run(stroll, library):
    lands = (stroll.definition.lands[0].model_copy(update={"theme": "moon", "faction": "cheese"}),)
    old = replace(stroll, definition=stroll.definition.model_copy(update={"lands": lands}))
    [scenario] = taking(begun(old, library), "friend").progress.battlefields.values()
    assert [unit.creature for unit in scenario.units if unit.side == 2] == ["mouse"]


@pytest.mark.parametrize("folder", sorted(FIXTURES.iterdir()), ids=lambda folder: folder.name)
def test_stored_runs_open_whole(folder, library):
    told = json.loads((folder / "facts.json").read_text("utf-8"))
    match = read_record(folder / "battle.sqh")
    assert facts(match) == told.pop("match")
    assert is_battle_of(match, read_run(folder / "battle.json"))
    assert {
        name: run_facts(RunJourney.of(read_run(folder / f"{name}.json"), library)) for name in told
    } == told


def test_the_best_runs_each_grades_best_win_and_the_latest_are_kept(stroll, library):
    run = begun(stroll, library).progress
    over = [
        replace(run, began=n, end="won" if n < 3 else "lost", score=scored({"battles": n}, 100, "normal"))
        for n in range(KEPT_RUNS + 5)
    ]
    for each in (run, *over):
        write_progress(free_path(Run), each)
    prune_runs(over[0])
    assert {each.began for each in stored_runs().values()} == {run.began, 0, 2, *range(5, KEPT_RUNS + 5)}


@pytest.mark.parametrize(
    ("old", "new", "error"),
    [
        (
            "theme: field, faction: mice, foe",
            "theme: feild, faction: mice, foe",
            "line 17.*did you mean 'field'",
        ),
        ("[friend, hoard]", "[friend, horde]", "line 10.*kind of road 'horde'"),
        ("[inn, shop]", "[inn]", "line 11.*needs at least 2"),
        ("loot: [club]", "loot: []", "line 14.*is more than the 0"),
    ],
)
def test_a_fault_in_the_file_is_named_with_its_line(path, library, old, new, error):
    path.write_text(STROLL.replace(old, new), encoding="utf-8")
    with pytest.raises(BadInput, match=error):
        load_expedition(path, library)


def test_check_takes_an_expedition_and_a_run_and_refuses_a_cut_one(stroll, library, user_folder, mod, capsys):
    write_progress(saved := free_path(Run), begun(stroll, library).progress)
    assert main(["check", str(user_folder), "--data", str(mod)]) == 0
    assert set(capsys.readouterr().out.strip().split(", ")) == {"1 expedition", "1 saved run", "0 errors"}
    (user_folder / "stroll.expedition.yaml").unlink()
    assert main(["check", str(saved)]) == 0
    assert "give its mod with --data" in capsys.readouterr().err
    saved.write_bytes(saved.read_bytes()[:900])
    assert main(["check", str(saved)]) == 1


def test_an_expedition_in_a_mods_folder_is_not_read_as_data(mod, path, tmp_path):
    for file in (mod, path):
        shutil.copy(file, tmp_path)
    assert "walker" in load_library([tmp_path]).creatures


def test_simulate_plays_whole_runs_and_leaves_the_players_folder_alone(path, mod, user_folder, capsys):
    command = ["simulate", str(path), "--data", str(mod), "--games", "1", "--ai", "easy", "--json"]
    assert main(command) == 0
    told = json.loads(capsys.readouterr().out)
    assert (told["finished"], [(each["id"], each["won"]) for each in told["battles"]]) == (
        1,
        [("1", 1), ("2", 1)],
    )
    assert list(user_folder.iterdir()) == [path]


@pytest.mark.parametrize(
    ("command", "error"),
    [
        ("simulate expedition --grade 9", "the grades are 1 to 5"),
        ("play expedition --grade 2", "opens with a win at grade 1"),
        ("simulate arena --grade 1", "only an expedition has grades"),
    ],
)
def test_a_grade_that_cannot_be_had_is_refused(command, error, capsys):
    assert main(command.split()) == 1
    assert error in capsys.readouterr().err
