"""Buying, naming and equipping a warband."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

from pygame import FRect

from game.records.warbands import WarbandFile, read_warband, save_warband
from game.rules.warbands.warband import (
    MOST_MEMBERS,
    SLOTS,
    Member,
    Warband,
    equipped,
    member_cost,
    warband_cost,
)
from game.ui.common.backdrop import MenuScene
from game.ui.common.dialog import Dialog
from game.ui.common.gear_text import signed, stat_name
from game.ui.custom import warband_text
from game.ui.custom.creature_sheet import CreatureSheet
from game.ui.custom.gear_list import GearList
from game.ui.kit import theme, widgets
from game.ui.kit.figures import sprite
from game.ui.kit.panels import Panels
from game.ui.kit.pen import Pen
from game.ui.scene import Host, centred

_ROW = 60


class EditorScene(MenuScene):
    """`picked` is the member being equipped. The budget is only shown: a dearer warband can be saved."""

    def __init__(
        self,
        host: Host,
        warband: Warband,
        path: Path | None,
        side: int,
        budget: int,
        saved: Callable[[WarbandFile], object],
    ) -> None:
        super().__init__(host)
        self._first, self._path, self._side, self._budget, self._saved = warband, path, side, budget, saved
        self.name, self.members, self.picked = warband.name, list(warband.members), 0
        self._gear_choices = GearList(host.library, self._change)
        self._roster_scroll, self._members_scroll = widgets.Scroll(), widgets.Scroll()

    @property
    def warband(self) -> Warband:
        return Warband(self.name, tuple(self.members))

    def layout(self, panels: Panels, area: FRect) -> None:
        box = centred(area, 1560, 860)
        left, middle = 0.29 * box.width, 0.28 * box.width
        right = box.width - left - middle - 28
        # Typing a name must not repaint the long lists.
        full, gear_list = self._why_full(), self._gear_choices
        member_key = tuple(self.members[self.picked :][:1]), gear_list.slot, gear_list.scroll.first, full
        hiring = warband_cost(self.warband, self.host.library), self._roster_scroll.first, full
        # The keyboard goes through the last panel first.
        panels.add("member", (box.right - right, box.top, right, box.height), self._paint_member, member_key)
        panels.add("warband", (box.left + left + 14, box.top, middle, box.height), self._paint_warband)
        panels.add("roster", (*box.topleft, left, box.height), self._paint_roster, hiring)

    def on_action(self, action: str) -> bool:
        if action != "back" or self.warband == self._first or not self.members:
            return super().on_action(action)
        words = self.host.words
        answers = ("custom.save", self.save), ("mark.discard", self.host.pop), ("cancel", None)
        self.host.push(Dialog(self.host, words("custom.warband"), words("custom.unsaved"), answers))
        return True

    def save(self) -> None:
        name = self.name.strip() or self.host.words("custom.unnamed")
        over = WarbandFile(self._path, self._first) if self._path else None
        path = save_warband(replace(self.warband, name=name), over)
        if over and path != over.path and over.path.exists():
            self.host.toast(self.host.words("custom.changed_elsewhere"))
        kept = WarbandFile(path, read_warband(path))
        self.host.pop()
        self._saved(kept)

    def _hire(self, member: Member) -> None:
        self.members.append(member)
        self._pick(len(self.members) - 1)
        self._members_scroll.first = self.picked

    def _pick(self, number: int) -> None:
        self.picked, self._gear_choices.scroll.first = number, 0

    def _change(self, member: Member) -> None:
        self.members[self.picked] = member

    def _dismiss(self, number: int) -> None:
        del self.members[number]
        self._pick(max(0, min(self.picked - (number < self.picked), len(self.members) - 1)))

    def _open_sheet(self, member: Member) -> None:
        self.host.push(CreatureSheet(self.host, member, self._side))

    def _why_full(self) -> str:
        return self.host.words("custom.full", count=MOST_MEMBERS) if len(self.members) >= MOST_MEMBERS else ""

    def _paint_card(
        self, pen: Pen, card: FRect, member: Member, detail: str, colour: str, price: str
    ) -> None:
        """`colour` is the detail's, and `price` the price's."""
        library = self.host.library
        warband_text.paint_portrait(pen, self.host, member.creature, self._side, card.inflate(-10, -10))
        x, cost = card.left + card.height + 4, member_cost(member, library)
        used = pen.text(cost or "?", (card.right - 10, card.top + 17), 17, price, "bold", "right")
        name = warband_text.member_name(pen.words, member, library)
        pen.text(name, (x, card.top + 17), 16, face="bold", room=card.right - x - used - 20)
        pen.text(detail, (x, card.top + 39), 13, colour, room=card.right - x - 8)

    def _paint_roster(self, pen: Pen) -> None:
        words, library = pen.words, self.host.library
        pen.frame()
        widgets.title(pen, words("custom.for_hire"), 36, 25)
        ids, left = list(library.creatures), self._budget - warband_cost(self.warband, library)
        box = 16, 66, pen.width - 32, pen.height - 80
        for index, row in widgets.rows(pen, "roster", box, len(ids), _ROW, self._roster_scroll):
            member, card = Member(ids[index]), FRect(row.topleft, (row.width - 44, _ROW - 6))
            creature = library.creatures[member.creature]
            widgets.plate(pen, card)
            colour = theme.GOLD if member_cost(member, library) <= left else theme.DANGER
            self._paint_card(
                pen, card, member, warband_text.gear_stats_text(words, creature, library), theme.MUTED, colour
            )
            pen.spot(
                f"hire.{member.creature}",
                card,
                partial(self._hire, member),
                words.about(creature),
                self._why_full(),
            )
            button, sheet = (row.right - 40, row.top, 40, card.height), partial(self._open_sheet, member)
            widgets.button(
                pen, f"sheet.{member.creature}", button, "", sheet, icon="book", tip=words("custom.sheet")
            )

    def _paint_warband(self, pen: Pen) -> None:
        words, library, width = pen.words, self.host.library, pen.width - 32
        pen.frame(theme.side_style(self._side).light)
        widgets.title(pen, words("custom.warband"), 36, 25)
        widgets.field(
            pen,
            "name",
            (16, 66, width, 40),
            self.name,
            partial(setattr, self, "name"),
            words("custom.name_it"),
        )
        cost = warband_cost(self.warband, library)
        left = self._budget - cost
        colour = theme.GOLD if left >= 0 else theme.DANGER
        used = pen.text(f"{cost} / {self._budget}", (18, 128), 20, colour, "bold")
        rest = words("custom.left" if left >= 0 else "custom.over", count=abs(left))
        pen.text(
            rest,
            (pen.width - 18, 129),
            14,
            theme.MUTED if left >= 0 else colour,
            align="right",
            room=width - used - 16,
        )
        widgets.bar(pen, (16, 146, width, 12), cost / self._budget, colour)
        box = FRect(16, 170, width, pen.height - 244)
        if not self.members:
            pen.paragraph(words("custom.empty"), (32, box.top + 90), width - 32, 16, theme.MUTED, "centre")
        for index, row in widgets.rows(pen, "members", box, len(self.members), _ROW, self._members_scroll):
            member, card = self.members[index], FRect(row.topleft, (row.width - 40, _ROW - 6))
            widgets.plate(pen, card, "chosen" if index == self.picked else "plain")
            why_unfit = warband_text.why_member_unfit(words, member, library)
            detail = why_unfit or self._gear_list(member)
            self._paint_card(pen, card, member, detail, theme.DANGER if why_unfit else theme.TEXT, theme.GOLD)
            pen.spot(f"member.{index}", card, partial(self._pick, index), why_unfit)
            button, dismiss = (row.right - 36, row.top, 36, card.height), partial(self._dismiss, index)
            widgets.button(
                pen, f"dismiss.{index}", button, "×", dismiss, tip=words("custom.dismiss"), size=22
            )
        leave, why = partial(self.on_action, "back"), "" if self.members else words("custom.empty")
        widgets.back_button(pen, (16, pen.height - 66, 130, 48), leave, size=15)
        save = 154, pen.height - 66, width - 138, 48
        widgets.button(
            pen, "save", save, words("custom.save"), self.save, "gold", key="quick_save", why=why, size=17
        )

    def _gear_list(self, member: Member) -> str:
        """The weapon in hand and the suit worn, which is all that a card has room for."""
        library, words = self.host.library, self.host.words
        creature = equipped(member, library)
        gear = [*(library.weapons[id] for id in creature.weapons[:1]), *library.worn_by(creature)[:1]]
        rest = sum(len(getattr(creature, slot)) for slot in SLOTS) - len(gear)
        return words.join([words.name(piece) for piece in gear]) + (f"  +{rest}" if rest else "")

    def _paint_member(self, pen: Pen) -> None:
        words, library, width = pen.words, self.host.library, pen.width - 36
        pen.frame()
        member = self.members[self.picked] if self.members else None
        why_unfit = warband_text.why_member_unfit(words, member, library) if member else ""
        if member is None or member.creature not in library.creatures:
            text, colour = why_unfit or words("custom.pick"), theme.DANGER if why_unfit else theme.MUTED
            pen.paragraph(text, (48, 260), pen.width - 96, 16, colour, "centre", 12)
            return
        base, plain = library.creatures[member.creature], Member(member.creature, member.name)
        figure = self.host.figures.of(library, member.creature, self._side)
        pen.put(sprite(figure, (pen.px(124), pen.px(150))), (84, 98))
        x, room = 158, pen.width - 176

        def rename(name: str) -> None:
            self._change(replace(self.members[self.picked], name=name))

        blank = words("custom.name_unit", creature=words.name(base))
        widgets.field(pen, "unit_name", (x, 22, room, 38), member.name, rename, blank)
        self._paint_stats(pen, FRect(x, 68, room, 62), member)
        sheet, another, reset = widgets.columns((x, 138, room, 36), 3, 6)
        widgets.button(pen, "sheet", sheet, words("custom.sheet"), partial(self._open_sheet, member), size=14)
        hire_another = partial(self._hire, replace(member, name=""))
        widgets.button(
            pen, "another", another, words("custom.another"), hire_another, why=self._why_full(), size=14
        )
        why = words("custom.is_usual") if member == plain else ""
        widgets.button(
            pen, "usual", reset, words("custom.usual"), partial(self._change, plain), why=why, size=14
        )
        top = (
            pen.paragraph(why_unfit, (18, 184), width, 14, theme.DANGER, most_lines=3) + 6
            if why_unfit
            else 188
        )
        self._gear_choices.paint(pen, FRect(18, top, width, pen.height - top - 12), member)

    def _paint_stats(self, pen: Pen, box: FRect, member: Member) -> None:
        words, library = pen.words, self.host.library
        usual = warband_text.gear_stats(library.creatures[member.creature], library)
        now = warband_text.gear_stats(equipped(member, library), library)
        for cell, stat in zip(widgets.columns(box, len(now), 6), now, strict=True):
            by = now[stat] - usual[stat]
            colour = theme.HP if by > 0 else theme.DANGER if by else theme.TEXT
            pen.box(cell, theme.NIGHT, radius=6)
            name = stat_name(words, stat)
            text = f"{now[stat]} ({signed(by)})" if by else now[stat]
            pen.caption(name, (cell.centerx, cell.top + 16), 13, cell.width - 6)
            pen.text(text, (cell.centerx, cell.top + 42), 20, colour, "bold", "centre", cell.width - 6)
            pen.spot(
                f"stat.{stat}", cell, tip=words(f"tip.{stat}".replace("multiplier", "power"))
            ).skips_focus = True
