"""V1 in whole battles: each one ends, and none ends early."""

from dataclasses import replace

import pytest

from game.ai.levels import OPPONENT_LEVELS
from game.content.data.library import load_library
from game.content.skirmish import find_map, load_skirmish
from game.rules.state.events import Hurt
from tests.ai.plans import LIBRARY, drawn, played, unit

every_level = pytest.mark.parametrize("level", OPPONENT_LEVELS)
both_orders = pytest.mark.parametrize("turns", ["ap", "phases"])

MENDERS = """
arts:
  knit: {attributes: [mending], targets: self, rolls_on: body, effects: [{effect: heal, amount: 9}]}
weapons:
  twig: {power: 1}
creatures:
  mender: {hp: 40, ip: 10, reserve: 2, ratings: {melee: 5, body: 6, guard: 3}, weapons: [twig], arts: [knit]}
"""
WALLED_IN = unit("goblin", 2, stance="post")


def winding(first, last):
    """One passage of 510 steps, with these marks at its ends."""
    rows = [("." * 31, "#" * 30 + ".", "." * 31, "." + "#" * 30)[y % 4] for y in range(31)]
    return " ".join([first + rows[0][1:], *rows[1:-1], last + rows[-1][1:]])


@pytest.fixture(scope="module")
def with_menders(tmp_path_factory):
    path = tmp_path_factory.mktemp("mod") / "menders.yaml"
    path.write_text(MENDERS, encoding="utf-8")
    return load_library([path])


@every_level
@both_orders
def test_two_that_heal_faster_than_they_wound_draw(with_menders, level, turns):
    key = {"a": unit("mender", 1), "b": unit("mender", 2)}
    scenario = drawn("........ ........ .a....b. ........ ........", key)
    battle, _ = played(scenario, level, turns, rounds=60, library=with_menders)
    assert (battle.result.winner, battle.result.ending) == (None, "quiet")


@every_level
@both_orders
def test_two_at_the_ends_of_a_maze_meet_and_fight(level, turns):
    scenario = drawn(winding("K", "S"), {"K": unit("knight", 1), "S": unit("soldier", 2)})
    battle, events = played(scenario, level, turns)
    assert battle.round > 10
    assert any(isinstance(event, Hurt) for event in events)


@both_orders
def test_a_long_escape_is_run_to_its_end(turns):
    rows = winding("K", "G") + " " + "#" * 31 + " g" + "#" * 30
    battle, _ = played(
        drawn(rows, {"K": unit("knight", 1), "g": WALLED_IN}, objective="escape"), "normal", turns
    )
    assert (battle.result.winner, battle.result.ending) == (1, "escape")
    assert battle.round > 11


@both_orders
def test_a_hold_of_fifteen_rounds_is_held_to_its_end(turns):
    scenario = drawn("K.G.#g", {"K": unit("knight", 1), "g": WALLED_IN}, objective="hold", hold_rounds=15)
    battle, _ = played(scenario, "normal", turns)
    assert (battle.result.winner, battle.result.ending, battle.round) == (1, "hold", 15)


def test_hiding_the_last_unit_out_of_reach_saves_nothing():
    marsh = load_skirmish(find_map("marsh"), LIBRARY).scenario
    hidden = (replace(u, at=(16, 0), stance="post") if u.creature == "slinger" else u for u in marsh.units)
    battle, _ = played(replace(marsh, units=tuple(hidden)), "normal", marsh.turns, against="easy")
    assert (battle.result.winner, battle.result.ending) == (1, "quiet")
    assert [each.creature for each in battle.standing(2)] == ["slinger"]
