"""Making a match."""

import secrets
from dataclasses import dataclass
from hashlib import sha256
from typing import Any
from uuid import UUID

from django.db import transaction

from community.services import players
from config.base import codes, idempotency, levels
from games.cpu.contract import Level
from games.cpu.levels import CPU_LEVEL
from games.engine.contract import Game
from games.engine.events import Json
from games.engine.registry import GAMES
from games.models import Match
from games.services import access, seating

DEFAULT_REACH_SECONDS = 5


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
    rated: bool = False
    turn_seconds: int | None = None
    reach_seconds: int = DEFAULT_REACH_SECONDS
    seed: str | None = None
    deck: list[str] | None = None
    # None for the newest.
    rules_version: int | None = None


@transaction.atomic
def create(
    player_id: UUID,
    settings: Settings,
    key: idempotency.Key | None = None,
    level: int = levels.FIRST,
) -> Match:
    match = unsaved_match(settings)

    def make() -> UUID:
        if settings.humans > 1:
            match.invite_code = codes.new_code(codes.INVITE_LENGTH)
        return seating.sit_down(match, player_id).id

    players.lock(player_id)
    made_id = idempotency.once(player_id, key, make)
    if made_id != match.id:
        return access.find(made_id, player_id, level)
    access.require_fit(match, level)
    return match


def unsaved_match(settings: Settings) -> Match:
    newest = GAMES[settings.game]
    game = newest.versions[settings.rules_version or newest.rules_version]
    rules = game.rules(changes=settings.rules)
    return Match(
        game=game.id,
        rules=rules,
        options_at_default=[each.key for each in game.options if rules[each.key] == each.default],
        rules_version=game.rules_version,
        api_level=_api_level(game, rules, settings),
        rounds=settings.rounds,
        cpu_level=settings.cpu_level,
        public=settings.public,
        rated=settings.rated,
        turn_seconds=settings.turn_seconds,
        people=settings.humans,
        reach_seconds=settings.reach_seconds,
        practice=bool(settings.seed or settings.deck),
        seed=_seed(settings),
        deck=settings.deck,
        seats=[seating.empty_seat(for_human=n < settings.humans) for n in range(settings.players)],
    )


def _api_level(game: Game[Any], rules: Json, settings: Settings) -> int:
    return max(
        game.api_level_of(rules),
        game.players.api_level_of(settings.players),
        game.rounds.api_level_of(settings.rounds),
        CPU_LEVEL.api_level_of(settings.cpu_level),
    )


def _seed(settings: Settings) -> str:
    if settings.deck and not settings.seed:
        # With a seed made from the deck, the CPUs' answers and the later shuffles repeat too.
        return sha256(" ".join(settings.deck).encode()).hexdigest()
    return settings.seed or secrets.token_hex(32)
