from hashlib import sha256

import pytest

from games.services import seating
from tests.support.positions import SEVENS_FIRST


def test_only_the_game_is_required(player):
    response = player.send("POST", "/matches", {"game": "sevens"})
    match = response.json()
    assert response.status_code == 201
    assert response.headers["Location"] == f"/api/v1/matches/{match['id']}"
    assert (match["status"], match["you"], match["host"], match["round"]) == ("playing", 0, 0, 1)
    assert (match["turn_seconds"], match["reach_seconds"], match["deadline"]) == (None, 5, None)
    assert [(seat["kind"], seat["cpu_level"]) for seat in match["seats"]] == [
        ("human", None),
        *[("cpu", "normal")] * 3,
    ]


def test_the_reply_has_the_deal_and_all_that_followed(player):
    match = player.create("dobon")
    types = [event["type"] for event in match["events"]]
    assert types[:3] == ["seat_taken", "match_started", "round_started"]
    assert [event["seq"] for event in match["events"]] == list(range(1, match["version"] + 1))
    assert match["legal_actions"]


def test_rules_override_the_preset_and_a_pass_limit_may_be_a_number(player):
    rules = player.create(preset="joker_tunnel", rules={"pass_limit": 5, "joker": "pair"})["rules"]
    assert (rules["pass_limit"], rules["joker"], rules["ace_king"]) == ("5", "pair", "tunnel")


def test_null_is_the_same_as_absent(player):
    nulls = dict.fromkeys(["players", "humans", "cpu_level", "rounds", "preset", "seed", "deck"])
    assert player.create(**nulls, rules={"joker": None})["rules"] == player.create()["rules"]


def test_the_seed_is_secret_until_the_end_and_then_fits_the_commitment(player):
    started = player.create()
    assert (started["seed"], started["practice"]) == (None, False)
    seed = player.finish(started)["seed"]
    assert len(bytes.fromhex(seed)) == 32
    assert sha256(seed.encode()).hexdigest() == started["commitment"]


def test_a_practice_seed_is_shown_and_always_deals_the_same(player):
    first, second = (player.create(seed="れんしゅう") for _ in range(2))
    assert (first["seed"], first["practice"]) == ("れんしゅう", True)
    assert first["events"][2] == second["events"][2]


def test_a_practice_deck_gives_seat_0_the_top_card(player):
    match = player.create(**SEVENS_FIRST)
    assert (match["practice"], match["table"]["dealer"]) == (True, 3)
    assert set(match["events"][2]["hand"]) == set(SEVENS_FIRST["deck"][::4])


class TestIdempotency:
    def create(self, player, body=None):
        body = body or {"game": "sevens", "rounds": 1}
        return player.send("POST", "/matches", body, headers={"Idempotency-Key": "k"}, wait=10)

    def test_a_retry_returns_the_first_match_as_it_is_now(self, player):
        moved = player.act(self.create(player).json())
        again = self.create(player, {"rounds": 1, "game": "sevens", "seed": None}).json()
        assert (again["id"], again["version"]) == (moved["id"], moved["version"])
        assert len(player.get("/matches")["results"]) == 1

    def test_the_same_key_with_another_body_is_refused(self, player):
        self.create(player)
        assert self.create(player, {"game": "dobon"}).json()["code"] == "idempotency_key_reused"

    def test_a_refused_request_does_not_use_up_its_key(self, player):
        assert self.create(player, {"game": "sevens", "rounds": 2}).status_code == 400
        assert self.create(player).status_code == 201

    def test_keys_belong_to_one_player(self, api, player):
        assert self.create(player).json()["id"] != self.create(api.new_player()).json()["id"]

    def test_a_key_lasts_a_day(self, player, clock):
        first = self.create(player).json()["id"]
        clock.skip(hours=23)
        assert self.create(player).json()["id"] == first
        clock.skip(hours=2)
        assert self.create(player).json()["id"] != first


@pytest.mark.usefixtures("limited")
class TestUnfinishedCap:
    @pytest.fixture(autouse=True)
    def _small_cap(self, monkeypatch):
        monkeypatch.setattr(seating, "MOST_UNFINISHED", 3)

    def test_one_more_abandons_the_longest_idle_solo_match(self, player):
        matches = [player.create() for _ in range(3)]
        player.act(matches[0])
        player.create()
        assert [player.read(m)["status"] for m in matches] == ["playing", "abandoned", "playing"]

    def test_matches_that_are_over_do_not_count(self, player):
        kept = player.create()
        for _ in range(3):
            player.post(f"/matches/{player.create()['id']}/leave")
        assert player.read(kept)["status"] == "playing"

    def test_with_no_solo_match_to_abandon_it_is_refused(self, player):
        for _ in range(3):
            player.create(humans=2, wait=0)
        assert player.refused("POST", "/matches", {"game": "sevens"})["code"] == "too_many_matches"

    def test_turning_rate_limits_off_lifts_it(self, player, settings):
        settings.RATE_LIMITS = False
        assert [player.read(m)["status"] for m in [player.create() for _ in range(4)]] == [
            "playing"
        ] * 4
