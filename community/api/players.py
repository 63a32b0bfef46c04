from typing import Annotated
from uuid import UUID

from pydantic import BaseModel, Field
from rest_framework.request import Request
from rest_framework.response import Response
from typing_extensions import TypedDict

from community.api.authentication import caller
from community.services import players
from config.base.language import language_of
from config.base.operations import operation
from config.base.rate_limits import RateLimit, address_key
from config.base.views import ApiView

# Several school classes may start at once from one address.
NEW_PLAYERS = RateLimit("new-players", "200/10 minutes")


class PlayerName(BaseModel):
    """A nickname. Other players see it, so it should never be a real name."""

    name: Annotated[str, Field(min_length=1, max_length=20)] | None = None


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
        examples={"A made-up name": {}, "Your own nickname": {"name": "トランプ名人"}},
    )
    def post(self, request: Request, body: PlayerName) -> Response:
        """Keep the token: it is the only way back to this player. A name is made up if need be."""
        NEW_PLAYERS.hit(address_key(request))
        player, token = players.create(body.name, language_of(request))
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
        examples={"A new nickname": {"name": "Card Captain"}},
    )
    def patch(self, request: Request, body: PlayerName) -> Response:
        """The new name shows in every match, past ones too."""
        player = caller(request)
        if body.name is not None:
            player = players.rename(player.id, body.name)
        return Response(Player(id=player.id, name=player.name))
