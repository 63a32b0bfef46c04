"""Today's code and the first release, side by side, each with a PostgreSQL and a Redis."""

from contextlib import contextmanager
from random import Random

from tests.support import first_release
from tests.support.cluster import Cluster
from tests.support.crowd import Bot


@contextmanager
def both(names, **settings):
    """Two warmed-up clusters, keyed "released" and "today"."""
    with (
        first_release.exported() as folder,
        Cluster(names, PYTHONPATH=folder, **settings) as released,
        Cluster(names, **settings) as today,
    ):
        for url in released.urls + today.urls:
            # A name makes the process load its text filter now, and not while it is measured.
            Bot([url], Random(0), [], 0).call("POST", "/players", {"name": "パンダ"})
        yield {"released": released, "today": today}
