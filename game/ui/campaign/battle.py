"""A battle of the campaign, which leads back to camp."""

from game.content.campaign import load_campaign
from game.content.campaign.finding import stored_campaign
from game.problems import BadInput
from game.records import Match
from game.records.campaign.files import campaign_after, progress_in
from game.rules.data.scenario import PROTAGONIST
from game.ui.battle.result import ResultScene, rematch
from game.ui.battle.scene import BattleScene
from game.ui.campaign.arrival import open_campaign
from game.ui.campaign.session import CampaignSession
from game.ui.common.dialog import DialogButton
from game.ui.scene import Host


def campaign_battle(host: Host, match: Match) -> BattleScene:
    """If its campaign cannot be read, the battle can still be played for its own sake."""
    try:
        return CampaignBattle(host, match)
    except BadInput as error:
        host.toast(host.words("campaign.unreadable", why=error))
        return BattleScene(host, match)


class CampaignBattle(BattleScene):
    def __init__(self, host: Host, match: Match) -> None:
        host.use(host.loader.for_campaign(definition := stored_campaign(progress_in(match).campaign)))
        campaign = load_campaign(definition, host.library)
        path, progress, counts = campaign_after(match, campaign, host.library)
        super().__init__(host, match)
        self.session = CampaignSession(host, campaign, path, progress)
        self._counts, self._settled = counts, False
        if not counts:
            host.toast(host.words("campaign.old_battle"))

    @property
    def _is_won(self) -> bool:
        result = self.match.battle.result
        return result is not None and result.winner == PROTAGONIST

    def update(self, ms: int) -> None:
        super().update(ms)
        # Before the last blow has been shown, so that quitting then cannot lose the victory.
        self._settle()

    def finish(self) -> None:
        self._settle()
        host = self.host
        answers: list[DialogButton] = [("campaign.to_camp", self._to_camp)]
        if self._counts and self._is_won:
            answers = [("campaign.onward", self._to_camp)]
        elif not self._is_won:
            answers.append(("campaign.retry", lambda: host.open_battle(rematch(self.match))))
        answers += [
            ("result.replay", lambda: host.open_replay(self.match, self.tiled)),
            ("result.look", host.pop),
        ]
        host.push(ResultScene(host, self, answers))

    def on_leave(self) -> None:
        self._settle()
        self.session.keep_battle(self.match)
        super().on_leave()

    def _settle(self) -> None:
        if self._is_won and not self._settled:
            self._settled, session = True, self.session
            session.path, progress, counts = campaign_after(self.match, session.campaign, self.host.library)
            if self._counts and not counts:
                self.host.toast(self.host.words("campaign.old_battle"))
            self._counts = counts
            session.advance(progress)

    def _to_camp(self) -> None:
        self.session.reload()
        self.session.advance(self.session.progress)
        self.host.home()
        open_campaign(self.session)
