"""`Authorization: Bearer TOKEN`."""

from typing import cast
from uuid import UUID

from rest_framework.authentication import BaseAuthentication
from rest_framework.request import Request

from community.models import Player, Token
from community.services import tokens
from config.base.problems import NOT_AUTHENTICATED


class BearerAuthentication(BaseAuthentication):
    def authenticate(self, request: Request) -> tuple[Player, Token] | None:
        if not request.META.get("HTTP_AUTHORIZATION"):
            return None
        token = self.find(secret_of(request))
        if token is None:
            raise NOT_AUTHENTICATED()
        return token.player, token

    def find(self, secret: str) -> Token | None:
        return tokens.find(secret)


def secret_of(request: Request) -> str:
    scheme, _, secret = request.META.get("HTTP_AUTHORIZATION", "").partition(" ")
    return str(secret.strip()) if scheme.lower() == "bearer" else ""


def caller(request: Request) -> Player:
    """The player behind a request whose operation requires a token."""
    return cast(Player, request.user)


def viewer_id(request: Request) -> UUID | None:
    """The player behind a request whose token is optional."""
    return caller(request).id if request.user else None


def token_of(request: Request) -> Token:
    return cast(Token, request.auth)
