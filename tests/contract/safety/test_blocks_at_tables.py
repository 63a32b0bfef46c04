"""Two players with a block between them never come to sit together, or to watch each other."""

from functools import partial

import pytest

from games.models import Match
from tests.contract.safety.steps import (
    assert_does_not_exist_for,
    block,
    invitation,
    lobby,
    quick,
    seated,
    sweep_after,
    table,
)
from tests.support.client import at_once
from tests.support.tables import play_out, post, seat_people, stream


@pytest.fixture(params=["the first blocked", "the second blocked"])
def apart(request, api):
    pair = api.new_player(), api.new_player()
    block(*(pair if request.param == "the first blocked" else pair[::-1]))
    return pair


@pytest.mark.parametrize("visibility", ["public", "private"])
def test_a_table_does_not_exist_while_the_other_sits_there(player, apart, visibility):
    sitter, other = apart
    match = table(player, sitter, visibility=visibility)
    assert_does_not_exist_for(other, match)
    post(sitter, match, "leave")
    assert seated(other.post("/matches/join", invitation(match))) == [player.id, other.id]
    assert_does_not_exist_for(sitter, match)


def test_a_match_in_play_is_hidden_and_the_lobby_keeps_full_pages(player, apart):
    sitter, other = apart
    shown, hidden = table(player, humans=1), table(sitter, player, humans=2)
    assert_does_not_exist_for(other, hidden)
    assert lobby(other, status="playing", limit=1) == [shown["id"]]


def test_a_refused_code_counts_as_a_wrong_guess(apart, limited):
    sitter, other = apart
    code = invitation(table(sitter))
    statuses = [other.send("POST", "/matches/join", code).status_code for _ in range(11)]
    assert statuses == [404] * 10 + [429]


def test_a_watchers_stream_ends_with_nothing_more(api, player):
    watcher, match = api.new_player(), table(player)
    with stream(watcher, match) as messages:
        next(messages)
        block(player, watcher)
        post(api.new_player(), match, "join")
        assert list(messages) == []


def test_a_match_in_play_goes_on(api):
    match, people = seat_people(api, 2, visibility="public", rounds=1)
    block(*people)
    assert play_out(match, people)["status"] == "finished"
    assert people[1].send("GET", f"/matches/{match['id']}/record").status_code == 200


class TestBlockingAtAWaitingTable:
    def test_a_host_keeps_the_table(self, api, player):
        guest = api.new_player()
        match = table(player, guest)
        block(player, guest)
        assert seated(player.read(match)) == [player.id]
        assert_does_not_exist_for(guest, match)
        post(player, match, "leave")
        assert guest.get("/matches")["results"] == []
        assert_does_not_exist_for(guest, match)

    def test_a_guest_who_stands_in_as_the_host_cannot_take_the_table(self, api, player):
        guest = api.new_player()
        match = table(player, guest, visibility="private")
        first, *others = Match.objects.get().seats
        Match.objects.update(seats=[first | {"away": True}, *others])
        assert guest.read(match)["host"] == 1
        removal = "POST", f"/matches/{match['id']}/remove", {"seat": 0}
        assert guest.refused(*removal)["code"] == "not_host"
        block(player, guest)
        assert seated(player.read(match)) == [player.id]

    def test_a_guest_gets_up(self, api, player):
        guest, other = api.new_player(), api.new_player()
        match = table(player, guest, other)
        block(guest, other)
        assert seated(other.read(match)) == [player.id, other.id]


class TestQuickMatches:
    def test_each_gets_a_table_and_keeps_it(self, apart):
        first, second = (quick(each) for each in apart)
        assert [seated(first), seated(second)] == [[each.id] for each in apart]
        assert second["status"] == "waiting"
        assert second["preset"] == first["preset"]
        post(apart[0], first, "leave")
        assert quick(apart[1])["id"] == second["id"]

    def test_others_fill_the_older_table_and_then_the_further_one(self, api, apart):
        first, second = (quick(each)["id"] for each in apart)
        assert [quick(api.new_player())["id"] for _ in range(4)] == [first] * 3 + [second]

    def test_a_further_table_starts_by_itself(self, apart, clock):
        matches = [quick(each) for each in apart]
        sweep_after(clock, seconds=21)
        assert apart[1].read(matches[1])["status"] == "playing"

    def test_an_earlier_release_finds_one_table_for_the_preset(self, apart):
        first, _ = (quick(each) for each in apart)
        found = Match.objects.get(status="waiting", quick_preset=first["preset"])
        assert str(found.id) == first["id"]


class TestRematches:
    @pytest.fixture
    def ended(self, api):
        match, people = seat_people(api, 3, rounds=1)
        return play_out(match, people), people

    def test_the_blockers_table_does_not_wait_for_the_other(self, ended):
        match, (blocker, blocked, friend) = ended
        block(blocker, blocked)
        again = post(blocker, match, "rematch")
        assert blocked.read(match)["rematch"] is None
        assert blocked.refused("GET", f"/matches/{again['id']}")["status"] == 404
        assert seated(post(blocked, match, "rematch")) == [blocked.id]
        assert friend.read(match)["rematch"] == again["id"]
        joined = post(friend, match, "rematch")
        assert (joined["status"], seated(joined)) == ("playing", [blocker.id, friend.id])

    def test_asking_first_shows_nothing_of_the_block(self, ended):
        match, (blocker, blocked, _) = ended
        block(blocker, blocked)
        again = post(blocked, match, "rematch")
        assert [seat["kind"] for seat in again["seats"]] == ["human", "open", "open", "cpu"]
        assert seated(post(blocker, match, "rematch")) == [blocker.id]


class TestRaces:
    def test_only_one_of_two_gets_a_seat(self, player, apart):
        for _ in range(3):
            match = table(player)
            joins = [partial(each.send, "POST", f"/matches/{match['id']}/join") for each in apart]
            assert sorted(reply.status_code for reply in at_once(joins)) == [200, 404]

    def test_a_block_and_a_join_at_once_leave_them_apart(self, api, player):
        for _ in range(5):
            other, match = api.new_player(), table(player)
            join = partial(other.send, "POST", f"/matches/{match['id']}/join")
            at_once([join, partial(block, player, other)])
            assert seated(player.read(match)) == [player.id]

    def test_players_who_all_block_each_other_get_a_quick_match_each(self, api):
        people = [api.new_player() for _ in range(4)]
        for number, person in enumerate(people):
            for other in people[:number]:
                block(person, other)
        matches = at_once([partial(quick, person) for person in people])
        assert [seated(match) for match in matches] == [[person.id] for person in people]
