"""How to play in a few lines, and the keys as they are bound, or the buttons of the pad in use."""

from game.ui.book.scene import BookScene
from game.ui.kit import theme, widgets
from game.ui.kit.keys import DEFAULT_KEYS
from game.ui.kit.pen import Pen
from game.ui.menus.settings import key_purpose
from game.ui.scene import Popup

_TOPICS = (
    ("dice", "dice"),
    ("move", "move"),
    ("attack", "sword"),
    ("react", "guard"),
    ("look", "eye"),
    ("keys", "menu"),
)
# Keys that share a line, by the catalogue entry for that line.
_GROUPS = {
    "cursor": ("left", "up", "down", "right"),
    "pan": ("pan_up", "pan_left", "pan_down", "pan_right"),
    "zoom": ("zoom_out", "zoom_in"),
    "dice": ("fewer", "more"),
    "slots": tuple(action for action in DEFAULT_KEYS if action.startswith("slot")),
    "page": ("page_up", "page_down"),
    "quick": ("quick_save", "quick_load"),
}
_PAD_GROUPS = {
    "ways": _GROUPS["cursor"],
    "a": ("confirm",),
    "b": ("back",),
    "x": ("focus",),
    "y": ("rest",),
    "shoulders": ("previous", "next"),
    "triggers": _GROUPS["dice"],
    "look": _GROUPS["pan"],
    "left_stick": ("threat",),
    "right_stick": ("centre",),
    "view": ("sheet",),
    "start": ("menu",),
}


class HelpScene(Popup):
    size = 1300, 752
    closed_by = ("help", "confirm")

    def _open_book(self) -> None:
        self.host.push(BookScene(self.host))

    def paint(self, pen: Pen) -> None:
        words = pen.words
        widgets.menu_frame(pen, words("pause.help"), self.host.pop)
        widgets.button(
            pen,
            "title.book",
            (30, 18, 290, 44),
            words("title.book"),
            self._open_book,
            key="slot1",
            icon="book",
        )
        y = 80.0
        for topic, icon in _TOPICS:
            pen.icon(icon, (52, y + 24), 44)
            pen.text(words(f"help.{topic}"), (90, y + 10), 18, theme.GOLD, "bold", room=640)
            keys = {action: pen.keys.label(action) for action in ("confirm", "focus", "next", "back")}
            y = pen.paragraph(words(f"help.{topic}_text", **keys), (90, y + 24), 680, 15) + 16
        rows = _pad_rows(pen) if pen.keys.buttons else _key_rows(pen)
        box = 820, 76, pen.width - 854, pen.height - 96
        pitch = max(21, min(46, (box[3] - 1) / len(rows)))
        for number, row in widgets.rows(pen, "keys", box, len(rows), pitch, self.scroll):
            (purpose, caps), (x, y) = rows[number], row.midright
            for cap in reversed(caps):
                x -= widgets.cap(pen, cap, (x, y), 1) + 4
            pen.text(purpose, (820, y), 15, theme.MUTED, room=x - 826)


def _key_rows(pen: Pen) -> list[tuple[str, list[str]]]:
    grouped = {action for actions in _GROUPS.values() for action in actions}
    rows = [(pen.words(f"keys.{name}"), actions) for name, actions in _GROUPS.items()]
    rows += [(key_purpose(pen, action), (action,)) for action in DEFAULT_KEYS if action not in grouped]
    return [(purpose, [pen.keys.label(action) for action in actions]) for purpose, actions in rows]


def _pad_rows(pen: Pen) -> list[tuple[str, list[str]]]:
    return [
        (pen.words(f"input.button.{name}"), [pen.keys.label(action) for action in actions])
        for name, actions in _PAD_GROUPS.items()
    ]
