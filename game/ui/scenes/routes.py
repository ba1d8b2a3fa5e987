"""Which screen a file or a match opens in."""

from pathlib import Path

from game.records import Match, is_record, read_record
from game.records.campaign import NOTE
from game.ui.battle.scene import BattleScene
from game.ui.campaign.battle import campaign_battle
from game.ui.scene import Host, Scene
from game.ui.scenes.replay import ReplayScene
from game.ui.scenes.setup import SetupScene


def scene_for_match(host: Host, match: Match) -> Scene:
    if NOTE in match.notes:
        return campaign_battle(host, match)
    return BattleScene(host, match)


def scene_for_file(host: Host, path: Path) -> Scene:
    """Raises BadInput."""
    if not is_record(path):
        return SetupScene(host, path.absolute())
    match = read_record(path)
    return ReplayScene(host, match) if match.battle.result else scene_for_match(host, match)
