"""Decisions a second, beside those of release 0.1.0, which is taken from the git history."""

import subprocess
import sys
from pathlib import Path
from shutil import unpack_archive
from statistics import median

_RELEASE = "e8c8618"
_ROOT = Path(__file__).parents[2]
_RUNS = 5
# It keeps to the Python interface, so both releases can run it.
_SCRIPT = """
import sys, time, game
battles = [game.new_battle("arena", seed, ("ap", "phases")[seed % 2]) for seed in range(30)]
made, began = 0, time.process_time()
for battle in battles:
    while not battle.result:
        game.play(battle, game.choose(battle, sys.argv[1]))
        made += 1
print(made / (time.process_time() - began))
"""


def _decisions_a_second(source: Path, level: str) -> float:
    return float(subprocess.check_output([sys.executable, "-c", _SCRIPT, level], cwd=source))


def against_first_release(folder: Path) -> dict[str, float]:
    archive, old = folder / "release.zip", folder / "release"
    figures: dict[str, float] = {}
    subprocess.run(["git", "archive", "--output", archive, _RELEASE], cwd=_ROOT, check=True)
    unpack_archive(archive, old)
    for level in ("random", "normal"):
        runs = [(_decisions_a_second(old, level), _decisions_a_second(_ROOT, level)) for _ in range(_RUNS)]
        before, now = map(median, zip(*runs, strict=True))
        figures |= {f"{level}_in_0_1": before, f"{level}_now": now, f"{level}_vs_0_1": now / before}
    return figures
