"""What the computer never tries on the winter maps, and a player will."""

import pytest

from game.content.folders import MAPS
from game.content.skirmish import load_skirmish
from game.rules.state.battle import Decision
from game.rules.state.commands import Interact, Move
from game.rules.state.events import Received
from game.turns import play, start
from tests.ai.plans import LIBRARY


def staged(name, **places):
    """The map with the named units present on these squares."""
    scenario = load_skirmish(MAPS / "campaign" / f"{name}.tmx", LIBRARY).scenario
    battle, _ = start(scenario, LIBRARY, 1)
    for unit in battle.units:
        if unit.name in places:
            unit.at, unit.status = places[unit.name], battle.units[0].status
    return battle


def named(battle, name):
    return next(unit for unit in battle.units if unit.name == name)


def act(battle, name, command, *details):
    unit = named(battle, name)
    for each in battle.units:
        each.ap, each.reserve = (12, each.reserve) if each is unit else (0, 0)
    battle.pending, battle.actors, battle.in_beat = Decision("act", unit.side, (unit.id,)), (unit.id,), False
    return play(battle, command(unit.id, *details))


@pytest.mark.parametrize(("start_x", "goal"), [(13, False), (14, True)])
def test_the_gorges_goal_needs_the_mammoth_on_the_bridge(start_x, goal):
    battle = staged("gorge", Rowan=(22, 5), Grandfather=(start_x, 7))
    named(battle, "Hagl").status = "down"
    act(battle, "Grandfather", Move, ((start_x + 1, 7),), "walk")
    act(battle, "Rowan", Interact, (22, 6))
    assert (battle.result.winner, battle.has_happened("goal")) == (1, goal)


def test_the_meres_goal_is_the_mail_chest():
    battle = staged("mere", Rowan=(17, 6))
    act(battle, "Rowan", Interact, (16, 6))
    assert battle.has_happened("goal")


def test_the_eyries_goal_is_the_north_nest():
    battle = staged("eyrie", Rowan=(12, 3))
    act(battle, "Rowan", Move, ((12, 2),), "walk")
    assert battle.has_happened("goal")


def test_a_company_that_clears_the_barrow_has_the_spear_without_opening_its_chest():
    battle = staged("barrow", Rowan=(7, 7))
    for unit in battle.units:
        if unit.side == 2:
            unit.status = "down"
    events = act(battle, "Rowan", Move, ((7, 8),), "walk")
    assert battle.result.winner == 1
    assert "rime_spear" in str([event for event in events if isinstance(event, Received)])
