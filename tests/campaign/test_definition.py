"""The campaign's YAML file, and the bundled campaign."""

import pytest

from game.cli import main
from game.content.campaign import check_campaign, find_campaign
from game.content.data.library import load_library
from tests.campaign.tiny import TALE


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
