"""A settings file that was edited by hand, or that two windows share."""

import json

import pygame
import pytest

from game.records.settings import load_settings, settings_path
from game.ui.kit.keys import Keys
from tools.driver import Driver
from tools.screenshots import text_faults


@pytest.mark.parametrize("language", ["en", "ja"])
def test_a_broken_file_is_kept_and_the_player_is_told(language):
    settings_path().write_text(broken := '{"volume": 2,\n}', "utf-8")
    driver = Driver((640, 360), language=language)
    assert driver.app.words("settings.broken") in driver.texts() and not text_faults(driver.app.scene)
    assert "line 2" in driver.app.scene.text
    driver.click("settings.leave_file")
    driver.press("mute")
    assert settings_path().read_text("utf-8") == broken

    driver = Driver((640, 360), language=language)
    driver.click("settings.start_afresh")
    assert settings_path().with_name("settings.json.1.bak").read_text("utf-8") == broken
    assert load_settings().language == language


def test_a_bad_value_is_named_and_costs_nothing_else():
    written = {"volume": "loud", "later": [1], "keys": {"confirm": "nonsense", "hint": "F2", "log": "\0"}}
    settings_path().write_text(json.dumps(written), "utf-16")
    app = Driver((640, 360)).app
    assert "volume" in app.last_toast and json.loads(settings_path().read_bytes()).items() > written.items()
    assert (app.keys.bound["confirm"], app.keys.changed) == ("return", {"hint": "f2"})


def test_every_key_that_can_be_bound_is_bound_again_from_its_name(driver):
    for code in (getattr(pygame, name) for name in dir(pygame) if name.startswith("K_")):
        if code and (name := pygame.key.name(code)):
            assert Keys({"hint": name}).action(pygame.Event(pygame.KEYDOWN, key=code, mod=0)) == "hint", name


def test_muting_in_one_window_keeps_the_keys_and_lessons_of_the_other(driver):
    Driver((640, 360), keys={"hint": "j"}, lessons_done=["moving"])
    driver.press("mute")
    stored = load_settings()
    assert (stored.mute, stored.keys, stored.lessons_done) == (False, {"hint": "j"}, ["moving"])
