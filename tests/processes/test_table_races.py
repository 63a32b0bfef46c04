"""Many people at once, through two web processes."""

from collections import Counter
from contextlib import ExitStack

import pytest

from tests.support.client import Client, at_once
from tests.support.positions import PLAY_6S, SEVENS_FIRST
from tests.support.processes import Web
from tests.support.tables import play_out, post, seat_people, stream, types


@pytest.fixture(scope="module")
def apis(production, tmp_path_factory):
    folder = tmp_path_factory.mktemp("races")
    with ExitStack() as stack:
        webs = [stack.enter_context(Web(folder, **production)) for _ in range(2)]
        yield [Client(web.http) for web in webs]
        assert not any("Traceback" in web.log for web in webs)


@pytest.fixture
def twenty(apis):
    return [apis[number % 2].new_player() for number in range(20)]


def test_twenty_join_for_the_last_seat_and_one_gets_it(apis, twenty):
    body = {"invite_code": apis[0].new_player().create(humans=2, wait=0)["invite_code"]}
    replies = at_once([lambda p=p: p.send("POST", "/matches/join", body) for p in twenty])
    assert Counter(reply.status_code for reply in replies) == {200: 1, 409: 19}


def test_twenty_ask_for_a_quick_match_and_fill_five_tables(twenty):
    replies = at_once([lambda p=p: p.post("/matches/quick", {"game": "sevens"}) for p in twenty])
    assert list(Counter(reply["id"] for reply in replies).values()) == [4] * 5
    assert {p.read(reply)["status"] for p, reply in zip(twenty, replies, strict=True)} == {
        "playing"
    }


def test_everyone_asks_for_a_rematch_at_once_and_there_is_one(apis):
    old, people = seat_people(apis[0], 4, preset="joker", turn_seconds=600)
    play_out(old, people)
    people[1].http = people[3].http = apis[1].http
    replies = at_once([lambda p=p: post(p, old, "rematch") for p in people * 2])
    assert {reply["id"] for reply in replies} == {people[0].read(old)["rematch"]}
    new = people[0].read(replies[0])
    assert (new["status"], new["rules"], new["turn_seconds"]) == ("playing", old["rules"], 600)
    assert new["commitment"] != old["commitment"]


def test_a_move_in_one_process_reaches_a_stream_in_the_other(apis):
    match, (first, second) = seat_people(apis[0], 2, **SEVENS_FIRST)
    second.http = apis[1].http
    with stream(second, match, after=match["version"]) as messages:
        first.act(match, PLAY_6S, wait=0)
        assert types(next(messages)) == ["card_played"]


def test_a_rate_limit_holds_exactly_across_processes(apis):
    guesser = apis[0].new_player()
    twins = [Client(api.http, {"token": guesser.token}) for api in apis]
    guess = {"invite_code": "WRONG"}
    replies = at_once([lambda p=p: p.send("POST", "/matches/join", guess) for p in twins * 15])
    assert Counter(reply.status_code for reply in replies) == {404: 10, 429: 20}
