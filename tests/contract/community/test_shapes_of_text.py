"""Texts that show nothing, or that would tower over a page."""

import pytest

from community.models import Comment

COMMENTS = "/games/sevens/comments"


@pytest.mark.parametrize("blank", ["\U0001d159", "\ufffc", "\u2065", "\U000e0fff", "\u303f\u0301"])
def test_a_text_that_draws_nothing_is_refused(player, blank):
    requests = [
        ("POST", COMMENTS, {"body": blank}),
        ("POST", "/games/sevens/bug-reports", {"body": blank}),
        ("PATCH", "/players/me", {"name": blank}),
    ]
    assert {player.refused(*each)["errors"][0]["code"] for each in requests} == {"too_short"}


@pytest.mark.parametrize(
    "name", ["あいている席", "アイテイル席", "空席", "Open Seat", "空席\u3164"]
)
def test_nobody_is_named_like_an_open_seat(player, name):
    assert player.refused("PATCH", "/players/me", {"name": name})["code"] == "text_refused"


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("a" + "\n" * 498 + "b", "a\nb"),
        ("a\r" + "\u3000\u2028" * 200 + "b", "a\nb"),
        ("ね\r\n" * 14, "ね\n" * 11 + "ね ね ね"),
        ("a" + "\u0301\u200d" * 200, "a" + "\u0301\u200d" * 4 + "\u200d" * 196),
        ("a" + "\t" * 60 + "b", "a" + " " * 60 + "b"),
        ("かった！\r\n\r\n1️⃣ ❤️‍🔥\n", "かった！\r\n\r\n1️⃣ ❤️‍🔥\n"),
    ],
    ids=["line breaks", "separators", "short lines", "stacked marks", "tabs", "ordinary"],
)
def test_no_comment_towers_over_the_board(player, typed, shown):
    assert player.post(COMMENTS, {"body": typed})["body"] == shown == Comment.objects.get().body
    Comment.objects.update(body=typed)  # As the first release stored it.
    assert player.get(COMMENTS)["results"][0]["body"] == shown


def test_a_name_keeps_no_stack_of_marks(player):
    assert player.patch("/players/me", {"name": "a" + "\u0301" * 19})["name"] == "a" + "\u0301" * 4
