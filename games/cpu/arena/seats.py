"""The two kinds of arena seat: a Python function and a program. Each sees only its own view."""

import json
import time
from abc import ABC, abstractmethod
from collections.abc import Iterable
from random import Random

from pydantic import ValidationError

from games.cpu.arena.program import Program, ProgramError
from games.cpu.contract import Player, View
from games.engine.choices import action_fault, quote
from games.engine.contract import Action
from games.engine.events import Event, Json
from games.engine.match import MatchState


class Seat(ABC):
    def __init__(self, number: int) -> None:
        self.number = number
        # How long each decision of this round took. Those with one legal action are left out.
        self.seconds: list[float] = []
        self._events: list[Json] = []

    def start_round(self, rng: Random) -> None:
        self.seconds = []

    def see(self, events: Iterable[Event]) -> None:
        self._events += [event.seen_by(self.number) for event in events]

    @abstractmethod
    def decide(self, match: MatchState) -> Action: ...

    def _view(self, match: MatchState) -> View:
        you, setup = self.number, match.setup
        table, legal = match.table(you), match.legal_actions(you)
        return View(setup.game.id, you, dict(setup.rules), table, legal, self._events.copy())


class FunctionSeat(Seat):
    def __init__(self, number: int, player: Player) -> None:
        super().__init__(number)
        self._player = player

    def start_round(self, rng: Random) -> None:
        super().start_round(rng)
        self._rng = rng

    def see(self, events: Iterable[Event]) -> None:
        for event in events:
            if event.public["type"] == "round_started":
                self._events = []
            super().see([event])

    def decide(self, match: MatchState) -> Action:
        if len(legal := match.legal_actions(self.number)) == 1:
            return legal[0]
        view = self._view(match)
        started = time.process_time()
        action = self._player(view, self._rng)
        self.seconds.append(time.process_time() - started)
        return action


class ProgramSeat(Seat):
    """A seat played by an external program.

    It is timed by the wall clock, because another process's CPU time can't be read portably.
    """

    def __init__(self, number: int, program: Program) -> None:
        super().__init__(number)
        self._program = program
        self._warm = False

    def decide(self, match: MatchState) -> Action:
        view, self._events = self._view(match), []
        line = json.dumps(view._asdict(), separators=(",", ":")).encode()
        started = time.perf_counter()
        answer = self._program.ask(line)
        # The first answer isn't timed, because it includes the program's start-up.
        if self._warm and len(view.legal_actions) > 1:
            self.seconds.append(time.perf_counter() - started)
        self._warm = True
        return _parse(match, answer)


def _parse(match: MatchState, answer: bytes) -> Action:
    try:
        data = json.loads(answer)
    except (ValueError, RecursionError):
        text = answer.decode(errors="replace")
        raise ProgramError(f"answered {quote(text)}, which is not JSON") from None
    try:
        return match.setup.game.parse_action(data)
    except ValidationError as error:
        fault = action_fault(error)
        raise ProgramError(f"answered {quote(data)}, which is not an action ({fault})") from None
