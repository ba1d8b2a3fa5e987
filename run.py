"""Set up a private environment in `.venv`, then start the game or its tests.

python run.py [ARGS]          the game; ARGS go to the `squarehold` command
python run.py --test [ARGS]   the tests; ARGS go to pytest
"""

import hashlib
import os
import signal
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
HOME = ROOT / ".venv"
PYTHON = HOME / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def install(extra: str) -> None:
    """Install the checkout, unless this version of its requirements is already there."""
    wanted = hashlib.sha256((ROOT / "pyproject.toml").read_bytes()).hexdigest()
    stamp = HOME / f"installed{extra}"
    if PYTHON.exists() and stamp.exists() and stamp.read_text() == wanted:
        return
    print("Setting up in .venv ...", file=sys.stderr)
    venv.create(HOME, with_pip=True)
    pip = [str(PYTHON), "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    if subprocess.call([*pip, "--editable", f".{extra}"], cwd=ROOT):
        sys.exit("The dependencies could not be installed; pip's message is above.")
    stamp.write_text(wanted)


def python(arguments: list[str], folder: Path) -> int:
    # Ctrl-C reaches the child too, which may have a report to print before it ends.
    signal.signal(signal.SIGINT, lambda *_: None)
    return subprocess.call([str(PYTHON), *arguments], cwd=folder)


def main(arguments: list[str]) -> int:
    if sys.version_info < (3, 11):  # noqa: UP036 - this script is what an old Python meets first
        sys.exit("Squarehold needs Python 3.11 or later.")
    if arguments[:1] == ["--test"]:
        install("[dev]")
        return python(["-m", "pytest", "-n", "auto", *arguments[1:]], ROOT)
    install("")
    return python(["-m", "game", *arguments], Path())


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
