"""One hero at a time: what it is and has, and what it could take from the pack, the others or a pedlar."""

from collections.abc import Callable
from functools import partial
from typing import Literal

from pygame import FRect

from game.ai.advice.sparring import Bout
from game.records.campaign.journey import Journey
from game.records.campaign.suggestions import bout, usual_foe, with_pack_shared, with_purchases
from game.rules.camp import gear
from game.rules.data.definitions import Armour
from game.rules.data.scenario import Scenario
from game.ui.campaign.fireside import figure_of
from game.ui.campaign.odds import odds_rows
from game.ui.campaign.session import CampaignSession
from game.ui.common.creature_stats import paint_abilities, paint_numbers
from game.ui.common.gear_text import gear_text
from game.ui.kit import theme, widgets
from game.ui.kit.lettering import Span
from game.ui.kit.pen import Pen
from game.ui.scene import Popup

Tab = Literal["pack", "others", "pedlar", "arts"]
_ROW, _BUTTON = 80, 104


class GearScene(Popup):
    size = 1340, 740

    def __init__(self, session: CampaignSession, scenario: Scenario, name: str, shop: bool) -> None:
        super().__init__(session.host)
        self._session, self._foe = session, usual_foe(session.journey, scenario)
        self.name, self._own_scroll = name, widgets.Scroll()
        self._bouts: dict[object, Bout] = {}
        self._show("pedlar" if shop else "pack" if session.journey.pack else "arts")

    def _show(self, tab: Tab) -> None:
        self.tab, self.scroll.first = tab, 0

    def _do(self, step: Callable[[Journey], Journey]) -> None:
        self.host.sounds.play("gift")
        if not self._session.change(step):
            self.host.pop()

    def _move(self, id: str, giver: str | None, taker: str | None) -> None:
        self._do(lambda journey: journey.moved(id, giver, taker))

    def _with_bought(self, id: str, journey: Journey) -> Journey:
        """What this hero cannot take stays in the pack."""
        journey = journey.bought(id)
        return journey if journey.fault_in_moving(id, None, self.name) else journey.moved(id, None, self.name)

    def _suggest(self) -> None:
        before = self._session.progress
        self._do(partial(with_purchases if self.tab == "pedlar" else with_pack_shared, foe=self._foe))
        if self._session.progress == before:
            self.host.toast(self.host.words("campaign.no_better"))

    def _bout(self, journey: Journey) -> Bout:
        key = self.name, journey.kit(self.name)
        if key not in self._bouts:
            self._bouts[key] = bout(journey, self.name, self._foe)
        return self._bouts[key]

    def _why_not(self, id: str, giver: str | None, taker: str | None) -> str:
        fault = self._session.journey.fault_in_moving(id, giver, taker)
        return self.host.words(f"campaign.fault.{fault}", count=gear.MOST_ITEMS) if fault else ""

    def paint(self, pen: Pen) -> None:
        journey, words = self._session.journey, pen.words
        hero = journey.hero(self.name)
        pen.frame()
        widgets.close_button(pen, self.host.pop)
        for number, each in enumerate(journey.company):
            cell = FRect(26 + 158 * number, 18, 152, 54)
            widgets.plate(pen, cell, "chosen" if each.name == self.name else "plain")
            pen.portrait(figure_of(self.host, each), (cell.left + 5, cell.top + 5), 44)
            pen.text(self._session.name(each.name), (cell.left + 56, cell.centery), 17, face="bold", room=90)
            pen.spot(f"hero.{number}", cell, partial(setattr, self, "name", each.name))
        kind = words("campaign.kind", creature=words.name(hero.creature), count=len(journey.picks(self.name)))
        used = pen.text(kind, (28, 98), 16, theme.GOLD, "bold", room=300)
        pen.text(self._session.about(self.name), (44 + used, 98), 16, theme.MUTED, room=pen.width - used - 72)
        height = pen.height - 200
        now = {"hp": f"{hero.hp} / {hero.creature.hp}", "mp": f"{hero.mp} / {hero.creature.mp}"}
        paint_numbers(pen, FRect(28, 120, 240, height), journey.library, hero.creature, now)
        self._paint_own(pen, FRect(294, 120, 450, height))
        self._paint_source(pen, FRect(770, 120, pen.width - 796, height))
        y, foe = pen.height - 66, words.name(journey.library.creatures[self._foe])
        pen.text(words("campaign.odds.against", foe=foe), (28, y + 23), 15, theme.MUTED, room=pen.width - 520)
        shop = self.tab == "pedlar"
        tip = words("tip.campaign.suggest_wares" if shop else "tip.campaign.suggest_gear")
        why = "" if shop or journey.pack else words("campaign.empty.pack")
        box = pen.width - 446, y, 200, 46
        label = words("campaign.suggest_wares" if shop else "campaign.suggest")
        widgets.button(pen, "suggest", box, label, self._suggest, icon="hint", tip=tip, why=why)
        widgets.button(pen, "ok", (pen.width - 236, y, 210, 46), words("ok"), self.host.pop, "gold")

    def _paint_own(self, pen: Pen, box: FRect) -> None:
        journey, words, name = self._session.journey, pen.words, self.name
        hero = journey.hero(name)
        weapons, movable = hero.creature.weapons, (*hero.creature.weapons, *hero.creature.wears, *hero.items)
        ids = (*movable, *hero.creature.items)
        widgets.heading(pen, words("campaign.carries"), (box.left, box.top + 10), box.width)
        room = box.left, box.top + 26, box.width, box.height - 26
        for index, row in widgets.rows(pen, "own", room, len(ids), _ROW, self._own_scroll):
            id, row = ids[index], row.inflate(0, -6)
            note = "in_hand" if weapons and not index else "restocked" if index >= len(movable) else ""
            self._paint_piece(pen, row, id, [Span(words(f"campaign.{note}"), theme.BRASS)] if note else [])
            place = FRect(row.right - _BUTTON - 6, row.top + 5, _BUTTON, 30)
            if 0 < index < len(weapons):
                wield = partial(self._move, id, name, name)
                widgets.button(pen, f"wield.{index}", place, words("campaign.wield"), wield, size=14)
            if index < len(movable):
                place.top, why = (
                    place.top + (34 if 0 < index < len(weapons) else 17),
                    self._why_not(id, name, None),
                )
                stow = partial(self._move, id, name, None)
                widgets.button(pen, f"stow.{index}", place, words("campaign.stow"), stow, why=why, size=14)

    def _paint_source(self, pen: Pen, box: FRect) -> None:
        journey, words, library = self._session.journey, pen.words, self.host.library
        tabs: list[Tab] = ["arts", "pack", "others"]
        tabs += ["pedlar"] if journey.stop.pedlar else []
        counts = {"count": len(journey.pack)}
        labels = {tab: words(f"campaign.tab.{tab}", **counts) for tab in tabs}
        widgets.choice(pen, "tab", (*box.topleft, box.width, 38), labels, self.tab, self._show)
        room = FRect(box.left, box.top + 48, box.width, box.height - 48)
        if self.tab == "arts":
            creature = journey.hero(self.name).creature.model_copy(update={"weapons": (), "wears": ()})
            paint_abilities(pen, room, library, creature, (), self.scroll)
            return
        if self.tab == "pedlar":
            purse = words("campaign.coins_left", count=journey.coins)
            used = pen.text(purse, (room.right, room.top + 12), 18, theme.GOLD, "bold", "right")
            pen.icon("coin", (room.right - used - 18, room.top + 12), 24)
            room = FRect(room.left, room.top + 32, room.width, room.height - 32)
        pieces = self._on_offer()
        if not pieces:
            pen.caption(words(f"campaign.empty.{self.tab}"), (room.centerx, room.top + 80), 16, room.width)
        for index, row in widgets.rows(pen, "source", room, len(pieces), _ROW, self.scroll):
            self._paint_offer(pen, row.inflate(0, -6), index, *pieces[index])

    def _on_offer(self) -> list[tuple[str, str | None]]:
        """Each piece, and the hero who has it."""
        journey = self._session.journey
        if self.tab != "others":
            return [(id, None) for id in (journey.stop.pedlar if self.tab == "pedlar" else journey.pack)]
        others = (hero.name for hero in journey.company if hero.name != self.name)
        held = (
            (id, name)
            for name in others
            for id in gear.movable(journey.base(name), journey.kit(name), journey.library)
        )
        return [(id, name) for id, name in held if not journey.fault_in_moving(id, None, self.name)]

    def _paint_offer(self, pen: Pen, row: FRect, index: int, id: str, giver: str | None) -> None:
        journey, words = self._session.journey, pen.words
        # A ware keeps its row once it is sold, so that a double click cannot buy the next.
        if self.tab == "pedlar" and id not in journey.wares:
            self._paint_piece(pen, row, id, [Span(words("campaign.sold"), theme.BRASS)])
            return
        if unfit := self._why_not(id, None, self.name):
            note = [Span(unfit, theme.FAINT)]
        else:
            after = self._bout(journey.with_camp(pack=(id,)).moved(id, None, self.name))
            changes = (
                each for each in odds_rows(words, self._bout(journey), after) if each[1].face == "bold"
            )
            note = [
                part
                for label, value in changes
                for part in (Span(f"{label} ", theme.MUTED), value, Span("   "))
            ]
        self._paint_piece(pen, row, id, note, giver)
        box = row.right - _BUTTON - 6, row.top + 8, _BUTTON, 36
        if self.tab == "pedlar":
            price, buy = journey.wares[id], partial(self._do, partial(self._with_bought, id))
            why, tip = words("campaign.too_dear") if price > journey.coins else "", words("tip.campaign.buy")
            widgets.button(pen, f"buy.{id}", box, str(price), buy, icon="coin", tip=tip, why=why, size=17)
        else:
            take, why = partial(self._move, id, giver, self.name), self._why_not(id, giver, self.name)
            widgets.button(pen, f"take.{index}", box, words("campaign.take"), take, why=why, size=15)

    def _paint_piece(self, pen: Pen, row: FRect, id: str, note: list[Span], owner: str | None = None) -> None:
        words, piece = pen.words, self.host.library.gift(id)
        x, room = row.left + 54, row.width - 66 - _BUTTON
        pen.box(row, theme.PANEL_FOOT, edge=theme.LINE)
        pen.icon("guard" if isinstance(piece, Armour) else piece.icon, (row.left + 28, row.centery), 36)
        name = words.name(piece)
        name = words("campaign.whose", what=name, name=self._session.name(owner)) if owner else name
        pen.text(name, (x, row.top + 16), 17, face="bold", room=room)
        pen.text(gear_text(words, piece), (x, row.top + 37), 14, theme.MUTED, room=room)
        pen.paragraph(note, (x, row.top + 49), row.width - 60, 14, most_lines=1)
        tip = "\n".join(dict.fromkeys(filter(None, (words.about(piece), gear_text(words, piece)))))
        pen.spot(
            f"piece.{id}.{row.topleft}", (*row.topleft, row.width - _BUTTON - 12, row.height), tip=tip
        ).skips_focus = True
