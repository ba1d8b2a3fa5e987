"""Choosing a campaign and beginning it, or going on with a saved one."""

import random
from functools import partial
from pathlib import Path

from pygame import FRect

from game.ai.levels import OpponentLevel
from game.content.campaign import Campaign, known_campaigns, load_campaign
from game.content.campaign.finding import stored_campaign
from game.content.packs.loading import Content
from game.files import delete_file
from game.problems import BadInput
from game.records import SUFFIX
from game.records.campaign.files import campaign_files, free_path, read_progress
from game.records.campaign.journey import Journey
from game.records.campaign.progress import Progress
from game.ui.campaign.arrival import open_campaign
from game.ui.campaign.fireside import draw_company
from game.ui.campaign.options import paint_levels
from game.ui.campaign.session import CampaignSession
from game.ui.common.backdrop import MenuScene
from game.ui.common.dialog import confirm
from game.ui.kit import theme, widgets
from game.ui.kit.figures import Figures
from game.ui.kit.lettering import Span
from game.ui.kit.panels import Panels
from game.ui.kit.pen import Pen
from game.ui.menus.browser import BrowserScene
from game.ui.scene import Host, centred

_STORY_WIDTH, _LIST_WIDTH, _ROW, _CAMPAIGN_ROW = 680, 620, 84, 54


class StartScene(MenuScene):
    """It opens on the campaign in this file, or on the first. Raises BadInput if that cannot be read."""

    def __init__(self, host: Host, path: Path | None = None) -> None:
        super().__init__(host)
        self.level: OpponentLevel = host.settings.level
        self.seed: int | None = None
        self._mortal = False
        self._story_scroll, self._list_scroll = widgets.Scroll(), widgets.Scroll()
        self._paths = list(
            dict.fromkeys(each.resolve() for each in (*known_campaigns(), *filter(None, [path])))
        )
        self._loaded: dict[Path, Campaign | BadInput] = {}
        self._contents: dict[Path, Content] = {}
        self._select(path.resolve() if path else self._paths[0])
        self._list_scroll.first = self._paths.index(self._campaign.path)
        self.on_return()

    def on_return(self) -> None:
        self._saved = {path: self._read(path) for path in campaign_files()}

    @property
    def _latest(self) -> Path | None:
        """The chosen campaign's last unfinished save."""
        going = {
            path: each for path, each in self._saved.items() if isinstance(each, Journey) and each.camp.stop
        }
        return next((path for path in going if going[path].campaign.path == self._campaign.path), None)

    def layout(self, panels: Panels, area: FRect) -> None:
        box = centred(area, _STORY_WIDTH + 12 + _LIST_WIDTH, 740)
        panels.add("story", (*box.topleft, _STORY_WIDTH, box.height), self._paint_story)
        panels.add("lists", (box.right - _LIST_WIDTH, box.top, _LIST_WIDTH, box.height), self._paint_lists)

    def _load(self, path: Path) -> Campaign | BadInput:
        if path not in self._loaded:
            try:
                self._contents[path] = self.host.loader.for_campaign(path)
                self._loaded[path] = load_campaign(path, self._contents[path].library)
            except BadInput as error:
                self._loaded[path] = error
        return self._loaded[path]

    def _select(self, path: Path) -> None:
        # Its author may have changed it meanwhile.
        self._loaded.pop(path, None)
        if isinstance(campaign := self._load(path), BadInput):
            raise campaign
        self._campaign, self._story_scroll.first = campaign, 0
        self.use(self._contents[path])

    def _read(self, path: Path) -> Journey | BadInput:
        try:
            progress = read_progress(path)
        except BadInput as error:
            return error
        campaign = self._load(stored_campaign(progress.campaign).resolve())
        if isinstance(campaign, BadInput):
            return campaign
        return Journey(campaign, self._contents[campaign.path].library, progress.fitted_to(campaign))

    def _begin(self) -> None:
        seeds = {each.progress.seed for each in self._saved.values() if isinstance(each, Journey)}
        # A battle finds its campaign by the seed, so no two may share one.
        seed = random.randrange(1 << 52) if self.seed is None or self.seed in seeds else self.seed
        progress = Progress.begin(self._campaign, seed, self.level, self._mortal)
        session = CampaignSession(self.host, self._campaign, free_path(), progress)
        session.skirmish(session.journey.stop_id)
        session.advance(progress)
        open_campaign(session)

    def _resume(self, path: Path, journey: Journey) -> None:
        self.host.use(self._contents[journey.campaign.path])
        session = CampaignSession(self.host, journey.campaign, path, journey.progress)
        session.reload()
        open_campaign(session)

    def _ask_to_delete(self, path: Path, name: str) -> None:
        delete = partial(self._delete, path, self._saved[path])
        confirm(self.host, "saves.delete", self.host.words("campaign.delete", name=name), delete)

    def _delete(self, path: Path, shown: Journey | BadInput) -> None:
        if isinstance(now := self._read(path), Journey) and now != shown:
            self.host.toast(self.host.words("campaign.changed_elsewhere"))
            return
        delete_file(path)
        delete_file(path.with_suffix(SUFFIX))
        self.on_return()

    def _paint_story(self, pen: Pen) -> None:
        words, campaign, width = pen.words, self._campaign, pen.width - 80
        definition = campaign.definition
        pen.frame()
        pen.title(definition.title_in(words.language), (pen.width / 2, 54), 40, width, theme.GOLD)
        story = [Span(definition.story_in(words.language))]
        widgets.scrolling_text(pen, "story", (40, 92, width, 94), story, 17, self._story_scroll, "centre")
        company = Journey(campaign, self.host.library, Progress.begin(campaign, 0, self.level)).company
        cells = widgets.columns((40, 190, width, 170), len(company), 0)
        draw_company(pen.surface, self.host, list(map(pen.pixels, cells)), company, [True] * len(company))
        for cell, hero in zip(cells, company, strict=True):
            pen.title(
                campaign.name_in(hero.name, words),
                (cell.centerx, cell.bottom + 14),
                18,
                cell.width - 8,
                theme.BRASS,
            )
        battles = len(campaign.way_between(campaign.stops[0], None)) - 1
        pen.caption(words("campaign.terms", count=battles), (pen.width / 2, 408), 15, width)
        paint_levels(pen, 442, self.level, partial(setattr, self, "level"))
        widgets.heading(pen, words("campaign.fallen"), (40, 552), width)
        fates = {"carried": words("campaign.carried"), "mortal": words("campaign.mortal")}
        fate = "mortal" if self._mortal else "carried"
        widgets.choice(pen, "fallen", (40, 568, width, 42), fates, fate, self._set_fate, size=17)
        pen.caption(words(f"tip.campaign.{fate}"), (pen.width / 2, 628), 15, width)
        y = pen.height - 80
        widgets.back_button(pen, (40, y, 180, 52), self.host.pop)
        box = 230, y, width - 190, 52
        widgets.button(
            pen,
            "begin",
            box,
            words("campaign.begin"),
            self._begin,
            "plain" if self._latest else "gold",
            size=19,
        )

    def _set_fate(self, fate: str) -> None:
        self._mortal = fate == "mortal"

    def _paint_lists(self, pen: Pen) -> None:
        words, width, host = pen.words, pen.width - 40, self.host
        pen.frame()
        widgets.heading(pen, words("campaign.list"), (20, 36), width - 140)
        browse, tip = lambda: host.push(BrowserScene(host)), words("tip.campaign.open")
        widgets.button(
            pen,
            "open",
            (width - 110, 18, 130, 36),
            words("campaign.open"),
            browse,
            icon="folder",
            tip=tip,
            size=15,
        )
        box = FRect(20, 62, width, _CAMPAIGN_ROW * min(4, len(self._paths)))
        for index, row in widgets.rows(
            pen, "campaigns", box, len(self._paths), _CAMPAIGN_ROW, self._list_scroll
        ):
            path, campaign = self._paths[index], self._load(self._paths[index])
            broken = isinstance(campaign, BadInput)
            name = (
                path.name if isinstance(campaign, BadInput) else campaign.definition.title_in(words.language)
            )
            look: widgets.Look = "chosen" if path == self._campaign.path else "plain"
            icon, select = "surprised" if broken else "book", partial(self._select, path)
            widgets.button(
                pen, f"campaign.{index}", row.inflate(0, -6), name, select, look, icon=icon, size=18
            )
        widgets.heading(pen, words("campaign.saved"), (20, box.bottom + 24), width)
        saved, room = (
            list(self._saved.items()),
            FRect(20, box.bottom + 44, width, pen.height - box.bottom - 56),
        )
        if not saved:
            pen.caption(words("campaign.none_saved"), (room.centerx, room.top + 60), 16, width)
        for index, row in widgets.rows(pen, "saved", room, len(saved), _ROW, self.scroll):
            self._paint_row(pen, row.inflate(0, -8), index, *saved[index])

    def _paint_row(self, pen: Pen, row: FRect, index: int, path: Path, saved: Journey | BadInput) -> None:
        words = pen.words
        widgets.plate(pen, row, off=isinstance(saved, BadInput))
        x, face = row.left + 76, (row.left + 38, row.centery)
        if isinstance(saved, BadInput):
            name, room, problem = path.name, row.width - 180, saved.problems[0]
            pen.icon("surprised", face, 40)
            pen.text(name, (x, row.top + 18), 17, face="bold", room=room)
            other = "" if problem.file == path else Path(problem.file).name
            cause = ": ".join(filter(None, (other, problem.place, problem.cause)))
            pen.paragraph(cause, (x, row.top + 31), room, 14, theme.DANGER, most_lines=2)
        else:
            stop, room = saved.stop if saved.camp.stop else None, row.width - 336
            name = words("campaign.fork") if saved.ways else (stop or saved.ending).title_in(words.language)
            if stop and not saved.ways:
                figures = Figures(self._contents[saved.campaign.path].figures)
                pen.portrait(figures.of(saved.library, stop.foe, 2), (row.left + 8, row.top + 8), 60)
            else:
                pen.icon("flag", face, 44)
            pen.text(
                saved.campaign.definition.title_in(words.language),
                (x, row.top + 15),
                13,
                theme.BRASS,
                room=room,
            )
            pen.text(name, (x, row.top + 37), 19, face="bold", room=room)
            state = words(
                "campaign.state", count=saved.days_left, level=words(f"player.{saved.progress.level}")
            )
            pen.text(state, (x, row.top + 60), 14, theme.MUTED, room=room)
            box, go_on = (row.right - 254, row.centery - 21, 154, 42), partial(self._resume, path, saved)
            look: widgets.Look = "gold" if path == self._latest else "plain"
            widgets.button(pen, f"go_on.{index}", box, words("title.continue"), go_on, look, size=15)
        box, delete = (row.right - 92, row.centery - 21, 82, 42), partial(self._ask_to_delete, path, name)
        widgets.button(pen, f"delete.{index}", box, words("saves.delete"), delete, size=15)
