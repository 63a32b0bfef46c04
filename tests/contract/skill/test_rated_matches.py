from functools import partial

import pytest

from games.models import Match, Skill
from games.services import changes, due, seating, sweeper, timeouts
from games.skill.scales import scale_of
from tests.contract.skill.steps import ended_event, establish, rated_table, skill
from tests.support.client import at_once, move
from tests.support.tables import play_out, post

FIRST = scale_of("sevens").first_rating


def test_a_new_player_has_a_provisional_rating_in_each_game_that_they_know(player):
    assert [each["game"] for each in player.get("/players/me/skill")["results"]] == [
        "sevens",
        "dobon",
    ]
    own = skill(player.at_level(2), "daifugo")
    assert (own["matches"], own["provisional"], own["cpu_ratings"]["normal"]) == (0, True, 1500)


@pytest.mark.parametrize("game", ["sevens", "dobon", "daifugo"])
def test_a_rated_match_changes_the_rating_once_and_says_so_everywhere(player, game):
    player = player.at_level(2)
    before, match = skill(player, game), player.create(game, rated=True, rounds=1)
    assert (match["rated"], match["rating_change"]) == (True, None)
    assert player.refused("GET", f"/matches/{match['id']}/hint")["code"] == "hint_not_allowed"
    while match["status"] == "playing":
        last, match = move(match), player.act(match)
    player.post(*last)
    post(player, match, "leave")
    due.advance(Match.objects.get().id)
    after, change = skill(player, game), match["rating_change"]
    assert (after["rating"], after["matches"]) == (before["rating"] + change, 1)
    assert player.get("/players/me/matches")["results"][0]["rating_change"] == change
    export = player.get("/players/me/export")
    assert export["matches"][0]["rating_change"] == change
    assert round(export["skills"][0]["mu"]) == after["rating"]
    event = ended_event(match)
    assert event["rated"]
    assert [seat["rating_change"] for seat in event["seats"]] == [change, None, None, None]


def test_a_match_is_not_rated_unless_that_was_asked_for(player):
    match = player.finish(player.create())
    assert (match["rated"], match["rating_change"]) == (False, None)
    assert not Skill.objects.exists()


@pytest.mark.parametrize(
    ("path", "body"),
    [
        ("/matches", {"seed": "mine"}),
        ("/matches", {"humans": 2}),
        ("/matches", {"preset": "joker"}),
        ("/matches", {"preset": "basic", "rules": {"starter": "after_dealer"}}),
        ("/matches/quick", {"preset": "tunnel"}),
    ],
)
def test_what_cannot_be_rated_is_refused(player, path, body):
    problem = player.refused("POST", path, {"game": "sevens", "rated": True, **body})
    assert [(each["field"], each["code"]) for each in problem["errors"]] == [
        ("rated", "not_allowed")
    ]
    assert not Match.objects.exists()


def test_rated_and_unrated_quick_matches_wait_apart(api):
    def quick(rated):
        return api.new_player().post("/matches/quick", {"game": "sevens", "rated": rated})

    rated, plain, rated_too, plain_too = map(quick, [True, False, True, None])
    assert rated["id"] == rated_too["id"] != plain["id"] == plain_too["id"]
    assert (rated["rated"], plain["rated"]) == (True, False)


def test_leaving_costs_what_last_place_does_but_only_after_the_start(api, player):
    post(player, player.create(rated=True, humans=2, visibility="public", wait=0), "leave")
    assert skill(player)["matches"] == 0
    match = player.create(rated=True)
    first, second = at_once([partial(post, player, match, "leave")] * 2)
    assert first["rating_change"] == second["rating_change"] < 0
    assert (skill(player)["rating"], skill(player)["matches"]) == (
        FIRST + first["rating_change"],
        1,
    )


def test_abandoning_counts_as_leaving_unless_the_service_failed(api, clock):
    leaver, idler, unlucky = (api.new_player() for _ in range(3))
    post(leaver, leaver.create(rated=True), "leave")
    failed = changes.Change(Match.objects.get(id=unlucky.create(rated=True)["id"]))
    failed.abandon("error")
    failed.save()
    idler.create(rated=True)
    clock.skip(days=31)
    sweeper.sweep()
    assert skill(idler) == skill(leaver)
    assert skill(unlucky)["matches"] == 0


@pytest.mark.parametrize("deleted", [False, True])
def test_whoever_leaves_others_is_rated_at_once_and_not_again(api, deleted):
    match, (goer, *stayers) = rated_table(api, 3)
    lost = post(goer, match, "leave")["rating_change"]
    assert lost < 0
    assert stayers[0].read(match)["rating_change"] is None
    if deleted:
        goer.delete("/players/me")
    match = play_out(match, stayers)
    changes = [each.read(match)["rating_change"] for each in stayers]
    assert [skill(each)["rating"] - FIRST for each in stayers] == changes
    assert [seat["rating_change"] for seat in ended_event(match)["seats"]] == [lost, *changes, None]
    assert list(Skill.objects.values_list("matches", flat=True)) == [1] * (2 if deleted else 3)
    assert api.new_player().read(match)["rating_change"] is None
    post(stayers[0], post(stayers[0], match, "rematch"), "start")
    assert [post(each, match, "rematch")["rated"] for each in stayers] == [False, False]


def test_a_solo_rematch_is_rated_too(player):
    assert post(player, player.finish(player.create(rated=True)), "rematch")["rated"]


def test_a_failure_while_ending_changes_no_rating(player, monkeypatch):
    match = player.create(rated=True)
    with monkeypatch.context() as patched:
        patched.setattr("community.services.studio.events.record", lambda *_: 1 / 0)
        with pytest.raises(ZeroDivisionError):
            seating.leave(
                Match.objects.get().id, Match.objects.get().participants.get().player_id, 1
            )
    assert (skill(player)["matches"], player.read(match)["rating_change"]) == (0, None)


def test_matches_that_end_together_all_count(api):
    first, second = api.new_player(), api.new_player()
    leavings = []
    for host, guest in [(first, second), (second, first)] * 2:
        match = host.create(humans=2, visibility="public", rated=True, wait=0)
        post(guest, match, "join")
        leavings += [partial(post, each, match, "leave") for each in (first, second)]
    changes = [match["rating_change"] for match in at_once(leavings)]
    for player, own in ((first, changes[::2]), (second, changes[1::2])):
        assert (skill(player)["matches"], skill(player)["rating"]) == (4, FIRST + sum(own))


def test_a_match_that_the_clock_played_gains_nothing(player):
    establish(player, 0)
    match = player.create(rated=True, cpu_level="easy", turn_seconds=60, rounds=5)
    while match["status"] == "playing":
        timeouts.time_out(Match.objects.get())
        match = post(player, match, "resume", wait=10)
    assert match["rating_change"] == 0


def test_guests_who_join_and_leave_lift_nobody_past_normal(api):
    match, (host, *guests) = rated_table(api, 4)
    establish(host, 1700)
    for guest in guests:
        post(guest, match, "leave")
    assert play_out(match, [host])["rating_change"] == 0


def test_leaving_a_table_of_newcomers_costs_a_good_player_too(api):
    match, (host, *_) = rated_table(api, 4)
    establish(host, 1700)
    assert post(host, match, "leave")["rating_change"] < 0


def test_losses_cannot_be_put_off_by_starting_ever_more_matches(player, limited, monkeypatch):
    monkeypatch.setattr(seating, "MOST_UNFINISHED_RATED", 2)
    matches = [player.create(rated=True) for _ in range(2)]
    body = {"game": "sevens", "rated": True}
    assert player.refused("POST", "/matches", body)["code"] == "too_many_matches"
    player.create()
    post(player, matches[0], "leave")
    assert player.post("/matches", body)["rated"]
