"""Renews the stored playthroughs, after a change of rules, balance or the computer that was meant."""

import argparse
from collections.abc import Iterator
from dataclasses import fields, is_dataclass
from pathlib import Path
from typing import get_args

import game
from game.content.folders import MAPS
from game.rules.data.scenario import TurnOrder
from game.rules.state.events import Bookkeeping
from game.rules.state.unit import Unit

FOLDER = Path(__file__).resolve().parents[1] / "tests" / "playthroughs"
GAMES = [(path.stem, turns) for path in sorted(MAPS.glob("*.tmx")) for turns in get_args(TurnOrder)]
_SEED = 1
_WATCHED = (
    *("side", "status", "at", "facing", "hp", "mp", "ap", "banked", "reserve", "debt", "weapon", "items"),
    *("gaits", "deeds", "engaged", "prone", "grappled", "grappled_by", "entangled", "surprised_by"),
)


def path_of(name: str, turns: TurnOrder) -> Path:
    return FOLDER / f"{name}-{turns}.txt"


def transcript(name: str, turns: TurnOrder) -> str:
    """`normal` on every side: each command, then its events, then what changed in each unit."""
    battle = game.new_battle(name, _SEED, turns)
    lines = [f"unit {unit.id} {unit.creature}: {_changes(None, unit)}" for unit in battle.units]
    while battle.pending:
        before, side, command = battle.copy(), battle.pending.side, game.choose(battle, "normal")
        lines.append(f"side {side}: {_text(command)}")
        lines += [
            f"  {_text(event)}" for event in game.play(battle, command) if not isinstance(event, Bookkeeping)
        ]
        changes = (_changes(old, new) for old, new in zip(before.units, battle.units, strict=True))
        lines += [f"  = unit {number}: {text}" for number, text in enumerate(changes) if text]
    return "\n".join(lines) + "\n"


def _changes(old: Unit | None, new: Unit) -> str:
    changed = (
        key for key in _WATCHED if (getattr(old, key) != getattr(new, key) if old else getattr(new, key))
    )
    return " ".join(f"{key}={_text(getattr(new, key))}" for key in changed)


def _text(value: object) -> str:
    if is_dataclass(value):
        return " ".join([type(value).__name__, *_named(value)])
    return f"({','.join(map(_text, value))})" if isinstance(value, tuple) else str(value)


def _named(value: object) -> Iterator[str]:
    for field in sorted(fields(value), key=lambda field: field.name == "rules"):  # type: ignore[arg-type]
        if field.repr and (held := getattr(value, field.name)) != field.default:
            yield f"{field.name}={_text(held)}"


def main() -> None:
    argparse.ArgumentParser(description=__doc__).parse_args()
    FOLDER.mkdir(exist_ok=True)
    for name, turns in GAMES:
        path_of(name, turns).write_text(transcript(name, turns), encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main()
