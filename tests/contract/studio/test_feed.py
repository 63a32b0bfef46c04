from concurrent.futures import ThreadPoolExecutor
from threading import Event

import pytest
from django.db import connection, transaction

from community.models import ServerEvent
from community.services import purging
from community.services.studio import news
from games.models import Match
from games.services import seating
from tests.contract.community.steps import field_error, ids
from tests.contract.studio.steps import EVENTS, end_a_match, sign_in, told
from tests.support.tables import play_out, post, seat_people


def test_a_finished_match_gives_each_seats_result(server):
    player = sign_in(server, "user-1")
    match = player.finish(player.create("dobon", rounds=1, cpu_level="easy", seed="x"))
    [ended] = told(server, "match.ended")
    seats = ended.pop("seats")
    kind = {"practice": True, "rated": False, "daily": None}
    assert ended == {"match": match["id"], "game": "dobon", "status": "finished", **kind}
    [last] = [e for e in player.read(match, after=0)["events"] if e["type"] == "match_ended"]
    assert [seat["rank"] for seat in seats] == last["ranks"]
    assert [seat["score"] for seat in seats] == last["scores"]
    who = [(seat["player"], seat["external_id"], seat["left"]) for seat in seats]
    assert who == [(player.id, "user-1", False), *[(None, None, False)] * 3]


def test_a_player_who_left_is_last(api, server):
    match, (stays, leaves) = seat_people(api, 2, game="dobon", rounds=1, cpu_level="easy")
    post(leaves, match, "leave")
    assert told(server, "match.ended") == []
    play_out(match, [stays])
    seat = told(server, "match.ended")[0]["seats"][1]
    assert (seat["player"], seat["left"], seat["rank"]) == (leaves.id, True, 4)


def test_an_abandoned_match_is_told_once(server, player):
    post(player, end_a_match(player), "leave")
    post(player, player.create(humans=2, wait=0), "leave")
    played, never_dealt = told(server, "match.ended")
    assert played["status"] == never_dealt["status"] == "abandoned"
    assert [(seat["left"], seat["rank"]) for seat in played["seats"][:2]] == [
        (True, 4),
        (False, None),
    ]
    assert {(seat["player"], seat["score"]) for seat in never_dealt["seats"]} == {(None, None)}


def test_the_event_and_its_cause_commit_together(server, player):
    match = player.create()

    def leave_and_fail():
        with transaction.atomic():
            seating.leave(*ids(match, player), level=2)
            assert ServerEvent.objects.exists()
            raise ConnectionError

    with pytest.raises(ConnectionError):
        leave_and_fail()
    assert (Match.objects.get().status, told(server, "match.ended")) == ("playing", [])


def test_last_leads_through_every_event_once(server, player):
    empty = server.get(EVENTS)
    ended, read, last = [end_a_match(player)["id"] for _ in range(5)], [], empty["last"]
    while (page := server.get(EVENTS, after=last, limit=2))["results"]:
        read += page["results"]
        last = page["last"]
    assert [event["data"]["match"] for event in read] == ended
    assert page["last"] == last
    assert server.get(EVENTS)["results"] == read


def test_an_event_that_commits_late_is_not_skipped(postgresql, server, player):
    written, may_commit = Event(), Event()

    def write_slowly():
        with transaction.atomic():
            news.imported_comments_joined_the_queue()
            written.set()
            may_commit.wait(10)
        connection.close()

    with ThreadPoolExecutor() as threads:
        slow = threads.submit(write_slowly)
        written.wait(10)
        end_a_match(player)
        first = server.get(EVENTS)
        may_commit.set()
        slow.result()
    second = server.get(EVENTS, after=first["last"])
    types = [[event["type"] for event in page["results"]] for page in (first, second)]
    assert types == [["match.ended"], ["moderation.needed"]]


def test_events_last_30_days_and_an_old_last_still_works(server, player, clock):
    end_a_match(player)
    last = server.get(EVENTS)["last"]
    clock.skip(days=29)
    purging.purge()
    assert len(told(server, "match.ended")) == 1
    clock.skip(days=2)
    purging.purge()
    assert not ServerEvent.objects.exists()
    end_a_match(player)
    assert len(server.get(EVENTS, after=last)["results"]) == 1


def test_a_clock_that_goes_back_skips_nothing(server, player, clock):
    end_a_match(player)
    last = server.get(EVENTS)["last"]
    clock.skip(hours=-1)
    end_a_match(player)
    assert len(server.get(EVENTS, after=last)["results"]) == 1


def test_a_made_up_after_is_refused(server):
    for after in ("latest", "-1", "9" * 19):
        assert field_error(server.refused("GET", EVENTS, after=after)) == ("after", "bad_format")
