"""Where the monkey is put down, so that it also gets to screens that lie hours into a game."""

from collections.abc import Callable
from functools import cache, partial
from pathlib import Path
from random import Random

from game.content.folders import MAPS, user_folder
from game.content.generator import map_text, random_recipe
from game.content.packs.finding import packs_folder
from game.records import SUFFIX, Match, write_record
from game.records.campaign.files import begin_battle, free_path, write_progress
from game.records.campaign.journey import Journey
from game.records.expedition import files as runs
from game.records.expedition.journey import RunJourney
from game.ui.campaign.arrival import open_campaign
from game.ui.campaign.session import CampaignSession
from game.ui.expedition.session import RunSession
from game.ui.expedition.start import RunStart
from tools.driver import EXAMPLES, Driver
from tools.isometric_field import write_isometric_field
from tools.random_journeys import battlefield, camps, new_campaign, new_run, some_camp
from tools.stress_records import brawl, library, play_on

Start = Callable[[Driver, Random], object]


def _menu(entry: str, driver: Driver, rng: Random) -> None:
    driver.frame(0)
    driver.click(f"title.{entry}")


def _then(start: Start, wanted: str, driver: Driver, rng: Random) -> None:
    """And a click on any button whose id has these letters."""
    start(driver, rng)
    driver.click(
        rng.choice([spot.id for spot in driver.app.scene.panels.spots if spot.act and wanted in spot.id])
    )


def _battle(find: Callable[[Random], Path], driver: Driver, rng: Random) -> None:
    players = "person", rng.choice(("person", "beginner"))
    driver.begin(find(rng), players, rng.choice(("ap", "phases")), rng.randrange(1000))  # type: ignore[arg-type]


@cache
def _generated_text(seed: int) -> str:
    return map_text(random_recipe(seed), library())


def _generated(rng: Random) -> Path:
    (path := user_folder() / "generated.tmx").write_text(_generated_text(rng.randrange(12)), "utf-8")
    return path


def _in_pack(rng: Random) -> Path:
    """With the pack's own creatures and terrain."""
    path = write_isometric_field(packs_folder() / "mire_folk")
    text = path.read_text("utf-8")
    for ours, theirs in ("soldier", "toadstool"), ("mage", "bog_wisp"), ("water", "reed_bed"):
        text = text.replace(f'"{ours}"', f'"{theirs}"')
    path.write_text(text, "utf-8")
    return path


def _brawl(rng: Random) -> Match:
    return brawl(rng.randrange(1000), 3)


def _marched(begin: Callable[[Random], Journey], rng: Random) -> Match:
    journey = some_camp(begin(rng), rng)
    fielded = journey.fielded(battlefield(journey))
    if isinstance(journey, RunJourney):
        match = runs.begin_battle(journey := journey.with_run(marched=True), *fielded, {})
    else:
        match = begin_battle(journey, *fielded, rng.randrange(1000))
    write_progress(free_path(type(journey.progress)), journey.progress)
    return match


def _record(begin: Callable[[Random], Match], steps_left: int, driver: Driver, rng: Random) -> None:
    """A battle that is over, or nearly."""
    match = play_on(begin(rng), levels=["beginner"])
    match.go_back(max(0, len(match.steps) - steps_left))
    write_record(match, path := user_folder() / "saves" / f"played{SUFFIX}")
    driver.app.open_file(path)


def _with_battlefields(journey: Journey) -> Journey:
    return journey.with_battlefields() if isinstance(journey, RunJourney) else journey


def _journey(begin: Callable[[Random], Journey], where: str, driver: Driver, rng: Random) -> None:
    *earlier, last = camps(begin(rng), rng)
    if where == "fork":
        earlier = [each for each in earlier if each.onward(goal_met=False).ways]
    journey = _with_battlefields(last if where == "end" else rng.choice(earlier))
    if where == "camp":
        journey = journey.with_camp(told=True, heard=True)
    else:
        journey = journey.onward(goal_met=rng.random() < 0.5)
        if isinstance(journey, RunJourney):
            journey = journey.ended("won") if where == "end" else journey.with_battlefields()
    write_progress(path := free_path(type(journey.progress)), journey.progress)
    if isinstance(journey, RunJourney):
        RunStart.behind(RunSession(driver.app, journey.campaign, path, journey.progress))
    else:
        open_campaign(CampaignSession(driver.app, journey.campaign, path, journey.progress))
    driver.frame(0)


_ENTRIES = "campaign expedition skirmish custom open_map packs saves tutorial book settings"
STARTS: dict[str, Start] = {
    **{entry: partial(_menu, entry) for entry in _ENTRIES.split()},
    "battle": partial(_battle, lambda rng: rng.choice(sorted(MAPS.glob("*.tmx")))),
    "scenario": partial(_battle, lambda rng: MAPS / f"{rng.choice(('gate', 'hall', 'rescue', 'tide'))}.tmx"),
    "generated": partial(_battle, _generated),
    "isometric": partial(_battle, lambda rng: write_isometric_field(user_folder())),
    "pack": partial(_battle, _in_pack),
    "isometric set-up": lambda driver, rng: driver.app.open_file(write_isometric_field(user_folder())),
    "another's campaign": lambda driver, rng: driver.app.open_file(EXAMPLES / "salt_road"),
    "last blows": partial(_record, _brawl, 2),
    "campaign last blows": partial(_record, partial(_marched, new_campaign), 1),
    "run last blows": partial(_record, partial(_marched, new_run), 1),
    "replay": partial(_record, _brawl, 0),
    **{
        f"{name} {where}": partial(_journey, begin, where)
        for name, begin in (("campaign", new_campaign), ("run", new_run))
        for where in ("arrival", "camp", "end")
    },
    "campaign fork": partial(_journey, new_campaign, "fork"),
    "warbands": partial(_then, partial(_menu, "custom"), "warband"),
    "run options": partial(_then, partial(_journey, new_run, "camp"), "options"),
}
