import pytest

from community.models import CommentFlag, Refusal
from community.services import attention, moderation, switches
from tests.contract.community.steps import (
    aged,
    counts,
    established,
    flag,
    ids,
    list_phrase,
    listed,
    say,
    with_a_match,
)
from tests.support.positions import SEVENS_FIRST


@pytest.fixture
def comment(player):
    return say(player)


def test_one_report_queues_a_comment_and_leaves_it_public(api, comment):
    flag(api.new_player(), comment, "spam")
    [queued] = attention.comments()
    assert (queued.attention, queued.status) == ("reported", "public")
    assert attention.reasons(queued.flags.all()) == [("Spam", 1)]


def test_three_established_players_hold_it(api, player, comment):
    reporters = [established(api) for _ in range(4)]
    for reporter in [reporters[0], reporters[0], reporters[1]]:
        flag(reporter, comment)
    assert counts(api)["comments"] == 1
    flag(reporters[2], comment)
    assert listed(api) == []
    assert [own["status"] for own in listed(player)] == ["held"]
    flag(reporters[2], comment)
    flag(reporters[3], comment)


def test_new_idle_and_own_reports_hold_nothing(api, player, comment):
    for reporter in [
        established(api),
        established(api),
        with_a_match(api.new_player()),
        aged(api.new_player()),
        with_a_match(aged(api.new_player()), status="abandoned"),
        with_a_match(aged(api.new_player()), left=True),
        with_a_match(aged(player)),
    ]:
        flag(reporter, comment)
    assert counts(api)["comments"] == 1


def test_a_report_counts_if_it_is_repeated_once_its_sender_is_established(api, comment):
    reporter = aged(api.new_player())
    flag(reporter, comment)
    assert not CommentFlag.objects.get().trusted
    reporter.finish(reporter.create(**SEVENS_FIRST, cpu_level="easy"))
    flag(reporter, comment)
    assert CommentFlag.objects.get().trusted


def test_an_approved_comment_is_not_held_again(api, comment, moderator):
    reporters = [established(api) for _ in range(4)]
    for reporter in reporters[:3]:
        flag(reporter, comment)
    moderation.approve(ids(comment), by=moderator)
    flag(reporters[0], comment)
    assert not attention.comments()
    flag(reporters[3], comment)
    assert [queued.status for queued in attention.comments()] == ["public"]


def test_a_held_comment_keeps_its_replies_readable_and_its_text_hidden(api, player, comment):
    say(api.new_player(), "Me too", comment)
    for _ in range(3):
        flag(established(api), comment)
    [thread] = listed(api)
    assert (thread["status"], thread["body"], thread["reply_count"]) == ("removed", "", 1)


def test_what_a_player_cannot_see_cannot_be_reported(api, player, comment, moderator):
    moderation.remove(ids(comment), by=moderator)
    switches.hold_new_players(True, by=moderator)
    for hidden in (comment, say(player)):
        path = f"/comments/{hidden['id']}/flags"
        assert api.new_player().refused("POST", path, {"reason": "spam"})["status"] == 404


class TestNames:
    def test_a_reported_player_stays_queued_through_renames(self, api, player, moderator):
        reporter = api.new_player()
        for sender in (reporter, reporter, player):
            sender.post(f"/players/{player.id}/flags", {"reason": "name"})
        player.patch("/players/me", {"name": player.name})
        [reported] = attention.names()
        assert attention.reasons(reported.open_flags) == [("Real name", 1)]
        for name in ("Ace", player.name):
            player.patch("/players/me", {"name": name})
            [renamed] = attention.names()
            assert [each.reason for each in renamed.open_flags] == ["renamed"]
        moderation.dismiss_name_reports(ids(player), by=moderator)
        player.patch("/players/me", {"name": "Ace"})
        assert not attention.names()

    @pytest.mark.parametrize(
        "name", ["運営", "Admin", "example.com", "You", "(ＹＯＵ)", "あなた", "ｱﾅﾀ"]
    )
    def test_a_name_is_screened_when_made_and_when_changed(self, api, player, name):
        assert api.refused("POST", "/players", {"name": name})["code"] == "text_refused"
        assert player.refused("PATCH", "/players/me", {"name": name})["code"] == "text_refused"
        assert player.get("/players/me")["name"] == player.name
        recorded = Refusal.objects.filter(kind="name", text=name).order_by("id")
        assert [refusal.player_id for refusal in recorded] == [None, *ids(player)]

    def test_a_name_may_contain_a_seats_label(self, api):
        assert api.new_player("Young Fox").name == "Young Fox"

    def test_a_suspect_name_is_taken_and_queued(self, api, player):
        list_phrase("zorblat", "suspect")
        api.new_player("Zorblat")
        player.patch("/players/me", {"name": "zorblat"})
        assert {each.name for each in attention.names()} == {"Zorblat", "zorblat"}
