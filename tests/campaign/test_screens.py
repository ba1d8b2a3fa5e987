"""The campaign as a player meets it, by mouse and key events."""

import pytest

from game.records.campaign.files import (
    NOTE,
    campaign_files,
    campaigns_folder,
    free_path,
    read_progress,
    write_progress,
)
from game.ui.battle.result import ResultScene
from game.ui.battle.scene import BattleScene
from game.ui.campaign.battle import CampaignBattle
from game.ui.campaign.ending import EndingScene
from tests.campaign.tiny import save_siege, wounded
from tools.driver import Driver


@pytest.fixture
def start(tiny, mod):
    """Starts the game afresh."""
    return lambda: Driver(data=[mod], language="en")


@pytest.fixture
def driver(tiny, start):
    """In the first camp, with a wounded company."""
    write_progress(free_path(), wounded(tiny))
    return go_on(start())


def go_on(driver):
    driver.click("title.campaign")
    driver.click("go_on.0")
    return driver


def stored():
    [path] = campaign_files()
    return read_progress(path)


def let_the_computer_fight(driver, press=Driver.click):
    driver.settle()
    press(driver, "menu")
    press(driver, "pause.autopilot")
    driver.until(lambda: isinstance(driver.app.scene, ResultScene))


@pytest.mark.parametrize("press", [Driver.click, Driver.tab_to], ids=["mouse", "keyboard"])
def test_a_campaign_is_played_from_start_to_end_with_a_reload_in_camp(start, press):
    driver = start()
    for id in ("title.campaign", "level.easy", "begin"):
        press(driver, id)
    for place in ("Ford", "Hill", "Keep"):
        if place == "Hill":
            driver = start()
            press(driver, "title.campaign")
            press(driver, "go_on.0")
        if place != "Ford":
            press(driver, "suggest")
        assert driver.texts()[0] == place
        press(driver, "march")
        assert driver.battle.match.seats[2].player == "easy"
        let_the_computer_fight(driver, press)
        press(driver, "campaign.onward")
        if place != "Keep":
            press(driver, "ok")
    assert isinstance(driver.app.scene, EndingScene)
    assert {"Home", "Won on Easy, with 3 days to spare."} <= set(driver.texts())
    assert stored().camp.stop is None


def test_a_day_shows_what_to_expect_then_its_rolls_and_survives_a_reload(driver, start):
    driver.click("care")
    assert {"Bed +7", "Treated +4", "No care +2", "Sleep +6", "Watch +4", "1 → 8 / 20"} <= set(driver.texts())
    driver.click("care.1.hospital")
    assert "room for 1" in driver.spot("rest").why
    driver.click("care.0.barest")
    assert "1 on watch" in driver.spot("rest").why
    driver.click("rest.0.awake")
    driver.click("rest")
    ann = driver.app.scene.mendings[0]
    assert len(ann.hp.faces) == 6 and {"Day 1", "11 → 18 / 20"} <= set(driver.texts())
    driver = go_on(start())
    assert driver.app.scene.session.journey.days_left == 2
    driver.click("march")
    heroes = [(unit.hp, unit.mp) for unit in driver.battle.match.battle.standing(1)]
    assert heroes == [(1 + ann.hp.amount, ann.mp.amount), (18, 12)]


def test_a_lost_battle_is_tried_again_and_its_camp_is_spent_differently(driver, tiny):
    save_siege(tiny.path.parent, "ford.tmx", "Ann", "Bo", objective="escape")
    driver.click("leave")
    driver.click("go_on.0")
    for _ in range(3):
        for id in ("care", "rest.0.awake", "rest", "ok"):
            driver.click(id)
    assert "No days are left" in driver.spot("rest").why
    for way_in in ("march", "campaign.retry"):
        driver.click(way_in)
        let_the_computer_fight(driver)
    driver.click("campaign.to_camp")
    assert (stored().camp.stop, stored().camp.days_spent) == ("ford", 3) and "March" in driver.texts()
    driver.click("options")
    driver.click("start_over")
    driver.click("campaign.go_back")
    assert stored().camp.harm == wounded(tiny).camp.harm and not driver.spot("rest").why


def test_continue_leads_back_into_the_campaign_and_an_old_save_cannot_advance_it_again(driver, start):
    driver.click("march")
    driver.settle()
    driver.press("quick_save")
    driver = start()
    driver.click("title.continue")
    let_the_computer_fight(driver)
    at_hill = stored()
    assert at_hill.camp.stop == "hill"
    driver.click("result.look")
    driver.press("quick_load")
    let_the_computer_fight(driver)
    assert stored() == at_hill
    for id in ("campaign.to_camp", "ok", "later"):
        driver.click(id)
    assert driver.texts()[0] == "Hill"
    driver.click("road.ford")
    driver.click("campaign.go_back")
    assert stored().camp.stop == "ford" and driver.texts()[0] == "Ford"


def test_a_battle_that_was_left_is_resumed_from_camp_even_when_its_autosave_is_gone(driver, start):
    driver.click("march")
    driver.settle()
    seed = driver.battle.match.seed
    driver.click("menu")
    driver.click("pause.leave")
    for entry in driver.app.save_store.saves():
        driver.app.save_store.delete(entry)
    driver = go_on(start())
    assert "Resume battle" in driver.texts()
    driver.click("options")
    driver.click("level.hard")
    driver.click("ok")
    driver.click("resume")
    assert driver.battle.match.seats[2].player == "hard"
    assert isinstance(driver.battle, CampaignBattle) and driver.battle.match.seed == seed


def test_a_battle_whose_campaign_cannot_be_read_is_still_played(driver):
    driver.click("march")
    match = driver.battle.match.branch(0)
    match.notes[NOTE] = '{"squarehold_campaign": 99}'
    driver.app.open_battle(match)
    assert type(driver.app.scene) is BattleScene


def test_a_damaged_file_is_listed_and_kept_beside_a_new_campaign_until_it_is_deleted(start):
    campaigns_folder().mkdir()
    (damaged := free_path()).write_bytes(b"{")
    driver = start()
    driver.click("title.campaign")
    assert "line 1: is cut short or damaged" in driver.texts()
    driver.click("begin")
    driver.click("leave")
    assert damaged.read_bytes() == b"{" and len(campaign_files()) == 2
    driver.click(f"delete.{campaign_files().index(damaged)}")
    driver.click("saves.delete")
    assert stored().camp.stop == "ford"


def test_play_goes_on_when_the_campaign_cannot_be_saved(start, monkeypatch):
    campaigns_folder().write_bytes(b"")
    driver, toasts = start(), []
    monkeypatch.setattr(driver.app, "toast", toasts.append)
    for id in ("title.campaign", "begin", "march"):
        driver.click(id)
    let_the_computer_fight(driver)
    for id in ("campaign.onward", "ok", "later"):
        driver.click(id)
    assert driver.texts()[0] == "Hill" and "was not saved" in toasts[0]


@pytest.mark.parametrize(
    "clicks",
    [("rest",), ("march",), ("options", "start_over", "campaign.go_back")],
    ids=["rest", "march", "go back"],
)
def test_a_window_left_in_camp_takes_up_what_another_has_won(driver, start, clicks):
    driver.click("rest")
    other = go_on(start())
    other.click("march")
    let_the_computer_fight(other)
    at_hill = stored()
    for id in clicks:
        driver.click(id)
    assert stored() == at_hill and "another window" in driver.app.last_toast
    driver.frame()
    assert "Every hero reaches rank 1" in driver.texts()


def test_a_battle_left_in_one_window_spoils_neither_the_progress_nor_the_battle_of_another(driver, start):
    driver.click("march")
    driver.settle()
    other = go_on(start())
    other.click("march")
    let_the_computer_fight(other)
    for id in ("campaign.onward", "ok", "suggest", "march"):
        other.click(id)
    other.app.home()
    files = {path: path.read_bytes() for path in campaigns_folder().iterdir()}
    driver.app.home()
    assert len(files) == 2 and {path: path.read_bytes() for path in files} == files


def test_a_campaign_that_has_gone_on_in_another_window_is_not_deleted_from_an_old_list(driver, start):
    other = start()
    other.click("title.campaign")
    driver.click("rest")
    other.click("delete.0")
    other.click("saves.delete")
    assert stored().camp.days_spent == 1 and "another window" in other.app.last_toast
