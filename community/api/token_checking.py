"""For a view whose own statements check the token, so that it need not be looked up beforehand."""

from rest_framework.response import Response

from community.api.authentication import BearerAuthentication, secret_of
from community.models import Token
from community.services import tokens
from config.base.views import ApiView


class _RememberedBearer(BearerAuthentication):
    def find(self, secret: str) -> Token | None:
        return tokens.recall(secret)


class TokenCheckingView(ApiView):
    authentication_classes = [_RememberedBearer]

    def handle_exception(self, exc: Exception) -> Response:
        """A signed-out token always ends here, and must not go on using up its player's limit."""
        tokens.forget(secret_of(self.request))
        return super().handle_exception(exc)
