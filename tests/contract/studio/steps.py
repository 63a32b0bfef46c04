from community.services.studio import deliveries, feed
from tests.support.client import Client

EVENTS, SESSIONS = "/server/events", "/server/sessions"


def sign_in(server, external_id, **more):
    return Client(server.http, server.post(SESSIONS, {"external_id": external_id, **more}))


def told(server, event_type):
    """The `data` of each event of this type."""
    return [each["data"] for each in server.get(EVENTS)["results"] if each["type"] == event_type]


def end_a_match(player):
    return player.post(f"/matches/{player.create()['id']}/leave")


def deliver():
    """What the dispatcher does, in this thread."""
    feed.number_new()
    for batch in deliveries.take_due():
        deliveries.store(batch, batch.send())
