"""An adult's switches, their PIN, and the console's switch for everyone."""

import logging

import pytest

from community.models import Player, Refusal
from community.services import pins, switches
from tests.contract.community.steps import COMMENTS, field_error, list_phrase, listed, say
from tests.contract.safety.steps import (
    SAFETY,
    block,
    invitation,
    lobby,
    quick,
    seated,
    sweep_after,
    table,
    ways_in,
)
from tests.support.tables import play_out, post, seat_people, stream

DEFAULTS = {"strangers": True, "comments": True, "listed": False, "has_pin": False}
PIN = "48217395"


def refusal(player, **body):
    return player.refused("PATCH", SAFETY, body)["code"]


def test_a_change_leaves_the_rest_and_other_players_alone(api, player):
    assert player.get(SAFETY) == player.patch(SAFETY, {}) == DEFAULTS
    player.patch(SAFETY, {"listed": True})
    changed = player.patch(SAFETY, {"comments": False, "listed": None})
    assert changed == player.get(SAFETY) == DEFAULTS | {"listed": True, "comments": False}
    assert api.new_player().get(SAFETY) == DEFAULTS


class TestThePin:
    @pytest.fixture
    def locked(self, player):
        assert player.patch(SAFETY, {"strangers": False, "new_pin": PIN})["has_pin"]
        return player

    def test_a_change_needs_it(self, locked):
        for given in ({}, {"pin": "0000"}, {"pin": ""}, {"new_pin": PIN}):
            assert refusal(locked, strangers=True, **given) == "wrong_pin"
        assert refusal(locked, new_pin="0000") == "wrong_pin"
        assert not locked.get(SAFETY)["strangers"]
        assert locked.patch(SAFETY, {"strangers": True, "pin": PIN})["strangers"]

    def test_a_new_one_replaces_it_in_either_width(self, locked):
        locked.patch(SAFETY, {"pin": PIN, "new_pin": "０１２３"})
        assert refusal(locked, pin=PIN) == "wrong_pin"
        assert locked.patch(SAFETY, {"pin": "0123"})["has_pin"]

    def test_setting_one_can_be_repeated(self, locked):
        assert locked.patch(SAFETY, {"strangers": False, "new_pin": PIN})["has_pin"]
        change = {"listed": True, "pin": PIN, "new_pin": "0123"}
        assert locked.patch(SAFETY, change) == locked.patch(SAFETY, change)

    @pytest.mark.parametrize("new_pin", ["", "123", "123456789", "12a4", "1234\n", 1234])
    def test_it_has_four_to_eight_digits(self, player, new_pin):
        assert field_error(player.refused("PATCH", SAFETY, {"new_pin": new_pin}))[0] == "new_pin"

    @pytest.mark.parametrize("field", ["pin", "new_pin"])
    def test_wrong_guesses_lock_out_even_the_right_one(self, locked, limited, field):
        for _ in range(6):
            locked.patch(SAFETY, {"pin": PIN})
            assert refusal(locked, listed=True) == "wrong_pin"
        assert [refusal(locked, **{field: "0000"}) for _ in range(5)] == ["wrong_pin"] * 5
        assert refusal(locked, pin=PIN) == "rate_limited"

    def test_it_is_salted_and_never_logged(self, api, caplog):
        with caplog.at_level(logging.DEBUG):
            for _ in range(2):
                api.new_player().patch(SAFETY, {"new_pin": PIN})
        stored = set(Player.objects.values_list("pin_hash", flat=True))
        assert len(stored) == 2
        assert PIN not in f"{stored}{caplog.text}"

    def test_one_that_is_set_in_mid_request_guards_that_request_too(self, player, monkeypatch):
        hashed = pins.hashed

        def overtaken(pin):
            Player.objects.filter(id=player.id).update(pin_hash=hashed(PIN))
            return hashed(pin)

        monkeypatch.setattr(pins, "hashed", overtaken)
        assert refusal(player, new_pin="0000") == "wrong_pin"


class TestCommentsOff:
    def test_every_way_of_reading_is_empty(self, api, player):
        own = say(player)
        say(api.new_player(), parent=own)
        player.patch(SAFETY, {"comments": False})
        for path in (COMMENTS, "/players/me/comments", f"/comments/{own['id']}/replies"):
            assert player.get(path) == {"results": [], "next": None, "next_cursor": None}
        assert player.at_level(2).refused("GET", f"/comments/{own['id']}")["code"] == "restricted"
        assert listed(api)[0]["reply_count"] == 1

    def test_nothing_is_posted_or_kept(self, api, player):
        list_phrase("zorblat")
        player.patch(SAFETY, {"comments": False})
        old, new = (
            player.at_level(n).refused("POST", COMMENTS, {"body": "zorblat"}) for n in (1, 2)
        )
        assert (old["code"], new["code"]) == ("comments_closed", "restricted")
        assert old["detail"] == new["detail"]
        assert listed(api) == list(Refusal.objects.all()) == []

    def test_a_retry_brings_no_replies_and_deleting_still_works(self, api, player):
        own = player.post(COMMENTS, {"body": "Fun"})
        say(api.new_player(), parent=own)
        player.patch(SAFETY, {"comments": False})
        assert player.post(COMMENTS, {"body": "Fun"}) == own
        player.delete(f"/comments/{own['id']}")
        assert listed(api)[0]["status"] == "removed"


@pytest.fixture(params=["an adult's switch", "the console's switch"])
def turn_off(request, moderator):
    """A function that turns play with strangers off for a player."""
    if request.param == "an adult's switch":
        return lambda player: player.patch(SAFETY, {"strangers": False})
    return lambda player: switches.allow_public_play(False, by=moderator)


class TestStrangersOff:
    def test_every_way_to_them_is_refused_at_each_level(self, api, player, turn_off):
        host = api.new_player()
        match = table(host)
        block(host, player)
        turn_off(player)
        for request in [
            *ways_in(match),
            ("GET", "/lobby"),
            ("POST", "/matches/quick", {"game": "sevens"}),
            ("POST", "/matches", {"game": "sevens", "visibility": "public"}),
        ]:
            old, new = (player.at_level(level).refused(*request) for level in (1, 2))
            assert (old["code"], new["code"], old["status"]) == ("not_seated", "restricted", 403)
            assert old["detail"] == new["detail"]
        assert player.get("/matches")["results"] == []

    def test_cpus_and_invited_friends_are_left(self, api, player, turn_off):
        turn_off(player)
        friend = api.new_player()
        assert player.create()["status"] == "playing"
        match = play_out(table(friend, player, humans=2, visibility="private"), [friend, player])
        assert post(player, match, "rematch")["status"] == "waiting"

    def test_a_match_in_play_goes_on_but_has_no_rematch(self, api, turn_off):
        match, people = seat_people(api, 2, visibility="public", rounds=1)
        turn_off(people[0])
        assert play_out(match, people)["status"] == "finished"
        refused = people[0].at_level(2).refused("POST", f"/matches/{match['id']}/rematch")
        assert refused["code"] == "restricted"

    def test_a_quick_match_has_no_rematch(self, api, player, turn_off):
        other = api.new_player()
        match, _ = quick(player), quick(other)
        play_out(post(player, match, "start"), [player, other])
        post(other, match, "rematch")
        turn_off(player)
        assert player.read(match)["rematch"] is None
        assert player.refused("POST", f"/matches/{match['id']}/rematch")["status"] == 403

    def test_a_watchers_stream_ends_with_nothing_more(self, api, player, turn_off):
        host, guest = api.new_player(), api.new_player()
        match = table(host, guest)
        with stream(player, match) as messages:
            next(messages)
            turn_off(player)
            post(guest, match, "leave")
            assert list(messages) == []


def test_an_adults_switch_gives_up_the_waiting_seats_among_strangers(api, player):
    other = api.new_player()
    public, invited = (table(other, player, visibility=each) for each in ("public", "private"))
    waiting, _ = quick(other), quick(player)
    player.patch(SAFETY, {"strangers": False})
    assert seated(other.read(public)) == seated(other.read(waiting)) == [other.id]
    assert seated(other.read(invited)) == [other.id, player.id]


class TestTheConsolesSwitch:
    def test_the_service_reports_it(self, api, player, moderator):
        for allowed in (False, True):
            switches.allow_public_play(allowed, by=moderator)
            assert api.get("/service")["public_play"] is allowed
            assert player.get(SAFETY) == DEFAULTS
        assert lobby(player) == []

    def test_waiting_tables_close_and_never_start(self, api, player, moderator, clock):
        other = api.new_player()
        public, invited = (table(player, other, visibility=each) for each in ("public", "private"))
        waiting, _ = quick(player), quick(other)
        switches.allow_public_play(False, by=moderator)
        assert player.refused("POST", f"/matches/{public['id']}/start")["status"] == 403
        sweep_after(clock, seconds=21)
        statuses = [player.read(match)["status"] for match in (public, waiting, invited)]
        assert statuses == ["abandoned", "abandoned", "waiting"]
        assert api.new_player().post("/matches/join", invitation(invited))["you"] == 2
