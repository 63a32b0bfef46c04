import unicodedata

import pytest

from games.services import sweeper
from tests.support.client import move
from tests.support.positions import PASS
from tests.support.tables import post, refusal, seat_people, types


def join(player, code):
    return player.post("/matches/join", {"invite_code": code})


def kinds(match):
    return [seat["kind"] for seat in match["seats"]]


@pytest.fixture
def waiting(player):
    return player.create(humans=3, wait=0)


class TestInvitations:
    def test_a_match_for_friends_waits(self, player, waiting):
        assert (waiting["status"], waiting["table"], waiting["turn_seconds"]) == (
            "waiting",
            None,
            30,
        )
        assert kinds(waiting) == ["human", "open", "open", "cpu"]
        assert player.refused("POST", *move(waiting, PASS))["code"] == "match_not_playing"

    def test_seats_go_in_the_order_of_joining_and_the_last_starts_it(self, api, waiting):
        second, third = (join(api.new_player(), waiting["invite_code"]) for _ in range(2))
        assert (second["you"], second["status"]) == (1, "waiting")
        assert (third["you"], third["status"]) == (2, "playing")
        assert types(third)[:5] == ["seat_taken"] * 3 + ["match_started", "round_started"]

    def test_joining_twice_gives_the_same_seat_even_after_the_start(self, api, waiting):
        guests = [api.new_player(), api.new_player()]
        assert [join(guest, waiting["invite_code"])["you"] for guest in guests * 2] == [1, 2, 1, 2]
        late = api.new_player().refused(
            "POST", "/matches/join", {"invite_code": waiting["invite_code"]}
        )
        assert late["code"] == "match_full"

    def test_a_code_may_be_typed_in_any_case_and_width(self, api, waiting):
        code, guest = waiting["invite_code"], api.new_player()
        wide = "".join(chr(ord(character) + 0xFEE0) for character in code.lower())
        assert unicodedata.normalize("NFKC", wide) == code.lower()
        for typed in [
            f" {code[:3]}-{code[3:].lower()}\n",
            f"{wide[:3]}ー{wide[3:6]}\u3000{wide[6:]}",
            f"https://cards.example/play/?from=line#/join/{code}",
            f"https://cards.example/?code={code}&utm_source=line",
            f"「https://cards.example/#/join/{code}」であそぼう。",
            f"コード：{code[:3]}-{code[3:6]}-{code[6:]}",
        ]:
            assert join(guest, typed)["id"] == waiting["id"]

    def test_a_code_of_only_hyphens_finds_no_match_that_lacks_a_code(self, api, player):
        player.post("/matches/quick", {"game": "sevens"})
        assert (
            api.new_player().refused("POST", "/matches/join", {"invite_code": "--"})["status"]
            == 404
        )

    def test_a_preview_names_the_game_and_the_host_and_seats_nobody(self, api, player, waiting):
        invitation = {"invite_code": waiting["invite_code"]}
        assert api.post("/invitations/preview", invitation) == {
            "game": "sevens",
            "host": player.name,
            "status": "waiting",
            "players": 4,
            "open_seats": 2,
            "rounds": waiting["rounds"],
            "preset": "basic",
            "rated": False,
            "match": None,
        }
        assert player.post("/invitations/preview", invitation)["match"] == waiting["id"]
        post(player, waiting, "start")
        started = api.new_player().post("/invitations/preview", invitation)
        assert (started["status"], started["open_seats"]) == ("playing", 0)
        post(player, waiting, "leave")
        assert api.refused("POST", "/invitations/preview", invitation)["status"] == 404

    @pytest.mark.usefixtures("limited")
    def test_the_code_of_a_match_that_is_over_is_no_wrong_guess(self, api, player, waiting):
        post(player, waiting, "leave")
        late, invitation = api.new_player(), {"invite_code": waiting["invite_code"]}
        for _ in range(11):
            assert "is over" in late.refused("POST", "/invitations/preview", invitation)["detail"]

    @pytest.mark.usefixtures("limited")
    @pytest.mark.parametrize("path", ["/matches/join", "/invitations/preview"])
    def test_wrong_guesses_are_limited(self, api, waiting, path):
        guesser = api.new_player()
        guesses = ["WRONG"] * 10 + [waiting["invite_code"]]
        statuses = [
            guesser.refused("POST", path, {"invite_code": guess})["status"] for guess in guesses
        ]
        assert statuses == [404] * 10 + [429]
        assert join(api.new_player(), waiting["invite_code"])["you"] == 1


class TestWaitingRoom:
    def test_a_seat_that_is_left_opens_again_and_the_host_passes_on(self, api, player, waiting):
        guest = api.new_player()
        join(guest, waiting["invite_code"])
        left = post(player, waiting, "leave")
        assert (kinds(left)[0], left["host"], left["invite_code"]) == ("open", 1, None)
        assert player.get("/matches")["results"] == []
        back = join(player, waiting["invite_code"])
        assert (back["you"], back["host"]) == (0, 1)
        assert len(player.get("/matches")["results"]) == 1

    def test_only_the_host_starts_early_and_cpus_fill_the_rest(self, api, player, waiting):
        guest = api.new_player()
        join(guest, waiting["invite_code"])
        assert refusal(guest, waiting, "start") == "not_host"
        assert kinds(post(player, waiting, "start")) == ["human", "human", "cpu", "cpu"]
        assert types(post(player, waiting, "start")).count("match_started") == 1

    def test_a_leave_from_the_waiting_screen_costs_nothing_if_it_comes_late(self, api, waiting):
        early, late = api.new_player(), api.new_player()
        join(early, waiting["invite_code"])
        assert post(early, waiting, "leave", only_if_waiting=True)["you"] is None
        for guest in (late, api.new_player()):
            join(guest, waiting["invite_code"])
        kept = post(late, waiting, "leave", only_if_waiting=True)
        assert (kept["status"], kept["you"]) == ("playing", 1)

    def test_a_host_who_starts_alone_has_no_clock(self, player, waiting):
        started = post(player, waiting, "start", wait=10)
        assert (started["turn_seconds"], started["deadline"]) == (None, None)
        assert started["legal_actions"]


class TestLobby:
    def test_it_lists_public_matches_that_wait(self, api, player, waiting):
        public = player.create(humans=2, visibility="public", wait=0)
        stranger = api.new_player()
        [listed] = stranger.get("/lobby")["results"]
        assert (listed["id"], listed["you"], listed["invite_code"]) == (public["id"], None, None)
        assert stranger.get("/lobby", game="dobon")["results"] == []
        assert post(stranger, listed, "join")["you"] == 1
        assert stranger.get("/lobby")["results"] == []
        assert len(stranger.get("/lobby", status="playing")["results"]) == 1

    def test_a_watcher_sees_no_hand_and_changes_nothing(self, api, worker):
        match, _ = seat_people(api, 2, visibility="public")
        worker.finish()
        watcher = api.new_player()
        seen = watcher.read(match, after=0)
        assert (seen["you"], seen["table"]["hand"], seen["legal_actions"]) == (None, None, [])
        assert [event["hand"] for event in seen["events"] if "hand" in event] == [None]
        assert watcher.refused("POST", *move(seen, PASS))["code"] == "not_your_turn"
        refusals = [
            refusal(watcher, match, verb) for verb in ("join", "start", "resume", "rematch")
        ]
        assert refusals == ["match_full", "not_host", "not_seated", "not_seated"]
        assert post(watcher, match, "leave")["version"] == seen["version"]

    def test_there_are_no_hints_among_people(self, api):
        match, people = seat_people(api, 2)
        assert (
            people[0].refused("GET", f"/matches/{match['id']}/hint")["code"] == "hint_not_allowed"
        )


class TestQuickMatches:
    def quick(self, player, headers=None, **body):
        return player.post("/matches/quick", {"game": "sevens"} | body, headers=headers)

    def test_those_who_want_the_same_rules_meet(self, api, player):
        first = self.quick(player)
        assert self.quick(player)["you"] == 0
        assert self.quick(api.new_player(), preset="basic")["id"] == first["id"]
        assert self.quick(api.new_player(), preset="joker")["id"] != first["id"]
        assert self.quick(api.new_player(), game="dobon")["id"] != first["id"]

    def test_after_20_seconds_cpus_fill_the_open_seats(self, api, player, clock):
        match = self.quick(player, {"Idempotency-Key": "k"})
        clock.skip(seconds=12)
        assert self.quick(api.new_player())["deadline"] == match["deadline"]
        sweeper.sweep()
        assert player.read(match)["status"] == "waiting"
        clock.skip(seconds=9)
        sweeper.sweep()
        retried = self.quick(player, {"Idempotency-Key": "k"})
        assert (retried["id"], kinds(retried)) == (match["id"], ["human", "human", "cpu", "cpu"])

    def test_one_that_everyone_left_is_not_joined(self, api, player):
        left = post(player, self.quick(player), "leave")
        assert self.quick(api.new_player())["id"] != left["id"]
