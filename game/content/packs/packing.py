"""Makes a pack's zip from a folder, with the tilesets, templates and pictures that its maps use elsewhere."""

import html
import io
import json
import os
import posixpath
import re
import tempfile
from pathlib import Path
from typing import NamedTuple
from xml.etree.ElementTree import Element
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from game.content.data.mod_files import files_below
from game.content.limits import MAX_FILE_BYTES, MAX_PACK_BYTES, MAX_PACK_FILES
from game.content.packs.archive import in_archive, is_hidden, is_zip, name_of
from game.content.packs.finding import maps_in
from game.content.packs.installing import unpack_and_check
from game.content.skirmish.marks import MARKS_SUFFIX, marks_file
from game.content.tiled import read_tiled
from game.content.tiled.files import MapFiles, as_utf8
from game.content.tiled.node import Node
from game.files import MEGABYTE, read_bytes, write_atomically
from game.problems import BadInput, Problem

_GATHERED = "gathered"
_DOCUMENTS = (".tmx", ".tsx", ".tx", ".tmj", ".tsj", ".tj", ".json", ".xml")
_PICTURES = (".png", ".jpg", ".jpeg", ".gif", ".bmp", ".webp")
_XML_LINK = re.compile(r"""(\s(?:source|template)\s*=\s*)("[^"]*"|'[^']*')""")
_JSON_LINK = re.compile(
    r'("(?:source|template|image|objectTypesFile)"\s*:\s*)("(?:[^"\\\x00-\x1f]|\\["\\/]|\\u[0-9a-fA-F]{4})*")'
)
_DECLARATION = re.compile(r"\A<\?xml[^>]*>")


class Packed(NamedTuple):
    files: int
    gathered: int
    warnings: list[Problem]


def make_pack(folder: Path, archive: Path) -> Packed:
    """The folder is not changed. Raises BadInput, and writes nothing, if the pack would not install."""
    if not is_zip(archive):
        raise BadInput(Problem(archive, "-o", "a pack is a zip file, so its name must end in .zip"))
    if not folder.is_dir():
        raise BadInput(Problem(folder, "", "is not a folder" if folder.exists() else "no such folder"))
    packer, zipped = _Packer(folder), io.BytesIO()
    with ZipFile(zipped, "w") as out:
        for name, data in sorted(packer.contents().items()):
            # No date, so that one folder always gives the same bytes.
            entry = ZipInfo(name)
            entry.external_attr = 0o644 << 16
            out.writestr(entry, data, ZIP_DEFLATED)
        count = len(out.namelist())
    with tempfile.TemporaryDirectory() as room:
        write_atomically(draft := Path(room, "pack.zip"), zipped.getvalue(), flush=False)
        try:
            warnings = unpack_and_check(draft, Path(room, "trial", name_of(archive)))
        except BadInput as error:
            raise BadInput(*(in_archive(problem, draft, folder) for problem in error.problems)) from None
    write_atomically(archive, zipped.getvalue())
    return Packed(count, packer.gathered, [in_archive(problem, draft, folder) for problem in warnings])


class _Packer:
    def __init__(self, folder: Path) -> None:
        self._folder, problems = Path(os.path.abspath(folder)), list[Problem]()  # noqa: PTH100 - links stay
        files = files_below(self._folder, problems, MAX_PACK_FILES)
        if problems:
            raise BadInput(*problems)
        # Each file's name in the zip.
        self._names = {
            file: file.relative_to(self._folder).as_posix()
            for file in files
            if file.suffix.lower() not in (".zip", ".tiled-session")
        }
        self._folders: dict[Path, str] = {}
        self._rewritten: dict[Path, bytes] = {}
        self.gathered = 0

    def contents(self) -> dict[str, bytes]:
        for path in maps_in(list(self._names)):
            used = read_tiled(path).files
            self._follow(path)
            # A Tiled project is found by lying above its map, and marks may be in the player's folder.
            for project in (file for file in used if file.suffix.lower() == ".tiled-project"):
                self._names.setdefault(project, project.name)
                self._follow(project)
            if marks := marks_file(path):
                beside = posixpath.join(posixpath.dirname(self._names[path]), path.stem + MARKS_SUFFIX)
                self._names = {file: name for file, name in self._names.items() if name != beside}
                self._names[marks] = beside
        contents, size = {}, 0
        for file, name in self._names.items():
            contents[name] = self._rewritten.get(file) or read_bytes(file, MAX_FILE_BYTES)
            if (size := size + len(contents[name])) > MAX_PACK_BYTES:
                raise BadInput(
                    Problem(self._folder, "", f"is past the limit of {MAX_PACK_BYTES // MEGABYTE} MB")
                )
        return contents

    def _follow(self, document: Path) -> None:
        """Gathers what it names, and notes its text with the names changed. Only those change."""
        if document in self._rewritten:
            return
        raw = self._rewritten[document] = read_bytes(document, MAX_FILE_BYTES)
        text, finder = as_utf8(raw, document).decode("utf-8", "surrogateescape"), MapFiles()
        is_xml = text.lstrip().startswith("<")

        def relinked(link: re.Match[str]) -> str:
            written = html.unescape(link[2][1:-1]) if is_xml else json.loads(link[2])
            file = finder.find(Node(Element(""), document), written)
            if not file or file.suffix.lower() not in (*_DOCUMENTS, *_PICTURES) or not file.is_file():
                return link[0]
            name = posixpath.relpath(
                f"/{self._name_of(file)}", posixpath.dirname(f"/{self._names[document]}")
            )
            if file.suffix.lower() in _DOCUMENTS:
                self._follow(file)
            if name == written:
                return link[0]
            return link[1] + (f'"{html.escape(name)}"' if is_xml else json.dumps(name, ensure_ascii=False))

        if (changed := (_XML_LINK if is_xml else _JSON_LINK).sub(relinked, text)) != text:
            changed = _DECLARATION.sub('<?xml version="1.0" encoding="UTF-8"?>', changed)
            self._rewritten[document] = changed.encode("utf-8", "surrogateescape")

    def _name_of(self, file: Path) -> str:
        if file not in self._names:
            # Numbered, since two folders may share a name, and a name may be one that means something to us.
            taken = {name.rpartition("/")[0] for name in self._names.values()}
            free = (name for n in range(1, len(taken) + 2) if (name := f"{_GATHERED}/{n}") not in taken)
            place = self._folders.setdefault(file.parent, next(free))
            self._names[file] = f"{place}/{'_' * is_hidden(file.name)}{file.name}"
            self.gathered += 1
        return self._names[file]
