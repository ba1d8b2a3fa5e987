"""Measures what gear is worth: against another member for the same points, or plate against mail."""

import argparse
from random import Random

from game.ai import choose
from game.cli.simulation.tally import interval
from game.content.data.library import load_library
from game.content.skirmish import find_map, load_skirmish
from game.content.skirmish.arenas import arena_of
from game.content.skirmish.deployment import Deployer
from game.rules.data.library import Library
from game.rules.warbands.recruiting import refits
from game.rules.warbands.warband import Member, Warband, member_cost, taking, warband_cost
from game.turns import play, start


def gear_and_bodies(library: Library, rng: Random) -> tuple[Warband, Warband]:
    """Six with their usual gear, and five of them who have spent the sixth's price on theirs."""
    wearers = [id for id, creature in library.creatures.items() if creature.wears]
    while True:
        bodies = Warband("", tuple(map(Member, rng.choices(wearers, k=6))))
        members, budget = list(bodies.members[1:]), warband_cost(bodies, library)
        change = member_cost(bodies.members[0], library)
        for number in rng.choices(range(len(members)), k=60):
            paid = member_cost(members[number], library)
            offers = refits(members[number], library)
            if offers := [each for each in offers if 0 < member_cost(each, library) - paid <= change]:
                members[number] = rng.choice(offers)
                change -= member_cost(members[number], library) - paid
            if change <= 0.01 * budget:
                return Warband("", tuple(members)), bodies


def plate_and_mail(library: Library, rng: Random) -> tuple[Warband, Warband]:
    """The same four twice over, of the creatures that come in either suit."""
    wearers = [id for id, creature in library.creatures.items() if {"plate", "mail"} & set(creature.wears)]
    members = list(map(Member, rng.choices(wearers, k=4)))
    plate, mail = (
        Warband("", tuple(taking(member, "wears", suit, library) for member in members))
        for suit in ("plate", "mail")
    )
    return plate, mail


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", type=int, help="how many battles to play")
    parser.add_argument("--plate", action="store_true", help="set plate against mail")
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    name, rivals = ("plate", plate_and_mail) if args.plate else ("gear", gear_and_bodies)
    library = load_library()
    arena = arena_of(load_skirmish(find_map("arena"), library).scenario, library)
    deployer, won, drawn = Deployer(arena, library), 0, 0
    for game in range(args.games):
        side, seed = 1 + game % 2, args.seed + game
        ours, theirs = rivals(library, Random(seed))
        scenario, own = deployer.deploy({side: ours, 3 - side: theirs})
        battle, _ = start(scenario.played_in("phases" if game // 2 % 2 else "ap"), own, seed)
        while battle.pending:
            play(battle, choose(battle, "normal"))
        assert battle.result is not None
        won += battle.result.winner == side
        drawn += battle.result.winner is None
        if (played := game + 1) % 20 == 0 or played == args.games:
            low, high = interval(won, played)
            print(f"{name} won {won} of {played}, {low:.0%} to {high:.0%}; {drawn} drawn", flush=True)


if __name__ == "__main__":
    main()
