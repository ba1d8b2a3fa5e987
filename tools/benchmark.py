"""Measures the real game beside its references, in one run. docs/measurements.md explains each figure.

python -m tools.benchmark [--json] [--only NAME ...]
"""

import argparse
import json
import os
import tempfile
from collections.abc import Callable
from pathlib import Path


def main() -> None:
    os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
    os.environ.update(SDL_AUDIODRIVER="dummy", PYGAME_HIDE_SUPPORT_PROMPT="1")
    from tools.benchmarks import engine, first_release, footprint, frames, motion

    parts: dict[str, Callable[[Path], dict[str, float]]] = {
        "frame": frames.against_naive,
        "reach": engine.reach_against_tcod,
        "frame_growth": frames.growth,
        "decision_growth": engine.decision_growth,
        "smoothness": frames.smoothness,
        "motion": motion.slowest_frames,
        "random": engine.random_speed,
        "release": first_release.against_first_release,
        "start": footprint.start_up,
        "memory": footprint.memory,
        "saves": footprint.many_saves,
        "resizing": footprint.resizing,
        "minimised": footprint.minimised,
    }
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--json", action="store_true")
    parser.add_argument("--only", nargs="+", choices=parts, default=list(parts))
    args = parser.parse_args()
    figures: dict[str, float] = {}
    with tempfile.TemporaryDirectory() as folder:
        os.environ["SQUAREHOLD_HOME"] = folder
        for name in args.only:
            found = {key: round(value, 3) for key, value in parts[name](Path(folder)).items()}
            figures |= found
            if not args.json:
                print("\n".join(f"{key:32}{value:12}" for key, value in found.items()), flush=True)
    if args.json:
        print(json.dumps(figures))


if __name__ == "__main__":
    main()
