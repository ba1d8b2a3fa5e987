"""What a screen is, and what it may ask of the window that shows it."""

from collections.abc import Callable
from pathlib import Path
from typing import Protocol

from pygame import MOUSEBUTTONDOWN, FRect, Surface
from pygame.event import Event

from game.content.packs.loading import Content, Loader
from game.content.tiled.model import TiledMap
from game.content.words import Words
from game.problems import BadInput
from game.records import Match, SaveStore
from game.records.settings import Settings
from game.rules.data.library import Library
from game.ui.kit.figures import Figures
from game.ui.kit.keys import Keys
from game.ui.kit.panels import Panels
from game.ui.kit.pen import DrawContext, Pen
from game.ui.kit.sound import SoundPlayer
from game.ui.kit.widgets import Scroll


class Host(Protocol):
    """The window. A BadInput raised by a scene's handlers becomes a dialog, and the game goes on.

    A scene opens another by making it and calling `push` or `swap`, so it can open only those below it
    in the layers. A match or a file goes to an `open_` method, and the window picks its scene.
    """

    loader: Loader
    # That of the scene that is being drawn or is answering. A new scene starts with it.
    content: Content
    # Those that the installed packs add, each with its name.
    languages: dict[str, str]
    settings: Settings
    save_store: SaveStore
    sounds: SoundPlayer
    screen: Surface
    # Milliseconds since the window opened.
    now: int

    @property
    def scene(self) -> "Scene":
        """The top one."""

    @property
    def library(self) -> Library: ...

    @property
    def figures(self) -> Figures: ...

    @property
    def words(self) -> Words: ...

    @property
    def keys(self) -> Keys: ...

    @property
    def context(self) -> DrawContext: ...

    @property
    def area(self) -> FRect:
        """The window in design units."""

    def use(self, content: Content) -> None:
        """For the scenes that are made next. The window then has its library, pictures and sounds."""

    def packs_changed(self) -> None:
        """One has been installed, updated or removed."""

    def push(self, scene: "Scene") -> None: ...

    def pop(self) -> None: ...

    def swap(self, scene: "Scene") -> None:
        """Put the scene in the place of the top one, and of any that it floats over."""

    def home(self) -> None:
        """Back to the title screen."""

    def open_file(self, path: Path) -> None:
        """A map's or a campaign's set-up screen, a save's battle, or a finished battle's replay.

        A zip is installed.
        """

    def open_battle(self, match: Match, tiled: TiledMap | None = None) -> None:
        """Play this battle, in place of whatever is open. Giving its map saves reading that again."""

    def open_replay(self, match: Match, tiled: TiledMap | None = None) -> None:
        """Watch this battle, over whatever is open."""

    def open_rule(self, rule: str) -> None:
        """The rulebook at the rule of this id, over whatever is open."""

    def toast(self, text: str) -> None: ...

    def show_error(self, error: BadInput) -> None: ...

    def change_settings(self, **changes: object) -> None: ...

    def quit(self) -> None: ...


class Scene:
    """Subclasses add their panels in `layout`, which runs every frame and so must only place them."""

    # A scene that floats is drawn over the one below it, dimmed.
    floats = False
    # Whether that one goes on moving. If not, it is drawn once.
    moves_below = False
    # Whether the arrows move something of the scene's own. If not, a pad always has some spot in focus.
    has_cursor = False
    # The actions whose buttons are named at the foot of the window while a pad is in use.
    pad_hints: tuple[str, ...] = ("confirm", "back")
    # Takes the next key's name, whatever it is bound to, or None for a pad's button.
    key_catcher: Callable[[str | None], object] | None = None

    def __init__(self, host: Host) -> None:
        self.host = host
        self.content = host.content
        self.panels = Panels()
        self.revision = 0
        self.focus: str | None = None
        # Of the scene's main list.
        self.scroll = Scroll()

    def use(self, content: Content) -> None:
        """From now on, for this scene and those that it opens."""
        self.content = content
        self.host.use(content)

    def stick_turn(self) -> float:
        """Degrees by which the four ways of a pad's stick are turned clockwise."""
        return 0

    def music(self) -> str | None:
        """The piece of `assets/music` that it wants. With None, that of the scene below plays on."""
        return None

    def refresh(self) -> None:
        """Have the panels painted again. The window does this after every click and key."""
        self.revision += 1

    def update(self, ms: int) -> None:
        """Time passes, for the top scene only."""

    def draw_ground(self, screen: Surface) -> None:
        """What lies under the panels."""

    def layout(self, panels: Panels, area: FRect) -> None:
        raise NotImplementedError

    def accepts_press(self, press: str) -> bool:
        """Whether a "click", or the action of a key that could commit something, counts."""
        return True

    def on_action(self, action: str) -> bool:
        """An action that no spot answers. Returns whether it was used; if not, arrows move the focus."""
        if action == "back":
            self.host.pop()
        return action == "back"

    def on_mouse(self, event: Event) -> None:
        """A mouse event that is not over a panel. A click beside a floating scene closes it."""
        if self.floats and event.type == MOUSEBUTTONDOWN:
            self.on_action("back")

    def on_mouse_away(self) -> None:
        """The mouse has moved on to a panel."""

    def on_cover(self) -> None:
        """Another scene opens above this one, which is then seen as a still picture, if at all."""

    def on_return(self) -> None:
        """The scene above this one has closed."""

    def on_leave(self) -> None:
        """The scene is closed, or the window is."""


class Popup(Scene):
    """One panel of this `size`, which floats in the middle of the window."""

    floats = True
    size: tuple[float, float]
    # The actions that close it, besides "back".
    closed_by: tuple[str, ...] = ()

    def paint(self, pen: Pen) -> None:
        raise NotImplementedError

    def layout(self, panels: Panels, area: FRect) -> None:
        panels.add("popup", centred(area, *self.size), self.paint)

    def on_action(self, action: str) -> bool:
        return super().on_action("back" if action in self.closed_by else action)


def centred(area: FRect, width: float, height: float) -> FRect:
    """A box of that size, or as near as fits, in the middle of the window."""
    box = FRect(0, 0, min(width, area.width - 28), min(height, area.height - 28))
    box.center = area.center
    return box
