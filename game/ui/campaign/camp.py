"""The camp before a battle: the story, the next briefing, and the days that the company spends."""

import random
from collections import Counter
from functools import partial

import pygame
from pygame import FRect

from game.records.campaign import FILE_NOTE, Progress
from game.rules.camp.days import fielded, flaw_in, sensible_plan
from game.rules.flow.objectives import PROTAGONIST
from game.rules.rolls.dice import Dice
from game.turns.controller import place_units
from game.ui.campaign.company import paint_company
from game.ui.campaign.day import DayScene
from game.ui.campaign.ending import EndingScene
from game.ui.campaign.road import ROAD_HEIGHT, paint_road
from game.ui.campaign.session import CampaignSession
from game.ui.common.backdrop import MenuScene
from game.ui.common.dialog import Dialog
from game.ui.common.wording import map_text, objective_text
from game.ui.field.opening import draw_opening
from game.ui.field.view import FieldView
from game.ui.kit import theme, widgets
from game.ui.kit.panels import Panels
from game.ui.kit.pen import Pen
from game.ui.scene import Scene, centred

_GAP, _STORY_WIDTH, _FOOT = 12, 450, 72


def scene_for_journey(journey: CampaignSession) -> Scene:
    """Raises BadInput if the next map cannot be read."""
    if stop := journey.progress.camp.stop:
        return CampScene(journey, stop)
    return EndingScene(journey, partial(_ask_to_go_back, journey))


def _ask_to_go_back(journey: CampaignSession, stop: str) -> None:
    host, words = journey.host, journey.host.words

    def go_back() -> None:
        journey.go(journey.progress.back_at(stop))
        host.swap(scene_for_journey(journey))

    place = journey.campaign.tale.road[stop].title_in(words.language)
    days = journey.progress.back_at(stop).days_left(journey.campaign)
    key = "campaign.start_over_text" if stop == journey.progress.camp.stop else "campaign.go_back_text"
    answers = ("campaign.go_back", go_back), ("cancel", None)
    host.push(Dialog(host, place, words(key, count=days), answers))


class CampScene(MenuScene):
    def __init__(self, journey: CampaignSession, stop: str) -> None:
        super().__init__(journey.host)
        self.journey, self._id, self._stop = journey, stop, journey.campaign.tale.road[stop]
        self._skirmish = journey.campaign.skirmish(stop, self.host.library)
        self._view = FieldView(self._skirmish.tiled, self.host.figures)
        self._under_way = journey.battle_under_way()
        self.plan = sensible_plan(self.host.library, journey.company, self._stop.means)

    def layout(self, panels: Panels, area: FRect) -> None:
        box = centred(area, 1560, 860)
        top, height = box.top + ROAD_HEIGHT + _GAP, box.height - ROAD_HEIGHT - _GAP
        story = FRect(box.left, top, _STORY_WIDTH, height)
        company = FRect(story.right + _GAP, top, box.right - story.right - _GAP, height)
        road = partial(paint_road, journey=self.journey, go_back=partial(_ask_to_go_back, self.journey))
        revision = (self.journey.progress.revision,)
        panels.add("story", story, self._paint_story, revision)
        panels.add("company", company, self._paint_company)
        panels.add("road", (*box.topleft, box.width, ROAD_HEIGHT), road, revision)

    def _suggest(self) -> None:
        self.plan = sensible_plan(self.host.library, self.journey.company, self._stop.means)

    def _rest(self) -> None:
        journey = self.journey
        progress, mendings = journey.progress.rested(journey.campaign, self.host.library, self.plan)
        journey.go(progress)
        self._under_way = None
        self.host.push(DayScene(journey, mendings))

    def _begin_battle(self) -> None:
        journey, seed = self.journey, random.randrange(1 << 31)
        match = self._under_way or journey.progress.match(
            journey.campaign, self.host.library, self._skirmish, seed
        )
        match.notes[FILE_NOTE] = journey.path.name
        self.host.open_battle(match)

    def _paint_story(self, pen: Pen) -> None:
        host, words, width = self.host, pen.words, pen.width - 48
        tiled, scenario = self._skirmish.tiled, fielded(self._skirmish.scenario, self.journey.company)
        pen.frame()
        widgets.title(pen, self._stop.title_in(words.language), 36, 26)
        y = pen.paragraph(self._stop.story_in(words.language), (24, 66), width, 17, most_lines=7) + 26
        widgets.heading(pen, words("campaign.next"), (24, y), width)
        title = map_text(host.words, tiled, "title", scenario.title)
        pen.text(title, (24, y + 27), 20, theme.GOLD, "title", room=width)
        goal = objective_text(words, place_units(scenario, host.library, Dice(0)), PROTAGONIST)
        pen.text(goal, (24, y + 54), 16, face="bold", room=width)
        briefing = map_text(host.words, tiled, "briefing", scenario.briefing)
        y = pen.paragraph(briefing, (24, y + 70), width, 16, theme.MUTED, most_lines=6) + 10
        y = self._paint_foes(pen, FRect(24, y + 2, width, 46)) + 12
        room = pen.pixels((24, y, width, pen.height - y - 20))
        fit = min(room.width / tiled.width, room.height / tiled.height)
        # Drawn large and then shrunk, so that it fills its room whatever the size of a square.
        square = max(2, min(48, round(2 * fit)))
        picture = pygame.transform.smoothscale_by(
            draw_opening(self._view, scenario, host.library, square), fit / square
        )
        place = picture.get_rect(midbottom=room.midbottom)
        pen.surface.blit(picture, place)
        pygame.draw.rect(pen.surface, theme.BORDER, place.inflate(2, 2), max(1, pen.px(1.6)))

    def _paint_foes(self, pen: Pen, box: FRect) -> float:
        """Returns the y below them."""
        library = self.host.library
        foes = Counter(unit.creature for unit in self._skirmish.scenario.units if unit.side != PROTAGONIST)
        size = min(box.height, box.width / max(1, len(foes)) / 1.3)
        for number, (id, count) in enumerate(foes.items()):
            creature, x = library.creatures[id], box.left + 1.3 * size * number
            pen.portrait(self.host.figures.of(library, id, 2), (x, box.top), size)
            if count > 1:
                pen.badge(2, (x + size - 2, box.top + size - 7), 24, count)
            tip = f"{pen.words.name(creature)}\n{pen.words.about(creature)}"
            pen.spot(f"foe.{id}", (x, box.top, size, size), tip=tip)
        return box.top + size

    def _paint_company(self, pen: Pen) -> None:
        journey, words, means = self.journey, pen.words, self._stop.means
        flaw = flaw_in(self.plan, journey.company, means, journey.days_left)
        why = words(f"campaign.flaw.{flaw}", **means._asdict()) if flaw else ""
        idle = why if flaw in ("no_need", "no_days") else ""
        pen.frame()
        box = FRect(20, 18, pen.width - 40, pen.height - 18 - _FOOT - 24)
        paint_company(pen, box, journey, means, self.plan, idle)
        note = why or words("campaign.under_way" if self._under_way else "campaign.advice")
        colour = theme.DANGER if why and not idle else theme.MUTED
        pen.text(note, (pen.width / 2, box.bottom + 9), 15, colour, align="centre", room=box.width)
        again, suggest, rest, march = _shares(FRect(20, pen.height - _FOOT, box.width, 52), 5, 4, 6, 7)
        widgets.button(
            pen,
            "start_over",
            again,
            words("campaign.start_over"),
            partial(_ask_to_go_back, journey, self._id),
            icon="undo",
            tip=words("tip.campaign.start_over"),
            why="" if self._under_way or _has_rested(journey.progress) else words("campaign.nothing_to_undo"),
        )
        tip = words("tip.campaign.suggest")
        widgets.button(
            pen, "suggest", suggest, words("campaign.suggest"), self._suggest, icon="hint", tip=tip, why=idle
        )
        widgets.button(
            pen, "rest", rest, words("campaign.rest_a_day"), self._rest, key="rest", icon="heal", why=why
        )
        label = words("campaign.resume" if self._under_way else "campaign.march")
        widgets.button(pen, "march", march, label, self._begin_battle, "gold", icon="clash", size=19)


def _has_rested(progress: Progress) -> bool:
    return progress.camp != progress.arrivals[-1]


def _shares(box: FRect, *weights: int) -> list[FRect]:
    unit = (box.width - 10 * (len(weights) - 1)) / sum(weights)
    return [
        FRect(box.left + unit * sum(weights[:number]) + 10 * number, box.top, unit * weight, box.height)
        for number, weight in enumerate(weights)
    ]
