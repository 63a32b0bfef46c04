"""Matches with several humans."""

import json
from contextlib import contextmanager

from tests.support import documents


def seat_people(api, humans, **settings):
    """A started match as its creator sees it, and its players in the order of their seats."""
    people = [api.new_player(f"Seat {seat}") for seat in range(humans)]
    match = people[0].create(humans=humans, wait=0, **settings)
    for guest in people[1:]:
        guest.post("/matches/join", {"invite_code": match["invite_code"]})
    return people[0].read(match, after=0), people


def play_out(match, people):
    """Everyone plays their first legal action until the match is over."""
    while (match := people[0].read(match))["status"] == "playing":
        views = [(person, person.read(match)) for person in people]
        for person, view in views:
            if view["legal_actions"]:
                person.act(view, wait=0)
                break
        else:
            people[0].read(match, after=match["version"], wait=10)
    return match


def post(player, match, verb, **query):
    return player.post(f"/matches/{match['id']}/{verb}", **query)


def refusal(player, match, verb):
    return player.refused("POST", f"/matches/{match['id']}/{verb}")["code"]


def types(match):
    return [event["type"] for event in match["events"]]


@contextmanager
def stream(client, url, headers=None, **query):
    """The Matches of a stream, as they come. `url` may be a match."""
    if isinstance(url, dict):
        url, headers = f"/api/v1/matches/{url['id']}/stream", client.headers | (headers or {})
    with client.http.stream("GET", url, headers=headers, params=query or None) as response:
        assert response.status_code == 200, response.read()
        assert response.headers["Content-Type"] == "text/event-stream"
        yield _matches(response, client.document)


def _matches(response, document):
    last_id = None
    # Not iter_lines(), which also splits where EventSource does not.
    pending = b""
    for chunk in response.iter_bytes():
        *lines, pending = (pending + chunk).split(b"\n")
        for field, _, value in (line.partition(b": ") for line in lines):
            if field == b"id":
                last_id = int(value)
            elif field == b"data":
                match = json.loads(value)
                document.check(match, "Match")
                if documents.is_level_1(response.request):
                    documents.released().check(match, "Match")
                assert match["version"] == last_id
                yield match
