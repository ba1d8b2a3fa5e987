"""What a pick or a piece of gear would do to a hero's odds, in words."""

from game.ai.advice.sparring import Bout
from game.content.words import Words
from game.ui.kit import theme
from game.ui.kit.lettering import Span

MEASURES = ("dealt", "healed", "blows_to_fell")


def change_span(old: float, new: float, digits: int = 1) -> Span:
    before, after = f"{old:.{digits}f}", f"{new:.{digits}f}"
    if before == after:
        return Span(after, theme.MUTED)
    return Span(f"{before} → {after}", theme.HP if new > old else theme.DANGER, "bold")


def odds_rows(words: Words, old: Bout, new: Bout) -> list[tuple[str, Span]]:
    """Healing is left out for those who have none."""
    pairs = ((name, getattr(old, name), getattr(new, name)) for name in MEASURES)
    return [(words(f"campaign.odds.{name}"), change_span(a, b)) for name, a, b in pairs if a or b]
