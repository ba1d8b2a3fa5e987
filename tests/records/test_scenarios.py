"""Teams, events and absent things go through saves and undo."""

from random import Random

import pytest

from game.ai.players.random_player import random_command
from game.content.data.library import load_library
from game.records import Match, Seat, read_record, write_record
from game.records.verify import verify
from tools.random_scenarios import random_scenario


def eventful_match(seed):
    rng, library = Random(seed), load_library()
    while not (scenario := random_scenario(library, rng)).events:
        pass
    match = Match.begin(scenario, library, seed, {side: Seat("", "beginner") for side in scenario.sides})
    while match.battle.pending and len(match.steps) < 60:
        match.play(random_command(match.battle, rng))
    return match


@pytest.mark.parametrize("seed", [*range(11), 83])
def test_a_scenario_is_read_back_as_it_was_played_and_goes_on_from_any_step(seed, tmp_path):
    match = eventful_match(seed)
    write_record(match, tmp_path / "a.sqh")
    again = read_record(tmp_path / "a.sqh")
    assert again.battle.scenario == match.battle.scenario
    assert again.events() == match.events()
    assert [state.pending for state in again.states] == [state.pending for state in match.states]
    assert verify(again) == []


@pytest.mark.parametrize("seed", range(6))
def test_undo_takes_back_what_events_did(seed):
    match = eventful_match(seed)
    steps, end = list(match.steps), match.battle.copy()
    match.go_back(0)
    assert match.battle.ground.rows == match.states[0].ground.rows
    for step in steps:
        assert tuple(match.play(step.command)) == step.events
    assert match.battle == end
