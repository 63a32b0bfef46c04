"""Writes a log line and updates the metrics for each request."""

import logging
from time import monotonic
from uuid import UUID

from django.http import HttpRequest

from config.base import metrics

logger = logging.getLogger("tefuda.requests")
_METHODS = {"GET", "HEAD", "POST", "PUT", "PATCH", "DELETE"}
# Monitoring polls these every few seconds, so they are left out of the logs and metrics.
PROBES = ("/readyz", "/metrics")


def report(request: HttpRequest, status: int, started: float) -> None:
    """Record a request by its route. The URL is left out, as it may hold a ticket or a search."""
    if request.path in PROBES:
        return
    seconds, match = monotonic() - started, request.resolver_match
    route = "other"
    if request.path.startswith("/admin/"):
        route = "/admin/"
    elif match and match.route.startswith("api/"):
        route = f"/{match.route}"
    method = request.method if request.method in _METHODS else "other"
    metrics.count("tefuda_requests_total", route=route, method=method, status=status)
    metrics.observe("tefuda_request_seconds", seconds)
    fields: dict[str, object] = {"status": status, "ms": round(seconds * 1000, 1)}
    if match and isinstance(match.kwargs.get("id"), UUID):
        fields["id"] = str(match.kwargs["id"])
    logger.info("%s %s", method, route, extra={"fields": fields})
