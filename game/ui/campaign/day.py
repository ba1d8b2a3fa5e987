"""The HP and MP that a day in camp restored, with the dice rolled."""

from pygame import FRect

from game.rules.camp.days import Gain, Hero, Mending
from game.ui.campaign.fireside import figure_of
from game.ui.campaign.session import CampaignSession
from game.ui.kit import theme, widgets
from game.ui.kit.pen import Pen
from game.ui.scene import Popup

_ROW = 82
# The width of a row's portrait and name.
WHO = 196


def paint_hero(pen: Pen, session: CampaignSession, hero: Hero, row: FRect) -> None:
    """A row's ground, with the hero's portrait and name."""
    pen.box(row, theme.PANEL_FOOT, edge=theme.LINE, opacity=0.8)
    pen.portrait(figure_of(session.host, hero), (row.left + 8, row.centery - 29), 58)
    x, room = row.left + 78, WHO - 84
    pen.text(session.name(hero.name), (x, row.centery - 12), 20, face="title", room=room)
    pen.text(pen.words.name(hero.creature), (x, row.centery + 13), 14, theme.MUTED, room=room)


def paint_gauge(pen: Pen, line: FRect, stat: str, now: int, gain: float, most: int) -> None:
    """The pale part of the bar is the gain."""
    colour = theme.MP if stat == "mp" else theme.DANGER if 2 * now < most else theme.HP
    pen.text(pen.words(f"stat.{stat}"), line.midleft, 13, theme.MUTED, "bold", room=28)
    share = 1 / max(1, most)
    box = line.left + 30, line.centery - 6, line.width - 140, 12
    widgets.bar(pen, box, (now + gain) * share, colour, gain * share)
    text = f"{now} → {round(now + gain)} / {most}" if gain else f"{now} / {most}"
    pen.text(text, line.midright, 15, face="bold", align="right", room=104)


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
        pitch = (pen.height - 156) / len(self.mendings)
        for number, (hero, duty, hp, mp) in enumerate(self.mendings):
            row = FRect(24, 74 + pitch * number, pen.width - 48, pitch - 5)
            paint_hero(pen, self._session, hero, row)
            left, right = widgets.columns((row.left + 200, row.centery - 32, row.width - 214, 28), 2, 36)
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
        sure += pen.words("campaign.first_hour", count=gain.times) if gain.times > 1 else ""
        pitch = min(27, (room - 8 - pen.measure(sure, 15, "bold")) / max(1, len(gain.faces)))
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
