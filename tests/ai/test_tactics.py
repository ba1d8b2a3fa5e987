"""Set pieces, each with one right idea, that `normal` and `hard` must both find."""

import pytest

from game.ai import choose
from game.board.sight import sees
from game.rules.combat.aiming import take_aim
from game.rules.combat.facing import arc_of_attack
from game.rules.combat.rolling import technique_of
from game.rules.flow.goals import is_in_goal
from game.rules.state.battle import Decision, Strike
from game.rules.state.commands import BreakFree, Draw, Move, Stand, Use, UseItem, Wait
from game.turns import play
from tests.ai.field import field, ours, theirs, to_the_end, turn

pytestmark = pytest.mark.parametrize("level", ["normal", "hard"])
both_orders = pytest.mark.parametrize("turns", ["ap", "phases"])


def struck_at(battle, success_level):
    """Unit 1 has just rolled this level against unit 0."""
    battle.strike = Strike(Use(1, 8, "sword", target=0), success_level, (0,))
    battle.pending = Decision("react", 1, (0,))
    return battle


def test_it_keeps_dice_back_only_while_enemies_can_still_strike(level):
    def dice(their_ap):
        foes = [theirs("fighter", x, y, ap=their_ap, reserve=0) for x, y in ((7, 4), (5, 4), (6, 3))]
        battle = field(ours("fighter", 6, 4, ap=9), theirs("fighter", 6, 5, ap=0, reserve=0, hp=3), *foes)
        return turn(battle, level)[-1].dice

    assert dice(their_ap=8) < dice(their_ap=0)


def test_it_does_not_empty_its_purse_on_a_foe_with_one_hp(level):
    battle = field(
        ours("fighter", 5, 4), theirs("archer", 6, 4, hp=1, ap=0, reserve=0), theirs("archer", 20, 4, hp=40)
    )
    blow = turn(battle, level)[-1]
    assert blow.target == 1 and blow.dice <= 6


def test_it_answers_a_weak_blow_with_few_dice_and_a_hopeless_one_with_none(level):
    def answer(success_level):
        battle = field(ours("fighter", 5, 4, ap=8, hp=40), theirs("fighter", 6, 4))
        return choose(struck_at(battle, success_level), level)

    assert 1 <= answer(2).dice <= 6
    assert answer(15).kind == "none"


def test_it_rolls_no_dice_against_a_fatal_blow_that_none_could_weaken(level):
    for ap in range(4):
        battle = field(ours("fighter", 5, 4, hp=2, ap=ap), theirs("fighter", 6, 4))
        assert choose(struck_at(battle, 15), level).kind == "none"


def test_it_spends_everything_to_stop_a_blow_that_would_fell_it(level):
    battle = field(ours("fighter", 5, 4, hp=2, ap=3), theirs("fighter", 6, 4), theirs("fighter", 4, 4))
    answer = choose(struck_at(battle, 4), level)
    assert (answer.kind, answer.dice) == ("guard", 7)


def test_it_sprints_from_afar_and_closes_at_a_combat_move(level):
    far = field(ours("fighter", 0, 4), theirs("fighter", 23, 4, ap=0))
    near = field(ours("fighter", 4, 4), theirs("fighter", 7, 4, ap=0))
    assert choose(far, level).gait == "sprint"
    move, blow = turn(near, level)
    assert (move.gait, blow.target) == ("combat", 1)


def test_an_archer_walks_to_its_shot(level):
    rows = ["." * 12, "..#" + "." * 9, "." * 12]
    move, shot = turn(
        field(ours("archer", 1, 1), theirs("fighter", 11, 1, ap=0, reserve=0), rows=rows), level
    )
    assert (move.gait, shot.weapon) == ("walk", "bow")


def test_it_banks_its_ap_when_it_can_do_nothing_but_be_shot_at(level):
    battle = field(ours("fighter", 0, 0), theirs("archer", 6, 0), rows=[".~~~~~."])
    assert choose(battle, level) == Wait(0, 12)


@both_orders
def test_it_shoots_the_wounded_one_of_two(level, turns):
    battle = field(
        ours("archer", 0, 4), theirs("fighter", 20, 3), theirs("fighter", 20, 5, hp=5), turns=turns
    )
    assert turn(battle, level)[-1].target == 2


@both_orders
def test_it_goes_round_behind_a_foe_that_a_friend_has_pinned(level, turns):
    foe = theirs("fighter", 6, 4, facing="west", engaged=True, ap=3, reserve=8)
    battle = field(ours("fighter", 7, 2), foe, ours("fighter", 5, 4, ap=0), turns=turns)
    assert turn(battle, level)[-1].target == 1
    assert arc_of_attack(battle.units[1], battle.units[0]) == "rear"


def test_it_leaves_no_enemy_at_its_back_when_it_rests(level):
    foes = theirs("statue", 6, 4, ap=0), theirs("statue", 4, 4, ap=0)
    battle = field(ours("healer", 5, 4, ap=1, facing="east", engaged=True, grappled=9, grappled_by=1), *foes)
    turn(battle, level)
    assert all(arc_of_attack(battle.units[0], foe) != "rear" for foe in battle.units[1:])


BRIDGE = ["....~~~....", "....~~~....", "...........", "....~~~....", "....~~~...."]


@both_orders
def test_it_joins_a_friend_on_a_bridge_and_stays_to_hold_it(level, turns):
    friends = ours("fighter", 5, 2, ap=0), ours("archer", 0, 0, ap=0)
    foes = theirs("fighter", 10, 1), theirs("fighter", 10, 3)
    battle = field(
        ours("fighter", 3, 2), *friends, *foes, rows=BRIDGE, turns=turns, objective="survive", round_limit=6
    )
    turn(battle, level)
    assert list(battle.board.held) == [(5, 2)]


def test_it_dashes_through_a_held_square_to_its_goal(level):
    pair = theirs("statue", 5, 2, ap=0, reserve=0), theirs("statue", 5, 2, ap=0, reserve=0)
    battle = field(ours("thief", 4, 2), *pair, rows=BRIDGE, objective="escape", goal=[(10, 2)])
    dash = choose(battle, level)
    assert dash.arts == ("ghost",) and dash.aim[0] > 5


@both_orders
def test_a_wounded_healer_hides_behind_a_dragon(level, turns):
    healer = ours("healer", 2, 2, hp=4, mp=0)
    battle = field(healer, ours("dragon", 3, 3, ap=0), theirs("archer", 20, 4, ap=11), turns=turns)
    assert sees(battle.board, battle.units[2].body, battle.units[0].body)
    turn(battle, level)
    assert not sees(battle.board, battle.units[2].body, battle.units[0].body)


@both_orders
def test_it_aims_a_burst_to_catch_two_foes_and_no_friend(level, turns):
    others = theirs("fighter", 8, 3), theirs("fighter", 8, 5), ours("fighter", 7, 3)
    battle = field(ours("mage", 2, 4), *others, turns=turns)
    use, mage = turn(battle, level)[-1], battle.units[0]
    aim = take_aim(
        battle, mage, technique_of(battle, mage, "action", None, use.arts), use.dice, None, use.aim
    )
    assert [unit.id for unit in aim.targets] == [1, 2]


def test_it_aims_a_burst_past_a_foe_to_spare_the_friend_beside_it(level):
    battle = field(ours("mage", 2, 4), theirs("fighter", 8, 4), ours("fighter", 7, 4))
    use = turn(battle, level)[-1]
    assert (
        battle.units[1].body.distance_to_square(use.aim)
        == 1
        < battle.units[2].body.distance_to_square(use.aim)
    )


def test_it_combines_arts_against_thick_armour(level):
    assert choose(field(ours("brute", 5, 4), theirs("statue", 6, 4)), level).arts == ("heavy", "keen")


@both_orders
def test_it_heals_the_friend_that_needs_it_most(level, turns):
    friends = ours("fighter", 4, 3, hp=16), ours("fighter", 4, 5, hp=4)
    use = turn(field(ours("healer", 2, 4), *friends, theirs("fighter", 22, 4), turns=turns), level)[-1]
    assert (use.arts, use.target) == (("mend",), 2)


def test_it_saves_its_salve_for_a_real_wound(level):
    def commands(hp):
        return turn(field(ours("medic", 0, 0, hp=hp), theirs("fighter", 6, 0), rows=[".~~~~~."]), level)

    assert UseItem(0, "salve", 0) in commands(hp=5)
    assert UseItem(0, "salve", 0) not in commands(hp=17)


def test_it_stands_up_breaks_free_and_takes_up_its_bow_again(level):
    foe = theirs("fighter", 22, 4, ap=0)
    entangled = field(ours("fighter", 0, 0, entangled=3), theirs("fighter", 3, 0), rows=[".~~."])
    assert choose(field(ours("fighter", 0, 4, prone=True), foe), level) == Stand(0)
    assert isinstance(choose(entangled, level), BreakFree)
    assert choose(
        field(ours("archer", 0, 0, weapon="sword"), theirs("fighter", 3, 0), rows=[".~~."]), level
    ) == Draw(0, "bow")


@both_orders
def test_a_large_body_takes_the_long_way_past_a_gap_too_narrow_for_it(level, turns):
    rows = ["...#...", ".......", "...#...", "...#...", "...#...", ".......", "......."]
    battle = field(ours("ogre", 0, 0), theirs("healer", 6, 0, mp=0, grappled=99), rows=rows, turns=turns)
    moves = [c for c in to_the_end(battle, level) if isinstance(c, Move) and c.unit == 0]
    assert battle.result.winner == 1
    assert any((3, 5) in move.path for move in moves)


@both_orders
def test_it_runs_for_the_exit_and_leaves_the_fight(level, turns):
    foe = theirs("fighter", 3, 4, hp=8, ap=0)
    battle = field(ours("fighter", 5, 4), foe, turns=turns, objective="escape", goal=[(20, 4)])
    turn(battle, level)
    assert (battle.result.winner, battle.result.ending) == (1, "escape")


@both_orders
def test_it_takes_the_zone_that_is_to_be_held(level, turns):
    battle = field(
        ours("fighter", 5, 4), theirs("fighter", 23, 4), turns=turns, objective="hold", goal=[(1, 1)]
    )
    turn(battle, level)
    assert is_in_goal(battle, battle.units[0])


@both_orders
def test_it_picks_out_the_leader(level, turns):
    foes = theirs("fighter", 20, 3), theirs("fighter", 20, 5, leader=True)
    assert turn(field(ours("archer", 0, 4), *foes, turns=turns, objective="leader"), level)[-1].target == 2


def test_it_intercepts_a_foe_that_is_running_for_the_exit(level):
    battle = field(ours("fighter", 4, 4), theirs("fighter", 6, 3), objective="escape", goal=[(20, 4)])
    play(battle, Move(0, tuple((x, 4) for x in range(5, 21)), "sprint"))
    assert battle.pending.kind == "intercept"
    assert choose(battle, level).dice > 0


@both_orders
def test_two_equals_do_not_stand_off(level, turns):
    battle = field(ours("fighter", 0, 4), theirs("fighter", 23, 4), turns=turns)
    to_the_end(battle, level)
    assert battle.result.ending != "quiet"
