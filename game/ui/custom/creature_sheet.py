"""The full sheet of a creature that is for hire, or of a member with its gear."""

from pygame import FRect

from game.rules.warbands.warband import Member, equipped, member_cost, starting_ip
from game.ui.common.creature_stats import paint_abilities, paint_figure, paint_numbers
from game.ui.custom.warband_text import member_name
from game.ui.kit import theme, widgets
from game.ui.kit.panels import Panels
from game.ui.kit.pen import Pen
from game.ui.scene import Host, Scene, centred


class CreatureSheet(Scene):
    floats = True

    def __init__(self, host: Host, member: Member, side: int) -> None:
        super().__init__(host)
        self._member, self._side = member, side
        self._scroll = widgets.Scroll()

    def layout(self, panels: Panels, area: FRect) -> None:
        panels.add("sheet", centred(area, 1140, 620), self._paint)

    def on_action(self, action: str) -> bool:
        return super().on_action("back" if action == "sheet" else action)

    def _paint(self, pen: Pen) -> None:
        words, library, member = pen.words, self.host.library, self._member
        creature, height = equipped(member, library), pen.height - 96
        pen.frame(theme.side_style(self._side).light)
        widgets.title(pen, member_name(words, member, library))
        widgets.close_button(pen, self.host.pop)
        left = FRect(28, 96, 310, height)
        y = paint_figure(pen, left, self.host.figures.of(library, member.creature, self._side), creature)
        kind = words("hud.kind", creature=words.name(creature), size=creature.stands_on.size)
        pen.text(kind, (left.centerx, y + 20), 15, align="centre", room=left.width)
        cost = words("custom.points", count=member_cost(member, library))
        pen.text(cost, (left.centerx, y + 56), 22, theme.GOLD, "bold", "centre")
        now = {"ip": words("sheet.ip", now=starting_ip(creature, library), own=creature.ip)}
        paint_numbers(pen, FRect(366, 70, 270, height), library, creature, now)
        box = FRect(668, 70, pen.width - 696, height)
        paint_abilities(pen, box, library, creature, creature.items, self._scroll)
