"""Typing into a field: with a keyboard and its input method, or on the screen with a pad."""

import unicodedata
from collections.abc import Callable
from functools import partial

import pygame
from pygame import FRect, Surface
from pygame.event import Event

from game.ui.kit import lettering, theme, widgets
from game.ui.kit.keys import key_name
from game.ui.kit.lettering import Span
from game.ui.kit.pen import Pen, Spot
from game.ui.scene import Host, Popup

_LONGEST_FIELD = 40
_LETTERS = ("1234567890-'", "abcdefghijkl", "mnopqrstuvwx", "yzáàäçéèñöüß", ".,!?&()åøíóú")
_HIRAGANA = (
    "あかさたなはまやらわぁゃ",
    "いきしちにひみゆりをぃゅ",
    "うくすつぬふむよるんぅょ",
    "えけせてねへめ゛れーぇっ",
    "おこそとのほも゜ろ・ぉ！",
)
PAGES = {
    "ABC": tuple(row.replace("ß", "_").upper() for row in _LETTERS),
    "abc": _LETTERS,
    "かな": _HIRAGANA,
    "カナ": tuple("".join(chr(ord(c) + 96) if "ぁ" <= c <= "ん" else c for c in row) for row in _HIRAGANA),
}
_VOICING = {"゛": "\u3099", "゜": "\u309a"}


def appended(text: str, more: str) -> str:
    """On one line, without control characters, and no longer than a field holds."""
    line = " ".join(more[:1000].splitlines()).replace("\t", " ")
    more = "".join(c for c in line if unicodedata.category(c) not in ("Cc", "Cs"))
    return (text + more)[: max(len(text), _LONGEST_FIELD)]


class TextEntry:
    """Text input is on only while a field has the focus, so that an input method never swallows a hotkey."""

    def __init__(self) -> None:
        self._field: Spot | None = None
        self._text_at_first = ""
        # What the input method shows before the player has chosen its spelling.
        self.composition = ""
        self.after_shortcut = False
        pygame.key.stop_text_input()

    def follow(self, focused: Spot | None) -> None:
        old, new = self._field, focused if focused and focused.edit else None
        self._field = new
        if (old and (old.id, old.rect)) == (new and (new.id, new.rect)):
            return
        self.composition = ""
        pygame.key.stop_text_input()
        if new:
            self._text_at_first = new.text
            pygame.key.set_text_input_rect(new.rect)
            pygame.key.start_text_input()

    def takes(self, event: Event, action: str | None = None) -> bool:
        """Whether this text, composition or key was the field's. `action` is the key's."""
        field = self._field
        if field is None or field.edit is None:
            return False
        # Under a Russian layout, X11 follows Ctrl+V with the letter on that key.
        stray, self.after_shortcut = self.after_shortcut, False
        if event.type == pygame.TEXTEDITING:
            self.composition = event.text
        elif event.type == pygame.TEXTINPUT:
            self.composition = ""
            field.edit(appended(field.text, "" if stray else event.text))
        elif self.composition:
            pass
        elif event.key == pygame.K_BACKSPACE:
            field.edit(field.text[:-1])
        elif event.mod & (pygame.KMOD_CTRL | pygame.KMOD_GUI):
            self.after_shortcut = action is not None
            if action == "paste":
                field.edit(appended(field.text, clipboard()))
            elif action == "undo":
                field.edit(self._text_at_first)
            return action in ("paste", "undo")
        else:
            return len(name := key_name(event).strip("[]")) <= 1 or name == "space" or name.startswith("#")
        return True

    def draw(self, screen: Surface, scale: float, now: int) -> None:
        """The composition, underlined, and the caret."""
        if self._field is None:
            return
        rect, size = self._field.rect, round(16 * scale)
        x = rect.left + lettering.width_of(self._field.text, "body", size) + 11 * scale
        right = rect.right - 8 * scale
        if self.composition:
            picture = lettering.render(Span(self.composition[-_LONGEST_FIELD:], theme.GOLD), size)
            box = picture.get_rect(midright=(min(x + picture.width, right), rect.centery))
            screen.fill(theme.NIGHT, (*box.topleft, right - box.left, box.height))
            screen.blit(picture, box)
            screen.fill(theme.GOLD, (box.left, box.bottom - 2 * scale, box.width, max(1, scale)))
            x = box.right
        if now % 1000 < 600:
            screen.fill(theme.TEXT, (min(x, right), rect.centery - 9 * scale, max(1, scale), 18 * scale))


def clipboard() -> str:
    try:
        return pygame.scrap.get_text().strip()
    except (pygame.error, UnicodeDecodeError):
        return ""


class ScreenKeyboard(Popup):
    """However it is closed, the text goes to `edit`."""

    size = 860, 520

    def __init__(self, host: Host, text: str, edit: Callable[[str], object]) -> None:
        super().__init__(host)
        self.text, self._edit = text, edit
        self.page = "かな" if host.words.language == "ja" else "ABC"
        self.focus = "letter.0.0" if host.words.language == "ja" else "letter.1.0"

    def on_action(self, action: str) -> bool:
        if action not in ("page_up", "page_down"):
            return super().on_action(action)
        pages = list(PAGES)
        self.page = pages[(pages.index(self.page) + (1 if action == "page_down" else -1)) % len(pages)]
        return True

    def on_leave(self) -> None:
        self._edit(self.text)

    def _type(self, sign: str) -> None:
        if sign in _VOICING:
            voiced = unicodedata.normalize("NFC", self.text[-1:] + _VOICING[sign])
            self.text = self.text[:-1] + voiced if self.text and len(voiced) == 1 else self.text
            return
        # As a phone does, after the capital that starts a name.
        if self.page == "ABC" and not self.text and sign.isalpha():
            self.page = "abc"
        self.text = appended(self.text, sign)

    def _erase(self) -> None:
        self.text = self.text[:-1]

    def paint(self, pen: Pen) -> None:
        words, width = pen.words, pen.width - 56
        pen.frame()
        pen.box((28, 26, width, 52), theme.NIGHT, edge=theme.LINE, radius=6)
        used = pen.text(self.text, (42, 52), 22, room=width - 32)
        pen.box((44 + used, 39, 2, 26), theme.GOLD, radius=0)
        pages = FRect(pen.width / 2 - 230, 92, 460, 38)
        widgets.choice(pen, "page", pages, {p: p for p in PAGES}, self.page, partial(setattr, self, "page"))
        widgets.keycap(pen, "page_up", (pages.left - 12, pages.centery), 1)
        widgets.keycap(pen, "page_down", (pages.right + 12, pages.centery), 0)
        for y, row in enumerate(PAGES[self.page]):
            for x, cell in enumerate(widgets.columns((28, 144 + 57 * y, width, 51), len(row), 6)):
                widgets.button(pen, f"letter.{y}.{x}", cell, row[x], partial(self._type, row[x]), size=22)
        clear, erase, space, done = widgets.columns((28, pen.height - 76, width, 50), 4)
        widgets.button(
            pen, "clear", clear, words("input.clear"), partial(setattr, self, "text", ""), key="fewer"
        )
        widgets.button(pen, "erase", erase, words("input.erase"), self._erase, key="erase")
        widgets.button(pen, "space", space, words("input.space"), partial(self._type, " "), key="rest")
        widgets.button(pen, "done", done, words("input.done"), self.host.pop, "gold")
