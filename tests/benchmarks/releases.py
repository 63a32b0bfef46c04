"""Today's code and the first release, side by side, each with a PostgreSQL and a Redis."""

import subprocess
import sys
import tempfile
from contextlib import contextmanager
from pathlib import Path
from random import Random

from tests.support.cluster import Cluster
from tests.support.crowd import Bot
from tests.support.processes import environment

FIRST_RELEASE = "6d45424"
ROOT = Path(__file__).parents[2]


@contextmanager
def both(names, **settings):
    """Two warmed-up clusters, keyed "released" and "today". They share the installed libraries."""
    with tempfile.TemporaryDirectory() as folder:
        _export(folder)
        with (
            Cluster(names, PYTHONPATH=folder, **settings) as released,
            Cluster(names, **settings) as today,
        ):
            for url in released.urls + today.urls:
                # A name makes the process load its text filter now, and not while it is measured.
                Bot([url], Random(0), [], 0).call("POST", "/players", {"name": "パンダ"})
            yield {"released": released, "today": today}


def _export(folder):
    archive = subprocess.check_output(["git", "archive", FIRST_RELEASE], cwd=ROOT)
    subprocess.run(["tar", "-x", "-C", folder], input=archive, check=True)
    where = [sys.executable, "-P", "-c", "import games; print(games.__file__)"]
    imported = subprocess.check_output(where, env=environment(PYTHONPATH=folder), text=True)
    assert imported.startswith(folder), imported
