"""Servers of other releases, as processes."""

from contextlib import contextmanager

from tests.support.client import Client
from tests.support.documents import Document
from tests.support.processes import release_running

TODAY = "config.settings"
LATER = "tests.later_release.settings"
STUDIO = "tests.later_release.studio_settings"


@contextmanager
def serving(release, folder, **settings):
    """The server, and a level-1 client that checks replies against that server's schema."""
    with release_running(release, folder, **settings) as web:
        yield web, Client(web.http, document=Document(web.http.get("/api/v1/openapi.json").text))
