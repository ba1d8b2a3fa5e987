"""Where a label goes on the field, so that it hides as little of the units as it can."""

from collections.abc import Sequence

from pygame import FRect, Rect

# What each step down the list of places counts for, as a share of a square that is hidden.
_OUT_OF_PLACE = 0.04


def label_place(
    size: tuple[int, int],
    box: FRect,
    below: bool,
    square: int,
    view: Rect | FRect,
    taken: Sequence[Rect],
    figures: Sequence[FRect],
) -> Rect:
    """Below or above `box` as asked, or else slid along it, or on its other side. It never covers `taken`."""
    slide = max(0, (size[0] - box.width) / 2)
    places: list[Rect] = []
    for way in (1, -1) if below else (-1, 1):
        reach = box.height / 2 + size[1] / 2 + square * (0.2 if way > 0 else 0.3)
        for shift in (0, -slide, slide):
            rect = Rect((0, 0), size).move_to(center=(box.centerx + shift, box.centery + way * reach))
            rect.centerx = rect.clamp(view).centerx
            while rect.collidelist(taken) >= 0:
                rect.y += way * (rect.height + 2)
            if not places or view.top <= rect.centery <= view.bottom:
                places.append(rect)

    def cost(number: int) -> float:
        hidden = (figure.clip(places[number]) for figure in figures)
        return sum(part.width * part.height for part in hidden) / square**2 + number * _OUT_OF_PLACE

    return places[min(range(len(places)), key=cost)]
