"""Mutations of what people make: maps, marks, mods, figures, sounds, words, campaigns and packs."""

import io
import shutil
from functools import cache
from pathlib import Path
from random import Random
from typing import get_args
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile, ZipInfo

import pygame
from pygame import Surface

from game.content.campaign import load_campaign
from game.content.data.clips import ClipName
from game.content.data.figures import check_picture
from game.content.data.library import load_library
from game.content.data.mod_files import ModFiles
from game.content.expedition import load_expedition
from game.content.expedition.loading import BUNDLED
from game.content.folders import ASSETS, DATA, MAPS, user_folder
from game.content.generator import map_text, random_recipe
from game.content.packs.finding import installed_packs
from game.content.packs.installing import install, remove
from game.content.packs.loading import Loader
from game.content.packs.manifest import read_manifest
from game.content.packs.media import read_media
from game.content.skirmish import load_skirmish, map_warnings, with_warbands
from game.content.tiled import read_tiled
from game.problems import BadInput
from game.records import Match
from game.records.campaign.journey import Journey
from game.records.campaign.progress import Progress
from game.records.settings import Settings
from game.ui.field.frame_cache import FrameKey, draw_frame
from game.ui.kit.figures import STAND_IN, Figures, portrait
from game.ui.kit.sound import SoundPlayer
from game.ui.tiles import MapPicture, with_floor_on_grid
from tools.isometric_field import write_isometric_field
from tools.mutations.damage import scrambled
from tools.mutations.using import accepted, go_on, play_and_reload
from tools.random_journeys import CAMPAIGNS, camps, new_run, some_camp
from tools.stress_records import ROOT, brawl, library
from tools.trials import require

_PACK = ROOT / "examples" / "mire_folk"
_MARKS = b"""version: 2
origin: [0, 0]
layers: {Ground: none}
tiles: {t/1: water}
squares:
  wall: {0: 1 3-4}
deploy:
  1: {2: 2-5}
"""


@cache
def _samples(home: Path) -> Path:
    """Copies, in which one file at a time is damaged and put back."""
    folder = shutil.copytree(ROOT / "tests" / "maps" / "fixtures", home / "samples")
    write_isometric_field(folder / "isometric")
    shutil.copytree(MAPS, folder / "bundled")
    shutil.copytree(CAMPAIGNS[1].parent, folder / "salt_road")
    text = map_text(random_recipe(1), library(), Path("tiles"))
    (folder / "bundled" / "generated.tmx").write_text(text, "utf-8")
    return folder


@cache
def _maps(home: Path, patterns: tuple[str, ...]) -> list[Path]:
    return sorted(path for pattern in patterns for path in _samples(home).glob(pattern))


@cache
def _files_of(path: Path) -> list[Path]:
    return sorted(set(read_tiled(path).files) - {path})


def _try_map(path: Path, folder: Path, rng: Random, thorough: float) -> None:
    """`thorough` is the chance that it is also drawn, and checked as `squarehold check` does."""
    skirmish = load_skirmish(path, library())
    if rng.random() < thorough:
        map_warnings(skirmish, library())
        MapPicture(with_floor_on_grid(skirmish.tiled)).draw(Surface((48, 48), 0, 32), (0, 0), 8, 150)
    if skirmish.scenario.units or rng.random() < 0.2:
        scenario = with_warbands(skirmish.scenario, library(), path)
        play_and_reload(Match.begin(scenario, library(), 0, {}, path), folder, rng)


def a_map(patterns: tuple[str, ...], thorough: float, folder: Path, rng: Random) -> None:
    """The map, or now and then a tileset, picture or project of its."""
    path = rng.choice(_maps(user_folder(), patterns))
    file = rng.choice(_files_of(path)) if rng.random() < 0.15 else path
    whole = file.read_bytes()
    # Most of a large map is its cells, which would otherwise take many of the mutations.
    start = max(0, whole.rfind(b"</data>")) if len(whole) > 5000 and rng.random() < 0.8 else 0
    file.write_bytes(whole[:start] + scrambled(whole[start:], rng))
    try:
        _try_map(path, folder, rng, thorough)
    finally:
        file.write_bytes(whole)


def marks(folder: Path, rng: Random) -> None:
    shutil.copytree(_samples(user_folder()) / "terrain" / "collidable-tile", folder, dirs_exist_ok=True)
    (folder / "map.marks.yaml").write_bytes(scrambled(_MARKS, rng))
    _try_map(folder / "map.tmx", folder, rng, 0.2)


def mod(folder: Path, rng: Random) -> None:
    """The example, or some entries of the bundled data. Its creatures then fight."""
    source = rng.choice([_PACK / "mire_folk.yaml"] * 4 + sorted(DATA.glob("*.yaml")))
    (path := folder / "mutant.yaml").write_bytes(scrambled(source.read_bytes(), rng))
    loaded = load_library([path])
    gear = (
        (loaded.weapons, library().weapons),
        (loaded.arts, library().arts),
        (loaded.armour, library().armour),
    )
    changed = {id for new, old in gear for id in new if new[id] != old.get(id)}
    touched = [
        id
        for id, each in loaded.creatures.items()
        if each != library().creatures.get(id) or changed & {*each.weapons, *each.arts, *each.wears}
    ]
    play_and_reload(brawl(rng.randrange(1000), 4, loaded, touched), folder, rng)


def figure(folder: Path, rng: Random) -> None:
    pictures = [
        _PACK / "figures" / "toadstool.svg",
        *sorted((ROOT / "tests" / "packs" / "figures").iterdir()),
    ]
    pictures += [rng.choice(sorted((ASSETS / "figures").glob("*.svg")))] * 3
    source = rng.choice([*pictures, ROOT / "tests" / "maps" / "fixtures" / "isometric" / "tiles.png"])
    (path := folder / source.name).write_bytes(scrambled(source.read_bytes(), rng))
    check_picture(path)
    with accepted():
        shown = Figures({"mutant": path, STAND_IN: ASSETS / "figures" / f"{STAND_IN}.svg"}).named("mutant", 2)
        portrait(shown, 16)
        draw_frame(FrameKey(shown, 24, rng.choice(get_args(ClipName)), 1))


def sound(folder: Path, rng: Random) -> None:
    """Damaged in its head, where the format is told, and then played as a sound and as music."""
    whole = rng.choice([ASSETS / "sounds" / "step.wav", ASSETS / "music" / "victory.ogg"]).read_bytes()
    head = rng.choice((44, 4000))
    (path := folder / "victory.wav").write_bytes(scrambled(whole[:head], rng) + whole[head:8000])
    player = SoundPlayer(Settings())
    player.media = read_media([ModFiles(sounds=[path], music=[path])])
    if player.media.problems:
        raise BadInput(*player.media.problems)
    player.play("victory")
    player.fade_to("victory", 16)
    pygame.mixer.music.stop()


def words(folder: Path, rng: Random) -> None:
    lines = rng.choice(sorted((ASSETS / "words").rglob("*.yaml"))).read_bytes().splitlines(keepends=True)
    start = rng.randrange(len(lines))
    (path := folder / "fr.yaml").write_bytes(scrambled(b"".join(lines[start : start + 8]), rng))
    media = read_media([ModFiles(words=[path])])
    if errors := [problem for problem in media.problems if not problem.warning]:
        raise BadInput(*errors)


def manifest(folder: Path, rng: Random) -> None:
    (folder / "pack.yaml").write_bytes(scrambled((_PACK / "pack.yaml").read_bytes(), rng))
    found, problems = read_manifest(folder)
    if errors := [problem for problem in problems if not problem.warning]:
        raise BadInput(*errors)
    found.text_in("title", "ja").encode()


def campaign(folder: Path, rng: Random) -> None:
    path = _samples(user_folder()) / "salt_road" / "mutant.campaign.yaml"
    source = CAMPAIGNS[1]
    if rng.random() < 0.1:
        path, source = path.parent.parent / "bundled" / "campaign" / path.name, CAMPAIGNS[0]
    path.write_bytes(scrambled(source.read_bytes(), rng))
    loaded = load_campaign(path, library())
    with accepted():
        journey = Journey(loaded, library(), Progress.begin(loaded, rng.randrange(99), "easy"))
        go_on(rng.choice([*camps(journey, rng)]), folder, rng, marches=0.1)


def expedition(folder: Path, rng: Random) -> None:
    (path := folder / "mutant.expedition.yaml").write_bytes(scrambled(BUNDLED.read_bytes(), rng))
    journey = new_run(rng, load_expedition(path, library()))
    if rng.random() < 0.1:
        go_on(some_camp(journey, rng), folder, rng, marches=1)
    with accepted():
        _ = [*camps(journey, rng)]


def pack(folder: Path, rng: Random) -> None:
    """A zip with damage to its bytes, or to the name or the content of a file in it."""
    files = {"mire/pack.yaml": b"title: Mire\n", "mire/words/fr.yaml": b"title.quit: Quitter\n"}
    files["mire/data/moth.yaml"] = b"creatures:\n  moth: {like: goblin, name: Moth, hp: 3}\n"
    way, name, data = rng.random(), rng.choice(sorted(files)), io.BytesIO()
    if way < 0.15:
        files[name] = scrambled(files[name], rng)
    elif way < 0.3:
        files[scrambled(name.encode(), rng).decode("latin-1")] = files.pop(name)
    with ZipFile(data, "w", rng.choice((ZIP_STORED, ZIP_DEFLATED))) as zipped:
        for name, content in files.items():
            zipped.writestr(ZipInfo(name), content, zipped.compression)
    raw = bytearray(data.getvalue())
    for _ in range(rng.randint(1, 3) * (way >= 0.3)):
        raw[rng.randrange(len(raw))] = rng.choice((0, 1, 8, 0x2F, 0x7F, 0xFF, rng.randrange(256)))
    (archive := folder / "mire.zip").write_bytes(raw)
    try:
        installed = install(archive).folder
        with accepted():
            try:
                Loader().load([installed])
            finally:
                remove(installed)
    finally:
        require(not installed_packs(), "a refused pack was installed")
