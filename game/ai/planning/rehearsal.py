"""Rehearsals: a copy of the battle is played to the next round in the real engine, with even dice."""

from collections.abc import Callable
from dataclasses import dataclass
from random import Random

from game.ai.evaluation.sums import add_up
from game.ai.evaluation.threats import Threats
from game.ai.planning.playout import OFFENCE, Playouts
from game.rules.rolls.dice import Dice
from game.rules.state.battle import Battle
from game.rules.state.commands import Command
from game.rules.state.unit import Unit
from game.turns import play

# Who answers the decisions of every side in a rehearsal.
Player = Callable[[Battle, Random], Command]

# Any run of these holds about its fair share of successes, at any difficulty.
_EVEN_FACES = (4, 2, 6, 1, 5, 3)
# With more units awake than this, a round takes too long to rehearse.
_CROWD = 20
# A rehearsal is cut short after this many decisions.
_LONGEST = 80
# The two best commands are rehearsed again with other luck: at most so many times, until so many decisions
# have been played in all, and until one is so many points ahead.
_MOST_TIMES, _WORK, _CLEAR = 6, 90, 14.0
# What many rehearsals count for, beside what a command was thought to be worth.
_TRUST = 0.7
# A round in the zone, as a share of what all the units are worth.
_HELD = 0.05


@dataclass(slots=True)
class _EvenDice(Dice):
    """Luck that depends on who rolls and not on what went before, so that two plans meet the same."""

    face: int = 0
    left: int = 0

    def expect(self, command: Command, round_: int) -> None:
        self.face = self.seed + 7 * round_ + (getattr(command, "unit", None) or 0)
        self.left = getattr(command, "dice", 0)

    def roll(self, sides: int = 6) -> int:
        if sides != len(_EVEN_FACES):
            self.rolled += 1
            return (self.seed + 3 * self.rolled) % sides + 1
        if not self.left:
            # Not a die of the command's check, and so one for AP.
            return _EVEN_FACES[0]
        self.face, self.left = self.face + 1, self.left - 1
        return _EVEN_FACES[self.face % sides]


def best_rehearsed(view: Threats, commands: dict[Command, float], player: Player, rng: Random) -> Command:
    """`commands` has what each is thought to be worth already, the best first."""
    battle, seed = view.battle, rng.getrandbits(20)
    if len(commands) == 1 or sum(unit.stance != "guard" for unit in battle.standing()) > _CROWD:
        return next(iter(commands))
    leads: dict[Command, float] = {}
    tried, work = list(commands), 0
    for times in range(1, _MOST_TIMES + 1):
        for rank, command in enumerate(tried):
            if rank < 2 or work <= _WORK:
                after, decisions = _rehearse(battle, command, player, seed + times)
                leads[command] = leads.get(command, 0) + _lead(view, after)
                work += decisions
        # The more often they have been rehearsed, the less of a lead is luck.
        worth = {each: commands[each] + _TRUST * leads[each] / (times + 1) for each in tried if each in leads}
        tried = sorted(worth, key=lambda each: -worth[each])[:2]
        if work > _WORK or worth[tried[0]] - worth[tried[1]] > _CLEAR:
            break
    return tried[0]


def _rehearse(battle: Battle, command: Command, player: Player, seed: int) -> tuple[Battle, int]:
    """The battle once the next round has begun, and the decisions that it took to get there."""
    dice = _EvenDice(seed)
    twin = battle.copy(dice)
    twin.setup, twin.happened = battle.setup.without_events, ()
    for decisions in range(1, _LONGEST + 1):
        if decisions > 1:
            command = player(twin, Random(seed))
        dice.expect(command, twin.round)
        play(twin, command)
        if not twin.pending or (twin.round > battle.round and twin.pending.kind == "act"):
            break
    return twin, decisions


def _lead(view: Threats, after: Battle) -> float:
    """What the deciding team is ahead by, in points."""
    team, profiles = view.unit.team, view.profiles

    def worth(unit: Unit) -> float:
        profile = profiles.profile(unit)
        return profiles.stake(unit).loss(unit.hp) + OFFENCE * profile.offence + profile.mp_price * unit.mp

    left = [unit for unit in after.units if unit.status in ("standing", "escaped")]
    if after.result and after.result.winner:
        # The losers count as fallen.
        left = [unit for unit in left if unit.team == after.team_of(after.result.winner)]
    lead = add_up(
        worth(unit) * (1 if unit.team == team else -view.priority(view.battle.units[unit.id]))
        for unit in left
    )
    if after.result:
        return lead
    if after.holder:
        held = _HELD * after.held_rounds * add_up(map(worth, view.battle.standing()))
        lead += held if after.holder == team else -held
    ours = [unit for unit in after.standing() if unit.team == team]
    if ours and (foes := after.enemies(ours[0])):
        front = min(ours, key=lambda unit: min(map(unit.distance_to, foes)))
        lead += Playouts(Threats(after, front), acts_now=False).gain()
    return lead
