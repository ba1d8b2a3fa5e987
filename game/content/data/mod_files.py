"""Which files of a mod are data, and which are figures, icons, sounds, music and words."""

import os
import re
import unicodedata
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

from game.content.folders import ASSETS, RATINGS
from game.content.packs.archive import MANIFEST_NAMES, is_hidden, is_zip, unpacked
from game.content.yaml.text import MOST_BYTES
from game.files import encoding_of, read_bytes
from game.problems import BadInput, Problem, did_you_mean
from game.rules.data.translated import LANGUAGE

_DATA_SUFFIXES = (".yaml", ".yml")
CAMPAIGN_SUFFIX = ".campaign.yaml"
EXPEDITION_SUFFIX = ".expedition.yaml"
_NOT_DATA = (".marks.yaml", EXPEDITION_SUFFIX, CAMPAIGN_SUFFIX)
_FIGURE_SUFFIXES = (".svg", ".png")
_OTHER_PICTURES = (".jpg", ".jpeg", ".gif", ".bmp", ".webp", ".svgz")
_AUDIO_SUFFIXES = (".wav", ".ogg", ".flac", ".mp3")
_OTHER_AUDIO = (".m4a", ".aac", ".wma", ".aif", ".aiff", ".opus", ".mid")
_SECTION = re.compile(
    r"""(^|[{\ufeff])[^\S\r\n]*["']?(creatures?|weapons?|armou?r|arts?|items?|terrain|rulings)["']?\s*[:：]"""
    r"[^\S\r\n]*([{#&\r\n]|\Z)",
    re.IGNORECASE | re.MULTILINE,
)


def as_id(text: str) -> str:
    # macOS spells が in a file's name as two characters, where a keyboard types one.
    return unicodedata.normalize("NFC", text).strip().lower()


@dataclass
class ModFiles:
    data: list[Path] = field(default_factory=list)
    figures: list[Path] = field(default_factory=list)
    icons: list[Path] = field(default_factory=list)
    sounds: list[Path] = field(default_factory=list)
    music: list[Path] = field(default_factory=list)
    words: list[Path] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)

    @property
    def media(self) -> list[Path]:
        return [*self.figures, *self.icons, *self.sounds, *self.music, *self.words]


Mod = Path | str | ModFiles


def list_mod(mod: Mod) -> ModFiles:
    """A folder's or zip's files, in the order they load. One file has the figures folder beside it."""
    if isinstance(mod, ModFiles):
        return mod
    mod, problems = Path(mod), list[Problem]()
    if not os.path.isfile(mod):  # noqa: PTH113 (Path.is_file raises where it has no permission)
        # The bundled maps' folder holds the lessons' data, beside ratings that are no part of it.
        found = sort_files(path for path in files_below(mod, problems) if path.resolve() != RATINGS.resolve())
        found.problems += problems
    elif is_zip(mod):
        found = list_mod(unpacked(mod))
    elif mod.suffix.lower() in _FIGURE_SUFFIXES:
        found = ModFiles(figures=[mod])
    else:
        found = sort_files(files_below(mod.parent / "figures", []))
        found.data = [mod]
    return found


def sort_files(files: Iterable[Path], only_ours: bool = False, top: Path | None = None) -> ModFiles:
    """With `only_ours`, YAML outside `data` in `top` is data only if it has one of our sections."""
    found = ModFiles()
    for path in files:
        folder, suffix, why = path.parent.name.lower(), path.suffix.lower(), ""
        if is_data(path.name):
            in_words = "words" in (folder, path.parent.parent.name.lower()) and not has_sections(path)
            in_data = top is not None and path.relative_to(top).parts[0].lower() == "data"
            if in_words and re.fullmatch(LANGUAGE, language_of(path)):
                found.words.append(path)
            elif in_words:
                why = (
                    "words go in words/LANGUAGE.yaml or words/LANGUAGE/, with a code such as ja, de or pt_br"
                )
            elif only_ours and not (in_data or has_sections(path) or is_manifest(path)):
                why = "it has no section such as 'creatures', and is not in the data folder"
            elif not is_manifest(path):
                found.data.append(path)
        elif folder in ("figures", "icons") and suffix in _FIGURE_SUFFIXES:
            getattr(found, folder).append(path)
        elif folder in ("figures", "icons") and suffix in _OTHER_PICTURES:
            why = f"{'a figure' if folder == 'figures' else 'an icon'} is an SVG or a PNG"
        elif folder in ("sounds", "music") and suffix in _AUDIO_SUFFIXES:
            if as_id(path.stem) in (names := bundled_names(folder)):
                getattr(found, folder).append(path)
            else:
                hint = did_you_mean(path.stem, names) or f"; they are {', '.join(names)}"
                why = f"the game plays nothing of this name{hint}"
        elif folder in ("sounds", "music") and suffix in _OTHER_AUDIO:
            why = "a sound is WAV, Ogg Vorbis, FLAC or MP3"
        elif suffix == ".txt" and is_data(path.stem):
            why = "take .txt off its name"
        if why:
            found.problems.append(Problem(path, "", f"not loaded: {why}", warning=True))
    return found


@cache
def bundled_names(folder: str) -> list[str]:
    """Those of the game's own icons, sounds or music."""
    return sorted(path.stem for path in (ASSETS / folder).iterdir())


def language_of(words: Path) -> str:
    name = words.stem if words.parent.name.lower() == "words" else words.parent.name
    return name.lower().replace("-", "_")


def is_manifest(path: Path) -> bool:
    """A mod's data may have this name too."""
    return path.name.lower() in MANIFEST_NAMES and not has_sections(path)


def has_sections(path: Path) -> bool:
    """Whether YAML looks like our data. It is not parsed, so that a faulty file is known too."""
    with suppress(BadInput):
        raw = read_bytes(path, MOST_BYTES)
        text = raw.decode(encoding_of(raw) if b"\0" in raw else "utf-8", "ignore")
        return bool(_SECTION.search(text.replace("\r", "\n")))
    return False


def files_below(top: Path, problems: list[Problem], most: int | None = None) -> list[Path]:
    """All that are not hidden. It gives up, with a problem, once it has seen more than `most`."""

    def refuse(error: OSError) -> None:
        missing = isinstance(error, FileNotFoundError)
        cause = "no such file or folder" if missing else f"cannot be read: {error.strerror}"
        problems.append(Problem(error.filename, "", cause))

    files = []
    visited = set()
    for folder, subfolders, names in os.walk(top, onerror=refuse, followlinks=True):
        if (real := os.path.realpath(folder)) in visited:
            subfolders.clear()
            continue
        visited.add(real)
        subfolders[:] = sorted(name for name in subfolders if not is_hidden(name))
        files += [Path(folder, name) for name in names if not is_hidden(name)]
        if most and max(len(files), len(visited)) > most:
            problems.append(Problem(top, "", f"has more than the limit of {most:,} files"))
            break
    return sorted(files, key=lambda path: path.parts)


def is_data(name: str) -> bool:
    return name.lower().endswith(_DATA_SUFFIXES) and not name.lower().endswith(_NOT_DATA)
