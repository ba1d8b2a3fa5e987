"""Plays animations one after another."""

from collections import deque
from collections.abc import Callable, Iterator

from game.ui.field.stage import Tween


class Timeline:
    """An animation is an iterator of tweens. `on_next` is called each time that one is asked for its next."""

    def __init__(self, on_next: Callable[[], object]) -> None:
        self._on_next = on_next
        self._queue: deque[Iterator[Tween]] = deque()
        self._tween: Tween | None = None
        self._elapsed = 0.0

    @property
    def busy(self) -> bool:
        return bool(self._queue)

    def add(self, animation: Iterator[Tween]) -> None:
        self._queue.append(animation)

    def advance(self, ms: float, is_held: Callable[[], bool] = lambda: False) -> None:
        while self._queue and not is_held():
            if self._tween is None:
                self._tween, self._elapsed = next(self._queue[0], None), 0
                self._on_next()
                if self._tween is None:
                    self._queue.popleft()
                    continue
            tween, left = self._tween, self._tween.ms - self._elapsed
            self._elapsed += min(ms, left)
            if tween.update:
                tween.update(1 if ms >= left else self._elapsed / tween.ms)
            if ms < left:
                return
            self._tween, ms = None, ms - left
