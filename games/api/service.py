"""What a client may want to know about the server before anything else."""

from functools import cache
from importlib.metadata import version
from typing import Annotated

from django.conf import settings
from rest_framework.request import Request
from rest_framework.response import Response
from typing_extensions import TypedDict

from community.services import switches
from config.base.operations import operation
from config.base.views import ApiView
from games.api.shapes import about

_version = cache(version)


class ServiceInfo(TypedDict):
    """The release that is serving."""

    version: str
    api_level: Annotated[int, about("The server's own. If it is above yours, an update has more.")]
    public_play: Annotated[bool, about("Whether to offer the lobby, quick and public matches.")]


class Service(ApiView):
    @operation("getService", "Read about the service", "Games", {200: ServiceInfo}, "ignored")
    def get(self, request: Request) -> Response:
        """It needs no token, so an app can ask at its start."""
        info = ServiceInfo(
            version=_version("tefuda"),
            api_level=settings.API_LEVEL,
            public_play=switches.current().public_play,
        )
        return Response(info)
