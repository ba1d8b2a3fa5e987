"""The results of a series, for a map designer or for a script."""

from typing import NamedTuple

from rich import box
from rich.console import Console
from rich.table import Column, Table
from rich.text import Text

from game.cli.simulation.games import Series
from game.cli.simulation.tally import Tally, interval


class UnitFigures(NamedTuple):
    """Damage is HP for each game, and `survived` a share of the games."""

    name: str
    creature: str
    side: int
    dealt: float
    taken: float
    survived: float


def as_json(series: Series, tally: Tally, seconds: float) -> dict[str, object]:
    return {
        "games": tally.games,
        "wins": {str(side): tally.wins[side] for side in series.levels},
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
    }


def print_report(series: Series, tally: Tally, seconds: float) -> None:
    console = Console(markup=False, highlight=False, emoji=False)
    games = "1 game" if tally.games == 1 else f"{tally.games} games"
    console.print(
        f"{series.scenario.title or series.map_path.stem}: {games}, turn order {series.scenario.turns}"
    )

    sides = _table("Side", "Player", numbers=("Games", "Rate", "95% interval"))
    for side, player in (*series.levels.items(), (None, "")):
        won, (low, high) = tally.wins[side], interval(tally.wins[side], tally.games)
        sides.add_row(
            str(side or "Draw"), player, str(won), f"{won / tally.games:.0%}", f"{low:.0%} to {high:.0%}"
        )
    console.print(sides)

    units = _table("Side", "Unit", numbers=("Damage dealt", "Damage taken", "Survives"))
    for unit in _units(series, tally):
        units.add_row(
            str(unit.side), Text(unit.name), f"{unit.dealt:.1f}", f"{unit.taken:.1f}", f"{unit.survived:.0%}"
        )
    console.print(units)

    endings = ", ".join(f"{ending.replace('_', ' ')} {n}" for ending, n in sorted(tally.endings.items()))
    console.print(f"A game lasts {tally.rounds / tally.games:.1f} rounds on average. Endings: {endings}.")
    console.print(
        f"{tally.decisions:,} decisions in {seconds:.1f} s: half within {tally.decision_ms(0.5):g} ms, "
        f"99% within {tally.decision_ms(0.99):g} ms."
    )


def _table(*words: str, numbers: tuple[str, ...]) -> Table:
    return Table(*words, *(Column(heading, justify="right") for heading in numbers), box=box.SIMPLE_HEAD)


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
