"""Everything about one unit, friend or foe."""

from collections.abc import Callable
from typing import get_args

from pygame import FRect

from game.records import Match
from game.rules.data.definitions import Creature, Skill
from game.rules.data.library import Library
from game.rules.flow.rounds import current_ip
from game.rules.state.battle import Battle
from game.rules.state.commands import Command, Hold
from game.ui.battle import naming
from game.ui.battle.panels import prompts
from game.ui.field.pieces import conditions
from game.ui.kit import theme, widgets
from game.ui.kit.figures import Figure, sprite
from game.ui.kit.lettering import Span
from game.ui.kit.panels import Panels
from game.ui.kit.pen import Pen
from game.ui.scene import Host, Scene, centred


def paint_figure(pen: Pen, box: FRect, figure: Figure, creature: Creature) -> float:
    """The figure, with what the creature is below it. Returns the y below that."""
    pen.put(sprite(figure, (pen.px(box.width - 30), pen.px(210))), (box.centerx, box.top + 105))
    about = pen.words.about(creature)
    return pen.paragraph(about, (box.left, box.top + 216), box.width, 15, theme.MUTED, "centre", 4)


def paint_numbers(pen: Pen, box: FRect, library: Library, creature: Creature, now: dict[str, str]) -> None:
    """Its stats and ratings. `now` replaces the stats that a battle has changed."""
    words = pen.words
    stats = {
        "hp": creature.hp,
        "mp": creature.mp,
        "ip": creature.ip,
        "reserve": creature.reserve,
        "armour": library.reduction(creature, magic=False),
        "ward": library.reduction(creature, magic=True),
        "move": creature.move,
    }
    rows = {f"stat.{name}": now.get(name, str(value)) for name, value in stats.items()}
    for skill in get_args(Skill):
        if skill in creature.ratings or skill not in ("melee", "unarmed", "shooting", "magic"):
            rating, difficulty = library.rating(creature, skill), library.difficulty(creature, skill)
            rows[f"skill.{skill}"] = words("sheet.rating", count=rating, difficulty=difficulty)
    y, pitch = box.top, min(27, (box.height - 44) / len(rows))
    for number, (key, value) in enumerate(rows.items()):
        if number in (0, len(stats)):
            name = "sheet.stats" if key == "stat.hp" else "sheet.ratings"
            widgets.heading(pen, words(name), (box.left, y + 10), box.width, tip=words(f"tip.{name}"))
            y += 24
        pen.text(words(key), (box.left, y + pitch / 2), 15, theme.MUTED, room=box.width * 0.48)
        pen.text(value, (box.right, y + pitch / 2), 15, face="bold", align="right", room=box.width * 0.5)
        if key.startswith("stat"):
            pen.spot(key, (box.left, y, box.width, pitch), tip=words(f"tip.{key[5:]}"))
        y += pitch


def paint_abilities(
    pen: Pen, box: FRect, library: Library, creature: Creature, items: tuple[str, ...], scroll: widgets.Scroll
) -> None:
    """Its traits, weapons, armour, arts and items."""
    words = pen.words
    entries = [(words(f"trait.{trait}"), words(f"tip.{trait}")) for trait in creature.traits]
    entries += [
        (words.name(w), naming.weapon_text(words, w))
        for w in map(library.weapons.__getitem__, creature.weapons)
    ]
    if creature.wears:
        entries.append(
            (words("sheet.wears"), words.join([words.name(piece) for piece in library.worn_by(creature)]))
        )
    entries += [
        (words.name(art), naming.art_tip(words, art)) for art in map(library.arts.__getitem__, creature.arts)
    ]
    entries += [(words.name(item), words.about(item)) for item in map(library.items.__getitem__, items)]
    parts = [
        part for name, text in entries for part in (Span(f"{name}\n", theme.GOLD, "bold"), Span(f"{text}\n"))
    ]
    lines = pen.wrap(parts, box.width - 36, 14)[:-1]
    widgets.heading(pen, words("sheet.abilities"), (box.left, box.top + 10), box.width)
    for index, row in widgets.rows(
        pen, "abilities", (box.left, box.top + 26, box.width, box.height - 26), len(lines), 21, scroll
    ):
        heads = any(span.face == "bold" for span in lines[index])
        pen.paragraph(lines[index], (row.left, row.top + 4 * heads), box.width, 14)


class SheetScene(Scene):
    """With `send`, the person deciding may switch the hold of their own units here."""

    floats = True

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
        self._scroll = widgets.Scroll()

    def layout(self, panels: Panels, area: FRect) -> None:
        panels.add("sheet", centred(area, 1140, 690), self._paint)

    def on_action(self, action: str) -> bool:
        return super().on_action("back" if action == "sheet" else action)

    def _paint(self, pen: Pen) -> None:
        words, battle, unit = pen.words, self._battle, self._unit
        creature, library = battle.creature(unit), battle.library
        pen.frame(theme.livery(unit.side).light)
        widgets.title(pen, naming.unit_name(words, battle, unit))
        widgets.close_button(pen, self.host.pop)
        left = FRect(28, 66, 310, pen.height - 90)
        y = paint_figure(pen, left, self.host.figures.of(library, unit.creature, unit.side), creature) + 6
        kind = words("hud.kind", creature=words.name(creature), size=unit.body.footprint.size)
        facts = [kind, naming.side_name(words, self._match.seats, unit.side), words("cost.ap", count=unit.ap)]
        facts += [words(f"condition.{name}") for name in conditions(unit)] + [
            words(f"gait.{g}") for g in unit.gaits
        ]
        facts += (
            [words("sheet.in_hand", what=words.name(library.weapons[unit.weapon]))] if unit.weapon else []
        )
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
            pen, FRect(668, 70, pen.width - 696, pen.height - 96), library, creature, unit.items, self._scroll
        )

    def _paint_orders(self, pen: Pen, box: FRect) -> None:
        words, unit, decision = pen.words, self._unit, self._battle.pending
        widgets.heading(
            pen, words("sheet.hold"), (box.left, box.bottom - 126), box.width, tip=words("tip.hold")
        )
        labels = {True: words("bar.holding"), False: words("bar.letting_by")}
        may = self._send and decision and decision.side == unit.side and unit.on_board
        whys = {} if may else {not unit.body.hold: words("tools.not_now")}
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
        if self._send and self._match.seats[unit.side].player == "person":
            widgets.heading(pen, words("sheet.orders"), (box.left, box.bottom - 50), box.width)
            prompts.standing_order(pen, (box.left, box.bottom - 36, box.width, 34), self._match, unit.id)

    def _hold(self, on: bool) -> None:
        if self._send and on != self._unit.body.hold:
            self._send(Hold(self._unit.id, on))
            self._unit = self._match.battle.units[self._unit.id]
