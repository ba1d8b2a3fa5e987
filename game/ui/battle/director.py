"""Feeds a match its commands: from the people at the screen, their standing orders, and the computer."""

from concurrent.futures import Future, wait
from threading import Thread

from game.ai import Level, choose
from game.problems import BadInput
from game.records import Match
from game.rules.state.battle import Battle
from game.rules.state.commands import Action, Command, Use
from game.turns import refusal
from game.ui.common.wording import side_name
from game.ui.field.animator import Animator
from game.ui.scene import Host

_HANDOVER_MS = 500


def think(battle: Battle, level: Level, unit: int | None = None) -> Future[Command]:
    """The computer's choice, worked out while the window goes on drawing."""
    thought: Future[Command] = Future()
    twin = battle.copy()

    def work() -> None:
        try:
            thought.set_result(choose(twin, level, unit))
        except Exception as error:
            thought.set_exception(error)

    Thread(target=work, daemon=True).start()
    return thought


class Director:
    def __init__(self, host: Host, match: Match, stage: Animator, autosaves: bool = True) -> None:
        self._host, self.match, self._stage, self._autosaves = host, match, stage, autosaves
        # The person who has the mouse, by side.
        self.at_screen = min(self.match.people, default=0)
        # Whether that person has a decision to make now.
        self.asking = False
        # By unit: the use that it moved up to make, if something came between.
        self.intents: dict[int, Use] = {}
        self._thought: Future[Command] | None = None
        self._follow_up: list[Command] = []
        self._greeted = False
        self._disk_failed = False

    def send(self, command: Command, *then: Command) -> None:
        """Raises Refused. The commands in `then` follow for as long as nothing comes between."""
        events = self.match.play(command)
        self._stage.play(events, self.match.battle)
        self.reconsider()
        self._follow_up = [] if self.match.steps[-1].rolled else list(then)
        if isinstance(command, Action):
            self.intents.pop(command.unit, None)
        self.intents |= {use.unit: use for use in then if isinstance(use, Use)}
        self.autosave()

    def reconsider(self) -> None:
        """Who answers the pending decision may have changed."""
        self.asking, self._thought, self._follow_up = False, None, []

    def autosave(self) -> None:
        try:
            if self._autosaves:
                self._host.save_store.autosave(self.match)
            self._disk_failed = False
        except BadInput as error:
            if not self._disk_failed:
                self._host.toast(self._host.words("toast.autosave_failed", why=error))
            self._disk_failed = True

    def update(self) -> None:
        battle = self.match.battle
        if battle.pending is None or self.asking:
            return
        automatic = self.automatic_answer(battle)
        if isinstance(automatic, str) and self._thought is None:
            self._thought = think(battle, automatic)
        if self._stage.busy:
            return
        if self._thought:
            if wait([self._thought], 0.003).done:
                self.send(self._thought.result())
        elif self._follow_up and not refusal(battle, self._follow_up[0]):
            self.send(*self._follow_up)
        elif automatic and not isinstance(automatic, str):
            self.send(automatic)
        elif len(self.match.people) > 1 and (battle.pending.side != self.at_screen or not self._greeted):
            self.at_screen, self._greeted = battle.pending.side, True
            name = side_name(self._host.words, self.match.seats, self.at_screen)
            self._host.speaker.play("handover")
            self._stage.announce(self._host.words("banner.handover", side=name), self.at_screen, _HANDOVER_MS)
        else:
            self.asking, self.at_screen = True, battle.pending.side

    def undo_point(self) -> int | None:
        """The last decision that a person really made, if it may be taken back."""
        past_rolls = self._host.settings.rewind and len(self.match.people) == 1
        return self.match.last_choice(past_rolls)

    def go_back(self, point: int) -> None:
        self.match.go_back(point)
        self.intents.clear()
        self._stage.cut_to(self.match.battle)
        self.reconsider()
        self.autosave()

    def automatic_answer(self, battle: Battle) -> Level | Command | None:
        """The match's, unless a lesson scripts it."""
        return self.match.automatic_answer(battle)
