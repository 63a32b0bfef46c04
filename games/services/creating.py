"""Making a match."""

import secrets
from dataclasses import dataclass
from uuid import UUID

from django.db import transaction

from community.services import players
from config.base import codes, idempotency
from games.cpu.contract import Level
from games.engine.events import Json
from games.models import Match
from games.services import access, seating

DEFAULT_REACH_SECONDS = 5
INVITE_CODE_LENGTH = 9


@dataclass(frozen=True)
class Settings:
    """A match's settings, resolved and valid."""

    game: str
    players: int
    rounds: int
    rules: Json
    humans: int = 1
    cpu_level: Level = "normal"
    public: bool = False
    turn_seconds: int | None = None
    reach_seconds: int = DEFAULT_REACH_SECONDS
    seed: str | None = None
    deck: list[str] | None = None


@transaction.atomic
def create(player_id: UUID, settings: Settings, key: idempotency.Key | None = None) -> Match:
    def make() -> UUID:
        match = unsaved_match(settings)
        if settings.humans > 1:
            match.invite_code = codes.new_code(INVITE_CODE_LENGTH)
        return seating.sit_down(match, player_id).id

    players.lock(player_id)
    return access.find(idempotency.once(player_id, key, make), player_id)


def unsaved_match(settings: Settings) -> Match:
    return Match(
        game=settings.game,
        rules=settings.rules,
        rounds=settings.rounds,
        cpu_level=settings.cpu_level,
        public=settings.public,
        turn_seconds=settings.turn_seconds,
        people=settings.humans,
        reach_seconds=settings.reach_seconds,
        practice=bool(settings.seed or settings.deck),
        seed=settings.seed or secrets.token_hex(32),
        deck=settings.deck,
        seats=[seating.empty_seat(for_human=n < settings.humans) for n in range(settings.players)],
    )
