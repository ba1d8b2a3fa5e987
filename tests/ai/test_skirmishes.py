"""The computer on the bundled skirmishes."""

import re

import pytest

from game.rules.state.commands import Stand, Use, UseItem
from tests.ai.field import field, ours, theirs, to_the_end, turn
from tools.playthroughs import GAMES, path_of

ORDERS = ("ap", "phases")
RULES = "B7 B12 B15 C8 C10 D3 D4 D5 D6 D8 A2 A5 T3 T6 T7 P2 P5 S1"


def test_normal_fights_every_skirmish_to_its_end_and_brings_every_kind_of_rule_into_play():
    """Another test holds the stored playthroughs to what `normal` plays."""
    played = "".join(path_of(*each).read_text(encoding="utf-8") for each in GAMES)
    endings = re.findall(r"Ended .*ending=(\w+)", played)
    assert len(endings) == len(GAMES) and "quiet" not in endings
    rules = {rule for listed in re.findall(r"rules=\((.*?)\)", played) for rule in listed.split(",")}
    assert [rule for rule in RULES.split() if rule not in rules] == []


@pytest.mark.parametrize(
    ("units", "wanted"),
    [
        ([ours("medic", 0, 4, hp=5)], UseItem(0, "salve", 0)),
        ([ours("fighter", 0, 4, prone=True)], Stand(0)),
        ([ours("healer", 0, 4), ours("fighter", 1, 4, hp=3)], Use(0, 10, None, ("mend",), 1)),
    ],
)
def test_a_beginner_does_its_chores_and_heals(units, wanted):
    assert turn(field(*units, theirs("fighter", 9, 4)), "beginner")[0] == wanted


@pytest.mark.parametrize("turns", ORDERS)
@pytest.mark.parametrize("objective", ["hold", "escape"])
def test_a_beginner_plays_the_objective(objective, turns):
    units = ours("fighter", 5, 0), theirs("fighter", 9, 0)
    battle = field(*units, rows=["......~~~."], turns=turns, objective=objective, goal=[(0, 0)])
    to_the_end(battle, "beginner")
    assert (battle.result.winner, battle.result.ending) == (1, objective)
