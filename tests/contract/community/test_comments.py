from datetime import timedelta

import pytest
from limits import parse

from community.api import comments as routes
from community.models import Comment, Refusal
from community.services import attention, moderation, switches, undoing
from tests.contract.community.steps import (
    COMMENTS,
    aged,
    bodies,
    counts,
    every_page,
    field_error,
    ids,
    list_phrase,
    listed,
    say,
)
from tests.support import snapshots

KEY = {"Idempotency-Key": "tap"}


def test_a_comment_is_public_at_once(api, player):
    comment = say(player, "たのしかった！")
    assert comment["author"] == {"id": player.id, "name": player.name, "staff": False}
    assert (comment["status"], comment["game_version"]) == ("public", "1.0.0")
    assert comment["yours"]
    assert listed(player) == [comment]
    assert listed(api) == listed(api.new_player()) == [comment | {"yours": False}]
    assert api.get("/games/dobon/comments")["results"] == []


@pytest.mark.parametrize("body", ["<b>7</b> &amp; **8**", " ｱｲｳ\r\n\x1b\u202e ", "🃏" * 500])
def test_a_body_comes_back_as_typed(api, player, body):
    assert say(player, body)["body"] == body
    assert bodies(listed(api)) == [body]


def test_pages_are_newest_first_and_a_new_comment_shifts_none(api, player):
    for n in range(5):
        say(player, f"Round {n}")
    pages = every_page(api, COMMENTS, limit=2)
    first = next(pages)
    say(player, "Late")
    assert bodies([first, *pages]) == [f"Round {n}" for n in (4, 3, 2, 1, 0)]


def test_a_list_takes_the_same_queries_however_long(api, player, queries):
    def cost():
        with queries() as made:
            listed(player)
            player.get(f"/comments/{first['id']}/replies")
            counts(api)
        return len(made)

    first = say(player)
    say(player, parent=first)
    few = cost()
    for other in [api.new_player() for _ in range(5)]:
        say(other, parent=first)
        say(other, parent=say(other))
    assert cost() == few > 0


class TestReplies:
    def test_a_list_shows_the_first_three(self, api, player):
        parent = say(player)
        for n in range(5):
            say(player, f"Reply {n}", parent)
        [thread] = listed(api)
        assert thread["reply_count"] == 5
        assert bodies(thread["replies"]) == ["Reply 0", "Reply 1", "Reply 2"]
        replies = list(every_page(api, f"/comments/{parent['id']}/replies", limit=2))
        assert bodies(replies) == [f"Reply {n}" for n in (4, 3, 2, 1, 0)]
        assert {reply["parent"] for reply in replies} == {parent["id"]}

    def test_they_are_one_level_deep(self, player):
        reply = say(player, parent=say(player))
        problem = player.refused("POST", COMMENTS, {"body": "Hi", "parent": reply["id"]})
        assert field_error(problem) == ("parent", "too_deep")

    def test_the_parent_must_be_readable_and_of_the_same_game(self, player, moderator):
        removed, other_game = say(player), player.post("/games/dobon/comments", {"body": "Fun"})
        moderation.remove(ids(removed), by=moderator)
        for parent in (removed, other_game):
            problem = player.refused("POST", COMMENTS, {"body": "Hi", "parent": parent["id"]})
            assert field_error(problem) == ("parent", "not_found")

    def test_staff_are_marked_and_not_named(self, api, player, moderator):
        moderation.reply(ids(say(player)), "Thank you!", by=moderator)
        [reply] = api.get(COMMENTS, lang="ja")["results"][0]["replies"]
        assert reply["author"] == {"id": None, "name": "運営", "staff": True}
        assert not reply["yours"]
        assert player.refused("DELETE", f"/comments/{reply['id']}")["code"] == "not_your_comment"


class TestDeleting:
    def test_the_text_is_gone_from_every_table(self, api, player, moderator):
        list_phrase("zorb", "suspect")
        comment = say(player, "ZORB was here")
        moderation.remove(ids(comment), by=moderator)
        player.delete(f"/comments/{comment['id']}")
        assert "ZORB" not in repr(snapshots.contents())
        assert listed(api) == []
        assert player.refused("DELETE", f"/comments/{comment['id']}")["code"] == "not_found"
        assert api.refused("GET", f"/comments/{comment['id']}/replies")["code"] == "not_found"

    def test_a_placeholder_stays_for_as_long_as_its_replies(self, api, player):
        parent, other = say(player), api.new_player()
        reply = say(other, "Me too", parent)
        player.delete(f"/comments/{parent['id']}")
        [thread] = listed(player)
        assert (thread["status"], thread["body"], thread["author"]) == ("removed", "", None)
        assert bodies(thread["replies"]) == ["Me too"]
        other.delete(f"/comments/{reply['id']}")
        assert listed(api) == []

    def test_a_removed_comment_shows_nothing_even_to_its_author(self, player, moderator):
        parent = say(player)
        say(player, parent=parent)
        moderation.remove(ids(parent), by=moderator)
        [thread] = listed(player)
        assert (thread["body"], thread["author"], thread["yours"]) == ("", None, False)


def test_counts_equal_what_is_visible_after_every_kind_of_change(api, player, moderator):
    def check(expected):
        threads = listed(api)
        assert all(thread["reply_count"] == len(thread["replies"]) for thread in threads)
        shown = [c for thread in threads for c in (thread, *thread["replies"]) if c["body"]]
        assert counts(api)["comments"] == len(shown) == expected

    other, parents = api.new_player(), [say(player) for _ in range(3)]
    replies = [say(other, parent=parent) for parent in parents]
    check(6)
    removals = moderation.remove(ids(*parents[:2], *replies[1:]), by=moderator)
    check(2)
    undoing.undo([decision.id for decision in removals], by=moderator)
    check(6)
    switches.hold_new_players(True, by=moderator)
    say(other, parent=parents[0])
    check(6)
    player.delete("/players/me")
    check(3)


class TestDoubleTaps:
    def test_a_key_returns_the_first_comment_as_it_is_now(self, api, player, moderator, clock):
        first = player.post(COMMENTS, {"body": "Fun"}, headers=KEY)
        clock.skip(hours=1)
        list_phrase("fun")
        moderation.mute(ids(player), timedelta(days=1), by=moderator)
        assert player.post(COMMENTS, {"body": "Fun"}, headers=KEY) == first
        player.delete(f"/comments/{first['id']}")
        again = player.post(COMMENTS, {"body": "Fun"}, headers=KEY)
        assert (again["id"], again["status"]) == (first["id"], "removed")
        assert not Refusal.objects.exists()

    def test_a_key_cannot_be_used_for_another_text(self, player):
        player.post(COMMENTS, {"body": "Fun"}, headers=KEY)
        problem = player.refused("POST", COMMENTS, {"body": "Hard"}, headers=KEY)
        assert problem["code"] == "idempotency_key_reused"

    def test_without_a_key_the_same_text_posts_once_in_ten_seconds(self, api, player, clock):
        first = player.post(COMMENTS, {"body": "Fun"})
        assert player.post(COMMENTS, {"body": "Fun"}) == first
        player.post(COMMENTS, {"body": "Fun", "parent": first["id"]})
        api.new_player().post(COMMENTS, {"body": "Fun"})
        clock.skip(seconds=11)
        player.post(COMMENTS, {"body": "Fun"})
        assert counts(api)["comments"] == 4


class TestScreening:
    def test_a_refusal_is_kind_and_is_recorded(self, api, player):
        body = "見てね https://example.com/cards"
        problem = player.refused("POST", COMMENTS, {"body": body}, headers=KEY, lang="ja")
        assert (problem["code"], problem["reason"]) == ("text_refused", "url")
        assert "example" not in problem["detail"]
        refusal = Refusal.objects.get(player=player.id, game="sevens", kind="comment", text=body)
        assert "example.com" in refusal.matched
        assert listed(api) == []
        assert player.post(COMMENTS, {"body": "見てね"}, headers=KEY)["status"] == "public"

    def test_a_suspect_text_is_public_and_queued(self, api, player):
        list_phrase("zorblat", "suspect", "contact")
        assert say(player, "Try Zorblat")["status"] == "public"
        [queued] = attention.comments()
        assert (queued.attention, queued.filter_reason) == ("filter", "contact")
        assert queued.matched == "Zorblat"

    def test_a_phrase_takes_effect_with_the_next_comment(self, player):
        say(player, "zorblat")
        list_phrase("zorblat", reason="school")
        assert player.refused("POST", COMMENTS, {"body": "ＺＯＲＢＬＡＴ"})["reason"] == "school"
        list_phrase("zorblat", "allowed")
        say(player, "zorblat")


class TestSwitches:
    def test_a_new_players_comment_is_held_for_its_author_alone(self, api, player, moderator):
        switches.hold_new_players(True, by=moderator)
        parent = say(aged(api.new_player()), "Old hand")
        held, reply = say(player, "Hello"), say(player, "Hi", parent)
        assert (parent["status"], held["status"], reply["status"]) == ("public", "held", "held")
        assert [c["reply_count"] for c in listed(player)] == [0, 1]
        assert [(c["body"], c["reply_count"]) for c in listed(api)] == [("Old hand", 0)]
        assert api.new_player().refused("DELETE", f"/comments/{held['id']}")["status"] == 404
        problem = player.refused("POST", COMMENTS, {"body": "Hi", "parent": held["id"]})
        assert field_error(problem) == ("parent", "held")
        moderation.approve(attention.comments().values_list("pk", flat=True), by=moderator)
        assert counts(api)["comments"] == 3

    def test_a_closed_game_can_be_read_and_not_written(self, api, player, moderator):
        say(player)
        switches.close_comments("sevens", True, by=moderator)
        assert player.refused("POST", COMMENTS, {"body": "Hi"})["code"] == "comments_closed"
        assert len(listed(api)) == 1
        assert [game["comments_open"] for game in api.get("/games")["results"]] == [False, True]
        player.post("/games/dobon/comments", {"body": "Hi"})


def test_a_muted_player_is_told_until_when_and_can_still_play(player, moderator, clock):
    [mute] = moderation.mute(ids(player), timedelta(hours=1), by=moderator)
    for request in [("POST", COMMENTS, {"body": "Hi"}), ("PATCH", "/players/me", {"name": "Ace"})]:
        problem = player.refused(*request)
        assert problem["code"] == "muted"
        assert problem["until"] == mute.after["muted_until"].replace("+00:00", "Z")
    assert player.create(wait=0)["status"] == "playing"
    assert not Comment.objects.exists()
    clock.skip(minutes=61)
    say(player)


def test_new_guests_at_one_address_share_a_limit(api, limited, monkeypatch):
    monkeypatch.setattr(routes.NEW_PLAYERS_COMMENTS, "rate", parse("1/hour"))
    say(api.new_player())
    assert api.new_player().refused("POST", COMMENTS, {"body": "Hi"})["code"] == "rate_limited"
    say(aged(api.new_player()))
