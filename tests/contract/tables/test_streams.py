from contextlib import ExitStack
from threading import Event
from uuid import UUID

import pytest
from django.conf import settings
from django.db import OperationalError

from community.models import Token
from config.base import holds, wakeups
from config.gateway import exchange, waiting
from games.api import following, streams
from games.models import snapshots
from games.services.changes import topic
from tests.support.positions import PLAY_6S, SEVENS_FIRST
from tests.support.processes import eventually
from tests.support.tables import post, seat_people, stream, types


@pytest.fixture
def match(player):
    return player.create(**SEVENS_FIRST)


def path(match):
    return f"/matches/{match['id']}/stream"


def test_it_starts_with_the_match_and_follows_it_to_an_explicit_end(player, match):
    with stream(player, match) as messages:
        assert next(messages)["events"] == []
        finished = player.finish(match)
        events = [event for message in messages for event in message["events"]]
    assert events == player.read(match, after=match["version"])["events"]
    assert events[-1]["type"] == "match_ended"
    again = player.send("GET", path(match), headers={"Last-Event-ID": str(finished["version"])})
    assert again.status_code == 204


def test_a_client_that_drops_after_any_event_resumes_with_no_gap_and_no_repeat(player, match):
    finished = player.finish(match)
    everything = player.read(match, after=0)["events"]
    for seen in range(finished["version"]):
        with stream(player, match, {"Last-Event-ID": str(seen)}, after=0) as messages:
            assert [event for each in messages for event in each["events"]] == everything[seen:]
        assert player.read(match, after=seen, wait=30)["events"] == everything[seen:]


def test_a_client_that_is_up_to_date_gets_heartbeats_and_no_repeat(player, match, monkeypatch):
    monkeypatch.setattr(waiting, "HEARTBEAT_SECONDS", 0.02)
    url = f"/api/v1{path(match)}?after={match['version']}"
    with player.http.stream("GET", url, headers=player.headers) as response:
        assert response.headers["Access-Control-Allow-Origin"] == "*"
        lines = filter(None, response.iter_lines())
        assert [next(lines) for _ in range(4)] == ["retry: 1000", *[": heartbeat"] * 3]


def test_a_bad_last_event_id_is_refused(player, match):
    problem = player.refused("GET", path(match), headers={"Last-Event-ID": "x"})
    assert problem["errors"][0]["field"] == "Last-Event-ID"


def test_a_client_that_stops_reading_is_dropped(player, match, monkeypatch):
    monkeypatch.setattr(exchange, "PATIENCE_SECONDS", 0.2)
    monkeypatch.setattr(waiting, "HEARTBEAT_SECONDS", 0.001)
    monkeypatch.setattr(streams._Feed, "heartbeat", b":" * 4_000_000 + b"\n\n")
    with stream(player, match):
        eventually(lambda: not holds._held, seconds=20)


def test_a_stream_outlasts_a_database_outage(player, match, worker, monkeypatch):
    worker.hold()
    failures, read = [OperationalError] * 2, following._read_matches

    def failing_at_first(held):
        if failures:
            raise failures.pop()
        return read(held)

    with stream(player, match) as messages:
        next(messages)
        monkeypatch.setattr(following, "_read_matches", failing_at_first)
        # As if the move had been made in another process, so that the stream must read it.
        monkeypatch.setattr(following, "FRESH_SECONDS", 0)
        moved = player.act(match, PLAY_6S, wait=0)
        assert (next(messages)["events"], failures) == (moved["events"], [])


def test_heartbeats_go_on_while_the_database_hangs(player, match, monkeypatch):
    thawed, frozen = Event(), Event()
    monkeypatch.setattr(waiting, "HEARTBEAT_SECONDS", 0.02)

    def hang(held):
        frozen.set()
        thawed.wait(30)
        raise OperationalError

    monkeypatch.setattr(following, "_read_matches", hang)
    url = f"/api/v1{path(match)}?after={match['version']}"
    with player.http.stream("GET", url, headers=player.headers) as response:
        wakeups.publish([topic(UUID(match["id"]))])
        assert frozen.wait(10)
        lines = filter(None, response.iter_lines())
        assert [next(lines) for _ in range(20)][1:] == [": heartbeat"] * 19
    thawed.set()


def test_a_silent_stream_ends_when_its_token_is_signed_out(player, match):
    with stream(player, match) as messages:
        next(messages)
        Token.objects.all().delete()
        assert list(messages) == []


def test_a_move_reaches_the_seats_with_no_reading_but_not_a_signed_out_device(api, monkeypatch):
    match, (first, second, third) = seat_people(api, 3, **SEVENS_FIRST)
    monkeypatch.setattr(following.Follower, "behind", lambda held: [])
    read_for, read = [], following._read_matches

    def noting(held):
        read_for.extend(str(hold.audience.player_id) for hold in held)
        return read(held)

    with stream(second, match) as kept, stream(third, match) as signed_out:
        next(kept), next(signed_out)
        monkeypatch.setattr(following, "_read_matches", noting)
        Token.objects.filter(player=third.id).delete()
        first.act(match, PLAY_6S, wait=0)
        assert types(next(kept)) == ["card_played"]
        assert list(signed_out) == []
    assert third.id in read_for
    # With Redis, starting to listen causes a reading too.
    assert settings.REDIS_URL or second.id not in read_for


def test_one_reading_gives_each_viewer_their_own_view(api, monkeypatch):
    match, people = seat_people(api, 4, visibility="public")
    mover = people[match["table"]["turn"]]
    mover_sees = mover.read(match)
    viewers, readings, take = [*people, api.new_player(), api.new_player()], [], snapshots.take
    with ExitStack() as opened:
        streams = [opened.enter_context(stream(each, match)) for each in viewers]
        for messages in streams:
            next(messages)
        monkeypatch.setattr(
            snapshots, "take", lambda *given: readings.append(given) or take(*given)
        )
        mover.act(mover_sees, wait=0)
        told = [next(messages) for messages in streams]
    # The seats are told from the move's own reading, and the two watchers share another.
    assert max(len(given[2]) for given in readings if given[2:]) >= 2
    for viewer, message in zip(viewers, told, strict=True):
        asked = viewer.read(match, after=match["version"])
        assert message | {"server_time": 0} == asked | {"server_time": 0}
    assert [message["you"] for message in told] == [0, 1, 2, 3, None, None]


class TestTickets:
    def test_one_reads_as_its_player_and_holds_no_token(self, api, player, match):
        url = post(player, match, "stream-ticket")["url"]
        assert player.token not in url
        with stream(api, url) as messages:
            assert next(messages)["table"] == match["table"]

    def test_one_is_good_for_nothing_else(self, api, player, match):
        ticket = post(player, match, "stream-ticket")["url"].split("ticket=")[1].split("&")[0]
        for problem in [
            api.refused("GET", path(player.create()), ticket=ticket),
            api.refused("GET", path(match), ticket=ticket[:-2]),
            api.refused("GET", path(match), ticket="あ.あ"),
            api.refused("GET", f"/matches/{match['id']}", ticket=ticket),
            api.refused("GET", "/players/me", headers={"Authorization": f"Bearer {ticket}"}),
        ]:
            assert problem["code"] == "not_authenticated"

    def test_one_ends_with_its_token_even_in_mid_stream(self, api, player, match):
        url = post(player, match, "stream-ticket")["url"]
        with stream(api, url) as messages:
            next(messages)
            Token.objects.all().delete()
            wakeups.publish([topic(UUID(match["id"]))])
            assert list(messages) == []
        assert api.refused("GET", url)["code"] == "not_authenticated"

    def test_the_seat_is_looked_up_on_every_read(self, api, worker):
        match, (first, second) = seat_people(api, 2, **SEVENS_FIRST)
        with stream(api, post(second, match, "stream-ticket")["url"]) as messages:
            assert next(messages)["table"]["hand"]
            post(second, match, "leave")
            left = next(messages)
            assert (types(left), left["you"], left["table"]["hand"]) == (["seat_left"], None, None)
            first.act(match, PLAY_6S)
            assert next(messages)["table"]["hand"] is None
