"""Feeds a match its commands: from the people at the screen, their standing orders, and the computer."""

from collections.abc import Callable
from concurrent.futures import Future, wait
from threading import Thread
from typing import TypeVar

from game.ai import Level, choose
from game.problems import BadInput
from game.records import Match
from game.rules.state.battle import Battle
from game.rules.state.commands import Action, Command, EndTurn, Interact, Use, Wait
from game.rules.state.events import Joined
from game.turns import legal_commands, refusal
from game.ui.common.wording import side_name
from game.ui.field.animator import Animator
from game.ui.scene import Host

T = TypeVar("T")
_HANDOVER_MS = 500


def in_thread(compute: Callable[[], T]) -> Future[T]:
    """Worked out while the window goes on drawing."""
    future: Future[T] = Future()

    def work() -> None:
        try:
            future.set_result(compute())
        except Exception as error:
            future.set_exception(error)

    Thread(target=work, daemon=True).start()
    return future


def choose_in_thread(match: Match, level: Level) -> Future[Command]:
    copy = match.battle.copy()
    for_person = copy.pending is not None and copy.pending.side in match.people
    return in_thread(lambda: choose(copy, level, for_person=for_person))


class Director:
    def __init__(self, host: Host, match: Match, animator: Animator, autosaves: bool = True) -> None:
        self._host, self.match, self._animator, self._autosaves = host, match, animator, autosaves
        # The person who has the mouse, by side.
        self.at_screen = min(self.match.people, default=0)
        animator.watcher = self.at_screen if len(match.people) == 1 else 0
        # Whether that person has a decision to make now.
        self.asking = False
        self.is_final = False
        # By unit: the use or the interaction that it moved up to make, if something came between.
        self.intents: dict[int, Use | Interact] = {}
        self._computer_choice: Future[Command] | None = None
        self._follow_up: list[Command] = []
        # By side: the step at which it was told to rest. The next roll of a die ends that.
        self._resting: dict[int, int] = {}
        # The steps that no press gave. Undo goes back past them, to the press that led there.
        self._unasked: set[int] = set()
        self._greeted = False
        self._disk_failed = False

    @property
    def is_thinking(self) -> bool:
        return self._computer_choice is not None and not self._computer_choice.done()

    def send(self, command: Command, *then: Command, together: bool = False) -> None:
        """Raises Refused. The commands in `then` follow for as long as nothing comes between."""
        # An interaction that is not yet possible is still meant after a rest.
        intent = self.intents.get(command.unit) if isinstance(command, Wait | EndTurn) else None
        kept = isinstance(intent, Interact) and refusal(self.match.battle, intent)
        events = self.match.play(command)
        self._animator.play(events, self.match.battle, together)
        for event in events:
            if isinstance(event, Joined):
                # Its standing order was its old side's.
                self.match.orders.pop(event.unit, None)
        self.reconsider()
        self._follow_up = [] if self.match.steps[-1].rolled else list(then)
        if self.match.steps[-1].rolled:
            self._resting.clear()
        if isinstance(command, Action) and not kept:
            self.intents.pop(command.unit, None)
        self.intents |= {use.unit: use for use in then if isinstance(use, Use | Interact)}
        self.autosave()

    def _send_unasked(self, command: Command, *then: Command) -> None:
        self._unasked.add(len(self.match.steps))
        self.send(command, *then, together=True)

    def rest_all(self, unit: int) -> None:
        """This unit rests, and so does each other of its side when its turn comes, until a die is rolled."""
        battle = self.match.battle
        self._resting[battle.units[unit].side] = len(self.match.steps)
        self.send(legal_commands.rest(battle, battle.units[unit]))

    def reconsider(self) -> None:
        """Who answers the pending decision may have changed."""
        self.asking, self._computer_choice, self._follow_up = False, None, []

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
        if isinstance(automatic, str) and self._computer_choice is None:
            self._computer_choice = choose_in_thread(self.match, automatic)
        if not self._animator.has_room:
            return
        if self._computer_choice:
            if wait([self._computer_choice], 0.003).done:
                self._send_unasked(self._computer_choice.result())
        elif self._follow_up and not refusal(battle, self._follow_up[0]):
            self._send_unasked(*self._follow_up)
        elif battle.pending.kind == "act" and battle.pending.side in self._resting:
            self._send_unasked(legal_commands.rest(battle, battle.units[battle.pending.units[0]]))
        elif automatic and not isinstance(automatic, str):
            self._send_unasked(automatic)
        elif self._animator.busy:
            return
        elif len(self.match.people) > 1 and (battle.pending.side != self.at_screen or not self._greeted):
            self.at_screen, self._greeted = battle.pending.side, True
            name = side_name(self._host.words, self.match, self.at_screen)
            self._host.sounds.play("handover")
            if not self._disk_failed:
                self._host.toast("")
            self._animator.announce(
                self._host.words("banner.handover", side=name), self.at_screen, _HANDOVER_MS
            )
        else:
            self.asking, self.at_screen = True, battle.pending.side

    def undo_point(self) -> int | None:
        """The last decision that a person really made, if it may be taken back."""
        if self.is_final:
            return None if self.match.battle.result else self.match.last_choice(False, self._unasked)
        teams = {self.match.battle.team_of(side) for side in self.match.people}
        past_rolls = self._host.settings.rewind and len(teams) == 1
        return self.match.last_choice(past_rolls, self._unasked)

    def go_back(self, point: int) -> None:
        self.match.go_back(point)
        self.intents.clear()
        self._resting = {side: step for side, step in self._resting.items() if step < point}
        self._unasked = {step for step in self._unasked if step < point}
        self._animator.cut_to(self.match.battle)
        self.reconsider()
        self.autosave()

    def automatic_answer(self, battle: Battle) -> Level | Command | None:
        """The match's, unless a lesson scripts it."""
        return self.match.automatic_answer(battle)
