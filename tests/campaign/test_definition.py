"""The campaign's YAML file, and the bundled campaign."""

import pytest

from game.cli import main
from game.content.campaign import check_campaign, load_campaign
from game.content.data.library import load_library
from game.content.skirmish import map_warnings
from game.content.tiled import read_tiled
from game.content.words import Words
from game.records.campaign import Progress, campaign_after, free_path, read_progress, write_progress
from tests.campaign.tiny import TALE
from tools.measure_campaign import fight, rest_sensibly


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("days: 3", "days: many", "line 3: days: needs a whole number"),
        ("beds: 1}", "bedz: 1}", "line 5: road.ford: unknown key 'bedz'"),
        ("Cy: warden", "Cy: wardn", "line 7: road.keep.joins.Cy: unknown creature 'wardn'"),
        ("foe: dragon", "foe: dragn", "line 7: road.keep.foe: unknown creature 'dragn'"),
        ("Cy: warden", "Bo: warden", "line 7: road.keep.joins.Bo: has joined already"),
        ("joins: {Ann: warden, Bo: warden}, ", "", "line 5: road.ford: the company has 0 heroes"),
        ("treatments: 1", "watch: 3", "line 6: road.hill.watch: is more than the company's 2"),
        ("map: keep.tmx", "map: ford.tmx", "ford.tmx: map: side 1 needs exactly one unit named 'Cy'"),
        ("map: keep.tmx", "map: gone.tmx", "gone.tmx"),
    ],
)
def test_a_fault_is_reported_with_its_place(tiny, library, old, new, said):
    tiny.path.write_text(TALE.replace(old, new), encoding="utf-8")
    assert said in "\n".join(map(str, check_campaign(tiny.path, library)))


def test_check_validates_a_campaign_and_takes_it_for_no_mod(tiny, mod, capsys):
    assert main(["check", str(tiny.path), "--data", str(mod)]) == 0
    assert capsys.readouterr().out.startswith("1 campaign, 0 errors")
    assert load_library([tiny.path.parent]) == load_library([])
    assert main(["check", str(tiny.path)]) == 1
    assert "unknown creature 'warden'" in capsys.readouterr().err


def test_the_bundled_campaign_is_played_from_start_to_end_with_a_reload_in_every_camp(library):
    campaign, path, objectives = load_campaign(library), free_path(), set()
    write_progress(path, Progress.begin(campaign, 1, "easy"))
    for stop in campaign.stops:
        write_progress(path, rest_sensibly(read_progress(path), campaign, library))
        progress, skirmish = read_progress(path), campaign.skirmish(stop, library)
        assert progress.camp.stop == stop and not skirmish.warnings and not map_warnings(skirmish, library)
        tries = (fight(progress.match(campaign, library, skirmish, n), theirs="random") for n in range(20))
        match = next(match for match in tries if match.battle.result.winner == 1)
        write_progress(*campaign_after(match, campaign)[:2])
        company = {hero.name: (hero.hp, hero.mp) for hero in read_progress(path).company(campaign, library)}
        assert all(company[u.name] == (max(1, u.hp), u.mp) for u in match.battle.units if u.side == 1)
        objectives.add(skirmish.scenario.objective)
    assert read_progress(path).camp.stop is None and len(objectives) == 5


def test_the_bundled_story_and_briefings_are_in_japanese_too(library):
    campaign = load_campaign(library)
    tale = campaign.definition
    texts = [(each.title_ja, each.story_ja) for each in (tale, tale.ending, *tale.road.values())]
    for stop in campaign.stops:
        properties = read_tiled(campaign.path.parent / tale.road[stop].map).properties
        assert Words("ja").own("title", properties["title"]) == properties["title_ja"]
        texts.append((properties["title_ja"], properties["briefing_ja"]))
    assert not any(text.isascii() for pair in texts for text in pair)
