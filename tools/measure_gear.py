"""Measures whether points spent on gear win as often as points spent on another member."""

import argparse
from random import Random

from game.ai import choose
from game.content.data.library import load_library
from game.content.skirmish import find_map, load_skirmish
from game.content.skirmish.arenas import arena_of
from game.content.skirmish.deployment import Deployer
from game.rules.data.library import Library
from game.rules.warbands.recruiting import refits
from game.rules.warbands.warband import Member, Warband, member_cost, warband_cost
from game.turns import play, start


def rivals(library: Library, rng: Random) -> tuple[Warband, Warband]:
    """Six with their usual gear, and five of them who have spent the sixth's price on theirs."""
    wearers = [id for id, creature in library.creatures.items() if creature.wears]
    while True:
        bodies = Warband("", tuple(map(Member, rng.choices(wearers, k=6))))
        members, budget = list(bodies.members[1:]), warband_cost(bodies, library)
        for number in rng.choices(range(len(members)), k=30):
            change = budget - warband_cost(Warband("", tuple(members)), library)
            paid = member_cost(members[number], library)
            offers = refits(members[number], library)
            if offers := [each for each in offers if 0 < member_cost(each, library) - paid <= change]:
                members[number] = rng.choice(offers)
        geared = Warband("", tuple(members))
        if warband_cost(geared, library) >= 0.99 * budget:
            return geared, bodies


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", type=int, help="how many battles to play")
    games = parser.parse_args().games
    library = load_library()
    arena = arena_of(load_skirmish(find_map("arena"), library).scenario, library)
    deployer, score = Deployer(arena, library), 0.0
    for game in range(games):
        side, (geared, bodies) = 1 + game % 2, rivals(library, Random(game))
        scenario, own = deployer.deploy({side: geared, 3 - side: bodies})
        battle, _ = start(scenario.played_in("phases" if game // 2 % 2 else "ap"), own, game)
        while battle.pending:
            play(battle, choose(battle, "normal"))
        assert battle.result is not None
        score += {side: 1, None: 0.5}.get(battle.result.winner, 0)
        if (game + 1) % 20 == 0 or game + 1 == games:
            print(f"gear won {score} of {game + 1}", flush=True)


if __name__ == "__main__":
    main()
