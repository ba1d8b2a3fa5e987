"""The results of a series, for a map designer or for a script."""

from typing import NamedTuple

from rich import box
from rich.console import Console
from rich.table import Column, Table
from rich.text import Text

from game.cli.simulation.games import Series
from game.cli.simulation.tally import Tally, interval
from game.problems import one_line
from game.rules.data.scenario import MapEvent, allied_sides


class UnitFigures(NamedTuple):
    """Damage is HP for each game, and `survived` a share of the games."""

    name: str
    creature: str
    side: int
    dealt: float
    taken: float
    survived: float


class EventFigures(NamedTuple):
    """`happened` is a share of the games."""

    name: str
    when: str
    happened: float


def as_json(series: Series, tally: Tally, seconds: float) -> dict[str, object]:
    return {
        "games": tally.games,
        "wins": {str(side): tally.wins[_team_of(series, side)] for side in series.levels},
        "teams": [{"sides": sides, "wins": tally.wins[team]} for team, sides in _teams(series).items()],
        "draws": tally.wins[None],
        "mean_rounds": round(tally.rounds / tally.games, 3),
        "decisions": tally.decisions,
        "seconds": round(seconds, 3),
        "decision_ms": {
            "p50": tally.decision_ms(0.5),
            "p99": tally.decision_ms(0.99),
            "max": tally.decision_ms(1),
        },
        "rules": dict(sorted(tally.rules.items(), key=lambda pair: (pair[0][0], int(pair[0][1:])))),
        "endings": dict(sorted(tally.endings.items())),
        "units": [unit._asdict() for unit in _units(series, tally)],
        "events": [event._asdict() for event in _events(series, tally)],
    }


def print_report(series: Series, tally: Tally, seconds: float) -> None:
    console = Console(markup=False, highlight=False, emoji=False, color_system=None)
    games = "1 game" if tally.games == 1 else f"{tally.games} games"
    title = one_line(series.scenario.title or series.map_path.stem)
    console.print(f"{title}: {games}, turn order {series.scenario.turns}")

    teams = _table(
        "Team" if series.scenario.teams else "Side", "Player", numbers=("Games", "Rate", "95% interval")
    )
    for team, sides in (*_teams(series).items(), (None, [])):
        won, (low, high) = tally.wins[team], interval(tally.wins[team], tally.games)
        name, players = "+".join(map(str, sides)) or "Draw", "+".join(series.levels[side] for side in sides)
        teams.add_row(name, players, str(won), f"{won / tally.games:.0%}", f"{low:.0%} to {high:.0%}")
    console.print(teams)

    units = _table("Side", "Unit", numbers=("Damage dealt", "Damage taken", "Survives"))
    for unit in _units(series, tally):
        name = one_line(unit.name)
        units.add_row(
            str(unit.side), Text(name), f"{unit.dealt:.1f}", f"{unit.taken:.1f}", f"{unit.survived:.0%}"
        )
    console.print(units)

    if series.scenario.events:
        events = _table("Event", "When", numbers=("Happens",))
        for event in _events(series, tally):
            events.add_row(Text(one_line(event.name)), Text(one_line(event.when)), f"{event.happened:.0%}")
        console.print(events)

    endings = ", ".join(f"{ending.replace('_', ' ')} {n}" for ending, n in sorted(tally.endings.items()))
    console.print(f"A game lasts {tally.rounds / tally.games:.1f} rounds on average. Endings: {endings}.")
    console.print(
        f"{tally.decisions:,} decisions in {seconds:.1f} s: half within {tally.decision_ms(0.5):g} ms, "
        f"99% within {tally.decision_ms(0.99):g} ms."
    )


def _table(*words: str, numbers: tuple[str, ...]) -> Table:
    return Table(*words, *(Column(heading, justify="right") for heading in numbers), box=box.SIMPLE_HEAD)


def _team_of(series: Series, side: int) -> int:
    return allied_sides(series.scenario.teams, side)[0]


def _teams(series: Series) -> dict[int, list[int]]:
    """The sides that play, by team."""
    teams: dict[int, list[int]] = {}
    for side in series.levels:
        teams.setdefault(_team_of(series, side), []).append(side)
    return teams


def _events(series: Series, tally: Tally) -> list[EventFigures]:
    return [
        EventFigures(event.name, _when(event), round(tally.happened[number] / tally.games, 3))
        for number, event in enumerate(series.scenario.events)
    ]


def _when(event: MapEvent) -> str:
    """As the map writes it, and for a place with its first square, since few events have a name."""
    place = event.squares[0] if event.squares and event.when in ("enter", "use") else ""
    return f"{event.when} {event.round or event.subject or place}".strip()


def _units(series: Series, tally: Tally) -> list[UnitFigures]:
    return [
        UnitFigures(
            unit.name or series.library.creatures[unit.creature].name or unit.creature,
            unit.creature,
            unit.side,
            *(round(count[id] / tally.games, 3) for count in (tally.dealt, tally.taken, tally.survived)),
        )
        for id, unit in enumerate(series.scenario.units)
    ]
