"""What a front-end needs to look back: a match's own facts, the light list and the replay."""

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from config.base.pagination import Span
from games.api.requests import MatchFilter
from games.engine.match import MatchState
from games.models import Match
from games.services import history
from tests.support.positions import PLAY_6S, PLAY_KING, SEVENS_FIRST, dobon_offer
from tests.support.tables import play_out, post, seat_people

MINE = "/players/me/matches"


def replay(player, match, **query):
    return player.get(f"/matches/{match['id']}/replay", **query)["steps"]


class TestTheMatch:
    @pytest.mark.parametrize(
        ("settings", "preset"),
        [
            ({}, "basic"),
            ({"rules": {"joker": "alone"}}, "joker"),
            ({"preset": "joker", "rules": {"joker": "none"}}, "basic"),
            ({"preset": "joker", "rules": {"blocking": False}}, None),
        ],
    )
    def test_the_preset_is_the_one_whose_rules_these_are(self, player, settings, preset):
        assert player.create(wait=0, **settings)["preset"] == preset

    def test_the_end_time_outlasts_a_rematch(self, player, clock):
        match = player.create()
        ended = post(player, match, "leave")
        clock.skip(hours=1)
        post(player, match, "rematch")
        assert match["ended_at"] is None
        assert player.read(match)["ended_at"] == ended["ended_at"] is not None

    def test_so_does_that_of_a_match_that_the_first_release_ended(self, player, clock):
        ended = post(player, player.create(), "leave")
        Match.objects.update(ended_at=None)
        assert player.read(ended)["ended_at"] == ended["ended_at"]
        clock.skip(hours=1)
        post(player, ended, "rematch")
        assert player.read(ended)["ended_at"] == ended["ended_at"]

    def test_the_played_seat_outlasts_leaving_and_shows_no_hand(self, api):
        match, (_, leaver) = seat_people(api, 2, visibility="public")
        left, watched = post(leaver, match, "leave"), api.new_player().read(match)
        assert (left["you"], left["played_seat"], left["table"]["hand"]) == (None, 1, None)
        assert leaver.get("/lobby", status="playing")["results"][0]["played_seat"] == 1
        assert watched["played_seat"] is None

    def test_a_hint_marks_only_the_player_who_took_it(self, api):
        match, (stayer, leaver) = seat_people(api, 2, **SEVENS_FIRST)
        assert not post(leaver, match, "leave")["hinted"]
        assert not stayer.read(match)["hinted"]
        stayer.get(f"/matches/{match['id']}/hint")
        assert stayer.act(stayer.read(match))["hinted"]
        assert post(stayer, match, "leave")["hinted"]
        assert not leaver.read(match)["hinted"]


class TestTheList:
    def test_a_row_agrees_with_its_match_at_every_turn(self, player):
        match = player.create("dobon", seed="history")
        while True:
            assert player.get(MINE)["results"] == [
                {key: match[key] for key in ("id", "game", "status", "round", "rounds")}
                | {key: match[key] for key in ("played_seat", "created_at", "ended_at")}
                | {key: match[key] for key in ("daily", "rated", "rating_change")}
                | {key: match["seats"][0][key] for key in ("rank", "score")}
                | {"your_turn": bool(match["legal_actions"])}
                | {"names": [player.name, "CPU 1", "CPU 2", "CPU 3"]}
            ]
            if match["status"] != "playing":
                break
            match = player.act(match)
        assert match["seats"][0]["rank"] is not None

    def test_each_player_at_a_table_has_a_row_of_their_own(self, api):
        match, people = seat_people(api, 3, **dobon_offer(to=2))
        people[0].act(match, PLAY_KING, wait=0)
        assert [p.get(MINE)["results"][0]["your_turn"] for p in people] == [False, False, True]
        ended = play_out(match, people)
        rows = [row for person in people for row in person.get(MINE)["results"]]
        assert [row["score"] for row in rows] == [seat["score"] for seat in ended["seats"]]

    def test_leaving_is_last_place_and_leaving_a_waiting_room_is_nothing(self, player):
        waiting, played = player.create(humans=2, wait=0), player.create()
        row = player.get(MINE, status="waiting")["results"][0]
        assert (row["round"], row["names"][1], row["your_turn"]) == (0, "", False)
        for match in (waiting, played):
            post(player, match, "leave")
        assert [(row["id"], row["rank"]) for row in player.get(MINE)["results"]] == [
            (played["id"], 4)
        ]

    def test_it_is_filtered_and_paged_by_cursor(self, player):
        made = [player.create(game, wait=0)["id"] for game in ("dobon", "sevens", "dobon")]
        first = player.get(MINE, game="dobon", status="playing", limit=1)
        second = player.get(MINE, game="dobon", limit=1, cursor=first["next_cursor"])
        assert [page["results"][0]["id"] for page in (first, second)] == [made[2], made[0]]
        assert (second["next"], second["next_cursor"]) == (None, None)

    def test_its_rows_take_one_query_and_load_no_state(self, player, monkeypatch):
        for game in ("sevens", "dobon"):
            player.create(game)
        monkeypatch.delattr(MatchState, "load")
        wanted = MatchFilter().wanted(player.id, 1)
        shortlist = history.rows_of(wanted, Span(None, 20, oldest_first=False))
        with CaptureQueriesContext(connection) as queries:
            rows = list(shortlist)
            assert [standing.your_turn for standing in history.standings(rows)] == [True, True]
        assert len(queries) == 1
        assert {"state", "results"} <= rows[0].get_deferred_fields()


class TestTheReplay:
    @pytest.mark.parametrize("game", ["sevens", "dobon"])
    def test_each_round_runs_from_its_deal_to_its_result(self, player, game):
        match, seen = player.create(game, rounds=3, seed="replay"), {}
        while match["status"] == "playing":
            seen[match["round"], match["version"]] = match["table"]
            match = player.act(match)
        rounds = {number: replay(player, match, round=number) for number in (1, 2, 3)}
        tables = {(n, step["version"]): step["table"] for n in rounds for step in rounds[n]}
        assert {key: tables[key] for key in seen} == seen
        for (dealt, *_, last), result in zip(rounds.values(), match["results"], strict=True):
            assert (dealt["seat"], dealt["action"]) == (None, None)
            assert (last["table"], last["hands"]) == (result["table"], result["hands"])
        moves = [step for steps in rounds.values() for step in steps[1:]]
        actions = [{"seat": step["seat"], "action": step["action"]} for step in moves]
        assert actions == player.get(f"/matches/{match['id']}/record")["actions"]

    def test_it_opens_only_once_the_match_is_over(self, api):
        match, (stayer, leaver) = seat_people(api, 2, visibility="public")
        post(leaver, match, "leave")
        assert leaver.refused("GET", f"/matches/{match['id']}/replay")["code"] == "match_not_over"
        post(stayer, match, "leave")
        mine, watched = replay(leaver, match)[0], replay(api.new_player(), match)[0]
        assert mine["table"]["hand"] == mine["hands"][1]
        assert (watched["table"]["hand"], watched["hands"]) == (None, mine["hands"])

    @pytest.mark.parametrize("round_", [0, 2, "last"])
    def test_a_round_that_was_not_dealt_is_refused(self, player, round_):
        match = player.act(player.create(**SEVENS_FIRST, rounds=3), PLAY_6S)
        post(player, match, "leave")
        problem = player.refused("GET", f"/matches/{match['id']}/replay", round=round_)
        assert problem["errors"][0]["field"] == "round"
        assert len(replay(player, match)) == 5

    def test_a_match_that_never_started_has_no_steps(self, player):
        assert replay(player, post(player, player.create(humans=2, wait=0), "leave")) == []
