"""What can be changed on the road."""

from collections.abc import Callable

from game.ai.levels import OPPONENT_LEVELS, OpponentLevel
from game.ui.campaign.session import CampaignSession
from game.ui.kit import theme, widgets
from game.ui.kit.pen import Pen
from game.ui.scene import Popup


def paint_levels(pen: Pen, y: float, level: OpponentLevel, pick: Callable[[OpponentLevel], object]) -> None:
    words, width = pen.words, pen.width - 80
    widgets.heading(pen, words("campaign.level"), (40, y), width)
    labels = words.each("player", OPPONENT_LEVELS)
    widgets.choice(pen, "level", (40, y + 16, width, 42), labels, level, pick, size=17)
    pen.caption(words(f"tip.player.{level}"), (pen.width / 2, y + 76), 15, width)


class OptionsScene(Popup):
    size = 680, 400

    def __init__(self, session: CampaignSession, start_over: Callable[[], object]) -> None:
        super().__init__(session.host)
        self._session, self._start_over = session, start_over

    def _set_level(self, level: OpponentLevel) -> None:
        self._session.change(lambda journey: journey.with_level(level))

    def paint(self, pen: Pen) -> None:
        words, progress, width = pen.words, self._session.progress, pen.width - 80
        widgets.menu_frame(pen, words("campaign.options"), self.host.pop)
        paint_levels(pen, 88, progress.level, self._set_level)
        widgets.heading(pen, words("campaign.fallen"), (40, 208), width)
        rule = words("tip.campaign.mortal" if progress.mortal else "tip.campaign.carried")
        pen.paragraph(rule, (40, 226), width, 16, theme.TEXT, most_lines=3)
        again, done = widgets.columns((40, pen.height - 80, width, 50), 2, 12)
        label, tip = words("campaign.start_over"), words("tip.campaign.start_over")
        widgets.button(pen, "start_over", again, label, self._start_over, icon="undo", tip=tip)
        widgets.button(pen, "ok", done, words("ok"), self.host.pop, "gold")
