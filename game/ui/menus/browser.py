"""Finds a map, a campaign, a save or a pack among the player's folders."""

import os
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

from pygame import FRect

from game.content.data.mod_files import CAMPAIGN_SUFFIX, EXPEDITION_SUFFIX
from game.content.folders import user_folder
from game.problems import BadInput, Problem
from game.records import SUFFIX
from game.ui.kit import theme, widgets
from game.ui.kit.pen import Pen
from game.ui.scene import Host, Popup

_MAP_SUFFIXES = (".tmx", ".tmj", ".json")
_ICONS = {SUFFIX: "save", ".zip": "pack"}


class BrowserScene(Popup):
    """Given `pick`, it lists only files with these `suffixes`, and hands the chosen one to that."""

    size = 980, 740

    def __init__(
        self,
        host: Host,
        pick: Callable[[Path], object] | None = None,
        suffixes: tuple[str, ...] = _MAP_SUFFIXES,
        heading: str = "title.open_map",
    ) -> None:
        super().__init__(host)
        self._pick, self._heading = pick, heading
        self._suffixes = suffixes if pick else (*suffixes, SUFFIX, CAMPAIGN_SUFFIX, EXPEDITION_SUFFIX, ".zip")
        self.folder, self.entries = Path.home(), list[tuple[Path, bool]]()
        for folder in (host.settings.map_folder, Path(), Path.home()):
            with suppress(BadInput):
                if folder:
                    self.go(Path(folder))
                    break

    def go(self, folder: Path) -> None:
        try:
            folder = folder.absolute()
            with os.scandir(folder) as found:
                entries = [(Path(entry.path), os.path.isdir(entry.path)) for entry in found]  # noqa: PTH112 - it never raises
        except (OSError, ValueError) as error:
            cause = getattr(error, "strerror", error)
            raise BadInput(Problem(folder, "", f"the folder cannot be read: {cause}")) from None
        shown = [
            (path, inner)
            for path, inner in entries
            if path.name[0] != "." and (inner or path.name.lower().endswith(self._suffixes))
        ]
        self.folder = folder
        self.entries = sorted(shown, key=lambda entry: (not entry[1], entry[0].name.casefold()))
        self.scroll.first = 0

    def _go_to_own_maps(self) -> None:
        with suppress(OSError):
            (user_folder() / "maps").mkdir(parents=True, exist_ok=True)
        self.go(user_folder() / "maps")

    def _open(self, path: Path) -> None:
        self.host.change_settings(map_folder=str(self.folder))
        if self._pick:
            self.host.pop()
        (self._pick or self.host.open_file)(path)

    def paint(self, pen: Pen) -> None:
        words = pen.words
        widgets.menu_frame(pen, words(self._heading), self.host.pop)
        drives = [
            Path(f"{letter}:/") for letter in "CDEFGH" if os.name == "nt" and Path(f"{letter}:/").exists()
        ]
        places: list[tuple[str, str, Callable[[], object]]] = [
            ("up", words("browser.up"), partial(self.go, self.folder.parent)),
            ("own", words("browser.own"), self._go_to_own_maps),
            ("home", words("browser.home"), partial(self.go, Path.home())),
            ("here", words("browser.here"), partial(self.go, Path())),
            *((drive.drive, drive.drive, partial(self.go, drive)) for drive in drives),
        ]
        for number, (name, label, act) in enumerate(places):
            widgets.button(pen, f"place.{name}", (24, 122 + 52 * number, 200, 44), label, act, size=15)
        place = str(self.folder)
        pen.text(
            place if len(place) < 100 else f"…{place[-98:]}",
            (24, 90),
            16,
            theme.BRASS,
            "bold",
            room=pen.width - 48,
        )
        box = FRect(244, 122, pen.width - 268, pen.height - 176)
        if not self.entries:
            pen.caption(
                words("packs.no_zip" if self._suffixes == (".zip",) else "browser.empty"),
                box.center,
                16,
                box.width,
            )
        for index, row in widgets.rows(pen, "files", box, len(self.entries), 40, self.scroll):
            path, inner = self.entries[index]
            widgets.plate(pen, row.inflate(0, -4))
            pen.icon(
                "folder" if inner else _ICONS.get(path.suffix.lower(), "flag"),
                (row.left + 24, row.centery),
                26,
            )
            pen.text(path.name, (row.left + 48, row.centery), 16, room=row.width - 60)
            pen.spot(f"file.{index}", row.inflate(0, -4), partial(self.go if inner else self._open, path))
        pen.caption(
            "" if self._pick else words("browser.drop"), (pen.width / 2, pen.height - 28), 14, pen.width - 48
        )
