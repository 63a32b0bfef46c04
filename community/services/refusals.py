"""Screening a player's text, and keeping what was refused for the moderators."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import timedelta
from uuid import UUID

from django.db import transaction

from community.models import Player, Refusal
from community.screening import (
    MESSAGES,
    NAME_MESSAGES,
    Learned,
    Phrases,
    Verdict,
    screen,
    screen_name,
)
from community.services import learned, own_codes, phrases, switches
from community.services.problems import TEXT_REFUSED
from config.base.problems import Problem
from config.base.text import Text

LIFETIME = timedelta(days=7)
_HAS_A_CODE = Verdict("refuse", "contact", own_codes.BLANK)
_NO_CODES = Text(
    "Anyone can read this, so please don't write an invite code, a transfer code "
    "or a recovery code here.",
    "ここはだれでも見られます。招待コードや引き継ぎコード、復元コードは書かないでね。",
)


@dataclass(frozen=True)
class Screened:
    """Enter it outside the transaction, and call `enforce` inside.

    The filter then runs under no lock, and a refusal is recorded after the rollback.
    """

    kind: Refusal.Kind
    text: str
    verdict: Verdict
    player_id: UUID | None
    game: str = ""

    @property
    def flagged_for(self) -> str:
        return (self.verdict.verdict == "flag" and self.verdict.reason) or ""

    def enforce(self) -> None:
        if self.verdict.verdict == "refuse" and (reason := self.verdict.reason):
            messages = NAME_MESSAGES if self.kind == Refusal.Kind.NAME else MESSAGES
            message = _NO_CODES if self.verdict == _HAS_A_CODE else messages[reason]
            raise TEXT_REFUSED(message, reason=reason)

    def __enter__(self) -> "Screened":
        return self

    def __exit__(self, _: object, error: BaseException | None, __: object) -> None:
        if isinstance(error, Problem) and error.kind is TEXT_REFUSED:
            self._record()

    @transaction.atomic
    def _record(self) -> None:
        writer = Player.objects.select_for_update(no_key=True)
        if self.player_id and not writer.filter(id=self.player_id).first():
            return  # Deleted meanwhile, so nothing of theirs may be kept.
        Refusal.objects.create(
            kind=self.kind,
            player_id=self.player_id,
            game=self.game,
            text=self.text,
            reason=self.verdict.reason or "",
            matched=self.verdict.matched,
        )


def screened_comment(body: str, player_id: UUID | None, game: str) -> Screened:
    return Screened(Refusal.Kind.COMMENT, *_judged(body, screen), player_id, game)


def screened_name(name: str, player_id: UUID | None = None) -> Screened:
    return Screened(Refusal.Kind.NAME, *_judged(name, screen_name), player_id)


def _judged(text: str, judge: Callable[[str, Phrases, Learned], Verdict]) -> tuple[str, Verdict]:
    """The text to keep, and its verdict. A code that still works is not kept, even for staff."""
    if (blanked := own_codes.blanked(text)) != text:
        return blanked, _HAS_A_CODE
    switched = switches.current()
    return text, judge(text, phrases.current(switched), learned.current(switched))
