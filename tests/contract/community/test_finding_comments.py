"""A link to one comment, a thread in reading order, and one's own comments."""

from django.utils import timezone

from community.models import Comment
from tests.contract.community.steps import bodies, every_page, listed, say

MINE = "/players/me/comments"


def test_a_link_shows_a_comment_or_a_reply_as_the_list_does(api, player):
    comment = say(player)
    reply = say(player, "Thanks", comment)
    assert api.get(f"/comments/{comment['id']}") == listed(api)[0]
    assert player.get(f"/comments/{reply['id']}") == reply


def test_a_link_shows_nothing_that_the_list_would_hide(api, player):
    held, deleted, parent = say(player), say(player), say(player)
    say(api.new_player(), "Thanks", parent)
    Comment.objects.filter(id=held["id"]).update(status="held")
    for comment in (deleted, parent):
        player.delete(f"/comments/{comment['id']}")
    for comment in (held, deleted):
        assert api.refused("GET", f"/comments/{comment['id']}")["code"] == "not_found"
    assert player.get(f"/comments/{held['id']}")["status"] == "held"
    placeholder = api.get(f"/comments/{parent['id']}")
    assert (placeholder["body"], placeholder["author"], placeholder["reply_count"]) == ("", None, 1)


def test_replies_can_be_paged_oldest_first_even_when_their_times_tie(api, player):
    comment = say(player)
    written = [say(player, f"Reply {number}", comment)["body"] for number in range(5)]
    path = f"/comments/{comment['id']}/replies"
    assert bodies(every_page(api, path, order="oldest", limit=2)) == written
    Comment.objects.update(created_at=timezone.now())
    oldest, newest = (bodies(every_page(api, path, order=o, limit=2)) for o in ("oldest", "newest"))
    assert (sorted(oldest), oldest) == (written, newest[::-1])


def test_ones_own_comments_span_the_games_and_leave_out_what_is_gone(api, player):
    theirs = say(api.new_player(), "Theirs")
    held, removed = say(player, "Held", theirs), say(player, "Removed")
    player.post("/games/dobon/comments", {"body": "Other game"})
    Comment.objects.filter(id=held["id"]).update(status="held")
    Comment.objects.filter(id=removed["id"]).update(status="removed")
    assert [(each["game"], each["body"]) for each in every_page(player, MINE, limit=1)] == [
        ("dobon", "Other game"),
        ("sevens", "Held"),
    ]
