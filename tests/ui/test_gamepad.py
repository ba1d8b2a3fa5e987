"""Pads made by SDL's virtual joystick."""

import random
import re

import pygame
import pytest

from game.ai.players.random_player import random_command
from game.content.words import catalogue
from game.records.settings import load_settings
from game.ui.field.camera import square_of
from game.ui.kit.pads import buttons_of
from tests.ui.test_whole_battles import play_out
from tests.ui.test_words import blanks
from tools.virtual_pad import PadDriver, VirtualPad

DUEL = [("knight", 1, 1, 2), ("goblin", 2, 8, 0), ("goblin", 2, 8, 5)]


@pytest.fixture
def by_pad():
    driver = PadDriver((480, 270), language="en", reduced_motion=True)
    with driver.pad:
        yield driver


def test_whatever_the_rules_allow_can_be_said_with_a_pad(by_pad, yard):
    cast = ["wrestler", "mage", "scout", "ogre", "spider", "healer", "slinger", "spellblade"]
    units = [(creature, 1 + n % 2, 1 + 2 * (n // 2), 1 + 2 * (n % 2)) for n, creature in enumerate(cast)]
    rng = random.Random(5)
    by_pad.begin(yard(units), ["person"], "phases")
    given = play_out(by_pad, True, lambda battle: random_command(battle, rng), most=25)
    assert len({type(command) for command in given}) >= 5


def test_prompts_show_the_device_that_was_used_last(driver, yard):
    driver.app.change_settings(language="en")
    driver.begin(yard(DUEL))
    with VirtualPad(driver) as pad:
        assert "connected" in driver.app.last_toast and "Space" in driver.texts()
        pad.press("right")
        assert "Y" in driver.texts() and not {"Space", "Enter"} & set(driver.texts())
        assert not any("lick" in text for text in driver.texts())
        assert not pygame.display.get_allow_screensaver()
        driver.press("left")
        assert "Space" in driver.texts() and pygame.display.get_allow_screensaver()
        pad.press("right")
    assert "disconnected" in driver.app.last_toast and "Space" in driver.texts()


@pytest.mark.parametrize(
    ("name", "marks"),
    [("Xbox 360 Controller", "A RT"), ("PS5 Controller", "× R2"), ("Nintendo Switch Pro Controller", "A ZR")],
)
def test_buttons_are_named_as_on_the_pad(name, marks):
    assert [buttons_of(name)[action] for action in ("confirm", "more")] == marks.split()


def test_the_words_for_a_pad_fill_only_blanks_that_they_are_given():
    entries, buttons = catalogue("en"), buttons_of("").keys()
    variants = {key.removeprefix("pad."): text for key, text in entries.items() if key.startswith("pad.")}
    assert variants and variants.keys() - entries.keys() == set()
    assert not [key for key, text in variants.items() if blanks(text) - buttons - blanks(entries[key])]


def test_whatever_asks_for_a_click_has_other_words_for_a_pad():
    entries = catalogue("en")
    clicks = {key for key, text in entries.items() if re.search(r"\b[Cc]lick\b", text)}
    assert {key for key in clicks if f"pad.{key}" not in entries} == {"key.confirm"}


def test_a_held_stick_repeats_a_resting_one_does_not_and_unplugging_lets_go(driver, yard):
    scene = driver.begin(yard(DUEL))
    with VirtualPad(driver) as pad:
        pad.tilt(0, 9000)
        assert scene.place is None
        for value in (19000, 17000, 19000, 17000):
            pad.tilt(0, value)
        assert square_of(scene.place) == (2, 2)
        for _ in range(4):
            driver.frame(100)
        assert square_of(scene.place) == (4, 2)
    driver.frame(500)
    assert square_of(scene.place) == (4, 2)


def test_two_pads_share_the_screen_and_one_may_go(driver, yard):
    scene = driver.begin(yard(DUEL[:2]), ["person"], "phases")
    with VirtualPad(driver) as first, VirtualPad(driver) as second:
        sides = set()
        for turn in range(8):
            side, steps = scene.match.battle.pending.side, len(scene.match.steps)
            if turn == 5:
                first.unplug()
            (first if side == 1 and turn < 5 else second).press("y")
            driver.settle()
            assert len(scene.match.steps) > steps
            sides.add(side)
        assert sides == {1, 2}


def test_the_shoulders_go_through_the_units_both_ways_and_the_triggers_set_the_dice(by_pad, yard):
    scene = by_pad.begin(yard([("knight", 1, 1, 2), ("goblin", 2, 2, 2), ("goblin", 2, 8, 5)]), ["person"])
    while scene.choice.unit.side != 1:
        scene.choice.rest()
        by_pad.settle()
    by_pad.pad.press("rb", "rb", "lb", "a")
    assert scene.hovered.id == 1
    dice = scene.choice.draft.use.dice
    by_pad.pad.press("lt")
    assert scene.choice.draft.use.dice == dice - 1


def test_a_long_list_scrolls_under_the_ring_and_a_button_stops_the_wait_for_a_key(by_pad):
    by_pad.tab_to("title.settings")
    by_pad.pad.reach("key.confirm")
    seen = []
    while by_pad.app.scene.focus.startswith("key."):
        seen.append(by_pad.app.scene.focus.removeprefix("key."))
        by_pad.pad.press("down")
    assert seen == list(by_pad.app.keys.bound)
    by_pad.pad.press("up", "a")
    assert "Press a key" in by_pad.texts()
    by_pad.pad.press("b")
    assert "Press a key" not in by_pad.texts() and len(by_pad.app.scenes) == 2 and not load_settings().keys
