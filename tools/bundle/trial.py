"""Tries a bundle from outside, as a player with no Python would run it."""

import json
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

_PATIENCE_SECONDS = 300
_FRAMES = 60
# A blank screen has a handful of different bytes, and a painted one nearly all.
_FEWEST_BYTES = 100


def try_bundle(program: Path, examples: Path) -> None:
    """Exits at the first step that fails."""
    with tempfile.TemporaryDirectory(prefix="trial é ", ignore_cleanup_errors=True) as folder:
        trial = _Trial(program, Path(folder))
        trial.watch()
        trial.watch("play", "arena")
        trial.run("replay", trial.first("player/autosaves/*.sqh"), "--verify")
        options = "--games 4 --ai easy --jobs 2 --record games --json"
        if json.loads(trial.run("simulate", "arena", *options.split()))["games"] != 4:
            sys.exit("simulate did not play its games")
        trial.watch("replay", trial.first("games/*.sqh"))
        trial.run("new-map", "kit")
        # Only a file that is not UTF-8 loads chardet.
        (trial.folder / "mod.yaml").write_text("creatures: {wyvern: {like: harpy}}", "utf-16")
        trial.run("check", "kit", "mod.yaml")
        trial.run("generate", "generated")
        for example in sorted(filter(Path.is_dir, examples.iterdir())):
            trial.run("check", str(example))


class _Trial:
    def __init__(self, program: Path, folder: Path) -> None:
        self.program, self.folder = program, folder
        self.environment = {name: value for name, value in os.environ.items() if "PYTHON" not in name} | {
            "PATH": "",
            "SQUAREHOLD_HOME": str(folder / "player"),
            "SDL_AUDIODRIVER": "dummy",
            "SDL_VIDEODRIVER": "dummy",
            "SDL_VIDEO_DUMMY_SAVE_FRAMES": "1",
        }

    def first(self, pattern: str) -> str:
        found = sorted(self.folder.glob(pattern))
        return str(found[0].relative_to(self.folder)) if found else sys.exit(f"the game left no {pattern}")

    def run(self, *arguments: str) -> bytes:
        print("Trying:", self.program.name, *arguments, flush=True)
        return subprocess.check_output(
            [self.program, *arguments], cwd=self.folder, env=self.environment, timeout=_PATIENCE_SECONDS
        )

    def watch(self, *arguments: str) -> None:
        """The window must stay open, paint its frames and meet no error. SDL writes each frame to a file."""
        print("Trying:", self.program.name, *arguments, flush=True)
        deadline = time.monotonic() + _PATIENCE_SECONDS
        with subprocess.Popen([self.program, *arguments], cwd=self.folder, env=self.environment) as game:
            try:
                while len(frames := sorted(self.folder.glob("*.bmp"))) <= _FRAMES:
                    if game.poll() is not None or time.monotonic() > deadline:
                        sys.exit(f"the window drew only {len(frames)} frames")
                    time.sleep(0.1)
            finally:
                game.kill()
        for log in self.folder.glob("player/crashes/*.log"):
            sys.exit(log.read_text("utf-8"))
        if len(set(frames[_FRAMES - 1].read_bytes())) < _FEWEST_BYTES:
            sys.exit("the window is blank")
        for frame in self.folder.glob("*.bmp"):
            frame.unlink()
