import pytest

from games.services import sweeper
from tests.support.positions import SEVENS_FIRST
from tests.support.tables import play_out, post, refusal, seat_people, types

SETTINGS = ("game", "rules", "rounds", "visibility", "turn_seconds", "reach_seconds")


@pytest.mark.parametrize("how", ["leaves", "is deleted"])
def test_when_a_player_goes_in_mid_match_the_others_finish_it(api, how):
    match, (goer, *others) = seat_people(api, 3, **SEVENS_FIRST)
    post(goer, match, "leave") if how == "leaves" else goer.delete("/players/me")
    finished = play_out(match, others)
    assert (finished["status"], finished["host"]) == ("finished", 1)
    assert (finished["seats"][0]["kind"], finished["seats"][0]["player"]) == ("cpu", None)


def test_a_finished_match_stays_whole_without_a_deleted_players_name(api):
    match, people = seat_people(api, 2)
    finished = play_out(match, people)
    people[1].delete("/players/me")
    erased = finished["seats"][1] | {"player": None, "name": "Former player"}
    assert people[0].read(match)["seats"][1] == erased
    assert post(people[0], match, "rematch")["status"] == "playing"


class TestRematch:
    def test_it_has_the_same_settings_and_never_the_same_deal(self, player):
        old = player.create(**SEVENS_FIRST, seed="s", cpu_level="easy", turn_seconds=60)
        assert refusal(player, old, "rematch") == "match_not_over"
        player.finish(old)
        new = post(player, old, "rematch")
        assert [new[key] for key in SETTINGS] == [old[key] for key in SETTINGS]
        assert (new["status"], new["practice"], new["seed"]) == ("playing", False, None)
        assert new["seats"][1]["cpu_level"] == "easy"
        assert post(player, old, "rematch")["id"] == player.read(old)["rematch"] == new["id"]

    def test_it_seats_only_those_who_call(self, api):
        old, people = seat_people(api, 3, visibility="public")
        finished = play_out(old, people)
        new = post(people[2], old, "rematch")
        offer = people[0].read(old, after=finished["version"], wait=10)
        assert (types(offer), offer["events"][0]["seat"]) == (["rematch_offered"], 2)
        assert (new["status"], new["you"], new["invite_code"]) == ("waiting", 0, None)
        stranger = api.new_player()
        assert stranger.get("/lobby")["results"] == []
        assert refusal(stranger, new, "join") == "match_full"
        assert post(people[0], old, "rematch")["you"] == 1
        assert [s["kind"] for s in post(people[2], new, "start")["seats"]].count("human") == 2

    def test_whoever_asks_too_late_gets_another_and_the_rest_keep_theirs(self, api):
        old, (first, second, late) = seat_people(api, 3, **SEVENS_FIRST)
        play_out(old, [first, second, late])
        new = post(first, old, "rematch")
        post(second, old, "rematch")
        assert late.read(old)["rematch"] == new["id"]
        post(first, new, "start")
        assert late.read(old)["rematch"] is None
        own = post(late, old, "rematch")
        assert (own["status"], own["you"]) == ("playing", 0)
        offers = [each.read(old)["rematch"] for each in (first, second, late)]
        assert offers == [new["id"], new["id"], own["id"]]
        assert post(second, old, "rematch")["id"] == new["id"]

    @pytest.mark.parametrize("ending", ["left", "finished"])
    def test_one_that_is_over_is_not_offered_or_given_again(self, player, ending):
        old = post(player, player.create(**SEVENS_FIRST), "leave")
        new = post(player, old, "rematch", wait=10)
        post(player, new, "leave") if ending == "left" else player.finish(new)
        assert [match["rematch"] for match in player.get("/matches")["results"]] == [None, None]
        again = post(player, old, "rematch")
        assert (again["status"], again["you"]) == ("playing", 0)
        assert again["id"] != new["id"]

    def test_it_is_not_offered_to_someone_who_left(self, api):
        old, (goer, *others) = seat_people(api, 3, **SEVENS_FIRST)
        post(goer, old, "leave")
        play_out(old, others)
        post(others[0], old, "rematch")
        assert goer.read(old)["rematch"] is None

    def test_after_a_quick_match_it_starts_by_itself(self, api, clock):
        people = [api.new_player(), api.new_player()]
        old, _ = (each.post("/matches/quick", {"game": "sevens"}) for each in people)
        post(people[0], old, "start")
        play_out(old, people)
        new = post(people[0], old, "rematch")
        assert (new["status"], bool(new["deadline"])) == ("waiting", True)
        assert api.new_player().post("/matches/quick", {"game": "sevens"})["id"] != new["id"]
        clock.skip(seconds=21)
        sweeper.sweep()
        assert people[0].read(new)["status"] == "playing"

    def test_one_that_was_called_off_can_be_offered_again(self, api):
        old, (first, second) = seat_people(api, 2)
        play_out(old, [first, second])
        called_off = post(first, post(first, old, "rematch"), "leave")
        assert second.read(old)["rematch"] is None
        new = post(second, old, "rematch")
        assert called_off["id"] != new["id"] == post(first, old, "rematch")["id"]

    def test_a_solo_player_may_give_up_and_start_afresh(self, player):
        left = post(player, player.create(), "leave")
        assert post(player, left, "rematch")["status"] == "playing"


class TestStatistics:
    def sevens(self, player):
        return player.get("/players/me/stats")["games"][0]

    def test_results_are_split_by_whom_they_were_against(self, api):
        match, (me, other) = seat_people(api, 2)
        seats = [
            play_out(match, [me, other])["seats"][0],
            me.finish(me.create(cpu_level="easy"))["seats"][0],
        ]
        me.create()
        stats = self.sevens(me)
        assert (stats["game"], stats["matches"]) == ("sevens", 2)
        assert stats["wins"] == sum(seat["rank"] == 1 for seat in seats)
        assert stats["mean_rank"] == sum(seat["rank"] for seat in seats) / 2
        assert stats["against_people"]["mean_points"] == seats[0]["score"]
        assert stats["by_cpu_level"]["easy"]["mean_points"] == seats[1]["score"]
        assert stats["by_cpu_level"]["normal"]["mean_rank"] is None

    def test_leaving_counts_as_last_place_but_not_before_the_start(self, player):
        post(player, player.create(players=5), "leave")
        post(player, player.create(humans=2, wait=0), "leave")
        assert (self.sevens(player)["matches"], self.sevens(player)["mean_rank"]) == (1, 5)

    def test_practice_and_hinted_matches_do_not_count(self, player):
        player.finish(player.create(seed="practice"))
        hinted = player.create()
        player.get(f"/matches/{hinted['id']}/hint")
        player.finish(hinted)
        assert self.sevens(player)["matches"] == 0

    def test_a_hint_erases_nobodys_leaving(self, api, worker):
        match, (stayer, goer) = seat_people(api, 2)
        post(goer, match, "leave")
        worker.finish()
        stayer.get(f"/matches/{match['id']}/hint")
        post(stayer, match, "leave")
        assert [self.sevens(each)["mean_rank"] for each in (stayer, goer)] == [4, 4]
