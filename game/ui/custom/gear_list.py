"""The editor's list of gear: what a member may have, what each piece would change, and its price."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.rules.data.definitions import Armour
from game.rules.data.library import Library
from game.rules.warbands.warband import (
    SLOTS,
    Member,
    Slot,
    carried,
    dropping,
    equipped,
    gear_fault,
    gear_in,
    may_buy,
    member_cost,
    taking,
)
from game.ui.common.gear_text import gear_text, signed, stat_name
from game.ui.custom.warband_text import fault_text, gear_stats
from game.ui.kit import theme, widgets
from game.ui.kit.lettering import Span
from game.ui.kit.pen import Pen

_ROW = 78
_BUTTON = 116


class GearList:
    def __init__(self, library: Library, change: Callable[[Member], object]) -> None:
        self._library, self._change = library, change
        self.show("weapons")

    def show(self, slot: Slot) -> None:
        self.slot, self.scroll = slot, widgets.Scroll()

    def paint(self, pen: Pen, box: FRect, member: Member) -> None:
        words, library, slot = pen.words, self._library, self.slot
        tabs = {each: words(f"custom.slot.{each}") for each in SLOTS}
        widgets.choice(pen, "slot", (*box.topleft, box.width, 36), tabs, slot, self.show)
        base, has = library.creatures[member.creature], carried(member, slot, library)
        barred = {id: may_buy(base, slot, id, library) for id in gear_in(library, slot)}
        # Its own gear comes first, and nothing changes place while the player shops.
        ids = [id for id, fault in barred.items() if not fault or id in has]
        ids.sort(key=lambda id: id not in getattr(base, slot))
        room = FRect(box.left, box.top + 42, box.width, box.height - 42)
        if not ids:
            why = fault_text(words, next(iter(barred.values()), None))
            pen.paragraph(why, (room.left, room.top + 60), room.width, 16, theme.MUTED, "centre")
        for index, row in widgets.rows(pen, "gear", room, len(ids), _ROW, self.scroll):
            self._paint_gear(pen, row.inflate(0, -6), member, ids[index])

    def _offers(self, member: Member, id: str) -> dict[str, Member]:
        """The member as each button would leave it."""
        slot, library = self.slot, self._library
        has, offers = carried(member, slot, library), {}
        if slot == "items" or id not in (has[:1] if slot == "weapons" else has):
            offers[f"take_{slot}"] = taking(member, slot, id, library)
        if id in has:
            offers["sell"] = dropping(member, slot, id, library)
        elif slot == "weapons":
            offers["spare"] = taking(member, slot, id, library, spare=True)
        return offers

    def _paint_gear(self, pen: Pen, row: FRect, member: Member, id: str) -> None:
        words, library, slot = pen.words, self._library, self.slot
        gear = gear_in(library, slot)[id]
        has = carried(member, slot, library)
        offers = self._offers(member, id)
        widgets.plate(pen, row, "chosen" if id in has else "plain")
        pen.icon("guard" if isinstance(gear, Armour) else gear.icon, (row.left + 26, row.centery), 36)
        x, room = row.left + 52, row.width - 52 - _BUTTON - 14
        used = pen.text(words.name(gear), (x, row.top + 16), 16, face="bold", room=room * 0.6)
        if id in has:
            state = "spare" if slot == "weapons" and id != has[0] else slot
            text = words(f"custom.has_{state}", count=has.count(id))
            pen.text(text, (x + used + 10, row.top + 16), 13, theme.GOLD, "bold", room=room - used - 10)
        pen.text(
            gear_text(words, gear), (x, row.top + 37), 13, theme.TEXT if id in has else theme.MUTED, room=room
        )
        if after := offers.get(f"take_{slot}"):
            pen.paragraph(self._changes(pen, member, after), (x, row.top + 48), room, 13, most_lines=1)
        top = row.centery - 16.5 * len(offers) + 1.5
        for number, (key, after) in enumerate(offers.items()):
            price = signed(member_cost(after, library) - member_cost(member, library))
            why = fault_text(words, gear_fault(after, library))
            label = words(f"custom.{key}") if why else f"{words(f'custom.{key}')}  {price}"
            box = row.right - _BUTTON - 6, top + 33 * number, _BUTTON, 30
            name, tip = key.partition("_")[0], words(f"tip.custom.{key}")
            widgets.button(
                pen, f"{name}.{id}", box, label, partial(self._change, after), tip=tip, why=why, size=14
            )

    def _changes(self, pen: Pen, before: Member, after: Member) -> list[Span]:
        old, new = (gear_stats(equipped(each, self._library), self._library) for each in (before, after))
        return [
            Span(
                f"{stat_name(pen.words, stat)} {old[stat]} → {new[stat]}    ",
                theme.HP if new[stat] > old[stat] else theme.DANGER,
                "bold",
            )
            for stat in old
            if old[stat] != new[stat]
        ]
