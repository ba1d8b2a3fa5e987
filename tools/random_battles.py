"""Plays seeded random battles, and checks that each ends and breaks no invariant.

Most are small and crowded, with teams, events and things. See SOURCES for the rest.
"""

import sys
from collections import Counter
from collections.abc import Callable
from dataclasses import replace
from functools import cache, partial
from pathlib import Path
from random import Random
from typing import Any, get_args

from game.ai import choose
from game.ai.players.random_player import random_command
from game.board.geometry import STEPS, Square
from game.content.data.library import load_library
from game.content.folders import MAPS, user_folder
from game.content.generator import OBJECTIVES, SIZES, THEMES, Recipe, factions, map_text
from game.content.skirmish import load_skirmish, with_warbands
from game.problems import BadInput
from game.records import Match
from game.records.campaign.files import read_as, write_progress
from game.records.campaign.journey import Journey
from game.records.expedition.journey import RunJourney
from game.rules.data.library import Library
from game.rules.data.scenario import PROTAGONIST, Scenario, TurnOrder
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
from tools.isometric_field import write_isometric_field
from tools.random_journeys import battlefield, camps, new_campaign, new_run, some_camp
from tools.random_scenarios import random_scenario
from tools.stress_records import ROOT
from tools.stress_records import library as bundled
from tools.trials import parser_for, require, run_trials, scratch_home

MOST_DECISIONS = 50_000
# The share of decisions at which legal commands and some wild commands are tried too.
PROBED = 0.02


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


def play_battle(
    library: Library, seed: int, tally: Counter[str], given: Scenario | None = None
) -> tuple[list[Event], list[c.Command]]:
    """Raises Broken, or whatever the engine raises."""
    rng = Random(seed)
    scenario = given or random_scenario(library, rng)
    battle, events = start(scenario, library, seed)
    played: list[c.Command] = []
    check_state(battle)
    follower = place_units(scenario, library, Dice(0))
    follow(follower, events, battle)
    while not battle.result:
        require(len(played) < MOST_DECISIONS, "the battle does not end")
        if rng.random() < PROBED:
            probe(battle, rng, tally)
        # On a whole map, random moves alone would seldom bring the sides together.
        played.append(choose(battle, "easy") if given and rng.random() < 0.7 else random_command(battle, rng))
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
    tally["with teams"] += bool(scenario.teams)
    tally.update({f"event {scenario.events[number].when}" for number in battle.happened})
    tally.update({f"rule {rule}" for event in events for rule in event.rules})
    tally.update({f"ending {battle.result.ending}": 1, "decisions": len(played)})
    return events, played


@cache
def _with_pack() -> Library:
    return load_library([ROOT / "examples" / "mire_folk" / "mire_folk.yaml"])


def _on_map(path: Path, seed: int, tally: Counter[str]) -> None:
    scenario = with_warbands(load_skirmish(path, bundled()).scenario, bundled())
    play_battle(bundled(), seed, tally, scenario.played_in(Random(seed).choice(get_args(TurnOrder))))


def _generated(seed: int, tally: Counter[str]) -> None:
    rng, path = Random(seed), user_folder() / "generated.tmx"
    size, sides = rng.choice([(16, 12), (16, 12), *SIZES.values()]), rng.choice((2, 2, 2, 3, 4))
    faction = rng.choice([None, *factions(bundled())])
    recipe = Recipe(seed, size, rng.choice(THEMES), rng.choice(OBJECTIVES), sides, faction)
    try:
        path.write_text(map_text(recipe, bundled()), "utf-8")
    except BadInput:
        if size in SIZES.values():
            raise
        tally["no room on the least size"] += 1
        return
    _on_map(path, seed, tally)


def _from_camp(begin: Callable[[Random], Journey], seed: int, tally: Counter[str]) -> None:
    """What the battle leaves must be stored, read back, and fit to go on with."""
    rng = Random(seed)
    journey = some_camp(begin(rng), rng)
    scenario, library = journey.fielded(battlefield(journey))
    match = Match.begin(scenario, library, seed, {})
    for command in play_battle(library, seed, tally, scenario)[1]:
        match.play(command)
    assert match.battle.result
    if isinstance(journey, RunJourney):
        journey = journey.after(match)
    elif match.battle.result.winner == PROTAGONIST:
        journey = journey.won(match.battle)
    write_progress(path := user_folder() / "progress.json", journey.progress)
    require(read_as(type(journey.progress), path) == journey.progress, "progress changed in its file")
    if not (isinstance(journey, RunJourney) and journey.progress.end):
        require(all(hero.hp > 0 for hero in journey.company), "a hero goes on with no HP")
        next(camps(journey, rng), None)


# Each with how many of every 500 seeds it gets. A battle on a whole map costs as much as 15 small ones.
SOURCES: dict[str, tuple[int, Callable[[int, Counter[str]], object]]] = {
    "small": (395, lambda seed, tally: play_battle(bundled(), seed, tally)),
    "pack": (100, lambda seed, tally: play_battle(_with_pack(), seed, tally)),
    "generated": (1, _generated),
    "campaign": (1, partial(_from_camp, new_campaign)),
    "expedition": (1, partial(_from_camp, new_run)),
    "bundled": (1, lambda seed, tally: _on_map(Random(seed).choice(sorted(MAPS.glob("*.tmx"))), seed, tally)),
    "isometric": (1, lambda seed, tally: _on_map(write_isometric_field(user_folder()), seed, tally)),
}


def main() -> int:
    parser = parser_for(__doc__, "battles", 500)
    parser.add_argument("--only", choices=SOURCES, help="battles of this source alone")
    options, tally = parser.parse_args(), Counter[str]()
    names = [name for name, (share, _) in SOURCES.items() for _ in range(share)]

    def trial(seed: int) -> None:
        name = options.only or names[seed % len(names)]
        tally.update(["battles", f"source {name}"])
        SOURCES[name][1](seed, tally)

    again = "tools.random_battles --battles 1 --first {}" + f" --only {options.only}" * bool(options.only)
    with scratch_home():
        return run_trials(
            trial, range(options.first, options.first + options.battles), again, tally, "battles"
        )


if __name__ == "__main__":
    sys.exit(main())
