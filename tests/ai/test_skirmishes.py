"""The computer on the bundled skirmishes."""

import json
from collections import Counter
from dataclasses import replace

import pytest

from game.cli import main
from game.content.data.library import load_library
from game.content.skirmish import bundled_maps, find_map, load_skirmish
from game.rules.state.commands import BreakFree, Draw, Stand, Use, UseItem
from game.turns import start
from tests.ai.field import field, ours, theirs, to_the_end, turn

NAMES = [path.stem for path in bundled_maps()]
ORDERS = ("ap", "phases")
RULES = "B7 B12 B15 C8 C10 D3 D4 D5 D6 D8 A2 A5 T3 T6 T7 P2 P5 S1"


def test_easy_against_easy_brings_every_kind_of_rule_into_play(capsys):
    rules = Counter()
    for name in NAMES:
        for turns in ORDERS:
            arguments = f"simulate {name} --ai easy --turns {turns} --games 2 --jobs 1 --json"
            assert main(arguments.split()) == 0
            rules.update(json.loads(capsys.readouterr().out)["rules"])
    assert [rule for rule in RULES.split() if not rules[rule]] == []


@pytest.mark.parametrize("name", NAMES)
def test_normal_fights_a_skirmish_to_its_end_in_both_orders(name):
    library = load_library()
    scenario = load_skirmish(find_map(name), library).scenario
    for turns in ORDERS:
        battle, _ = start(replace(scenario, turns=turns), library, 1)
        to_the_end(battle, "normal")
        assert battle.result.ending != "quiet"


@pytest.mark.parametrize(
    ("units", "wanted"),
    [
        ([ours("archer", 8, 4)], Draw(0, "sword")),
        ([ours("medic", 0, 4, hp=5)], UseItem(0, "salve", 0)),
        ([ours("fighter", 0, 4, prone=True)], Stand(0)),
        ([ours("fighter", 0, 4, entangled=2)], BreakFree(0, 7)),
        ([ours("healer", 0, 4), ours("fighter", 1, 4, hp=3)], Use(0, 10, None, ("mend",), 1)),
    ],
)
def test_easy_does_its_chores_and_heals(units, wanted):
    assert turn(field(*units, theirs("fighter", 9, 4)), "easy")[0] == wanted


def test_easy_dashes_now_and_then():
    starts = (field(ours("thief", x, y), theirs("fighter", 23, 4)) for x in range(4) for y in range(8))
    assert any(getattr(turn(battle, "easy")[0], "arts", ()) == ("ghost",) for battle in starts)


@pytest.mark.parametrize("turns", ORDERS)
@pytest.mark.parametrize("objective", ["hold", "escape"])
def test_easy_plays_the_objective(objective, turns):
    units = ours("fighter", 5, 0), theirs("fighter", 9, 0)
    battle = field(*units, rows=["......~~~."], turns=turns, objective=objective, goal=[(0, 0)])
    to_the_end(battle, "easy")
    assert (battle.result.winner, battle.result.ending) == (1, objective)
