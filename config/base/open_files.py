"""Shares out the process's limit on open files, of which every connection takes one."""

import logging
import sys
from contextlib import suppress
from time import monotonic

from config.base.problems import UNAVAILABLE

if sys.platform != "win32":
    import resource

logger = logging.getLogger("tefuda.serve")

# These are kept for the database, Redis, static files and imports.
OWN_FILES = 64
LOW_LIMIT = 4096
WARN_EVERY_SECONDS = 600
_MACOS_LIMIT = 10_240
_warn_again_at = 0.0


def raise_limit() -> None:
    """Raise the soft limit to the hard one. The usual soft limit is 1,024, or 256 on macOS."""
    if sys.platform == "win32":
        return
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    # macOS calls its hard limit infinite, but refuses a high one.
    for wanted in (hard, _MACOS_LIMIT):
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))
            break
    if _limit() < LOW_LIMIT:
        logger.warning(
            "The limit of %d open files leaves room for only %d streams and long polls. "
            "For more, raise the hard limit: see `ulimit -Hn`.",
            _limit(),
            most_held(),
        )


def most_connections() -> int:
    limit = _limit()
    return max(limit - OWN_FILES, limit // 4)


def most_held(*, acting: bool = False) -> int:
    """The rest is for requests that are answered at once.

    A move that waits for its reply has a larger share, so that streams can't stop play.
    """
    return most_connections() * (7 if acting else 6) // 8


def refuse_if_full(held: int, *, acting: bool) -> None:
    """Refuse to hold one more request, if this many leave no room for it."""
    if held >= most_held(acting=acting):
        warn_of_shortage()
        raise UNAVAILABLE(retry_after=3)


def warn_of_shortage() -> None:
    global _warn_again_at
    if monotonic() >= _warn_again_at:
        _warn_again_at = monotonic() + WARN_EVERY_SECONDS
        logger.warning(
            "Short of open files, so some clients are turned away or kept waiting. "
            "Raise the limit of %d, or add a web process.",
            _limit(),
        )


def _limit() -> int:
    """It is read each time, because `prlimit` can change it while the server runs."""
    if sys.platform == "win32":
        return sys.maxsize
    soft, _ = resource.getrlimit(resource.RLIMIT_NOFILE)
    return sys.maxsize if soft == resource.RLIM_INFINITY else soft
