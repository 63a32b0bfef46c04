"""What the API would do with a name or a comment. It runs the API's checks, and stores nothing."""

from typing import Annotated, NamedTuple

from pydantic import Field
from typing_extensions import TypedDict

from community.models import Refusal
from community.models.comments import LONGEST_COMMENT
from community.models.players import LONGEST_NAME
from community.screening import Verdict
from community.services import names, refusals, writing
from config.base import validation
from config.base.problems import Problem
from config.base.text import Text


class Outcome(NamedTuple):
    # The text as it would be stored.
    text: str
    verdict: Verdict
    # What the player would read, if the text is refused.
    message: Text | None


class _Lengths(TypedDict, total=False):
    name: Annotated[str, Field(max_length=LONGEST_NAME)]
    body: Annotated[str, Field(max_length=LONGEST_COMMENT)]


def outcome(text: str, kind: str) -> Outcome:
    verdict = Verdict("refuse", None, "")
    try:
        screened = _name(text) if kind == Refusal.Kind.NAME else _comment(text)
        text, verdict = screened.text, screened.verdict
        screened.enforce()
    except Problem as problem:
        return Outcome(text, verdict, problem.detail)
    return Outcome(text, verdict, None)


def is_reserved_name(name: str) -> bool:
    """Whether the name is refused whatever the phrase lists say."""
    return names.screened(name).verdict != refusals.screened_name(name).verdict


def _name(name: str) -> refusals.Screened:
    validation.validate(_Lengths, {"name": name})
    return names.screened(names.tidied(name))


def _comment(body: str) -> refusals.Screened:
    validation.validate(_Lengths, {"body": body})
    writing.require_body(body)
    return refusals.screened_comment(writing.cut_down_to_size(body), None, "")
