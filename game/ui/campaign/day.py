"""The HP and MP that a day in camp restored, with the dice rolled."""

from pygame import FRect

from game.rules.camp.days import Gain, Mending
from game.ui.campaign.company import paint_gauge, paint_hero
from game.ui.campaign.session import CampaignSession
from game.ui.kit import theme, widgets
from game.ui.kit.pen import Pen
from game.ui.scene import Popup

_ROW = 82


class DayScene(Popup):
    def __init__(self, session: CampaignSession, mendings: list[Mending]) -> None:
        super().__init__(session.host)
        self._session, self.mendings = session, mendings
        self.host.sounds.play("dice" if any(each.hp.faces or each.mp.faces for each in mendings) else "heal")
        self.size = 1100, 162 + _ROW * len(self.mendings)

    def paint(self, pen: Pen) -> None:
        words = pen.words
        pen.frame()
        widgets.title(pen, words("campaign.day", day=self._session.progress.camp.days_spent), 42)
        for number, (hero, duty, hp, mp) in enumerate(self.mendings):
            row = FRect(24, 78 + _ROW * number, pen.width - 48, _ROW - 6)
            paint_hero(pen, self._session, hero, row)
            left, right = widgets.columns((row.left + 200, row.top + 6, row.width - 214, 28), 2, 36)
            paint_gauge(pen, left, "hp", hero.hp, hp.amount, hero.creature.hp)
            paint_gauge(pen, right, "mp", hero.mp, mp.amount, hero.creature.mp)
            _paint_roll(pen, left.move(0, 33), words(f"campaign.{duty.care}"), hp, theme.HP)
            _paint_roll(pen, right.move(0, 33), words(f"campaign.{duty.rest}"), mp, theme.MP)
        box = pen.width / 2 - 130, pen.height - 72, 260, 48
        widgets.button(pen, "ok", box, words("ok"), self.host.pop, "gold")


def _paint_roll(pen: Pen, line: FRect, duty: str, gain: Gain, colour: str) -> None:
    pen.text(duty, line.midleft, 14, theme.MUTED, room=76)
    x, room = line.left + 82, line.width - 130
    if gain.check:
        sure = f"+{gain.sure}" if gain.sure else ""
        pitch = min(27, (room - 28) / max(1, len(gain.faces)))
        for number, face in enumerate(gain.faces):
            missed = face < gain.check.least_face
            pen.die((x + pitch * (number + 0.5), line.centery), pitch - 3, face, hollow=missed)
        pen.text(sure, (x + pitch * len(gain.faces) + 4, line.centery), 15, face="bold")
    else:
        text = pen.words("campaign.no_roll" if gain.sure else "campaign.full")
        pen.text(text, (x, line.centery), 14, theme.FAINT, room=room)
    if gain.check or gain.sure:
        pen.text(
            f"+{gain.amount}", line.midright, 20, colour if gain.amount else theme.FAINT, "heavy", "right"
        )
