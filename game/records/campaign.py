"""A campaign under way: how far it has got, the steps it can take, and its file."""

import hashlib
import json
import os
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field, replace
from itertools import count
from pathlib import Path
from typing import Annotated, Any

from pydantic import Field, StrictInt

from game.ai.levels import OpponentLevel
from game.content.campaign import Campaign
from game.content.folders import user_folder
from game.content.skirmish import Skirmish
from game.files import MEGABYTE, read_bytes, write_atomically
from game.problems import BadInput, Problem
from game.records.format.codec import dump, load
from game.records.format.faults import Fault, changed_elsewhere, require
from game.records.format.upgrades import current_version, upgraded
from game.records.match import Match, proposed_seats
from game.rules.camp.days import Duties, Harm, Hero, Mending, fielded, flaw_in, harm_after, spend_day
from game.rules.camp.finds import Finds, finds_after, known
from game.rules.data.library import Library
from game.rules.data.scenario import PROTAGONIST
from game.rules.state.battle import Battle

# The keys of a match's notes: the campaign as it marched, and the name of its file.
NOTE, FILE_NOTE = "campaign", "campaign_file"


@dataclass(frozen=True)
class Camp:
    """`stop` is None at the road's end. `days_spent` counts from the road's start."""

    stop: str | None
    days_spent: Annotated[StrictInt, Field(ge=0, le=9999)]
    harm: dict[str, Harm]
    finds: Finds = field(default_factory=dict)


@dataclass(frozen=True)
class Progress:
    """`arrivals` is each camp as the company reached it, this one last. `revision` grows with each change."""

    seed: Annotated[StrictInt, Field(ge=0, le=1 << 63)]
    level: OpponentLevel
    revision: int
    arrivals: tuple[Camp, ...]
    camp: Camp

    @classmethod
    def begin(cls, campaign: Campaign, seed: int, level: OpponentLevel) -> "Progress":
        camp = Camp(campaign.stops[0], 0, {})
        return cls(seed, level, 0, (camp,), camp)

    def days_left(self, campaign: Campaign) -> int:
        return max(0, campaign.definition.days - self.camp.days_spent)

    def company(self, campaign: Campaign, library: Library) -> list[Hero]:
        harm, finds = self.camp.harm, self.camp.finds
        return [
            Hero(
                name, library.creatures[creature], harm.get(name, Harm()), known(library, finds.get(name, ()))
            )
            for name, creature in campaign.roster(self.camp.stop).items()
        ]

    def rested(self, campaign: Campaign, library: Library, plan: Duties) -> tuple["Progress", list[Mending]]:
        """After one more day in camp. The same day always has the same dice. The plan must have no flaw."""
        camp, company = self.camp, self.company(campaign, library)
        assert camp.stop is not None
        if flaw := flaw_in(
            plan, company, campaign.definition.road[camp.stop].means, self.days_left(campaign)
        ):
            raise ValueError(f"the plan has a flaw: {flaw}")
        mendings = spend_day(library, company, plan, self.seed * 10_000 + camp.days_spent)
        after = replace(
            camp, days_spent=camp.days_spent + 1, harm={each.hero.name: each.harm for each in mendings}
        )
        return replace(self, revision=self.revision + 1, camp=after), mendings

    def back_at(self, stop: str) -> "Progress":
        """As the company reached that camp, with all that came after it undone."""
        place = [camp.stop for camp in self.arrivals].index(stop)
        return self._arrived(self.arrivals[:place], self.arrivals[place])

    def won(self, campaign: Campaign, battle: Battle) -> "Progress":
        assert self.camp.stop is not None
        ahead = campaign.stops[campaign.stops.index(self.camp.stop) + 1 :]
        heroes = campaign.roster(self.camp.stop)
        harm = {name: lack for name, lack in harm_after(battle).items() if name in heroes}
        camp = Camp(next(iter(ahead), None), self.camp.days_spent, harm, finds_after(battle, heroes))
        return self._arrived(self.arrivals, camp)

    def fitted_to(self, campaign: Campaign) -> "Progress":
        """Without the camps that the road no longer has. A company in one goes on to the next."""
        stops = campaign.stops
        passed = tuple(camp for camp in self.arrivals[:-1] if camp.stop in stops)
        stop = self.camp.stop
        if stop is not None and stop not in stops:
            done = max((stops.index(camp.stop) + 1 for camp in passed if camp.stop), default=0)
            stop = next(iter(stops[done:]), None)
        arrivals = (*passed, replace(self.arrivals[-1], stop=stop))
        return replace(self, arrivals=arrivals, camp=replace(self.camp, stop=stop))

    def match(self, campaign: Campaign, library: Library, skirmish: Skirmish, seed: int) -> Match:
        """The battle after this camp, which carries the campaign in its notes."""
        scenario = fielded(skirmish.scenario, self.company(campaign, library), library)
        match = Match.begin(scenario, library, seed, proposed_seats(scenario, self.level), skirmish.path)
        match.notes[NOTE] = json.dumps(_as_stored(self), separators=(",", ":"))
        return match

    def _arrived(self, passed: tuple[Camp, ...], camp: Camp) -> "Progress":
        return replace(self, revision=self.revision + 1, arrivals=(*passed, camp), camp=camp)


def campaigns_folder() -> Path:
    return user_folder() / "campaigns"


def campaign_files() -> list[Path]:
    """The last played first."""
    found = []
    with suppress(OSError):
        for path in campaigns_folder().iterdir():
            with suppress(OSError):
                if path.suffix == ".json" and not path.name.startswith(".") and path.is_file():
                    found.append((path.stat().st_mtime_ns, path))
    return [path for _, path in sorted(found, reverse=True)]


def free_path() -> Path:
    """A place for a new campaign, where there is no other."""
    paths = (campaigns_folder() / f"campaign-{number}.json" for number in count(1))
    return next(path for path in paths if not os.path.lexists(path))


def read_progress(path: Path) -> Progress:
    """Raises BadInput."""
    return _parsed(read_bytes(path, MEGABYTE), path)


def write_progress(path: Path, progress: Progress) -> None:
    """Raises BadInput, also rather than replace a file that is unreadable, later, or another campaign's."""
    if path in campaign_files():
        stored = read_progress(path)
        if stored.seed != progress.seed:
            raise BadInput(Problem(path, "", "cannot be written: it now holds another campaign"))
        if stored.revision > progress.revision:
            raise changed_elsewhere(path, "written")
    write_atomically(path, json.dumps(_as_stored(progress), indent=1).encode() + b"\n")


def progress_in(match: Match) -> Progress:
    """The campaign as it marched to this battle. Raises BadInput."""
    return _parsed(match.notes.get(NOTE, ""), "the battle's campaign")


def campaign_after(match: Match, campaign: Campaign) -> tuple[Path, Progress, bool]:
    """The file of the battle's campaign, where that campaign now stands, and whether the battle counts.

    A battle counts unless its campaign has since gone to another camp. Nothing is written. Raises BadInput.
    """
    carried = progress_in(match)
    path, stored = next(_stored_with(carried.seed, match.notes.get(FILE_NOTE)), (free_path(), carried))
    marched, stored = carried.fitted_to(campaign), stored.fitted_to(campaign)
    # The file is behind the battle if the disk was full when the company marched.
    latest = marched if marched.revision > stored.revision else stored
    counts = carried.camp.stop is not None and carried.camp.stop == latest.camp.stop
    result = match.battle.result
    if counts and result and result.winner == PROTAGONIST:
        latest = replace(marched, revision=latest.revision).won(campaign, match.battle)
    return path, latest, counts


def _stored_with(seed: int, name: str | None) -> Iterator[tuple[Path, Progress]]:
    for path in sorted(campaign_files(), key=lambda path: path.name != name):
        with suppress(BadInput):
            if (progress := read_progress(path)).seed == seed:
                yield path, progress


def _as_stored(progress: Progress) -> dict[str, Any]:
    data = dump(Progress, progress)
    return {"squarehold_campaign": current_version("campaign"), "sha256": _checksum(data), "progress": data}


def _checksum(data: object) -> str:
    return hashlib.sha256(json.dumps(data, sort_keys=True, separators=(",", ":")).encode()).hexdigest()


def _parsed(text: bytes | str, file: Path | str) -> Progress:
    try:
        return _from_stored(json.loads(text))
    except json.JSONDecodeError as error:
        raise BadInput(Problem(file, f"line {error.lineno}", "is cut short or damaged")) from None
    except (ValueError, RecursionError):
        raise BadInput(Problem(file, "", "is damaged")) from None
    except Fault as fault:
        raise BadInput(Problem(file, fault.place, fault.cause)) from None


def _from_stored(data: Any) -> Progress:
    version = data.get("squarehold_campaign") if isinstance(data, dict) else None
    if type(version) is not int or version < 1:
        raise Fault("is not a saved campaign")
    if version > current_version("campaign"):
        raise Fault("was saved by a newer Squarehold; update the game to open it")
    if data.get("sha256") != _checksum(data.get("progress")):
        raise Fault("has been changed or damaged: its checksum does not match")
    progress: Progress = load(Progress, upgraded("campaign", version, data.get("progress")))
    stops = [camp.stop for camp in progress.arrivals]
    in_order = stops[-1:] == [progress.camp.stop] and None not in stops[:-1]
    require(in_order, "do not lead to the company's camp", "arrivals")
    return progress
