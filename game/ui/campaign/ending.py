"""The end of the road."""

from collections.abc import Callable
from functools import partial

from pygame import FRect, Surface

from game.ui.campaign.road import ROAD_HEIGHT, paint_road
from game.ui.campaign.session import CampaignSession
from game.ui.campaign.story import draw_fireside
from game.ui.kit import theme, widgets
from game.ui.kit.lettering import Span
from game.ui.kit.panels import Panels
from game.ui.kit.pen import Pen
from game.ui.scene import Scene


class EndingScene(Scene):
    def __init__(self, session: CampaignSession, reopen: Callable[[], object]) -> None:
        super().__init__(session.host)
        self.session, self._reopen = session, reopen

    def music(self) -> str:
        return "camp"

    def draw_ground(self, screen: Surface) -> None:
        draw_fireside(screen, self.session)

    def layout(self, panels: Panels, area: FRect) -> None:
        road = partial(paint_road, session=self.session, reopen=self._reopen)
        panels.add("road", (area.centerx - 680, 14, 1360, ROAD_HEIGHT), road)
        panels.add("ending", (area.centerx - 520, ROAD_HEIGHT + 24, 1040, 230), self._paint_story)
        panels.add("summary", (area.centerx - 520, area.height - 186, 1040, 172), self._paint_summary)

    def _paint_story(self, pen: Pen) -> None:
        ending, language = self.session.journey.ending, pen.words.language
        pen.title(ending.title_in(language), (pen.width / 2, 44), 40, 900, theme.GOLD)
        box, story = (50, 78, pen.width - 100, pen.height - 94), [Span(ending.story_in(language))]
        widgets.scrolling_text(pen, "story", box, story, 21, self.scroll, "centre")

    def _paint_summary(self, pen: Pen) -> None:
        journey, words, middle = self.session.journey, pen.words, pen.width / 2
        pen.frame()
        level = words(f"player.{journey.progress.level}")
        pen.text(
            words("campaign.summary", count=journey.days_left, level=level),
            (middle, 34),
            19,
            align="centre",
            room=900,
        )
        rewarded = [id for id, stop in journey.stops_won.items() if stop.reward or id in journey.camp.goals]
        notes = [words("campaign.goals_met", count=len(journey.camp.goals), most=len(rewarded))] * bool(
            rewarded
        )
        if dead := [self.session.name(name) for name in journey.camp.dead]:
            notes.append(words("campaign.spoils.dead", what=words.join(dead)))
        pen.caption("   ".join(notes), (middle, 66), 17, 900)
        box = middle - 150, pen.height - 74, 300, 52
        widgets.button(pen, "home", box, words("result.title"), self.host.home, "gold", size=18)
