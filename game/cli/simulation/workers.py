"""Shares the games of a series between processes."""

import multiprocessing
import signal
from collections.abc import Generator

from game.cli.simulation.games import Series, play_game
from game.cli.simulation.tally import Tally

# In a worker, the series that it was given once, so that it is not sent again with each game.
_series: Series | None = None


def play_series(series: Series, games: int, jobs: int) -> Generator[Tally, None, None]:
    """Each game as it ends. Closing the generator ends the workers."""
    jobs = min(jobs, games)
    if jobs == 1:
        yield from (play_game(series, number) for number in range(games))
        return
    # Ctrl-C reaches every process. Workers are born ignoring it, so none prints a traceback as it starts.
    handler = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        pool = multiprocessing.get_context("spawn").Pool(jobs, _begin, (series,))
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


def _begin(series: Series) -> None:
    global _series
    _series = series
    signal.signal(signal.SIGINT, signal.SIG_IGN)


def _play(number: int) -> Tally:
    assert _series is not None
    return play_game(_series, number)
