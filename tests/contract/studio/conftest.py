from contextlib import ExitStack

import pytest

from community.services.studio import keys
from community.services.studio.dispatcher import dispatcher
from tests.community.services.fixtures import moderator  # noqa: F401
from tests.support.client import Client
from tests.support.receiver import Receiver


@pytest.fixture
def server(http, database):
    """The studio's own server, with a key."""
    secret = keys.new_secret()
    keys.add("Tests", secret, by="")
    return Client(http, {"token": secret})


@pytest.fixture
def new_receiver(monkeypatch, settings):
    """Nothing is sent until the test calls `deliver`."""
    settings.WEBHOOKS_PRIVATE = True
    monkeypatch.setattr(dispatcher, "wake", lambda: None)
    with ExitStack() as stack:
        yield lambda answer=None: stack.enter_context(Receiver(answer))
