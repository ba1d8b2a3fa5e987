"""What the engine really says: the events and refusals of some random battles."""

from functools import cache
from random import Random
from unittest.mock import patch

from game.ai.players.random_player import random_command
from game.content.data.library import load_library
from game.records import Match, Seat
from game.rules.refusals import Refused
from game.turns import refusal
from tools.random_battles import wild_command
from tools.random_scenarios import random_scenario

BATTLES = 40


@cache
def matches_and_refusals():
    """A refusal counts wherever it is made, since the screen also shows those that grey out a button."""
    library, matches, refusals, init = load_library(), [], {}, Refused.__init__

    def note(refused, *args, **numbers):
        init(refused, *args, **numbers)
        refusals[refused.rule, refused.reason, *numbers] = refused

    with patch.object(Refused, "__init__", note):
        for seed in range(BATTLES):
            rng = Random(seed)
            scenario = random_scenario(library, rng)
            match = Match.begin(
                scenario, library, seed, {side: Seat("", "beginner") for side in scenario.sides}
            )
            while match.battle.pending and len(match.steps) < 150:
                for _ in range(4):
                    refusal(match.battle, wild_command(match.battle, rng))
                match.play(random_command(match.battle, rng))
            matches.append(match)
    return matches, list(refusals.values())
