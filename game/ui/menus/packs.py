"""The installed packs: what each holds, and playing, switching on, updating and removing it."""

import webbrowser
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

from pygame import FRect

from game.content.campaign import load_campaign
from game.content.campaign.finding import campaigns_in, skirmishes_among
from game.content.data.mod_files import ModFiles, files_below
from game.content.expedition import is_expedition, load_expedition
from game.content.packs.archive import FOLDERS
from game.content.packs.finding import installed_packs, list_pack, packs_folder
from game.content.packs.installing import install, remove
from game.content.packs.manifest import read_manifest
from game.content.skirmish.finding import maps_below
from game.content.words import Words
from game.files import file_error
from game.problems import BadInput
from game.ui.common.backdrop import MenuScene
from game.ui.common.dialog import Dialog, confirm
from game.ui.common.wording import map_title
from game.ui.kit import theme, widgets
from game.ui.kit.lettering import Span
from game.ui.kit.panels import Panels
from game.ui.kit.pen import Pen
from game.ui.menus.browser import BrowserScene
from game.ui.scene import Host, centred

_LIST_WIDTH, _PAGE_WIDTH, _FACE = 400, 860, 64


@dataclass
class _Contents:
    """`playable` has the icon, title and file of each campaign and expedition, and each map in neither."""

    files: ModFiles = field(default_factory=ModFiles)
    playable: list[tuple[str, str, Path]] = field(default_factory=list)
    creatures: list[str] = field(default_factory=list)
    fault: BadInput | None = None


class PacksScene(MenuScene):
    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self._list_scroll = widgets.Scroll()
        self._read()

    def install(self, archive: Path, over: Path | None = None) -> None:
        """`over` is the pack that it updates, if the player has said. Raises BadInput."""
        host, installed = self.host, install(archive, over)
        host.packs_changed()
        self._read(installed.folder)
        self._list_scroll.first = list(self._manifests).index(installed.folder)
        key = "packs.updated" if installed.replaced else "packs.installed"
        host.toast(host.words(key, name=self._title(installed.folder)))
        if installed.warnings:
            heading = host.words("setup.warnings", count=len(installed.warnings))
            self._warnings = heading, "\n".join(map(str, installed.warnings))

    def _read(self, wanted: Path | None = None) -> None:
        self._manifests = {pack: read_manifest(pack)[0] for pack in installed_packs()}
        self._choose(wanted or next(iter(self._manifests), None))

    def _choose(self, pack: Path | None) -> None:
        self.pack, self.scroll.first, self._about_scroll = pack, 0, widgets.Scroll()
        self._contents, self._warnings = _Contents(), ("", "")
        self.use(plain := self.host.loader.load())
        if not pack:
            return
        try:
            self.use(self.host.loader.load([pack]))
        except BadInput as error:
            self._contents.fault = error
            return
        library, contents = self.content.library, self._contents
        contents.files = list_pack(pack)
        contents.creatures = [
            id
            for id, creature in library.creatures.items()
            if creature != plain.library.creatures.get(id)
            or self.content.figures.get(id) != plain.figures.get(id)
        ]
        for path in (campaigns := campaigns_in(pack)):
            try:
                campaign = load_campaign(path, library)
            except BadInput:
                contents.playable.append(("surprised", path.name, path))
            else:
                contents.playable.append(
                    ("book", campaign.definition.title_in(self.host.words.language), path)
                )
        for path in filter(is_expedition, files_below(pack, [])):
            with suppress(BadInput):
                title = load_expedition(path, library).definition.text_in("title", self.host.words.language)
                contents.playable.append(("dice", title, path))
        contents.playable += [("flag", "", path) for path in skirmishes_among(maps_below(pack), campaigns)]

    def _title(self, pack: Path) -> str:
        return self._manifests[pack].text_in("title", self.host.words.language) or pack.name

    def _switch(self, pack: Path, on: bool) -> None:
        others = [name for name in self.host.settings.packs_on if name != pack.name]
        self.host.change_settings(packs_on=others + [pack.name] * on)

    def _remove(self, pack: Path) -> None:
        remove(pack)
        self._switch(pack, False)
        self.host.packs_changed()
        self._read()

    def _browse(self, over: Path | None = None) -> None:
        self.host.push(BrowserScene(self.host, partial(self.install, over=over), (".zip",), "packs.install"))

    def _show_warnings(self) -> None:
        self.host.push(Dialog(self.host, *self._warnings))

    def _open_folder(self) -> None:
        folder = (self.pack or packs_folder()).absolute()
        try:
            folder.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise file_error(folder, "made", error) from error
        webbrowser.open(folder.as_uri())
        # For where nothing opens, or it opens behind a full screen.
        self.host.toast(str(folder))

    def layout(self, panels: Panels, area: FRect) -> None:
        box = centred(area, _LIST_WIDTH + 12 + _PAGE_WIDTH, 740)
        panels.add("list", (*box.topleft, _LIST_WIDTH, box.height), self._paint_list)
        panels.add("page", (box.right - _PAGE_WIDTH, box.top, _PAGE_WIDTH, box.height), self._paint_page)

    def _paint_list(self, pen: Pen) -> None:
        words, width, packs = pen.words, pen.width - 32, list(self._manifests)
        pen.frame()
        widgets.title(pen, words("title.packs"), 36, 25)
        box = 16, 68, width, pen.height - 250
        for index, row in widgets.rows(pen, "packs", box, len(packs), 62, self._list_scroll):
            pack, cell = packs[index], row.inflate(0, -6)
            widgets.plate(pen, cell, "chosen" if pack == self.pack else "plain")
            colour, room = theme.GOLD if pack == self.pack else theme.TEXT, cell.width - 56
            pen.text(self._title(pack), (cell.left + 12, cell.top + 18), 17, colour, "bold", room=room)
            pen.text(
                self._byline(words, pack), (cell.left + 12, cell.bottom - 15), 13, theme.MUTED, room=room
            )
            if on := pack.name in self.host.settings.packs_on:
                widgets.tick(pen, (cell.right - 24, cell.centery), 24, theme.HP)
            pen.spot(f"pack.{index}", cell, partial(self._choose, pack), words("packs.is_on") if on else "")
        y = pen.height - 172
        look: widgets.Look = "plain" if packs else "gold"
        widgets.button(
            pen, "install", (16, y, width, 46), words("packs.install"), self._browse, look, icon="pack"
        )
        widgets.button(
            pen, "folder", (16, y + 54, width, 46), words("packs.folder"), self._open_folder, icon="folder"
        )
        widgets.back_button(pen, (16, y + 108, width, 46), self.host.pop)

    def _byline(self, words: Words, pack: Path) -> str:
        manifest = self._manifests[pack]
        parts = (
            manifest.author and words("packs.author", name=manifest.author),
            manifest.version and words("packs.version", version=manifest.version),
        )
        return " · ".join(filter(None, parts)) or pack.name * (self._title(pack) != pack.name)

    def _paint_page(self, pen: Pen) -> None:
        words, width, contents = pen.words, pen.width - 64, self._contents
        pen.frame()
        if not (pack := self.pack):
            pen.icon("pack", (pen.width / 2, 260), 96)
            pen.paragraph(words("packs.none"), (150, 330), pen.width - 300, 19, theme.MUTED, "centre")
            return
        pen.title(self._title(pack), (pen.width / 2, 46), 32, width, theme.GOLD)
        pen.caption(self._byline(words, pack), (pen.width / 2, 84), 15, width)
        if contents.fault:
            fault = [Span(str(contents.fault)[:20_000], theme.DANGER)]
            widgets.scrolling_text(pen, "about", (32, 110, width, 520), fault, 16, self._about_scroll)
        else:
            about = [Span(self._manifests[pack].text_in("about", words.language))]
            widgets.scrolling_text(
                pen, "about", (32, 106, width, 96), about, 17, self._about_scroll, "centre"
            )
            self._paint_playable(pen, self._paint_additions(pen, 222 if about[0].text else 130))
        self._paint_buttons(pen, pack)

    def _paint_buttons(self, pen: Pen, pack: Path) -> None:
        words, width, contents = pen.words, pen.width - 64, self._contents
        switch = FRect(32, pen.height - 64, 380, 46)
        update, delete = widgets.columns(
            (switch.right + 10, switch.top, width - switch.width - 10, 46), 2, 10
        )
        on = pack.name in self.host.settings.packs_on
        label = words("packs.switch", state=words("on" if on else "off"))
        why_not = words("packs.faulty" if contents.fault else "packs.nothing_to_add")
        why = "" if on or contents.files.data or contents.files.media else why_not
        look: widgets.Look = "chosen" if on else "plain"
        flip = partial(self._switch, pack, not on)
        widgets.button(pen, "switch", switch, label, flip, look, tip=words("tip.packs.switch"), why=why)
        browse = partial(self._browse, pack)
        widgets.button(pen, "update", update, words("packs.update"), browse, tip=words("tip.packs.update"))
        question = words("packs.remove_text", name=self._title(pack))
        ask = partial(confirm, self.host, "packs.remove", question, partial(self._remove, pack))
        widgets.button(pen, "remove", delete, words("packs.remove"), ask)
        if heading := self._warnings[0]:
            box = pen.width - 212, pen.height - 112, 180, 38
            widgets.button(pen, "warnings", box, heading, self._show_warnings, icon="surprised", size=15)

    def _paint_additions(self, pen: Pen, y: float) -> float:
        """Returns where the next part begins."""
        words, width, contents, library = pen.words, pen.width - 64, self._contents, self.content.library
        kinds = [kind for kind in FOLDERS if getattr(contents.files, kind)]
        if kinds:
            widgets.heading(
                pen,
                words("packs.brings"),
                (32, y),
                width,
                words.join([words(f"packs.kind.{kind}") for kind in kinds]),
            )
        for number, id in enumerate(contents.creatures[: int(width // (_FACE + 8))]):
            at, creature = (32 + number * (_FACE + 8), y + 18), library.creatures[id]
            pen.portrait(self.host.figures.of(library, id, 1), at, _FACE)
            pen.spot(
                f"creature.{id}",
                (*at, _FACE, _FACE),
                tip=f"{words.name(creature)}\n{words.about(creature)}".strip(),
            )
        return y + 36 * bool(kinds) + (_FACE + 8) * bool(contents.creatures)

    def _paint_playable(self, pen: Pen, y: float) -> None:
        playable, width = self._contents.playable, pen.width - 64
        if playable:
            widgets.heading(pen, pen.words("packs.play"), (32, y), width)
        for index, row in widgets.rows(
            pen, "play", (32, y + 18, width, pen.height - y - 134), len(playable), 54, self.scroll
        ):
            icon, title, path = playable[index]
            title = title or map_title(pen.words, path)
            look: widgets.Look = "plain" if index else "gold"
            play = partial(self.host.open_file, path)
            widgets.button(pen, f"play.{index}", row.inflate(0, -6), title, play, look, icon=icon, size=18)
