"""The player's saves and replays, and saving under a name."""

import io
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from itertools import islice

import pygame
from pygame import FRect

from game.records import SavedRecord, read_record
from game.ui.common.dialog import confirm
from game.ui.kit import theme, widgets
from game.ui.kit.pen import Pen
from game.ui.scene import Host, Popup

QUICK_SAVE = "Quick save"
_ROW = 96
_READ_AHEAD = 40


class SavesScene(Popup):
    """Given `save`, which takes a name, it offers to save instead of to load."""

    size = 1060, 752

    def __init__(self, host: Host, save: Callable[[str], object] | None = None, name: str = "") -> None:
        super().__init__(host)
        self._save, self.name = save, name
        self.focus = "name" if save else None
        self.show("saves")

    def show(self, tab: str) -> None:
        self.tab, store = tab, self.host.save_store
        self._unread = store.each_save() if tab == "saves" else iter(store.replays())
        if self._save:
            self._unread = (entry for entry in self._unread if entry.kind == "save" and not entry.problem)
        self.entries: list[SavedRecord] = []
        self._read_ahead()

    def _read_ahead(self) -> None:
        """A long list is read as it is scrolled."""
        self.entries += islice(self._unread, max(0, self.scroll.first + _READ_AHEAD - len(self.entries)))

    def _write(self, name: str) -> None:
        assert self._save is not None
        self._save(name)
        self.host.pop()

    def _ask_to_write(self, name: str) -> None:
        self.show(self.tab)
        if self.host.save_store.named(name):
            self._confirm("saves.replace", name, partial(self._write, name))
        else:
            self._write(name)

    def _delete(self, entry: SavedRecord) -> None:
        try:
            self.host.save_store.delete(entry)
        finally:
            self.show(self.tab)

    def _confirm(self, key: str, name: str, act: Callable[[], object]) -> None:
        confirm(self.host, key, self.host.words(f"{key}_text", name=name), act)

    def _watch(self, entry: SavedRecord) -> None:
        self.host.open_replay(read_record(entry.path))

    def paint(self, pen: Pen) -> None:
        words = pen.words
        widgets.menu_frame(pen, words("pause.save" if self._save else "title.saves"), self.host.pop)
        if self._save:
            widgets.field(
                pen, "name", (24, 76, pen.width - 300, 44), self.name, partial(setattr, self, "name")
            )
            why = "" if self.name.strip() else words("saves.needs_name")
            widgets.button(
                pen,
                "save",
                (pen.width - 264, 76, 240, 44),
                words("pause.save"),
                partial(self._ask_to_write, self.name),
                "gold",
                why=why,
            )
        else:
            tabs = {tab: words(f"saves.{tab}") for tab in ("saves", "replays")}
            widgets.choice(pen, "tab", (pen.width / 2 - 220, 76, 440, 42), tabs, self.tab, self.show, size=17)
        box = FRect(24, 138, pen.width - 48, pen.height - 156)
        self._read_ahead()
        if not self.entries:
            pen.caption(words("saves.empty"), box.center, 17)
        for index, row in widgets.rows(pen, "entries", box, len(self.entries), _ROW, self.scroll):
            self._paint_entry(pen, row.inflate(0, -8), index, self.entries[index])

    def _paint_entry(self, pen: Pen, row: FRect, index: int, entry: SavedRecord) -> None:
        words, title = pen.words, pen.words.own("title", entry.title)
        widgets.plate(pen, row, off=bool(entry.problem))
        frame = pen.pixels((row.left + 6, row.top + 6, 122, row.height - 12))
        pen.icon("surprised" if entry.problem else "save", (row.left + 67, row.centery), 40)
        with suppress(pygame.error):
            if entry.thumbnail:
                picture = pygame.image.load(io.BytesIO(entry.thumbnail), "png").convert_alpha()
                place = picture.get_rect().fit(frame)
                pen.surface.blit(pygame.transform.smoothscale(picture, place.size), place)
        name = words("saves.quick") if entry.name == QUICK_SAVE else entry.name
        name = name or (title if entry.kind == "replay" else words(f"saves.{entry.kind}"))
        x, room = row.left + 144, row.width - 144 - (130 if entry.problem else 370)
        pen.text(name, (x, row.top + 21), 19, face="bold", room=room)
        if entry.problem:
            pen.paragraph(entry.problem.cause, (x, row.top + 38), room, 14, theme.DANGER, most_lines=2)
        else:
            summary = words(
                "saves.finished" if entry.finished else "saves.summary", title=title, round=entry.round
            )
            pen.text(summary, (x, row.top + 47), 15, room=room)
            with suppress(OverflowError, OSError, ValueError):
                pen.text(f"{entry.when.astimezone():%Y-%m-%d %H:%M}", (x, row.top + 69), 14, theme.MUTED)
        acts: dict[str, Callable[[], object]] = {}
        if self._save:
            acts["replace"] = partial(self._ask_to_write, entry.name)
        elif not entry.problem:
            acts |= {} if entry.finished else {"load": partial(self.host.open_file, entry.path)}
            acts["watch"] = partial(self._watch, entry)
        acts["delete"] = partial(self._confirm, "saves.delete", name, partial(self._delete, entry))
        for number, (key, act) in enumerate(acts.items()):
            box = row.right - 120 * (len(acts) - number), row.centery - 21, 110, 42
            widgets.button(pen, f"{key}.{index}", box, words(f"saves.{key}"), act, size=15)
