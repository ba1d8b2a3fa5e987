"""The camp before a battle: the company round its fire, the story, and what comes next."""

import random
from collections.abc import Callable
from dataclasses import replace
from functools import partial

import pygame
from pygame import FRect

from game.records import Match
from game.records.campaign.files import FILE_NOTE, begin_battle
from game.records.campaign.journey import Journey
from game.records.match import proposed_seats
from game.rules.camp import muster
from game.rules.camp.days import Hero, Mending, sensible_plan
from game.rules.data.library import Library
from game.rules.data.scenario import Scenario
from game.ui.campaign.care import CareScene, why_no_rest
from game.ui.campaign.fireside import camp_picture, draw_company, hero_columns
from game.ui.campaign.gear import GearScene
from game.ui.campaign.next_battle import NextBattle
from game.ui.campaign.options import OptionsScene
from game.ui.campaign.picks import PickScene
from game.ui.campaign.road import ROAD_HEIGHT, ask_to_go_back, paint_road
from game.ui.campaign.session import CampaignSession
from game.ui.campaign.story import open_in_turn, stop_scenes
from game.ui.common.backdrop import MenuScene
from game.ui.kit import shapes, theme, widgets
from game.ui.kit.lettering import Span
from game.ui.kit.panels import Panels
from game.ui.kit.pen import Pen
from game.ui.placing import PlacingScene
from game.ui.scene import centred

_GAP, _BATTLE_WIDTH, _FOOT, _CARD = 10, 410, 84, 140


class CampScene(MenuScene):
    """`reopen` closes it and opens the campaign afresh. Raises BadInput if the map cannot be read."""

    def __init__(self, session: CampaignSession, reopen: Callable[[], object]) -> None:
        super().__init__(session.host)
        self.session, self._reopen, self._way = session, reopen, session.progress.way
        self._scenario = session.skirmish(session.journey.stop_id).scenario
        self._next = NextBattle(session)
        self._left_battle = session.battle_under_way()
        # The last day of rest, while nothing has changed since.
        self._day: tuple[int, list[Mending]] = -1, []

    def music(self) -> str:
        return "camp"

    def update(self, ms: int) -> None:
        if self.session.progress.way != self._way or self.session.journey.ways:
            # Another window has moved the company.
            self._reopen()

    def offer_picks(self) -> None:
        if self._picks_due and not self._under_way:
            self._pick()

    @property
    def _picks_due(self) -> int:
        return sum(self.session.journey.picks_due(hero.name) for hero in self.session.company)

    @property
    def _under_way(self) -> Match | None:
        return self._left_battle if self._left_battle and self.session.began_here(self._left_battle) else None

    def _pick(self) -> None:
        self.host.push(PickScene(self.session, self._scenario))

    def _equip(self, name: str = "", shop: bool = False) -> None:
        self.host.push(GearScene(self.session, self._scenario, name or self.session.company[0].name, shop))

    def _rest(self) -> None:
        journey = self.session.journey
        rested, mendings = journey.rested(sensible_plan(journey.library, journey.company, journey.means))
        if self.session.change(lambda _: rested):
            self._day = rested.progress.revision, mendings
            self.host.sounds.play("heal")

    def _toggle(self, name: str) -> None:
        marchers = tuple(set(self.session.journey.marchers(self._scenario)) ^ {name})
        self.session.change(lambda journey: journey.with_camp(marchers=tuple(sorted(marchers))))

    def _resume(self) -> None:
        if not self.session.reload() and (match := self.session.battle_under_way()):
            for side, seat in match.seats.items():
                if seat.player != "person":
                    match.seats[side] = replace(seat, player=self.session.progress.level)
            self._open(match)

    def _march(self) -> None:
        if not self.session.reload():
            scenes = stop_scenes(self.session, self.session.journey.stop_id, "before")
            open_in_turn(self.session, scenes, self._place)

    def _place(self) -> None:
        host, journey = self.host, self.session.journey
        scenario, library = journey.fielded(self._scenario)
        units = enumerate(scenario.units)
        heroes = [number for number, unit in units if muster.is_hero(unit) and not unit.starts_absent]

        begin = partial(self._begin, library=library)
        if heroes and muster.deploy_zone(scenario):
            sides = [scenario.units[number].side for number in heroes]
            placing = replace(scenario, players=dict.fromkeys(sides, "person"))
            seated = proposed_seats(placing, journey.progress.level)
            tiled = self.session.skirmish(journey.stop_id).tiled
            host.push(PlacingScene(host, tiled, scenario, library, seated, begin, heroes))
        else:
            begin(scenario)

    def _begin(self, placed: Scenario, library: Library) -> None:
        self._open(begin_battle(self.session.journey, placed, library, random.randrange(1 << 31)))

    def _open(self, match: Match) -> None:
        match.notes[FILE_NOTE] = self.session.path.name
        self.host.open_battle(match)

    def layout(self, panels: Panels, area: FRect) -> None:
        if self.session.progress.way != self._way:
            return
        box, revision = centred(area, 1560, 860), self.session.progress.revision
        top, height = box.top + ROAD_HEIGHT + _GAP, box.height - ROAD_HEIGHT - _FOOT - 2 * _GAP
        road = partial(paint_road, session=self.session, reopen=self._reopen)
        panels.add("company", (box.left, top, box.width - _BATTLE_WIDTH - _GAP, height), self._paint_company)
        battle = box.right - _BATTLE_WIDTH, top, _BATTLE_WIDTH, height
        panels.add("battle", battle, self._next.paint, (revision, self._next.scroll.first))
        panels.add("road", (*box.topleft, box.width, ROAD_HEIGHT), road, (revision,))
        panels.add("orders", (box.left, box.bottom - _FOOT, box.width, _FOOT), self._paint_orders)

    def _paint_company(self, pen: Pen) -> None:
        journey, words, feet = self.session.journey, pen.words, pen.height - _CARD - 12
        company, going = journey.company, journey.marchers(self._scenario)
        pen.frame()
        inner = pen.pixels((6, 6, pen.width - 12, pen.height - 12))
        picture = camp_picture(inner.size, pen.px(feet - 22)).copy()
        picture.blit(
            shapes.rounded(inner.size, 20 * pen.scale, "#ffffff"), special_flags=pygame.BLEND_RGBA_MULT
        )
        pen.surface.blit(picture, inner)
        pen.title(journey.stop.title_in(words.language), (pen.width / 2, 44), 34, pen.width - 80, theme.GOLD)
        story = [Span(journey.stop.story_in(words.language))]
        widgets.scrolling_text(pen, "story", (60, 76, pen.width - 120, 124), story, 18, self.scroll, "centre")
        cells = hero_columns(FRect(14, feet - 190, pen.width - 28, 190), len(company))
        lit = [hero.name in going for hero in company]
        draw_company(pen.surface, self.host, list(map(pen.pixels, cells)), company, lit)
        for number, (hero, cell) in enumerate(zip(company, cells, strict=True)):
            self._paint_card(
                pen, FRect(cell.left + 3, feet + 2, cell.width - 6, _CARD - 6), number, hero, going
            )

    def _paint_card(self, pen: Pen, card: FRect, number: int, hero: Hero, going: list[str]) -> None:
        journey, words = self.session.journey, pen.words
        pen.box(card, theme.PANEL, theme.PANEL_FOOT, theme.LINE, opacity=0.92)
        pen.title(self.session.name(hero.name), (card.centerx, card.top + 19), 19, card.width - 10)
        day = self._day[1][number] if self._day[0] == journey.progress.revision else None
        for row, (stat, now, most) in enumerate(
            (("hp", hero.hp, hero.creature.hp), ("mp", hero.mp, hero.creature.mp))
        ):
            y, gain = card.top + 43 + 27 * row, getattr(day, stat).amount if day else 0
            colour = theme.MP if row else theme.DANGER if 2 * now < most else theme.HP
            label = f"+{gain}" if gain else words(f"stat.{stat}")
            pen.text(label, (card.left + 8, y), 14, colour if gain else theme.MUTED, "bold")
            pen.text(f"{now}/{most}", (card.right - 8, y), 14, face="bold", align="right")
            widgets.bar(
                pen,
                (card.left + 7, y + 8, card.width - 14, 8),
                now / max(1, most),
                colour,
                gain / max(1, most),
            )
        if journey.picks_due(hero.name):
            pen.icon("rank", (card.right - 12, card.top - 4), 30)
        about = self.session.about(hero.name)
        pen.spot(
            f"hero.{number}",
            (card.left, card.top - 130, card.width, 222),
            partial(self._equip, hero.name),
            about,
        )
        marches = hero.name in going
        label, box = (
            words("campaign.marches" if marches else "campaign.stays"),
            (card.left + 5, card.bottom - 37, card.width - 10, 32),
        )
        if hero.name in journey.bound_to_march(self._scenario) or going == [hero.name]:
            pen.text(label, FRect(box).center, 14, theme.GOLD, "bold", "centre", box[2])
            pen.spot(f"marches.{number}", box, tip=words("campaign.must_march")).skips_focus = True
        else:
            toggle, tip = partial(self._toggle, hero.name), words("tip.campaign.marches")
            full = not marches and len(going) >= journey.most_marchers(self._scenario)
            why = words("campaign.full_march", count=len(going)) if full else ""
            look: widgets.Look = "chosen" if marches else "plain"
            widgets.button(pen, f"marches.{number}", box, label, toggle, look, tip=tip, why=why, size=14)

    def _paint_orders(self, pen: Pen) -> None:
        session, journey, words, push = self.session, self.session.journey, pen.words, self.host.push
        pen.frame()
        left = FRect(18, 16, pen.width - _BATTLE_WIDTH - _GAP - 18, 52)
        cells = iter(widgets.columns(left, 4 + bool(journey.stop.pedlar)))

        def button(id: str, icon: str, act: Callable[[], object], why: str = "", key: str = "") -> None:
            label, tip = words(f"campaign.{id}"), words(f"tip.campaign.{id}")
            widgets.button(pen, id, next(cells), label, act, icon=icon, tip=tip, why=why, key=key, size=17)

        self._paint_options(pen, next(cells))
        button("gear", "item", self._equip)
        if journey.stop.pedlar:
            button("pedlar", "coin", partial(self._equip, shop=True))
        button("care", "heal", lambda: push(CareScene(session)), why_no_rest(session))
        button("rest", "asleep", self._rest, why_no_rest(session), key="rest")
        self._paint_onward(pen, FRect(pen.width - _BATTLE_WIDTH, 16, _BATTLE_WIDTH - 18, 52), journey)

    def _paint_options(self, pen: Pen, box: FRect) -> None:
        start_over = partial(ask_to_go_back, self.session, self._reopen, self.session.journey.stop_id)
        label, tip = pen.words("campaign.options"), pen.words("tip.campaign.options")
        show = partial(self.host.push, OptionsScene(self.session, start_over))
        widgets.button(pen, "options", box, label, show, icon="menu", tip=tip, size=17)

    def _paint_onward(self, pen: Pen, box: FRect, journey: Journey) -> None:
        words, going = pen.words, len(journey.marchers(self._scenario))
        id, label, icon, act = "march", words("campaign.march"), "clash", self._march
        if len(journey.company) > going:
            label = words("campaign.march_of", count=going, most=journey.most_marchers(self._scenario))
        if due := self._picks_due:
            id, label, icon, act = "picks", words("campaign.picks_due", count=due), "rank", self._pick
        if self._under_way:
            first, second = (
                FRect(*box.topleft, 140, box.height),
                FRect(box.left + 148, box.top, box.width - 148, box.height),
            )
            label = label if due else words("campaign.anew")
            widgets.button(pen, id, first, label, act, tip="" if due else words("tip.campaign.anew"))
            tip = words("campaign.under_way")
            widgets.button(
                pen, "resume", second, words("campaign.resume"), self._resume, "gold", tip=tip, size=17
            )
        else:
            widgets.button(pen, id, box, label, act, "gold", icon=icon, size=19)
