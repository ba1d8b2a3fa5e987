"""The names that `import game` promises."""

from pathlib import Path
from random import Random

import pytest

import game
from game.ai.levels import LEVELS
from game.cli import main
from game.records import Match, Seat, read_record, write_record
from game.rules.state.commands import Move, Use
from game.turns import refusal
from game.version import __version__
from tests.rules.table import Table, art, duel, unit

MOD = Path(__file__).parent.parent / "examples" / "mire_folk"


def key_of(command):
    """A move by where it ends, since one path stands for all."""
    return (command.unit, command.gait, command.path[-1]) if isinstance(command, Move) else command


@pytest.mark.parametrize("turns", ["ap", "phases"])
def test_legal_commands_are_accepted_and_hold_whatever_the_computer_chooses(turns):
    battle, rng, verbs = game.new_battle("arena", 3, turns), Random(0), set()
    for step in range(70):
        commands = game.legal_commands(battle)
        keys = set(map(key_of, commands))
        assert len(keys) == len(commands)
        assert not any(refusal(battle, each) for each in rng.sample(commands, min(20, len(commands))))
        chosen = game.choose(battle, "easy" if step % 2 else "random")
        assert key_of(chosen) in keys or chosen.path[-1] == battle.units[chosen.unit].at
        verbs |= {command.verb for command in commands}
        game.play(battle, chosen)
    assert {"move", "use", "react", "face", "hold", "wait" if turns == "ap" else "end_turn"} <= verbs


def test_there_is_a_use_for_each_target_and_number_of_dice():
    table = Table(unit(1, 1, 1), unit(2, 2, 1), unit(2, 1, 2), unit(2, 9, 8))
    uses = [(each.target, each.dice) for each in game.legal_commands(table.battle) if each.verb == "use"]
    assert sorted(uses) == [(target, dice) for target in (1, 2) for dice in range(1, 9)]


def test_an_area_is_offered_at_every_square_from_which_it_catches_somebody():
    blast = art("fire", {"power": 3}, range=4, area={"shape": "burst", "size": 1})
    battle = duel({"arts": ["blast"]}, gap=3, arts={"blast": blast}).battle
    every = [Use(0, 1, None, ("blast",), aim=(x, y)) for x in range(12) for y in range(9)]
    offered = {each for each in game.legal_commands(battle) if each.verb == "use" and each.dice == 1}
    assert offered == {use for use in every if not refusal(battle, use)} != set()


def test_always_giving_the_first_legal_command_ends_a_battle():
    battle = duel(gap=3, round_limit=2).battle
    while commands := game.legal_commands(battle):
        game.play(battle, commands[0])
    assert (battle.result.winner, battle.result.winners) == (None, ())


def test_a_battle_tells_its_units_and_terrain():
    battle = duel(ground="... .., ~..").battle
    assert [(u.side, u.at, u.hp, u.standing) for u in battle.units] == [
        (1, (1, 1), 30, True),
        (2, (2, 1), 30, True),
    ]
    assert [battle.terrain_at(at) for at in ((0, 0), (2, 1), (0, 2))] == ["open", "rough", "water"]
    with pytest.raises(IndexError, match="off the map"):
        battle.terrain_at((-1, 0))


def test_a_wrong_argument_is_named_with_its_choices():
    with pytest.raises(ValueError, match=r"level is 'medium'.*easy, normal, hard"):
        game.choose(game.new_battle("arena"), "medium")
    with pytest.raises(ValueError, match=r"turns is 'phase'.*ap, phases"):
        game.new_battle("arena", turns="phase")
    for seed in ("1", 1.5, None):
        with pytest.raises(TypeError, match="seed is"):
            game.new_battle("arena", seed)


@pytest.mark.parametrize("data", [str(MOD), MOD, [MOD]])
def test_one_string_or_path_as_data_is_one_folder(data):
    assert "toadstool" in str(game.new_battle("arena", data=data).library.creatures)


def test_the_version_is_printed(capsys):
    with pytest.raises(SystemExit) as stop:
        main(["--version"])
    assert (stop.value.code, capsys.readouterr().out) == (0, f"squarehold {__version__}\n")


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("seed", [1, 2])
def test_reloading_does_not_change_the_computers_play(level, seed, tmp_path):
    battle = game.new_battle("bridge")
    match = Match.begin(battle.scenario, battle.library, seed, {1: Seat("", level), 2: Seat("", level)})
    write_record(match, tmp_path / "save.sqh")
    loaded = read_record(tmp_path / "save.sqh")
    for _ in range(16):
        command = game.choose(match.battle, level)
        assert game.choose(loaded.battle, level) == command
        assert loaded.play(command) == match.play(command)
