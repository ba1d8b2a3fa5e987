"""Works the real game through mouse and key events, for the tests, the screenshots and the monkey."""

import time
from collections.abc import Callable, Sequence
from pathlib import Path

import pygame
from pygame import Vector2
from pygame.event import Event

from game.content.skirmish import find_map, with_warbands
from game.records import Match, Seat
from game.records.match import Player
from game.rules.data.scenario import TurnOrder
from game.ui.app import App
from game.ui.battle.details.briefing import BriefingScene
from game.ui.battle.scene import BattleScene
from game.ui.common.board_scene import BoardScene
from game.ui.common.speech_box import SpeechBox
from game.ui.field.frame_cache import FrameCache
from game.ui.kit.pen import Spot

EXAMPLES = Path(__file__).resolve().parent.parent / "examples"
_MOST_FRAMES = 20_000


class Driver:
    def __init__(
        self,
        size: tuple[int, int] = (1280, 720),
        data: Sequence[Path] = (),
        patient: bool = True,
        **settings: object,
    ) -> None:
        """A `patient` window waits for each figure, so its pictures do not depend on the machine's speed."""
        FrameCache.patient = patient
        self.app = App(data, size)
        self.posted = 0
        # Unless it reads, it closes a briefing or a speech as soon as one opens.
        self.reads = False
        pygame.event.clear()
        self.app.change_settings(**({"speed": "instant", "mute": True, "tutorial_offered": True} | settings))
        self.frame()

    @property
    def battle(self) -> BattleScene:
        return next(scene for scene in reversed(self.app.scenes) if isinstance(scene, BattleScene))

    def frame(self, ms: int = 16) -> None:
        self._step(ms)
        self.app.draw()

    def _step(self, ms: int) -> None:
        self.app.step(ms)
        if not self.reads and isinstance(self.app.scene, BriefingScene | SpeechBox):
            self.app.pop()

    def post(self, kind: int, **details: object) -> None:
        self.posted += 1
        pygame.event.post(Event(kind, details))

    def spot(self, id: str) -> Spot | None:
        return next((spot for spot in self.app.scene.panels.spots if spot.id == id), None)

    def texts(self) -> list[str]:
        """Every line on the top scene's panels."""
        return [line.text for pen in self.app.scene.panels.shown for line in pen.text_lines]

    def point(self, target: str | Vector2 | tuple[float, float]) -> tuple[int, int]:
        """The pixel of a spot, by its id, or of a place on the board, which is scrolled into view."""
        scene = self.app.scene
        if isinstance(target, str):
            spot = self.spot(target)
            if spot is None:
                raise LookupError(f"{type(scene).__name__} shows no '{target}'")
            return spot.rect.center
        assert isinstance(scene, BoardScene)
        for _ in range(100):
            x, y = scene.camera.on_screen(target)
            if self.app.screen.get_rect().collidepoint(x, y) and not scene.panels.covers(
                (round(x), round(y))
            ):
                return round(x), round(y)
            middle = Vector2(scene.camera.view.center)
            self.drag(middle, middle + (middle - (x, y)).clamp_magnitude(150), pygame.BUTTON_MIDDLE)
        raise LookupError(f"{target} cannot be brought into view")

    def hover(self, target: str | Vector2 | tuple[float, float]) -> None:
        self.post(pygame.MOUSEMOTION, pos=self.point(target), rel=(0, 0), buttons=(0, 0, 0))
        self.frame(0)

    def click(self, target: str | Vector2 | tuple[float, float], button: int = pygame.BUTTON_LEFT) -> None:
        self.read_first()
        point = self.point(target)
        self.post(pygame.MOUSEMOTION, pos=point, rel=(0, 0), buttons=(0, 0, 0))
        self.post(pygame.MOUSEBUTTONDOWN, pos=point, button=button)
        self.post(pygame.MOUSEBUTTONUP, pos=point, button=button)
        self.frame(0)

    def drag(self, start: Vector2, end: Vector2, button: int = pygame.BUTTON_LEFT) -> None:
        """Between two pixels."""
        first, last = (round(start.x), round(start.y)), (round(end.x), round(end.y))
        self.post(pygame.MOUSEBUTTONDOWN, pos=first, button=button)
        self.post(pygame.MOUSEMOTION, pos=last, rel=(0, 0), buttons=tuple(button == n for n in (1, 2, 3)))
        self.post(pygame.MOUSEBUTTONUP, pos=last, button=button)
        self.frame(0)

    def press(self, *actions: str) -> None:
        """The keys that are bound to these actions."""
        self.read_first()
        for action in actions:
            code = pygame.key.key_code(self.app.keys.bound[action])
            self.post(pygame.KEYDOWN, key=code, mod=0)
            self.post(pygame.KEYUP, key=code, mod=0)
        self.frame(0)

    def read_first(self) -> None:
        """Take as long as a person does over a new question; a battle drops a quicker press."""
        if isinstance(self.app.scene, BattleScene):
            self.app.now = max(self.app.now, self.app.scene.input_guard.until)
        elif isinstance(self.app.scene, SpeechBox):
            self.app.now = max(self.app.now, self.app.scene.accepts_from)

    def tab_to(self, id: str) -> None:
        """Reach a spot with the keyboard alone, and press it."""
        for _ in range(len(self.app.scene.panels.spots) + 1):
            if self.app.scene.focus == id:
                self.press("confirm")
                return
            self.press("focus")
        raise LookupError(f"the keyboard cannot reach '{id}'")

    def type(self, text: str) -> None:
        self.post(pygame.TEXTINPUT, text=text)
        self.frame(0)

    def resize(self, size: tuple[int, int]) -> None:
        pygame.display.set_mode(size, pygame.RESIZABLE)
        self.post(pygame.WINDOWSIZECHANGED, x=size[0], y=size[1])
        self.frame(0)

    def until(self, done: Callable[[], object], ms: int = 100) -> None:
        for _ in range(_MOST_FRAMES):
            if done():
                return
            self.frame(ms)
            time.sleep(0)
        raise TimeoutError(f"{type(self.app.scene).__name__} is stuck")

    def settle(self, drawn: bool = True) -> None:
        """Until the battle waits for a person, or another screen is on top."""
        scene = self.battle
        for _ in range(_MOST_FRAMES):
            if self.app.scene is not scene or scene.director.asking:
                if drawn:
                    self.frame(0)
                return
            self._step(2000)
        raise TimeoutError("the battle is stuck")

    def begin(
        self,
        name: str | Path,
        players: Sequence[Player] = ("person", "beginner"),
        turns: TurnOrder | None = None,
        seed: int = 1,
    ) -> BattleScene:
        """Straight to a battle, as `squarehold play` goes. The last player serves further sides."""
        content, skirmish = self.app.loader.skirmish(find_map(name))
        self.app.use(content)
        library = content.library
        scenario = with_warbands(skirmish.scenario, library)
        scenario = scenario.played_in(turns)
        seats = {side: Seat("", players[min(n, len(players) - 1)]) for n, side in enumerate(scenario.sides)}
        self.app.open_battle(Match.begin(scenario, library, seed, seats, skirmish.path))
        self.settle()
        return self.battle

    def save_picture(self, path: Path) -> None:
        pygame.image.save(self.app.screen, path)
