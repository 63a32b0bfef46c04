"""`/readyz` and `/metrics`. The gateway answers `/healthz` itself."""

import re
from contextlib import suppress

from django.conf import settings
from django.db import DatabaseError
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.utils.crypto import constant_time_compare

from community.services import second_readings
from community.services.studio import deliveries
from config.base import database, metrics
from games.models import Match
from games.services import sweeper

_FAMILIES = {
    "tefuda_requests_total": ("counter", "Requests answered, by route, method and status."),
    "tefuda_request_seconds": ("histogram", "Time to a request's reply, without any hold."),
    "tefuda_held_connections": ("gauge", "Streams and long polls that are open."),
    "tefuda_cpu_decision_seconds": ("histogram", "Time that a CPU thought, by game and level."),
    "tefuda_overdue_matches": ("gauge", "Matches that have been due for over a second."),
    "tefuda_unreadable_matches": (
        "gauge",
        "Due matches that this release can't read.",
    ),
    "tefuda_unread_comments": ("gauge", "Comments that have waited a minute for the encoder."),
    "tefuda_late_webhooks": ("gauge", "Webhooks that have an event 5 minutes old to send."),
    "tefuda_failed_steps_total": ("counter", "CPU moves and timeouts that raised an error."),
    "tefuda_redis_up": ("gauge", "Whether Redis answers. The counters are missing if not."),
}


def ready(request: HttpRequest) -> JsonResponse:
    """Report whether the database is usable. Redis isn't checked, as play goes on without it."""
    with suppress(DatabaseError):
        # Reading every column also fails if the table lacks one that this release's migrations add.
        list(Match.objects.all()[:1])
        if not database.is_read_only():
            return JsonResponse({"status": "ok"})
    return JsonResponse({"status": "unavailable"}, status=503, headers={"Retry-After": "1"})


def prometheus(request: HttpRequest) -> HttpResponse:
    given, token = request.headers.get("Authorization", ""), settings.METRICS_TOKEN
    if not token or not constant_time_compare(given, f"Bearer {token}"):
        raise Http404
    values = metrics.totals()
    # Without Redis the count is unknown. A 0 would look like a rise when Redis came back.
    if values.get("tefuda_redis_up", True):
        values.setdefault("tefuda_failed_steps_total", 0)
    with suppress(DatabaseError):
        values["tefuda_overdue_matches"] = sweeper.overdue().count()
        values["tefuda_unreadable_matches"] = sweeper.set_aside().count()
        values["tefuda_unread_comments"] = second_readings.overdue().count()
        values["tefuda_late_webhooks"] = deliveries.late_webhooks().count()
    lines = []
    for family, (kind, meaning) in _FAMILIES.items():
        lines += [f"# HELP {family} {meaning}", f"# TYPE {family} {kind}"]
        members = sorted((series for series in values if series.startswith(family)), key=_order)
        lines += [f"{series} {float(values[series])}" for series in members]
    return HttpResponse("\n".join(lines) + "\n", content_type="text/plain; version=0.0.4")


def _order(series: str) -> tuple[str, float]:
    """A sort key that puts a histogram's buckets smallest first, as Prometheus requires."""
    bucket = re.fullmatch(r'(.*)le="(.*)"}', series)
    return (bucket[1], float(bucket[2])) if bucket else (series, 0)
