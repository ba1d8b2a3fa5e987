"""Beginning a campaign, or going on with a saved one."""

import random
from functools import partial
from pathlib import Path

from pygame import FRect

from game.ai.levels import OPPONENT_LEVELS, OpponentLevel
from game.content.campaign import known_campaigns, load_campaign
from game.files import failure
from game.problems import BadInput
from game.records import SUFFIX
from game.records.campaign.files import campaign_files, free_path, read_progress
from game.records.campaign.journey import Journey
from game.records.campaign.progress import Progress
from game.ui.campaign.camp import scene_for_session
from game.ui.campaign.ending import paint_line_up
from game.ui.campaign.session import CampaignSession
from game.ui.common.backdrop import MenuScene
from game.ui.common.dialog import confirm
from game.ui.kit import theme, widgets
from game.ui.kit.panels import Panels
from game.ui.kit.pen import Pen
from game.ui.scene import Host, centred

_STORY_WIDTH, _ROW = 640, 84


class StartScene(MenuScene):
    """Raises BadInput if the campaign cannot be read."""

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self._campaign = load_campaign(known_campaigns()[0], host.library)
        self._level: OpponentLevel = host.settings.level
        self.on_return()

    def on_return(self) -> None:
        self._saved = {path: self._read(path) for path in campaign_files()}
        going = (path for path, each in self._saved.items() if isinstance(each, Progress) and each.camp.stop)
        self._latest = next(going, None)

    def layout(self, panels: Panels, area: FRect) -> None:
        box = centred(area, _STORY_WIDTH + 612 * bool(self._saved), 680)
        panels.add("story", (*box.topleft, _STORY_WIDTH, box.height), self._paint_story)
        if self._saved:
            panels.add("saved", (box.right - 600, box.top, 600, box.height), self._paint_saved)

    def _read(self, path: Path) -> Progress | BadInput:
        try:
            return read_progress(path).fitted_to(self._campaign)
        except BadInput as error:
            return error

    def _begin(self) -> None:
        progress = Progress.begin(self._campaign, random.randrange(1 << 52), self._level)
        session = CampaignSession(self.host, self._campaign, free_path(), progress)
        self.host.push(scene_for_session(session))
        session.advance(progress)

    def _resume(self, path: Path, progress: Progress) -> None:
        session = CampaignSession(self.host, self._campaign, path, progress)
        session.reload()
        self.host.push(scene_for_session(session))

    def _ask_to_delete(self, path: Path, name: str) -> None:
        delete = partial(self._delete, path, self._saved[path])
        confirm(self.host, "saves.delete", self.host.words("campaign.delete", name=name), delete)

    def _delete(self, path: Path, shown: Progress | BadInput) -> None:
        if isinstance(now := self._read(path), Progress) and now != shown:
            self.host.toast(self.host.words("campaign.changed_elsewhere"))
            return
        try:
            path.unlink(missing_ok=True)
            path.with_suffix(SUFFIX).unlink(missing_ok=True)
        except OSError as error:
            raise failure(path, "deleted", error) from error
        self.on_return()

    def _paint_story(self, pen: Pen) -> None:
        words, campaign, width = pen.words, self._campaign, pen.width - 80
        definition = campaign.definition
        pen.frame()
        pen.title(definition.title_in(words.language), (pen.width / 2, 58), 40, width, theme.GOLD)
        pen.paragraph(definition.story_in(words.language), (40, 100), width, 17, align="centre", most_lines=4)
        paint_line_up(
            pen,
            self.host,
            FRect(40, 186, width, 176),
            [(n, campaign.heroes[n].creature) for n in campaign.joined(campaign.stops[:1])],
        )
        terms = words("campaign.terms", battles=len(definition.road), days=definition.days)
        pen.paragraph(terms, (40, 386), width, 15, theme.MUTED, "centre", 4)
        widgets.heading(pen, words("campaign.level"), (40, 488), width)
        labels = words.each("player", OPPONENT_LEVELS)
        pick = partial(setattr, self, "_level")
        widgets.choice(pen, "level", (40, 506, width, 42), labels, self._level, pick, size=17)
        tip = words(f"tip.player.{self._level}")
        pen.caption(tip, (pen.width / 2, 568), 15, width)
        y = pen.height - 80
        widgets.back_button(pen, (40, y, 180, 52), self.host.pop)
        widgets.button(
            pen,
            "begin",
            (230, y, width - 190, 52),
            words("campaign.begin"),
            self._begin,
            "plain" if self._latest else "gold",
            size=19,
        )

    def _paint_saved(self, pen: Pen) -> None:
        pen.frame()
        widgets.title(pen, pen.words("campaign.saved"), 42, 25)
        saved, box = list(self._saved.items()), (20, 80, pen.width - 40, pen.height - 92)
        for index, row in widgets.rows(pen, "saved", box, len(saved), _ROW, self.scroll):
            self._paint_row(pen, row.inflate(0, -8), index, *saved[index])

    def _paint_row(self, pen: Pen, row: FRect, index: int, path: Path, saved: Progress | BadInput) -> None:
        host, words, definition = self.host, pen.words, self._campaign.definition
        widgets.plate(pen, row, off=isinstance(saved, BadInput))
        x, face = row.left + 76, (row.left + 38, row.centery)
        if isinstance(saved, BadInput):
            name, room, problem = path.name, row.width - 180, saved.problems[0]
            pen.icon("surprised", face, 40)
            pen.text(name, (x, row.top + 18), 17, face="bold", room=room)
            cause = ": ".join(filter(None, (problem.place, problem.cause)))
            pen.paragraph(cause, (x, row.top + 31), room, 14, theme.DANGER, most_lines=2)
        else:
            stop, room = definition.road.get(saved.camp.stop or ""), row.width - 336
            name = (stop or definition.ending).title_in(words.language)
            if stop:
                pen.portrait(host.figures.of(host.library, stop.foe, 2), (row.left + 8, row.top + 8), 60)
            else:
                pen.icon("flag", face, 44)
            pen.text(name, (x, row.top + 25), 19, face="bold", room=room)
            level = words(f"player.{saved.level}")
            state = words(
                "campaign.state", count=Journey(self._campaign, host.library, saved).days_left, level=level
            )
            pen.text(state, (x, row.top + 52), 15, theme.MUTED, room=room)
            box, go_on = (row.right - 254, row.centery - 21, 154, 42), partial(self._resume, path, saved)
            look: widgets.Look = "gold" if path == self._latest else "plain"
            widgets.button(pen, f"go_on.{index}", box, words("title.continue"), go_on, look, size=15)
        box, delete = (row.right - 92, row.centery - 21, 82, 42), partial(self._ask_to_delete, path, name)
        widgets.button(pen, f"delete.{index}", box, words("saves.delete"), delete, size=15)
