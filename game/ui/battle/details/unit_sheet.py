"""Everything about one unit, friend or foe."""

from collections.abc import Callable

from pygame import FRect

from game.records import Match
from game.rules.flow.rounds import current_ip
from game.rules.state.battle import Battle
from game.rules.state.commands import Command, Hold
from game.ui.battle.panels import prompts
from game.ui.common import wording
from game.ui.common.creature_stats import paint_abilities, paint_figure, paint_numbers
from game.ui.field.unit_painter import conditions
from game.ui.kit import theme, widgets
from game.ui.kit.pen import Pen
from game.ui.scene import Host, Popup


class SheetScene(Popup):
    """With `send`, the person deciding may change the hold and the standing order of their own units."""

    size = 1140, 690
    closed_by = ("sheet",)

    def __init__(
        self,
        host: Host,
        match: Match,
        battle: Battle,
        unit: int,
        send: Callable[[Command], object] | None = None,
    ) -> None:
        super().__init__(host)
        self._match, self._battle, self._unit, self._send = match, battle, battle.units[unit], send

    def paint(self, pen: Pen) -> None:
        words, battle, unit = pen.words, self._battle, self._unit
        creature, library = battle.creature(unit), battle.library
        name = wording.unit_name(words, battle, unit)
        widgets.menu_frame(pen, name, self.host.pop, theme.side_style(unit.side).light)
        left = FRect(28, 66, 310, pen.height - 90)
        y = paint_figure(pen, left, self.host.figures.of(library, unit.creature, unit.side), creature) + 6
        kind = words("hud.kind", creature=words.name(creature), size=unit.body.footprint.size)
        facts = [
            kind,
            wording.side_name(words, self._match, unit.side),
            words("cost.ap", count=unit.ap),
        ]
        facts += [
            words(f"condition.{name}")
            for name in conditions(battle, unit, min(self._match.people, default=0))
        ]
        facts += [words(f"gait.{gait}") for gait in unit.gaits]
        if unit.weapon:
            facts.append(words("sheet.in_hand", what=words.name(library.weapons[unit.weapon])))
        pen.paragraph(words.join(facts), (left.left, y), left.width, 15, align="centre", most_lines=5)
        self._paint_orders(pen, left)
        now = {
            "hp": f"{unit.hp}/{creature.hp}",
            "mp": f"{unit.mp}/{creature.mp}",
            "ip": words("sheet.ip", now=current_ip(battle, unit), own=creature.ip),
            "reserve": f"{unit.reserve + unit.banked}/{creature.reserve}",
        }
        paint_numbers(pen, FRect(366, 70, 270, pen.height - 96), library, creature, now)
        paint_abilities(
            pen,
            FRect(668, 70, pen.width - 696, pen.height - 96),
            library,
            creature,
            unit.items,
            self.scroll,
            unit.found,
        )

    def _paint_orders(self, pen: Pen, box: FRect) -> None:
        words, unit, decision = pen.words, self._unit, self._battle.pending
        widgets.heading(
            pen, words("sheet.hold"), (box.left, box.bottom - 126), box.width, tip=words("tip.hold")
        )
        labels = {True: words("bar.holding"), False: words("bar.letting_by")}
        is_own = self._send and decision and decision.side == unit.side
        why = words("sheet.not_yours" if self._send and not is_own else "tools.not_now")
        whys = {} if is_own and unit.on_board else {not unit.body.hold: why}
        widgets.choice(
            pen,
            "hold",
            (box.left, box.bottom - 112, box.width, 34),
            labels,
            unit.body.hold,
            self._hold,
            whys=whys,
            size=14,
        )
        if is_own:
            widgets.heading(pen, words("sheet.orders"), (box.left, box.bottom - 50), box.width)
            prompts.standing_order(pen, (box.left, box.bottom - 36, box.width, 34), self._match, unit.id)

    def _hold(self, on: bool) -> None:
        if self._send and on != self._unit.body.hold:
            self._send(Hold(self._unit.id, on))
            self._unit = self._match.battle.units[self._unit.id]
