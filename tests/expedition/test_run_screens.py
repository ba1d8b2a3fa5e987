"""The Expedition as a player meets it."""

import shutil
from pathlib import Path

import pygame
import pytest

from game.ai import choose
from game.content.plain_map import PlainMap
from game.records import write_record
from game.records.campaign.files import campaigns_folder, free_path, write_progress
from game.records.expedition.files import stored_runs
from game.records.expedition.run import Run
from game.ui.battle.result import ResultScene
from game.ui.expedition.battle import RunBattle
from game.ui.expedition.ending import RunEnding
from game.ui.expedition.session import RunSession
from tests.expedition.stroll import at_close_quarters, begun, fought, taking
from tools.driver import Driver

FIXTURES = Path(__file__).parent / "fixtures" / "expedition-1"


@pytest.fixture
def driver(mod, path):
    return Driver((480, 270), [mod], language="en", rewind=True)


def stored():
    [run] = stored_runs().values()
    return run


def march(driver, path, journey):
    write_progress(free_path(Run), journey.progress)
    driver.app.open_file(path)
    driver.frame()
    driver.click("go_on.0")
    if driver.spot("suggest"):
        driver.click("suggest")
    driver.click("march")
    driver.settle()


def fight_on(driver):
    driver.battle.set_autopilot(True)
    driver.settle()
    assert isinstance(driver.app.scene, ResultScene)
    driver.frame()


def test_a_run_is_set_up_with_a_typed_seed_and_its_fork_shows_the_trade(driver, path):
    driver.app.open_file(path)
    start = driver.app.scene
    start.starters, start.seed = ["Ann", "Bo"], ""
    driver.frame()
    assert "1 more hero" in driver.spot("begin").why
    driver.click("hero.Cy")
    assert "whole number" in driver.spot("begin").why
    assert "Win at grade 1" in driver.spot("grade.2").why
    driver.click("seed")
    driver.type("４２")
    driver.click("copy_seed")
    assert pygame.scrap.get_text() == "42"
    driver.click("begin")
    assert (stored().seed, stored().road.starters) == (42, ["Ann", "Bo", "Cy"])
    shown = {
        "Friend",
        "Even",
        "Di joins (Walker)",
        "Hoard",
        "Dire",
        "strength 100",
        "Be the last side standing",
        "20 coins",
    }
    assert shown <= set(driver.texts())
    # The first click stands for one that came while the fork was being made.
    for is_at_fork in True, False:
        driver.click("way.1a")
        assert stored().camp.at_fork == is_at_fork


def test_a_map_that_is_gone_is_made_again_or_drawn_from_its_terrain(driver, stroll, library):
    journey = taking(begun(stroll, library), "friend")
    for each, is_plain in (journey, False), (at_close_quarters(journey), True):
        shutil.rmtree(campaigns_folder(Run))
        field = RunSession(driver.app, each.campaign, free_path(Run), each.progress).skirmish(each.stop_id)
        assert isinstance(field.tiled, PlainMap) == is_plain
        assert field.tiled.properties["title_ja"] == field.scenario.texts["title_ja"] != ""


def test_a_win_tells_the_story_and_opens_the_next_grade(driver, path, stroll, library):
    last = taking(fought(taking(begun(stroll, library), "friend")), "inn").with_camp(told=True)
    march(driver, path, at_close_quarters(last))
    fight_on(driver)
    driver.click("run.story")
    texts = "\n".join(driver.texts())
    assert all(
        part in texts for part in ("Crowned", "Joined at", "1,220", "Your best run", "Grade 2 is open")
    )
    assert (start := driver.app.scenes[-2]).grade == 2
    driver.click("retrace")
    assert (start.seed, start.grade, driver.spot("grade.2").why) == ("5", 1, "")


def test_neither_an_old_save_nor_undo_takes_back_a_roll_or_a_defeat(driver, path, stroll, library, tmp_path):
    march(driver, path, at_close_quarters(taking(begun(stroll, library), "friend"), "owl"))
    scene, early = driver.battle, tmp_path / "early.sqh"
    write_record(scene.match, early)
    before = len(scene.match.steps)
    while not any(step.rolled for step in scene.match.steps[before:]):
        scene.send(choose(scene.match.battle, "easy"))
    steps = list(scene.match.steps)
    assert scene.director.undo_point() is None
    driver.click("menu")
    assert not any(map(driver.spot, ("pause.save", "pause.load", "pause.restart")))

    # As if the game were killed, and its autosaves deleted.
    del driver.app.scenes[1:]
    driver.app.save_store._autosaves.wait()
    shutil.rmtree(driver.app.save_store.folder / "autosaves")
    driver.app.open_file(early)
    assert driver.battle.match.steps[: len(steps)] == steps

    fight_on(driver)
    assert (stored().end, driver.battle.director.undo_point()) == ("lost", None)
    driver.app.open_file(early)
    driver.frame()
    assert isinstance(driver.app.scene, RunEnding)
    assert sum("to an owl." in text for text in driver.texts()) == 3


def test_leaving_a_battle_leads_back_to_it_and_not_to_camp(driver, path, stroll, library):
    march(driver, path, at_close_quarters(taking(begun(stroll, library), "friend")))
    driver.app.open_file(path)
    driver.frame()
    driver.click("go_on.0")
    assert isinstance(driver.app.scene, RunBattle)
    driver.app.open_file(path)
    driver.frame()
    driver.click("give_up.0")
    driver.click("run.give_up")
    assert (stored().end, len(stored().chapters), driver.spot("go_on.0")) == ("given_up", 1, None)


@pytest.mark.parametrize(
    ("name", "button", "scene"), [("battle", "go_on.0", RunBattle), ("over", "best.0", RunEnding)]
)
def test_a_stored_run_opens_without_its_maps(driver, name, button, scene):
    campaigns_folder(Run).mkdir()
    for file in FIXTURES.glob(f"{name}.*"):
        shutil.copy(file, campaigns_folder(Run))
    driver.click("title.expedition")
    driver.click(button)
    assert isinstance(driver.app.scene, scene)
    assert scene is RunEnding or driver.battle.match.people == [1, 3]
