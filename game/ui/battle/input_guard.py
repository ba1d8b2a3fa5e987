"""Keeps a press that was meant for the last screen from answering a question that has only just appeared."""

# Nobody reads a new question and answers it faster than this.
_READING_MS = 300
# Presses this close together are one run of drumming on the skip key.
_DRUMMING_MS = 450


class InputGuard:
    """Times are by the window's clock."""

    def __init__(self) -> None:
        self._reading_until = 0
        self._drumming_until = 0
        self._drum = ""

    @property
    def until(self) -> int:
        """When a press will count again."""
        return max(self._reading_until, self._drumming_until)

    def ask(self, now: int) -> None:
        self._reading_until = now + _READING_MS

    def hurry(self, press: str, now: int) -> None:
        """A press that answers nothing starts or prolongs a run."""
        self._drum, self._drumming_until = press, now + _DRUMMING_MS

    def heeds(self, press: str, now: int) -> bool:
        """Whether a press is an answer. A run of drumming never is, however long it goes on."""
        if now < self._reading_until or (press == self._drum and now < self._drumming_until):
            self.hurry(press, now)
            return False
        return True
