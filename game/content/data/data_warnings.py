"""Warnings about data that loads, but can hardly be what its author meant."""

import difflib
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from game.content.data.entries import SECTIONS, DataEntries
from game.content.data.mod_files import as_id
from game.content.yaml.reader import KeyPath
from game.content.yaml.text import quoted
from game.problems import Problem, did_you_mean
from game.rules.data.definitions import Art, Creature, EffectKind, Item, Rulings, Skill, Terrain, Weapon
from game.rules.data.library import Library
from game.rules.data.techniques import skill_for
from game.rules.refusals import Refused
from game.rules.rolls.checks import Purpose

_Warnings = Iterator[tuple[KeyPath, str]]

UNUSED_FIGURE = "no creature has this figure"
_BASIC_ATTRIBUTES = ("attack", "evade", "guard")
_FRIENDLY_EFFECTS = ("heal", "restore", "multiplier", "level", "dash")


def add_data_warnings(entries: DataEntries) -> None:
    """Adds warnings to the reports of the recent entries that are valid and still in use."""
    sections = {section: entries.definitions(section) for section in SECTIONS}
    library = Library(**sections, rulings=Rulings.model_construct(**entries.rulings))
    in_use = {entry for section in entries.sections.values() for entry in section.values()}
    for entry in entries.recent:
        if entry in in_use:
            for key_path, cause in _warnings_of(entry.definition, library):
                entry.reader.warn(key_path, cause)


def empty_files(entries: DataEntries) -> list[Problem]:
    cause = f"the file is empty, so it changes nothing; its sections may be {', '.join(SECTIONS)} and rulings"
    return [Problem(path, "", cause, warning=True) for path in entries.empty_files]


def unused_figures(entries: DataEntries, figures: list[Path]) -> list[Problem]:
    wanted = set(entries.sections["creatures"]) | {"stand_in"}
    wanted |= {str(entry.written.get("figure")) for entry in entries.recent}
    return [
        Problem(path, "", UNUSED_FIGURE + did_you_mean(path.stem, wanted), warning=True)
        for path in figures
        if as_id(path.stem) not in wanted and not entries.may_be_unread(as_id(path.stem))
    ]


def _warnings_of(definition: object, library: Library) -> _Warnings:
    match definition:
        case Creature():
            yield from _of_creature(definition, library)
        case Art():
            yield from _of_art(definition)
        case Weapon(power=None, effects=()):
            yield (), "it has no power and no effects, so its attacks do nothing"
        case Item(heal=0, restore=0):
            yield (), "it neither heals nor restores, so it does nothing"
        case Terrain(blocks=False) if definition.crossed_by:
            yield ("crossed_by",), "this means nothing without 'blocks: true'"


def _of_art(art: Art) -> _Warnings:
    for position, attribute in enumerate(art.attributes):
        close = difflib.get_close_matches(attribute, _BASIC_ATTRIBUTES, n=1, cutoff=0.8)
        if close and close[0] != attribute:
            yield (
                ("attributes", position),
                f"{quoted(attribute)} is no basic attribute; did you mean '{close[0]}'?",
            )
    if not art.effects and not art.area and art.range is None:
        yield (), "it has no effects, area or range, so it does nothing"
    if art.range is not None and art.area and art.area.shape != "burst":
        yield ("range",), f"a {art.area.shape} reaches as far as its size, whatever the range"
    if art.projectile and not art.spell:
        yield ("projectile",), "this means nothing without 'spell: true'"
    for position, effect in enumerate(art.effects):
        if need := _unmet_need(art, effect.effect):
            yield ("effects", position), f"'{effect.effect}' does nothing without {need}"


def _unmet_need(art: Art, effect: EffectKind) -> str:
    if effect in ("guard_power", "guard_multiplier", "protect"):
        return "" if "guard" in art.attributes else "the attribute 'guard'"
    only_reacts = "attack" not in art.attributes and {"evade", "guard"} & set(art.attributes)
    if only_reacts and effect not in ("level", "retreat"):
        return "an action to go with, and this art is only for reactions"
    if effect == "pass_occupied":
        return "" if art.targets == "self" else "'targets: self'"
    if not only_reacts and art.targets != "enemy" and effect not in _FRIENDLY_EFFECTS:
        return "'targets: enemy'"
    return ""


def _of_creature(creature: Creature, library: Library) -> _Warnings:
    for key in ("arts", "wears"):
        ids = getattr(creature, key)
        for position, id in enumerate(ids):
            if id in ids[:position]:
                yield (key, position), f"{quoted(id)} is listed twice"
    for position, id in enumerate(creature.weapons):
        if (weapon := library.weapons.get(id)) and not library.rating(creature, weapon.skill):
            yield ("weapons", position), f"{quoted(id)} needs a {weapon.skill} rating of 1 or more"
    for position, id in enumerate(creature.arts):
        if art := library.arts.get(id):
            for cause in _why_unusable(creature, art, library):
                yield ("arts", position), f"{quoted(id)} {cause}"


def _why_unusable(creature: Creature, art: Art, library: Library) -> Iterator[str]:
    """Why the creature could never use the art."""
    if art.mp > creature.mp:
        yield f"costs {art.mp} MP, but the creature has only {creature.mp}"
    if not all(id in library.weapons for id in creature.weapons):
        return
    skills = _skills_for(creature, art, library)
    if not skills:
        yield f"goes with {' or '.join(art.skills)}, and the creature has no such weapon"
    elif all(library.rating(creature, skill) <= art.threshold for skill in skills):
        dice = art.threshold + 1
        yield f"can never succeed alone: it needs a {' or '.join(skills)} rating of {dice} or more"


def _skills_for(creature: Creature, art: Art, library: Library) -> list[Skill]:
    """The skills on which the creature may roll for the art (A3)."""
    weapons = [library.weapons[id] for id in creature.weapons]
    uses: list[tuple[Purpose, Weapon | None]] = [("action", weapon) for weapon in (*weapons, None)]
    uses += [("evade", None), ("guard", None)]
    skills = []
    for purpose, weapon in uses:
        with suppress(Refused):
            skills.append(skill_for(purpose, weapon, [art]))
    return list(dict.fromkeys(skills))
