"""Players who go silent while a table waits."""

from datetime import timedelta

import pytest

from games.api import following
from games.models import Participant
from games.services import sweeper, uptime
from tests.support.processes import eventually
from tests.support.tables import post, refusal, stream, types


@pytest.fixture
def wait(clock, monkeypatch):
    """`wait(100, match, guest)` lets time pass, while only the guest asks about the match."""
    monkeypatch.setattr(uptime, "LONGEST_GAP", timedelta(seconds=9))
    web = uptime.Witness()

    def wait(seconds, match, *present, reachable=True):
        web.confirm()
        for _ in range(seconds // 5):
            clock.skip(seconds=5)
            if reachable:
                web.confirm()
            for player in present:
                player.read(match)
            sweeper.sweep()

    return wait


def quick(player):
    return player.post("/matches/quick", {"game": "sevens"})


def test_a_public_table_closes_when_its_only_player_has_gone(api, player, wait):
    match = player.create(humans=3, visibility="public", wait=0)
    wait(120, match, player)
    assert len(api.new_player().get("/lobby")["results"]) == 1
    wait(100, match)
    assert api.new_player().get("/lobby")["results"] == []
    assert player.read(match)["status"] == "abandoned"
    assert player.get("/players/me/stats")["games"][0]["matches"] == 0


def test_a_joiner_takes_over_a_public_table_from_a_silent_host(api, player, wait):
    match, joiner = player.create(humans=3, visibility="public", wait=0), api.new_player()
    wait(60, match)
    joined = post(joiner, match, "join")
    assert refusal(joiner, match, "start") == "not_host"
    wait(40, match, joiner)
    now = joiner.read(match, after=joined["version"])
    assert (types(now), now["host"], now["seats"][0]["kind"]) == (["seat_left"], 1, "open")
    assert post(joiner, match, "start")["status"] == "playing"


@pytest.mark.parametrize("table", [{}, {"visibility": "public", "turn_seconds": 86_400}])
class TestFriendsAndSlowTables:
    @pytest.fixture
    def seated(self, api, player, table, wait):
        match, guest = player.create(humans=3, wait=0, **table), api.new_player()
        wait(100, match)
        guest.post("/matches/join", {"invite_code": match["invite_code"]})
        wait(80, match, guest)
        return guest.read(match), guest

    def test_a_silent_host_keeps_the_seat_and_the_guest_may_start(self, seated):
        match, guest = seated
        assert (match["host"], match["seats"][0]["away"]) == (1, True)
        for _ in range(2):
            started = post(guest, match, "start")
            assert (started["seats"][0]["kind"], started["seats"][0]["away"]) == ("human", False)

    def test_the_start_ends_being_away_and_renames_nobody(self, player, seated):
        match, guest = seated
        guest.patch("/players/me", {"name": player.name})
        started = post(guest, match, "start", after=match["version"])
        assert types(started)[:2] == ["seat_back", "match_started"]
        assert [seat["name"] for seat in started["seats"][:2]] == [
            player.name,
            f"{player.name} (2)",
        ]

    def test_a_host_who_comes_back_is_the_host_again(self, player, seated):
        match, _ = seated
        back = player.read(match, after=match["version"])
        assert (types(back), back["host"]) == (["seat_back"], 0)

    def test_a_host_may_start_without_having_looked(self, player, seated):
        assert post(player, seated[0], "start")["status"] == "playing"


def test_a_quick_match_starts_without_someone_who_stopped_listening(api, wait):
    goer, stayer, poller = (api.new_player() for _ in range(3))
    match, *_ = map(quick, (goer, stayer, poller))
    for listener in (goer, stayer):
        listener.read(match, after=0, wait=1)
    wait(20, match, stayer)
    started = stayer.read(match)
    assert started["status"] == "playing"
    assert [seat["player"] for seat in started["seats"]] == [None, stayer.id, poller.id, None]


def test_a_quick_match_keeps_a_lone_player_through_a_gap_in_the_network(player, wait):
    match = quick(player)
    player.read(match, after=0, wait=1)
    wait(20, match)
    assert (player.read(match)["status"], player.read(match)["you"]) == ("playing", 0)


def test_a_newcomer_is_not_seated_with_someone_who_has_gone(api, player, wait):
    match, newcomer = quick(player), api.new_player()
    player.read(match, after=0, wait=1)
    wait(10, match)
    assert [seat["player"] for seat in quick(newcomer)["seats"]] == [newcomer.id, None, None, None]


def test_the_servers_own_outage_is_nobodys_silence(player, wait):
    match = player.create(humans=3, visibility="public", wait=0)
    wait(300, match, reachable=False)
    wait(30, match)
    assert player.read(match)["status"] == "waiting"


def test_an_event_source_must_reconnect_to_stay_at_a_public_table(api, player, clock, monkeypatch):
    monkeypatch.setattr(following, "REPORT_SECONDS", 0.02)
    match = player.create(humans=3, visibility="public", wait=0)
    with stream(api, post(player, match, "stream-ticket")["url"]) as messages:
        next(messages)
        clock.skip(seconds=31)
        assert list(messages) == []


def test_an_open_stream_keeps_a_seat_in_a_quick_match(player, monkeypatch):
    monkeypatch.setattr(following, "QUICK_REPORT_SECONDS", 0.02)
    match = quick(player)
    with stream(player, match) as messages:
        next(messages)
        opened_at = Participant.objects.get().heard_at
        assert eventually(lambda: Participant.objects.get().heard_at > opened_at, seconds=8)
