"""Measures the computer players and the balance of the data against their targets.

    python -m tools.balance [PART ...] [--share 0.1] [--jobs 2]

With no parts it measures everything. It exits 1 if a figure misses its target. The results are in
docs/measurements.md.
"""

import argparse
import os
import sys
import time
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from functools import cache, partial
from itertools import product
from multiprocessing import get_context
from random import Random
from statistics import fmean, median, quantiles
from typing import Literal, NamedTuple, cast, get_args

from game.ai import Level, choose
from game.ai.levels import Habit, Style
from game.ai.players.computer import computer_command
from game.ai.seeding import rng_for
from game.cli.simulation.tally import interval
from game.content.data.library import load_library
from game.content.skirmish import bundled_maps, find_map, load_skirmish
from game.rules.data.library import Library
from game.rules.data.placement import placement_faults
from game.rules.data.scenario import Placement, Scenario, TurnOrder, allied_sides
from game.rules.flow.goals import sought_squares
from game.rules.state.battle import Battle
from game.rules.state.commands import Command
from game.rules.state.events import Declared, Hurt, SetOff, Struck
from game.rules.warbands.prices import creature_cost
from game.turns import play, start
from tools.opponents import SCRIPTS, scripted_command

# Tuning uses seeds below this one.
FIRST_SEED = 900_000_000
ORDERS: tuple[TurnOrder, ...] = get_args(TurnOrder)
HABITS: tuple[Habit, ...] = get_args(Habit)[1:]
BUDGET = 500
# The most battles in 100 in which side 1 may lose a unit so. One blow means from full HP.
EASY_LOSSES = {"lost in round 1": 8, "lost to one blow": 10}
# Warbands meet on a field with some cover, and with room for a colossus to get past it.
WALLS = {(7, 4), (7, 5), (7, 6), (12, 7), (12, 8), (12, 9)}

# The games in which a script must win once, to be looked at further.
TRIAL_GAMES = 3

# The levels are compared on these maps, and were tuned on others.
LADDER_MAPS = ("alleys", "ambush", "courtyard", "marsh")

# A level, a habit of `normal`'s, or a script.
Contestant = str


class Game(NamedTuple):
    """`players` is by side, and the last serves further sides."""

    scenario: Scenario
    seed: int
    players: tuple[Contestant, ...] = ("normal",)


class Result(NamedTuple):
    """`seconds` is the processor time of each decision, by side."""

    winner: int | None
    rounds: int
    counts: Counter[str]
    seconds: dict[int, list[float]]


class Measurement(NamedTuple):
    name: str
    value: float
    unit: Literal["%", "ms", ""]
    least: float | None = None
    most: float | None = None
    note: str = ""

    @property
    def met(self) -> bool:
        return (self.least is None or self.value >= self.least) and (
            self.most is None or self.value <= self.most
        )

    def __str__(self) -> str:
        ends = [f"{word} {end:g}" for word, end in (("at least", self.least), ("at most", self.most)) if end]
        verdict = f"{'ok' if self.met else 'MISSED'}: {', '.join(ends)}" if ends else ""
        return f"{self.name:<48}{self.value:>9.1f} {self.unit:<3}{verdict:<33}{self.note}".rstrip()


@cache
def library() -> Library:
    return load_library()


@cache
def skirmish(name: str, turns: TurnOrder | None = None) -> Scenario:
    scenario = load_skirmish(find_map(name), library()).scenario
    return scenario.played_in(turns)


def command_of(battle: Battle, player: Contestant) -> Command:
    if player in SCRIPTS:
        assert battle.pending is not None
        team = battle.team_of(battle.pending.side)
        foes = [side for side in battle.scenario.sides if battle.team_of(side) != team]
        command: Command = scripted_command(battle, player, foes, sought_squares(battle, team))
        return command
    if player in HABITS:
        return computer_command(battle, rng_for(battle), Style(habit=player))
    return choose(battle, cast(Level, player))


def play_out(game: Game) -> Result:
    battle, _ = start(game.scenario, library(), game.seed)
    counts: Counter[str] = Counter()
    seconds: dict[int, list[float]] = {side: [] for side in game.scenario.sides}
    in_melee = False
    while decision := battle.pending:
        began = time.process_time()
        command = command_of(battle, game.players[min(decision.side, len(game.players)) - 1])
        seconds[decision.side].append(time.process_time() - began)
        before = [unit.body for unit in battle.units]
        first_round = battle.round == 1
        for event in play(battle, command):
            if isinstance(event, Declared):
                in_melee = bool(event.weapon) and library().weapons[event.weapon or ""].reach == "adjacent"
            elif isinstance(event, SetOff):
                counts[event.gait] += 1
            elif isinstance(event, Struck):
                melee = in_melee and before[event.unit].distance_to(before[event.target]) <= 1
                counts.update({"blows": 1, event.answer.kind: 1, "melee": int(melee)})
                counts["rear"] += melee and "D8" in event.rules
            elif isinstance(event, Hurt) and not event.hp and (unit := battle.units[event.unit]).side == 1:
                counts["lost in round 1"] += first_round
                counts["lost to one blow"] += event.lost == battle.creature(unit).hp
    assert battle.result is not None
    return Result(battle.result.winner, battle.round, counts, seconds)


class Bench:
    def __init__(self, pool: ProcessPoolExecutor, share: float, seed: int) -> None:
        self._pool, self._share, self._seed = pool, share, seed

    def seeds(self, games: int) -> range:
        return range(self._seed, self._seed + max(1, round(games * self._share)))

    def play(self, games: Sequence[Game]) -> list[Result]:
        return list(self._pool.map(play_out, games, chunksize=2))

    def duels(
        self, games: int, one: Contestant, other: Contestant, maps: Sequence[str] = ("arena",)
    ) -> list[tuple[int, Result]]:
        """Turn orders, seats and maps in equal parts. Gives the seat of `one` with each result."""
        seeds = self.seeds(games)
        seats = [1 + (one != other and n // 2 % 2) for n in range(len(seeds))]
        played = [
            Game(
                skirmish(maps[n // 4 % len(maps)], ORDERS[n % 2]),
                seed,
                (one, other) if seats[n] == 1 else (other, one),
            )
            for n, seed in enumerate(seeds)
        ]
        return list(zip(seats, self.play(played), strict=True))


def rate(
    name: str, won: Sequence[bool], least: float | None, most: float | None = None, note: str = ""
) -> Measurement:
    low, high = interval(sum(won), len(won))
    return Measurement(
        name,
        100 * fmean(won),
        "%",
        least,
        most,
        f"{sum(won)} of {len(won)} games, {low:.0%} to {high:.0%}{note}",
    )


def duel_rate(
    name: str, results: list[tuple[int, Result]], least: float, most: float | None = None
) -> Measurement:
    won = [result.winner == seat for seat, result in results]
    return rate(name, won, least, most, f"; ap {fmean(won[::2]):.0%}, phases {fmean(won[1::2]):.0%}")


def levels(bench: Bench) -> Iterator[Measurement]:
    pairs: list[tuple[Level, Level, int, int | None, int | None]] = [
        ("hard", "normal", 85, None, 500),
        ("normal", "easy", 70, 90, 50),
        ("easy", "beginner", 70, 95, None),
        ("beginner", "random", 90, None, None),
    ]
    for better, worse, least, most, slowest in pairs:
        results = bench.duels(400, better, worse, LADDER_MAPS)
        yield duel_rate(f"{better} against {worse}", results, least, most)
        times = [1000 * seconds for seat, result in results for seconds in result.seconds[seat]]
        yield Measurement(
            f"{better}: a decision, p99",
            quantiles(times, n=100)[-1],
            "ms",
            None,
            slowest,
            f"mean {fmean(times):.1f}",
        )


def against_hard(player: Contestant, board: tuple[str, TurnOrder], seeds: range) -> list[Game]:
    scenario = skirmish(*board)
    others = ("normal" if side in allied_sides(scenario.teams, 1) else "hard" for side in scenario.sides[1:])
    players = player, *others
    return [Game(scenario, seed, players) for seed in seeds]


def scripts(bench: Bench) -> Iterator[Measurement]:
    """As side 1 against `hard`, no script should do better than `normal` does, on any map in either order.

    Each plays a few games everywhere. Where it wins one, it and `normal` both play the full number.
    """
    boards = [(path.stem, turns) for path in bundled_maps() for turns in ORDERS]
    seeds = bench.seeds(20)
    few = seeds[:TRIAL_GAMES]

    @cache
    def wins(player: Contestant, board: tuple[str, TurnOrder]) -> list[bool]:
        return [result.winner == 1 for result in bench.play(against_hard(player, board, seeds))]

    for script in SCRIPTS:
        tried = [
            each for each in boards if script != "run" or skirmish(*each).objective in ("escape", "hold")
        ]
        results = bench.play([game for board in tried for game in against_hard(script, board, few)])
        won = [result.winner == 1 for result in results]
        yield rate(f"{script} against hard", won, None)
        for board in dict.fromkeys(tried[n // len(few)] for n, each in enumerate(won) if each):
            own, usual = wins(script, board), sum(wins("normal", board))
            ceiling = interval(usual, len(seeds))[1]
            most = 100 * ceiling if interval(sum(own), len(seeds))[0] > ceiling else None
            yield rate(f"{script} on {board[0]} ({board[1]})", own, None, most, f"; normal won {usual}")


def seats(bench: Bench) -> Iterator[Measurement]:
    results = bench.duels(1000, "normal", "normal")
    yield duel_rate("seat 1, normal against normal", results, 45, 55)
    counts = sum((result.counts for _, result in results), Counter[str]())
    for answer, least in (("evade", 10), ("guard", 10), ("none", 10), ("clash", 3), ("resist", None)):
        yield Measurement(f"blows answered by {answer}", 100 * counts[answer] / counts["blows"], "%", least)
    yield Measurement("melee blows from the rear", 100 * counts["rear"] / counts["melee"], "%", 5, 25)
    gaits = ("walk", "combat", "sprint")
    for gait in gaits:
        yield Measurement(
            f"moves by the gait {gait}", 100 * counts[gait] / sum(counts[each] for each in gaits), "%", 1
        )


def dice(habit: Habit, bench: Bench) -> Iterator[Measurement]:
    yield duel_rate(f"normal against the habit {habit}", bench.duels(1000, "normal", habit), 55)


def skirmishes(bench: Bench) -> Iterator[Measurement]:
    """Each map in both turn orders, and then how often side 1 lost a unit too easily."""
    by_kind: dict[str, list[Result]] = {"plain maps": [], "scenarios": []}
    for name, turns in product((path.stem for path in bundled_maps()), ORDERS):
        scenario = skirmish(name, turns)
        results = bench.play([Game(scenario, seed) for seed in bench.seeds(100)])
        speaks = any("say" in event.texts for event in scenario.events)
        by_kind["scenarios" if speaks else "plain maps"] += results
        won = [result.winner in allied_sides(scenario.teams, 1) for result in results]
        draws = sum(result.winner is None for result in results)
        yield rate(f"{name} ({turns}): side 1 wins", won, 35, 65, f"; {draws} drawn")
        note = ", ".join(f"{sum(each.counts[loss] > 0 for each in results)} {loss}" for loss in EASY_LOSSES)
        yield Measurement(f"{name} ({turns}): rounds", fmean(each.rounds for each in results), "", 4, 9, note)
    for (kind, results), (loss, most) in product(by_kind.items(), EASY_LOSSES.items()):
        yield rate(f"{kind}: a unit {loss}", [result.counts[loss] > 0 for result in results], None, most)


def warband(rng: Random) -> list[str]:
    """Creatures drawn at random, until they cost the budget to within 2%."""
    prices = {name: creature_cost(creature, library()) for name, creature in library().creatures.items()}
    while True:
        band: list[str] = []
        while (left := BUDGET - sum(prices[name] for name in band)) > 0.02 * BUDGET:
            band.append(rng.choice(list(prices)))
        if left >= -0.02 * BUDGET:
            return band


def scattered(ground: Scenario, bands: Sequence[Sequence[str]], rng: Random, depth: int) -> Scenario:
    """Two warbands on this ground, each within `depth` squares of its own end, the largest placed first."""
    width, height = len(ground.terrain[0]), len(ground.terrain)
    units: tuple[Placement, ...] = ()
    for side, band in enumerate(bands, 1):
        for name in sorted(band, key=lambda name: -len(library().creatures[name].stands_on.squares)):
            long = library().creatures[name].stands_on.width
            while True:
                x = rng.randrange(depth - long + 1)
                unit = Placement(
                    "", name, side, (x if side == 1 else width - long - x, rng.randrange(height))
                )
                near = [
                    other
                    for other in units
                    if max(abs(other.at[0] - unit.at[0]), abs(other.at[1] - unit.at[1])) < 5
                ]
                if not placement_faults(replace(ground, units=(*near, unit)), library()):
                    units += (unit,)
                    break
    return replace(ground, units=units)


def warband_game(seed: int) -> Game:
    rng = Random(seed)
    rows = tuple(tuple("wall" if (x, y) in WALLS else "open" for x in range(20)) for y in range(14))
    ground = Scenario(rows, turns=ORDERS[seed % 2])
    return Game(scattered(ground, (warband(rng), warband(rng)), rng, 6), seed)


def costs(bench: Bench) -> Iterator[Measurement]:
    """A creature is fairly priced if the warband with more of it wins about half the time."""
    games = [warband_game(seed) for seed in bench.seeds(800)]
    results = bench.play(games)
    for name, creature in library().creatures.items():
        won = []
        for game, result in zip(games, results, strict=True):
            lead = sum(1 if unit.side == 1 else -1 for unit in game.scenario.units if unit.creature == name)
            if lead and result.winner:
                won.append(result.winner == (1 if lead > 0 else 2))
        if won:
            yield rate(f"warbands with more of {name} ({creature.cost})", won, 35, 65)


def open_field(side: int, units: int, turns: TurnOrder) -> Scenario:
    """A square map with 15% walls and 10% rough ground, and each side scattered over its own half."""
    rng = Random(side)
    rows = tuple(tuple(rng.choices(("open", "wall", "rough"), (75, 15, 10), k=side)) for _ in range(side))
    names = library().rulings.warband
    placed: dict[tuple[int, int], Placement] = {}
    while (n := len(placed)) < units:
        x, y = rng.randrange(side // 2) + n % 2 * (side // 2), rng.randrange(side)
        if rows[y][x] == "open":
            placed.setdefault((x, y), Placement("", names[n // 2 % len(names)], 1 + n % 2, (x, y)))
    return Scenario(rows, tuple(placed.values()), turns=turns)


def decision_ms(scenario: Scenario, decisions: int, seed: int) -> float:
    """The mean over the first decisions of a battle."""
    battle, _ = start(scenario, library(), seed)
    times: list[float] = []
    while battle.pending and len(times) < decisions:
        began = time.process_time()
        command = choose(battle, "normal")
        times.append(time.process_time() - began)
        play(battle, command)
    return 1000 * fmean(times)


def speed(bench: Bench) -> Iterator[Measurement]:
    for turns in ORDERS:
        # Other battles first, so that the smallest map does not pay for all the odds that later ones look up.
        for seed in range(4):
            decision_ms(open_field(64, 20, turns), 400, seed)
        small, large, largest = (
            decision_ms(open_field(side, units, turns), 200, FIRST_SEED)
            for side, units in ((64, 20), (200, 200), (512, 200))
        )
        note = f"{small:.1f} ms on 64x64 with 20 units, {large:.1f} on 200x200 with 200"
        yield Measurement(f"growth of a normal decision ({turns})", large / small, "", None, 10, note)
        yield Measurement(f"a normal decision on 512x512 ({turns})", largest, "ms", note="200 units")
    rates = []
    for seed in bench.seeds(40):
        began = time.process_time()
        result = play_out(Game(skirmish("arena", ORDERS[seed % 2]), seed, ("random",)))
        rates.append(sum(map(len, result.seconds.values())) / (time.process_time() - began))
    yield Measurement("random against random: decisions a second", median(rates), "")


PARTS: dict[str, Callable[[Bench], Iterator[Measurement]]] = {
    **{part.__name__: part for part in (levels, scripts, seats, skirmishes, costs, speed)},
    **{habit: partial(dice, habit) for habit in HABITS},
}


def main() -> int:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("parts", nargs="*", metavar="PART", help=", ".join(PARTS))
    parser.add_argument("--share", type=float, default=1, help="play this share of the usual games")
    parser.add_argument("--seed", type=int, default=FIRST_SEED, help="when tuning, give a lower one")
    parser.add_argument("--jobs", type=int, default=os.cpu_count())
    args = parser.parse_args()
    if unknown := [part for part in args.parts if part not in PARTS]:
        parser.error(f"'{unknown[0]}' is not one of {', '.join(PARTS)}")
    missed = 0
    with ProcessPoolExecutor(args.jobs, get_context("spawn")) as pool:
        for part in args.parts or PARTS:
            for figure in PARTS[part](Bench(pool, args.share, args.seed)):
                print(figure, flush=True)
                missed += not figure.met
    return 1 if missed else 0


if __name__ == "__main__":
    sys.exit(main())
