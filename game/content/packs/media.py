"""The icons, sounds, music and words of mods and packs."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path
from string import Formatter

from game.content.data.figures import check_picture
from game.content.data.mod_files import ModFiles, as_id, language_of
from game.content.limits import MAX_FILE_BYTES
from game.content.words import catalogue
from game.content.yaml.reader import ValueReader
from game.content.yaml.tree import YamlReport, read_tree
from game.files import read_bytes
from game.problems import BadInput, Problem, did_you_mean

# The one entry that only a pack's language has: what the settings call it.
LANGUAGE_NAME = "language.name"
# These translate text from maps and data files, so they need no English entry.
_FREE_KEYS = ("name.", "about.", "attribute.", "title.")
_AUDIO = (b"RIFF", b"OggS", b"fLaC", b"ID3", b"\xff")


@dataclass
class Media:
    """Files are by name, and `words` by language. A faulty picture or sound is left out, with a warning."""

    icons: dict[str, Path] = field(default_factory=dict)
    sounds: dict[str, Path] = field(default_factory=dict)
    music: dict[str, Path] = field(default_factory=dict)
    words: dict[str, dict[str, str]] = field(default_factory=dict)
    problems: list[Problem] = field(default_factory=list)


def read_media(mods: Iterable[ModFiles]) -> Media:
    media = Media()
    for mod in mods:
        kinds = (
            (mod.icons, media.icons, check_picture),
            (mod.sounds, media.sounds, _check_audio),
            (mod.music, media.music, _check_audio),
        )
        for paths, named, check in kinds:
            for path in paths:
                try:
                    media.problems += check(path)
                    named[as_id(path.stem)] = path
                except BadInput as error:
                    media.problems += [
                        Problem(path, each.place, f"not loaded: {each.cause}", warning=True)
                        for each in error.problems
                    ]
        for path in mod.words:
            media.words.setdefault(language_of(path), {}).update(_read_words(path, media.problems))
    return media


def _check_audio(path: Path) -> list[Problem]:
    if not read_bytes(path, MAX_FILE_BYTES).startswith(_AUDIO):
        raise BadInput(Problem(path, "", "this is not WAV, Ogg, FLAC or MP3, whatever its name says"))
    return []


def _read_words(path: Path, problems: list[Problem]) -> dict[str, str]:
    """The valid entries. An empty one is yet to be translated."""
    reader = ValueReader(report := YamlReport(path), dict[str, str])
    try:
        written = reader.plain(read_tree(report, accept_guess=True))
    except BadInput as error:
        problems += error.problems
        return {}
    english, entries = catalogue("en"), {}
    for key, text in written.items() if isinstance(written, dict) else ():
        if not isinstance(text, str) or not text.strip():
            continue
        if (model := english.get(key) or english.get(key.removesuffix(".one"))) is None:
            if key == LANGUAGE_NAME or key.startswith(_FREE_KEYS):
                entries[key] = text
            elif not report.is_full:
                reader.warn((key,), f"the game has no such key{did_you_mean(key, english)}")
        elif why := _why_unfillable(
            text, _blanks(model) | _blanks(english.get(key.removesuffix(".one"), ""))
        ):
            reader.warn((key,), f"not used: {why}")
        else:
            entries[key] = text
    problems += report.problems
    return entries


def _blanks(text: str) -> set[str]:
    """As written, with any format, since another format could fail on the value. Raises ValueError."""
    return {
        "{" + name + (f"!{conversion}" if conversion else "") + (f":{spec}" if spec else "") + "}"
        for _, name, spec, conversion in Formatter().parse(text)
        if name is not None
    }


def _why_unfillable(text: str, known: set[str]) -> str:
    try:
        unknown = sorted(_blanks(text) - known)
    except ValueError:
        return "it has a lone { or }"
    return (
        f"the blank {unknown[0]} is unknown; the English has {', '.join(sorted(known)) or 'none'}"
        if unknown
        else ""
    )
