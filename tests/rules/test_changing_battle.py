"""Terrain, the roster and alliances are state, and all that is worked out from them follows."""

from game.records import Match, Seat, read_record, write_record
from game.rules.state.apply import apply
from game.rules.state.events import Arrived, Joined, TerrainChanged
from tests.rules.table import Table, duel, unit


def test_sight_and_reach_follow_the_terrain_and_a_copy_keeps_its_own():
    table = duel(gap=2, ground="#### .... ####")
    before = table.battle.copy()
    assert table.sees(0, 1) and (2, 1) in table.reach()
    apply(table.battle, TerrainChanged((((2, 1), "wall"),)))
    assert not table.sees(0, 1) and (2, 1) not in table.reach()
    assert (table.battle.terrain_at((2, 1)), before.terrain_at((2, 1))) == ("wall", "open")


def test_an_absent_unit_takes_no_room_until_it_arrives():
    table = Table(unit(1, 0, 0), unit(2, 5, 0), unit(2, 1, 0, absent=True))
    assert not table[2].standing and (1, 0) in table.reach()
    assert table.why(table.blow(2)) == "D2 no_target"
    apply(table.battle, Arrived(2, (0, 1)))
    assert (0, 1) not in table.reach() and table.why(table.blow(2)) is None


def test_a_unit_that_joins_an_allied_side_is_no_enemy():
    table = Table(unit(1, 0, 0), unit(2, 1, 0), unit(2, 5, 5), unit(3, 7, 7), teams=((3, 1),))
    assert table.why(table.blow(1)) is None
    apply(table.battle, Joined(1, 3))
    assert table.why(table.blow(1)) == "D1 not_an_enemy" and (1, 0) in table.reach()


def test_a_team_wins_together():
    table = Table(unit(3, 0, 0), unit(2, 1, 0, hp=1), unit(1, 7, 7), teams=((1, 3),)).hit(1, 3)
    assert (table.battle.result.winner, table.battle.result.winners) == (1, (1, 3))


def test_saves_and_undo_keep_a_changed_battle(tmp_path):
    table = Table(unit(1, 0, 0), unit(2, 5, 0), unit(2, 1, 0, absent=True), unit(3, 7, 7), teams=((1, 3),))
    table.battle.library.creatures["anyone"] = table.battle.library.creatures["c0"]
    match = Match.begin(table.scenario, table.battle.library, 1, dict.fromkeys((1, 2, 3), Seat("", "easy")))
    for event in (Arrived(2, (4, 4)), Joined(1, 3), TerrainChanged((((2, 2), "wall"),))):
        apply(match.battle, event)
    match.play(table.route("s"))
    write_record(match, tmp_path / "save.sqh")
    loaded = read_record(tmp_path / "save.sqh")
    battle = loaded.battle
    assert (battle.units, battle.teams, battle.terrain_at((2, 2))) == (match.battle.units, ((1, 3),), "wall")
    loaded.go_back(0)
    battle = loaded.battle
    assert (battle.units[2].standing, battle.units[1].side, battle.terrain_at((2, 2))) == (False, 2, "open")
