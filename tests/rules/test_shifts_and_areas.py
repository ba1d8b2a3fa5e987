"""Moves by a skill, areas and facing."""

import pytest
from pydantic import ValidationError

from game.board.geometry import arc_of
from game.rules.data.definitions import Weapon
from game.rules.state.commands import Face
from game.rules.state.events import Declared, Hurt, Moved, Rolled
from game.turns.legal_commands import after_move
from tests.rules.table import Table, art, does, duel, field, in_phases, spell, unit

SHOVER = {"arts": ["shove"]}


def shoved(*others, ground="........", **target):
    table = Table(unit(1, 0, 0, **SHOVER), unit(2, 1, 0, **target), *others, ground=ground)
    return table.hit(1, 1, "shove")[1].at[0]


def caster(shape, size, *others, cover="sight", at=(0, 0), ground=None, body=1, effects=None, **area):
    zap = spell(effects=effects, area={"shape": shape, "size": size, **area}, cover=cover, range=6)
    return Table(unit(1, *at, arts=["zap"], size=body), *others, arts={"zap": zap}, ground=ground)


def struck(table, aim):
    return table.hit(aim, 1, "zap").last(Declared).targets


def covered(table, aim):
    return set(table.hit(aim, 1, "zap").last(Declared).squares)


def test_b12_a_push_goes_its_full_length_whatever_the_going():
    assert shoved() == shoved(ground="..,,,...") == 4


def test_b12_a_push_ends_short_of_an_obstacle_and_without_room_nothing_moves():
    assert [shoved(ground=ground) for ground in ("...#..", "..._..", "...", "..#...")] == [2, 2, 2, 1]


def test_b12_a_push_ends_short_of_an_occupied_square_even_for_a_climber():
    assert shoved(unit(2, 3, 0, footprint=["#"]), traits=["climber"]) == 2
    assert shoved(unit(1, 3, 0), unit(1, 3, 0)) == 2


def test_b12_a_push_passes_present_squares_and_ends_where_the_unit_may_stop():
    assert shoved(unit(1, 3, 0)) == 4
    assert shoved(unit(1, 3, 0), unit(1, 4, 0)) == 2


@pytest.mark.parametrize(("start", "end"), [((2, 2), (5, 2)), ((1, 2), (1, 5)), ((2, 1), (5, 1))])
def test_b12_a_push_runs_along_the_longer_axis_and_along_x_on_a_tie(start, end):
    table = Table(unit(1, 0, 0, weapons=["bow"], **SHOVER), unit(2, *start))
    assert table.hit(1, 1, "shove")[1].at == end


@pytest.mark.parametrize(("start", "end"), [((3, 4), (3, 1)), ((11, 0), (6, 0)), ((6, 2), (3, 2))])
def test_b12_a_pull_ends_where_it_comes_no_nearer(start, end):
    table = Table(unit(1, 3, 0, arts=["hook"]), unit(2, *start))
    assert table.hit(1, 1, "hook")[1].at == end


@pytest.mark.parametrize("ground", ["#.... .....", "..... ....."])
def test_b12_a_pull_leaves_an_ally_on_the_users_square_where_it_is(ground):
    table = caster("burst", 1, unit(1, 1, 0), unit(2, 4, 1), at=(1, 0), ground=ground, effects={"pull": 2})
    assert struck(table, (1, 0)) == (1,)
    assert table[1].at == (1, 0)


def test_b12_a_dash_obeys_the_board_and_is_not_intercepted():
    table = Table(unit(1, 0, 0, arts=["dash"]), unit(2, 1, 0), ground="..... #....")
    reasons = [table.why(table.blow(at, "dash")) for at in ((1, 0), (0, 1), (4, 0), (0, 0))]
    assert reasons == ["B10 enemy", "B16 terrain", "B12 too_far", "B12 no_steps"]
    assert table.attack((3, 0), 0, "dash")[0].at == (0, 0)
    assert (table.attack((3, 0), 1, "dash")[0].at, table.pending) == ((3, 0), ("act", 0))


def test_b12_a_dash_cannot_pass_an_occupied_square_unless_it_says_so():
    table = Table(unit(1, 0, 0, arts=["dash"]), unit(2, 1, 0, footprint=["#"]), ground="....")
    assert table.why(table.blow((2, 0), "dash")) == "B12 too_far"


def test_b12_a_retreat_follows_a_successful_check_of_either_party():
    table = duel(defender={"arts": ["sidestep"]}).attack(1, 2).react("evade", 0, "sidestep")
    assert not table.all(Moved)
    assert table.attack(1, 2).react("evade", 1, "sidestep")[1].at == (3, 1)
    table = duel({"arts": ["spring"]}, arts={"spring": art(effects={"retreat": 2})})
    assert table.hit(1, 1, "spring")[0].at == (0, 1)


def test_b12_a_weapon_cannot_dash():
    with pytest.raises(ValidationError, match="dash"):
        Weapon(effects=does(dash=2))


def test_b15_a_line_a_cone_and_a_burst_cover_these_squares():
    foe = unit(2, 5, 4)
    assert covered(caster("line", 3, foe, at=(4, 4)), (5, 4)) == {(5, 4), (6, 4), (7, 4)}
    assert covered(caster("line", 4, foe, at=(4, 3)), (5, 4)) == {(5, 4), (6, 5)}
    assert covered(caster("cone", 2, foe, at=(4, 4)), (5, 4)) == {(5, 4), (6, 4), (5, 3), (5, 5)}
    assert covered(caster("burst", 1, foe, at=(1, 4)), (5, 4)) == {(5, 4), (4, 4), (6, 4), (5, 3), (5, 5)}


def test_b15_a_line_starts_from_the_users_nearest_square():
    assert covered(caster("line", 2, unit(2, 3, 2), body=3), (3, 2)) == {(3, 2), (4, 2)}


@pytest.mark.parametrize(
    ("cover", "past_a_core", "past_a_wall"),
    [("sight", (1, 2), (1,)), ("area", (1, 2, 3), (1,)), ("none", (1, 2, 3), (1, 2))],
)
def test_b15_each_kind_of_cover_meets_bodies_and_walls_in_its_own_way(cover, past_a_core, past_a_wall):
    row = unit(2, 1, 0), unit(2, 2, 0, footprint=["+#+"]), unit(2, 5, 0)
    assert struck(caster("line", 6, *row, cover=cover), (1, 0)) == past_a_core
    table = caster("line", 6, unit(2, 1, 0), unit(2, 3, 0), cover=cover, ground="..#.")
    assert struck(table, (1, 0)) == past_a_wall


def test_b14_a_held_square_under_the_target_does_not_hide_the_rest_of_it():
    table = caster("burst", 1, unit(2, 2, 0, footprint=["++"]), unit(2, 2, 0))
    assert struck(table, (3, 1)) == (1,)


def test_b15_a_line_is_aimed_within_its_length_and_away_from_its_user():
    table = caster("line", 3, unit(2, 1, 0))
    assert [table.why(table.blow((x, 0), "zap")) for x in (0, 3, 4)] == [
        "B15 aim_self",
        None,
        "B15 out_of_reach",
    ]


def test_b15_the_default_cover_is_sight():
    assert art().cover == "sight"


def test_b15_walls_stop_a_burst_as_seen_from_the_aimed_square():
    foes = unit(2, 2, 2), unit(2, 4, 0)
    assert struck(caster("burst", 2, *foes, cover="area", ground="...#. ##... ....."), (2, 0)) == (1,)


def test_b15_a_burst_is_aimed_in_range_in_sight_and_not_at_a_wall():
    table = caster("burst", 1, unit(2, 3, 0), cover="area", ground="..#......")
    reasons = [table.why(table.blow((x, 0), "zap")) for x in (1, 2, 3, 7)]
    assert reasons == ["B15 nobody_there", "B15 aim_wall", "B14 out_of_sight", "B15 out_of_reach"]


def test_b15_cover_none_is_aimed_through_walls():
    assert struck(caster("burst", 1, unit(2, 3, 0), cover="none", ground="..#."), (3, 0)) == (1,)
    table = Table(unit(1, 0, 0, arts=["cut"]), unit(2, 2, 0), ground=".#.", arts={"cut": spell(cover="none")})
    assert table.why(table.blow(1, "cut")) is None


def test_b15_a_large_unit_is_hit_once():
    table = caster("burst", 2, unit(2, 3, 0, size=3)).hit((4, 1), 1, "zap")
    assert [hurt.damage for hurt in table.all(Hurt)] == [6]


@pytest.mark.parametrize(("spares", "targets"), [(False, (1, 2)), (True, (2,))])
def test_b15_an_area_hits_allies_unless_it_spares_them_and_never_its_user(spares, targets):
    table = caster("burst", 2, unit(1, 1, 0), unit(2, 2, 0), spares_allies=spares)
    assert struck(table, (1, 0)) == targets


def test_b15_a_healing_area_reaches_its_user_and_allies_alone():
    glow = spell("life", {"heal": 1}, targets="ally", area={"shape": "burst", "size": 2})
    table = Table(unit(1, 0, 0, arts=["zap"]), unit(1, 1, 0), unit(2, 2, 0), arts={"zap": glow})
    assert struck(table, (1, 0)) == (0, 1)


@pytest.mark.parametrize(
    ("vector", "arc"),
    [((1, 1), "front"), ((1, -2), "flank"), ((0, 1), "flank"), ((-1, 1), "flank"), ((-2, -1), "rear")],
)
def test_b17_front_takes_in_the_diagonals_and_the_rear_does_not(vector, arc):
    assert arc_of("east", vector) == arc_of("south", vector[::-1]) == arc


def test_b17_a_unit_faces_its_last_step_or_target_and_turns_freely_while_acting():
    table = duel({"weapons": ["bow"]}, gap=6)
    assert table.move("es", "walk")[0].facing == "south"
    assert table.hit(1, 1)[0].facing == "east"
    assert table.move("s", "walk", facing="west")[0].facing == "west"
    assert table.play(Face(0, "north"))[0].facing == "north"
    assert table.why(Face(1, "north")) == "T1 not_this_unit"


@pytest.mark.parametrize(
    ("facing", "at", "turned"),
    [("east", (0, 4), "west"), ("south", (2, 2), "west"), ("north", (2, 2), "north")],
)
def test_b17_an_attacked_unit_turns_along_x_on_a_diagonal_unless_it_faces_the_attacker(facing, at, turned):
    table = Table(unit(1, *at, weapons=["bow"]), unit(2, 4, 4, facing=facing)).attack(1, 0)
    assert table[1].facing == turned


def test_b17_a_unit_faces_the_square_it_aims_at_and_the_way_it_dashed():
    assert caster("burst", 1, unit(2, 2, 2)).hit((1, 2), 1, "zap")[0].facing == "south"
    assert duel({"arts": ["dash"]}).attack((1, 3), 1, "dash")[0].facing == "south"


def test_b17_arcs_run_between_the_centres_of_large_units():
    table = Table(unit(1, 3, 0), unit(2, 0, 0, size=3, facing="north")).attack(1, 0)
    assert table[1].facing == "east"


@pytest.mark.parametrize("state", [{"prone": True}, {"grappled": 1}, {"surprised_by": (0,)}])
def test_b17_a_prone_grappled_or_surprised_unit_does_not_turn(state):
    table = duel(defender={"facing": "north"})
    for name, value in state.items():
        setattr(table[1], name, value)
    assert table.attack(1, 0)[1].facing == "north"


def pincer(**victim):
    """Unit 0 has ended an action facing unit 1, and unit 2 stands at its back."""
    return Table(unit(1, 2, 1, reserve=5, **victim), unit(2, 3, 1), unit(2, 1, 1)).rest()


def test_b17_an_engaged_unit_does_not_turn_so_two_can_stab_it_in_the_back():
    table = pincer().rest().attack(0, 1)
    assert (table[0].facing, table[0].hp) == ("east", 24)


def test_b17_a_unit_is_not_engaged_until_it_has_ended_an_action_facing_an_adjacent_enemy():
    assert not duel()[0].engaged
    assert duel().rest()[0].engaged
    assert not duel(gap=2).rest()[0].engaged
    assert not duel({"facing": "north"}).rest()[0].engaged
    assert not Table(unit(1, 0, 0), unit(1, 1, 0), unit(2, 5, 0)).rest()[0].engaged


@pytest.mark.parametrize("ways", ["e", "ew"])
def test_b17_engagement_ends_once_the_enemy_has_left_the_front(ways):
    table = in_phases(unit(1, 2, 1), unit(2, 3, 1), unit(2, 1, 1)).rest()
    assert table[0].engaged
    assert table.move(ways, "sub").rest().attack(0, 1)[0].facing == "west"


def test_b17_turning_away_before_resting_does_not_free_a_unit_that_has_struck():
    table = Table(unit(1, 2, 2), unit(2, 3, 2), unit(2, 1, 2)).hit(1, 1).play(Face(0, "north")).rest()
    assert table[0].engaged
    assert table.hit(0, 1)[0].facing == "north"


def test_b17_a_unit_stays_engaged_while_its_foe_is_beside_it_and_no_longer():
    table = Table(unit(1, 2, 2), unit(2, 3, 2, size=2), unit(2, 9, 8)).hit(1, 1)
    assert table.stroll("s", facing="south")[0].engaged
    assert not table.stroll("s", facing="south")[0].engaged


def test_b17_engagement_ends_when_the_enemy_falls():
    table = Table(unit(1, 2, 1), unit(1, 4, 1), unit(2, 3, 1, hp=1), unit(2, 9, 8)).rest()
    assert table[0].engaged
    assert not table.hit(2, 1)[0].engaged


def test_b17_a_creature_that_sees_all_round_has_no_rear():
    table = pincer(traits=["all_round"]).rest().attack(0, 1).react("evade", 1)
    assert (table.last(Rolled).unit, table[0].hp) == (0, 30)


def test_the_forecast_of_a_move_ends_the_movers_grapple_and_leaves_the_battle_alone():
    table = duel({"arts": ["grapple"]}, ground=field(4, 4)).hit(1, 2, "grapple")
    twin = after_move(table.battle, table.route("se"))
    assert (twin.units[0].at, twin.units[0].ap, twin.units[1].grappled, twin.events) == ((2, 2), 36, 0, [])
    assert (table[0].at, table[1].grappled) == ((1, 1), 2)
