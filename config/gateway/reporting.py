"""Writes a log line and updates the metrics for each request."""

import logging
from uuid import UUID

from django.http import HttpRequest

from config.base import metrics

logger = logging.getLogger("tefuda.requests")
_METHODS = {"GET", "HEAD", "POST", "PUT", "PATCH", "DELETE"}
# Monitoring polls these every few seconds, so they are left out of the logs and metrics.
PROBES = ("/readyz", "/metrics")


def report(request: HttpRequest, status: int, seconds: float | None) -> None:
    """Record a request by its route. The URL is left out, as it may hold a ticket or a search.

    `seconds` leaves out any hold, so a request that did nothing but wait has None.
    """
    if request.path in PROBES:
        return
    match = request.resolver_match
    route = "other"
    if request.path.startswith("/admin/"):
        route = "/admin/"
    elif match and match.route.startswith("api/"):
        route = f"/{match.route}"
    method = request.method if request.method in _METHODS else "other"
    metrics.count("tefuda_requests_total", route=route, method=method, status=status)
    if seconds is not None:
        metrics.observe("tefuda_request_seconds", seconds)
    fields: dict[str, object] = {"status": status, "ms": round((seconds or 0) * 1000, 1)}
    if match and isinstance(match.kwargs.get("id"), UUID):
        fields["id"] = str(match.kwargs["id"])
    if logger.isEnabledFor(logging.INFO):
        # `logger.info` would also search the stack for this line's number.
        record = logging.LogRecord(logger.name, logging.INFO, "", 0, "%s %s", (method, route), None)
        record.fields = fields
        logger.handle(record)
