"""Decisions a second, beside those of release 0.1.0, which is taken from the git history."""

import sys
from contextlib import ExitStack
from pathlib import Path
from shutil import unpack_archive
from subprocess import PIPE, Popen, run

_RELEASE = "e8c8618"
_ROOT = Path(__file__).parents[2]
_BATTLES, _RUNS = 30, 3
# Plays a battle for each seed that it reads. It keeps to the Python interface, so both releases can run it.
_PLAYER = """
import sys, time, game
for seed in map(int, sys.stdin):
    battle = game.new_battle("arena", seed, ("ap", "phases")[seed % 2])
    made, began = 0, time.process_time()
    while not battle.result:
        game.play(battle, game.choose(battle, sys.argv[1]))
        made += 1
    print(made, time.process_time() - began, flush=True)
"""


def _decisions_a_second(sources: tuple[Path, ...], level: str) -> list[float]:
    """They take turns battle by battle, so that a busy moment slows all alike. Each run starts cold."""
    made, seconds = [0.0] * len(sources), [0.0] * len(sources)
    for _ in range(_RUNS):
        with ExitStack() as stack:
            command = sys.executable, "-c", _PLAYER, level
            players = [
                stack.enter_context(Popen(command, cwd=source, stdin=PIPE, stdout=PIPE, text=True))
                for source in sources
            ]
            for seed in range(_BATTLES):
                for number, player in enumerate(players):
                    assert player.stdin and player.stdout
                    print(seed, file=player.stdin, flush=True)
                    count, spent = map(float, player.stdout.readline().split())
                    made[number] += count
                    seconds[number] += spent
    return [count / spent for count, spent in zip(made, seconds, strict=True)]


def against_first_release(folder: Path) -> dict[str, float]:
    archive, old = folder / "release.zip", folder / "release"
    run(["git", "archive", "--output", archive, _RELEASE], cwd=_ROOT, check=True)
    unpack_archive(archive, old)
    figures: dict[str, float] = {}
    for level in ("random", "normal"):
        before, now = _decisions_a_second((old, _ROOT), level)
        figures |= {f"{level}_in_0_1": before, f"{level}_now": now, f"{level}_vs_0_1": now / before}
    return figures
