"""A campaign with scenes, a fork, picks and a pedlar, as a player meets it."""

import shutil
from dataclasses import replace
from itertools import combinations
from pathlib import Path

import pygame
import pytest

from game.content.campaign import find_campaign, load_campaign
from game.records import Seat
from game.records.campaign.files import (
    campaign_files,
    campaigns_folder,
    free_path,
    read_progress,
    write_progress,
)
from game.records.campaign.journey import Journey
from game.records.campaign.progress import Progress
from game.rules.camp.days import Harm
from game.ui.campaign.ending import EndingScene
from tests.campaign.test_screens import let_the_computer_fight
from tools.driver import Driver


def click(driver, *ids):
    for id in ids:
        driver.click(id)
        driver.frame()


def hear(driver):
    """Each line of the scene that is open, with its speaker."""
    lines = []
    while driver.spot("speech"):
        lines.append((driver.app.scene.line.speaker, driver.app.scene.line.text))
        driver.press("confirm")
    driver.frame()
    return lines


def go_on(journey, mod, **settings):
    write_progress(free_path(), journey.progress)
    driver = Driver(data=[mod], **{"language": "en"} | settings)
    click(driver, "title.campaign", "go_on.0")
    return driver


def test_the_players_own_campaign_goes_by_scenes_a_fork_picks_and_a_pedlar(forked, mod):
    driver = Driver(data=[mod], language="en")
    driver.reads = True
    click(driver, "title.campaign", "campaign.1", "fallen.mortal", "begin")
    assert hear(driver) == [("Ann", "Morning."), ("Foe", "Grr.")]
    assert {"Optional: Live", "Reward: Brand"} <= set(driver.texts())
    click(driver, "march")
    assert hear(driver) == [("Bo", "Must we?")]
    click(driver, (2.5, 3.5), (1.5, 2.5), "done")
    assert driver.battle.match.battle.units[1].at == (1, 2)
    driver.until(lambda: driver.spot("briefing.done"))
    assert {"OPTIONAL GOAL", "Live"} <= set(driver.texts())
    driver.reads = False
    click(driver, "briefing.done")
    let_the_computer_fight(driver)
    assert "Goal met: Live" in driver.texts()
    driver.reads = True
    click(driver, "campaign.onward")
    assert hear(driver) == [("Ann", "A sword.")]
    assert {"Reward: Brand", "20 coins", "1 more day of rest"} <= set(driver.texts())
    click(driver, "ok", "close", "title.campaign", "go_on.0", "way.low")
    assert "Ann reaches rank 1" in driver.texts()
    click(driver, "pick.1", "suggest", "pedlar", "buy.scales")
    assert "too few coins" in driver.spot("buy.bun").why
    click(driver, "hero.1", "tab.pack", "take.0", "tab.others", "take.0", "ok")
    assert "Only 2 may march" in driver.spot("marches.2").why
    click(driver, "marches.1", "marches.2", "march")
    assert [unit.name for unit in driver.app.scene.own] == ["Ann", "Di"]
    [path] = campaign_files()
    saved = replace(forked, progress=read_progress(path))
    assert saved.progress.mortal and saved.hero("Ann").creature.hp == 19
    assert (saved.hero("Bo").creature.weapons[0], saved.hero("Bo").creature.wears) == ("brand", ("scales",))


def test_an_ending_has_its_scene_once(forked, mod):
    write_progress(free_path(), forked.onward(True).by_way_of("high").onward(False).onward(False).progress)
    driver = Driver(data=[mod], language="en")
    driver.reads = True
    for heard in ([("Cy", "At last.")], []):
        driver.frame()
        click(driver, "title.campaign", "go_on.0")
        assert hear(driver) == heard and "Thin air" in driver.texts()
        click(driver, "home")


def test_a_dropped_campaign_is_begun_and_its_save_survives_its_folder_moving_in(forked, mod, tmp_path):
    folder = forked.campaign.path.parent
    away = shutil.move(folder, tmp_path.parent / f"{tmp_path.name} 別")
    driver = Driver(data=[mod], language="en")
    driver.post(pygame.DROPFILE, file=str(away / "forked.campaign.yaml"))
    driver.frame()
    click(driver, "begin", "leave", "back")
    shutil.move(away, away := away.with_name(f"{away.name}2"))
    click(driver, "title.campaign")
    assert any(text.startswith("forked.campaign.yaml") for text in driver.texts())
    shutil.move(away, folder)
    click(driver, "back", "title.campaign", "go_on.0")
    assert driver.texts()[0] == "Gate"


def assert_all_is_legible(driver):
    for pen in driver.app.scene.panels.shown:
        assert driver.app.screen.get_rect().contains(pen.rect)
        whole = pen.surface.get_rect()
        assert [line for line in pen.text_lines if line.cut or not whole.contains(line.rect)] == []
        assert [(a, b) for a, b in combinations(pen.text_lines, 2) if a.rect.colliderect(b.rect)] == []


@pytest.mark.parametrize("language", ["en", "ja"])
def test_the_bundled_campaigns_last_camp_and_its_ending_fit_the_smallest_window(library, mod, language):
    campaign = load_campaign(find_campaign("ember"), library)
    journey = Journey(campaign, library, Progress.begin(campaign, 1, "normal"))
    while journey.ways or campaign.onward(journey.stop_id) != [None]:
        journey = journey.by_way_of(journey.ways[0]) if journey.ways else journey.onward(True)
    journey = journey.with_camp(harm=dict.fromkeys(journey.joined, Harm(99, 99)), told=True, heard=True)
    driver = go_on(journey, mod, size=(1600, 900), ui_scale=1.15, language=language)
    for id in ("later", "gear", "tab.others", "ok", "options", "ok", "care", "rest", "ok", "leave"):
        assert_all_is_legible(driver)
        click(driver, id)
    assert_all_is_legible(driver)
    campaign_files()[0].unlink()
    ended = journey.onward(True).with_camp(told=True, heard=True)
    driver = go_on(ended, mod, size=(1600, 900), ui_scale=1.15, language=language)
    assert isinstance(driver.app.scene, EndingScene)
    assert_all_is_legible(driver)


def test_a_battle_saved_halfway_in_the_first_format_is_won_and_counts():
    shutil.copytree(Path(__file__).parent / "fixtures" / "halfway", campaigns_folder())
    driver = Driver(language="en")
    click(driver, "title.campaign", "go_on.0")
    journey = driver.app.scene.session.journey
    assert (journey.stop_id, journey.days_left) == ("market", 7) and journey.picks_due("Rowan") >= 3
    click(driver, "picks", "pick.1", "later", "resume")
    match = driver.battle.match
    assert len(match.steps) >= 14
    match.seats[2] = Seat("", "random")
    let_the_computer_fight(driver)
    [path] = campaign_files()
    after = read_progress(path)
    assert after.way[-2] == "market" and len(after.camp.picks["Rowan"]) == 1
