"""What every level promises, whatever the battle."""

import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from pathlib import Path

import pytest

from game.ai import LEVELS, choose
from game.ai.levels import Style
from game.ai.players.computer import computer_command
from game.ai.seeding import rng_for
from game.content.data.library import load_library
from game.rules.combat.reactions import pending_attack
from game.rules.combat.rolling import technique_of
from game.rules.data.scenario import Placement, Scenario
from game.rules.rolls.dice import Dice
from game.rules.state.commands import ChooseOrder, React, Use
from game.turns import play, start
from tests.ai.field import LIBRARY, to_the_end
from tests.rules import table

ROOT = Path(__file__).parents[2]
every_level = pytest.mark.parametrize("level", LEVELS)
both_orders = pytest.mark.parametrize("turns", ["ap", "phases"])


def brawl(turns, seed=1, band=("fighter", "mage", "archer"), library=LIBRARY):
    units = [
        Placement("", name, side, (9 * side - 9, 4 * n)) for side in (1, 2) for n, name in enumerate(band)
    ]
    return start(Scenario((("open",) * 14,) * 12, tuple(units), turns=turns), library, seed)[0]


def states(battle, level, most=60):
    for _ in range(most):
        if battle.pending:
            yield battle
            play(battle, choose(battle, level))


@every_level
@both_orders
def test_a_choice_changes_nothing_and_does_not_depend_on_the_coming_rolls(level, turns):
    for battle in states(brawl(turns), level, 30):
        before, other_luck = battle.copy(), battle.copy(Dice(99, battle.dice.rolled))
        assert choose(battle, level) == choose(other_luck, level)
        assert battle == before and not battle.events


@every_level
def test_threads_choose_as_one_thread_does(level):
    copies = [battle.copy() for battle in states(brawl("ap", seed=2), level, 16)]
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(choose, copies, [level] * 16)) == [choose(copy, level) for copy in copies]


def test_the_hash_seed_and_what_was_played_before_change_no_choice():
    program = (
        "from tests.ai.test_choose import brawl, choose, states\n"
        "print([choose(b, 'hard') for t in ('ap', 'phases') for b in states(brawl(t), 'beginner', 25)])"
    )
    here = [
        choose(battle, "hard")
        for turns in ("ap", "phases")
        for battle in states(brawl(turns), "beginner", 25)
    ]
    environment = os.environ | {"PYTHONHASHSEED": "7"}
    there = subprocess.run([sys.executable, "-c", program], cwd=ROOT, env=environment, capture_output=True)
    assert there.stdout.decode().strip() == str(here), there.stderr.decode()


@every_level
def test_a_hint_is_for_the_unit_that_was_asked_about(level):
    battle = brawl("phases")
    play(battle, ChooseOrder(first=True))
    assert [choose(battle, level, unit=unit).unit for unit in battle.pending.units] == list(
        battle.pending.units
    )


def test_there_is_nothing_to_choose_once_the_battle_is_over():
    battle = brawl("ap")
    to_the_end(battle, "beginner")
    with pytest.raises(ValueError, match="over"):
        choose(battle, "beginner")


@every_level
@both_orders
def test_it_plays_with_creatures_that_have_next_to_nothing(level, turns):
    fighter = LIBRARY.creatures["fighter"]
    oddities = {
        "unarmed": fighter.model_copy(update={"weapons": ()}),
        "rooted": fighter.model_copy(update={"move": 0, "ip": 0, "reserve": 0, "hp": 1}),
        "unskilled": fighter.model_copy(update={"ratings": dict.fromkeys(fighter.ratings, 0)}),
    }
    battle = brawl(turns, band=tuple(oddities), library=replace(LIBRARY, creatures=oddities))
    to_the_end(battle, level)
    assert battle.result


@pytest.mark.parametrize("level", ["beginner", "hard"])
def test_it_plays_with_a_creature_that_knows_ten_arts(level):
    arts = ("bash", "double", "shove", "hook", "trip", "grapple", "dash", "bolt", "flame", "mend")
    scholar = LIBRARY.creatures["fighter"].model_copy(
        update={"arts": arts, "mp": 9, "weapons": ("sword", "net")}
    )
    library = replace(LIBRARY, creatures={"scholar": scholar}, arts=table.ARTS, weapons=table.WEAPONS)
    battle = brawl("ap", band=("scholar",), library=library)
    commands = to_the_end(battle, level)
    assert any(isinstance(command, Use) and command.arts for command in commands)


@pytest.mark.parametrize("level", ["beginner", "hard"])
def test_it_plays_the_example_mod(level):
    library = load_library([ROOT / "examples" / "mire_folk"])
    new = [name for name in library.creatures if name not in load_library().creatures]
    battle = brawl("ap", band=new[:3], library=library)
    to_the_end(battle, level)
    assert battle.result.ending != "quiet"


@pytest.mark.parametrize("habit", ["fewest_dice", "most_dice", "never_react", "react_with_most"])
def test_a_habit_is_kept(habit):
    battle, kept = brawl("ap", band=("fighter", "archer")), []
    while battle.pending:
        command = computer_command(battle, rng_for(battle), Style(habit=habit))
        unit = battle.units[command.unit]
        if isinstance(command, Use) and habit.endswith("dice"):
            technique = technique_of(battle, unit, "action", command.weapon)
            kept.append(
                command.dice == technique.most_dice(unit.purse if habit == "most_dice" else technique.least)
            )
        elif isinstance(command, React) and habit == "never_react":
            kept.append(command.kind == "none")
        elif isinstance(command, React) and habit == "react_with_most":
            kept.append(
                0 < command.dice == pending_attack(battle).defence(command.kind, command.weapon).most_dice
            )
        play(battle, command)
    assert kept and all(kept)
