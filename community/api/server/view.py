"""`Authorization: Bearer KEY`."""

from rest_framework.authentication import BaseAuthentication
from rest_framework.request import Request

from community.api.authentication import secret_of
from community.models import ServerKey
from community.services.studio import keys
from config.base.problems import NOT_AUTHENTICATED
from config.base.text import Text
from config.base.views import ApiView

_NO_KEY = Text(
    "This needs a server key that has not been revoked. An administrator makes one in the console.",
    "有効なサーバーキーが必要です。キーは、管理者が管理画面で作れます。",
)


class _KeyAuthentication(BaseAuthentication):
    def authenticate(self, request: Request) -> tuple[ServerKey, None]:
        secret = secret_of(request)
        if not (secret and (key := keys.use(secret))):
            raise NOT_AUTHENTICATED(_NO_KEY)
        return key, None


class ServerView(ApiView):
    """Its operations are declared with `token="key"`."""

    authentication_classes = [_KeyAuthentication]
