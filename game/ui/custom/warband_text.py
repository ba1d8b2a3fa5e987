"""What the screens say and show of warbands, their members and their gear."""

from collections.abc import Sequence

from pygame import FRect

from game.content.words import Words
from game.rules.data.definitions import Creature
from game.rules.data.library import Library
from game.rules.warbands.warband import (
    MOST_ITEMS,
    MOST_WEAPONS,
    GearFault,
    Member,
    Warband,
    gear_fault,
    missing,
    starting_ip,
)
from game.ui.common.gear_text import stat_name
from game.ui.kit import theme
from game.ui.kit.pen import Pen
from game.ui.scene import Host

_ON_A_CARD = ("hp", "ip", "armour", "power")


def gear_stats(creature: Creature, library: Library) -> dict[str, int]:
    """The numbers that gear changes, with its first weapon in hand."""
    return {
        "hp": creature.hp,
        "ip": starting_ip(creature, library),
        "armour": library.reduction(creature, magic=False),
        "ward": library.reduction(creature, magic=True),
        "power": sum(library.weapons[id].power or 0 for id in creature.weapons[:1]),
        "multiplier": sum(library.weapons[id].multiplier for id in creature.weapons[:1]),
    }


def gear_stats_text(words: Words, creature: Creature, library: Library) -> str:
    numbers = gear_stats(creature, library)
    return " · ".join(f"{stat_name(words, stat)} {numbers[stat]}" for stat in _ON_A_CARD)


def member_name(words: Words, member: Member, library: Library) -> str:
    creature = library.creatures.get(member.creature)
    return member.name.strip() or (words.name(creature) if creature else member.creature)


def fault_text(words: Words, fault: GearFault | None) -> str:
    return words(f"custom.fault.{fault}", weapons=MOST_WEAPONS, items=MOST_ITEMS) if fault else ""


def why_member_unfit(words: Words, member: Member, library: Library) -> str:
    """Why it cannot join a battle; empty if it can."""
    if lacking := missing(member, library):
        return words("custom.missing", names=words.join(lacking))
    return fault_text(words, gear_fault(member, library))


def why_warband_unfit(words: Words, warband: Warband, library: Library) -> str:
    if lacking := [id for member in warband.members for id in missing(member, library)]:
        return words("custom.missing", names=words.join(list(dict.fromkeys(lacking))))
    for member in warband.members:
        if why := why_member_unfit(words, member, library):
            return words("custom.whose", who=member_name(words, member, library), why=why)
    return ""


def paint_portrait(pen: Pen, host: Host, creature: str, side: int, box: FRect) -> None:
    """In the square at the box's left."""
    if creature in host.library.creatures:
        pen.portrait(host.figures.of(host.library, creature, side), box.topleft, box.height)
    else:
        pen.box((*box.topleft, box.height, box.height), theme.NIGHT, edge=theme.DANGER, radius=box.height / 7)
        middle = box.left + box.height / 2, box.centery
        pen.text("?", middle, box.height * 0.55, theme.DANGER, "bold", "centre")


def paint_portraits(pen: Pen, host: Host, members: Sequence[Member], side: int, box: FRect) -> None:
    """A row of portraits, and a count of those that it has no room for."""
    pitch = box.height + 3
    fit = int(box.width // pitch)
    shown = members if len(members) <= fit else members[: fit - 1]
    for number, member in enumerate(shown):
        paint_portrait(pen, host, member.creature, side, box.move(number * pitch, 0))
    if rest := len(members) - len(shown):
        pen.text(f"+{rest}", (box.left + len(shown) * pitch + 2, box.centery), 14, theme.MUTED, "bold")
