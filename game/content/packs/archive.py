"""Unpacks a pack's zip within limits, and only into the folder given."""

import atexit
import re
import shutil
import stat
import tempfile
import unicodedata
import zlib
from contextlib import suppress
from functools import cache
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from game.content.limits import MAX_FILE_BYTES, MAX_PACK_BYTES, MAX_PACK_DEPTH, MAX_PACK_FILES
from game.files import MEGABYTE, encoding_of, file_error
from game.problems import BadInput, Problem

MANIFEST = "pack.yaml"
MANIFEST_NAMES = (MANIFEST, "pack.yml")
# Those that the game reads. With `maps` and `campaigns`, they are what the top of a pack may hold.
FOLDERS = ("data", "figures", "icons", "sounds", "music", "words")
MAP_FOLDERS = ("maps", "campaigns")

_SIGNS = r'[<>:"|?*/\\\0-\x1f\ud800-\udfff]'
# What Windows cannot name a file, or takes for a device. ".." ends in a dot.
_UNFIT = re.compile(rf"{_SIGNS}|[. ]$|^(con|prn|aux|nul|com\d|lpt\d)(\.|$)", re.IGNORECASE)
_LOCKED, _UTF8 = 1, 1 << 11


def is_zip(path: Path) -> bool:
    return path.suffix.lower() == ".zip" and not path.is_dir()


def is_hidden(name: str) -> bool:
    return name.startswith(".") or name == "__MACOSX"


def name_of(archive: Path) -> str:
    """The name for the pack's folder, without the " (1)" that a browser adds to a second download."""
    name = re.sub(_SIGNS, "_", re.sub(r" ?\(\d+\)$", "", archive.stem))[:60].strip(". ")
    return unicodedata.normalize("NFC", name) if name and not _UNFIT.search(name) else "pack"


@cache
def unpacked(archive: Path) -> Path:
    """A copy that lasts as long as this process. Raises BadInput."""
    temporary = tempfile.mkdtemp(prefix="squarehold-")
    atexit.register(shutil.rmtree, temporary, ignore_errors=True)
    unpack(archive, folder := Path(temporary).resolve() / name_of(archive))
    return folder


def in_archive(problem: Problem, folder: Path, archive: Path) -> Problem:
    """A problem of the unpacked copy, told as one of the zip."""
    file, cause = (str(text).replace(str(folder), str(archive)) for text in (problem.file, problem.cause))
    return Problem(file, problem.place, cause, problem.warning)


def unpack(archive: Path, folder: Path) -> None:
    """Into a new folder, which then has a manifest, if only an empty one. Raises BadInput."""
    place = ""
    try:
        if archive.exists() and not archive.is_file():
            raise BadInput(Problem(archive, "", "is not an ordinary file"))
        if archive.stat().st_size > MAX_PACK_BYTES:
            raise BadInput(Problem(archive, "", f"is past the limit of {MAX_PACK_BYTES // MEGABYTE} MB"))
        with ZipFile(archive) as zipped:
            for parts, entry in _files(archive, zipped.infolist()).items():
                place, path = "/".join(parts), folder.joinpath(*parts)
                try:
                    path.parent.mkdir(parents=True, exist_ok=True)
                    # zipfile gives no more than the size that the entry states.
                    with zipped.open(entry) as source, path.open("xb") as target:
                        shutil.copyfileobj(source, target)
                except OSError as error:
                    raise file_error(archive / place, "unpacked", error) from error
        if not any(path.name.lower() in MANIFEST_NAMES for path in folder.iterdir()):
            (folder / MANIFEST).touch()
    except (BadZipFile, zlib.error, EOFError, ValueError, NotImplementedError):
        cause = "is damaged or cut short" if place else "is not a zip file, or is cut short"
        raise BadInput(Problem(archive, place, cause)) from None
    except OSError as error:
        raise file_error(archive, "read", error) from error


def _files(archive: Path, entries: list[ZipInfo]) -> dict[tuple[str, ...], ZipInfo]:
    """Each file by its place in the pack. All that can be refused unread is refused here."""

    def refuse(place: str, cause: str) -> BadInput:
        return BadInput(Problem(archive, "".join(filter(str.isprintable, place[:200])), cause))

    # Folders and the files that macOS adds are entries too.
    if len(entries) > 4 * MAX_PACK_FILES:
        raise refuse("", f"has more than the limit of {MAX_PACK_FILES:,} files")
    files: dict[tuple[str, ...], ZipInfo] = {}
    taken = set()
    for name, entry in zip(_names(entries), entries, strict=True):
        parts = tuple(part for part in name.split("/") if part not in ("", "."))
        if name.startswith("/") or ".." in parts or ":" in name[:2]:
            raise refuse(name, "would be written outside the pack's folder")
        if not parts or name.endswith("/") or any(map(is_hidden, parts)):
            continue
        if stat.S_ISLNK(entry.external_attr >> 16):
            raise refuse(name, "is a link; a pack holds only ordinary files")
        if any(map(_UNFIT.search, parts)) or len(parts) > MAX_PACK_DEPTH:
            raise refuse(name, "is not a name that every system allows, or lies too deep")
        if entry.flag_bits & _LOCKED or entry.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
            raise refuse(name, "has a password or an unusual compression; make an ordinary zip")
        if entry.file_size > MAX_FILE_BYTES:
            raise refuse(name, f"unpacks past the limit of {MAX_FILE_BYTES // MEGABYTE} MB for one file")
        if (folded := "/".join(parts).casefold()) in taken:
            raise refuse(name, "is there twice, letter case apart")
        taken.add(folded)
        files[parts] = entry
    if not files:
        raise refuse("", "has no files in it")
    if len(files) > MAX_PACK_FILES:
        raise refuse("", f"has more than the limit of {MAX_PACK_FILES:,} files")
    if sum(entry.file_size for entry in files.values()) > MAX_PACK_BYTES:
        raise refuse("", f"unpacks past the limit of {MAX_PACK_BYTES // MEGABYTE} MB")
    # People zip the folder as often as what is in it.
    while len(tops := {parts[0] for parts in files}) == 1 and all(len(parts) > 1 for parts in files):
        if tops.pop().lower() in FOLDERS:
            break
        files = {parts[1:]: entry for parts, entry in files.items()}
    return files


def _names(entries: list[ZipInfo]) -> list[str]:
    """Windows writes names in its own code page, and macOS in UTF-8 without saying so."""
    raw = {entry: entry.orig_filename.encode("cp437") for entry in entries if not entry.flag_bits & _UTF8}
    together, names = b"\n".join(raw.values()), {entry: entry.filename for entry in entries}
    encoding = encoding_of(together)
    with suppress(UnicodeDecodeError):
        # A Western Windows uses its DOS page here, which zipfile has already read.
        names |= {entry: name.decode(encoding) for entry, name in raw.items() if encoding != "cp1252"}
    return [unicodedata.normalize("NFC", names[entry]).replace("\\", "/") for entry in entries]
