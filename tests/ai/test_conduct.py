"""How the computer carries itself: it keeps together, makes up its mind, and comes for those who wait."""

from random import Random

import pytest

from game.ai import choose
from game.ai.evaluation.threats import Threats
from game.ai.levels import OPPONENT_LEVELS
from game.ai.planning.planner import Planner
from game.board.sight import sees
from game.rules.flow.goals import is_in_goal
from game.rules.state.commands import Move, Use
from game.turns import play
from tests.ai.field import field, ours, theirs, turn
from tools.opponents import scripted_command

upper_levels = pytest.mark.parametrize("level", ["normal", "hard"])
both_orders = pytest.mark.parametrize("turns", ["ap", "phases"])


def against(script, battle, level, goal=()):
    """The script plays side 1. Gives each of side 2's commands, with its round."""
    while battle.pending:
        if battle.pending.side == 1:
            play(battle, scripted_command(battle, script, [2], goal))
        else:
            yield battle.round, (command := choose(battle, level))
            play(battle, command)


@upper_levels
def test_a_fast_fighter_goes_no_farther_than_the_others_can_follow(level):
    foes = [theirs("fighter", 23, y, ap=2) for y in (3, 4, 5)]

    def advance(their_ap):
        friends = [ours("fighter", 1, y, ap=their_ap) for y in (3, 5)]
        battle = field(ours("fighter", 1, 4, ap=16), *friends, *foes)
        turn(battle, level)
        return battle.units[0].at[0]

    assert advance(5) <= 6 < 12 <= advance(14)


@pytest.mark.parametrize(
    ("level", "creature", "turns"),
    [
        ("hard", "healer", "ap"),
        ("hard", "healer", "phases"),
        ("normal", "healer", "ap"),
        ("normal", "mage", "phases"),
    ],
)
def test_the_frail_keep_behind_the_fighters(level, creature, turns):
    units = ours(creature, 1, 4), ours("fighter", 8, 4, ap=0), theirs("fighter", 23, 4, ap=0)
    turn(battle := field(*units, turns=turns), level)
    assert battle.units[0].at[0] < 8


@upper_levels
def test_a_healer_leaves_the_taking_of_the_zone_to_a_fighter(level):
    units = ours("healer", 2, 4), ours("fighter", 4, 4, ap=11), theirs("fighter", 16, 4, ap=11)
    turn(battle := field(*units, objective="hold", goal=[(10, 4), (10, 5)]), level)
    assert not is_in_goal(battle, battle.units[0])


def test_a_fighter_is_bolder_when_only_the_enemy_can_shoot():
    def caution(friend):
        battle = field(ours("fighter", 0, 4), ours(friend, 0, 5), theirs("archer", 20, 4))
        battle.round = battle.last_hurt_round = 2
        return Planner(Threats(battle, battle.units[0]), Random(0)).sense.caution

    assert caution("fighter") < caution("archer")


@both_orders
def test_the_holder_of_a_zone_is_not_lured_out_for_one_blow(turns):
    units = ours("fighter", 10, 4), theirs("archer", 13, 4)
    turn(battle := field(*units, turns=turns, objective="hold", goal=[(10, 4)]), "normal")
    assert is_in_goal(battle, battle.units[0])


@upper_levels
def test_it_does_not_step_one_square_and_then_wait(level):
    friend = ours("fighter", 4, 3, ap=0)
    battle = field(ours("fighter", 4, 4), friend, theirs("fighter", 14, 4))
    assert all(len(move.path) > 1 for move in turn(battle, level) if isinstance(move, Move))


@upper_levels
def test_it_does_not_take_back_a_move(level):
    foes = [theirs("fighter", 14, y, ap=9) for y in (3, 5)]
    battle = field(ours("fighter", 6, 4, ap=8, gaits=("combat",)), *foes)
    turn(battle, level)
    assert battle.units[0].at[0] >= 6


@pytest.mark.parametrize("level", OPPONENT_LEVELS)
@both_orders
def test_it_closes_on_archers_that_stand_and_shoot(level, turns):
    archers = [ours("archer", 0, y) for y in (3, 5)]
    battle = field(*archers, *(theirs("fighter", 20, y) for y in (2, 4, 6)), turns=turns)
    assert (
        next(round_ for round_, command in against("stand", battle, level) if isinstance(command, Use)) <= 3
    )


@pytest.mark.parametrize("level", ["easy", "normal", "hard"])
@both_orders
def test_it_takes_cover_from_an_archer_that_it_cannot_get_at(level, turns):
    rows = ["..~.........."] * 3 + ["..~.....#...."] * 3 + ["..~.........."] * 3
    battle = field(ours("fighter", 3, 4, hp=15), theirs("archer", 0, 4), rows=rows, turns=turns)
    turn(battle, level)
    assert not sees(battle.board, *(unit.body for unit in battle.units))


def test_an_enemy_across_a_river_is_no_threat():
    def worst(row):
        battle = field(ours("fighter", 2, 4), theirs("fighter", 5, 4, ap=12), rows=[row] * 9)
        return Threats(battle, battle.units[0]).peril((2, 4)).worst

    assert worst("...~....") == 0 < worst("........")


def test_it_fears_to_stand_by_a_friend_only_before_an_area():
    def crowding(foe):
        battle = field(ours("fighter", 4, 4), ours("fighter", 4, 2), theirs(foe, 10, 4, ap=12))
        view = Threats(battle, battle.units[0])
        return view.peril((4, 3)).loss - view.peril((4, 5)).loss

    assert crowding("archer") == 0 < crowding("mage")


@upper_levels
def test_of_two_enemy_teams_it_strikes_the_stronger(level):
    for weaker, stronger in ((2, 3), (3, 2)):
        targets = [("fighter", side, (8, 2 * side - 1), {"ap": 0}) for side in (2, 3)]
        rest = [("fighter", stronger, (23, y), {"ap": 0}) for y in (0, 8)]
        battle = field(ours("archer", 0, 4), *targets, *rest)
        assert battle.units[turn(battle, level)[-1].target].side != weaker


@upper_levels
@both_orders
def test_two_share_a_bridge_to_stop_a_runner(level, turns):
    rows = ["." * 30 + "~...."] * 2 + ["." * 35] + ["." * 30 + "~...."] * 2
    units = ours("fighter", 0, 2), theirs("fighter", 32, 1), theirs("fighter", 32, 3)
    battle = field(*units, rows=rows, turns=turns, objective="escape", goal=[(34, 2)])
    list(against("run", battle, level, [(34, 2)]))
    assert battle.result.winner == 2
