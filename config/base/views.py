from rest_framework.request import Request
from rest_framework.views import APIView


class ApiView(APIView):
    """The base of every view whose methods are declared with `@operation`."""

    def perform_authentication(self, request: Request) -> None:
        """Skip DRF's early check, so that a route that ignores tokens doesn't refuse a stale one.

        `@operation` authenticates the request where the route needs it.
        """
