"""Keeps a press that was meant for the last screen from answering a question that has only just appeared."""

# Nobody reads a new question and answers it faster than this.
_READING_MS = 300
# Presses this close together are one run of presses on the skip key.
_REPEAT_MS = 450


class InputGuard:
    """Times are by the window's clock."""

    def __init__(self) -> None:
        self._reading_until = 0
        self._repeating_until = 0
        self._repeated_press = ""

    @property
    def until(self) -> int:
        """When a press will count again."""
        return max(self._reading_until, self._repeating_until)

    def note_question(self, now: int) -> None:
        self._reading_until = now + _READING_MS

    def note_skip(self, press: str, now: int) -> None:
        """A press that answers nothing starts or prolongs a run."""
        self._repeated_press, self._repeating_until = press, now + _REPEAT_MS

    def accepts_press(self, press: str, now: int) -> bool:
        """Whether a press is an answer. One in a run of quick presses never is, however long it goes on."""
        if now < self._reading_until or (press == self._repeated_press and now < self._repeating_until):
            self.note_skip(press, now)
            return False
        return True
