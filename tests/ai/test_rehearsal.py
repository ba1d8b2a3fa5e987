"""How `hard` tries its best commands out on a copy of the battle."""

from random import Random

import pytest

from game.ai.evaluation.threats import Threats
from game.ai.planning.rehearsal import best_rehearsed
from game.ai.players.computer import computer_command
from game.rules.data.scenario import MapEvent
from game.rules.state.commands import Use, Wait
from game.turns import start
from tests.ai.field import field, ours, theirs
from tests.ai.plans import LIBRARY, drawn, unit

REST, BLOW = Wait(0, 12), Use(0, 10, "sword", target=1)


def best(battle, commands, player=computer_command, seed=0):
    view = Threats(battle, battle.units[battle.pending.units[0]])
    return best_rehearsed(view, dict.fromkeys(commands, 0), player, Random(seed))


def duel(*others):
    return field(ours("fighter", 4, 4, hp=3), theirs("fighter", 5, 4, hp=3, ap=0, reserve=0), *others)


@pytest.mark.parametrize("seed", range(6))
def test_it_prefers_a_blow_that_wins_to_a_rest_whatever_its_luck(seed):
    assert best(duel(), [REST, BLOW], seed=seed) == BLOW


def test_a_crowd_is_not_rehearsed_but_sleeping_guards_are_no_crowd():
    def crowd(stance):
        return duel(*(theirs("archer", x, y, stance=stance) for x in (21, 22, 23) for y in range(7)))

    assert best(crowd("attack"), [REST, BLOW]) == REST
    assert best(crowd("guard"), [REST, BLOW]) == BLOW


def test_a_rehearsal_goes_to_the_next_round_and_springs_no_event():
    key = {"K": unit("knight", 1), "g": unit("goblin", 2), "w": unit("wolf", 2, "Wolf", absent=True)}
    ambush = MapEvent("round", round=2, add=("wolf",))
    battle, _ = start(drawn("K........g.w ............", key, [ambush]), LIBRARY, 1)
    before, twins = battle.copy(), []

    def player(twin, rng):
        twins.append(twin)
        return computer_command(twin, rng)

    acting = battle.units[battle.pending.units[0]]
    best(battle, [Wait(acting.id, acting.ap), Wait(acting.id, 1)], player)
    assert {(twin.round, len(twin.standing())) for twin in twins} == {(2, 2)}
    assert battle == before
