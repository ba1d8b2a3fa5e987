"""The title screen."""

from collections.abc import Callable
from functools import partial

from pygame import FRect, Surface

from game.records import SavedRecord
from game.ui.book.scene import BookScene
from game.ui.campaign.start import StartScene
from game.ui.common.backdrop import cover_scale, landscape
from game.ui.custom.setup import CustomScene
from game.ui.expedition.start import RunStart
from game.ui.kit import shapes, theme, widgets
from game.ui.kit.figures import sprite
from game.ui.kit.panels import Panels
from game.ui.kit.pen import Pen
from game.ui.menus.browser import BrowserScene
from game.ui.menus.packs import PacksScene
from game.ui.menus.saves import SavesScene
from game.ui.menus.settings import SettingsScene
from game.ui.scene import Host, Scene
from game.ui.skirmish.setup import SetupScene
from game.ui.tutorial.menu import LessonsScene, offer_tutorial
from game.ui.window import DESIGN_SIZE

# Creature, side, where its feet are in the landscape, and its width there.
_CAST = (
    ("dragon", 2, 1340, 720, 470),
    ("mage", 1, 770, 690, 165),
    ("archer", 1, 620, 830, 200),
    ("goblin", 2, 1170, 810, 180),
    ("knight", 1, 920, 812, 240),
    ("slinger", 2, 1480, 872, 190),
)


class TitleScene(Scene):
    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self._latest: SavedRecord | None = None
        self._looked = False
        self._is_first_screen = True
        self._picture = Surface((1, 1))

    def update(self, ms: int) -> None:
        if self._is_first_screen:
            offer_tutorial(self.host)

    def music(self) -> str:
        return "title"

    def on_return(self) -> None:
        self._looked = self._is_first_screen = False

    def draw_ground(self, screen: Surface) -> None:
        if self._picture.size != screen.size:
            self._picture = landscape(screen.size, False).copy()
            scale = cover_scale(screen.size)
            library = self.host.library
            for creature, side, x, y, width in _CAST:
                size = round(width * scale)
                feet = (
                    screen.width - (DESIGN_SIZE[0] - x) * scale,
                    screen.height - (DESIGN_SIZE[1] - y) * scale,
                )
                shadow = shapes.drawing(
                    f'<ellipse rx="5" ry="1" fill="{theme.INK}" opacity=".35"/>',
                    (size * 3 // 4, size),
                    "-5 -1 10 2",
                )
                self._picture.blit(shadow, shadow.get_rect(center=feet))
                figure = sprite(self.host.figures.of(library, creature, side), (size, size), left=side == 2)
                self._picture.blit(figure, figure.get_rect(midbottom=(feet[0], feet[1] + size / 12)))
        screen.blit(self._picture, (0, 0))

    def layout(self, panels: Panels, area: FRect) -> None:
        if not self._looked:
            self._latest, self._looked = self.host.save_store.latest(), True
        panels.add("menu", (70, (area.height - 760) / 2, 620, 760), self._paint, solid=False)

    def on_action(self, action: str) -> bool:
        return False

    def _entries(self) -> list[tuple[str, str, Callable[[], Scene]]]:
        """Each is a catalogue key, an icon, and the screen that it opens."""
        host = self.host
        return [
            ("title.campaign", "flag", partial(StartScene, host)),
            ("title.expedition", "dice", partial(RunStart, host)),
            ("title.skirmish", "clash", partial(SetupScene, host)),
            ("title.custom", "guard", partial(CustomScene, host)),
            ("title.open_map", "folder", partial(BrowserScene, host)),
            ("title.packs", "pack", partial(PacksScene, host)),
            ("title.saves", "save", partial(SavesScene, host)),
            ("title.tutorial", "hint", partial(LessonsScene, host)),
            ("title.book", "book", partial(BookScene, host)),
            ("title.settings", "menu", partial(SettingsScene, host)),
        ]

    def _paint(self, pen: Pen) -> None:
        host, words, latest = self.host, pen.words, self._latest
        pen.text("Squarehold", (0, 56), 84, theme.GOLD, "title", room=pen.width)
        pen.text(words("title.tagline"), (4, 122), 21, room=pen.width)
        rows: list[tuple[str, str, Callable[[], object], str]] = []
        if latest:
            tip = words("saves.summary", title=words.own("title", latest.title), round=latest.round)
            rows.append(("title.continue", "play", partial(host.open_file, latest.path), tip))
        rows += [(key, icon, partial(self._open, scene), "") for key, icon, scene in self._entries()]
        rows.append(("title.quit", "none", host.quit, ""))
        pitch = min(62, 584 / len(rows))
        for number, (key, icon, act, tip) in enumerate(rows):
            box = 4, 174 + pitch * number, 360, pitch - 8
            widgets.button(
                pen, key, box, words(key), act, "plain" if number else "gold", icon=icon, tip=tip, size=20
            )

    def _open(self, scene: Callable[[], Scene]) -> None:
        self.host.push(scene())
