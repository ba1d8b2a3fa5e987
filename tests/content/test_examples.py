"""The example mod and the mod that docs/modding.md builds both load, and can be fought with."""

import re
from pathlib import Path
from typing import get_args

import pytest

from game.ai import choose
from game.content.data.entries import SECTIONS
from game.content.data.figures import find_figures
from game.content.data.library import check_data, load_library
from game.rules.data.definitions import EffectKind, Rulings, Skill
from game.rules.data.scenario import Placement, Scenario
from game.rules.state.events import Declared
from game.turns.controller import play, start

ROOT = Path(__file__).parents[2]
EXAMPLE = ROOT / "examples" / "mire_folk"
GUIDE = (ROOT / "docs" / "modding.md").read_text(encoding="utf-8")
SNIPPETS = re.findall(r"```yaml\n(# (\S+)\n.*?)```", GUIDE, re.DOTALL)


def used_in_battles(library, creatures, turns, ground="open"):
    """The weapons and arts that were used when two such warbands fought to the end a few times."""
    row = ("open",) * 3 + (ground,) + ("open",) * 3
    units = tuple(
        Placement("", creature, side, (x, 2 * place))
        for side, x in ((1, 0), (2, 5))
        for place, creature in enumerate(creatures)
    )
    scenario = Scenario((row,) * 2 * len(creatures), units, turns=turns)
    used = set()
    for seed in range(3):
        battle, events = start(scenario, library, seed)
        while battle.pending:
            events += play(battle, choose(battle, "beginner"))
        used |= {id for event in events if isinstance(event, Declared) for id in (event.weapon, *event.arts)}
    return used


def test_the_example_mod_is_sound_and_adds_what_it_says():
    assert check_data([EXAMPLE]) == []
    library, figures = load_library([EXAMPLE]), find_figures([EXAMPLE])
    assert figures["toadstool"] == EXAMPLE / "figures" / "toadstool.svg"
    assert library.creatures["bog_wisp"].name == "Bog wisp" and "bog_wisp" not in figures
    goblin = library.creatures["goblin"]
    assert goblin.hp == load_library().creatures["goblin"].hp
    assert library.terrain["reed_bed"].admits(goblin.traits)


@pytest.mark.parametrize("turns", ["ap", "phases"])
def test_the_example_warband_fights_with_its_new_weapon_and_art(turns):
    library = load_library([EXAMPLE])
    assert {"root_maul", "spore_cloud"} <= used_in_battles(
        library, library.rulings.warband, turns, "reed_bed"
    )


def test_the_guides_mod_is_sound_at_every_step_and_its_art_gets_used(mod):
    assert len(SNIPPETS) == GUIDE.count("```yaml")
    for text, name in SNIPPETS:
        mod.write(text, name)
        assert check_data([mod.folder]) == []
    library = mod.load()
    assert library.weapons["longbow"].power == 3
    assert "avalanche" in used_in_battles(library, ["yeti_elder", "yeti"], "ap")


def test_the_guide_shows_the_real_message_for_its_slip(mod):
    text, name = SNIPPETS[0]
    assert f"{name}: {mod.error(text.replace('talons', 'talon'))}\n" in GUIDE


def test_the_guide_names_every_key_skill_and_effect():
    for section, model in (SECTIONS | {"rulings": Rulings}).items():
        table = re.search(rf"### {section}\n(.*?)\n##", GUIDE, re.DOTALL)[1]
        listed = set(re.findall(r"`(\w+)`", " ".join(re.findall(r"^\|(.*?)\|", table, re.MULTILINE))))
        assert listed == set(model.model_fields) - {"name", "about", "icon"}
    assert [word for word in get_args(Skill) + get_args(EffectKind) if f"`{word}`" not in GUIDE] == []
