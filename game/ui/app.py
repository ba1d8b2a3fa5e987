"""The pygame loop, and the stack of scenes that it shows."""

import sys
from collections.abc import Sequence
from pathlib import Path
from weakref import WeakKeyDictionary

import pygame
from pygame import FRect, Surface
from pygame.event import Event

from game.content.campaign import find_campaign
from game.content.expedition import is_expedition
from game.content.packs.archive import is_zip
from game.content.packs.loading import Content, Loader, added_languages
from game.content.packs.media import LANGUAGE_NAME
from game.content.skirmish.finding import maps_below
from game.content.tiled.model import TiledMap
from game.content.words import Words, system_language
from game.problems import BadInput
from game.records import Match, SaveStore, is_record, read_record
from game.records.campaign.files import NOTE
from game.records.expedition.files import RUN_NOTE
from game.records.match_packs import find_packs, note_packs
from game.records.settings import SettingsFile
from game.rules.data.library import Library
from game.ui import window
from game.ui.battle.replay import ReplayScene
from game.ui.battle.scene import BattleScene
from game.ui.book.scene import BookScene
from game.ui.campaign.battle import campaign_battle
from game.ui.campaign.start import StartScene
from game.ui.common.board_scene import BoardScene
from game.ui.common.dialog import Dialog
from game.ui.controls import Controls
from game.ui.expedition.battle import open_run_battle
from game.ui.expedition.start import RunStart
from game.ui.kit import shapes, theme
from game.ui.kit.figures import Figures
from game.ui.kit.keys import Keys
from game.ui.kit.pen import DrawContext
from game.ui.kit.sound import SoundPlayer
from game.ui.kit.tooltip import note
from game.ui.memory import free_memory
from game.ui.menus.help import HelpScene
from game.ui.menus.packs import PacksScene
from game.ui.scene import Scene
from game.ui.skirmish.setup import SetupScene
from game.ui.title import TitleScene

_FRAMES_A_SECOND = 60
_LONGEST_STEP_MS = 100
_BELOW_MS = 50
_TOAST_MS = 3200
_SETTLING_MS = 600
_MINIMISED_WAIT_MS = 150
_SIZES_KEPT = 12


class App:
    """Raises BadInput for bad data, or if there is no display."""

    def __init__(self, data_dirs: Sequence[Path] = (), size: tuple[int, int] | None = None) -> None:
        self.loader = Loader(data_dirs)
        self.content = self.loader.load()
        self._settings_file = SettingsFile()
        self.settings = self._settings_file.settings
        self.save_store = SaveStore()
        self.sounds = SoundPlayer(self.settings)
        self.screen = window.open_window(self.settings.full_screen and not size, size)
        self._windowed: tuple[tuple[int, int] | None, tuple[int, int] | None] = size, None
        self._read_languages()
        self.use(self.content)
        # The computer thinks in a thread; short slices keep the frames coming meanwhile.
        sys.setswitchinterval(0.0005)
        self.now = self._settling_until = 0
        self.running = True
        self._minimised = self._closed_a_map = self._started = False
        self.controls = Controls(self, lambda: self.lay_out(self.scene), self._do_global_action)
        self.last_toast, self._toast_until = "", 0
        self._under: tuple[object, Surface] | None = None
        self._sizes: set[tuple[int, int]] = set()
        self.scenes: list[Scene] = [TitleScene(self)]

    @property
    def scene(self) -> Scene:
        return self.scenes[-1]

    @property
    def library(self) -> Library:
        return self.content.library

    @property
    def figures(self) -> Figures:
        return Figures(self.content.figures)

    @property
    def words(self) -> Words:
        return self.context.words

    @property
    def keys(self) -> Keys:
        return self.context.keys

    @property
    def context(self) -> DrawContext:
        scale = window.ui_scale(self.screen.size, self.settings.ui_scale)
        return DrawContext(scale, *self.controls.prompts(self._words_for(self.content), self._keys))

    @property
    def area(self) -> FRect:
        scale = self.context.scale
        return FRect(0, 0, max(1390, self.screen.width / scale), max(780, self.screen.height / scale))

    def use(self, content: Content) -> None:
        self.content = content
        self.sounds.media, shapes.added_icons = content.media, content.media.icons

    def packs_changed(self) -> None:
        # An updated picture has the path of the old one.
        free_memory(all_pictures=True)
        self._read_languages()

    def push(self, scene: Scene) -> None:
        self.scene.on_cover()
        self.scenes.append(scene)

    def pop(self) -> None:
        if len(self.scenes) > 1:
            self._closed_a_map |= isinstance(self.scene, BoardScene)
            # Whoever closes it may go on to open the next scene, with its own content.
            content = self.content
            self.use(self.scene.content)
            self.scenes.pop().on_leave()
            self.use(self.scene.content)
            self.scene.refresh()
            self.scene.on_return()
            self.use(content)

    def swap(self, scene: Scene) -> None:
        while self.scene.floats:
            self.pop()
        self.pop()
        self.push(scene)

    def home(self) -> None:
        while len(self.scenes) > 1:
            self.pop()

    def open_file(self, path: Path) -> None:
        if is_zip(path):
            (packs := PacksScene(self)).install(path)
            self._replace_all(packs)
        elif campaign := find_campaign(path.absolute()):
            self._replace_all(StartScene(self, campaign))
        elif is_expedition(path):
            self._replace_all(RunStart(self, path))
        elif path.is_dir() and (maps := maps_below(path.absolute())):
            self._replace_all(SetupScene(self, maps[0], maps))
        elif not is_record(path):
            self._replace_all(SetupScene(self, path.absolute()))
        elif (match := read_record(path)).battle.result:
            self._use_packs_of(match)
            self._replace_all(ReplayScene(self, match))
        else:
            self.open_battle(match)

    def open_battle(self, match: Match, tiled: TiledMap | None = None) -> None:
        if match.is_new:
            note_packs(match, self.content.sources)
        self._use_packs_of(match)
        if not (match.battle.pending or match.battle.result):
            self._replace_all(ReplayScene(self, match, tiled))
            self.toast(self.words("toast.cannot_resume"))
            return
        if RUN_NOTE in match.notes:
            open_run_battle(self, match)
            return
        in_campaign = NOTE in match.notes
        self._replace_all(campaign_battle(self, match) if in_campaign else BattleScene(self, match, tiled))

    def open_replay(self, match: Match, tiled: TiledMap | None = None) -> None:
        self._use_packs_of(match)
        self.push(ReplayScene(self, match, tiled))

    def _use_packs_of(self, match: Match) -> None:
        """A record has its own data, so no fault of a pack's shuts it."""
        self.use(self.loader.load())
        packs = find_packs(match)
        try:
            self.use(self.loader.load(packs))
        except BadInput:
            try:
                self.use(self.loader.load(packs, with_data=False))
            except BadInput as error:
                self.toast(self.words("packs.unreadable", why=error.problems[0]))

    def open_rule(self, rule: str) -> None:
        self.push(BookScene(self, rule))

    def _replace_all(self, scene: Scene) -> None:
        self.home()
        self.push(scene)

    def toast(self, text: str) -> None:
        self.last_toast, self._toast_until = text, self.now + _TOAST_MS

    def show_error(self, error: BadInput) -> None:
        self.sounds.play("refuse")
        self.push(Dialog(self, self.words("dialog.bad_input"), str(error)))

    def change_settings(self, **changes: object) -> None:
        for name, value in changes.items():
            setattr(self.settings, name, value)
        self._read_settings()
        if "full_screen" in changes and self.settings.full_screen != pygame.display.is_fullscreen():
            if self.settings.full_screen:
                self._windowed = self.screen.size, pygame.display.get_window_position()
            self.screen = window.open_window(self.settings.full_screen, *self._windowed)
        try:
            self._settings_file.save()
        except BadInput as error:
            self.toast(self.words("toast.settings_not_saved", why=error))

    def quit(self) -> None:
        self.running = False

    def run(self) -> None:
        clock = pygame.time.Clock()
        while self.running:
            try:
                if self._minimised:
                    # pygame's own wait for an event wakes a thousand times a second.
                    self.sounds.fade_to(None, pygame.time.wait(_MINIMISED_WAIT_MS))
                    for event in pygame.event.get():
                        self._handle(event)
                else:
                    self.frame(min(_LONGEST_STEP_MS, clock.tick(_FRAMES_A_SECOND)))
                    pygame.display.flip()
            except Exception as error:
                self._handle_crash(error)
        self.home()

    def frame(self, ms: int) -> None:
        self.step(ms)
        self.draw()

    def step(self, ms: int) -> None:
        if not self._started:
            # Not sooner, since the command line may yet replace the title screen.
            self._started = True
            self._report_settings()
        self.now += ms
        if self._closed_a_map:
            self._closed_a_map, self._under = False, None
            free_memory()
        for event in pygame.event.get():
            self._handle(event)
        try:
            self.use(self.scene.content)
            self.controls.update()
            self.scene.update(ms)
        except BadInput as error:
            self.show_error(error)
        self.use(self.scene.content)
        self.sounds.fade_to(next(filter(None, (scene.music() for scene in reversed(self.scenes)))), ms)

    def draw(self) -> None:
        self._draw_scene(len(self.scenes) - 1)
        self.controls.draw(self.screen)
        if self.last_toast and self.now < self._toast_until:
            picture = note(self.context, self.last_toast)
            top = self.screen.width // 2, 174 * self.context.scale
            self.screen.blit(picture, picture.get_rect(midtop=top))

    def _draw_scene(self, depth: int) -> None:
        scene = self.scenes[depth]
        self.use(scene.content)
        under = scene, self.context, self.screen.size, scene.moves_below and self.now // _BELOW_MS
        if not scene.floats:
            scene.draw_ground(self.screen)
        elif self._under and self._under[0] == under:
            self.screen.blit(self._under[1], (0, 0))
        else:
            self._draw_scene(depth - 1)
            self.screen.fill(
                pygame.Color(theme.FAINT).lerp(theme.INK, 0.2), special_flags=pygame.BLEND_RGB_MULT
            )
            self._under = under, self.screen.copy()
        self.lay_out(scene)
        scene.panels.draw(self.screen)

    def lay_out(self, scene: Scene) -> None:
        self.use(scene.content)
        scene.panels.begin(self.context, scene.revision)
        scene.layout(scene.panels, self.area)

    def _handle(self, event: Event) -> None:
        self.use(self.scene.content)
        try:
            match event.type:
                case pygame.QUIT:
                    self.quit()
                case (
                    pygame.WINDOWMINIMIZED
                    | pygame.WINDOWRESTORED
                    | pygame.WINDOWMAXIMIZED
                    | pygame.WINDOWFOCUSGAINED
                ):
                    self._minimised = event.type == pygame.WINDOWMINIMIZED
                case pygame.WINDOWSIZECHANGED:
                    self.screen = pygame.display.get_surface() or self.screen
                    self._count_size()
                case pygame.DROPFILE:
                    self.open_file(Path(event.file))
                case pygame.KEYMAPCHANGED:
                    self._read_settings()
            self.controls.handle(event)
        except BadInput as error:
            self.show_error(error)

    def _count_size(self) -> None:
        """Dragging the window's edge goes through many sizes, and each has its own fonts and pictures."""
        self._sizes.add(self.screen.size)
        if len(self._sizes) > _SIZES_KEPT:
            self._sizes.clear()
            free_memory()

    def _do_global_action(self, action: str) -> bool:
        if action == "full_screen":
            # The change of window makes a key that is still held look newly pressed.
            if self.now >= self._settling_until:
                self.change_settings(full_screen=not pygame.display.is_fullscreen())
            self._settling_until = self.now + _SETTLING_MS
        elif action == "mute":
            self.change_settings(mute=not self.settings.mute)
            self.toast(self.words("toast.muted" if self.settings.mute else "toast.unmuted"))
        elif action == "help" and not isinstance(self.scene, HelpScene):
            self.push(HelpScene(self))
        elif action == "quit":
            self.quit()
        else:
            return False
        return True

    def _read_settings(self) -> None:
        language = self.settings.language
        self._language = system_language(self.languages) if language == "system" else language
        self._words: WeakKeyDictionary[Content, Words] = WeakKeyDictionary()
        self._keys = Keys(self.settings.keys)

    def _read_languages(self) -> None:
        self._added_words = added_languages(self.loader.data)
        self.languages = {code: each.get(LANGUAGE_NAME, code) for code, each in self._added_words.items()}
        self._read_settings()

    def _words_for(self, content: Content) -> Words:
        if content not in self._words:
            language, own = self._language, content.media.words
            added = self._added_words.get(language, {}) | own.get(language, {})
            self._words[content] = Words(language, own | {language: added})
        return self._words[content]

    def _report_settings(self) -> None:
        file, words = self._settings_file, self.words
        if file.problem:
            text = f"{words('settings.broken_text')}\n\n{file.problem}"
            answers = ("settings.leave_file", None), ("settings.start_afresh", self._set_settings_aside)
            self.push(Dialog(self, words("settings.broken"), text, answers))
        elif file.ignored:
            self.toast(
                words("toast.settings_ignored", names=words.join([each.place for each in file.ignored]))
            )

    def _set_settings_aside(self) -> None:
        self.toast(self.words("toast.settings_set_aside", path=self._settings_file.set_aside()))
        self.change_settings()

    def _handle_crash(self, error: Exception) -> None:
        """Save the battle, write a log and say where both are. If the title screen itself fails, give up."""
        match = next((scene.match for scene in reversed(self.scenes) if isinstance(scene, BattleScene)), None)
        saved, log = self.save_store.crash_report(match, error)
        lines = [self.words("crash.text")]
        lines += [self.words("crash.save", path=saved)] if saved else []
        lines += [self.words("crash.log", path=log) if log else repr(error)]
        print("\n".join(lines), file=sys.stderr)
        if all(isinstance(scene, TitleScene | Dialog) for scene in self.scenes):
            raise SystemExit(1) from error
        self.scenes[1:] = [Dialog(self, self.words("crash.title"), "\n\n".join(lines))]
