"""Tells the player's stored files from maps and mods, and checks that the game can open them."""

import re
from contextlib import suppress
from pathlib import Path

from game.content.campaign import load_campaign
from game.content.campaign.finding import stored_campaign
from game.content.expedition import is_expedition, load_expedition, path_of
from game.content.packs.finding import installed_packs
from game.content.packs.loading import Loader
from game.content.yaml.reader import keyword
from game.content.yaml.tree import Mapping, YamlReport, read_tree
from game.files import MEGABYTE, read_text
from game.problems import BadInput, Problem
from game.records import is_record, read_record
from game.records.campaign.files import read_progress
from game.records.expedition.files import missing_data, read_run
from game.records.settings import Settings, SettingsFile, load_settings
from game.records.warbands import read_warband
from game.rules.warbands.warband import missing


def stored_kind(path: Path) -> str | None:
    """The kind of stored file, if it is one: by its content, or if damaged by its name and folder."""
    suffix, folder = path.suffix.lower(), path.absolute().parent.name
    if path.is_dir():
        return None
    if is_record(path):
        return "record"
    if is_expedition(path):
        return "expedition"
    keys: set[str] = set()
    if suffix in (".yaml", ".yml"):
        with suppress(BadInput):
            tree = read_tree(YamlReport(path))
            keys = {keyword(key.text) for key, _ in tree.pairs} if isinstance(tree, Mapping) else keys
        is_warband = "members" in keys or (folder == "warbands" and keys <= {"version", "name"})
        return "warband" if is_warband else None
    if suffix == ".json":
        # Not parsed, so that a damaged file is known too.
        with suppress(BadInput):
            keys = set(re.findall(r'"(\w+)"\s*:', read_text(path, MEGABYTE)))
        if "squarehold_campaign" in keys or (folder == "campaigns" and path.stem.startswith("campaign-")):
            return "saved campaign"
        if "squarehold_expedition" in keys or (
            folder == "expeditions" and path.stem.startswith("expedition-")
        ):
            return "saved run"
        has_settings = 2 * len(keys & Settings.model_fields.keys() - {"version"}) >= max(1, len(keys))
        if "layers" not in keys and (path.name == "settings.json" or has_settings or "ui_scale" in keys):
            return "settings file"
    return None


def check_stored(path: Path, kind: str, loader: Loader) -> list[Problem]:
    """Only what keeps the game from opening the file is an error."""
    warnings = []
    try:
        if kind == "record":
            battle = read_record(path).battle
            if not (battle.pending or battle.result):
                warnings.append("it can be watched, but this version cannot go on from its last position")
        elif kind == "warband":
            on = load_settings().packs_on
            library = loader.load(pack for pack in installed_packs() if pack.name in on).library
            unknown = dict.fromkeys(
                id for each in read_warband(path).members for id in missing(each, library)
            )
            warnings += [
                f"'{id}' is not in the loaded data; switch its pack on, or give its mod with --data"
                for id in unknown
            ]
        elif kind == "expedition":
            return list(load_expedition(path, loader.for_campaign(path).library).warnings)
        elif kind == "saved run":
            run = read_run(path)
            problem = missing_data(run, loader.for_campaign(path_of(run.campaign)).library, path)
            warnings += [problem.cause] if problem else []
        elif kind == "saved campaign":
            definition = stored_campaign(read_progress(path).campaign)
            try:
                load_campaign(definition, loader.for_campaign(definition).library)
            except BadInput as error:
                warnings.append(f"it cannot go on until its campaign can be read: {error.problems[0]}")
        else:
            # The game takes a missing file for the defaults.
            read_text(path, MEGABYTE)
            file = SettingsFile(path)
            return [file.problem] if file.problem else file.ignored
    except BadInput as error:
        return list(error.problems)
    return [Problem(path, "", cause, warning=True) for cause in warnings]
