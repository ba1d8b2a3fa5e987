from dataclasses import replace

import pytest

from game.board.board import Board
from game.board.movement import Movement
from game.records import Match, read_record, verify, write_record
from game.rules.data.scenario import Placement, Scenario
from game.rules.refusals import Refused
from game.rules.state.commands import Face, Hold, Stand, Wait
from tests.records.battles import brawl, play_on
from tools.make_fixtures import until
from tools.stress_records import library, lines_of, rewrite_lines


def turn(match):
    unit = match.battle.units[match.battle.pending.units[0]]
    return match.play(Face(unit.id, "north" if unit.facing != "north" else "south"))


def test_each_stored_state_is_the_battle_as_it_was():
    match, seen = brawl(0), []
    for _ in range(60):
        seen.append(match.battle.copy())
        side = match.battle.pending.side
        assert play_on(match, 1).steps[-1].side == side
    assert [match.battle_at(n) for n in range(60)] == seen


def test_the_history_keeps_no_boards():
    """On the largest map, each would take over a megabyte."""
    match = play_on(brawl(0), 60)
    kept = [each for state in match.states[1:] for each in vars(state).values()]
    assert not [each for each in kept if isinstance(each, Board | Movement)]


def test_changing_a_copy_or_a_branch_leaves_the_match_alone():
    match = play_on(brawl(0), 10)
    copy, branch = match.battle_at(4), match.branch(4)
    copy.units[0].hp = 0
    copy.dice.roll()
    branch.play(Hold(branch.battle.pending.units[0], False))
    branch.notes["mine"] = "yes"
    assert match.battle_at(4) == play_on(brawl(0), 4).battle
    assert (len(match.steps), len(branch.steps), match.notes) == (10, 5, {})


@pytest.mark.parametrize("n", [-1, 4])
def test_there_is_no_state_outside_the_history(n):
    with pytest.raises(IndexError):
        play_on(brawl(0), 3).go_back(n)


def test_a_refused_command_leaves_no_step():
    match = brawl(0)
    with pytest.raises(Refused):
        match.play(Stand(99))
    assert not match.steps and match.battle == match.battle_at(0)


def test_undo_finds_the_latest_command_of_those_sides():
    match = brawl(0)
    side = match.battle.pending.side
    assert match.undo_point({side}) is None
    turn(match)
    turn(match)
    assert (match.undo_point({side}), match.undo_point({3 - side})) == (1, None)


def test_a_roll_forbids_undo_but_not_a_rewind_which_gives_the_same_dice():
    match = until(brawl(0), "react")
    last, n = match.steps[-1], len(match.steps) - 1
    assert match.undo_point({1, 2}) is None
    assert match.undo_point({last.side}, past_rolls=True) == n
    match.go_back(n)
    turn(match)
    match.go_back(n)
    assert tuple(match.play(last.command)) == last.events


def test_after_a_roll_only_what_came_later_can_be_undone():
    match = until(brawl(0), "react")
    blow = match.steps[-1]
    unit = match.battle.pending.units[0]
    match.play(Hold(unit, False))
    assert match.undo_point({match.battle.pending.side}) == len(match.steps) - 1
    assert match.undo_point({blow.side}) is None


def test_a_lot_drawn_for_a_tie_does_not_forbid_undo():
    units = (Placement("", "soldier", 1, (0, 0)), Placement("", "soldier", 2, (8, 0)))
    matches = (Match.begin(Scenario((("open",) * 9,), units), library(), seed, {}) for seed in range(20))
    match = next(match for match in matches if not match.battle.in_beat)
    first, second = sorted(match.battle.units, key=lambda unit: -unit.ap)
    rolled = match.battle.dice.rolled
    match.play(Wait(first.id, first.ap - second.ap))
    assert match.battle.dice.rolled > rolled and match.undo_point({first.side}) == 0


def test_what_is_played_after_an_undo_is_what_is_stored(tmp_path):
    match = play_on(brawl(0), 10)
    write_record(match, tmp_path / "a.sqh")
    match.go_back(0)
    turn(match)
    write_record(match, tmp_path / "a.sqh")
    assert read_record(tmp_path / "a.sqh").steps == match.steps


def test_verify_names_the_step_whose_result_differs_and_the_record_still_opens(tmp_path):
    path, match = tmp_path / "a.sqh", until(brawl(0), "react")
    write_record(match, path)
    assert verify(read_record(path)) == []
    lines = lines_of(path)
    roll = next(event["rolled"] for event in lines[-2]["step"]["events"] if "rolled" in event)
    roll["level"] += 1
    lines[-2]["step"]["state"]["dice"]["rolled"] += 1
    rewrite_lines(path, lines)
    event, dice = verify(read_record(path))
    assert (
        event.startswith(f"step {len(match.steps)} ") and "Rolled" in event and "dice of the battle" in dice
    )


def test_verify_tells_of_a_command_that_is_now_refused():
    match = play_on(brawl(0), 3)
    match.steps[0] = replace(match.steps[0], command=Stand(match.steps[0].command.unit))
    assert verify(match) == [f"step 1 (round 1): rule C10 now refuses {match.steps[0].command}"]
