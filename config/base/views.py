from rest_framework.request import Request
from rest_framework.views import APIView


class ApiView(APIView):
    """The base of every view whose methods are declared with `@operation`."""

    def perform_authentication(self, request: Request) -> None:
        """Left to `@operation`: a route that ignores tokens must not refuse a stale one."""
