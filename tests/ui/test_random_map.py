import pygame
import pytest

from game.content.skirmish import find_map, user_maps


@pytest.fixture
def clipboard(monkeypatch):
    held = [""]
    monkeypatch.setattr(pygame.scrap, "put_text", held.append)
    monkeypatch.setattr(pygame.scrap, "get_text", lambda: held[-1])
    return held


def open_random(driver, mode, seed):
    driver.click(f"title.{mode}")
    driver.click("random")
    driver.click("random.seed")
    driver.type(seed)
    driver.frame(600)
    return driver.app.scene


def test_a_copied_seed_brings_its_map_back_and_only_the_one_that_is_played_stays(
    driver, clipboard, user_folder
):
    scene = open_random(driver, "skirmish", "77 small")
    driver.click("random.sides")
    driver.click("random.copy")
    copied = scene.scenario
    assert (clipboard[-1], copied.sides) == ("77 small 3p", [1, 2, 3])
    driver.click("random.another")
    assert scene.scenario.terrain != copied.terrain
    assert (len(scene.scenario.terrain), scene.scenario.sides) == (12, [1, 2, 3])
    driver.post(pygame.KEYDOWN, key=pygame.K_v, mod=pygame.KMOD_CTRL, scancode=pygame.KSCAN_V)
    driver.frame()
    assert scene.scenario == copied
    driver.click("start")
    assert list((user_folder / "random").iterdir()) == [driver.battle.match.map_path]


def test_a_misspelt_seed_changes_nothing_and_a_saved_map_joins_the_list(driver, user_folder):
    scene = open_random(driver, "custom", "5 snow escape")
    shown = scene.scenario
    driver.type("s")
    driver.frame(600)
    assert scene.scenario == shown
    assert any("not a seed" in text for text in driver.texts())
    driver.click("random.save")
    assert user_maps() == [scene.path] == [find_map(scene.path.stem)]
    assert (scene.scenario.terrain, scene.scenario.objective) == (shown.terrain, "escape")
    driver.click("back")
    assert list((user_folder / "random").iterdir()) == []
