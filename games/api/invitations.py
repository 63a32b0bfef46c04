"""Invite codes: looking at what one invites to, and joining with it."""

from typing import Annotated, cast
from uuid import UUID

from django.http import HttpResponse
from rest_framework.request import Request
from rest_framework.response import Response
from typing_extensions import TypedDict

from community.api.authentication import viewer_id
from config.base import rate_limits
from config.base.language import language_of
from config.base.levels import level_of
from config.base.operations import operation
from config.base.problems import NOT_FOUND, Problem
from config.base.rate_limits import RateLimit, address_key
from config.base.text import Text
from config.base.views import ApiView
from games.api import requests
from games.api.replying import Reader
from games.api.shapes import GameId, Status, about
from games.api.tables import NO_SEAT, at_table
from games.services import invitations, lobby, problems, seat_names

WRONG_CODES = (
    RateLimit("invite-guesses", "10/10 minutes", counted_by_view=True),
    # Guests cost nothing to make, so the address counts too, with room for a class's typing slips.
    RateLimit("invite-guesses-by-address", "200/10 minutes", address_key, counted_by_view=True),
)
_WRONG_CODE = Text(
    "There is no match with that invite code. Check it and try again.",
    "その招待コードの対戦は見つかりませんでした。コードをもう一度たしかめてください。",
)
_EXAMPLES = {"As a child might type it": {"invite_code": "k7m-2xq-9fd"}}


class InvitationPreview(TypedDict):
    """The match that a code invites to."""

    game: GameId
    host: Annotated[str | None, about("The host's name.")]
    status: Annotated[Status, about("Only a match that is `waiting` can be joined.")]
    players: int
    open_seats: int
    rounds: int
    preset: str | None
    rated: bool
    match: Annotated[UUID | None, about("The match's id, if you already have a seat in it.")]


class Preview(ApiView):
    @operation(
        "previewInvitation",
        "See what an invite code invites to",
        "Tables",
        {200: InvitationPreview},
        "optional",
        body=requests.Invitation,
        errors=problems.NOT_ADMITTED,
        limits=WRONG_CODES,
        examples=_EXAMPLES,
    )
    def post(self, request: Request, body: requests.Invitation) -> Response:
        """It changes nothing. It is a POST so that the code stays out of URLs and their logs."""
        viewer = viewer_id(request)
        match = invitations.find(body.invite_code, viewer, level_of(request))
        if match is None:
            raise _count_wrong_guess(request)
        names = seat_names.of(match.seats, seat_names.players_in([match]), language_of(request))
        preview: InvitationPreview = {
            "game": match.game,
            "host": None if match.host is None else names[match.host],
            "status": cast(Status, match.status),
            "players": len(match.seats),
            "rated": match.rated,
            "open_seats": match.open_seats,
            "rounds": match.rounds,
            "preset": match.setup.game.preset_of(match.setup.rules),
            "match": match.id if viewer and match.seat_of(viewer) is not None else None,
        }
        return Response(preview)


class JoinByCode(ApiView):
    @at_table(
        "joinByInviteCode",
        "Join with an invite code",
        NO_SEAT,
        body=requests.Invitation,
        limits=WRONG_CODES,
        examples=_EXAMPLES,
    )
    def post(
        self, request: Request, body: requests.Invitation, query: requests.AfterAndWait
    ) -> HttpResponse:
        """Take the next open seat. Joining twice gives the same seat."""
        reader = Reader.of(request, query.wait)
        match = lobby.join_by_code(body.invite_code, reader.player.id, reader.level)
        if match is None:
            raise _count_wrong_guess(request)
        return reader.reply_to_post(match, query)


def _count_wrong_guess(request: Request) -> Problem:
    """Returns the error to raise."""
    rate_limits.count(request, WRONG_CODES)
    return NOT_FOUND(_WRONG_CODE)
