"""What several of the community's routes share."""

from typing import Any, Literal

from pydantic import BaseModel, Field
from rest_framework.request import Request
from typing_extensions import TypeAliasType

from community.api.authentication import caller
from community.models.games import GAME_LEVELS
from community.services import players
from config.base import levels
from config.base.problems import NOT_FOUND
from config.base.rate_limits import RateLimit, address_key

FLAGS = RateLimit("flags", "60/hour")

FlagReason = TypeAliasType(
    "FlagReason", Literal["url", "contact", "address", "school", "name", "abuse", "spam", "other"]
)


def address_of_new_guest(request: Request) -> str | None:
    """A new guest costs nothing to make, so the new guests at one address share some limits."""
    return address_key(request) if players.is_new(caller(request)) else None


def about(description: str) -> Any:
    return Field(description=description)


class NewFlag(BaseModel):
    """A report to the moderators. The reported player is not told who sent it."""

    reason: FlagReason


def require_game(request: Request, game: str) -> None:
    if game not in GAME_LEVELS:
        raise NOT_FOUND()
    levels.require(GAME_LEVELS[game], levels.level_of(request))


def games_known_to(request: Request) -> list[str]:
    level = levels.level_of(request)
    return [game for game, needed in GAME_LEVELS.items() if needed <= level]


def user_agent(request: Request) -> str:
    return str(request.META.get("HTTP_USER_AGENT", ""))
