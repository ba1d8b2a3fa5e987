"""The rulebook and the bestiary, as two tabs over whatever screen was open."""

from functools import partial

from pygame import FRect

from game.content.rulebook import rulebook
from game.ui.book.bestiary import Bestiary
from game.ui.book.rules_page import RulesPage
from game.ui.kit import theme, widgets
from game.ui.kit.pen import Pen
from game.ui.pointer import ARROWS
from game.ui.scene import Host, Popup

_TABS = {"rules": "book", "bestiary": "claw"}
_EDGE, _TOP, _INDEX = 28, 88, 262


class BookScene(Popup):
    """Raises BadInput if the rulebook is lost."""

    size = 1360, 860
    has_cursor = True
    pad_hints = ("focus", "back")

    def __init__(self, host: Host, rule: str = "") -> None:
        super().__init__(host)
        self.rules, self.bestiary = RulesPage(rulebook(host.words.language)), Bestiary(host)
        self.tab = "rules"
        self.rules.turn_to(rule)

    @property
    def page(self) -> RulesPage | Bestiary:
        return self.rules if self.tab == "rules" else self.bestiary

    def on_action(self, action: str) -> bool:
        if action in ARROWS:
            self.focus = None
            self.page.on_arrow(*ARROWS[action])
        elif action == "help":
            # The help screen opens this one, so it is not piled on top.
            self.host.pop()
        else:
            return super().on_action(action)
        return True

    def paint(self, pen: Pen) -> None:
        words = pen.words
        pen.frame()
        for number, (tab, icon) in enumerate(_TABS.items()):
            widgets.button(
                pen,
                f"tab.{tab}",
                (_EDGE + (_INDEX + 10) * number, 20, _INDEX, 46),
                words(f"book.{tab}"),
                partial(setattr, self, "tab", tab),
                "chosen" if tab == self.tab else "plain",
                key=f"slot{number + 1}",
                icon=icon,
                size=19,
            )
        hint = words(f"book.{self.tab}_keys", **{way: pen.keys.label(way) for way in ARROWS})
        pen.text(hint, (pen.width - 70, 43), 15, theme.MUTED, align="right", room=600)
        pen.rule(_EDGE, _TOP - 12, pen.width - 2 * _EDGE)
        index = FRect(_EDGE, _TOP, _INDEX, pen.height - _TOP - 24)
        left = index.right + 32
        self.page.paint(pen, index, FRect(left, _TOP, pen.width - left - _EDGE, index.height))
        widgets.close_button(pen, self.host.pop)
