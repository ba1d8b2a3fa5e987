import pytest

from game.cli import main
from game.records import read_record, verify, write_record
from game.rules.state.commands import Interact
from game.ui.app import App
from game.ui.battle.details.briefing import BriefingScene
from game.ui.battle.result import ResultScene, summaries
from game.ui.placing import PlacingScene
from tests.maps.making import box, properties, unit
from tests.ui.story import ANN, FOE, ann_acts, event, scenario, shown, thing
from tools.screenshots import text_faults

PAL = unit("Pal", 0, 4, 3)
TEAMS = {"teams": "1+3", "side_3_name": "Wardens", "side_3_name_ja": "番人"}


def players(match):
    return {side: seat.player for side, seat in match.seats.items()}


def test_two_friends_form_a_team_on_the_set_up_screen(driver, tmp_path):
    driver.app.open_file(scenario(tmp_path, ANN, FOE, PAL))
    driver.frame()
    for button in ("seat.3.person", "team.3", "team.2", "team.2", "start"):
        driver.click(button)
    assert "one team" in driver.app.last_toast
    driver.click("team.2")
    driver.click("start")
    assert driver.battle.match.battle.teams == ((1, 3),) and driver.battle.match.people == [1, 3]


def test_the_set_up_screen_and_play_take_the_maps_teams_names_and_seats(driver, tmp_path, monkeypatch):
    path = scenario(tmp_path, ANN, FOE, PAL, side_3_player="person", **TEAMS)
    driver.app.open_file(path)
    driver.frame()
    assert "Wardens" in driver.texts()
    driver.click("start")
    match, opened = driver.battle.match, []
    assert match.battle.teams == ((1, 3),) and match.people == [1, 3]
    monkeypatch.setattr(App, "run", lambda app: (app.frame(16), opened.extend(app.scenes)))
    assert main(["play", str(path)]) == 0
    assert isinstance(opened[-1], BriefingScene) and players(opened[-2].match) == players(match)


def test_a_custom_battle_for_two_sides_gains_allies(driver, tmp_path):
    driver.click("title.custom")
    for button in ("budget.fewer", "budget.fewer", "sides", "sides", "seat.3.person", "start"):
        driver.click(button)
    assert isinstance(driver.app.scene, PlacingScene)
    driver.click("done")
    driver.click("done")
    match = driver.battle.match
    assert match.battle.teams == ((1, 3), (2, 4)) and match.people == [1, 3]
    assert {each.side for each in match.battle.standing()} == {1, 2, 3, 4}
    write_record(match, tmp_path / "kept.squarehold")
    assert verify(read_record(tmp_path / "kept.squarehold")) == []


def test_a_custom_battle_on_a_scenarios_map_has_no_team_with_a_side_that_is_not_there(driver, tmp_path):
    late = unit("Late", 5, 4, 4, arrives=3)
    driver.click("title.custom")
    driver.app.scene.add_map(scenario(tmp_path, ANN, FOE, PAL, late, teams="1+3, 2+4"))
    assert driver.app.scene.scenario.teams == ((1, 3),)


def test_the_briefing_gives_every_way_to_win_and_lose_and_is_one_press_away(driver, tmp_path):
    units = (
        unit("Ann", 0, 2, vital=True),
        unit("Foe", 11, 0, 2, vital=True),
        unit("Pal", 0, 4, 3, must_escape=True),
    )
    texts = {"objective_text": "Get out", "briefing": "Dawn.\n" * 30 + "Go.", "round_limit": 9}
    driver.reads = True
    scene = driver.begin(
        scenario(tmp_path, *units, thing("goal", 11, 4), objective="escape", **TEAMS, **texts)
    )
    assert "Go." not in driver.texts() and not scene.animator.shown.round
    driver.press("page_down", "page_down")
    wanted = (
        "Go.",
        "Get out",
        "Bring Pal to the goal",
        "Or fell Foe",
        "Ann falls",
        "Pal falls",
        "end of round 9",
    )
    assert [text for text in (*wanted, "Blue, Wardens (computer)") if text not in shown(driver)] == []
    driver.press("confirm")
    driver.settle()
    driver.press("briefing")
    assert isinstance(driver.app.scene, BriefingScene) and not text_faults(driver.app.scene)


def test_the_objective_line_goes_by_team_and_follows_events(driver, tmp_path):
    units = (
        unit("Ann", 0, 2, leader=True),
        unit("Foe", 11, 0, 2, leader=True),
        unit("Pal", 0, 4, 3, leader=True),
    )
    lever = event("use", 0, 1, objective_text="Flee", objective_text_ja="逃げる")
    scene = ann_acts(driver, scenario(tmp_path, *units, lever, objective="leader", **TEAMS), "phases")
    assert "Fell Foe" in driver.texts()
    scene.send(Interact(0, (0, 1)))
    driver.app.change_settings(language="ja")
    driver.settle()
    assert "逃げる" in driver.texts()


def test_a_vital_units_fall_is_named_with_the_team_that_won(driver, tmp_path):
    fire = box(11, 0, inner=properties(terrain="fire"))
    driver.begin(scenario(tmp_path, ANN, unit("Foe", 11, 0, 2, vital=True, hp=1), PAL, fire, **TEAMS))
    assert driver.texts()[:2] == ["Victory", "Round 1. Foe fell. Victory for Blue and Wardens."]


@pytest.mark.parametrize(
    ("people", "winner", "wanted"),
    [
        ([1, 3], 3, ["Victory", "Round 1. Blue and Wardens did what had to be done.", "Home at last."]),
        ([1, 3], 2, ["Defeat", "Round 1. Red did what had to be done.", "All is lost."]),
        ([1, 2], 1, ["Victory", "Round 1. Blue and Wardens did what had to be done."]),
        ([1, 2], 2, ["Victory for Red"]),
    ],
)
def test_the_result_names_the_team_and_counts_only_those_who_came(driver, tmp_path, people, winner, wanted):
    parts = ANN, FOE, PAL, unit("Never", 5, 4, 2, absent=True), unit("Nor", 6, 4, 4, absent=True)
    path = scenario(
        tmp_path, *parts, event("start", win=winner), victory="Home at last.", defeat="All is lost.", **TEAMS
    )
    scene = driver.begin(path, ["person" if side in people else "easy" for side in (1, 2, 3)])
    assert isinstance(driver.app.scene, ResultScene) and driver.texts()[: len(wanted)] == wanted
    assert [(side, each.units) for side, each in summaries(scene.match).items()] == [(1, 1), (3, 1), (2, 1)]
