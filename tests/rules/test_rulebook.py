"""A player who is given a rule's id can look it up in the game's rulebook, in either language."""

import re
from collections import Counter
from typing import get_args

import pytest

from game.content.rulebook import Paragraph, rulebook
from game.content.words import Language, catalogue
from tests.rules.samples import matches_and_refusals

RULE_ID = r"(?<![A-Za-z])[A-Z]\d{1,2}(?!\d)"

pytestmark = pytest.mark.parametrize("language", get_args(Language))


def paragraphs(language):
    return [each for chapter in rulebook(language) for each in chapter.blocks if isinstance(each, Paragraph)]


def rule_ids(language):
    """A rule is a paragraph that begins with its id in bold."""
    heads = (paragraph.runs[0] for paragraph in paragraphs(language))
    return [found[0] for head in heads if head.strong and (found := re.match(RULE_ID, head.text))]


def test_the_rules_are_numbered_in_order_with_no_gap_or_repeat(language):
    counts = Counter(id[0] for id in rule_ids("en"))
    assert rule_ids(language) == [f"{letter}{n + 1}" for letter in "BCDATPSVE" for n in range(counts[letter])]


def test_every_rule_that_real_events_and_refusals_carry_has_an_entry(language):
    matches, refusals = matches_and_refusals()
    carried = {rule for match in matches for event in match.events() for rule in event.rules}
    carried |= {refused.rule for refused in refusals}
    assert len(carried) >= 45
    assert carried - set(rule_ids(language)) == set()


def test_every_rule_that_the_rulebook_or_the_screen_refers_to_has_an_entry(language):
    texts = [run.text for paragraph in paragraphs(language) for run in paragraph.runs]
    cited = re.findall(RULE_ID, " ".join([*texts, *catalogue(language).values()]))
    assert set(cited) == set(rule_ids(language))
