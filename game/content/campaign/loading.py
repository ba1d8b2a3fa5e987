"""Reads a campaign's file, and checks it and its maps."""

from collections.abc import Collection, Iterator, Sequence
from pathlib import Path

from game.content.campaign.definition import END, MOST_HEROES, CampaignDefinition, Conditional, Speech, Stop
from game.content.campaign.road import Campaign
from game.content.skirmish import Skirmish, map_warnings
from game.content.speech import parse_speech
from game.content.yaml.reader import KeyPath, ValueReader
from game.content.yaml.tree import YamlReport, read_tree
from game.problems import BadInput, Problem, did_you_mean, raise_errors
from game.rules.camp.muster import places_in
from game.rules.data.library import Library
from game.rules.data.scenario import OPTIONAL_GOAL


def load_campaign(path: Path, library: Library, figures: Collection[str] | None = None) -> Campaign:
    """Its maps are not read yet. Raises BadInput."""
    report = YamlReport(path)
    reader = ValueReader(report, CampaignDefinition)
    definition: CampaignDefinition = reader.validate(reader.plain(read_tree(report, accept_guess=True)))
    if not reader.failed:
        campaign = Campaign(path, definition)
        _check_heroes(campaign, library, figures, reader)
        for id, stop in definition.road.items():
            _check_stop(campaign, id, stop, library, reader)
        endings = {("endings", number): each for number, each in enumerate(definition.endings)}
        for keys, ending in (*endings.items(), (("ending",), definition.ending)):
            _check_facts(campaign, keys, ending, reader)
            _check_scenes(campaign, keys, ending.scenes, reader)
        if definition.ending.needs or definition.ending.unless:
            reader.refuse(
                ("ending",), "is for every other way, so it has no conditions; put it under endings"
            )
    if not reader.failed:
        _check_company(campaign, reader)
    raise_errors(report.problems)
    return Campaign(path, definition, tuple(report.problems))


def check_campaign(path: Path, library: Library, figures: Collection[str] | None = None) -> Iterator[Problem]:
    """Every problem of a campaign and of its maps."""
    try:
        campaign = load_campaign(path, library, figures)
    except BadInput as error:
        yield from error.problems
        return
    yield from campaign.warnings
    for stop in campaign.stops:
        try:
            skirmish = campaign.skirmish(stop, library)
            yield from (*skirmish.warnings, *map_warnings(skirmish, library))
            yield from (
                Problem(skirmish.path, "map", why, warning=True)
                for why in _stop_warnings(campaign, stop, skirmish)
            )
        except BadInput as error:
            yield from error.problems


def _stop_warnings(campaign: Campaign, id: str, skirmish: Skirmish) -> Iterator[str]:
    stop, scenario = campaign.definition.road[id], skirmish.scenario
    if stop.reward and not any(event.name == OPTIONAL_GOAL for event in scenario.events):
        yield f"the stop '{id}' has a reward, but no event here is named '{OPTIONAL_GOAL}'"
    elif stop.reward and "goal_text" not in scenario.texts:
        yield f"the stop '{id}' has a reward, but the map has no goal_text to say what earns it"
    sure = campaign.surely_joined[id]
    placed = [place.name for place in places_in(scenario, sure)]
    if not (stop.marchers or campaign.definition.heroes) and (left := [n for n in sure if n not in placed]):
        yield f"side 1 has no unit named '{left[0]}', so only {len(placed)} march; the stop may give marchers"


def _check_heroes(
    campaign: Campaign, library: Library, figures: Collection[str] | None, reader: ValueReader
) -> None:
    for name, hero in campaign.definition.heroes.items():
        reader.require_known(("heroes", name, "creature"), "creature", [hero.creature], library.creatures)
        reader.require_known(("heroes", name, "learns", "arts"), "art", hero.learns.arts, library.arts)
        if hero.figure and figures is not None and hero.figure.lower() not in figures:
            reader.warn(("heroes", name, "figure"), f"no such figure{did_you_mean(hero.figure, figures)}")
        if not any(name in (*stop.joins, *stop.recruits) for stop in campaign.definition.road.values()):
            reader.warn(("heroes", name), "never joins; name it in a stop's joins or recruits")
    if len(campaign.heroes) > MOST_HEROES:
        reader.refuse(
            ("heroes",), f"the campaign has {len(campaign.heroes)} heroes; the most is {MOST_HEROES}"
        )


def _check_stop(campaign: Campaign, id: str, stop: Stop, library: Library, reader: ValueReader) -> None:
    def known(what: str, ids: Collection[str], words: Collection[str], *keys: str) -> None:
        reader.require_known(("road", id, *keys), what, words, ids)

    gear = set(library.gift_ids)
    known("creature", library.creatures, [stop.foe], "foe")
    known("hero", campaign.heroes, stop.joins, "joins")
    known("hero", campaign.heroes, stop.recruits, "recruits")
    known("item or gear", gear, stop.loot, "loot")
    known("item or gear", gear, stop.reward, "reward")
    known("item or gear", gear, stop.pedlar, "pedlar")
    for name, creature in stop.joins.items() if isinstance(stop.joins, dict) else ():
        known("creature", library.creatures, [creature], "joins", name)
        if creature in library.creatures and creature != campaign.heroes[name].creature:
            reader.refuse(("road", id, "joins", name), f"is a {campaign.heroes[name].creature} elsewhere")
    _check_scenes(campaign, ("road", id), stop.scenes, reader)
    if stop.fork and stop.next:
        reader.refuse(("road", id, "next"), "give next or a fork, not both")
    if len(stop.fork) == 1:
        reader.refuse(("road", id, "fork"), "needs two ways or more; for one, give next")
    stops, key = campaign.stops, "fork" if stop.fork else "next"
    for way in filter(None, campaign.onward(id)):
        if way not in stops:
            hint = did_you_mean(way, [*stops, END])
            reader.refuse(("road", id, key), f"leads nowhere: there is no stop '{way}'{hint}")
        elif stops.index(way) <= stops.index(id):
            reader.refuse(
                ("road", id, key), f"leads back to '{way}'; a road goes on to a later stop, or to end"
            )
    if stop.fork and None in campaign.onward(id):
        reader.refuse(("road", id, "fork"), "each way must lead to a stop, which may have 'next: end'")


def _check_scenes(campaign: Campaign, keys: KeyPath, scenes: Sequence[Speech], reader: ValueReader) -> None:
    for number, scene in enumerate(scenes):
        place, lines = (*keys, "scenes", number), parse_speech(scene.say)
        _check_facts(campaign, place, scene, reader)
        for key, text in scene.translations("say").items():
            if (count := len(parse_speech(text))) not in (0, len(lines)):
                cause = f"has {count} lines and say has {len(lines)}, so its speakers cannot be matched"
                reader.warn((*place, key), cause)


def _check_facts(campaign: Campaign, keys: KeyPath, conditional: Conditional, reader: ValueReader) -> None:
    facts = [*campaign.stops, *(f"{id}.{OPTIONAL_GOAL}" for id in campaign.stops), *campaign.heroes]
    for key, given in (("needs", conditional.needs), ("unless", conditional.unless)):
        reader.require_known((*keys, key), "stop or hero", given, facts)


def _check_company(campaign: Campaign, reader: ValueReader) -> None:
    road, sure = campaign.definition.road, campaign.surely_joined
    for id, stop in road.items():
        if id not in sure:
            reader.refuse(("road", id), "no way leads here; name it in an earlier stop's next or fork")
            continue
        before = [(*sure[at], *road[at].recruits) for at in sure if id in campaign.onward(at)]
        for name in stop.joins:
            if before and all(name in names for names in before):
                reader.refuse(
                    ("road", id, "joins", name)[: 3 + isinstance(stop.joins, dict)], "has joined already"
                )
        if not sure[id]:
            reader.refuse(("road", id), f"the company has 0 heroes here; it needs 1 to {MOST_HEROES}")
        elif stop.watch > len(sure[id]):
            reader.refuse(("road", id, "watch"), f"is more than the company's {len(sure[id])}")
