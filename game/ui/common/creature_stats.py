"""Paints the three columns that describe a creature, wherever one is shown."""

from typing import get_args

from pygame import FRect

from game.rules.data.definitions import Creature, Skill
from game.rules.data.library import Library
from game.ui.common import wording
from game.ui.kit import theme, widgets
from game.ui.kit.figures import Figure, sprite
from game.ui.kit.lettering import Span
from game.ui.kit.pen import Pen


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
    pen: Pen,
    box: FRect,
    library: Library,
    creature: Creature,
    items: tuple[str, ...],
    scroll: widgets.Scroll,
    found: tuple[str, ...] = (),
) -> None:
    """Its traits, weapons, armour, arts and items, and the gear among what it has `found`."""
    words = pen.words
    entries = [(words(f"trait.{trait}"), words(f"tip.{trait}")) for trait in creature.traits]
    entries += [
        (words.name(w), wording.weapon_text(words, w))
        for w in map(library.weapons.__getitem__, creature.weapons)
    ]
    if creature.wears:
        entries.append(
            (words("sheet.wears"), words.join([words.name(piece) for piece in library.worn_by(creature)]))
        )
    entries += [
        (words.name(art), wording.art_tip(words, art)) for art in map(library.arts.__getitem__, creature.arts)
    ]
    entries += [(words.name(item), words.about(item)) for item in map(library.items.__getitem__, items)]
    for id in dict.fromkeys(found):
        if id not in (*library.items, *creature.weapons, *creature.wears):
            text = (
                wording.weapon_text(words, library.weapons[id])
                if id in library.weapons
                else words("sheet.carried")
            )
            entries.append((words("sheet.found", what=words.name(library.gift(id))), text))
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
