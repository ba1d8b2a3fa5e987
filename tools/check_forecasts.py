"""Sets what the screen foretells against what then happens, as `normal` plays every skirmish."""

import argparse
from bisect import bisect
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import NamedTuple

import game
from game.ai.advice.blow_odds import blow_odds
from game.ai.advice.danger import Danger, Risk
from game.ai.advice.hints import Past, hint_for
from game.rules.state.battle import Battle
from game.rules.state.commands import Action, Command, EndTurn, Move, React, Use, Wait
from game.rules.state.events import Event, Hurt, HurtByHazard, Struck
from game.turns.forecast import forecast
from game.turns.orders import order_of
from tools.playthroughs import GAMES

_BLOW_BANDS = 0.2, 0.4, 0.6, 0.8
# The steps of the threat overlay, and two more at its ends.
_DANGER_BANDS = 0.01, 0.05, 0.2, 0.5, 0.75


class Step(NamedTuple):
    before: Battle
    command: Command
    events: Sequence[Event]
    after: Battle


@dataclass
class Blow:
    """One blow at one target: what was foretold, and what came."""

    works: float
    fells: float
    damage: float
    worked: bool = False
    felled: bool = False
    dealt: int = 0
    answered_as_foretold: bool = True


@dataclass
class Rest:
    """A unit's last action of a round: what was foretold, and what came before its next."""

    risk: Risk
    worst: float
    lost: int = 0
    fell: bool = False
    felled_by_one_named: bool = True


def played(battle: Battle) -> list[Step]:
    steps = []
    while battle.pending:
        before, command = battle.copy(), game.choose(battle, "normal")
        steps.append(Step(before, command, game.play(battle, command), battle.copy()))
    return steps


def blows_in(steps: Iterable[Step]) -> Iterator[Blow]:
    """Each is filled in as the steps go on."""
    for before, command, events, _ in steps:
        if isinstance(command, Use):
            odds = {each.attack.target.id: each for each in blow_odds(before, command)}
            blows = {unit: Blow(each.works, each.fells, each.odds.damage.mean) for unit, each in odds.items()}
            yield from blows.values()
        elif isinstance(command, React) and before.strike and command.unit in odds:
            level = before.strike.level
            answer = next(each for each in odds[command.unit].answers if each.level == level)
            blows[command.unit].answered_as_foretold = answer.defence.command(answer.dice) == command
        for struck in (event for event in events if isinstance(event, Struck) and event.target in odds):
            blow, outcome = blows[struck.target], struck.outcome
            blow.worked = outcome.lands if struck.blow.power is None else outcome.damage > 0
            blow.dealt, blow.felled = outcome.damage, outcome.damage >= odds[struck.target].attack.target.hp


def rests_in(steps: Iterable[Step]) -> Iterator[Rest]:
    """Each is filled in as the steps go on."""
    resting: dict[int, Rest] = {}
    for step in steps:
        before, command = step.before, step.command
        if isinstance(command, Action):
            resting.pop(command.unit, None)
            if before.units[command.unit].standing and _is_last(step):
                danger = Danger(before, before.units[command.unit])
                moves = [command] if isinstance(command, Move) else []
                use = command if isinstance(command, Use) else None
                blows = blow_odds(before, use) if use else []
                risk, worst = (danger.after(moves, use, blows, at_worst) for at_worst in (False, True))
                resting[command.unit] = Rest(risk, worst.falls)
                yield resting[command.unit]
        for event in step.events:
            if isinstance(event, Hurt | HurtByHazard) and (rest := resting.get(event.unit)):
                rest.lost, rest.fell = rest.lost + event.lost, not event.hp
                if rest.fell and isinstance(event, Hurt):
                    rest.felled_by_one_named = event.by in rest.risk.now + rest.risk.later


def _is_last(step: Step) -> bool:
    before, command, _, after = step
    if isinstance(command, Use):
        paid = forecast(before, command).paid.ap
        return order_of(before).runs_on_ap and paid == before.units[command.unit].ap
    if isinstance(command, Move) and not after.march:
        return after.round > before.round or not order_of(after).has_turn_left(
            after, after.units[command.unit]
        )
    return isinstance(command, Wait | EndTurn)


def follow_hints(battle: Battle) -> Battle:
    """To the end, with side 1 taking every hint, and so every default."""
    past: list[Past] = []
    while decision := battle.pending:
        past = [each for each in past if each.battle.round == battle.round]
        command = game.choose(battle, "normal")
        if decision.side == 1:
            command = hint_for(battle, command.unit, past).command
        past.append(Past(battle.copy(), command))
        game.play(battle, command)
    return battle


def _table(title: str, pairs: Iterable[tuple[float, bool]], bands: Sequence[float]) -> None:
    print(f"\n{title}\n{'from':>6} {'cases':>6} {'foretold':>9} {'happened':>9}")
    for band, group in groupby(sorted(pairs), key=lambda pair: bisect(bands, pair[0])):
        chances, results = zip(*group, strict=True)
        count = len(chances)
        print(f"{(0, *bands)[band]:6.0%} {count:6} {sum(chances) / count:9.1%} {sum(results) / count:9.1%}")


def _report_blows(blows: list[Blow]) -> None:
    _table("The chance to hurt", ((blow.works, blow.worked) for blow in blows), _BLOW_BANDS)
    _table("The chance to fell", ((blow.fells, blow.felled) for blow in blows), _BLOW_BANDS)
    count, others = len(blows), sum(not blow.answered_as_foretold for blow in blows)
    foretold, dealt = sum(blow.damage for blow in blows) / count, sum(blow.dealt for blow in blows) / count
    print(f"{count} blows, {others} answered otherwise; damage {foretold:.2f} foretold, {dealt:.2f} dealt")


def _report_rests(turns: str, rests: list[Rest]) -> None:
    _table(f"The chance to fall, in {turns}", ((rest.risk.falls, rest.fell) for rest in rests), _DANGER_BANDS)
    count, fallen = len(rests), [rest for rest in rests if rest.fell]
    foretold, lost = sum(rest.risk.damage for rest in rests) / count, sum(rest.lost for rest in rests) / count
    print(f"{count} cases; HP to lose {foretold:.2f} foretold, {lost:.2f} lost")
    slight = [rest for rest in fallen if rest.risk.falls < _DANGER_BANDS[1]]
    unwarned = sum(rest.worst < _DANGER_BANDS[1] for rest in slight)
    print(f"{len(fallen)} fell: {len(slight)} at under 5%, and {unwarned} at under 5% even at worst")
    print(f"{sum(not rest.felled_by_one_named for rest in fallen)} fell to a unit that was not named")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, default=3, help="battles for each map and turn order")
    parser.add_argument(
        "--hints", action="store_true", help="instead, set following every hint against normal"
    )
    args = parser.parse_args()
    # Battles with one seed would roll the same dice.
    setups = [(name, seed, turns) for seed, (name, turns) in enumerate(GAMES * args.seeds, 1)]
    if args.hints:
        for who, play in (("normal", lambda battle: played(battle)[-1].after), ("hints", follow_hints)):
            ends = [play(game.new_battle(*setup)) for setup in setups]
            wins = sum(end.result is not None and end.result.winner == 1 for end in ends)
            lost = sum(unit.side == 1 and unit.status == "down" for end in ends for unit in end.units)
            print(f"side 1 by {who}: won {wins} of {len(ends)}, and lost {lost} units")
        return
    blows: list[Blow] = []
    rests: dict[str, list[Rest]] = {}
    for name, seed, turns in setups:
        steps = played(game.new_battle(name, seed, turns))
        blows += blows_in(steps)
        rests.setdefault(turns, []).extend(rests_in(steps))
    _report_blows(blows)
    for order, each in rests.items():
        _report_rests(order, each)


if __name__ == "__main__":
    main()
