"""A thread's total and first replies, when public, held and removed ones are mixed."""

from datetime import timedelta

from django.utils import timezone

from community.models import Comment
from tests.contract.community.steps import bodies, every_page, listed, say


def test_each_viewer_gets_their_own_total_preview_and_pages(api, player):
    thread, other, start = say(player), api.new_player(), timezone.now()
    written = [(other, "removed"), (player, "held"), (other, "held"), *[(other, "public")] * 4]
    for number, (author, status) in enumerate([*written, (player, "held"), (player, "public")]):
        Comment.objects.create(
            game="sevens",
            parent_id=thread["id"],
            author_id=author.id,
            status=status,
            body=str(number),
            created_at=start + timedelta(seconds=number),
        )
    path = f"/comments/{thread['id']}/replies"
    for viewer, readable in [(api, "34568"), (player, "1345678"), (other, "234568")]:
        [shown] = listed(viewer)
        assert shown["reply_count"] == len(readable)
        assert bodies(shown["replies"]) == list(readable[:3])
        assert bodies(every_page(viewer, path, limit=2, order="oldest")) == list(readable)
        assert bodies(every_page(viewer, path, limit=2)) == list(readable[::-1])
