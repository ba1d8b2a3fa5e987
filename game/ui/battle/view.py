"""A battle on the screen, whoever is giving the commands: the field, the camera and the standing panels."""

from functools import partial
from math import floor

import pygame
from pygame import FRect, Rect, Surface, Vector2

from game.board.geometry import Square
from game.content.tiled.model import TiledMap
from game.records import Match, match_map
from game.rules.rolls.dice import Dice
from game.rules.state.unit import Unit
from game.turns.controller import place_units
from game.turns.orders import order_of
from game.ui.battle import overlays
from game.ui.battle.battle_log import BattleLog
from game.ui.battle.details.briefing import BriefingScene
from game.ui.battle.details.log import LogScene
from game.ui.battle.details.unit_sheet import SheetScene
from game.ui.battle.panels import hud
from game.ui.battle.panels.notices import lay_out_notices
from game.ui.battle.scenario_marks import ScenarioMarks
from game.ui.battle.soundtrack import piece_for
from game.ui.battle.speech_scene import SpeechScene
from game.ui.common.board_scene import BoardScene
from game.ui.common.wording import map_text, objective_text
from game.ui.field.animator import Animator
from game.ui.field.camera import square_of
from game.ui.field.framing import Framing
from game.ui.field.opening import zone_regions
from game.ui.field.overlay import Overlay, box_of, middle_of
from game.ui.field.picking import place_of, pointed_place, unit_at
from game.ui.kit import theme
from game.ui.kit.panels import Panels
from game.ui.kit.pen import Pen
from game.ui.kit.shapes import png_bytes
from game.ui.kit.theme import MARGIN
from game.ui.scene import Host

COLUMN = 340
_TOP, _BOTTOM = 132, 170
_FOLLOW_PAUSE_MS = 2500
_FOLDED_LOG = 150
_MINIMAP = 180
_MINIMAP_FROM_SQUARES = 30


class BattleView(BoardScene):
    def __init__(self, host: Host, match: Match, tiled: TiledMap | None = None) -> None:
        super().__init__(host, tiled or match_map(match))
        self.match = match
        self.view.show(match.battle)
        self.log = BattleLog(match.battle.scenario, match.events())
        self.animator = Animator(host, self.camera, match.battle, lambda event: self.log.add(event))
        self.goals = zone_regions(match.battle.scenario, deploy=False)
        self._overlay: tuple[object, Overlay] = None, Overlay()
        self._scenario_marks = ScenarioMarks()
        self._fitted: object = None
        self.framing = Framing(self.camera)
        self._minimap: tuple[TiledMap, Surface] | None = None

    @property
    def title(self) -> str:
        fallback = self.match.battle.scenario.title or self.tiled.path.stem
        return map_text(self.host.words, self.tiled, "title", fallback)

    @property
    def viewer(self) -> int:
        """The side whose objective is shown."""
        return min(self.match.seats)

    @property
    def waits_for_reader(self) -> bool:
        """Whether speech stays until a press."""
        return bool(self.match.people) and not self.match.autopilot

    @property
    def subject(self) -> Unit | None:
        """The unit that is acting, or that must decide."""
        shown, actor = self.animator.shown, self.animator.actor
        if actor is None and shown.pending and shown.pending.units:
            actor = shown.pending.units[0]
        return None if actor is None else shown.units[actor]

    @property
    def hovered(self) -> Unit | None:
        return None if self.place is None else unit_at(self.animator.shown, self.place)

    def music(self) -> str:
        return piece_for(self.animator.shown, self.match.people)

    @property
    def overlay(self) -> Overlay:
        """As last drawn."""
        return self._overlay[1]

    def mark(self, overlay: Overlay) -> None:
        if subject := self.subject:
            overlay.glows[subject.id] = theme.GOLD
        if self.place is not None:
            overlays.mark_place(overlay, self.host.words, self.animator.shown, self.place)

    def on_click(self, place: Vector2) -> None:
        self.on_right_click(place)

    def on_right_click(self, place: Vector2) -> None:
        if unit := unit_at(self.animator.shown, place):
            self.open_sheet(unit.id)

    def pick(self, unit: int) -> None:
        """A click on a portrait in the turn track."""
        self.camera.show(box_of(self.animator.shown.units[unit].body).inflate(2, 2))
        self.open_sheet(unit)

    def open_sheet(self, unit: int) -> None:
        self.host.push(SheetScene(self.host, self.match, self.animator.shown, unit))

    def open_briefing(self) -> None:
        shown = self.animator.shown
        story = map_text(self.host.words, self.tiled, "briefing", shown.scenario.briefing)
        self.host.push(BriefingScene(self.host, self.match, shown, self.title, story))

    def play_opening(self) -> None:
        """Show all that came before the first decision."""
        first = self.match.battle_at(0)
        self.log = BattleLog(first.scenario)
        self.animator.cut_to(place_units(first.scenario, first.library, Dice(0)))
        self.animator.play(self.match.opening, first)

    def open_log(self, index: int) -> None:
        self.host.push(LogScene(self.host, self.match, self.log.entries, index))

    def thumbnail(self) -> bytes:
        """A small PNG of the field as it stands."""
        picture = self.view.picture.thumbnail((256, 160))
        projection = self.camera.projection.fitted(*picture.size)
        for unit in self.match.battle.standing():
            centre = projection.point(*middle_of(unit.body))
            pygame.draw.aacircle(picture, theme.INK, centre, 6)
            pygame.draw.aacircle(picture, theme.side_style(unit.side).base, centre, 4.5)
        return png_bytes(picture)

    def update(self, ms: int) -> None:
        self.animator.update(ms)
        super().update(ms)
        if (event := self.animator.speech) is not None:
            self.fit_camera()
            self.on_mouse_away()
            self.host.push(SpeechScene(self.host, self, event, self.waits_for_reader))

    def clear_view(self, area: FRect) -> FRect:
        """The part of the window that no panel hides, in design units."""
        left = MARGIN + (_MINIMAP + 12 if self._has_minimap else 0)
        return FRect(left, _TOP, area.width - COLUMN - 2 * MARGIN - left, area.height - _TOP - _BOTTOM)

    @property
    def _has_minimap(self) -> bool:
        return max(self.camera.size) > _MINIMAP_FROM_SQUARES

    def draw_ground(self, screen: Surface) -> None:
        host, animator, scale = self.host, self.animator, self.host.context.scale
        self.fit_camera()
        quarter = None if self.place is None else square_of(self.place * 2)
        if self._overlay[0] != (key := (self.revision, animator.changes, quarter, host.words)):
            self._overlay = key, Overlay(list(self.goals))
            self.mark(self._overlay[1])
            self._scenario_marks.mark(
                self._overlay[1], host.words, animator.shown, self.viewer, not animator.busy
            )
        overlay = self._overlay[1]
        ms = 0 if host.settings.reduced_motion else host.now
        self.view.show(animator.shown)
        self.ground.draw(screen, overlay.regions, ms)
        self.view.draw_upper(screen, animator.shown, overlay, animator.poses, scale, ms, self.ground.is_sharp)
        for effect in animator.effects:
            effect.draw(screen, self.camera, scale, effect.age / effect.life)

    def fit_camera(self) -> None:
        host, camera, scale = self.host, self.camera, self.host.context.scale
        camera.view = Rect([side * scale for side in self.clear_view(host.area)])
        if self._fitted != (fitted := (host.screen.size, scale, host.settings.log_folded)):
            self._fitted = fitted
            middle = host.screen.width / 2 if host.settings.log_folded else camera.view.centerx
            self.framing.frame(self.animator.shown, self.viewer, scale, middle)
            if self.subject:
                camera.show(box_of(self.subject.body), at_once=True)
            self.on_refit()

    def on_refit(self) -> None:
        """The camera has been set afresh for a new size of window."""

    def layout(self, panels: Panels, area: FRect) -> None:
        host, shown, subject = self.host, self.animator.shown, self.subject
        state = self.revision, self.animator.changes
        key = self.revision, self.animator.busy, shown.happened, self.viewer
        panels.add("objective", (MARGIN, MARGIN, 278, 66), self.paint_objective, key)

        queue = tuple((unit.id, unit.ap, unit.hp) for unit in order_of(shown).queue(shown))
        room = area.width - COLUMN - 278 - 4 * MARGIN
        fit = min(max(0, len(queue) - 1), (room - hud.TRACK_HEAD) // hud.TRACK_PITCH)
        width = hud.TRACK_HEAD + fit * hud.TRACK_PITCH
        box = FRect(278 + 2 * MARGIN + (room - width) / 2, MARGIN, width, 80)
        paint = partial(
            hud.paint_track,
            battle=shown,
            figures=host.figures,
            actor=subject,
            pick=self.pick,
            viewer=self.viewer,
        )
        panels.add(
            "track",
            box,
            paint,
            (queue, shown.round, shown.actors, shown.ready, subject and subject.id, self.viewer),
        )
        if status := self.status():
            paint = partial(hud.paint_status, text=status[0], side=status[1])
            right = min(box.centerx + 330, self.clear_view(area).right)
            left = max(278 + 2 * MARGIN, right - 660)
            panels.add("status", (left, box.bottom + 6, right - left, 30), paint, status, solid=False)

        if unit := self.hovered or subject:
            sheet = partial(self.open_sheet, unit.id)
            paint = partial(
                hud.paint_card,
                battle=shown,
                unit=unit,
                figures=host.figures,
                open_sheet=sheet,
                viewer=self.viewer,
            )
            panels.add("card", (MARGIN, area.height - 178, 346, 164), paint, (unit.frozen(), self.viewer))
        corner = Vector2(MARGIN, 136)
        if self._has_minimap:
            self.view.show(shown)
            picture = self.view.picture
            if not self._minimap or self._minimap[0] is not picture.tiled:
                self._minimap = picture.tiled, picture.thumbnail((2 * _MINIMAP, 2 * _MINIMAP))
            size = Vector2(self._minimap[1].size) / 2 + Vector2(12)
            paint = partial(
                hud.paint_minimap,
                battle=shown,
                projection=self.camera.projection,
                thumbnail=self._minimap[1],
                look_at=self._look_at,
            )
            panels.add(
                "minimap", (MARGIN, 136, size.x, size.y), paint, state if not self.animator.busy else 0
            )
            whole, window = self.camera.whole, self.camera.seen(host.screen.get_rect())
            # In whole squares, so that it is seldom painted afresh.
            left, top, right, bottom = map(floor, (*window.topleft, *window.bottomright))
            seen = FRect(left, top, right - left + 1, bottom - top + 1).clip(whole)
            paint = partial(hud.paint_minimap_view, seen=seen, size=whole.size)
            panels.add("minimap_view", (MARGIN, 136, size.x, size.y), paint, tuple(seen), solid=False)
            corner.y += size.y + 8
        lay_out_notices(panels, corner, host.words, shown, self.viewer, self._look_at)

    def paint_objective(self, pen: Pen) -> None:
        goal = objective_text(pen.words, self.animator.shown, self.viewer)
        hud.paint_objective(pen, self.title, goal, self.open_briefing)

    def lay_out_log(self, panels: Panels, box: FRect) -> None:
        entries, folded = self.log.entries, self.host.settings.log_folded
        if box.height >= _FOLDED_LOG:
            box = FRect(box.left, box.bottom - _FOLDED_LOG, box.width, _FOLDED_LOG) if folded else box
            fold = partial(self.host.change_settings, log_folded=not folded)
            paint = partial(
                hud.paint_log,
                match=self.match,
                entries=entries,
                open_at=self.open_log,
                folded=folded,
                fold=fold,
            )
            panels.add(
                "log",
                box,
                paint,
                (
                    self.log,
                    self.log.steps_taken,
                    len(entries),
                    len(entries[-1].rolls) if entries else 0,
                    folded,
                ),
            )

    def lay_out_banner(self, panels: Panels, area: FRect) -> None:
        if (banner := self.animator.banner) and self.host.now < banner.until:
            box = FRect(0, 204, 760, 76)
            box.centerx = max(box.width / 2, self.clear_view(area).centerx)
            panels.add("banner", box, partial(hud.paint_banner, banner=banner), banner, solid=False)

    def status(self) -> tuple[str, int] | None:
        """Whose decision it is, in words, and their side."""
        return None

    def on_action(self, action: str) -> bool:
        subject = self.subject
        if action == "centre" and subject:
            self._look_at(Vector2(box_of(subject.body).center))
        elif action == "sheet" and (unit := self.hovered or subject):
            self.open_sheet(unit.id)
        elif action == "log":
            self.open_log(len(self.log.entries) - 1)
        elif action in ("next", "previous"):
            units = [unit for unit in self.animator.shown.units if unit.on_board]
            self.point_at_next(units if action == "next" else units[::-1])
        else:
            return super().on_action(action)
        return True

    def point_at_next(self, units: list[Unit]) -> None:
        ids, hovered = [unit.id for unit in units], self.hovered
        if units:
            after = ids.index(hovered.id) + 1 if hovered and hovered.id in ids else 0
            self.point_at(place_of(self.animator.shown, units[after % len(units)]))

    def place_at(self, pixel: Vector2) -> Vector2:
        return pointed_place(self.camera, self.animator.shown, pixel)

    def cursor_home(self) -> Square:
        return self.subject.at if self.subject else super().cursor_home()

    def on_cover(self) -> None:
        super().on_cover()
        self.animator.banner, self.animator.effects = None, []

    def on_pan(self) -> None:
        self.framing.let_go()
        self.animator.follow_paused_until = self.host.now + _FOLLOW_PAUSE_MS

    def _look_at(self, place: Vector2) -> None:
        self.camera.look_at(place)
        self.on_pan()
