from typing import Any

from rest_framework.request import Request
from rest_framework.views import APIView

from config.base.rendering import JsonRenderer


class ApiView(APIView):
    """The base of every view whose methods are declared with `@operation`."""

    def initial(self, request: Request, *args: Any, **kwargs: Any) -> None:
        """Skip DRF's own checks. `@operation` authenticates and limits where the route needs it.

        So a route that ignores tokens doesn't refuse a stale one.
        """
        # Each route has one format, so `Accept` has nothing to choose from.
        request.accepted_renderer, request.accepted_media_type = JsonRenderer(), "application/json"
        self.format_kwarg = None
