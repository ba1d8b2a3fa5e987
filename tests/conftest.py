import os

import pytest

os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"
os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"


@pytest.fixture(autouse=True)
def user_folder(tmp_path_factory, monkeypatch):
    """No test reads or writes the real player's files."""
    folder = tmp_path_factory.mktemp("player")
    monkeypatch.setenv("SQUAREHOLD_HOME", str(folder))
    return folder
