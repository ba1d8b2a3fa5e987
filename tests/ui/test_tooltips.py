"""Rule ids stay out of running text, and are links in tooltips."""

import re

import pygame
import pytest

from game.content.words import Words, catalogue
from game.ui.book.scene import BookScene
from game.ui.kit.tooltip import rules_in, terms_in, without_rules
from tests.ui.staging import APART, acting_as

RULE_ID = re.compile(r"(?<![A-Za-z])[BCDATPSVE]\d{1,2}(?!\d)")


@pytest.mark.parametrize("language", ["en", "ja"])
def test_only_tooltips_cite_rules_and_each_citation_becomes_a_link(language):
    cited = {key: text for key, text in catalogue(language).items() if RULE_ID.search(text)}
    assert [key for key in cited if not key.startswith(("tip.", "pad.tip.", "dice.no_"))] == []
    for text in cited.values():
        assert set(rules_in(text)) == set(RULE_ID.findall(text)) and not RULE_ID.search(without_rules(text))


@pytest.mark.parametrize(("language", "text"), [("en", "Threshold 1, IP −3"), ("ja", "目標値1、IP−3")])
def test_a_text_that_uses_a_term_has_it_explained(language, text):
    words = Words(language)
    assert terms_in(words, text) == [words("tip.threshold"), words("tip.ip")]


def tooltip_of(driver, id):
    driver.hover(id)
    driver.frame(500)
    return driver.app.controls.pointer.tooltip


def test_the_mouse_can_reach_a_link_and_it_opens_the_book_at_that_rule(driver, yard):
    acting_as(driver, yard(APART))
    link = tooltip_of(driver, "term.reserve").links["C9"]
    driver.post(pygame.MOUSEMOTION, pos=link.center, rel=(0, 0), buttons=(0, 0, 0))
    driver.frame(16)
    driver.frame(1000)
    driver.post(pygame.MOUSEBUTTONDOWN, pos=link.center, button=pygame.BUTTON_LEFT)
    driver.frame(0)
    assert isinstance(driver.app.scene, BookScene)
    assert any(text.startswith("C9 A new round") for text in driver.texts())


def test_the_help_key_follows_a_tooltips_first_link(driver, yard):
    acting_as(driver, yard(APART))
    tooltip_of(driver, "face")
    driver.press("help")
    assert any(text.startswith("B17 Facing") for text in driver.texts())
