"""The whole log, with one line opened into its dice and arithmetic."""

from functools import partial

from pygame import FRect

from game.records import Match
from game.rules.state.events import Rolled
from game.ui.battle import battle_log
from game.ui.kit import theme, widgets
from game.ui.kit.lettering import Span
from game.ui.kit.pen import Pen
from game.ui.scene import Host, Popup

_ROW = 30
_ROWS = 20


class LogScene(Popup):
    size = 1120, 100 + _ROW * _ROWS
    closed_by = ("log",)

    has_cursor = True
    pad_hints = ("back",)

    def __init__(self, host: Host, match: Match, entries: list[battle_log.LogEntry], index: int) -> None:
        super().__init__(host)
        self._match, self._entries, self.index = match, entries, index
        self.scroll = widgets.Scroll(index - _ROWS // 2)
        self._details = widgets.Scroll()

    def on_action(self, action: str) -> bool:
        if action in ("up", "down") and self._entries:
            self._open(max(0, min(len(self._entries) - 1, self.index + (1 if action == "down" else -1))))
            self.scroll.first = max(self.index - _ROWS + 1, min(self.index, self.scroll.first))
            return True
        return super().on_action(action)

    def _open(self, index: int) -> None:
        self.index, self._details.first = index, 0

    def paint(self, pen: Pen) -> None:
        words, battle = pen.words, self._match.battle
        widgets.menu_frame(pen, words("hud.log"), self.host.pop)
        for index, row in widgets.rows(
            pen, "lines", (24, 74, 540, _ROW * _ROWS), len(self._entries), _ROW, self.scroll
        ):
            if index == self.index:
                widgets.plate(pen, row, "chosen")
            if side := battle_log.side_of(battle, self._entries[index]):
                pen.badge(side, (row.left + 16, row.centery), 14)
            line = battle_log.headline(words, self._match, self._entries[index])
            pen.paragraph(line, (row.left + 32, row.top + 5), row.width - 38, 15, most_lines=1)
            pen.spot(f"line.{index}", row, partial(self._open, index)).skips_focus = True
        if self._entries:
            self._paint_entry(
                pen, self._entries[self.index], FRect(590, 78, pen.width - 616, pen.height - 100)
            )

    def _paint_entry(self, pen: Pen, entry: battle_log.LogEntry, box: FRect) -> None:
        words, battle = pen.words, self._match.battle
        headline = battle_log.headline(words, self._match, entry)
        y = pen.paragraph(headline, box.topleft, box.width, 19, most_lines=3) + 10
        pen.rule(box.left, y, box.width)
        with_dice = len(entry.rolls) <= 3 and all(isinstance(roll, Rolled) for roll in entry.rolls)
        texts = [] if with_dice else [battle_log.roll_text(words, battle, roll) for roll in entry.rolls]
        for roll in entry.rolls:
            if with_dice and isinstance(roll, Rolled):
                text = battle_log.roll_text(words, battle, roll)
                y = pen.paragraph(text, (box.left, y + 12), box.width, 15) + 6
                size = min(34, box.width / max(1, len(roll.faces)) - 4)
                for number, face in enumerate(roll.faces):
                    centre = box.left + size / 2 + number * (size + 4), y + size / 2
                    pen.die(centre, size, face, theme.TEXT, hollow=face < roll.check.least_face)
                y += size + 2
        lines = pen.wrap(
            [Span("\n".join(texts + battle_log.arithmetic(words, battle, entry)))], box.width - 36, 15
        )
        for index, row in widgets.rows(
            pen, "sums", (box.left, y + 14, box.width, box.bottom - y - 58), len(lines), 24, self._details
        ):
            pen.paragraph(lines[index], row.topleft, box.width, 15)
        if rules := battle_log.rules_of(entry)[:8]:
            x = box.left + 10 + pen.text(words("tip.rulebook"), (box.left, box.bottom - 20), 14, theme.MUTED)
            for number, rule in enumerate(rules):
                link = x + 54 * number, box.bottom - 36, 48, 32
                widgets.button(pen, f"rule.{rule}", link, rule, partial(self.host.open_rule, rule), size=14)
