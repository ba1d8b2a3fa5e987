"""The camp's panel about the battle that comes next."""

from collections import Counter

import pygame
from pygame import FRect

from game.rules.data.library import Library
from game.rules.data.scenario import PROTAGONIST, Scenario, allied_sides
from game.rules.rolls.dice import Dice
from game.turns.controller import place_units
from game.ui.campaign.session import CampaignSession
from game.ui.common.wording import map_text, objective_text
from game.ui.field.callouts import gifts_text
from game.ui.field.opening import draw_opening
from game.ui.field.view import FieldView
from game.ui.kit import theme, widgets
from game.ui.kit.lettering import Span
from game.ui.kit.pen import Pen
from game.ui.scene import Host


class NextBattle:
    def __init__(self, session: CampaignSession) -> None:
        self._session, self._skirmish = session, session.skirmish(session.journey.stop_id)
        self._view = FieldView(self._skirmish.tiled, session.host.figures)
        self.scroll = widgets.Scroll()

    def paint(self, pen: Pen) -> None:
        journey, words, width, extent = self._session.journey, pen.words, pen.width - 48, self._view.extent
        scenario, library = journey.fielded(self._skirmish.scenario)
        pen.frame()
        widgets.heading(pen, words("campaign.next"), (24, 28), width)
        pen.text(self._session.battle_title(journey.stop_id), (24, 58), 24, theme.GOLD, "title", room=width)
        room = FRect(24, 80, width, min(width * extent.y / extent.x, pen.height * 0.4))
        paint_preview(pen, room, self._view, scenario, library)
        y = paint_foes(pen, self._session.host, FRect(24, room.bottom + 12, width, 46), scenario) + 14
        goal = objective_text(words, place_units(scenario, library, Dice(0)), PROTAGONIST)
        parts = [Span(f"{goal}\n", theme.TEXT, "bold")]
        if optional := words.pick(scenario.texts, "goal_text"):
            parts.append(Span(words("campaign.optional", goal=optional) + "\n", theme.BRASS))
        if optional and journey.stop.reward:
            reward = gifts_text(words, library, journey.stop.reward)
            parts.append(Span(words("campaign.spoils.reward", what=reward) + "\n", theme.BRASS))
        briefing = map_text(words, self._skirmish.tiled, "briefing", scenario.briefing)
        parts.append(Span(briefing, theme.MUTED))
        widgets.scrolling_text(pen, "briefing", (24, y, width, pen.height - y - 16), parts, 16, self.scroll)


def paint_preview(pen: Pen, box: FRect, view: FieldView, scenario: Scenario, library: Library) -> None:
    room = pen.pixels(box)
    fit = min(room.width / view.extent.x, room.height / view.extent.y)
    # Drawn large and then shrunk, so that it fills its room whatever the size of a square.
    square = max(2, min(48, round(2 * fit)))
    picture = pygame.transform.smoothscale_by(draw_opening(view, scenario, library, square), fit / square)
    place = picture.get_rect(center=room.center)
    pen.surface.blit(picture, place)
    pygame.draw.rect(pen.surface, theme.BORDER, place.inflate(2, 2), max(1, pen.px(1.6)))


def foes_in(scenario: Scenario) -> Counter[str]:
    """The creatures that are there at the start, or are due."""
    ours = allied_sides(scenario.teams, PROTAGONIST)
    coming = (unit for unit in scenario.units if unit.arrives or not unit.absent)
    return Counter(unit.creature for unit in coming if unit.side not in ours)


def paint_foes(pen: Pen, host: Host, box: FRect, scenario: Scenario, prefix: str = "") -> float:
    """Returns the y below them. `prefix` sets their spots' ids apart from those of another row."""
    foes = foes_in(scenario)
    size = min(box.height, box.width / max(1, len(foes)) / 1.3)
    for number, (id, count) in enumerate(foes.items()):
        creature, x = host.library.creatures[id], box.left + 1.3 * size * number
        pen.portrait(host.figures.of(host.library, id, 2), (x, box.top), size)
        if count > 1:
            pen.badge(2, (x + size - 2, box.top + size - 7), 24, count)
        tip = f"{pen.words.name(creature)}\n{pen.words.about(creature)}"
        pen.spot(f"{prefix}foe.{id}", (x, box.top, size, size), tip=tip)
    return box.top + size
