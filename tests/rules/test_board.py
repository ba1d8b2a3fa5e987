"""Squares, footprints, sharing, movement, terrain and sight."""

import pytest
from pydantic import ValidationError

from game.board.body import odd_footprint
from game.board.sight import is_clear, sight_line
from game.content.data.library import load_library
from game.rules.data.definitions import Creature
from game.rules.data.placement import placement_faults
from game.rules.state.commands import Hold, Move
from game.rules.state.events import SetOff
from tests.rules.table import TERRAIN, Table, duel, field, unit

CORRIDOR = "." * 9


def creature(**details):
    return Creature(hp=1, ip=1, ratings={}, **details)


def doorway(first=True, second=True, mover=1, **details):
    """Two of side 2 share (2, 0) in a corridor, between unit 0 and unit 3."""
    sharers = unit(2, 2, 0, hold=first), unit(2, 2, 0, hold=second)
    return Table(unit(mover, 0, 0, **details), *sharers, unit(3, 8, 0), ground=CORRIDOR)


def test_b1_squares_count_from_the_top_left_and_a_position_is_the_top_left_square():
    table = Table(unit(1, 1, 0, size=2), unit(2, 4, 2), ground="#.... ..... .....")
    assert table[0].body.squares == [(1, 0), (2, 0), (1, 1), (2, 1)]
    assert table.why(table.route("w")) == "B16 terrain"
    assert table.move("s")[0].at == (1, 1)


def test_b1_a_square_is_two_metres():
    assert [creature(length=metres).stands_on.width for metres in (2, 2.01)] == [1, 2]
    assert duel(gap=5).move("s", "walk").last(SetOff).ap == 2


def test_b2_each_size_doubles_the_length():
    lengths = 0.3, 2, 2.1, 4, 8, 8.5, 256
    assert [creature(length=metres).stands_on.size for metres in lengths] == [1, 1, 2, 2, 3, 4, 8]


@pytest.mark.parametrize("details", [{"size": 0}, {"size": 9}, {"length": 257}, {"size": 2, "length": 4}])
def test_b2_a_creature_has_one_size_from_1_to_8(details):
    with pytest.raises(ValidationError):
        creature(**details)


@pytest.mark.parametrize("size", range(1, 9))
def test_b3_a_unit_stands_on_n_by_n_squares(size):
    assert set(creature(size=size).stands_on.squares) == {(x, y) for x in range(size) for y in range(size)}


def test_b3_an_odd_footprint_lists_its_squares_and_does_not_rotate():
    table = Table(unit(1, 0, 0, footprint=["+#+", "..+"]), unit(2, 9, 8)).move("s")
    assert table[0].facing == "south"
    assert (table[0].body.present, table[0].body.occupied) == ([(0, 1), (2, 1), (2, 2)], [(1, 1)])


@pytest.mark.parametrize("rows", [["+.+"], ["..."], ["+x"], ["+" * 9]])
def test_b3_a_footprint_is_one_piece_of_known_marks_within_8_by_8(rows):
    with pytest.raises(ValueError):
        odd_footprint(rows)


def test_b4_the_centre_is_occupied_from_size_3_up():
    assert [len(creature(size=size).stands_on.occupied) for size in range(1, 6)] == [0, 0, 1, 4, 9]
    body = Table(unit(1, 2, 2, size=4), unit(2, 9, 8))[0].body
    assert body.occupied == [(3, 3), (4, 3), (3, 4), (4, 4)]


def test_b5_the_rest_is_present_and_blocks_neither_movement_nor_sight():
    table = Table(unit(1, 0, 0), unit(2, 1, 0, size=4), unit(2, 6, 0), ground=field(7, 4))
    assert len(table[1].body.present) == 12
    assert table.reach()[5, 0] == 5
    assert table.sees(0, 2)


def test_b6_two_allies_share_a_square_but_not_three_and_never_enemies():
    table = Table(unit(1, 0, 0), unit(1, 1, 0), unit(1, 2, 0), unit(1, 2, 0), unit(2, 3, 0), ground=".....")
    assert set(table.reach()) == {(0, 0), (1, 0), (4, 0)}


def test_b6_large_allies_share_and_hold_where_they_overlap():
    table = Table(unit(1, 0, 0), unit(2, 1, 0, size=2), unit(2, 2, 0, size=2), ground=field(6, 2))
    assert set(table.battle.board.held) == {(2, 0), (2, 1)}
    assert (5, 0) not in table.reach()


def test_b6_units_may_not_be_placed_as_they_could_not_stop():
    table = Table(unit(1, 0, 0), unit(1, 0, 0), unit(1, 0, 0), unit(2, 0, 0), unit(2, 1, 0))
    assert placement_faults(table.scenario, table.battle.library) == [(2, "crowded"), (3, "held")]


@pytest.mark.parametrize(("first", "second"), [(True, True), (True, False), (False, True), (False, False)])
def test_b7_while_either_sharer_holds_enemies_neither_pass_nor_see(first, second):
    table, is_open = doorway(first, second), not (first or second)
    assert table.why(table.route("eee")) == (None if is_open else "B7 held")
    assert table.sees(0, 3) == is_open


def test_b7_a_held_square_lets_allies_pass_and_see():
    table = doorway(mover=2)
    assert table.reach()[3, 0] == 3
    assert table.sees(0, 3)


def test_b7_a_lone_unit_holds_nothing():
    assert duel(ground=field(5, 2)).reach()[3, 1] == 2


def test_b7_the_switch_is_on_by_default_free_and_open_at_any_decision_of_its_side():
    table = Table(unit(1, 1, 0), unit(2, 2, 0), unit(2, 2, 0, hold=False), ground=CORRIDOR)
    assert table[1].body.hold
    assert table.why(Hold(1, False)) == "B7 not_this_unit"
    table.attack(2, 1)
    for on in (False, True, False):
        table.play(Hold(1, on))
        assert ((3, 0) in table.reach()) != on
    assert (table.pending, table[1].ap) == (("react", 2), 20)


def test_b7_a_hold_switched_on_during_a_move_stops_it_and_refunds_the_rest():
    table = doorway(False, False).move("eeee")
    table.play(Hold(1, True)).intercept(0).intercept(0)
    assert (table[0].at, table[0].ap, table.pending) == ((1, 0), 39, ("act", 0))


def test_b7_is_counted_when_a_held_square_changes_a_route():
    table = Table(unit(1, 0, 0), unit(2, 1, 0), unit(2, 1, 0))
    assert "B7" in table.stroll("seen").last(SetOff).rules
    assert "B7" not in table.stroll("e").last(SetOff).rules


def test_b8_steps_are_never_diagonal_or_longer_than_a_square():
    table = duel(gap=6)
    assert table.reach(steps=1) == {(1, 1): 0, (1, 0): 1, (0, 1): 1, (2, 1): 1, (1, 2): 1}
    for at in ((2, 2), (3, 1), (1, 1)):
        assert table.why(Move(0, (at,), "walk")) == "B8 diagonal"


@pytest.mark.parametrize("side", [1, 2])
def test_b9_anyones_present_squares_may_be_passed_and_nobodys_occupied_ones(side):
    table = Table(unit(1, 0, 1), unit(side, 1, 0, size=3), unit(2, 9, 8))
    assert table.why(table.route("neeee")) is None
    assert table.why(table.route("eeee")) == "B9 occupied"


def test_b9_the_whole_footprint_stays_on_the_map_and_on_ground_it_may_enter():
    table = Table(unit(1, 0, 0, size=2), unit(2, 4, 0), ground="..... ..#..")
    assert [table.why(table.route(way)) for way in "nse"] == ["B9 edge", "B9 edge", "B16 terrain"]


def test_b9_no_part_of_a_large_mover_may_touch_an_occupied_square():
    table = Table(unit(1, 0, 0, size=2), unit(1, 2, 0, size=3), unit(2, 9, 8))
    assert table.why(table.route("eeeee")) == "B9 occupied"


def test_b9_a_movers_own_occupied_squares_cover_nobody():
    for side in (1, 2):
        table = Table(unit(1, 0, 0, size=3), unit(side, 3, 1), unit(2, 11, 8))
        assert table.why(table.route("eeee")) == "B9 crush"


def test_b10_a_move_may_end_on_one_ally_but_not_on_two_or_on_an_enemy():
    table = Table(unit(1, 0, 0), unit(1, 1, 0), unit(1, 2, 0), unit(1, 2, 0), unit(2, 3, 0))
    reasons = [table.why(table.route("e" * steps)) for steps in (1, 2, 3, 4)]
    assert reasons == [None, "B10 crowded", "B10 enemy", None]


def test_b10_holds_for_each_square_of_the_footprint():
    table = Table(unit(1, 0, 0, size=2), unit(2, 2, 1), unit(1, 0, 2), unit(1, 1, 2))
    assert (table.why(table.route("e")), table.why(table.route("s"))) == ("B10 enemy", None)


def test_b11_a_climber_passes_a_body_but_not_a_held_square_and_stops_on_neither():
    table = Table(unit(1, 0, 1, traits=["climber"]), unit(1, 1, 0, size=3), unit(2, 9, 8))
    assert (table.why(table.route("eeee")), table.why(table.route("ee"))) == (None, "B9 occupied")
    assert (3, 0) not in doorway(traits=["climber"]).reach()


@pytest.mark.parametrize(
    ("trait", "under", "passes"), [("diver", "~", True), ("diver", ".", False), ("swimmer", "~", False)]
)
def test_b11_a_diver_passes_occupied_squares_on_water(trait, under, passes):
    swims = {"traits": ["swimmer"]}
    for blockers in ([unit(2, 1, 0, footprint=["+#+"], **swims)], [unit(2, 2, 0, **swims)] * 2):
        table = Table(unit(1, 0, 0, traits=[trait]), *blockers, ground=f"..{under}..")
        assert ((4, 0) in table.reach()) == passes


def test_b11_a_skill_may_pass_occupied_squares_but_not_stop_on_one():
    table = Table(unit(1, 0, 0, arts=["ghost"]), unit(1, 1, 0, footprint=["#"]), *[unit(2, 2, 0)] * 2)
    assert table.why(table.blow((1, 0), "ghost")) == "B9 occupied"
    assert table.attack((4, 0), 1, "ghost")[0].at == (4, 0)


@pytest.mark.parametrize(
    ("at", "distance"), [((5, 3), 1), ((5, 5), 2), ((0, 3), 1), ((3, 0), 1), ((8, 7), 7), ((4, 4), 0)]
)
def test_b13_distance_is_the_steps_between_the_nearest_squares(at, distance):
    table = Table(unit(1, 2, 2, size=3), unit(2, *at, size=2))
    assert table[0].distance_to(table[1]) == table[1].distance_to(table[0]) == distance


def test_b13_the_gap_in_an_odd_footprint_is_not_part_of_it():
    table = Table(unit(1, 0, 0, footprint=["+++", "+..", "+.."]), unit(2, 2, 2))
    assert table[0].distance_to(table[1]) == 2


def test_b14_a_core_blocks_a_shot_that_the_row_beside_it_does_not():
    archer = {"weapons": ["bow"]}
    table = Table(unit(1, 0, 1, **archer), unit(2, 2, 0, size=3), unit(2, 6, 1))
    assert sight_line(table.battle.board, table[0].body, table[2].body).blocker == (3, 1)
    assert table.why(table.blow(2)) == "B14 out_of_sight"
    table = Table(unit(1, 0, 0, **archer), unit(2, 2, 0, size=3), unit(2, 6, 0))
    assert table.why(table.blow(2)) is None


@pytest.mark.parametrize(("ground", "clear"), [(".# ..", True), (".. #.", True), (".# #.", False)])
def test_b14_a_corner_stops_sight_only_between_two_blockers(ground, clear):
    assert Table(unit(1, 0, 0), unit(2, 1, 1), ground=ground).sees(0, 1) == clear


def test_b14_the_two_end_squares_never_block():
    assert Table(unit(1, 0, 0), unit(2, 2, 0), ground="*.*").sees(0, 1)


@pytest.mark.parametrize("length", [10, 200])
def test_b14_one_wall_blocks_a_line_of_any_length(length):
    rows = f"{'.' * (length - 1)}#. {'.' * (length + 1)}"
    ground = Table(unit(1, 0, 0), unit(2, length, 0), ground=rows).battle.ground
    assert not is_clear(ground, (0, 0), (length, 0))
    assert is_clear(ground, (0, 1), (length, 1))
    assert not is_clear(ground, (0, 1), (length, 1), {(5, 1)})


def test_b14_any_square_of_one_unit_may_see_any_of_the_other():
    table = Table(unit(1, 0, 0, size=2), unit(2, 3, 0, size=2), ground="..#.. .....")
    assert table.sees(0, 1)
    assert not Table(unit(1, 0, 0), unit(2, 3, 0), ground="..#.. .....").sees(0, 1)


def test_b14_the_cores_of_the_viewer_and_the_target_are_ignored():
    # Only the square behind the core has a line through the gap in the wall.
    table = Table(unit(1, 0, 0, footprint=["+##"]), unit(2, 6, 1), ground="....#.. .......")
    other = Table(unit(1, 0, 0), unit(2, 6, 1), unit(1, 1, 0, footprint=["##"]), ground=field(7, 2))
    assert not other.sees(0, 1)
    assert table.sees(0, 1) and table.sees(1, 0)


def test_b14_sight_is_mutual_except_across_a_held_square():
    table = Table(unit(1, 0, 0), unit(2, 2, 0), unit(2, 2, 0), unit(2, 4, 0), ground=CORRIDOR)
    assert (table.sees(0, 3), table.sees(3, 0), table.sees(0, 1)) == (False, True, True)


@pytest.mark.parametrize(
    ("mark", "steps", "clear"),
    [
        (".", (1, 1, 1, 1), True),
        (",", (2, 2, 2, 1), True),
        ("~", (None, 1, 1, 1), True),
        ("_", (None, None, None, 1), True),
        ("*", (2, 2, 2, 1), False),
        ("#", (None, None, None, None), False),
    ],
)
def test_b16_each_terrain_admits_slows_and_hides_as_listed(mark, steps, clear):
    kinds = [], ["swimmer"], ["diver"], ["flier"]
    tables = [Table(unit(1, 0, 0, traits=traits), unit(2, 2, 0), ground=f".{mark}.") for traits in kinds]
    assert tuple(table.reach().get((1, 0)) for table in tables) == steps
    assert tables[0].sees(0, 1) == clear


def test_b16_a_large_unit_pays_for_rough_ground_only_as_it_enters():
    table = Table(unit(1, 0, 0, size=2), unit(2, 8, 0), ground="......... ..,......")
    assert [table.reach()[x, 0] for x in (1, 2, 3)] == [2, 3, 4]
    assert table.move("eee")[0].ap == 36


def test_b16_the_bundled_terrain_is_that_of_the_rules():
    def facts(kind):
        return kind.rough, kind.opaque, kind.blocks, kind.water, set(kind.crossed_by)

    bundled = load_library().terrain
    assert {name: facts(bundled[name]) for name in TERRAIN} == {n: facts(k) for n, k in TERRAIN.items()}
