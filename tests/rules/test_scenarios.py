"""Section E of the rulebook: teams, special units, things that come and go, events and hazards."""

import pytest

from game.rules.data.scenario import Join, MapEvent, Outfit, Thing, Zone
from game.rules.state.commands import Draw, EndTurn, Interact, UseItem
from game.rules.state.events import Happened, HurtByHazard, Relocated
from tests.rules.table import Table, in_phases, unit

HERO, FOE = unit(1, 1, 1, group="hero"), unit(2, 11, 8, group="foe")


def laid(kind, terrain, *squares, name="it", under="open", **rest):
    """The scenario's keys for one thing that gives this terrain."""
    thing = Thing(kind, (name,), squares, tuple((at, terrain) for at in squares), **rest)
    return {"things": (thing,), "beneath": tuple((at, under) for at in squares)}


def happened(table):
    return [event.event for event in table.all(Happened)]


def test_allies_share_a_square_and_cannot_strike_each_other():
    table = Table(HERO, unit(3, 2, 1), FOE, teams=((1, 3),))
    assert table.why(table.blow(1))
    assert table.move("e")[0].at == table[1].at


def test_a_team_wins_together_even_with_one_side_gone():
    table = Table(unit(3, 1, 1), unit(2, 2, 1, hp=1), unit(1, 5, 5, absent=True), teams=((1, 3),)).hit(1, 1)
    assert (table.battle.result.winner, table.battle.result.winners) == (1, (1, 3))


def test_each_side_of_a_team_has_its_own_phase():
    assert in_phases(HERO, unit(3, 3, 3), FOE, teams=((1, 3),)).battle.phases == (1, 2, 3)


def test_an_outfit_replaces_only_what_it_names():
    table = Table(unit(1, 1, 1, outfit=Outfit(weapons=("pike",)), items=("salve",)), FOE)
    assert (table[0].weapon, table[0].items) == ("pike", ("salve",))


def test_a_team_is_out_when_an_allys_vital_unit_falls():
    units = unit(2, 1, 1), unit(3, 2, 1, hp=1, vital=True), unit(1, 5, 5)
    table = Table(*units, teams=((1, 3),)).hit(1, 1)
    assert table.result == (2, "vital") and table[2].status == "withdrawn"


def test_an_event_cannot_give_the_win_to_a_team_whose_vital_unit_fell():
    units = unit(2, 1, 1), unit(1, 2, 1, hp=1, vital=True, group="king"), unit(1, 5, 5)
    assert Table(*units, events=(MapEvent("falls", subject="king", win=1),)).hit(1, 1).result == (2, "vital")


@pytest.mark.parametrize(("marked", "result"), [(0, (1, "escape")), (1, None)])
def test_an_escape_needs_those_who_must_and_nobody_else(marked, result):
    units = [unit(1, 1, y, must_escape=y == marked + 1) for y in (1, 2, 3, 4)]
    table = Table(*units, FOE, objective="escape", zones=(Zone("goal", 1, ((0, 1),)),)).move("w")
    assert table.result == result


def test_an_escape_is_lost_when_one_who_must_falls():
    units = unit(2, 1, 1), unit(1, 2, 1, hp=1, must_escape=True), unit(1, 5, 5)
    table = Table(*units, objective="escape", zones=(Zone("goal", 1, ((0, 0),)),)).hit(1, 1)
    assert table.result == (2, "no_escape")


def guards(**more):
    first = unit(2, 6, 1, stance="guard", alert=3, group="watch")
    return Table(HERO | more.pop("hero", {}), first, FOE | {"stance": "guard", "group": "watch"}, **more)


@pytest.mark.parametrize(("ways", "stance"), [("e", "guard"), ("ee", "attack"), ("eew", "attack")])
def test_a_group_wakes_when_one_sees_an_enemy_within_its_alert_range(ways, stance):
    table = guards().stroll(ways)
    assert (table[1].stance, table[2].stance) == (stance, stance)


def test_a_guard_does_not_see_through_a_wall():
    assert guards(ground=" ".join([".....#......"] * 9)).move("eee")[1].stance == "guard"


def test_a_guard_wakes_when_attacked_from_afar_even_by_a_miss():
    assert guards(hero={"weapons": ("bow",)}).attack(1, 0)[2].stance == "attack"


def test_a_unit_that_is_due_keeps_its_side_in_and_arrives_beside_a_taken_square():
    table = Table(HERO, unit(2, 1, 1, arrives=3)).end_round()
    assert not table.result and not table[1].standing
    table.end_round()
    assert table[1].standing and table[1].at == (1, 0) and table[1].ap


def test_a_unit_that_waits_for_an_event_does_not_keep_its_side_in():
    table = Table(HERO, unit(2, 2, 1, hp=1), FOE | {"absent": True}).hit(1, 1)
    assert table.result == (1, "last_standing")


def test_an_event_comes_before_the_judgement_and_its_unit_has_ap_from_the_next_round():
    event = MapEvent("falls", subject="first", add=("foe",))
    table = Table(HERO, unit(2, 2, 1, hp=1, group="first"), FOE | {"absent": True}, events=(event,)).hit(1, 1)
    assert not table.result and table[2].standing and table[2].ap == 0
    assert table.end_round()[2].ap


def test_a_unit_added_as_a_round_begins_has_its_ap_at_once():
    event = MapEvent("round", round=2, add=("foe",))
    assert Table(HERO, unit(2, 5, 5), FOE | {"absent": True}, events=(event,)).end_round()[2].ap


def test_a_bridge_that_falls_moves_a_walker_and_leaves_a_swimmer():
    bridge = laid("layer", "open", (1, 1), (2, 1), under="water")
    units = HERO, unit(2, 2, 1, traits=("swimmer",))
    table = Table(*units, events=(MapEvent("round", round=2, remove=("it",)),), **bridge).end_round()
    assert table.battle.terrain_at((1, 1)) == "water"
    assert [(moved.unit, moved.at) for moved in table.all(Relocated)] == [(0, (1, 0))]


def corridor(**door):
    return Table(unit(1, 0, 0), unit(2, 5, 0), ground="..#...", **laid("door", "wall", (2, 0), **door))


def test_a_door_is_a_wall_until_a_unit_beside_it_pays_to_open_it():
    table = corridor()
    assert table.why(Interact(0, (2, 0))) == "E4 out_of_reach"
    assert not table.move("e").sees(0, 1) and (3, 0) not in table.reach()
    ap = table[0].ap
    table.play(Interact(0, (2, 0)))
    assert table[0].ap == ap - 2 and table.sees(0, 1) and (3, 0) in table.reach()
    assert table.why(Interact(0, (2, 0))) == "E4 nothing_to_use"


def test_a_locked_door_says_so():
    assert corridor(locked=True).move("e").why(Interact(0, (2, 0))) == "E4 locked"


def test_a_chest_gives_once_and_its_gifts_can_be_used():
    chest = Thing("chest", squares=((2, 1),), gives=("salve", "axe", "plate"))
    table = Table(HERO, FOE, things=(chest,)).play(Interact(0, (2, 1)))
    assert table.why(Interact(0, (2, 1))) == "E4 nothing_to_use"
    table.play(Draw(0, "axe")).play(UseItem(0, "salve", 0))
    assert (table[0].weapon, table[0].items, table[0].found) == ("axe", (), ("salve", "axe", "plate"))


def test_enter_needs_a_stop_and_not_a_passing():
    table = Table(HERO, FOE, events=(MapEvent("enter", squares=((2, 1),)),))
    assert happened(table.move("ee")) == []
    assert happened(table.move("w")) == [0]
    assert happened(table.move("e").move("w")) == [0]


def test_a_repeating_event_happens_each_time():
    table = Table(HERO, FOE, events=(MapEvent("use", squares=((2, 1),), repeat=True),))
    assert happened(table.play(Interact(0, (2, 1))).play(Interact(0, (2, 1)))) == [0, 0]


@pytest.mark.parametrize(
    ("side", "by", "fires"),
    [
        (3, {}, True),
        (2, {}, False),
        (2, {"by_side": 2}, True),
        (3, {"by_side": 1}, False),
        (2, {"by_name": "mover"}, True),
        (1, {"by_name": "hero"}, False),
    ],
)
def test_by_says_who_sets_an_event_off(side, by, fires):
    event = MapEvent("enter", squares=((6, 5),), **by)
    table = Table(unit(side, 5, 5, group="mover"), HERO, FOE, teams=((1, 3),), events=(event,)).move("e")
    assert bool(happened(table)) == fires


def test_events_go_in_order_and_heed_after_and_unless():
    events = (
        MapEvent("start", after=("bell",)),
        MapEvent("start", "bell"),
        MapEvent("start", unless=("bell",)),
        MapEvent("round", round=2, after=("never",)),
    )
    assert happened(Table(HERO, FOE, events=events).end_round()) == [1, 0]


@pytest.mark.parametrize(("level", "fires"), [(4, False), (5, True)])
def test_hurt_means_half_its_hp_or_less(level, fires):
    table = Table(HERO, unit(2, 2, 1, hp=20, group="foe"), events=(MapEvent("hurt", subject="foe"),))
    assert bool(happened(table.hit(1, level))) == fires


def test_a_group_falls_with_its_last_unit_and_the_gift_goes_to_the_striker():
    pair = [unit(2, *at, hp=1, group="pair") for at in ((2, 1), (1, 2))]
    table = Table(HERO, *pair, FOE, events=(MapEvent("falls", subject="pair", give=("salve",)),))
    assert happened(table.hit(1, 1)) == []
    assert table.hit(2, 1)[0].items == ("salve",)


def test_victory_only_speaks_and_gives_and_the_end_comes_last():
    event = MapEvent("victory", give=("salve",), add=("foe",))
    table = Table(HERO, unit(2, 2, 1, hp=1), FOE | {"absent": True}, events=(event,)).hit(1, 1)
    assert table[0].items == ("salve",) and not table[2].standing and table.events[-1] == table.battle.result


def test_there_is_no_victory_event_in_defeat():
    table = Table(unit(2, 2, 1), HERO | {"hp": 1}, events=(MapEvent("victory"),)).hit(1, 1)
    assert table.result == (2, "last_standing") and happened(table) == []


def test_a_lever_can_win_the_battle():
    table = Table(HERO, FOE, events=(MapEvent("use", squares=((1, 1),), win=1),)).play(Interact(0, (1, 1)))
    assert table.result == (1, "event")


def test_a_unit_that_turns_on_its_fellow_leaves_their_square():
    event = MapEvent("round", round=2, join=(Join("turncoat", 1),))
    table = Table(HERO, unit(2, 5, 5, group="turncoat"), unit(2, 5, 5), events=(event,)).end_round()
    assert table[1].side == 1 and table[1].is_enemy(table[2]) and table[1].at != table[2].at


def test_a_unit_that_changes_side_in_its_turn_acts_next_in_its_new_sides_phase():
    event = MapEvent("enter", squares=((2, 1),), join=(Join("hero", 2),))
    table = in_phases(HERO, unit(1, 5, 5), FOE, events=(event,)).move("e", "sub")
    assert table.pending == ("act", 1)
    assert table.play(EndTurn(1)).pending == ("act", 0, 2)


def burns(table):
    return [(burn.unit, burn.lost) for burn in table.all(HurtByHazard)]


@pytest.mark.parametrize(
    ("ways", "traits", "expected"),
    [("e", (), [(0, 3)]), ("ee", (), []), ("e", ("flier",), []), ("e", ("fireproof",), [])],
)
def test_fire_burns_through_armour_a_unit_that_stops_in_it_unless_it_flies_or_is_fireproof(
    ways, traits, expected
):
    table = Table(unit(1, 0, 0, traits=traits, wears=("plate",)), unit(2, 5, 0), ground=".^....")
    assert burns(table.move(ways)) == expected


def test_fire_burns_after_a_push_and_again_when_the_round_begins():
    table = Table(unit(1, 0, 0, arts=("shove",)), unit(2, 1, 0), ground="....^.").hit(1, 1, "shove")
    assert burns(table) == [(1, 3)]
    assert burns(table.end_round()) == [(1, 3), (1, 3)]


def test_fire_can_end_a_battle_as_a_round_begins():
    assert Table(unit(1, 0, 0), unit(2, 4, 0, hp=6), ground="....^.").end_round().result == (
        1,
        "last_standing",
    )
