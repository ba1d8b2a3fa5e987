"""Shares the games of a series between processes."""

import multiprocessing
import signal
from collections.abc import Callable, Generator
from typing import Any, TypeVar

T = TypeVar("T")

# In a worker, what plays a game. It is given once, so that its series is not sent with each game.
_play_game: Callable[[int], Any] | None = None


def play_series(play_game: Callable[[int], T], games: int, jobs: int) -> Generator[T, None, None]:
    """Each game as it ends. Closing the generator ends the workers."""
    jobs = min(jobs, games)
    if jobs == 1:
        yield from map(play_game, range(games))
        return
    # Ctrl-C reaches every process. Workers are born ignoring it, so none prints a traceback as it starts.
    handler = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        pool = multiprocessing.get_context("spawn").Pool(jobs, _begin, (play_game,))
    finally:
        signal.signal(signal.SIGINT, handler)
    with pool:
        results = pool.imap_unordered(_play, range(games))
        while games:
            try:
                # On Windows, only a wait with a limit lets Ctrl-C through.
                yield results.next(timeout=0.5)
                games -= 1
            except multiprocessing.TimeoutError:
                continue


def _begin(play_game: Callable[[int], Any]) -> None:
    global _play_game
    _play_game = play_game
    signal.signal(signal.SIGINT, signal.SIG_IGN)


def _play(number: int) -> Any:
    assert _play_game is not None
    return _play_game(number)
