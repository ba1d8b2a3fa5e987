"""The full sheet of a creature that is for hire, or of a member with its gear."""

from pygame import FRect

from game.rules.warbands.warband import Member, equipped, member_cost, starting_ip
from game.ui.common.creature_stats import paint_abilities, paint_figure, paint_numbers
from game.ui.custom.warband_text import member_name
from game.ui.kit import theme, widgets
from game.ui.kit.pen import Pen
from game.ui.scene import Host, Popup


class CreatureSheet(Popup):
    size = 1140, 620
    closed_by = ("sheet",)

    def __init__(self, host: Host, member: Member, side: int) -> None:
        super().__init__(host)
        self._member, self._side = member, side

    def paint(self, pen: Pen) -> None:
        words, library, member = pen.words, self.host.library, self._member
        creature, height = equipped(member, library), pen.height - 96
        trim = theme.side_style(self._side).light
        widgets.menu_frame(pen, member_name(words, member, library), self.host.pop, trim)
        left = FRect(28, 96, 310, height)
        y = paint_figure(pen, left, self.host.figures.of(library, member.creature, self._side), creature)
        kind = words("hud.kind", creature=words.name(creature), size=creature.stands_on.size)
        pen.text(kind, (left.centerx, y + 20), 15, align="centre", room=left.width)
        cost = words("custom.points", count=member_cost(member, library))
        pen.text(cost, (left.centerx, y + 56), 22, theme.GOLD, "bold", "centre")
        now = {"ip": words("sheet.ip", now=starting_ip(creature, library), own=creature.ip)}
        paint_numbers(pen, FRect(366, 70, 270, height), library, creature, now)
        box = FRect(668, 70, pen.width - 696, height)
        paint_abilities(pen, box, library, creature, creature.items, self.scroll)
