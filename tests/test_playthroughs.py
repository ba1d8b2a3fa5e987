import pytest

from tools.playthroughs import FOLDER, GAMES, path_of, transcript


@pytest.mark.parametrize(("name", "turns"), GAMES)
def test_a_seeded_skirmish_plays_as_it_is_stored(name, turns):
    stored = path_of(name, turns).read_text(encoding="utf-8")
    hint = "If the change is meant, run: python -m tools.playthroughs"
    assert transcript(name, turns).splitlines() == stored.splitlines(), hint


def test_no_playthrough_outlives_its_skirmish():
    assert set(FOLDER.glob("*.txt")) == {path_of(*each) for each in GAMES}
