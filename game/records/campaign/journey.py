"""A campaign's progress together with its definition: what follows from the two, and each step onward."""

from dataclasses import dataclass, replace
from functools import cached_property
from random import Random
from typing import Any, Self

from game.ai.levels import OpponentLevel
from game.content.campaign import Campaign
from game.content.campaign.definition import Ending, Stop
from game.content.speech import without_speakers
from game.records.campaign.progress import Camp, Progress
from game.rules.camp import gear, growth, muster
from game.rules.camp.days import Duties, Harm, Hero, Means, Mending, flaw_in, spend_day
from game.rules.camp.gear import GearFault, Kit
from game.rules.camp.growth import Learns, Pick
from game.rules.data.definitions import Creature
from game.rules.data.library import Library
from game.rules.data.scenario import OPTIONAL_GOAL, PROTAGONIST, Scenario
from game.rules.state.battle import Battle


@dataclass(frozen=True)
class Journey:
    """`progress` must be fitted to the campaign. A step returns another journey, or raises ValueError."""

    campaign: Campaign
    library: Library
    progress: Progress

    @property
    def camp(self) -> Camp:
        return self.progress.camp

    @property
    def stop_id(self) -> str:
        assert self.camp.stop is not None
        return self.camp.stop

    @property
    def stop(self) -> Stop:
        return self.campaign.definition.road[self.stop_id]

    @property
    def stops_won(self) -> dict[str, Stop]:
        return {id: self.campaign.definition.road[id] for id in self.progress.way[:-1] if id}

    @property
    def rank(self) -> int:
        """The rank of every hero: one for each victory, whether it marched or had yet to join."""
        return len(self.progress.arrivals) - 1

    @property
    def days_left(self) -> int:
        return max(0, self.campaign.definition.days + self.camp.days_won - self.camp.days_spent)

    @property
    def coins(self) -> int:
        won = sum(stop.coins for stop in self.stops_won.values())
        return max(0, self.campaign.definition.coins + won - self.camp.coins_spent)

    @cached_property
    def joined(self) -> list[str]:
        """The names of all who have joined, the dead included."""
        way = self.progress.way
        return self.campaign.joined([*way[:-1], None] if self.ways else way)

    @cached_property
    def company(self) -> list[Hero]:
        return [self.hero(name) for name in self.joined if name not in self.camp.dead]

    @property
    def facts(self) -> set[str]:
        """What a scene's or an ending's conditions may name."""
        goals = (f"{id}.{OPTIONAL_GOAL}" for id in self.camp.goals)
        return {*self.stops_won, *goals, *(hero.name for hero in self.company)}

    @property
    def ending(self) -> Ending:
        return self.campaign.ending(self.facts)

    def hero(self, name: str) -> Hero:
        definition, kit = self.campaign.heroes[name], self.kit(name)
        creature = growth.grown(
            gear.geared(self.base(name), kit, self.library), self.picks(name), self.library
        )
        figure = definition.figure or creature.figure or definition.creature
        items = tuple(id for id in kit.items if id in self.library.items)
        harm = self.camp.harm.get(name, Harm())
        return Hero(name, creature.model_copy(update={"figure": figure}), harm, items, definition.vital)

    def base(self, name: str) -> Creature:
        return self.campaign.heroes[name].at_rank_0(self.library)

    def with_camp(self, **changes: Any) -> Self:
        return replace(self, progress=self.progress.changed(replace(self.camp, **changes)))

    def with_level(self, level: OpponentLevel) -> Self:
        return replace(self, progress=replace(self.progress.changed(self.camp), level=level))

    def back_at(self, stop: str | None) -> Self:
        return replace(self, progress=self.progress.back_at(stop))

    # Forks

    @property
    def ways(self) -> list[str]:
        """The stops between which the player has yet to choose, at a fork."""
        return list(list(self.stops_won.values())[-1].fork) if self.camp.at_fork and self.rank else []

    def by_way_of(self, stop: str) -> Self:
        _require(stop in self.ways, "there is no such way")
        *passed, arrival = self.progress.arrivals
        chosen = self.progress.changed(self._healed_at(replace(self.camp, stop=stop, at_fork=False)))
        return replace(self, progress=replace(chosen, arrivals=(*passed, replace(arrival, stop=stop))))

    def _healed_at(self, camp: Camp) -> Camp:
        heals = camp.stop and not camp.at_fork and self.campaign.definition.road[camp.stop].heals
        return replace(camp, harm={}) if heals else camp

    # Growth

    def picks(self, name: str) -> tuple[Pick, ...]:
        return tuple(pick for pick in self.camp.picks.get(name, ()) if growth.is_known(pick, self.library))

    def picks_due(self, name: str) -> int:
        return max(0, self.rank - len(self.picks(name))) if self.camp.stop else 0

    def offers(self, name: str) -> list[Pick]:
        """Empty if no pick is due. The same campaign, hero and earlier picks give the same ones."""
        if not self.picks_due(name):
            return []
        picks, learns = self.picks(name), Learns(**dict(self.campaign.heroes[name].learns))
        rng = Random(f"{self.progress.seed} {name} {len(picks)}")
        return growth.offers(self.hero(name).creature, learns, picks, self.library, rng)

    def picked(self, name: str, pick: Pick) -> Self:
        _require(pick in self.offers(name), "that is not on offer")
        return self.with_camp(picks=self.camp.picks | {name: (*self.picks(name), pick)})

    # Gear

    def kit(self, name: str) -> Kit:
        return self.camp.kits.get(name, Kit())

    @property
    def pack(self) -> tuple[str, ...]:
        return gear.known(self.library, self.camp.pack)

    def fault_in_moving(self, id: str, giver: str | None, taker: str | None) -> GearFault | None:
        """None stands for the pack."""
        giving = giver and gear.fault_in_giving_up(self.base(giver), self.kit(giver), id, self.library)
        taking = taker and gear.fault_in_taking(self.base(taker), self.kit(taker), id, self.library)
        return None if giver == taker else giving or taking or None

    def moved(self, id: str, giver: str | None, taker: str | None) -> Self:
        """What it displaces goes to the pack. A weapon given to its own hero is taken in hand."""
        _require(not self.fault_in_moving(id, giver, taker), "that cannot be moved there")
        kits, pack = dict(self.camp.kits), list(self.camp.pack)
        if giver is None:
            pack.remove(id)
        elif giver != taker or self.hero(giver).creature.weapons != (id,):
            kits[giver] = gear.giving_up(self.base(giver), self.kit(giver), id, self.library)
        out: tuple[str, ...] = (id,)
        if taker:
            kits[taker], out = gear.taking(self.base(taker), kits.get(taker, Kit()), id, self.library)
        return self.with_camp(kits=kits, pack=(*pack, *out))

    @property
    def wares(self) -> dict[str, int]:
        """What this camp's pedlar still has, with the prices."""
        return {id: price for id, price in self.stop.pedlar.items() if id not in self.camp.bought}

    def bought(self, id: str) -> Self:
        _require(id in self.wares and self.wares[id] <= self.coins, "that cannot be bought")
        camp = self.camp
        spent = camp.coins_spent + self.wares[id]
        return self.with_camp(coins_spent=spent, bought=(*camp.bought, id), pack=(*camp.pack, id))

    # Rest

    @property
    def means(self) -> Means:
        stop = self.stop
        return Means(stop.beds, stop.treatments, min(stop.watch, len(self.company)), stop.hours)

    def rested(self, plan: Duties) -> tuple[Self, list[Mending]]:
        """After one more day in camp. The same day always has the same dice."""
        flaw, camp = flaw_in(plan, self.company, self.means, self.days_left), self.camp
        _require(not flaw, f"the plan has a flaw: {flaw}")
        seed = self.progress.seed * 10_000 + camp.days_spent
        mendings = spend_day(self.library, self.company, plan, seed, self.stop.hours)
        harm = {each.hero.name: each.harm for each in mendings}
        return self.with_camp(days_spent=camp.days_spent + 1, harm=harm), mendings

    # The march. Each takes the scenario of this stop's map.

    def bound_to_march(self, scenario: Scenario) -> list[str]:
        """The vital heroes, and those on whom the map's objective hangs, or whom its events move."""
        moved = {
            name for e in scenario.events for name in (*e.add, *e.remove, *(join.name for join in e.join))
        }
        places = muster.places_in(scenario, self.joined)
        needed = [
            place.name for place in places if place.vital or place.leader or place.name.casefold() in moved
        ]
        return [hero.name for hero in self.company if hero.vital or hero.name in needed]

    def most_marchers(self, scenario: Scenario) -> int:
        most = self.stop.marchers or len(muster.places_in(scenario, self.joined))
        return min(len(self.company), max(most, len(self.bound_to_march(scenario))))

    def marchers(self, scenario: Scenario) -> list[str]:
        """As the player chose, or else the least hurt, and of those the ones that the map names."""
        named = [place.name for place in muster.places_in(scenario, self.joined)]
        fit = sorted(
            self.company, key=lambda hero: (-round(4 * hero.hp / hero.creature.hp), hero.name not in named)
        )
        chosen = [hero.name for hero in fit if hero.name in self.camp.marchers] or [hero.name for hero in fit]
        going = list(dict.fromkeys([*self.bound_to_march(scenario), *chosen]))[: self.most_marchers(scenario)]
        return [hero.name for hero in self.company if hero.name in going]

    def fielded(self, scenario: Scenario) -> tuple[Scenario, Library]:
        """With the company in its places, and without the lines of heroes who are not there to speak."""
        library, marchers = muster.with_heroes(self.library, self.company), self.marchers(scenario)
        scenario = muster.fielded(scenario, library, self.company, self.joined, marchers)
        silent = {name.casefold() for name in self.campaign.heroes} - {
            u.name.casefold() for u in scenario.units
        }
        events = (replace(each, texts=without_speakers(each.texts, silent)) for each in scenario.events)
        return replace(scenario, events=tuple(events), texts=scenario.texts | self.campaign.names), library

    def won(self, battle: Battle) -> Self:
        """Whoever fell is carried off with 1 HP, or is lost. Those who stayed in camp are rested in full."""
        names = [hero.name for hero in self.company]
        harm, kits, pack, fallen = {}, dict(self.camp.kits), list(self.camp.pack), []
        for unit in battle.units:
            items, rest = gear.left_with(unit, battle.library)
            if unit.name not in names or not muster.is_hero(battle.placement(unit)):
                # Guests hand over what they found. Allies keep theirs.
                pack += (*items, *rest) if unit.side == PROTAGONIST else ()
            elif unit.status != "absent":
                creature = battle.creature(unit)
                harm[unit.name] = Harm(creature.hp - max(1, unit.hp), creature.mp - unit.mp)
                kits[unit.name] = self.kit(unit.name)._replace(items=items)
                pack += rest
                fallen += [unit.name] if unit.status == "down" and not self.hero(unit.name).vital else []
        # Somebody has to carry the others.
        dead = fallen if self.progress.mortal and len(fallen) < len(names) else []
        for name in dead:
            pack += gear.movable(self.base(name), kits.pop(name), self.library)
        after = self.with_camp(harm=harm, kits=kits, pack=tuple(pack), dead=(*self.camp.dead, *dead))
        return after.onward(battle.has_happened(OPTIONAL_GOAL))

    def onward(self, goal_met: bool) -> Self:
        """At the next camp, with what a victory here brings."""
        camp, ways = self.camp, self.campaign.onward(self.stop_id)
        if goal_met:
            camp = replace(camp, goals=(*camp.goals, self.stop_id), pack=camp.pack + self.stop.reward)
        camp = replace(camp, days_won=camp.days_won + self.stop.days, pack=camp.pack + self.stop.loot)
        camp = self._healed_at(camp.moved_to(ways[0], len(ways) > 1))
        return replace(self, progress=self.progress.arrived(camp))


def _require(holds: object, cause: str) -> None:
    if not holds:
        raise ValueError(cause)
