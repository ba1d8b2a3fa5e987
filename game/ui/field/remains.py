"""The mark that the fallen leave: a stain, and a torn rag in their side's colour on a broken shaft."""

from pygame import Surface, Vector2

from game.rules.state.battle import Battle
from game.ui.field.camera import Camera
from game.ui.field.overlay import box_of
from game.ui.kit import shapes, theme

# It lies flat and is faint, so that nobody takes it for something in the way.
_MARK = f"""<g opacity=".3" fill="{theme.INK}">
<path d="M-38 8Q-40-8-20-9Q-6-19 14-12Q38-12 39 3Q40 16 18 17Q0 23-18 17Q-34 19-38 8Z"/>
<ellipse cx="44" cy="16" rx="5" ry="2.6"/><ellipse cx="-43" cy="-8" rx="4" ry="2"/></g>
<g stroke="{theme.INK}" stroke-width="2.4">
<path d="M-22-6L-14 14L-6 7L3 13L5 3L14 4L4-11Z" fill="{{shade}}"/>
<path d="M-29-4L10-13M18-9L31 3" fill="none" stroke-width="7"/>
<path d="M-29-4L10-13M18-9L31 3" fill="none" stroke="#c9b48f" stroke-width="2.6"/></g>"""


def draw_remains(screen: Surface, camera: Camera, battle: Battle) -> None:
    for unit in battle.units:
        if unit.status == "down":
            box = box_of(unit.body)
            width = round(camera.square * 0.8 * min(box.size) ** 0.7)
            svg = _MARK.format(shade=theme.side_style(unit.side).shade)
            mark = shapes.cached_drawing(svg, (width, width // 2), "-50 -25 100 50")
            screen.blit(
                mark, mark.get_rect(center=camera.on_screen(box.center) + Vector2(0, 0.15 * camera.square))
            )
