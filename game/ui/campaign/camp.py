"""The camp before a battle: the story, the next briefing, and the days that the company spends."""

import random
from collections import Counter
from functools import partial

import pygame
from pygame import FRect

from game.records.campaign.files import FILE_NOTE, begin_battle
from game.records.campaign.progress import Progress
from game.rules.camp.days import flaw_in, sensible_plan
from game.rules.data.scenario import PROTAGONIST, allied_sides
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
from game.ui.kit.lettering import Span
from game.ui.kit.panels import Panels
from game.ui.kit.pen import Pen
from game.ui.scene import Scene, centred

_GAP, _STORY_WIDTH, _FOOT = 12, 450, 72


def scene_for_session(session: CampaignSession) -> Scene:
    """Raises BadInput if the next map cannot be read."""
    if stop := session.progress.camp.stop:
        return CampScene(session, stop)
    return EndingScene(session, partial(_ask_to_go_back, session))


def _ask_to_go_back(session: CampaignSession, stop: str) -> None:
    host, words = session.host, session.host.words

    def go_back() -> None:
        if not session.reload():
            session.advance(session.progress.back_at(stop))
        host.swap(scene_for_session(session))

    place = session.campaign.definition.road[stop].title_in(words.language)
    days = session.journey.back_at(stop).days_left
    key = "campaign.start_over_text" if stop == session.progress.camp.stop else "campaign.go_back_text"
    answers = ("campaign.go_back", go_back), ("cancel", None)
    host.push(Dialog(host, place, words(key, count=days), answers))


class CampScene(MenuScene):
    def __init__(self, session: CampaignSession, stop: str) -> None:
        super().__init__(session.host)
        self.session, self._id, self._stop = session, stop, session.campaign.definition.road[stop]
        self._skirmish = session.campaign.skirmish(stop, self.host.library)
        self._view = FieldView(self._skirmish.tiled, self.host.figures)
        self._under_way = session.battle_under_way()
        self._scrolls = {"story": widgets.Scroll(), "briefing": widgets.Scroll()}
        self.plan = sensible_plan(self.host.library, session.company, self.session.journey.means)

    def music(self) -> str:
        return "camp"

    def layout(self, panels: Panels, area: FRect) -> None:
        box = centred(area, 1560, 860)
        top, height = box.top + ROAD_HEIGHT + _GAP, box.height - ROAD_HEIGHT - _GAP
        story = FRect(box.left, top, _STORY_WIDTH, height)
        company = FRect(story.right + _GAP, top, box.right - story.right - _GAP, height)
        road = partial(paint_road, session=self.session, go_back=partial(_ask_to_go_back, self.session))
        revision = (self.session.progress.revision,)
        panels.add("story", story, self._paint_story, (revision, *map(repr, self._scrolls.values())))
        panels.add("company", company, self._paint_company)
        panels.add("road", (*box.topleft, box.width, ROAD_HEIGHT), road, revision)

    def _suggest(self) -> None:
        self.plan = sensible_plan(self.host.library, self.session.company, self.session.journey.means)

    def _reopened(self) -> bool:
        """Whether another window has changed the campaign, which is then shown in place of this camp."""
        if changed := self.session.reload():
            self.host.swap(scene_for_session(self.session))
        return changed

    def _rest(self) -> None:
        if self._reopened():
            return
        session = self.session
        journey, mendings = session.journey.rested(self.plan)
        session.advance(journey.progress)
        self._under_way = None
        self.host.push(DayScene(session, mendings))

    def _begin_battle(self) -> None:
        if self._reopened():
            return
        session, seed = self.session, random.randrange(1 << 31)
        match = session.battle_under_way() or begin_battle(session.journey, self._skirmish.scenario, seed)
        match.notes[FILE_NOTE] = session.path.name
        self.host.open_battle(match)

    def _paint_story(self, pen: Pen) -> None:
        host, words, width = self.host, pen.words, pen.width - 48
        tiled = self._skirmish.tiled
        scenario, library = self.session.journey.fielded(self._skirmish.scenario)
        pen.frame()
        widgets.title(pen, self._stop.title_in(words.language), 36, 26)
        y = self._paint_text(pen, "story", Span(self._stop.story_in(words.language)), 66, 17, 7) + 26
        widgets.heading(pen, words("campaign.next"), (24, y), width)
        title = map_text(host.words, tiled, "title", scenario.title)
        pen.text(title, (24, y + 27), 20, theme.GOLD, "title", room=width)
        goal = objective_text(words, place_units(scenario, library, Dice(0)), PROTAGONIST)
        pen.text(goal, (24, y + 54), 16, face="bold", room=width)
        briefing = map_text(host.words, tiled, "briefing", scenario.briefing)
        y = self._paint_text(pen, "briefing", Span(briefing, theme.MUTED), y + 70, 16, 6) + 10
        y = self._paint_foes(pen, FRect(24, y + 2, width, 46)) + 12
        room = pen.pixels((24, y, width, pen.height - y - 20))
        fit = min(room.width / tiled.width, room.height / tiled.height)
        # Drawn large and then shrunk, so that it fills its room whatever the size of a square.
        square = max(2, min(48, round(2 * fit)))
        picture = pygame.transform.smoothscale_by(
            draw_opening(self._view, scenario, library, square), fit / square
        )
        place = picture.get_rect(midbottom=room.midbottom)
        pen.surface.blit(picture, place)
        pygame.draw.rect(pen.surface, theme.BORDER, place.inflate(2, 2), max(1, pen.px(1.6)))

    def _paint_text(self, pen: Pen, id: str, text: Span, y: float, size: float, most_lines: int) -> float:
        """Returns the y below it."""
        height = min(most_lines, len(pen.wrap([text], pen.width - 48, size))) * pen.line_height(size) + 1
        widgets.scrolling_text(pen, id, (24, y, pen.width - 48, height), [text], size, self._scrolls[id])
        return y + height

    def _paint_foes(self, pen: Pen, box: FRect) -> float:
        """Returns the y below them."""
        library = self.host.library
        ours = allied_sides(self._skirmish.scenario.teams, PROTAGONIST)
        foes = Counter(
            unit.creature
            for unit in self._skirmish.scenario.units
            if unit.side not in ours and (unit.arrives or not unit.absent)
        )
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
        session, words, means = self.session, pen.words, self.session.journey.means
        flaw = flaw_in(self.plan, session.company, means, session.days_left)
        why = words(f"campaign.flaw.{flaw}", **means._asdict()) if flaw else ""
        idle = why if flaw in ("no_need", "no_days") else ""
        pen.frame()
        box = FRect(20, 18, pen.width - 40, pen.height - 18 - _FOOT - 24)
        paint_company(pen, box, session, means, self.plan, idle)
        note = why or words("campaign.under_way" if self._under_way else "campaign.advice")
        colour = theme.DANGER if why and not idle else theme.MUTED
        pen.text(note, (pen.width / 2, box.bottom + 9), 15, colour, align="centre", room=box.width)
        again, suggest, rest, march = _shares(FRect(20, pen.height - _FOOT, box.width, 52), 5, 4, 6, 7)
        widgets.button(
            pen,
            "start_over",
            again,
            words("campaign.start_over"),
            partial(_ask_to_go_back, session, self._id),
            icon="undo",
            tip=words("tip.campaign.start_over"),
            why="" if self._under_way or _has_rested(session.progress) else words("campaign.nothing_to_undo"),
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
    return progress.camp.days_spent != progress.arrivals[-1].days_spent


def _shares(box: FRect, *weights: int) -> list[FRect]:
    unit = (box.width - 10 * (len(weights) - 1)) / sum(weights)
    return [
        FRect(box.left + unit * sum(weights[:number]) + 10 * number, box.top, unit * weight, box.height)
        for number, weight in enumerate(weights)
    ]
