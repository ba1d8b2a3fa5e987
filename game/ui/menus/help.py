"""How to play in a few lines, and the keys as they are bound."""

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
        grouped = {action for actions in _GROUPS.values() for action in actions}
        rows = [(words(f"keys.{name}"), actions) for name, actions in _GROUPS.items()]
        rows += [(key_purpose(pen, action), (action,)) for action in DEFAULT_KEYS if action not in grouped]
        pitch = (pen.height - 96) / len(rows)
        for number, (purpose, actions) in enumerate(rows):
            x, y = pen.width - 34.0, 76 + pitch * (number + 0.5)
            for action in reversed(actions):
                x -= widgets.keycap(pen, action, (x, y), 1) + 4
            pen.text(purpose, (820, y), 15, theme.MUTED, room=x - 826)
