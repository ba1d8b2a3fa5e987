"""Setting out on a run, going on with one, and the best that are over."""

import random
import unicodedata
from functools import partial
from pathlib import Path

from pygame import FRect

from game.ai.levels import OPPONENT_LEVELS, OpponentLevel
from game.content.expedition import load_expedition, path_of
from game.content.expedition.definition import STARTERS
from game.content.expedition.loading import BUNDLED
from game.problems import BadInput
from game.records.campaign.files import free_path, write_progress
from game.records.expedition.chronicle import LEVEL_SHARES
from game.records.expedition.files import grades_won, stored_runs
from game.records.expedition.journey import campaign_of, set_out
from game.records.expedition.run import Run
from game.rules.data.scenario import PROTAGONIST
from game.ui.common.backdrop import MenuScene
from game.ui.expedition.opening import open_run
from game.ui.expedition.run_list import RunList
from game.ui.expedition.session import RunSession
from game.ui.expedition.terms import changes_text, copy_button
from game.ui.field.callouts import gifts_text
from game.ui.kit import theme, widgets
from game.ui.kit.figures import sprite
from game.ui.kit.panels import Panels
from game.ui.kit.pen import Pen
from game.ui.scene import Host, centred

_SET_UP, _LIST, _MOST_SEED = 900, 450, 2**32


class RunStart(MenuScene):
    """Raises BadInput if the expedition's file cannot be read."""

    def __init__(self, host: Host, path: Path = BUNDLED) -> None:
        super().__init__(host)
        self.use(host.loader.for_campaign(path))
        self._expedition = load_expedition(path, host.library)
        self._definition = self._expedition.definition
        self._list = RunList(host, self._expedition.name, self.resume)
        self.level: OpponentLevel = host.settings.level
        self.starters = random.sample(list(self._definition.heroes), STARTERS)
        self.hot_seat, self.open_grades, self._shown = False, 0, self.starters[0]
        self._draw_seed()
        self.on_return()

    @classmethod
    def behind(cls, session: RunSession) -> None:
        """Opens the run, with this screen to go back to."""
        host, run = session.host, session.progress
        try:
            start = cls(host, path_of(run.campaign))
        except BadInput:
            start = cls(host)
        start.retrace(run)
        start.grade = start.open_grades if run.end == "won" else start.grade
        start._draw_seed()
        host.push(start)
        open_run(session, start.retrace)

    def on_return(self) -> None:
        runs = stored_runs()
        self._list.show(runs)
        won = grades_won((run for run in runs.values() if isinstance(run, Run)), self._expedition.name)
        if (opened := min(won + 1, len(self._definition.grades))) != self.open_grades:
            self.grade = self.open_grades = opened

    def retrace(self, run: Run) -> None:
        self.seed, self.level, self.hot_seat = str(run.seed), run.level, run.partners is not None
        self.grade = min(run.grade, self.open_grades)
        self.starters = [name for name in run.road.starters if name in self._definition.heroes]

    def resume(self, path: Path, run: Run) -> None:
        session = RunSession(self.host, campaign_of(run), path, run)
        session.reload()
        open_run(session, self.retrace)

    def _draw_seed(self) -> None:
        self.seed = str(random.randrange(100_000, 1_000_000))

    def _toggle(self, name: str) -> None:
        """One too many takes the place of the first that was chosen."""
        others, self._shown = [each for each in self.starters if each != name], name
        self.starters = others if name in self.starters else [*others, name][-STARTERS:]

    def _why_not(self) -> str:
        if missing := STARTERS - len(self.starters):
            return self.host.words("run.choose_more", count=missing)
        seed = unicodedata.normalize("NFKC", self.seed).strip()
        return (
            ""
            if seed.isdecimal() and int(seed) <= _MOST_SEED
            else self.host.words("run.bad_seed", most=_MOST_SEED)
        )

    def _begin(self) -> None:
        seed = int(unicodedata.normalize("NFKC", self.seed))
        run = set_out(self._expedition, seed, self.starters, self.grade, self.level, self.hot_seat)
        write_progress(path := free_path(Run), run)
        self._draw_seed()
        self.resume(path, run)

    def layout(self, panels: Panels, area: FRect) -> None:
        box = centred(area, _SET_UP + 12 + _LIST, 750)
        panels.add("set_up", (*box.topleft, _SET_UP, box.height), self._paint)
        panels.add("runs", (box.right - _LIST, box.top, _LIST, box.height), self._list.paint)

    def _paint(self, pen: Pen) -> None:
        words, definition, width = pen.words, self._definition, pen.width - 60
        pen.frame()
        pen.title(definition.title_in(words.language), (pen.width / 2, 44), 38, width, theme.GOLD)
        pen.paragraph(
            definition.story_in(words.language), (50, 74), width - 40, 16, align="centre", most_lines=2
        )
        pen.caption(words("run.terms", count=len(definition.legs)), (pen.width / 2, 134), 15, width)
        widgets.heading(pen, words("run.choose"), (30, 166), width, f"{len(self.starters)}/{STARTERS}")
        cells = widgets.columns((30, 182, width, 150), max(6, len(definition.heroes)), 6)
        for cell, name in zip(cells, definition.heroes, strict=False):
            self._paint_hero(pen, cell, name)
        pen.paragraph(self._about(self._shown), (30, 342), width, 15, theme.MUTED, "centre", 3)
        self._paint_grades(pen, FRect(30, 424, width, 0))
        self._paint_seats(pen, FRect(30, 568, width, 0))
        y = pen.height - 76
        widgets.back_button(pen, (30, y, 180, 52), self.host.pop)
        look: widgets.Look = "plain" if self._list.under_way else "gold"
        box, why = (220, y, width - 190, 52), self._why_not()
        widgets.button(pen, "begin", box, words("run.begin"), self._begin, look, why=why, size=19)

    def _name(self, name: str) -> str:
        words = self.host.words
        return str(self._definition.translations("names").get(f"names_{words.language}", {}).get(name, name))

    def _about(self, name: str) -> str:
        words, library, hero = self.host.words, self.host.library, self._definition.heroes[name]
        creature = hero.at_rank_0(library)
        numbers = {
            "name": self._name(name),
            "kind": words.name(creature),
            "hp": creature.hp,
            "mp": creature.mp,
        }
        kit = gifts_text(words, library, (*creature.weapons, *creature.wears, *creature.items, *hero.brings))
        arts = words.join([words.name(library.arts[id]) for id in creature.arts])
        about = words("run.hero", about=hero.text_in("about", words.language), **numbers)
        lists = {"campaign.carries": kit, "campaign.tab.arts": arts}
        lines = (words("aim.part", what=words(key), text=text) for key, text in lists.items() if text)
        return "\n".join((about, *lines))

    def _paint_hero(self, pen: Pen, cell: FRect, name: str) -> None:
        hero, chosen = self._definition.heroes[name], name in self.starters
        creature = self.host.library.creatures[hero.creature]
        figure = self.host.figures.named(hero.figure or creature.figure or hero.creature, PROTAGONIST)
        widgets.plate(pen, cell, "chosen" if chosen else "plain")
        pen.put(sprite(figure, (pen.px(cell.width - 6), pen.px(100))), (cell.centerx, cell.top + 54))
        colour = theme.GOLD if chosen else theme.TEXT
        pen.title(self._name(name), (cell.centerx, cell.bottom - 34), 17, cell.width - 8, colour)
        pen.caption(pen.words.name(creature), (cell.centerx, cell.bottom - 14), 13, cell.width - 8)
        if chosen:
            widgets.tick(pen, (cell.right - 15, cell.top + 15), 24, theme.GOLD)
        pen.spot(f"hero.{name}", cell, partial(self._toggle, name), self._about(name))

    def _paint_grades(self, pen: Pen, box: FRect) -> None:
        words, grades = pen.words, dict(enumerate(self._definition.grades, 1))
        widgets.heading(pen, words("run.grade"), box.topleft, box.width)
        labels = {number: f"{number}. {grade.title_in(words.language)}" for number, grade in grades.items()}
        adds = {number: changes_text(words, [grade]) for number, grade in grades.items()}
        tips = {number: text and words("run.adds", what=text) for number, text in adds.items()}
        whys = {
            number: words("run.locked", number=number - 1) for number in grades if number > self.open_grades
        }
        pick, row = partial(setattr, self, "grade"), (box.left, box.top + 16, box.width, 42)
        widgets.choice(pen, "grade", row, labels, self.grade, pick, tips=tips, whys=whys)
        story = words("run.sentence").join(
            filter(None, (grades[self.grade].story_in(words.language), tips[self.grade]))
        )
        pen.text(story, (box.centerx, box.top + 78), 15, align="centre", room=box.width)
        if self.grade > 2:
            whole = words("run.in_all", what=changes_text(words, self._definition.grades[: self.grade]))
            pen.caption(whole, (box.centerx, box.top + 102), 15, box.width)

    def _paint_seats(self, pen: Pen, box: FRect) -> None:
        words, x, y = pen.words, box.left, box.top + 16
        widgets.heading(pen, words("campaign.level"), box.topleft, 350)
        tips = {
            level: f"{words(f'tip.player.{level}')}\n{words('run.level_share', share=share / 100)}"
            for level, share in LEVEL_SHARES.items()
        }
        levels, pick = words.each("player", OPPONENT_LEVELS), partial(setattr, self, "level")
        widgets.choice(pen, "level", (x, y, 350, 42), levels, self.level, pick, tips=tips)
        widgets.heading(pen, words("run.players"), (x + 370, box.top), 150)
        seats, pick = (
            {False: words("run.alone"), True: words("run.together")},
            partial(setattr, self, "hot_seat"),
        )
        widgets.choice(
            pen,
            "hot_seat",
            (x + 370, y, 150, 42),
            seats,
            self.hot_seat,
            pick,
            tips={True: words("tip.run.together")},
        )
        widgets.heading(pen, words("run.seed"), (x + 540, box.top), box.width - 540)
        widgets.field(pen, "seed", (x + 540, y, 160, 42), self.seed, partial(setattr, self, "seed"))
        widgets.button(
            pen,
            "new_seed",
            (x + 706, y, 46, 42),
            "",
            self._draw_seed,
            icon="dice",
            tip=words("tip.run.new_seed"),
        )
        copy_button(pen, self.host, FRect(x + 758, y, box.width - 758, 42), self.seed, words("run.copy"))
