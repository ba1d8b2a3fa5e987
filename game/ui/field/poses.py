"""What each unit's figure is doing, and the frame that shows it."""

from dataclasses import dataclass, field

import pygame
from pygame import Surface, Vector2

from game.content.data.clips import STEPS, ClipName
from game.rules.state.battle import Battle
from game.rules.state.unit import Unit
from game.ui.field.frame_cache import FrameCache, FrameKey
from game.ui.kit.figures import Figure
from game.ui.kit.posing import clip_of

# A wider figure stands still between its actions, since one loop of it would fill the cache.
_WIDEST_IDLING = 560


@dataclass
class Pose:
    """How a unit departs from standing still. `shift` moves all of it over the board.

    `lean` is upright, and moves only its figure. `phase` is how far through its `clip` it is, from 0 to 1.
    """

    shift: Vector2 = field(default_factory=Vector2)
    lean: Vector2 = field(default_factory=Vector2)
    opacity: float = 1
    flash: bool = False
    left: bool | None = None
    clip: ClipName | None = None
    phase: float = 0


def clip_and_frame(
    battle: Battle, unit: Unit, figure: Figure, pose: Pose, ms: int
) -> tuple[ClipName | None, int]:
    """What its pose says, or else the loop that suits its state. At `ms` 0, nothing loops."""
    if pose.clip and (pose.clip == "fall" or not unit.prone):
        return pose.clip, clip_of(figure, pose.clip).frame(pose.phase)
    if unit.status == "falling":
        return "fall", STEPS
    if not ms:
        return "prone" if unit.prone else None, 0
    won = battle.result and unit.side in battle.result.winners
    name: ClipName = "prone" if unit.prone else "cheer" if won else "idle"
    clip = clip_of(figure, name)
    # Each starts at a place of its own, so that a rank does not breathe as one.
    return name, clip.frame(ms / clip.ms + unit.id * 0.382)


class FigurePainter:
    """`ms` is the clock of the loops, and stays 0 where figures should keep still."""

    def __init__(self) -> None:
        self.ms = 0
        self._frames = FrameCache()

    def begin(self, ms: int, ground_is_sharp: bool) -> None:
        """A new frame of the window."""
        self.ms = ms
        self._frames.begin(ground_is_sharp)

    def draw(
        self, screen: Surface, battle: Battle, unit: Unit, pose: Pose, still: FrameKey, feet: Vector2
    ) -> None:
        """`still` says how the unit looks, all but its clip. One that is dim has had its turn, and rests."""
        ms = 0 if still.dim or still.width > _WIDEST_IDLING else self.ms
        clip, number = clip_and_frame(battle, unit, still.figure, pose, ms)
        frame = self._frames.get(unit.id, still._replace(clip=clip, number=number))
        picture: Surface = frame
        zoom = still.width / frame.key.width
        if zoom != 1:
            picture = pygame.transform.scale_by(frame, zoom)
        if pose.flash or pose.opacity < 1:
            picture = picture.copy()
            picture.set_alpha(round(255 * pose.opacity))
        if pose.flash:
            picture.fill((150, 110, 110, 0), special_flags=pygame.BLEND_RGBA_ADD)
        screen.blit(picture, feet - frame.feet * zoom)
