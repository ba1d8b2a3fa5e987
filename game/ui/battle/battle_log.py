"""The log: events gathered into lines, each of which opens into its dice and arithmetic."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from game.content.words import Words
from game.records import Match
from game.rules.data.scenario import Scenario, Texts
from game.rules.state import events as ev
from game.rules.state.battle import Battle
from game.ui.common import wording
from game.ui.common.speech import lines_of
from game.ui.field.callouts import gifts_text
from game.ui.kit import theme
from game.ui.kit.lettering import Span
from game.ui.kit.pen import spans

_SILENT = (ev.BeatBegan, ev.Faced, ev.Hurt, ev.TurnEnded, ev.TerrainChanged, ev.Bookkeeping)


@dataclass
class LogEntry:
    """One line of the log, with the rolls behind it. Speech has an entry for each `line`."""

    event: ev.Event
    rolls: list[ev.Rolled | ev.ApRolled] = field(default_factory=list)
    line: int = 0
    # Of a move: the steps taken so far, which an interception may leave short of those declared.
    taken: int = 0


class BattleLog:
    def __init__(self, scenario: Scenario, events: Iterable[ev.Event] = ()) -> None:
        self._scenario = scenario
        self._asleep = {number for number, unit in enumerate(scenario.units) if unit.stance == "guard"}
        self.entries: list[LogEntry] = []
        self._latest: dict[int, ev.Rolled] = {}
        self._moves: dict[int, LogEntry] = {}
        # In all. It grows when a line that is there already changes.
        self.steps_taken = 0
        self._round = LogEntry(ev.RoundBegan(0))
        for event in events:
            self.add(event)

    def add(self, event: ev.Event) -> None:
        match event:
            case ev.ApRolled() | ev.Rolled(purpose="ambush"):
                self._round.rolls.append(event)
            case ev.Rolled():
                self._latest[event.unit] = event
                if event.purpose == "action" and self.entries:
                    self.entries[-1].rolls.append(event)
                elif event.purpose == "break_free":
                    self.entries.append(LogEntry(event, [event]))
            case ev.Struck():
                self._add(event, event.unit, *([event.target] if event.answer.kind != "none" else []))
            case ev.Intercepted():
                self._add(event, event.by, event.unit)
                self._latest.pop(event.unit, None)
            case ev.Moved(how="push" | "pull" | "dash" | "retreat" | "fall_back"):
                self._add(event)
            case ev.SetOff():
                self._latest.clear()
                self._add(event)
                self._moves[event.unit] = self.entries[-1]
            case ev.Moved() if event.unit in self._moves:
                self._moves[event.unit].taken += len(event.path)
                self.steps_taken += len(event.path)
            case ev.RoundBegan():
                self._round = LogEntry(event)
                self.entries.append(self._round)
            case ev.Waited() if event.unit in self._asleep:
                # A keep full of guards would crowd all else out of the log.
                pass
            case ev.Woke() | ev.Joined():
                self._asleep.discard(event.unit)
                self._add(event)
            case ev.Happened():
                texts = self._scenario.events[event.event].texts
                count = _spoken_lines(texts) + any(name.startswith("objective_text") for name in texts)
                self.entries += [LogEntry(event, line=line) for line in range(count)]
            case ev.ThingSet():
                # Who opens a door, and the first change of ground, tell enough.
                last, thing = (
                    self.entries[-1].event if self.entries else None,
                    self._scenario.things[event.thing],
                )
                by_hand = isinstance(last, ev.Interacted) and last.kind == thing.kind
                if (
                    thing.terrain
                    and not by_hand
                    and (thing.kind == "door" or not isinstance(last, ev.ThingSet))
                ):
                    self._add(event)
            case _ if not isinstance(event, (*_SILENT, ev.Moved)):
                self._add(event)

    def _add(self, event: ev.Event, *rollers: int) -> None:
        self.entries.append(LogEntry(event, [self._latest[unit] for unit in rollers if unit in self._latest]))


def _spoken_lines(texts: Texts) -> int:
    return sum(bool(line.strip()) for line in (texts.get("say") or texts.get("say_ja", "")).splitlines())


def _speech(words: Words, battle: Battle, event: int, first: int, last: int | None) -> list[Span]:
    parts: list[Span] = []
    for text, speaker, unit in lines_of(words, battle, event)[first:last]:
        name = Span(speaker, theme.side_style(unit.side).light if unit else theme.GOLD, "bold")
        said = spans(words, "log.says", speaker=name, text=text) if speaker else [Span(text, theme.BRASS)]
        parts += [Span("\n"), *said]
    return parts[1:] or [Span("…")]


def side_of(battle: Battle, entry: LogEntry) -> int:
    """The side that the line is about, or 0."""
    unit = getattr(entry.event, "unit", None)
    return getattr(entry.event, "side", 0) if unit is None else battle.units[unit].side


def headline(words: Words, match: Match, entry: LogEntry) -> list[Span]:
    battle, event, library = match.battle, entry.event, match.battle.library

    def who(unit: int) -> Span:
        return wording.unit_span(words, battle, unit)

    def side(number: int) -> Span:
        return Span(wording.side_name(words, match, number), theme.side_style(number).light, "bold")

    def team(number: int) -> Span:
        return side(number)._replace(text=wording.team_name(words, match, number))

    def key(number: int) -> Span:
        return Span(str(number), theme.GOLD, "bold")

    def say(name: str, **values: object) -> list[Span]:
        if hasattr(event, "unit"):
            values["unit"] = who(event.unit)
        return spans(words, f"log.{name}", theme.TEXT, **values)

    match event:
        case ev.RoundBegan():
            return [Span(words("log.round", round=event.round), theme.BRASS, "bold")]
        case ev.InitiativeRolled():
            rolls = [f"{side(s).text} {face}" for s, face in zip(event.sides, event.faces, strict=False)]
            return say("initiative", rolls=words.join(rolls))
        case ev.OrderChosen():
            return say("goes_first" if event.first else "goes_last", side=side(event.side))
        case ev.PhaseBegan():
            return say("phase", side=side(event.side))
        case ev.SetOff():
            return say(event.gait, count=entry.taken) if entry.taken else say("sets_off")
        case ev.Moved():
            return say(event.how, count=len(event.path))
        case ev.HoldSet():
            return say("holds" if event.on else "lets_by")
        case ev.Waited():
            return say("waits", ap=event.ap)
        case ev.Drew():
            return say("draws", what=words.name(library.weapons[event.weapon]))
        case ev.ItemUsed():
            return say("item", what=words.name(library.items[event.item]))
        case ev.Declared():
            what = wording.technique_name(words, library, event.weapon, event.arts)
            level = next((roll.level for roll in entry.rolls if isinstance(roll, ev.Rolled)), None)
            return say(
                "uses" if level is None else "rolls" if level else "fails", what=what, count=key(level or 0)
            )
        case ev.Rolled():
            return say("struggles" if event.level else "struggles_in_vain")
        case ev.Struck():
            outcome = event.outcome
            name: str = event.answer.kind if outcome.verdict == "stopped" else outcome.verdict
            if outcome.lands and not outcome.damage:
                name = "lands" if event.blow.power is None else "harmless"
            elif outcome.verdict in ("clashed", "outclashed") and not (outcome.damage or outcome.returned):
                name = "parried"
            return say(
                f"struck.{name}", target=who(event.target), damage=key(outcome.damage or outcome.returned)
            )
        case ev.Protected():
            return say("protects", target=who(event.target))
        case ev.Healed():
            return say("restored" if event.mp and not event.hp else "healed", count=key(event.hp or event.mp))
        case ev.Staggered():
            return say("staggered", ap=key(event.ap))
        case ev.Surprised():
            return say("surprised", count=len(event.by))
        case ev.Afflicted():
            return say(event.condition)
        case ev.Freed():
            return say(f"not_{event.condition}")
        case ev.Intercepted():
            return say("stopped" if event.stopped else "slips", by=who(event.by), ap=key(event.ap))
        case ev.Left():
            return say(event.how)
        case ev.Arrived() | ev.Relocated() | ev.Woke():
            return say(type(event).__name__.lower())
        case ev.Joined():
            return say("joined", side=side(event.side))
        case ev.Interacted():
            return say(event.kind)
        case ev.Received():
            return say("received", what=gifts_text(words, library, event.gifts))
        case ev.HurtByHazard():
            return say("hazard", what=words.name(library.terrain[event.terrain]), damage=key(event.damage))
        case ev.ThingSet():
            door = "door_shuts" if event.there else "door_opens"
            return say(door if battle.scenario.things[event.thing].kind == "door" else "terrain")
        case ev.Happened():
            texts = battle.scenario.events[event.event].texts
            if (left := _spoken_lines(texts) - entry.line) > 0:
                # A translation may have more lines, and the last entry takes those.
                return _speech(words, battle, event.event, entry.line, entry.line + 1 if left > 1 else None)
            return spans(words, "objective.new", theme.GOLD, text=words.pick(texts, "objective_text"))
        case ev.ZoneHeld():
            return say("zone", side=team(event.side), count=event.rounds)
        case ev.Ended():
            return (
                [Span(wording.winner_text(words, match), theme.GOLD, "bold")] if event.winner else say("draw")
            )
    return []


def roll_text(words: Words, battle: Battle, roll: ev.Rolled | ev.ApRolled) -> str:
    name = wording.unit_name(words, battle, battle.units[roll.unit])
    if isinstance(roll, ev.ApRolled):
        key = "detail.ap_halved" if "S2" in roll.rules else "detail.ap"
        return words(key, unit=name, ip=roll.ip, face=roll.face, debt=roll.debt, ap=roll.ap)
    check, skill = roll.check, words(f"skill.{roll.skill}")
    numbers = [words("numbers.difficulty", count=check.difficulty)]
    numbers += [words("numbers.threshold", count=check.threshold)] if check.threshold else []
    numbers += [words("effect.level", count=check.bonus)] if check.bonus else []
    cost = wording.cost_text(words, roll.paid, roll.mp)
    return words(
        "detail.roll", unit=name, skill=skill, numbers=words.join(numbers), level=roll.level, cost=cost
    )


def arithmetic(words: Words, battle: Battle, entry: LogEntry) -> list[str]:
    """The sums behind a line."""
    event, lines = entry.event, []
    if isinstance(event, ev.Struck):
        lines = list(_blow_sums(words, event))
    elif isinstance(event, ev.SetOff) and event.ap:
        lines = [words("detail.move", count=event.steps, gait=words(f"gait.{event.gait}"), ap=event.ap)]
    elif isinstance(event, ev.Happened) and _spoken_lines(battle.scenario.events[event.event].texts):
        lines = ["".join(span.text for span in _speech(words, battle, event.event, 0, None))]
    return lines


def rules_of(entry: LogEntry) -> list[str]:
    """The ids of the rules that took effect in it."""
    return sorted({rule for part in (entry.event, *entry.rolls) for rule in part.rules})


def _blow_sums(words: Words, event: ev.Struck) -> Iterator[str]:
    blow, answer, outcome = event.blow, event.answer, event.outcome
    final = blow.final_power(event.attack)
    if blow.power is not None:
        yield words("detail.power", power=blow.power, level=event.attack, times=blow.multiplier, sum=final)
    if outcome.verdict == "stopped":
        yield words("detail.stopped", defence=event.defence, attack=event.attack)
    elif not outcome.lands:
        counter, damage = answer.final_power(event.defence), outcome.damage or outcome.returned
        yield words(
            "detail.counter", power=answer.power, level=event.defence, times=answer.multiplier, sum=counter
        )
        less = blow.reduction if outcome.verdict == "outclashed" else answer.reduction
        key = "detail.clash" if damage else "detail.clash_harmless"
        yield words(key, high=max(final, counter), low=min(final, counter), less=less, sum=damage)
    else:
        if outcome.weakened:
            yield words("detail.weakened", count=outcome.weakened)
        if blow.power is not None:
            yield words(
                "detail.damage_softened" if outcome.earned else "detail.damage",
                final=final,
                shield=words("stat.ward" if event.magic else "stat.armour"),
                less=blow.reduction,
                reaction=words(f"reaction.{answer.kind}"),
                earned=outcome.earned,
                sum=outcome.damage,
            )
