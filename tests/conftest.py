import gc
import os

import pytest

os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"
os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"


@pytest.fixture(scope="session", autouse=True)
def quick_suite():
    """Spares each test the decoding of the bundled tile sheets, and the collector pytest's own objects."""
    from game.ui.tiles import pixels

    decode, sheets = pixels.decode, {}

    def decode_once(picture):
        if len(picture.data) < 100_000:
            return decode(picture)
        if picture.data not in sheets:
            sheets[picture.data] = decode(picture)
        return sheets[picture.data]

    gc.freeze()
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(pixels, "decode", decode_once)
        yield


@pytest.fixture(autouse=True)
def user_folder(tmp_path_factory, monkeypatch):
    """No test reads or writes the real player's files."""
    folder = tmp_path_factory.mktemp("player")
    monkeypatch.setenv("SQUAREHOLD_HOME", str(folder))
    return folder
