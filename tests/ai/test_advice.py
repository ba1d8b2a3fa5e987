"""The odds, the danger, the defaults and the hints that the screen shows."""

from dataclasses import replace
from functools import cache
from math import sqrt

import pytest

import game
from game.ai import choose
from game.ai.advice.blow_odds import blow_odds, chance_to_stop
from game.ai.advice.danger import Danger
from game.ai.advice.defaults import safe_answers, safe_dice, sensible_dice, unhurt
from game.ai.advice.hints import Past, hint_for
from game.ai.planning.planner import Planner
from game.rules.combat.reactions import pending_attack
from game.rules.rolls.dice import Dice
from game.rules.state.battle import Decision, Strike
from game.rules.state.commands import Draw, EndTurn, Intercept, Move, Use
from game.rules.state.events import Intercepted
from game.turns import play
from tests.ai.field import field, ours, theirs
from tools.check_forecasts import blows_in, played, rests_in

ORDERS = ("ap", "phases")
WALLED = ["...#" + "." * 20] * 9


def risk(battle, *moves, **more):
    return Danger(battle, battle.units[0]).after(moves, **more)


def walk(turns, *path):
    return Move(0, path, "combat" if turns == "ap" else "sub")


def agree(chances, results):
    """Within three and a half standard deviations."""
    return abs(sum(chances) - sum(results)) <= 3.5 * sqrt(sum(p * (1 - p) for p in chances))


@cache
def real_play(turns):
    return played(game.new_battle("arena", 1, turns))


@pytest.mark.parametrize("turns", ORDERS)
def test_normal_answers_each_real_blow_as_the_odds_supposed(turns):
    blows = list(blows_in(real_play(turns)))
    assert len(blows) > 10 and all(blow.answered_as_foretold for blow in blows)
    assert agree([blow.works for blow in blows], [blow.worked for blow in blows])


@pytest.mark.parametrize("dice", [3, 10])
def test_the_odds_of_a_blow_are_those_of_many_real_rolls(dice):
    battle, use = field(ours("fighter", 1, 1), theirs("fighter", 2, 1, hp=9)), Use(0, dice, "sword", (), 1)
    (odds,), left = blow_odds(battle, use), []
    for seed in range(400):
        twin = battle.copy(Dice(seed))
        play(twin, use)
        if twin.strike:
            play(twin, choose(twin, "normal"))
        left.append(twin.units[1].hp)
    assert 0.05 < odds.works < 0.95
    assert agree([odds.works] * len(left), [hp < 9 for hp in left])
    assert agree([odds.fells] * len(left), [hp == 0 for hp in left])


def test_the_chance_to_stop_a_mover_is_that_of_many_real_rolls():
    battle = field(ours("fighter", 1, 1), theirs("fighter", 2, 1))
    play(battle, walk("ap", (0, 1)))
    stops = []
    for seed in range(300):
        twin = battle.copy(Dice(seed))
        events = play(twin, Intercept(1, 4))
        events += play(twin, choose(twin, "normal")) if twin.march else []
        stops.append(any(isinstance(event, Intercepted) and event.stopped for event in events))
    assert agree([chance_to_stop(battle, Intercept(1, 4))] * len(stops), stops)


@pytest.mark.parametrize("turns", ORDERS)
def test_those_who_fell_in_real_play_had_been_warned(turns):
    rests = list(rests_in(real_play(turns)))
    fallen = [rest for rest in rests if rest.fell]
    # The model does not foresee everything, such as a friend who stops screening the unit.
    warned = sum(rest.felled_by_one_named and rest.worst >= 0.05 for rest in fallen)
    assert fallen and warned >= 0.8 * len(fallen)
    assert agree([rest.risk.falls for rest in rests], [rest.fell for rest in rests])


@pytest.mark.parametrize("turns", ORDERS)
@pytest.mark.parametrize("foe", ["fighter", "archer", "mage"])
def test_a_wall_keeps_off_feet_and_shots_alike(turns, foe):
    units = ours("fighter", 2, 4), theirs(foe, 4, 4)
    assert risk(field(*units, turns=turns)).now == (1,)
    safe = risk(field(*units, rows=WALLED, turns=turns))
    assert (safe.now, safe.later, safe.damage, safe.falls) == ((), (), 0, 0)


def test_every_enemy_counts_however_many_there_are():
    archers = [theirs("archer", 10 + n % 3, n // 3) for n in range(15)]
    assert sorted(risk(field(ours("fighter", 0, 0), *archers)).now) == list(range(1, 16))


def test_an_allied_side_is_no_danger_and_a_third_team_is():
    units = ours("fighter", 1, 1), ("fighter", 3, (2, 1), {}), theirs("fighter", 1, 2)
    assert set(risk(field(*units)).now) == {1, 2}
    assert risk(field(*units, teams=((1, 3),))).now == (2,)


@pytest.mark.parametrize("turns", ORDERS)
def test_a_sleeping_guard_counts_only_if_the_move_would_wake_it(turns):
    battle = field(ours("fighter", 0, 0), theirs("archer", 7, 0, stance="guard"), turns=turns)
    assert risk(battle, walk(turns, (0, 1)))[1:4] == ((), (), ())
    assert risk(battle, walk(turns, (1, 0)))[1:4] == ((1,), (), (1,))


@pytest.mark.parametrize("turns", ORDERS)
def test_a_post_strikes_only_what_comes_to_it(turns):
    battle = field(ours("fighter", 0, 0), theirs("fighter", 2, 0, stance="post"), turns=turns)
    assert risk(battle).falls == risk(battle).damage == 0
    assert risk(battle, walk(turns, (1, 0))).now == (1,)


def test_fire_burns_on_arriving_and_again_as_the_round_begins():
    rows = [".^.#" + "." * 20, *WALLED[1:]]
    for hp, falls in ((7, 0), (6, 1)):
        battle = field(ours("fighter", 0, 0, hp=hp), theirs("fighter", 9, 0), rows=rows)
        burnt = risk(battle, walk("ap", (1, 0)))
        assert (burnt.burns, burnt.damage, burnt.falls) == (6, 6, falls)


def test_an_enemy_that_must_first_draw_its_bow_counts():
    assert risk(field(ours("fighter", 0, 0), theirs("archer", 22, 0, weapon="sword"))).now == (1,)


def test_an_enemy_that_has_spent_its_ap_may_still_strike_first_in_the_next_round():
    spent = risk(field(ours("archer", 0, 0, hp=4), theirs("fighter", 1, 0, ap=0)))
    assert (spent.now, spent.later) == ((), (1,)) and spent.falls > 0.05


def test_an_open_back_a_thin_purse_and_the_worst_case_are_each_more_dangerous():
    def falls(at_worst=False, **state):
        foes = theirs("fighter", 6, 4, ap=6), theirs("fighter", 3, 4, ap=10)
        battle = field(ours("fighter", 5, 4, **{"facing": "north"} | state), *foes, ours("archer", 6, 5))
        return risk(battle, at_worst=at_worst).falls

    assert falls() < min(falls(facing="east"), falls(ap=1), falls(at_worst=True))


def test_a_shot_keeps_dice_back_only_when_the_shooter_will_need_them():
    def dice(*foes):
        battle = field(ours("archer", 0, 4, ap=10, reserve=0, hp=4), *foes)
        use = Use(0, 10, "bow", (), 1)
        return safe_dice(
            Danger(battle, battle.units[0]), (), use, lambda n: blow_odds(battle, replace(use, dice=n))
        )

    assert dice(theirs("fighter", 23, 4, ap=0, stance="post")) == 10
    assert dice(theirs("fighter", 23, 4, ap=0), theirs("archer", 20, 0, ap=3, reserve=0, debt=9)) < 10


def test_an_answer_that_is_all_but_sure_gets_no_more_dice_while_others_wait_to_strike():
    def clash(others_ap):
        others = (theirs("archer", 20, y, ap=others_ap, reserve=0) for y in range(2))
        battle = field(
            ours("brute", 5, 4, ap=20), theirs("archer", 4, 4, ap=0, hp=12, weapon="sword"), *others
        )
        battle.strike, battle.pending = Strike(Use(1, 2, "sword", (), 0), 1, (0,)), Decision("react", 1, (0,))
        attack = pending_attack(battle)
        defence, dice = safe_answers(Danger(battle, attack.target), attack, 1)[0]
        assert defence.kind == "clash" and unhurt(attack, attack.odds(1, defence, dice)) > 0.95
        return dice

    assert clash(others_ap=3) <= 6 < clash(others_ap=0)


def test_dice_are_offered_before_a_target_is_chosen():
    battle = field(ours("fighter", 0, 0), theirs("fighter", 9, 0))
    assert sensible_dice(battle, Use(0, 1, "sword")) == 5


@pytest.mark.parametrize("turns", ORDERS)
def test_a_hint_never_leads_back_to_where_the_unit_has_just_been(turns):
    battle = field(ours("fighter", 3, 4), theirs("archer", 6, 4), turns=turns)
    forward = hint_for(battle, 0, [])
    assert isinstance(forward.command, Move) and (forward.reason, forward.other) == ("reach", 1)
    came_from = field(ours("fighter", *forward.command.path[-1]), theirs("archer", 6, 4), turns=turns)
    again = hint_for(battle, 0, [Past(came_from, walk(turns, (3, 4)))]).command
    assert not isinstance(again, Move) or again.path[-1][0] <= 3


def test_a_hint_never_draws_the_weapon_that_was_just_put_away():
    battle = field(ours("archer", 0, 4, weapon="sword"), theirs("fighter", 20, 4))
    assert hint_for(battle, 0, []).command == Draw(0, "bow")
    before = field(ours("archer", 0, 4), theirs("fighter", 20, 4))
    assert not isinstance(hint_for(battle, 0, [Past(before, Draw(0, "sword"))]).command, Draw)


def test_a_hint_to_move_up_for_a_blow_is_followed_by_the_blow(monkeypatch):
    before = field(ours("fighter", 3, 4), theirs("archer", 6, 4), turns="phases")
    first, battle = hint_for(before, 0, []), before.copy()
    play(battle, first.command)
    # Seen afresh from the new square, a plan can lose to resting.
    plans = Planner.plans
    monkeypatch.setattr(
        Planner,
        "plans",
        lambda self: [plan for plan in plans(self) if self.unit.at == (3, 4) or plan.command == EndTurn(0)],
    )
    assert hint_for(battle, 0, []).command == EndTurn(0)
    assert hint_for(battle, 0, [Past(before, first.command)]).other == first.other == 1
