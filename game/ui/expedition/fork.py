"""The choice of road: each way's battle, its camp and its reward, and how the company stands."""

from collections.abc import Iterator, Mapping
from functools import partial
from math import inf

from pygame import FRect

from game.content.expedition.road import RunStop
from game.content.words import Words
from game.rules.data.library import Library
from game.rules.data.scenario import PROTAGONIST
from game.rules.rolls.dice import Dice
from game.rules.warbands.prices import creature_cost
from game.turns.controller import place_units
from game.ui.campaign.fireside import figure_of
from game.ui.campaign.next_battle import foes_in, paint_foes, paint_preview
from game.ui.campaign.road import ROAD_HEIGHT, paint_road
from game.ui.common.backdrop import MenuScene
from game.ui.common.gear_text import gear_text
from game.ui.common.wording import objective_text
from game.ui.expedition.session import RunSession, road_icon
from game.ui.field.callouts import gifts_text
from game.ui.field.view import FieldView
from game.ui.kit import theme, widgets
from game.ui.kit.panels import Panels
from game.ui.kit.pen import Pen
from game.ui.scene import centred

_GAP, _FOOT, _CARD, _ROW = 10, 76, 500, 29
_DANGERS = (
    (90, "light", theme.HP),
    (100, "even", theme.TEXT),
    (115, "hard", theme.PRESENT),
    (inf, "dire", theme.DANGER),
)


class RunFork(MenuScene):
    """Raises BadInput if a battlefield cannot be made."""

    def __init__(self, session: RunSession) -> None:
        super().__init__(session.host)
        self.session, self._frames = session, 0
        while session.journey.unmade:
            session.change(lambda _: session.journey.with_battlefields())
        self._ways = session.journey.ways
        self._views = {way: FieldView(session.skirmish(way).tiled, self.host.figures) for way in self._ways}

    def music(self) -> str:
        return "camp"

    def update(self, ms: int) -> None:
        self._frames += 1

    def accepts_press(self, press: str) -> bool:
        """Not one that was made while the battlefields were being made and drawn."""
        return self._frames > 1

    def _choose(self, way: str) -> None:
        self.session.change(lambda _: self.session.journey.by_way_of(way).with_battlefields())
        self.host.pop()

    def layout(self, panels: Panels, area: FRect) -> None:
        if not self._ways or self.session.journey.ways != self._ways:
            return
        box, count = centred(area, 1560, 860), len(self._ways)
        width = min(box.width, (_CARD + _GAP) * count)
        row = (
            box.centerx - width / 2,
            box.top + ROAD_HEIGHT + _GAP,
            width,
            box.height - ROAD_HEIGHT - _FOOT - 2 * _GAP,
        )
        for way, card in zip(self._ways, widgets.columns(row, count, _GAP), strict=True):
            panels.add(f"way.{way}", card, partial(self._paint_way, way=way), (way,))
        road = partial(paint_road, session=self.session, reopen=self.host.pop)
        panels.add("road", (*box.topleft, box.width, ROAD_HEIGHT), road)
        panels.add("company", (box.left, box.bottom - _FOOT, box.width, _FOOT), self._paint_company)

    def _paint_way(self, pen: Pen, way: str) -> None:
        session, words, library, width = self.session, pen.words, self.host.library, pen.width - 44
        stop, scenario = session.progress.road.road[way], session.skirmish(way).scenario
        scenario, cast = session.journey.by_way_of(way).fielded(scenario)
        pen.frame()
        sign = (
            session.name(stop.encounter.boss)
            if stop.encounter.boss
            else stop.sign.text_in("text", words.language)
        )
        pen.icon("skull" if stop.encounter.boss else road_icon(stop), (42, 36), 38)
        pen.text(sign, (70, 36), 26, theme.GOLD, "title", room=width - 50)
        foot = pen.height - 64
        rewards, battle = foot - 3 * _ROW - 26, foot - 6 * _ROW - 110
        paint_preview(pen, FRect(22, 64, width, battle - 84), self._views[way], scenario, cast)
        foes = foes_in(scenario)
        points = sum(count * creature_cost(library.creatures[id], library) for id, count in foes.items())
        widgets.heading(pen, session.battle_title(way), (22, battle), width)
        paint_foes(pen, self.host, FRect(22, battle + 16, width - 130, 48), scenario, f"{way}.")
        danger, colour = next((word, colour) for most, word, colour in _DANGERS if stop.danger <= most)
        if stop.encounter.boss:
            danger, colour = "boss", theme.DANGER
        pen.text(words(f"run.danger.{danger}"), (pen.width - 22, battle + 30), 22, colour, "bold", "right")
        pen.text(
            words("run.strength", count=points), (pen.width - 22, battle + 54), 14, theme.MUTED, align="right"
        )
        pen.spot(f"strength.{way}", (pen.width - 130, battle + 16, 108, 48), tip=words("tip.run.strength"))
        goal = objective_text(words, place_units(scenario, cast, Dice(0)), PROTAGONIST)
        self._paint_rows(
            pen, f"before.{way}", battle + 72, [("flag", goal, ""), *_camp(words, library, stop)]
        )
        widgets.heading(pen, words("run.reward"), (22, rewards), width)
        self._paint_rows(pen, f"reward.{way}", rewards + 14, list(self._rewards(stop)))
        choose = partial(self._choose, way)
        widgets.button(pen, f"way.{way}", (22, foot, width, 46), words("campaign.this_way"), choose, size=18)

    def _paint_rows(self, pen: Pen, id: str, top: float, rows: list[tuple[str, str, str]]) -> None:
        """Each is an icon, a line and its tooltip."""
        for number, (icon, text, tip) in enumerate(rows[:3]):
            row = FRect(22, top + _ROW * number, pen.width - 44, _ROW)
            pen.icon(icon, (row.left + 13, row.centery), 25)
            pen.text(text, (row.left + 34, row.centery), 16, room=row.width - 34)
            if tip:
                pen.spot(f"{id}.{number}", row, tip=tip)

    def _rewards(self, stop: RunStop) -> Iterator[tuple[str, str, str]]:
        session, words, library = self.session, self.host.words, self.host.library
        if stop.encounter.boss:
            yield "leader", words("run.last_battle"), stop.story_in(words.language)
            return
        for name in stop.recruits:
            kind = words.name(session.journey.base(name))
            yield "ally", words("run.joins", name=session.name(name), kind=kind), session.about(name)
        if stop.loot:
            yield (
                "sword",
                gifts_text(words, library, stop.loot),
                _gear_tip(words, library, dict.fromkeys(stop.loot)),
            )
        if stop.coins:
            yield "coin", words("campaign.spoils.coins", count=stop.coins), ""
        if stop.days:
            yield "asleep", words("run.days", count=stop.days), ""
        if not (stop.recruits or stop.loot or stop.coins or stop.days):
            yield "rank", words("run.only_rank"), ""

    def _paint_company(self, pen: Pen) -> None:
        session, company = self.session, self.session.company
        pen.frame()
        width = min(pen.width - 40, 220 * len(company))
        cells = widgets.columns(((pen.width - width) / 2, 12, width, pen.height - 24), len(company), 14)
        for hero, cell in zip(company, cells, strict=True):
            pen.portrait(figure_of(self.host, hero), cell.topleft, cell.height)
            x, room, share = (
                cell.left + cell.height + 8,
                cell.width - cell.height - 8,
                hero.hp / hero.creature.hp,
            )
            used = pen.text(f"{hero.hp}/{hero.creature.hp}", (cell.right, cell.top + 11), 14, align="right")
            pen.text(session.name(hero.name), (x, cell.top + 11), 16, face="bold", room=room - used - 4)
            widgets.bar(pen, (x, cell.top + 25, room, 11), share, theme.DANGER if share < 0.5 else theme.HP)
            widgets.bar(pen, (x, cell.top + 40, room, 8), hero.mp / max(1, hero.creature.mp), theme.MP)


def _camp(words: Words, library: Library, stop: RunStop) -> Iterator[tuple[str, str, str]]:
    """What the camp before the battle has."""
    if stop.heals:
        yield "heal", words("run.heals"), ""
    elif stop.beds or stop.treatments:
        care = words("run.care", beds=stop.beds, treatments=stop.treatments)
        yield "asleep", care, words("tip.run.care")
    if stop.pedlar:
        line = words(
            "run.pedlar",
            count=len(stop.pedlar),
            least=min(stop.pedlar.values()),
            most=max(stop.pedlar.values()),
        )
        yield "item", line, _gear_tip(words, library, stop.pedlar)


def _gear_tip(words: Words, library: Library, prices: Mapping[str, int | None]) -> str:
    lines = []
    for id, price in prices.items():
        name = words.name(piece := library.gift(id))
        what = (
            name
            if price is None
            else words("campaign.whose", what=name, name=words("campaign.coins_left", count=price))
        )
        lines.append(words("aim.part", what=what, text=gear_text(words, piece)))
    return "\n".join(lines)
