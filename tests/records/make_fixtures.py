"""Writes the fixtures of today's format: `python -m tests.records.make_fixtures`.

Those of a released version are never written again. Before its release, delete their folder to remake them.
"""

import json
import shutil
import struct
import tempfile
import zlib
from dataclasses import replace
from pathlib import Path

from game.content.data.library import load_library
from game.content.folders import MAPS
from game.content.skirmish import load_skirmish
from game.records import Match, SaveStore, Seat, write_record
from game.records.format.container import HEADER
from game.records.format.forms import COMMAND, EVENT, STATE
from game.records.format.preview import COVER
from game.records.format.setup_forms import LIBRARY, PLAYERS, SCENARIO, Model
from game.records.format.shapes import Form, OneOf, Shape, Word
from game.records.format.versions import current_version
from game.records.saves.journal import Journal
from tests.records.battles import FIXTURES, until
from tools.stress_records import brawl, library, play_on

WRITTEN = 1_800_000_000_000_000
ROOTS = {
    "header": HEADER,
    "cover": COVER,
    "library": LIBRARY,
    "scenario": SCENARIO,
    "players": PLAYERS,
    "command": COMMAND,
    "event": EVENT,
    "state": STATE,
}


def png(width=4, height=3, row=b"\0"):
    def chunk(kind, data):
        return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))

    header = struct.pack(">IIBBBBB", width, height, 8, 2, 0, 0, 0)
    pixels = zlib.compress((row + b"\x6f\x9a\x55" * width) * height)
    return b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR", header) + chunk(b"IDAT", pixels) + chunk(b"IEND", b"")


def parts(shape, trail):
    """Every shape of the format, with the keys that lead to it."""
    yield trail, shape
    if isinstance(shape, Form):
        inner = {f".{key}": to.shape for key, to in shape.keys.items()}.items()
    elif isinstance(shape, OneOf):
        inner = {f".{name}": form for name, form in shape.forms.items()}.items()
    else:
        inner = [("", part) for part in vars(shape).values() if isinstance(part, Shape)]
    for key, part in inner:
        yield from parts(part, trail + key)


def every_part():
    return [pair for name, root in ROOTS.items() for pair in parts(root, name)]


def _schema_names(schema, trail):
    if isinstance(schema, list):
        for each in schema:
            yield from _schema_names(each, trail)
    elif isinstance(schema, dict):
        yield from (f"{trail} = {word}" for word in schema.get("enum", ()))
        for key, inner in (schema.get("properties", {}) | schema.get("$defs", {})).items():
            yield f"{trail}.{key}"
            yield from _schema_names(inner, f"{trail}.{key}")
        for key in ("items", "anyOf", "propertyNames"):
            yield from _schema_names(schema.get(key), trail)


def stored_names():
    """Every key and word that a record may hold."""
    names = set()
    for trail, shape in every_part():
        names.add(trail)
        if isinstance(shape, Word):
            names.update(f"{trail} = {word}" for word in shape.words)
        elif isinstance(shape, Model):
            names.update(_schema_names(shape.model.model_json_schema(), trail))
    return sorted(names)


def facts(match):
    """What a player would notice. It is taken from the match as played, and not from its file."""
    battle = match.battle
    return {
        "title": battle.scenario.title,
        "seed": match.seed,
        "steps": len(match.steps),
        "events": sum(len(step.events) for step in match.steps),
        "round": battle.round,
        "pending": battle.pending and battle.pending.kind,
        "winner": battle.result and battle.result.winner,
        "seats": [f"{side} {seat.name} {seat.player}" for side, seat in match.seats.items()],
        "orders": [f"{unit} {order}" for unit, order in match.orders.items()],
        "notes": match.notes,
        "units": [
            f"{unit.creature} {unit.status} at {unit.at} facing {unit.facing}, {unit.hp} HP, {unit.ap} AP"
            for unit in battle.units
        ],
    }


def kinds_in(match):
    things = [*match.opening, *(each for step in match.steps for each in (step.command, *step.events))]
    return {type(each) for each in things}


def every_kind():
    return {form.make for form in (*COMMAND.forms.values(), *EVENT.forms.values())}


def _with_pending(kind, definitions):
    matches = (until(brawl(seed, 4, definitions), kind) for seed in range(0, 200, 2))
    return next(match for match in matches if match.battle.pending)


def _replays():
    """Few and short, with every command and event among them."""
    candidates = [play_on(brawl(seed, 4)) for seed in range(300)]
    missing = every_kind()
    while missing:
        best = max(candidates, key=lambda match: len(kinds_in(match) & missing) / (100 + len(match.steps)))
        assert kinds_in(best) & missing, f"no battle had {missing}"
        missing -= kinds_in(best)
        yield best


def main():
    folder = FIXTURES / f"record-{current_version()}"
    folder.mkdir(parents=True)
    scenario = load_skirmish(MAPS / "arena.tmx", library()).scenario
    seats = {1: Seat("葵", "person"), 2: Seat("Harrowgate", "hard")}
    saved = until(Match.begin(scenario, library(), 1, seats, MAPS / "arena.tmx"), "react")
    saved.orders[0], saved.notes["lesson"] = "never", "first steps"
    write_record(saved, folder / "save.sqh", png(), name="砦 / Keep?", written=WRITTEN)
    matches = {"save": saved}

    mod = load_library([Path(__file__).parents[2] / "examples" / "mire_folk"])
    # The warband is stored with all that it refers to, which here is every definition.
    whole = replace(mod, rulings=mod.rulings.model_copy(update={"warband": tuple(mod.creatures)[-25:]}))
    matches["autosave"] = _with_pending("slip", whole)
    Journal(folder / "autosave.sqh").follow(matches["autosave"], WRITTEN)

    matches["crash"] = _with_pending("intercept", library())
    with tempfile.TemporaryDirectory() as home:
        shutil.copy(
            SaveStore(Path(home)).crash_report(matches["crash"], ValueError())[0], folder / "crash.sqh"
        )

    for number, match in enumerate(_replays(), 1):
        matches[f"replay-{number}"] = match
        write_record(match, folder / f"replay-{number}.sqh", written=WRITTEN)
    told = json.dumps({name: facts(match) for name, match in matches.items()}, indent=1, ensure_ascii=False)
    (folder / "facts.json").write_text(told + "\n", encoding="utf-8")
    (folder / "names.txt").write_text("\n".join(stored_names()) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
