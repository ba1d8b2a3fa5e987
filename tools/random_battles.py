"""Plays seeded random battles, and checks that each ends and breaks no invariant.

    python -m tools.random_battles --battles 5000

A failure names its seed; `--first SEED --battles 1` plays that battle again.
"""

import argparse
import sys
import traceback
from collections import Counter
from dataclasses import replace
from random import Random
from typing import Any, get_args

from game.ai.players.random_player import random_command
from game.board.geometry import STEPS, Square
from game.content.data.library import load_library
from game.rules.data.library import Library
from game.rules.refusals import Refused
from game.rules.rolls.blows import Reaction
from game.rules.rolls.dice import Dice
from game.rules.state import commands as c
from game.rules.state.apply import apply
from game.rules.state.battle import Battle
from game.rules.state.events import Event
from game.turns import play, refusal, start
from game.turns.controller import place_units
from game.turns.legal_commands import legal_commands
from tools.random_scenarios import random_scenario

MOST_DECISIONS = 50_000
# The share of decisions at which legal commands and some wild commands are tried too.
PROBED = 0.04


class Broken(Exception):
    """An invariant does not hold."""


def require(holds: object, invariant: str, *details: object) -> None:
    if not holds:
        raise Broken(invariant, *details)


def check_positions(battle: Battle) -> None:
    """From the map and the footprints alone, without the engine's movement code."""
    terrain, passing = battle.ground.rows, battle.march and battle.march.move.unit
    found: dict[Square, list[tuple[int, bool]]] = {}
    for unit in battle.units:
        if not unit.on_board:
            continue
        footprint = unit.body.footprint
        for dx, dy in footprint.squares:
            x, y = unit.at[0] + dx, unit.at[1] + dy
            require(0 <= y < len(terrain) and 0 <= x < len(terrain[0]), "off the map", unit)
            kind = battle.library.terrain[terrain[y][x]]
            require(not kind.blocks or set(kind.crossed_by) & set(unit.body.traits), "on bad ground", unit)
            if unit.id != passing:
                found.setdefault((x, y), []).append((unit.team, (dx, dy) in footprint.occupied))
    for square, here in found.items():
        require(len(here) == 1 or here == [(here[0][0], False)] * 2, "illegal overlap", square, here)


def check_state(battle: Battle) -> None:
    check_positions(battle)
    require((battle.pending is None) != (battle.result is None), "either a decision or a result")
    for unit in battle.units:
        creature = battle.creature(unit)
        require(
            min(unit.hp, unit.mp, unit.ap, unit.banked, unit.reserve, unit.debt) >= 0, "negative pool", unit
        )
        require(unit.hp <= creature.hp and unit.mp <= creature.mp, "more than full", unit)
        require((unit.hp == 0) == (unit.status in ("falling", "down")), "down exactly at 0 HP", unit)
        require(unit.arrives is None or unit.status == "absent", "due though it has come", unit)
        require(unit.team == battle.team_of(unit.side), "in another team than its side", unit)
        require(unit.status != "falling" or battle.in_beat, "falling outside a beat", unit)
        if unit.grappled:
            holder = None if unit.grappled_by is None else battle.units[unit.grappled_by]
            require(holder and holder.on_board and holder.distance_to(unit) <= 1, "held by nobody", unit)
    for square, kind in battle.scenario.terrain_without(battle.absent_things).items():
        require(battle.terrain_at(square) == kind, "the terrain is not that of the things", square)
    if pending := battle.pending:
        deciders = [battle.units[number] for number in pending.units]
        require(all(unit.on_board and unit.side == pending.side for unit in deciders), "decider", pending)


def visible(battle: Battle) -> object:
    """What only `apply` may change."""
    objective = battle.result, battle.holder, battle.held_rounds, battle.last_hurt_round, battle.records
    things = battle.changed_terrain, battle.absent_things, battle.emptied, battle.happened
    return battle.units, battle.teams, things, battle.round, battle.in_beat, objective


def follow(follower: Battle, events: list[Event], battle: Battle) -> None:
    for event in events:
        apply(follower, event)
    require(visible(follower) == visible(battle), "the battle changed without an event", events)


def wild_command(battle: Battle, rng: Random) -> c.Command:
    """A command of any kind whose every part may be nonsense, but is often nearly right."""

    def pick(likely: list[Any], *absurd: Any) -> Any:
        return rng.choice(likely if likely and rng.random() < 0.8 else absurd)

    assert battle.pending is not None
    everyone, library = list(range(len(battle.units))), battle.library
    number = pick(list(battle.pending.units), -1, 999, *everyone)
    unit = battle.units[number % len(everyone)]
    creature, target = battle.creature(unit), pick(everyone, -1, 999)
    dice = pick([1, 2, 3], -1, 0, 41, 10**12)
    weapon = pick([None, *creature.weapons], "", "no such", rng.choice(sorted(library.weapons)))
    arts = tuple(pick(list(creature.arts), "no such", *library.arts) for _ in range(rng.choice([0, 0, 1, 2])))
    facing = pick(list(STEPS), "up")
    path = [unit.at]
    for _ in range(pick([1, 2, 3], 0, 40)):
        dx, dy = pick(list(STEPS.values()) * 9, (0, 0), (1, 1), (-99, 0), (10**9, 10**9))
        path.append((path[-1][0] + dx, path[-1][1] + dy))
    move = c.Move(number, tuple(path[1:]), pick(list(get_args(c.Gait)), "fly"), pick([None], facing))
    use = c.Use(number, dice, weapon, arts, pick([target], None), pick([path[-1]], None))
    wishes: dict[str, list[c.Command]] = {
        "act": [move, use, use, c.BreakFree(number, dice), c.Stand(number), c.Draw(number, weapon)],
        "react": [c.React(number, pick(list(get_args(Reaction)), "slip"), dice, pick([None], weapon), arts)],
        "intercept": [c.Intercept(number, dice, weapon, arts)],
        "slip": [c.Slip(number, dice)],
        "order": [c.ChooseOrder(True), c.Hold(number, False)],
    }
    wishes["act"] += [
        c.Wait(number, dice),
        c.EndTurn(number),
        c.Face(number, facing),
        c.Interact(number, path[-1]),
    ]
    wishes["act"].append(c.UseItem(number, pick(list(creature.items), "no such"), target))
    command: c.Command = rng.choice(wishes[pick([battle.pending.kind], *wishes)])
    return command


def probe(battle: Battle, rng: Random, tally: Counter[str]) -> None:
    """Try offers and wild commands on copies, and see that the battle itself is untouched."""
    before = repr((battle.units, battle.dice)), battle.copy()
    offers_now = legal_commands(battle)
    for command in rng.sample(offers_now, min(len(offers_now), 60)):
        require(refusal(battle, command) is None, "an offer was refused", command)
    tally["offers checked"] += min(len(offers_now), 60)
    for command in [rng.choice(offers_now), *(wild_command(battle, rng) for _ in range(8))]:
        twin, foretold = battle.copy(), refusal(battle, command)
        try:
            play(twin, command)
        except Refused:
            require(foretold, "play refused what refusal allowed", command)
            require(twin == battle and not twin.events, "a refused command changed the battle", command)
            tally["wild commands refused"] += 1
        else:
            require(not foretold, "play allowed what refusal refused", command)
            check_state(twin)
    require((repr((battle.units, battle.dice)), battle) == before, "a copy changed its original")


def play_battle(library: Library, seed: int, tally: Counter[str]) -> list[Event]:
    """Raises Broken, or whatever the engine raises."""
    rng = Random(seed)
    scenario = random_scenario(library, rng)
    battle, events = start(scenario, library, seed)
    played: list[c.Command] = []
    check_state(battle)
    follower = place_units(scenario, library, Dice(0))
    follow(follower, events, battle)
    while not battle.result:
        require(len(played) < MOST_DECISIONS, "the battle does not end")
        if rng.random() < PROBED:
            probe(battle, rng, tally)
        played.append(random_command(battle, rng))
        happened = play(battle, played[-1])
        follow(follower, happened, battle)
        events += happened
        check_state(battle)

    require(events[-1] == battle.result, "something happened after the end")
    again, replayed = start(scenario, library, seed)
    for command in played:
        replayed += play(again, command)
    same = replace(again, setup=battle.setup) == battle and replayed == events
    require(same, "one seed and one list of commands gave two battles")

    tally.update(
        [f"order {scenario.turns}", f"objective {scenario.objective}", f"sides {len(scenario.sides)}"]
    )
    tally.update({f"creature {unit.creature}" for unit in scenario.units})
    tally.update({f"event {scenario.events[number].when}" for number in battle.happened})
    tally.update({f"rule {rule}" for event in events for rule in event.rules})
    tally.update({f"ending {battle.result.ending}": 1, "decisions": len(played)})
    return events


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--battles", type=int, default=200)
    parser.add_argument("--first", type=int, default=0, help="the first battle's seed")
    options = parser.parse_args()
    library, failed = load_library(), 0
    tally: Counter[str] = Counter()
    for seed in range(options.first, options.first + options.battles):
        try:
            play_battle(library, seed, tally)
        except Exception:
            failed += 1
            print(f"seed {seed}: {traceback.format_exc()}", file=sys.stderr)
    for name, count in sorted(tally.items()):
        print(f"{name}: {count}")
    print(f"{options.battles} battles, {failed} failed")
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main())
