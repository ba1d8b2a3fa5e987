"""A quick run of tools/random_battles.py, and proof that its checks can fail."""

from collections import Counter
from random import Random
from typing import get_args

import pytest

from game.content.data.library import load_library
from game.rules.data.scenario import Objective
from game.rules.state.battle import Battle
from game.turns import controller
from tests.rules.table import Table, unit
from tools import random_battles
from tools.random_battles import check_state, play_battle
from tools.random_scenarios import random_scenario
from tools.trials import Broken


@pytest.fixture(scope="module")
def library():
    return load_library()


def play_some(library, count):
    tally = Counter()
    for seed in range(count):
        play_battle(library, seed, tally)
    return tally


def test_random_battles_end_and_break_no_invariant(library):
    tally = Counter()
    kinds = [f"objective {name}" for name in get_args(Objective)] + ["order ap", "order phases"]
    for seed in range(100):
        play_battle(library, seed, tally)
        if seed >= 20 and all(tally[kind] for kind in kinds):
            break
    assert all(tally[kind] for kind in [*kinds, "offers checked", "wild commands refused"])


def test_random_scenarios_use_every_creature_and_two_to_eight_sides(library):
    scenarios = [random_scenario(library, Random(seed)) for seed in range(200)]
    assert {len(scenario.sides) for scenario in scenarios} == set(range(2, 9))
    assert {placed.creature for scenario in scenarios for placed in scenario.units} == set(library.creatures)


def test_one_seed_gives_one_battle(library):
    first, again, other = (play_battle(library, seed, Counter()) for seed in (1, 1, 2))
    assert first == again != other


@pytest.mark.parametrize(
    "units",
    [
        [unit(2, 0, 0)],
        [unit(1, 0, 0), unit(1, 0, 0)],
        [unit(1, 0, 0, footprint=["#"])],
        [unit(1, 1, 0)],
        [unit(1, 2, 0, size=2)],
    ],
)
def test_the_checks_notice_a_unit_where_it_cannot_stand(units):
    with pytest.raises(Broken):
        check_state(Table(unit(1, 0, 0), unit(2, 3, 0), *units, ground=".#..").battle)


def test_the_checks_notice_a_negative_pool():
    table = Table(unit(1, 0, 0), unit(2, 3, 0))
    table[0].reserve = -1
    with pytest.raises(Broken, match="negative pool"):
        check_state(table.battle)


def test_the_checks_notice_copies_that_share_their_dice(library, monkeypatch):
    copy = Battle.copy
    monkeypatch.setattr(Battle, "copy", lambda battle: copy(battle, battle.dice))
    with pytest.raises(Broken, match="a copy changed"):
        play_some(library, 40)


def test_the_checks_notice_a_refusal_that_changes_the_battle(library, monkeypatch):
    def careless_play(battle, command):
        if controller.refusal(battle, command):
            battle.dice.roll()
        return controller.play(battle, command)

    monkeypatch.setattr(random_battles, "play", careless_play)
    with pytest.raises(Broken, match="a refused command changed"):
        play_some(library, 40)


def test_the_checks_notice_a_change_that_no_event_tells_of(library, monkeypatch):
    def silent_play(battle, command):
        events = controller.play(battle, command)
        battle.units[0].banked += 1
        return events

    monkeypatch.setattr(random_battles, "play", silent_play)
    monkeypatch.setattr(random_battles, "PROBED", 0)
    with pytest.raises(Broken, match="without an event"):
        play_some(library, 1)


def test_a_battle_of_a_campaign_breaks_no_invariant_and_leaves_sound_progress():
    tally = Counter()
    random_battles.SOURCES["campaign"][1](1, tally)
    assert tally["decisions"] > 10
