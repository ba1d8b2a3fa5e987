from dataclasses import replace

import pytest

from game.records import read_record, write_record
from game.records.campaign import Progress, free_path, read_progress, write_progress
from game.rules.camp.finds import with_finds
from game.rules.combat.chores import spare_weapons
from game.rules.data.scenario import MapEvent, Placement
from game.rules.state.commands import UseItem
from game.turns.legal_commands import rest


@pytest.fixture
def march(tiny, library):
    def march(progress, *gifts, guest=False):
        skirmish = tiny.skirmish(progress.camp.stop, library)
        guests = (Placement("Guest", "warden", 1, (0, 2)),) * guest
        events = (MapEvent("start", give=gifts),)
        scenario = replace(skirmish.scenario, events=events, units=guests + skirmish.scenario.units)
        return progress.match(tiny, library, replace(skirmish, scenario=scenario), 1)

    return march


def sit_out(match, use=None):
    while pending := match.battle.pending:
        unit = match.battle.units[pending.units[0]]
        match.play(UseItem(unit.id, use, unit.id) if use in unit.items else rest(match.battle, unit))
    return match.battle


def test_finds_last_through_a_file_and_further_battles_until_they_are_used(tiny, march, tmp_path):
    progress = Progress.begin(tiny, 1, "easy")
    write_progress(
        path := free_path(), progress.won(tiny, sit_out(march(progress, "salve", "tonic", "pike")))
    )
    progress = read_progress(path)
    write_record(march(progress), tmp_path / "next.squarehold")
    match = read_record(tmp_path / "next.squarehold")
    ann = match.battle.units[0]
    assert ann.items == ("salve", "tonic") and "pike" in spare_weapons(match.battle, ann)
    assert progress.won(tiny, sit_out(match, use="salve")).camp.finds == {"Ann": ("tonic", "pike")}
    assert progress.back_at("ford").camp.finds == {}


def test_a_guests_finds_go_to_the_first_hero(tiny, march):
    progress = Progress.begin(tiny, 1, "easy")
    battle = sit_out(march(progress, "salve", guest=True))
    assert [unit.name for unit in battle.units if unit.found] == ["Guest"]
    assert progress.won(tiny, battle).camp.finds == {"Ann": ("salve",)}


def test_a_find_whose_mod_is_gone_is_left_behind(tiny, march):
    progress = Progress.begin(tiny, 1, "easy")
    progress = replace(progress, camp=replace(progress.camp, finds={"Ann": ("moon_axe", "salve")}))
    assert march(progress).battle.units[0].found == ("salve",)


def test_found_armour_is_put_on_only_if_it_protects_better(library):
    worst, *_, best = sorted(
        (id for id, piece in library.armour.items() if piece.is_suit),
        key=lambda id: library.armour[id].armour + library.armour[id].ward,
    )

    def outfit(wears, found):
        creature = library.creatures["warden"].model_copy(update={"wears": wears})
        return with_finds(Placement("Ann", "warden", 1, (0, 0)), (found,), library, creature).outfit

    assert outfit((worst,), best).wears == (best,)
    assert outfit((best,), worst) is None
    assert outfit((), best) is None
