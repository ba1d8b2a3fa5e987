"""The player's stored warbands, to choose one for a side, or to edit, copy or delete it."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

from pygame import FRect

from game.records.warbands import WarbandFile, delete_warband, save_warband, stored_warbands
from game.rules.warbands.warband import Warband, warband_cost
from game.ui.common.dialog import confirm
from game.ui.common.wording import seat_name
from game.ui.custom import warband_text
from game.ui.custom.editor import EditorScene
from game.ui.kit import theme, widgets
from game.ui.kit.pen import Pen
from game.ui.scene import Host, Popup

_ROW = 88
_BUTTON = 108


class WarbandsScene(Popup):
    """`current` is the side's warband, and `assign` is called with the one that the player chooses."""

    size = 1120, 720

    def __init__(
        self,
        host: Host,
        side: int,
        budget: int,
        current: WarbandFile | Warband,
        assign: Callable[[WarbandFile | None], object],
        on_file_change: Callable[[Path, WarbandFile | None], object],
    ) -> None:
        super().__init__(host)
        self._side, self._budget, self._current = side, budget, current
        self._assign, self._on_file_change = assign, on_file_change
        self.kept = stored_warbands()

    def _choose(self, kept: WarbandFile | None) -> None:
        self.host.pop()
        self._assign(kept)

    def _edit(self, warband: Warband, path: Path | None = None) -> None:
        self.host.push(EditorScene(self.host, warband, path, self._side, self._budget, self._saved))

    def _saved(self, kept: WarbandFile) -> None:
        self._on_file_change(kept.path, kept)
        self._choose(kept)

    def _copy(self, warband: Warband) -> None:
        save_warband(replace(warband, name=self.host.words("custom.copy_name", name=warband.name)))
        self.kept = stored_warbands()

    def _ask_to_delete(self, kept: WarbandFile) -> None:
        words, name = self.host.words, kept.warband.name if kept.warband else kept.path.name
        confirm(self.host, "saves.delete", words("saves.delete_text", name=name), partial(self._delete, kept))

    def _delete(self, file: WarbandFile) -> None:
        try:
            delete_warband(file)
            self._on_file_change(file.path, None)
        finally:
            self.kept = stored_warbands()

    def paint(self, pen: Pen) -> None:
        words = pen.words
        title = words("custom.warband_for", side=seat_name(words, self._side))
        widgets.menu_frame(pen, title, self.host.pop, theme.side_style(self._side).light)
        ways: list[tuple[str, str, Callable[[], object]]] = [
            ("new", "flag", partial(self._edit, Warband())),
            ("random", "dice", partial(self._choose, None)),
        ]
        if isinstance(self._current, Warband):
            ways.insert(1, ("adapt", "sword", partial(self._edit, self._current)))
        for cell, (key, icon, act) in zip(
            widgets.columns((24, 76, pen.width - 48, 52), len(ways), 12), ways, strict=True
        ):
            widgets.button(pen, key, cell, words(f"custom.{key}"), act, icon=icon, size=17)
        aside = words("custom.budget_is", count=self._budget)
        widgets.heading(pen, words("custom.kept"), (24, 156), pen.width - 48, aside)
        box = FRect(24, 172, pen.width - 48, pen.height - 190)
        if not self.kept:
            pen.caption(words("custom.none_kept"), box.center, 17, box.width)
        for index, row in widgets.rows(pen, "kept", box, len(self.kept), _ROW, self.scroll):
            self._paint_kept(pen, row.inflate(0, -8), index, self.kept[index])

    def _paint_kept(self, pen: Pen, row: FRect, index: int, kept: WarbandFile) -> None:
        words, warband, library = pen.words, kept.warband, self.host.library
        chosen = isinstance(self._current, WarbandFile) and self._current.path == kept.path
        widgets.plate(pen, row, "chosen" if chosen else "plain", off=not warband)
        acts: dict[str, Callable[[], object]] = {}
        if warband:
            acts["choose"] = partial(self._choose, kept)
            acts["edit"] = partial(self._edit, warband, kept.path)
            acts["copy"] = partial(self._copy, warband)
        acts["delete"] = partial(self._ask_to_delete, kept)
        x, room = row.left + 14, row.width - 34 - _BUTTON * len(acts)
        pen.text(
            warband.name if warband else kept.path.name, (x, row.top + 20), 18, face="bold", room=room - 150
        )
        why_unfit = warband_text.why_warband_unfit(words, warband, library) if warband else ""
        if kept.problem:
            why_unfit = ": ".join(filter(None, (kept.problem.place, kept.problem.cause)))
        if why_unfit:
            pen.paragraph(why_unfit, (x, row.top + 36), room, 14, theme.DANGER, most_lines=2)
        elif warband:
            cost = warband_cost(warband, library)
            colour = theme.DANGER if cost > self._budget else theme.GOLD
            pen.text(
                words("custom.points", count=cost), (x + room, row.top + 20), 16, colour, "bold", "right"
            )
            warband_text.paint_portraits(
                pen, self.host, warband.members, self._side, FRect(x, row.top + 37, room, 36)
            )
        for number, (key, act) in enumerate(acts.items()):
            box = row.right - _BUTTON * (len(acts) - number) - 4, row.centery - 21, _BUTTON - 8, 42
            why = why_unfit if key == "choose" else ""
            widgets.button(pen, f"{key}.{index}", box, words(f"custom.{key}"), act, why=why, size=15)
