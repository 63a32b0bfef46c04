from datetime import datetime
from typing import Annotated
from uuid import UUID

from pydantic import BaseModel, Field
from rest_framework.request import Request
from rest_framework.response import Response

from community import models
from community.api.common import about
from community.api.players import Player, PlayerName, SignedInPlayer
from community.api.safety import Safety, Switches, safety_of
from community.api.server.view import ServerView
from community.models.accounts import LONGEST_EXTERNAL_ID
from community.models.players import LONGEST_NAME
from community.services import erasing, safety
from community.services.problems import ALREADY_LINKED, TEXT_REFUSED
from community.services.studio import accounts
from config.base.language import language_of
from config.base.operations import operation
from config.base.problems import NOT_FOUND
from config.base.validation import validate


class NewSession(BaseModel):
    """Send it only once your own server has checked who is signing in."""

    external_id: str = Field(
        min_length=1,
        max_length=LONGEST_EXTERNAL_ID,
        description="Your own id for this person, compared exactly. Never an e-mail address.",
    )
    name: Annotated[str, Field(max_length=1000)] | None = Field(
        None,
        description=f"A nickname of up to {LONGEST_NAME} characters. It is checked, screened and "
        "used only if the player is made now.",
    )
    guest_token: Annotated[str, Field(min_length=1, max_length=200)] | None = Field(
        None, repr=False, description="The token of a guest who is to become this person's player."
    )


class Session(SignedInPlayer):
    """The player, and a new token to hand to their device."""

    created: Annotated[bool, about("Whether a new player was made. A linked guest is not new.")]


class ServerPlayer(Player):
    """A player, as the studio's server sees them."""

    external_id: Annotated[str | None, about("Null for a guest.")]
    created_at: datetime
    safety: Safety


class ServerSafetyUpdate(Switches):
    """What is left out stays as it is."""

    clear_pin: bool = Field(False, description="Removes a forgotten PIN.")


class Sessions(ServerView):
    @operation(
        "createSession",
        "Sign a player in by your own id",
        "Server",
        {200: Session},
        token="key",
        body=NewSession,
        errors=[ALREADY_LINKED, TEXT_REFUSED],
        examples={"One of your accounts": {"external_id": "user-1042", "name": "トランプ名人"}},
    )
    def post(self, request: Request, body: NewSession) -> Response:
        """The player is made at first use. Each call gives a new token: the latest 100 work."""
        if body.guest_token:
            session = accounts.adopt_guest(body.external_id, body.guest_token)
        elif known := accounts.resume(body.external_id):
            session = known
        else:
            name = validate(PlayerName, {"name": body.name or None}).name
            session = accounts.create(body.external_id, name, language_of(request))
        player, token, created = session
        return Response(Session(id=player.id, name=player.name, token=token, created=created))


class OnePlayer(ServerView):
    @operation(
        "getServerPlayer",
        "Read a player",
        "Server",
        {200: ServerPlayer},
        token="key",
        errors=[NOT_FOUND],
    )
    def get(self, request: Request, id: UUID) -> Response:
        """`id` is Tefuda's, as in a session or an event. Guests can be read too."""
        player = models.Player.objects.filter(id=id).first()
        if player is None:
            raise NOT_FOUND()
        return Response(
            ServerPlayer(
                id=player.id,
                name=player.name,
                external_id=accounts.external_id_of(id),
                created_at=player.created_at,
                safety=safety_of(player),
            )
        )

    @operation(
        "deleteServerPlayer",
        "Erase a player",
        "Server",
        {204: None},
        token="key",
        errors=[NOT_FOUND],
    )
    def delete(self, request: Request, id: UUID) -> Response:
        """The same as `DELETE /players/me`. A later session for that person makes a new player."""
        if not erasing.delete_if_there(id):
            raise NOT_FOUND()
        return Response(status=204)


class PlayerSafety(ServerView):
    @operation(
        "updateServerPlayerSafety",
        "Set a player's safety switches",
        "Server",
        {200: Safety},
        token="key",
        body=ServerSafetyUpdate,
        errors=[NOT_FOUND],
        examples={"A forgotten PIN": {"clear_pin": True}, "Friends only": {"strangers": False}},
    )
    def patch(self, request: Request, id: UUID, body: ServerSafetyUpdate) -> Response:
        """It needs no PIN, so first make sure that it is the adult who asks."""
        wanted = safety.Update(body.switches(), new_pin=body.new_pin)
        player = safety.overrule(id, wanted, clear_pin=body.clear_pin)
        if player is None:
            raise NOT_FOUND()
        return Response(safety_of(player))
