"""Where the game's own files and the player's files are."""

import os
from pathlib import Path

import platformdirs

_PACKAGE = Path(__file__).resolve().parent.parent
# A wheel carries these folders inside the package; a checkout has them beside it.
_BUNDLED = _PACKAGE / "bundled" if (_PACKAGE / "bundled").is_dir() else _PACKAGE.parent

ASSETS = _BUNDLED / "assets"
DATA = _BUNDLED / "data"
MAPS = _BUNDLED / "maps"
RATINGS = ASSETS / "skirmishes.yaml"


def user_folder() -> Path:
    """The player's own folder, which may not exist yet. `SQUAREHOLD_HOME` moves it."""
    return Path(os.environ.get("SQUAREHOLD_HOME") or platformdirs.user_data_dir("squarehold", False))
