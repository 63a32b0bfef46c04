"""`/readyz`. It ignores Redis, because play goes on without it. The gateway answers `/healthz`."""

from django.db import DatabaseError
from django.http import HttpRequest, JsonResponse

from games.models import Match


def ready(request: HttpRequest) -> JsonResponse:
    try:
        # A real table, so that a database without its migrations is not ready.
        Match.objects.exists()
    except DatabaseError:
        return JsonResponse({"status": "unavailable"}, status=503, headers={"Retry-After": "1"})
    return JsonResponse({"status": "ok"})
