"""The computer on maps with teams, stances, doors, chests, events and hazards, at every level."""

from dataclasses import replace
from pathlib import Path
from random import Random

import pytest

from game.ai import choose
from game.ai.levels import OPPONENT_LEVELS
from game.content.skirmish import load_skirmish
from game.records import Match, Seat
from game.rules.data.scenario import MapEvent, Outfit
from game.rules.state.battle import Decision
from game.rules.state.commands import Move
from game.rules.state.events import Declared, Healed, HurtByHazard, Interacted, Moved, Received
from game.turns import play, start
from game.ui.battle.director import choose_in_thread
from tests.ai.plans import LIBRARY, drawn, gate, lever, played, unit
from tests.ai.winnable import KNIGHT, SEALED, WINNABLE
from tools import random_scenarios

pytestmark = pytest.mark.parametrize("level", OPPONENT_LEVELS)
both_orders = pytest.mark.parametrize("turns", ["ap", "phases"])


def those(events, kind, who=0):
    return [event for event in events if isinstance(event, kind) and event.unit == who]


def first_to_act(scenario):
    """Unit 0 is about to act, with 12 AP, and the others have none to answer with."""
    battle, _ = start(scenario, LIBRARY, 1)
    for each in battle.units:
        each.ap, each.reserve = (0, 0) if each.id else (12, each.reserve)
    battle.pending, battle.actors, battle.in_beat = Decision("act", 1, (0,)), (0,), False
    return battle


def one_round(scenario, level):
    battle, events = first_to_act(scenario), []
    while battle.pending and battle.round == 1:
        events += play(battle, choose(battle, level))
    return events


@both_orders
@pytest.mark.parametrize("name", WINNABLE)
def test_it_wins_what_plainly_can_be_won(level, turns, name):
    scenario, ending = WINNABLE[name]
    battle, _ = played(scenario, level, turns, against="beginner")
    assert (battle.result.winner, battle.result.ending) == (1, ending)


def test_it_goes_into_the_keep_and_frees_the_prisoner(level):
    keep = load_skirmish(Path(__file__).parents[1] / "maps/fixtures/keep.tmx", LIBRARY).scenario
    battles = (played(keep, level, seed=seed, against="random")[0] for seed in range(10))
    assert any(battle.has_happened("freed") and battle.result.winner == 1 for battle in battles)


@both_orders
def test_a_guard_sleeps_until_it_is_woken(level, turns):
    key = {"a": unit("archer", 1, stance="guard", alert=3), "g": SEALED}
    battle, events = played(drawn("a.......g", key), level, turns, rounds=2)
    assert battle.round == 3 and not those(events, Moved) + those(events, Declared)
    woken = drawn("a.......g", key | {"a": replace(key["a"], alert=8)})
    assert those(played(woken, level, turns, rounds=2)[1], Declared)


@both_orders
def test_a_post_fights_but_neither_dashes_nor_retreats(level, turns):
    key = {"s": unit("scout", 1, stance="post"), "g": unit("goblin", 2)}
    for seed in range(3):
        _, events = played(drawn("....... ...s..g .......", key), level, turns, seed, rounds=4)
        assert those(events, Declared) and not those(events, Moved)


def test_advice_to_a_person_ignores_stances(level):
    battle = first_to_act(drawn("K.......g", {"K": replace(KNIGHT, stance="post"), "g": SEALED}))
    assert not isinstance(choose(battle, level), Move)
    assert isinstance(choose(battle, level, for_person=True), Move)
    assert battle.units[0].stance == "post"


def test_the_screen_frees_only_a_persons_seat_of_stances(level):
    def moves(player):
        scenario = drawn("K.......g", {"K": replace(KNIGHT, stance="post"), "g": SEALED})
        match = Match.begin(scenario, LIBRARY, 1, {1: Seat("", player), 2: Seat("", level)}, None)
        while match.battle.round == 1 and match.battle.pending:
            match.play(choose_in_thread(match, level).result())
        return match.battle.units[0].at != (0, 0)

    assert moves("person") and not moves(level)


def test_it_heals_an_ally_of_another_side(level):
    key = {"h": unit("healer", 1), "K": unit("knight", 3, hp=3), "g": SEALED}
    assert those(one_round(drawn("hK.#g", key, teams=((1, 3),)), level), Healed, 1)


def test_a_defender_comes_to_the_aid_of_another_side(level):
    key = {"K": KNIGHT, "A": unit("knight", 3), "g": unit("goblin", 2)}
    scenario = drawn(f"K{'.' * 20}Ag", key, teams=((1, 3),), objective="survive", round_limit=5)
    assert those(one_round(scenario, level), Moved)[-1].path[-1][0] > 8


def test_it_leaves_shut_a_door_that_it_need_not_open(level):
    key = {"K": KNIGHT, "g": SEALED}
    assert not those(played(drawn("K.+..g ......", key), level)[1], Interacted)
    holding_out = drawn("K+..g", key, objective="survive", round_limit=3)
    assert not those(played(holding_out, level)[1], Interacted)


def test_it_pulls_only_the_lever_that_opens_its_way(level):
    key = {
        "K": KNIGHT,
        "g": SEALED,
        "w": unit("wolf", 2, "Wolf", absent=True),
        "a": gate("a"),
        "b": gate("b"),
    }
    key |= {"L": lever(remove=("a",)), "M": lever(remove=("b",)), "N": lever(add=("wolf",))}
    _, events = played(drawn("L.....MKN.a.g ..........#.w b#...#....#..", key), level)
    assert [event.at for event in those(events, Interacted)] == [(0, 0)]


def test_it_knows_nothing_of_an_ambush(level):
    def commands_up_to_the_lever(*ambush):
        key = {"K": KNIGHT, "g": SEALED, "w": unit("ogre", 2, "Ogre", size=1, absent=True), "a": gate("a")}
        key |= {"L": lever(remove=("a",), add=ambush), "M": lever(remove=("a",))}
        battle, commands = (
            start(drawn("M.........K......wL ###a############### ...g...............", key), LIBRARY, 1)[0],
            [],
        )
        while not battle.happened:
            commands.append(choose(battle, level))
            play(battle, commands[-1])
        return commands

    assert commands_up_to_the_lever("ogre") == commands_up_to_the_lever()


@pytest.mark.parametrize(
    ("rows", "takes"), [("$...K.#g", True), (f"${'.' * 12}K.#g", False), ("$...K....g", False)]
)
def test_it_takes_a_chest_that_is_near_and_safe(level, rows, takes):
    key = {"K": KNIGHT, "g": unit("soldier", 2)}
    assert bool(those(played(drawn(rows, key), level, rounds=2)[1], Received)) == takes


@both_orders
def test_it_never_stops_in_a_fire_that_it_can_pass(level, turns):
    rows = "K.^^.^^.^^.^^.^^.^^.^^.^^.^^.^^g ..^^.^^.^^.^^.^^.^^.^^.^^.^^.^^."
    battle, events = played(drawn(rows, {"K": KNIGHT, "g": SEALED}), level, turns)
    assert battle.result.winner == 1 and not those(events, HurtByHazard)


@both_orders
def test_it_steps_out_of_a_fire_with_no_enemy_about(level, turns):
    scenario = drawn(".^^^. .^K^. .^^^w", {"K": KNIGHT, "w": unit("wolf", 2, arrives=5)})
    burning = replace(scenario, terrain=tuple(("open", "fire", "fire", "fire", "open") for _ in range(3)))
    assert len(those(played(burning, level, turns, rounds=3)[1], HurtByHazard)) == 1


def test_it_pushes_an_enemy_into_fire(level):
    key = {"K": KNIGHT, "s": unit("knight", 2, stance="post")}
    assert those(one_round(drawn("..... Ks^^. .....", key), level), HurtByHazard, 1)


@pytest.mark.parametrize("role", [{"vital": True}, {"name": "Chief"}])
@pytest.mark.parametrize("rows", ["a.... ....K b....", "b.... ....K a...."])
def test_it_hunts_the_enemy_whose_fall_wins(level, role, rows):
    key = {"K": KNIGHT, "a": unit("soldier", 2), "b": unit("soldier", 2, **role)}
    events = one_round(drawn(rows, key, [MapEvent("falls", subject="chief", win=1)]), level)
    assert those(events, Declared)[0].targets == (2,)


def test_a_frail_vital_unit_lets_the_others_go_first(level):
    def advance(**role):
        frail = unit("soldier", 1, hp=5, outfit=Outfit(items=()), **role)
        key = {"V": frail, "K": KNIGHT, "g": unit("knight", 2)}
        moves = those(one_round(drawn("V..........g K..........g", key), level), Moved)
        return moves[-1].path[-1][0] if moves else 0

    assert advance(vital=True) < advance()


def test_a_falling_vital_unit_still_takes_its_last_action(level):
    key = {"V": unit("soldier", 1, vital=True), "K": KNIGHT, "g": unit("knight", 2)}
    battle = first_to_act(drawn("VK..g", key))
    battle.units[0].hp, battle.units[0].status = 0, "falling"
    assert play(battle, choose(battle, level))


def test_random_scenarios_play_the_same_with_nothing_remembered(level, monkeypatch):
    monkeypatch.setattr(random_scenarios, "EVENTFUL", 1)
    for seed in range(6):
        battle, _ = start(random_scenarios.random_scenario(LIBRARY, Random(seed)), LIBRARY, seed)
        while battle.pending and battle.round < 4:
            command, afresh = choose(battle, level), battle.copy()
            afresh.setup = replace(battle.setup)
            assert choose(afresh, level) == command
            play(battle, command)
