from typing import Annotated
from uuid import UUID

from pydantic import BaseModel, Field
from rest_framework.request import Request
from rest_framework.response import Response
from typing_extensions import TypedDict

from community.api.authentication import caller
from community.api.common import FLAGS, NewFlag
from community.models.players import LONGEST_NAME
from community.services import erasing, flags, players, view_counts
from community.services.problems import MUTED, TEXT_REFUSED
from config.base import rate_limits
from config.base.language import language_of
from config.base.operations import operation
from config.base.problems import NOT_FOUND
from config.base.rate_limits import RateLimit, address_key
from config.base.views import ApiView

# Several school classes may start at once from one address.
NEW_PLAYERS = RateLimit("new-players", "200/10 minutes", address_key)
RENAMES = RateLimit("renames", "20/10 minutes", counted_by_view=True)


class PlayerName(BaseModel):
    """A nickname. Other players see it, so it should never be a real name."""

    name: Annotated[str, Field(min_length=1, max_length=LONGEST_NAME)] | None = None


class Player(TypedDict):
    """A guest."""

    id: UUID
    name: str


class SignedInPlayer(Player):
    """A guest with a new token. The token is shown only this once."""

    token: str


class Players(ApiView):
    @operation(
        "createPlayer",
        "Start as a guest",
        "Players",
        {201: SignedInPlayer},
        token="ignored",
        body=PlayerName,
        errors=[TEXT_REFUSED],
        limits=[NEW_PLAYERS],
        examples={"A made-up name": {}, "Your own nickname": {"name": "トランプ名人"}},
    )
    def post(self, request: Request, body: PlayerName) -> Response:
        """Keep the token: it is the only way back to this player. A name is made up if need be."""
        player, token = players.create(body.name, language_of(request))
        view_counts.carry_over(address_key(request), player.id)
        return Response(SignedInPlayer(id=player.id, name=player.name, token=token), status=201)


class Me(ApiView):
    @operation("getMe", "Read yourself", "Players", {200: Player})
    def get(self, request: Request) -> Response:
        """The player that the token belongs to."""
        player = caller(request)
        return Response(Player(id=player.id, name=player.name))

    @operation(
        "updateMe",
        "Change your name",
        "Players",
        {200: Player},
        body=PlayerName,
        errors=[MUTED, TEXT_REFUSED],
        limits=[RENAMES],
        examples={"A new nickname": {"name": "Card Captain"}},
    )
    def patch(self, request: Request, body: PlayerName) -> Response:
        """A name is screened like a comment. It shows in every match and comment, past ones too."""
        player = caller(request)
        if body.name is not None:
            rate_limits.count(request, [RENAMES])
            player = players.rename(player.id, body.name)
        return Response(Player(id=player.id, name=player.name))

    @operation("deleteMe", "Delete yourself", "Players", {204: None})
    def delete(self, request: Request) -> Response:
        """Erases your name, tokens, ratings, comments, reports and blocks, for good.

        You leave your unfinished matches. Other people keep their matches and their replies.
        """
        erasing.delete_player(caller(request).id)
        return Response(status=204)


class NameFlags(ApiView):
    @operation(
        "flagPlayer",
        "Report a name",
        "Players",
        {204: None},
        body=NewFlag,
        errors=[NOT_FOUND],
        limits=[FLAGS],
        examples={"A real name": {"reason": "name"}},
    )
    def post(self, request: Request, id: UUID, body: NewFlag) -> Response:
        """Puts the name before a moderator.

        Reporting it again changes nothing, unless they have decided and the reason is a new one.
        """
        flags.flag_name(id, caller(request).id, body.reason)
        return Response(status=204)
