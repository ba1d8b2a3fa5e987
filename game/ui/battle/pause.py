"""The menu in a battle, and quick saving."""

from collections.abc import Callable
from functools import partial

from game.ui.battle.result import rematch
from game.ui.battle.view import BattleView
from game.ui.kit import widgets
from game.ui.kit.pen import Pen
from game.ui.menus.help import HelpScene
from game.ui.menus.saves import QUICK_SAVE, SavesScene
from game.ui.menus.settings import SettingsScene
from game.ui.scene import Host, Popup

MenuItem = tuple[str, str, Callable[[], object]]

_PITCH = 54


def save(host: Host, view: BattleView, name: str = QUICK_SAVE) -> None:
    host.save_store.save(view.match, name, view.thumbnail())
    host.toast(host.words("toast.saved"))


def quick_load(host: Host) -> None:
    if entry := host.save_store.named(QUICK_SAVE):
        host.open_file(entry.path)
    else:
        host.toast(host.words("toast.no_quick_save"))


class PauseScene(Popup):
    """Each of `choices` is a catalogue key, an icon, and what to do once the menu has closed."""

    def __init__(
        self, host: Host, view: BattleView, recorded: bool, choices: list[MenuItem], final: bool = False
    ) -> None:
        super().__init__(host)
        name = host.words("saves.summary", title=view.title, round=view.match.battle.round)
        stored: list[MenuItem] = [
            ("pause.save", "save", lambda: host.push(SavesScene(host, partial(save, host, view), name))),
            ("pause.load", "folder", lambda: host.push(SavesScene(host))),
            ("pause.restart", "undo", lambda: host.open_battle(rematch(view.match))),
        ]
        self._choices: list[MenuItem] = [
            ("pause.resume", "play", lambda: None),
            *choices,
            *(stored if recorded and not final else ()),
            ("pause.help", "book", lambda: host.push(HelpScene(host))),
            ("title.settings", "menu", lambda: host.push(SettingsScene(host))),
            ("pause.leave" if recorded else "result.title", "none", host.home),
        ]
        self.size = 440, 96 + _PITCH * len(self._choices)

    def _choose(self, act: Callable[[], object]) -> None:
        self.host.pop()
        act()

    def paint(self, pen: Pen) -> None:
        pen.frame()
        widgets.title(pen, pen.words("pause.title"))
        for number, (key, icon, act) in enumerate(self._choices):
            box = 28, 76 + _PITCH * number, pen.width - 56, _PITCH - 8
            widgets.button(
                pen,
                key,
                box,
                pen.words(key),
                partial(self._choose, act),
                "plain" if number else "gold",
                icon=icon,
                size=17,
            )
