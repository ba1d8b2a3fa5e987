"""In hot-seat, what would change another seat's play is put to that seat first."""

from collections.abc import Callable, Iterable

from game.records import Match
from game.ui.common.dialog import Dialog
from game.ui.common.wording import side_name
from game.ui.scene import Host


def with_consent(
    host: Host, match: Match, asker: int, sides: Iterable[int], wish: str, act: Callable[[], object]
) -> None:
    """Do it at once if `sides` holds only the asker. `consent.WISH` in the catalogue says what it is."""
    words = host.words
    if others := [side_name(words, match, side) for side in sides if side != asker]:
        names = {"asker": side_name(words, match, asker), "others": words.join(others)}
        # Refusing comes first, so that a stray press of the confirm key agrees to nothing.
        answers = ("consent.refuse", None), ("consent.agree", act)
        host.push(Dialog(host, words("consent.title", **names), words(f"consent.{wish}", **names), answers))
    else:
        act()
