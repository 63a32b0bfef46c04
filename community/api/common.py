"""What several of the community's routes share."""

from typing import Any, Literal

from pydantic import BaseModel, Field
from rest_framework.request import Request
from typing_extensions import TypeAliasType

from community.models.games import GAME_NAMES
from config.base.problems import NOT_FOUND
from config.base.rate_limits import RateLimit

FLAGS = RateLimit("flags", "60/hour")

FlagReason = TypeAliasType(
    "FlagReason", Literal["url", "contact", "address", "school", "name", "abuse", "spam", "other"]
)


def about(description: str) -> Any:
    return Field(description=description)


class NewFlag(BaseModel):
    """A report to the moderators. The reported player is not told who sent it."""

    reason: FlagReason


def require_game(game: str) -> None:
    if game not in GAME_NAMES:
        raise NOT_FOUND()


def user_agent(request: Request) -> str:
    return str(request.META.get("HTTP_USER_AGENT", ""))
