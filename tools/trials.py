"""Runs seeded trials for the tools that look for faults, and reports as it goes."""

import argparse
import faulthandler
import gc
import os
import signal
import sys
import tempfile
import time
import traceback
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

# Of processor time, so that a busy machine makes no hang.
HANG_SECONDS = 60
_REPORT_SECONDS = 20


class Broken(Exception):
    """An invariant does not hold."""


def require(holds: object, invariant: str, *details: object) -> None:
    if not holds:
        raise Broken(invariant, *details)


def parser_for(about: str | None, things: str, count: int) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(description=about, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument(f"--{things}", type=int, default=count, help=f"how many; default: {count}")
    parser.add_argument("--first", "--seed", type=int, default=0, help="the first seed")
    return parser


@contextmanager
def scratch_home() -> Iterator[Path]:
    """A player's folder that is thrown away, with no window and no sound."""
    with tempfile.TemporaryDirectory() as home:
        # The collector would otherwise go through all that has been imported, again and again.
        gc.freeze()
        gc.set_threshold(20_000)
        os.environ.update(SQUAREHOLD_HOME=home, SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
        yield Path(home)


def run_trials(
    trial: Callable[[int], object], seeds: Iterable[int], again: str, tally: Counter[str], things: str
) -> int:
    """The exit code. A trial counts in `tally`; `again` is the command that repeats the seed `{}`."""
    faulthandler.enable(sys.__stderr__ or 2)
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    faults, reported, seed = 0, time.monotonic(), None

    def report() -> None:
        spent = sum(os.times()[:4])
        print(f"{tally[things]} {things}, to seed {seed}: {faults} faults, {spent:.0f} s of CPU", flush=True)

    try:
        for seed in seeds:
            try:
                with _limited():
                    trial(seed)
            except Exception:
                faults += 1
                print(f"{traceback.format_exc()}Again: python -m {again.format(seed)}\n", flush=True)
            if time.monotonic() > reported + _REPORT_SECONDS:
                reported = time.monotonic()
                report()
    finally:
        for name, count in sorted(tally.items()):
            print(f"  {name}: {count}")
        report()
    return int(faults > 0)


@contextmanager
def _limited() -> Iterator[None]:
    def give_up(*_: object) -> None:
        raise Broken(f"it has not ended after {HANG_SECONDS} s")

    if sys.platform == "win32":
        yield
        return
    signal.signal(signal.SIGVTALRM, give_up)
    signal.setitimer(signal.ITIMER_VIRTUAL, HANG_SECONDS)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)
