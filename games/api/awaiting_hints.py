"""A request for a hint, held until the hint has been computed."""

from collections.abc import Sequence
from typing import Self

from django.utils import timezone
from pydantic_core import to_json

from community.services import tokens
from config.base.holds import END, Chunk, HeldResponse, Hold
from config.base.problems import UNAVAILABLE, Problem
from config.base.text import Text
from games.api.replying import Reader
from games.models import Match, hinting
from games.services import hints, problems

_PROBLEM = "application/problem+json"
_AS_JSON = {"Content-Type": "application/json", "Retry-After": None}
_NOT_READY = Text(
    "The hint isn't ready yet. Please try again in a moment.",
    "ヒントの用意が間に合いませんでした。少し待ってから、もう一度ためしてください。",
)


class UntilHint(Hold):
    """Making one asks for the hint."""

    def __init__(self, reader: Reader, match: Match) -> None:
        self.topic, self.seconds = hints.topic(match.id), hints.WAIT_SECONDS
        self._reader, self._version = reader, match.version
        now = round(timezone.now().timestamp())
        self._wanted = hints.Wanted(match.id, match.decision_version, now)
        self._left_to_a_worker = hints.ask_a_worker(self._wanted)
        if not self._left_to_a_worker:
            hints.spare_thread.add(self._wanted)

    @classmethod
    def read_all(cls, holds: Sequence[Self]) -> list[Chunk]:
        progress = hinting.progress_of({hold._wanted.match_id for hold in holds})
        valid = tokens.still_valid({hold._reader.token_id for hold in holds})
        return [
            hold._chunk(progress.get(hold._wanted.match_id))
            if hold._reader.token_id in valid
            else END
            for hold in holds
        ]

    def problem_body(self, problem: Problem) -> bytes:
        return to_json(problem.at_level(self._reader.level).body(self._reader.language))

    def _chunk(self, progress: hinting.Progress | None) -> Chunk:
        if progress is None or progress.status != Match.Status.PLAYING:
            return self._refusal(problems.MATCH_NOT_PLAYING())
        if advice := progress.advice_at(self._wanted.decision_version):
            body = to_json({"version": self._version, "advice": advice})
            return Chunk(body, final=True, status=200, headers=_AS_JSON)
        if progress.decision_version != self._wanted.decision_version:
            return self._refusal(problems.NOT_YOUR_TURN())
        if self._left_to_a_worker and self._wanted.age > hints.WORKER_SECONDS:
            self._left_to_a_worker = False
            hints.spare_thread.add(self._wanted)
        return Chunk(b"", final=False)

    def _refusal(self, problem: Problem) -> Chunk:
        body, status = self.problem_body(problem), problem.kind.status
        return Chunk(body, final=True, status=status, headers={"Retry-After": None})


def await_hint(reader: Reader, match: Match) -> HeldResponse:
    """The reply is a 503, unless the hint or a refusal takes its place in time."""
    hold = UntilHint(reader, match)
    body, headers = hold.problem_body(UNAVAILABLE(_NOT_READY)), {"Retry-After": "1"}
    return HeldResponse(body, hold, status=503, content_type=_PROBLEM, headers=headers)
