"""What the figures do in a blow, how long it takes, and the frames that show it."""

from concurrent.futures import Future
from dataclasses import replace

import pygame
import pytest

from game.content.data.clips import STEPS
from game.rules.rolls.blows import Answer, Blow, resolve_blow
from game.rules.state import events as ev
from game.ui.field import frame_cache
from game.ui.field.choreography import Choreography
from game.ui.field.frame_cache import FrameCache, FrameKey
from game.ui.field.overlay import Overlay
from game.ui.field.poses import Pose, clip_and_frame
from game.ui.field.stage import Stage
from game.ui.field.zoom_lag import ZoomLag
from tests.ui.staging import APART, FACE_TO_FACE

STEP_MS = 20


def blow(answer="none", defence=0, power=8, weapon="sword", arts=(), squares=(), rules=(), hp=9):
    """Unit 0 strikes unit 1 with a success level of 2."""
    outcome = resolve_blow(Blow(power), 2, Answer(answer, power), defence)
    events = [
        ev.Declared(0, weapon, arts, (1,), (7, 2) if squares else None, squares),
        ev.Struck(0, 1, Blow(power), 2, Answer(answer, power), defence, outcome, not weapon, rules=rules),
    ]
    return events + [ev.Hurt(1, 0, outcome.damage, outcome.damage, hp)] * bool(outcome.damage)


def watch(driver, scene, events):
    """The two poses at each moment, until all is still."""
    driver.app.change_settings(speed="normal")
    animator, seen = scene.animator, []
    animator.play(events, animator.shown)
    while animator.busy or animator.effects:
        animator.update(STEP_MS)
        seen.append([replace(animator.poses.get(unit, Pose())) for unit in (0, 1)])
    return [[poses[unit] for poses in seen] for unit in (0, 1)]


def clips(poses):
    return {pose.clip for pose in poses} - {None}


@pytest.fixture
def duel(driver, yard):
    return driver.begin(yard(FACE_TO_FACE), ["person"])


def test_an_evasion_steps_aside_and_a_guard_stands_its_ground(driver, duel):
    attacker, evader = watch(driver, duel, blow("evade", 2))
    assert (clips(attacker), clips(evader)) == ({"melee"}, {"evade"})
    assert min(pose.lean.y for pose in evader) < -0.4
    _, guard = watch(driver, duel, blow("guard", 2))
    assert clips(guard) == {"guard"}
    assert not any(pose.lean.y for pose in guard)


def test_in_a_clash_both_swing_and_meet_in_the_middle(driver, duel):
    attacker, target = watch(driver, duel, blow("clash", 2))
    assert clips(attacker) == clips(target) == {"melee"}
    assert any(one.lean.x > 0.2 and other.lean.x < -0.2 for one, other in zip(attacker, target, strict=True))


def test_a_failed_guard_is_not_shown_as_one_and_a_blow_from_behind_throws_forwards(driver, duel):
    assert clips(watch(driver, duel, blow("guard", 0))[1]) == {"hit"}
    assert clips(watch(driver, duel, blow(rules=("D8",)))[1]) == {"stumble"}


@pytest.mark.parametrize(("power", "stops"), [(1, False), (14, True)])
def test_only_a_heavy_hit_stops_everything_for_a_moment(driver, duel, power, stops):
    phases = [pose.phase for pose in watch(driver, duel, blow(power=power))[1] if pose.clip]
    assert (len(set(phases[:4])) == 1) == stops


@pytest.mark.parametrize("answer", ["none", "evade", "guard", "resist", "clash"])
@pytest.mark.parametrize("units", [FACE_TO_FACE, APART])
def test_motion_adds_nothing_to_the_time_of_a_blow(driver, yard, answer, units):
    scene = driver.begin(yard(units), ["person"])
    battle, acting = scene.animator.shown, Choreography(Stage(driver.app, scene.camera))
    declared, struck, *hurts = blow(answer, 2, power=20)
    acting.wind_up(battle, declared)
    flight = 240 if units == FACE_TO_FACE else 150 + 28 * 6
    assert sum(tween.ms for tween in acting.strike(battle, struck)) <= flight + (0 if hurts else 380)
    assert all(sum(tween.ms for tween in acting.hurt(battle, hurt)) <= 430 for hurt in hurts)


def test_reduced_motion_keeps_the_figures_still_and_says_what_happened(driver, duel):
    driver.app.change_settings(reduced_motion=True, speed="normal")
    for poses in watch(driver, duel, blow("evade", 2) + blow(power=14)):
        assert not any(pose.clip or pose.lean or pose.flash for pose in poses)
    duel.animator.play(blow("evade", 2), duel.animator.shown)
    duel.animator.update(700)
    assert {effect.moving for effect in duel.animator.effects} == {False}
    driver.frame(5000)
    pictures = set()
    for _ in range(3):
        driver.frame(400)
        pictures.add(pygame.image.tobytes(driver.app.screen, "RGB"))
    assert len(pictures) == 1


@pytest.mark.parametrize("key", ["confirm", "gait"])
@pytest.mark.parametrize("ms", [200, 560, 640])
def test_any_press_skips_a_blow_and_leaves_nobody_in_mid_swing(driver, duel, key, ms):
    driver.app.change_settings(speed="normal")
    # As when a command has been sent, nothing is being asked.
    duel.set_autopilot(False)
    duel.animator.play(blow(power=14), duel.animator.shown)
    for _ in range(ms // STEP_MS):
        duel.animator.update(STEP_MS)
    assert duel.animator.poses[0].clip == "melee"
    driver.press(key)
    assert not duel.animator.busy
    assert not any(pose.clip or pose.lean or pose.flash for pose in duel.animator.poses.values())


@pytest.mark.parametrize("units", [APART, [("soldier", 1, 3, 2), ("soldier", 2, 3, 2)]])
def test_each_weapon_and_spell_can_be_drawn_and_each_kind_looks_its_own(driver, yard, units):
    scene, library = driver.begin(yard(APART), ["person"]), driver.app.library
    driver.app.change_settings(speed="normal")
    for unit, (*_, x, y) in zip(scene.animator.shown.units, units, strict=True):
        unit.body = unit.body.placed((x, y))
    spells = {art.icon: id for id, art in library.arts.items() if art.spell and art.targets == "enemy"}
    deeds = [{"weapon": weapon} for weapon in ("longbow", "rifle", "sling", "knives", "net", "sword")]
    deeds += [{"weapon": None, "arts": (id,)} for id in spells.values()]
    deeds += [{"weapon": None, "arts": ("ember",), "squares": ((2, 2), (3, 2), (3, 1))}]
    looks = set()
    for deed in deeds:
        picture = pygame.Surface((640, 360))
        scene.animator.play(blow(**deed), scene.animator.shown)
        while scene.animator.busy or scene.animator.effects:
            scene.animator.update(50)
            for effect in scene.animator.effects:
                if effect.moving:
                    effect.draw(picture, scene.camera, 1, effect.age / effect.life)
        looks.add(pygame.image.tobytes(picture, "RGB"))
    assert len(looks) == len(deeds)


def test_a_figure_idles_lies_or_cheers_as_its_state_is(driver, duel):
    battle = duel.animator.shown
    figure = driver.app.figures.of(battle.library, "soldier", 1)

    def shown(unit, ms=1):
        return clip_and_frame(battle, battle.units[unit], figure, Pose(), ms)

    assert {shown(0, ms) for ms in range(1, 2000, 50)} == {("idle", number) for number in range(STEPS)}
    assert shown(0, ms=0) == (None, 0)
    battle.result = ev.Ended(1, "last_standing")
    assert (shown(0)[0], shown(1)[0]) == ("cheer", "idle")
    battle.units[1].prone = True
    assert shown(1, ms=0) == ("prone", 0)


def test_the_fallen_leave_a_mark_and_those_who_got_away_do_not(driver, duel):
    def field(status):
        duel.animator.shown.units[1].status = status
        duel.view.draw_upper(picture := pygame.Surface((640, 360)), duel.animator.shown, Overlay(), {}, 1)
        return pygame.image.tobytes(picture, "RGB")

    assert field("escaped") == field("withdrawn") != field("down")


def test_a_frame_that_is_slow_to_draw_does_not_hold_the_window_up(driver, monkeypatch):
    figure, frames, late = driver.app.figures.of(driver.app.library, "ogre", 1), FrameCache(), Future()
    frames.patient = False
    still, larger = FrameKey(figure, 40), FrameKey(figure, 41, "melee", 6)
    assert frames.get(0, still).key == still
    monkeypatch.setattr(frame_cache._worker, "submit", lambda *job: late)
    assert frames.get(0, larger).key == still
    late.set_result(frame_cache.draw_frame(larger))
    assert frames.get(0, larger).key == larger


def test_the_frames_that_are_kept_have_a_bound(driver):
    figure, frames = driver.app.figures.of(driver.app.library, "ogre", 1), FrameCache(megabytes=1)
    keys = [FrameKey(figure, 240, "idle", number) for number in range(STEPS)]
    assert sum(4 * frames.get(0, key).width ** 2 for key in keys) > 2 << 20
    assert frames.kept.bytes <= 1 << 20
    assert (keys[0] in frames.kept, keys[-1] in frames.kept) == (False, True)


def test_water_moves_and_only_its_part_of_the_ground_is_drawn_again(driver):
    scene = driver.begin("bridge", ["person"])
    picture, board = scene.view.picture, pygame.Rect(0, 0, *(64 * side for side in scene.camera.size))
    before, after = pygame.Surface(board.size), pygame.Surface(board.size)
    picture.draw(before, (0, 0), 64, 1)
    picture.draw(after, (0, 0), 64, 330)
    terrain = scene.match.battle.scenario.terrain
    water = [(x, y) for y, row in enumerate(terrain) for x, kind in enumerate(row) if kind == "water"]

    def differs(*rect):
        return len({pygame.image.tobytes(each.subsurface(*rect), "RGB") for each in (before, after)}) == 2

    assert sum(differs(64 * x, 64 * y, 64, 64) for x, y in water) > 0.6 * len(water)
    changed = picture.changed(board, 64, 1, 330)
    assert sum(rect.width * rect.height for rect in changed) < 0.7 * board.width * board.height
    for rect in changed:
        before.blit(after, rect, rect)
    assert not differs(board)


def test_a_zoom_first_stretches_what_was_there_and_then_draws_it_afresh(monkeypatch):
    monkeypatch.setattr(FrameCache, "patient", False)
    lag, drawn = ZoomLag(), []

    def draw(square):
        drawn.append(square)
        return pygame.Surface((square, square))

    for square, so_far in (32, [32]), (64, [32]), (64, [32]), (64, [32, 64]):
        lag.begin(square)
        assert lag.get("base", draw, square).width == square
        assert drawn == so_far


def test_after_a_zoom_figures_are_drawn_afresh_only_once_the_ground_is_sharp(driver, monkeypatch):
    figure, frames, asked = driver.app.figures.of(driver.app.library, "ogre", 1), FrameCache(), []
    frames.patient = False
    small, large = FrameKey(figure, 40), FrameKey(figure, 50)
    frames.get(0, small)
    monkeypatch.setattr(frame_cache._worker, "submit", lambda draw, key: asked.append(key) or Future())
    for ground_is_sharp, so_far in (False, []), (True, [large]), (False, [large]), (True, [large, large]):
        frames.begin(ground_is_sharp)
        assert frames.get(0, large).key == small
        assert asked == so_far


def test_a_unit_is_drawn_anew_when_anything_about_it_changes(duel):
    battle, overlay = duel.animator.shown, Overlay()

    def field():
        duel.view.draw_upper(picture := pygame.Surface((1280, 720)), battle, overlay, {}, 1)
        return pygame.image.tobytes(picture, "RGB")

    unit, seen = battle.units[0], [field()]
    for name, value in ("hp", 1), ("ap", 19), ("facing", "north"), ("entangled", 2):
        setattr(unit, name, value)
        seen.append(field())
    overlay.glows[unit.id] = "#ff0000"
    seen.append(field())
    assert len(set(seen)) == len(seen) and field() == seen[-1]
