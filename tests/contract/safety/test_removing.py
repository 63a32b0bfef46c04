"""The host of a waiting table frees a seat."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from config.base import holds
from games.services import archive
from tests.contract.community.steps import field_error
from tests.contract.safety.steps import assert_does_not_exist_for, quick, seated, table
from tests.support.processes import eventually
from tests.support.tables import play_out, post, seat_people, stream, types


@pytest.fixture
def guest(api):
    return api.new_player()


def removal(match, seat=1, **more):
    return "POST", f"/matches/{match['id']}/remove", {"seat": seat, **more}


@pytest.mark.parametrize("visibility", ["public", "private"])
def test_the_seat_is_open_and_the_player_cannot_come_back(player, guest, visibility):
    match = table(player, guest, visibility=visibility)
    after = player.call(*removal(match))
    assert (after["seats"][1]["kind"], types(after)[-1]) == ("open", "seat_left")
    assert_does_not_exist_for(guest, match)
    assert seated(player.read(table(player, guest))) == [player.id, guest.id]


@pytest.mark.parametrize("most_waiting", [0, 20], ids=["archived", "recent"])
def test_it_is_never_among_their_matches(player, guest, monkeypatch, most_waiting):
    monkeypatch.setattr(archive, "MOST_WAITING", most_waiting)
    match = table(player, guest)
    player.call(*removal(match))
    post(player, match, "leave")
    assert guest.get("/matches")["results"] == guest.get("/players/me/matches")["results"] == []
    assert_does_not_exist_for(guest, match)


def test_their_stream_and_their_poll_end(player, guest):
    match = table(player, guest)
    version = guest.read(match)["version"]
    with stream(guest, match) as messages, ThreadPoolExecutor() as threads:
        next(messages)
        poll = threads.submit(guest.read, match, after=version, wait=30)
        eventually(
            lambda: sum(n for id_, n in holds._held.copy().items() if str(id_) == guest.id) == 2
        )
        player.call(*removal(match))
        assert list(messages) == []
        assert poll.result(timeout=5)["events"] == []


def test_a_quick_match_gives_them_another_table(player, guest):
    match = quick(player)
    quick(guest)
    player.call(*removal(match))
    assert seated(quick(guest)) == [guest.id]


def test_a_rematch_gives_them_another_table(api):
    match, (host, guest, friend) = seat_people(api, 3, rounds=1)
    play_out(match, [host, guest, friend])
    again, _ = (post(each, match, "rematch") for each in (host, guest))
    host.call(*removal(again))
    assert seated(post(guest, match, "rematch")) == [guest.id]
    assert post(friend, match, "rematch")["id"] == again["id"]


class TestASecondTap:
    def test_it_changes_nothing_on_an_open_seat(self, player, guest, clock):
        match = table(player, guest, visibility="private")
        first = player.call(*removal(match))
        clock.skip(seconds=11)
        assert player.call(*removal(match))["version"] == first["version"]

    def test_it_spares_a_newcomer_for_ten_seconds(self, api, player, guest, clock):
        match, newcomer = table(player, guest), api.new_player()
        player.call(*removal(match))
        post(newcomer, match, "join")
        assert seated(player.call(*removal(match))) == [player.id, newcomer.id]
        clock.skip(seconds=11)
        assert seated(player.call(*removal(match))) == [player.id]

    def test_naming_the_player_is_exact_at_any_time(self, api, player, guest, clock):
        match, second, third = table(player, guest), api.new_player(), api.new_player()
        for removed, newcomer in ((guest, second), (second, third)):
            player.call(*removal(match, player=removed.id))
            assert post(newcomer, match, "join")["you"] == 1
        clock.skip(seconds=11)
        assert seated(player.call(*removal(match, player=guest.id))) == [player.id, third.id]

    def test_it_succeeds_after_the_start(self, player, guest):
        match = table(player, guest)
        player.call(*removal(match))
        post(player, match, "start")
        assert player.call(*removal(match))["status"] == "playing"


class TestRefusals:
    def test_only_the_host_may(self, api, player, guest):
        match = table(player, guest)
        for other in (guest, api.new_player()):
            assert other.refused(*removal(match, 0))["code"] == "not_host"

    @pytest.mark.parametrize("seat", [0, 3, 4, -1], ids=["own", "CPU", "beyond", "negative"])
    def test_it_must_be_another_persons_seat(self, player, guest, seat):
        match = table(player, guest, humans=3)
        assert field_error(player.refused(*removal(match, seat)))[0] == "seat"

    def test_a_match_in_play_keeps_its_players(self, player, guest):
        match = table(player, guest, humans=2)
        for more in ({}, {"player": guest.id}):
            assert player.refused(*removal(match, **more))["code"] == "match_not_waiting"
