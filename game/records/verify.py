"""Replays a match with today's rules, and says where they give something other than what is stored."""

from collections.abc import Iterator, Sequence
from dataclasses import fields, replace
from itertools import zip_longest

from game.records.match import Match
from game.rules.refusals import Refused
from game.rules.state.battle import Battle
from game.rules.state.events import Bookkeeping, Event
from game.turns import play, start


def verify(match: Match) -> list[str]:
    """A line for each difference. Each step starts from the stored state, so one does not cause others."""
    battle, events = start(match.battle.scenario, match.battle.library, match.seed)
    battle.records = match.states[0].records and battle.records
    found = [f"opening: {line}" for line in _differences(match.opening, events, match.states[0], battle)]
    for n, step in enumerate(match.steps):
        battle = match.battle_at(n)
        place = f"step {n + 1} (round {battle.round})"
        try:
            events = play(battle, step.command)
        except Refused as refused:
            found.append(f"{place}: rule {refused.rule} now refuses {step.command}")
        else:
            if match.states[n + 1].records is None:
                # Format 1 did not count quiet rounds this way.
                battle.records = None
            found += [
                f"{place}: {line}" for line in _differences(step.events, events, match.states[n + 1], battle)
            ]
    return found


def _differences(
    stored_events: Sequence[Event], events: Sequence[Event], stored: Battle, battle: Battle
) -> Iterator[str]:
    # Format 1 has no bookkeeping, and the states tell whether it differs.
    told = ([each for each in part if not isinstance(each, Bookkeeping)] for part in (stored_events, events))
    for number, (then, now) in enumerate(zip_longest(*told, fillvalue="nothing"), 1):
        if then != now:
            yield f"event {number} was {then}, and is now {now}"
            break
    if stored != battle:
        yield from _changed_fields("the battle", stored, battle)
        for old, new in zip(stored.units, battle.units, strict=True):
            # Format 1 tells only whether a unit is engaged, and not with whom.
            known = new if old.engaged_with else replace(new, engaged_with=())
            yield from _changed_fields(f"unit {old.id}", old, known)


def _changed_fields(what: str, stored: object, today: object) -> Iterator[str]:
    for field in fields(stored):  # type: ignore[arg-type]
        then, now = getattr(stored, field.name), getattr(today, field.name)
        if field.compare and field.name != "units" and then != now:
            yield f"{field.name} of {what} was {then}, and is now {now}"
