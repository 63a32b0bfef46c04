"""The ways that Tefuda is run, for browser tests. Import the `deployment` fixture to use them."""

import pytest

from tests.support import processes
from tests.support.browser import PLAIN_HOST
from tests.support.cluster import Cluster, free_port
from tests.support.documents import connect


class Embedded:
    """`make run`. `url` is the address that a browser opens, and `http` is a client for it."""

    def __init__(self, folder, host="127.0.0.1"):
        self._folder, self._port = folder, free_port()
        self._settings = {"TEFUDA_DATA_DIR": str(folder / "data")}
        self.url = f"http://{host}:{self._port}"
        self.http = connect(f"http://127.0.0.1:{self._port}")

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *error):
        self.http.close()
        self._web.__exit__()

    def start(self):
        self._web = processes.Web(self._folder, self._port, **self._settings).__enter__()

    def stop(self):
        self._web.stop()
        self._web.__exit__()

    def run(self, *arguments, **settings):
        """Run a `tefuda` command on this deployment's data."""
        return processes.run(*arguments, folder=self._folder, **self._settings | settings)


class Production:
    """The processes of compose.yaml, on a PostgreSQL and a Redis of their own."""

    def __init__(self):
        self._cluster = Cluster(["web", "worker", "reviewer", "sweeper"], TEFUDA_DEMO="on")
        self.url = self._cluster.url("web")
        self.http = connect(self.url)

    def __enter__(self):
        self._cluster.__enter__()
        return self

    def __exit__(self, *error):
        self.http.close()
        self._cluster.__exit__()

    def start(self):
        self._cluster.start("postgres", "redis")
        self._cluster.start("web", "worker", "reviewer", "sweeper")

    def stop(self):
        for name in reversed(self._cluster.names):
            self._cluster.stop(name)

    def run(self, *arguments, **settings):
        cluster = self._cluster
        return processes.run(*arguments, folder=cluster.folder, **cluster.settings | settings)


@pytest.fixture(scope="module", params=["embedded on plain http", "PostgreSQL and Redis"])
def deployment(request, tmp_path_factory):
    if request.param == "PostgreSQL and Redis":
        chosen = Production()
    else:
        chosen = Embedded(tmp_path_factory.mktemp("embedded"), PLAIN_HOST)
    with chosen:
        yield chosen
