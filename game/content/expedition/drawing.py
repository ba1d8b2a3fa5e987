"""Draws a run's road by lot. The seed alone decides its shape; heroes and grade only fill it in."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from random import Random
from typing import Any, TypeVar

from game.content.campaign.definition import END, Ending, Moment, StopScene, Way
from game.content.expedition.definition import Boss, Companion, ExpeditionDefinition, Land, Leg, Line, Member
from game.content.expedition.road import Encounter, RunRoad, RunStop
from game.rules.data.translated import Translated

T = TypeVar("T")
_MOST = 999
_UNSTORED = Companion.model_fields.keys() - Member.model_fields.keys()


def draw_road(definition: ExpeditionDefinition, seed: int, starters: Sequence[str], grade: int) -> RunRoad:
    """The first grade is 1."""
    decks, stops, endings = _Decks(definition, seed, starters, grade), dict[str, RunStop](), []
    for number, leg in enumerate(definition.legs, 1):
        is_last = number == len(definition.legs)
        bosses = decks.sample("bosses", definition.bosses.values(), leg.ways) if is_last else []
        for place, kind in enumerate(decks.kinds(number, leg)):
            id, boss = f"{number}{'abc'[place]}", bosses[place] if bosses else None
            stops[id] = decks.stop(id, number, kind, boss)
            endings += [Ending(**dict(boss.ending), needs=(id,))] if boss else []
    for id, stop in stops.items():
        fork = {way: Way(text=each.sign.text) for way, each in stops.items() if each.leg == stop.leg + 1}
        stops[id] = stop.model_copy(update={"fork": fork} if fork else {"next": END})
    return RunRoad(
        **_texts(definition),
        days=max(0, min(_MOST, definition.days + decks.added("days"))),
        coins=definition.coins,
        heroes={
            name: Member(**{key: value for key, value in hero if key not in _UNSTORED})
            for name, hero in definition.heroes.items()
        },
        **definition.translations("names"),
        road=stops,
        endings=tuple(endings),
        ending=Ending(**dict(decks.next("defeats", definition.defeats))),
        grades=definition.grades[:grade],
        next_grade=next(iter(definition.grades[grade:]), None),
    )


class _Decks:
    """Each kind of thing has a deck of its own, so nothing comes twice before all have come once."""

    def __init__(
        self, definition: ExpeditionDefinition, seed: int, starters: Sequence[str], grade: int
    ) -> None:
        self._definition, self._seed, self._grade = definition, seed, grade
        self._starters = tuple(name for name in definition.heroes if name in starters)
        self._decks: dict[str, Iterator[Any]] = {}
        cast = self.sample("recruits", definition.heroes, len(definition.heroes))
        self._recruits = [name for name in cast if name not in starters]

    def next(self, deck: str, things: Iterable[T]) -> T:
        if deck not in self._decks:
            self._decks[deck] = _shuffled_for_ever(list(things), Random(f"{self._seed} {deck}"))
        drawn: T = next(self._decks[deck])
        return drawn

    def sample(self, deck: str, things: Iterable[T], count: int) -> list[T]:
        """No two are the same one."""
        things = list(things)
        return list(
            islice(_shuffled_for_ever(things, Random(f"{self._seed} {deck}")), min(count, len(things)))
        )

    def added(self, key: str) -> int:
        return sum(getattr(grade, key) for grade in self._definition.grades[: self._grade])

    def kinds(self, number: int, leg: Leg) -> list[str]:
        """A recruit's road is passed over when nobody is left, unless the fork needs it."""
        roads, left = self._definition.roads, len(self._recruits)
        kinds = self.sample(f"roads {number}", leg.roads, len(leg.roads))
        empty = [n for n, kind in enumerate(kinds) if roads[kind].recruit][left:]
        return [kinds[n] for n in sorted(range(len(kinds)), key=empty.__contains__)[: leg.ways]]

    def stop(self, id: str, number: int, kind_id: str, boss: Boss | None) -> RunStop:
        definition = self._definition
        leg, kind = definition.legs[number - 1], definition.roads[kind_id]
        recruits = [self._recruits.pop(0)] if kind.recruit and self._recruits else []
        loot = [self.next("loot", definition.loot) for _ in range(kind.loot)]
        wares, prices = self.sample(f"wares {id}", definition.wares, kind.wares), self.added("prices")
        land = boss or self.next("lands", definition.lands)
        scenes = [*(boss.scenes if boss else self._remark())]
        for name in recruits:
            scenes.append(self._said(name, definition.heroes[name].greeting, "after"))
        return RunStop(
            **_texts(boss or self.next(f"camps {kind_id}", kind.camps)),
            map=f"{id}.tmx",
            foe=land.foe,
            joins=self._starters if number == 1 else (),
            marchers=leg.marchers,
            beds=kind.beds,
            treatments=kind.treatments,
            heals=kind.heals,
            pedlar={
                ware: min(_MOST, _scaled(definition.wares[ware], 100 + prices))
                for ware in sorted(wares, key=definition.wares.__getitem__)
            },
            scenes=tuple(scenes),
            recruits=tuple(recruits),
            coins=min(_MOST, _scaled(leg.coins, kind.coins)),
            days=kind.days,
            loot=tuple(loot),
            leg=number,
            danger=kind.foes,
            kind=kind_id,
            sign=Line(**_texts(kind, title="text")),
            encounter=self._encounter(id, leg.points, kind.foes, land),
        )

    def _encounter(self, id: str, points: int, share: int, land: Land) -> Encounter:
        objectives, boss = self._definition.objectives, land.name if isinstance(land, Boss) else ""
        objective = "leader" if boss else self.next("objectives", objectives)
        shares = share, land.foes, 100 + self.added("guard") if boss else objectives[objective]
        return Encounter(
            seed=Random(f"{self._seed} map {id}").getrandbits(31),
            theme=land.theme,
            faction=land.faction,
            objective=objective,
            points=_scaled(points, *shares, 100 + self.added("foes")),
            boss=boss,
        )

    def _remark(self) -> Iterator[StopScene]:
        """It is not heard if its hero is not in the company by then."""
        heroes = self._definition.heroes
        if heroes[name := self.next("speakers", heroes)].remarks:
            yield self._said(name, self.next(f"remarks {name}", heroes[name].remarks), "camp")

    def _said(self, name: str, line: Line, when: Moment) -> StopScene:
        says = {key: f"{name}: {text}" for key, text in _texts(line, text="say").items()}
        return StopScene.model_validate(says | {"when": when})


def _shuffled_for_ever(things: list[T], rng: Random) -> Iterator[T]:
    while things:
        # Only `random` is promised to give the same in every Python.
        yield from sorted(things, key=lambda _: rng.random())


def _scaled(amount: float, *percents: int) -> int:
    """To the nearest 5."""
    for percent in percents:
        amount *= max(0, percent) / 100
    return 5 * round(amount / 5)


def _texts(source: Translated, **names: str) -> dict[str, Any]:
    """Its title and story in every language, or else these texts, each under a new name."""
    return {
        key.replace(old, new, 1): text
        for old, new in (names or {"title": "title", "story": "story"}).items()
        for key, text in ({old: getattr(source, old)} | source.translations(old)).items()
    }
