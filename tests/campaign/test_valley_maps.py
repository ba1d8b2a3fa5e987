"""The optional goals of the first maps that the computer never tries for, and their turns of story."""

from game.content.data.library import load_library
from game.content.folders import MAPS
from game.content.skirmish import load_skirmish
from game.rules.flow.map_events import run_events
from game.rules.state.battle import Decision
from game.rules.state.commands import Interact, Move
from game.turns import play, start

LIBRARY = load_library()


def begun(name):
    return start(load_skirmish(MAPS / "campaign" / f"{name}.tmx", LIBRARY).scenario, LIBRARY, 1)[0]


def named(battle, name):
    return next(unit for unit in battle.units if unit.name == name)


def tamsin(battle, at, command, *details):
    """She does this from that square, with AP to spare."""
    unit = named(battle, "Tamsin")
    unit.body, unit.ap = unit.body.placed(at), 60
    battle.pending, battle.actors, battle.in_beat = Decision("act", 1, (unit.id,)), (unit.id,), False
    play(battle, command(unit.id, *details))


def halve(battle, name):
    named(battle, name).hp //= 2
    run_events(battle, "action")


def test_isk_comes_out_of_the_sack_to_fight():
    battle = begun("brook")
    assert not named(battle, "Isk").on_board
    tamsin(battle, (10, 1), Interact, (11, 1))
    assert battle.has_happened("goal") and named(battle, "Isk").on_board


def test_the_pay_chest_is_the_goal_and_sorrel_leaves_unfelled():
    battle = begun("stones")
    tamsin(battle, (16, 1), Interact, (17, 1))
    halve(battle, "Sorrel")
    assert battle.has_happened("goal") and named(battle, "Sorrel").status == "absent"


def test_sorrel_changes_sides_early_if_she_is_hurt():
    battle = begun("ferry")
    halve(battle, "Sorrel")
    assert {named(battle, name).side for name in ("Sorrel", "Farthing", "Groat")} == {1}


def test_one_can_creep_past_the_sleepers_and_shut_them_in():
    battle = begun("warren")
    path = (*((x, 3) for x in range(4, 9)), *((x, 2) for x in range(8, 18)))
    tamsin(battle, (3, 3), Move, path, "walk")
    tamsin(battle, (17, 2), Interact, (17, 1))
    assert {unit.stance for unit in battle.named("sleepers")} == {"guard"}
    assert battle.has_happened("goal")
    assert {battle.terrain_at(at) for at in ((4, 3), (9, 6), (14, 2))} == {"wall"}
