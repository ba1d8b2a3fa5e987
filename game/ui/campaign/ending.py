"""The campaign's last screen: its closing story, and the heroes in a row."""

from collections.abc import Callable, Iterable
from functools import partial

from pygame import FRect

from game.ui.campaign.road import ROAD_HEIGHT, paint_road
from game.ui.campaign.session import CampaignSession
from game.ui.common.backdrop import MenuScene
from game.ui.kit import theme, widgets
from game.ui.kit.figures import sprite
from game.ui.kit.panels import Panels
from game.ui.kit.pen import Pen
from game.ui.scene import Host, centred


def paint_line_up(pen: Pen, host: Host, box: FRect, roster: Iterable[tuple[str, str]]) -> None:
    """Each hero's figure, above its name."""
    heroes = list(roster)
    for cell, (name, creature) in zip(widgets.columns(box, len(heroes), 0), heroes, strict=True):
        size = min(cell.width, cell.height - 24)
        figure = sprite(host.figures.of(host.library, creature, 1), (pen.px(size), pen.px(size)), left=False)
        pen.surface.blit(figure, figure.get_rect(midbottom=(pen.px(cell.centerx), pen.px(cell.bottom - 24))))
        name = pen.words.own("name", name)
        pen.title(name, (cell.centerx, cell.bottom - 10), 18, cell.width - 8, theme.BRASS)


class EndingScene(MenuScene):
    def __init__(self, session: CampaignSession, go_back: Callable[[str], object]) -> None:
        super().__init__(session.host)
        self.session, self._go_back = session, go_back

    def layout(self, panels: Panels, area: FRect) -> None:
        box = centred(area, 1360, 720)
        below = box.left, box.top + ROAD_HEIGHT + 12, box.width, box.height - ROAD_HEIGHT - 12
        panels.add("ending", below, self._paint)
        road = partial(paint_road, session=self.session, go_back=self._go_back)
        panels.add("road", (*box.topleft, box.width, ROAD_HEIGHT), road)

    def _paint(self, pen: Pen) -> None:
        session, words, middle = self.session, pen.words, pen.width / 2
        ending = session.campaign.definition.ending
        pen.frame()
        pen.title(ending.title_in(words.language), (middle, 62), 46, 900, theme.GOLD)
        pen.paragraph(ending.story_in(words.language), (middle - 450, 110), 900, 19, theme.TEXT, "centre", 5)
        paint_line_up(
            pen,
            self.host,
            FRect(middle - 520, 230, 1040, 220),
            [(n, session.campaign.heroes[n].creature) for n in session.journey.joined],
        )
        level = words(f"player.{session.progress.level}")
        summary = words("campaign.summary", count=session.days_left, level=level)
        pen.caption(summary, (middle, pen.height - 112), 18, 900)
        box = middle - 150, pen.height - 80, 300, 52
        widgets.button(pen, "home", box, words("result.title"), self.host.home, "gold", size=18)
