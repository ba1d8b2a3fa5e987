"""The panels that are always there: objective, turn track, unit card, log, minimap and banners."""

from collections.abc import Callable
from functools import partial

import pygame
from pygame import FRect, Surface, Vector2

from game.content.tiled.projection import Projection
from game.records import Match
from game.rules.state.battle import Battle
from game.rules.state.unit import Unit
from game.turns.orders import order_of
from game.ui.battle import battle_log
from game.ui.common import wording
from game.ui.field.animator import Banner
from game.ui.field.overlay import middle_of
from game.ui.field.unit_painter import conditions
from game.ui.field.visual_effects import rimmed
from game.ui.kit import theme, widgets
from game.ui.kit.figures import Figures
from game.ui.kit.pen import Pen

TRACK_HEAD, TRACK_PITCH = 186, 61


def paint_objective(
    pen: Pen, title: str, goal: str, open_briefing: Callable[[], object] | None = None
) -> None:
    pen.frame()
    room, long = pen.width - 32, pen.measure(goal, 13) > pen.width - 32
    if open_briefing:
        room -= widgets.keycap(pen, "briefing", (pen.width - 14, 18 if long else 22), 1) + 4
        tip = f"{goal}\n{pen.with_key(pen.words('key.briefing'), 'briefing')}"
        pen.spot("briefing", (0, 0, pen.width, pen.height), open_briefing, tip, key="briefing")
    pen.text(title, (16, 17 if long else 23), 17 if long else 19, face="title", room=room)
    if long:
        pen.paragraph(goal, (16, 28), pen.width - 32, 13, theme.MUTED, most_lines=2)
    else:
        pen.text(goal, (16, 47), 14, theme.MUTED, room=pen.width - 32)


def paint_track(
    pen: Pen, battle: Battle, figures: Figures, actor: Unit | None, pick: Callable[[int], object], viewer: int
) -> None:
    """The order of play as things stand, with each unit's AP and HP."""
    words, limit = pen.words, battle.scenario.round_limit
    pen.frame()
    pen.text(words("hud.round").upper(), (50, 21), 13, theme.BRASS, "bold", "centre", 76)
    pen.title(f"{battle.round}/{limit}" if limit else battle.round, (50, 49), 27, 76)
    pen.spot("term.track", (12, 8, 76, 62), tip=words(f"tip.track_{battle.scenario.turns}"))
    queue = order_of(battle).queue(battle)
    if actor and actor.on_board and not order_of(battle).runs_on_ap:
        queue.sort(key=lambda unit: unit.id != actor.id)
    fit = 1 + int((pen.width - TRACK_HEAD + 1) // TRACK_PITCH)
    for place, unit in enumerate(queue[:fit]):
        box = (
            FRect(98, 7, 66, 66)
            if place == 0
            else FRect(TRACK_HEAD - 10 + (place - 1) * TRACK_PITCH, 9, 52, 52)
        )
        if place == fit - 1 and len(queue) > fit:
            pen.text(f"+{len(queue) - place}", box.center, 18, theme.MUTED, "bold", "centre")
            break
        tied = battle.in_beat and unit.id in battle.actors
        edge = theme.GOLD if place == 0 or tied else ""
        pen.portrait(figures.of(battle.library, unit.creature, unit.side), box.topleft, box.width, edge)
        if not order_of(battle).has_turn_left(battle, unit):
            pen.box(box, theme.NIGHT, radius=7, opacity=0.6)
        if place:
            widgets.bar(pen, (box.left, box.bottom + 4, 36, 6), unit.hp / battle.creature(unit).hp, theme.HP)
        corner = box.right - 4, box.bottom - 4 + 4 * bool(place)
        pen.badge(unit.side, corner, 26)
        pen.put(rimmed(str(unit.ap), theme.WHITE, pen.px(13)), corner)
        tip = words("hud.track_tip", unit=wording.unit_name(words, battle, unit), ap=unit.ap, hp=unit.hp)
        if "ally" in conditions(battle, unit, viewer):
            pen.box((box.left - 3, box.top - 3, 22, 22), theme.NIGHT, radius=11)
            pen.icon("ally", (box.left + 8, box.top + 8), 18)
            tip += f"\n{words('tip.ally')}"
        pen.spot(
            f"track.{unit.id}", box, partial(pick, unit.id), tip + (f"\n{words('tip.beat')}" if tied else "")
        )


def paint_status(pen: Pen, text: str, side: int) -> None:
    """Whose decision it is."""
    width = min(pen.width, pen.measure(text, 15, "bold") + 54)
    left, side_style = (pen.width - width) / 2, theme.side_style(side)
    pen.box(
        (left, 0, width, pen.height), side_style.shade, theme.PANEL_FOOT, side_style.light, pen.height / 2
    )
    pen.badge(side, (left + 18, pen.height / 2), 22)
    pen.text(text, (left + 36, pen.height / 2), 15, face="bold", room=width - 48)


def paint_card(
    pen: Pen, battle: Battle, unit: Unit, figures: Figures, open_sheet: Callable[[], object], viewer: int
) -> None:
    words, creature = pen.words, battle.creature(unit)
    pen.frame()
    pen.portrait(figures.of(battle.library, unit.creature, unit.side), (14, 14), 92, theme.GOLD)
    pen.badge(unit.side, (100, 100), 22)
    pen.spot("sheet", (14, 14, 92, 92), open_sheet, pen.with_key(words("hud.sheet"), "sheet"))
    found = conditions(battle, unit, viewer)
    for number, name in enumerate(found):
        pen.icon(name, (pen.width - 26 - 26 * number, 27), 24)
        pen.spot(f"term.{name}", (pen.width - 39 - 26 * number, 14, 26, 26), tip=words(f"tip.{name}"))
    pen.text(
        wording.unit_name(words, battle, unit),
        (120, 26),
        23,
        face="title",
        room=pen.width - 136 - 26 * len(found),
    )
    kind = words("hud.kind", creature=words.name(creature), size=unit.body.footprint.size)
    pen.text(kind, (120, 49), 13, theme.MUTED, room=pen.width - 136)
    for y, name, now, full, colour in (
        (73, "hp", unit.hp, creature.hp, theme.HP),
        (97, "mp", unit.mp, creature.mp, theme.MP),
    ):
        pen.text(words(f"stat.{name}"), (120, y), 13, theme.MUTED, "bold")
        widgets.bar(pen, (148, y - 6, 124, 13), now / full if full else 0, colour)
        pen.text(f"{now}/{full}", (pen.width - 16, y), 16, face="bold", align="right", room=56)
        pen.spot(f"term.{name}", (120, y - 11, 210, 22), tip=words(f"tip.{name}"))
    _pool(pen, FRect(14, 118, 178, 34), "ap", unit.ap, theme.TEXT)
    debt = words("cost.debt", count=unit.debt) if unit.debt else ""
    banked = words("hud.banked", count=unit.banked) if unit.banked else ""
    _pool(pen, FRect(200, 118, 132, 34), "reserve", unit.reserve + unit.banked, theme.RESERVE, banked, debt)


def _pool(pen: Pen, box: FRect, name: str, count: int, colour: str, *more: str) -> None:
    """A pool as a number and as many dice as there is room for."""
    label = pen.text(pen.words(f"stat.{name}"), (box.left, box.centery), 13, theme.MUTED, "bold", room=54)
    x = box.left + label + 6
    x += pen.text(count, (x, box.centery), 20, colour, "heavy") + 6
    room = box.right - x
    size, rows = (19, 1) if count * 21 <= room else (13, 2)
    across = min(max(1, -(-count // rows)), int(room // (size + 2)))
    for number in range(min(count, across * rows)):
        centre = (
            x + (number % across + 0.5) * (size + 2),
            box.centery + (number // across - (rows - 1) / 2) * (size + 2),
        )
        pen.die(centre, size, number % 6 + 1, colour)
    pen.spot(f"term.{name}", box, tip="\n".join(filter(None, (pen.words(f"tip.{name}"), *more))))


def paint_log(
    pen: Pen,
    match: Match,
    entries: list[battle_log.LogEntry],
    open_at: Callable[[int], object],
    folded: bool,
    fold: Callable[[], object],
) -> None:
    """The latest lines, newest at the bottom."""
    pen.frame()
    widgets.heading(pen, pen.words("hud.log"), (18, 22), pen.width - 106)
    widgets.keycap(pen, "log", (pen.width - 58, 22), 1)
    pen.spot("log", (12, 10, pen.width - 66, 24), partial(open_at, len(entries) - 1), pen.words("tip.log"))
    tip = pen.words("log.unfold" if folded else "log.fold")
    widgets.arrow_button(pen, "fold_log", (pen.width - 44, 9), fold, up=folded, tip=tip)
    room, shown, height = pen.width - 54, [], 0.0
    for index in reversed(range(len(entries))):
        line = battle_log.headline(pen.words, match, entries[index])
        tall = min(2, len(pen.wrap(line, room, 14))) * pen.line_height(14) + 3
        if height + tall > pen.height - 46:
            break
        shown.append((index, line, tall))
        height += tall
    y = 38.0
    for index, line, tall in reversed(shown):
        if side := battle_log.side_of(match.battle, entries[index]):
            pen.badge(side, (24, y + 9.5), 13)
        pen.paragraph(line, (36, y), room, 14, most_lines=2)
        pen.spot(f"log.{index}", (14, y, pen.width - 28, tall), partial(open_at, index)).skips_focus = True
        y += tall


def paint_minimap(
    pen: Pen, battle: Battle, projection: Projection, thumbnail: Surface, look_at: Callable[[Vector2], object]
) -> None:
    """The panel has the thumbnail's shape, with a border of 6."""
    pen.box((0, 0, pen.width, pen.height), theme.PANEL_FOOT, edge=theme.BORDER, radius=6)
    box = FRect(6, 6, pen.width - 12, pen.height - 12)
    shares = projection.fitted(1, 1)
    pen.surface.blit(pygame.transform.smoothscale(thumbnail, pen.pixels(box).size), pen.pixels(box))
    for unit in battle.standing():
        x, y = shares.point(*middle_of(unit.body))
        pen.badge(unit.side, (6 + box.width * x, 6 + box.height * y), 10)
    pen.spot("minimap", box).drag = lambda x, y: look_at(Vector2(shares.place(x, y)))


def paint_minimap_view(pen: Pen, seen: FRect, size: tuple[float, float]) -> None:
    """Over the minimap: a frame round the part that the window shows."""
    x, y = (pen.width - 12) / size[0], (pen.height - 12) / size[1]
    frame = pen.pixels((6 + seen.x * x, 6 + seen.y * y, seen.width * x, seen.height * y))
    pygame.draw.rect(pen.surface, theme.WHITE, frame, max(1, pen.px(1.5)))


def paint_banner(pen: Pen, banner: Banner) -> None:
    side_style = theme.side_style(banner.side)
    width = min(pen.width, pen.measure(banner.text, 34, "title") + (190 if banner.side else 110))
    left = (pen.width - width) / 2
    top, edge = (side_style.shade, side_style.light) if banner.side else (theme.PANEL, theme.GOLD)
    pen.box((left, 0, width, pen.height), top, theme.PANEL_FOOT, edge, 14, 2.5, 0.96)
    pen.title(banner.text, (pen.width / 2, pen.height / 2), 34, width - (170 if banner.side else 40))
    for x in (left + 46, left + width - 46) if banner.side else ():
        pen.badge(banner.side, (x, pen.height / 2), 48)
