"""The campaign's YAML file, and the bundled campaign."""

import json
from pathlib import Path

import pytest

from game.cli import main
from game.content.campaign import check_campaign, find_campaign
from game.content.data.library import load_library
from tests.campaign.tiny import FORKED, TALE, save_siege


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("days: 3", "days: many", "line 3: days: needs a whole number"),
        ("beds: 1, h", "bedz: 1, h", "line 5: road.ford: unknown key 'bedz'"),
        ("Cy: warden", "Cy: wardn", "line 7: road.keep.joins.Cy: unknown creature 'wardn'"),
        ("foe: dragon", "foe: dragn", "line 7: road.keep.foe: unknown creature 'dragn'"),
        ("Cy: warden", "Bo: warden", "line 7: road.keep.joins.Bo: has joined already"),
        ("joins: {Ann: warden, Bo: warden}, ", "", "line 5: road.ford: the company has 0 heroes"),
        ("treatments: 1", "watch: 3", "line 6: road.hill.watch: is more than the company's 2"),
        ("map: keep.tmx", "map: ford.tmx", "side 1 has no unit named 'Cy'"),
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


def test_the_bundled_campaign_and_its_maps_have_no_error(library):
    assert [each for each in check_campaign(find_campaign("ember"), library) if not each.warning] == []


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        (
            "low: {text",
            "lo: {text",
            "road.gate.fork: leads nowhere: there is no stop 'lo'; did you mean 'low'",
        ),
        ("marchers: 3", "next: gate", "road.top.next: leads back to 'gate'"),
        ("fork: {high: {text: Climb.}, low: {text: Crawl.}}", "next: low", "road.high: no way leads here"),
        (", low: {text: Crawl.}", "", "road.gate.fork: needs two ways"),
        ("recruits: [Cy]", "recruits: [Cyd]", "road.high.recruits: unknown hero 'Cyd'"),
        ("recruits: [Cy]", "coins: 1", "heroes.Cy: never joins"),
        ("[wallop]", "[walop]", "heroes.Ann.learns.arts: unknown art 'walop'"),
        ("bun: 10", "bum: 10", "road.low.pedlar: unknown item or gear 'bum'"),
        ("needs: [high]", "needs: [hihg]", "endings.needs: unknown stop or hero 'hihg'"),
        ("story: Down.", "story: Down., needs: [low]", "ending: is for every other way"),
        ("\\n敵：ぐる。", "", "say_ja: has 2 lines and say has 3"),
        ("Bo: {creature: squire}", "Bo: {creature: hulk}", "only one unit named 'Bo', a hulk"),
        ("joins: [Ann, Bo]", "joins: [Cy]", "side 1 needs a unit named as one of the company: Cy"),
    ],
)
def test_a_fault_in_a_forked_road_is_named(forked, library, old, new, said):
    path = forked.campaign.path
    assert said not in "\n".join(map(str, check_campaign(path, library)))
    path.write_text(FORKED.replace(old, new), encoding="utf-8")
    assert said in "\n".join(map(str, check_campaign(path, library)))


@pytest.mark.parametrize(("name", "right"), [("campaign.yaml", "mine"), ("saga.campaign.yml", "saga")])
def test_a_campaign_under_a_mods_name_is_told_the_right_one(forked, capsys, name, right):
    path = forked.campaign.path.rename(forked.campaign.path.with_name(name))
    for command in (["check", str(path)], ["check", str(path.parent)], ["simulate", str(path)]):
        assert main(command) == 1
        assert f"rename it {right}.campaign.yaml" in capsys.readouterr().err


def test_the_players_campaign_is_listed_and_simulated_by_its_name(forked, mod, capsys):
    assert main(["list", "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["campaigns"] == ["ember", "forked", "expedition"]
    assert main(["simulate", "forked", "--games", "6", "--jobs", "1", "--json", "--data", str(mod)]) == 0
    report = json.loads(capsys.readouterr().out)
    gate, high, low, top = report["battles"]
    assert (report["games"], report["finished"]) == (6, 6) and top["won"] == 6
    assert gate == {"id": "gate", "played": 6, "won": 6, "mean_rounds": 1}
    assert high["played"] + low["played"] == 6 and high["played"] and low["played"]


def test_a_simulated_company_gives_up_after_four_defeats(tiny, mod, capsys):
    save_siege(tiny.path.parent, "keep.tmx", "Ann", "Bo", "Cy", objective="escape")
    assert main(["simulate", str(tiny.path), "--games", "1", "--json", "--data", str(mod)]) == 0
    report = json.loads(capsys.readouterr().out)
    assert report["finished"] == 0
    assert [(each["played"], each["won"]) for each in report["battles"]] == [(1, 1), (1, 1), (4, 0)]


def test_the_example_has_no_problem_and_the_manual_quotes_it_truly(library):
    root = Path(__file__).parents[2]
    path = root / "examples" / "salt_road" / "salt.campaign.yaml"
    assert list(check_campaign(path, library)) == []
    blocks = (root / "docs" / "campaign.md").read_text("utf-8").split("```yaml\n")[1:]
    quoted = {line for block in blocks for line in block.partition("```")[0].splitlines()}
    assert blocks and quoted <= set(path.read_text("utf-8").splitlines())
