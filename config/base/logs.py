"""Log formatters that keep secrets out. In production a line is JSON, with the request's id.

Query strings, headers and bodies are never logged. An exception's message could quote any of them,
or a player's hand, so only its type and stack frames are written. Database, OS and import errors
also keep the first line of their message, and DEBUG keeps everything.
"""

import json
import logging
import traceback
from contextvars import ContextVar
from datetime import UTC, datetime
from typing import Any

from django.conf import settings
from django.db import Error as DatabaseError

request_id: ContextVar[str | None] = ContextVar("request_id", default=None)


class PlainFormatter(logging.Formatter):
    def formatException(self, ei: Any) -> str:
        return super().formatException(ei) if settings.DEBUG else _without_messages(ei[1])


class JsonFormatter(PlainFormatter):
    def format(self, record: logging.LogRecord) -> str:
        line = {
            "time": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
            "level": record.levelname,
            "logger": record.name,
            "message": record.getMessage(),
            "request_id": request_id.get(),
            **getattr(record, "fields", {}),
        }
        if record.exc_info:
            line["exception"] = self.formatException(record.exc_info)
        return json.dumps(line)


def first_line(error: BaseException) -> str:
    """The first line of an error. A database names the fault there, and quotes values below it."""
    return str(error).partition("\n")[0]


def _without_messages(error: BaseException | None) -> str:
    parts: list[str] = []
    while error is not None and len(parts) < 5:
        frames = "".join(traceback.format_tb(error.__traceback__))
        harmless = isinstance(error, DatabaseError | OSError | ImportError)
        message = f": {first_line(error)}" if harmless else ""
        parts.append(f"Traceback:\n{frames}{type(error).__qualname__}{message}")
        error = error.__cause__
    return "\nCaused by:\n".join(parts)
