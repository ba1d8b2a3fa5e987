"""A campaign's file, and what a saved battle does to it."""

import json
import shutil
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

import pytest

from game.content.campaign import find_campaign, load_campaign
from game.problems import BadInput
from game.records.campaign.files import (
    FILE_NOTE,
    campaign_after,
    free_path,
    read_progress,
    write_progress,
)
from game.records.campaign.journey import Journey
from game.records.format.upgrades import current_version
from game.rules.camp.days import Duty, Harm
from tests.campaign.tiny import TALE, fought, march, wounded
from tests.records.battles import holds_all_of

FIXTURES = Path(__file__).parent / "fixtures"
PLAN = {"Ann": Duty("hospital"), "Bo": Duty("barest", "awake")}


@pytest.fixture
def win(tiny, library):
    return lambda progress: fought(Journey(tiny, library, progress))


@pytest.fixture
def after(tiny, library):
    return lambda match: campaign_after(match, tiny, library)


@pytest.fixture
def path(tiny):
    path = free_path()
    write_progress(path, wounded(tiny))
    return path


def test_the_first_format_opens_in_the_bundled_campaign(library):
    assert len(list(FIXTURES.glob("campaign-*.json"))) == current_version("campaign")
    progress, campaign = (
        read_progress(FIXTURES / "campaign-1.json"),
        load_campaign(find_campaign("ember"), library),
    )
    assert (progress.level, progress.camp.stop, progress.camp.days_spent) == ("hard", "stones", 3)
    assert progress.camp.harm["Rowan"] == Harm(9, 1) and len(progress.arrivals) == 3
    journey = Journey(campaign, library, progress.fitted_to(campaign))
    assert (journey.stop_id, journey.days_left) == ("stones", 7) and march(journey).battle.pending


def test_the_second_format_opens_whole_and_marches(library, tmp_path):
    progress = read_progress(FIXTURES / "campaign-2.json")
    write_progress(tmp_path / "again.json", progress)
    stored, again = (
        json.loads(path.read_bytes())["progress"]
        for path in (FIXTURES / "campaign-2.json", tmp_path / "again.json")
    )
    assert holds_all_of(again, stored)
    campaign = load_campaign(find_campaign(progress.campaign), library)
    journey = Journey(campaign, library, progress.fitted_to(campaign))
    assert (journey.stop_id, journey.rank, journey.pack) == ("brook", 1, ("tonic", "leather"))
    assert "millford.goal" in journey.facts and journey.picks_due("Corm") == 0
    assert journey.hero("Tamsin").creature.wears == ("mail",) and march(journey).battle.pending


@pytest.mark.parametrize(
    ("spoil", "said"),
    [
        (lambda data: data[:200], "cut short"),
        (lambda data: b"", "cut short"),
        (lambda data: b"\xff" + data, "is damaged"),
        (lambda data: b"[" * 100_000, "is damaged"),
        (lambda data: b"[]", "not a saved campaign"),
        (lambda data: data + b" " * 2**20, "limit of 1 MB"),
        (lambda data: data.replace(b'"hp": 19', b'"hp": 0'), "checksum"),
        (lambda data: data.replace(b'campaign": 2', b'campaign": 99'), "newer Squarehold"),
    ],
)
def test_a_bad_file_is_refused_and_never_written_over(tiny, path, win, after, spoil, said):
    path.write_bytes(spoilt := spoil(path.read_bytes()))
    for act in (read_progress, lambda path: write_progress(path, wounded(tiny))):
        with pytest.raises(BadInput, match=said):
            act(path)
    beside, progress, _ = after(win(wounded(tiny)))
    assert beside != path and progress.camp.stop == "hill" and path.read_bytes() == spoilt


def test_a_file_with_a_byte_changed_is_refused_or_means_the_same(tiny, path):
    data = path.read_bytes()
    for place in range(0, len(data), 5):
        path.write_bytes(data[:place] + b"7" + data[place + 1 :])
        with suppress(BadInput):
            assert read_progress(path) == wounded(tiny)


def test_a_file_still_opens_once_an_editor_has_laid_it_out_afresh(tiny, path):
    path.write_text(json.dumps(json.loads(path.read_bytes()), indent=4), "utf-8-sig", newline="\r\n")
    assert read_progress(path) == wounded(tiny)


def test_one_campaign_never_replaces_another(tiny, path):
    assert free_path() != path
    with pytest.raises(BadInput, match="another campaign"):
        write_progress(path, wounded(tiny, seed=8))


def test_going_back_returns_the_days_and_the_same_choice_rolls_the_same_dice(journey):
    rested, mendings = journey.rested(PLAN)
    back = rested.won(fought(rested).battle).back_at("ford")
    assert (back.camp, back.progress.arrivals) == (journey.camp, journey.progress.arrivals)
    assert back.rested(PLAN)[1] == mendings
    assert rested.rested(PLAN)[1][1].mp.faces != mendings[1].mp.faces


def test_a_battle_advances_its_campaign_only_once(tiny, path, win, after):
    match = win(wounded(tiny))
    _, progress, counts = after(match)
    assert counts and progress.camp.stop == "hill"
    write_progress(path, progress)
    assert after(match) == (path, progress, False)


def test_a_battle_from_further_on_does_not_undo_going_back(tiny, path, win, after):
    at_hill = after(win(wounded(tiny)))[1]
    write_progress(path, back := at_hill.back_at("ford"))
    assert after(win(at_hill)) == (path, back, False)


def test_a_victory_costs_the_days_that_were_spent_before_that_very_battle(journey, path, win, after):
    rested = journey.rested(PLAN)[0].progress
    write_progress(path, rested.back_at("ford"))
    assert after(win(rested))[1].camp.days_spent == 1


def test_a_victory_counts_though_the_file_could_not_be_kept_up(tiny, path, win, after):
    at_hill = after(win(wounded(tiny)))[1]
    assert after(win(at_hill))[1].camp.stop == "keep"


def test_a_battle_finds_its_own_file_among_copies_and_other_campaigns(tiny, path, win, after):
    match = win(wounded(tiny))
    copy = shutil.copy(path, path.with_name("copy.json"))
    write_progress(free_path(), wounded(tiny, seed=8))
    for each in (path, copy):
        match.notes[FILE_NOTE] = each.name
        assert after(match)[0] == each


def test_a_save_opens_after_the_road_the_company_and_the_balance_have_changed(tiny, library, journey):
    rested, _ = journey.rested(PLAN)
    at_hill = rested.won(fought(rested).battle).progress
    changed = TALE.replace("hill:", "moor:").replace("Bo:", "Di:").replace("days: 3", "days: 0")
    tiny.path.write_text(changed, encoding="utf-8")
    frail = library.creatures["warden"].model_copy(update={"hp": 5, "mp": 2})
    library = replace(library, creatures=library.creatures | {"warden": frail})
    campaign = load_campaign(tiny.path, library)
    journey = Journey(campaign, library, at_hill.fitted_to(campaign))
    assert (journey.stop_id, journey.days_left) == ("moor", 0)
    company = [(hero.name, hero.hp, hero.mp) for hero in journey.company]
    assert company == [("Ann", 1, 0), ("Di", 5, 2)]
