from functools import partial
from typing import Annotated

from pydantic import BaseModel, Field
from rest_framework.request import Request
from rest_framework.response import Response
from typing_extensions import TypedDict

from community.api.authentication import caller
from community.api.common import about
from community.models import Player
from community.services import safety
from community.services.problems import WRONG_PIN
from config.base import rate_limits
from config.base.operations import operation
from config.base.rate_limits import RateLimit
from config.base.views import ApiView

# This also bounds the guesses that are sent at once, before any of them is known to be wrong.
CHANGES = RateLimit("safety-changes", "30/10 minutes")
WRONG_PINS = (
    RateLimit("wrong-pins", "5/10 minutes", counted_by_view=True),
    RateLimit("wrong-pins-daily", "20/day", counted_by_view=True),
)


class Safety(TypedDict):
    """An adult's switches for this player, on every device."""

    strangers: Annotated[bool, about("Whether the lobby, quick matches and public tables work.")]
    comments: Annotated[bool, about("Whether comments can be read and written.")]
    listed: Annotated[bool, about("Whether leaderboards may show the player's name.")]
    has_pin: Annotated[bool, about("If so, a change needs `pin`.")]


class Switches(BaseModel):
    """What both the player and the studio's server can set."""

    strangers: bool | None = None
    comments: bool | None = None
    listed: bool | None = None
    new_pin: Annotated[str, Field(pattern="^[0-9０-９]{4,8}$")] | None = Field(
        None, repr=False, description="4 to 8 digits, which every later change will need."
    )

    def switches(self) -> dict[str, bool]:
        given = {
            "meets_strangers": self.strangers,
            "uses_comments": self.comments,
            "listed": self.listed,
        }
        return {name: on for name, on in given.items() if on is not None}


class SafetyUpdate(Switches):
    """What is left out stays as it is."""

    pin: Annotated[str, Field(max_length=100)] | None = Field(
        None, repr=False, description="The present PIN, if one is set."
    )


class MySafety(ApiView):
    @operation("getSafety", "Read the safety switches", "Players", {200: Safety})
    def get(self, request: Request) -> Response:
        """It needs no PIN. Use it to hide what is turned off."""
        return Response(safety_of(caller(request)))

    @operation(
        "updateSafety",
        "Change the safety switches",
        "Players",
        {200: Safety},
        body=SafetyUpdate,
        errors=[WRONG_PIN],
        limits=[*WRONG_PINS, CHANGES],
        examples={
            "Friends only, with a PIN": {"strangers": False, "comments": False, "new_pin": "4821"},
            "A later change": {"comments": True, "pin": "4821"},
        },
    )
    def patch(self, request: Request, body: SafetyUpdate) -> Response:
        """Turning `strangers` off gives up any seat at a public or quick table that still waits.

        A match in play goes on. To check a PIN without changing anything, send `pin` alone.
        """
        count_wrong_guess = partial(rate_limits.count, request, WRONG_PINS)
        wanted = safety.Update(body.switches(), body.pin, body.new_pin)
        player = safety.update(caller(request).id, wanted, count_wrong_guess)
        return Response(safety_of(player))


def safety_of(player: Player) -> Safety:
    return {
        "strangers": player.meets_strangers,
        "comments": player.uses_comments,
        "listed": player.listed,
        "has_pin": bool(player.pin_hash),
    }
