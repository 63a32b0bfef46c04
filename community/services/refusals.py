"""Screening a player's text, and keeping what was refused for the moderators."""

from dataclasses import dataclass
from datetime import timedelta
from uuid import UUID

from django.db import transaction

from community.models import Player, Refusal
from community.screening import MESSAGES, NAME_MESSAGES, Verdict, screen, screen_name
from community.services import phrases
from community.services.problems import TEXT_REFUSED
from config.base.problems import Problem

LIFETIME = timedelta(days=7)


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
            raise TEXT_REFUSED(messages[reason], reason=reason)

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
    return Screened(Refusal.Kind.COMMENT, body, screen(body, phrases.current()), player_id, game)


def screened_name(name: str, player_id: UUID | None = None) -> Screened:
    return Screened(Refusal.Kind.NAME, name, screen_name(name, phrases.current()), player_id)
