"""Requests that meet. SQLite runs its writers one by one, so PostgreSQL is the real test."""

from datetime import timedelta
from functools import partial

import pytest

from community.models import Comment, Decision, Token
from community.services import moderation, purging, undoing
from tests.contract.community.steps import (
    BUG_REPORTS,
    COMMENTS,
    RATING,
    counts,
    established,
    ids,
    listed,
    say,
)
from tests.contract.community.test_transfers import TRANSFER, new_code, new_device
from tests.support.client import at_once

ROUNDS = range(5)
SPAM = {"reason": "spam"}


def status(client, *request, **options):
    return lambda: client.send(*request, **options).status_code


def test_ratings_at_once_leave_one(api):
    for player in [api.new_player() for _ in ROUNDS]:
        assert at_once([status(player, "PUT", RATING, {"score": n}) for n in (1, 5)]) == [200, 200]
    assert counts(api)["ratings"] == len(ROUNDS)


@pytest.mark.parametrize("path", [COMMENTS, BUG_REPORTS])
@pytest.mark.parametrize("headers", [{"Idempotency-Key": "tap"}, {}])
def test_taps_at_once_post_once(player, path, headers):
    replies = at_once([partial(player.post, path, {"body": "Fun"}, headers=headers)] * 4)
    assert len({reply["id"] for reply in replies}) == 1


def test_the_first_views_of_a_day_all_count_once(api):
    viewers = [api.new_player() for _ in range(4)]
    at_once([partial(viewer.post, "/games/sevens/views") for viewer in viewers * 2])
    assert counts(api)["views"] == 4


def test_three_reports_at_once_hold_a_comment(api, player):
    reporters = [established(api) for _ in range(3)]
    for comment in [say(player) for _ in ROUNDS]:
        at_once([partial(r.post, f"/comments/{comment['id']}/flags", SPAM) for r in reporters])
    assert listed(api) == []


def test_a_reply_to_a_comment_being_deleted_is_kept_or_refused(api, player):
    other, kept = api.new_player(), 0
    for parent in [say(player) for _ in ROUNDS]:
        reply = status(other, "POST", COMMENTS, {"body": "Hi", "parent": parent["id"]})
        replied, deleted = at_once([reply, status(player, "DELETE", f"/comments/{parent['id']}")])
        assert (replied, deleted) in [(201, 204), (400, 204)]
        kept += replied == 201
    assert [thread["reply_count"] for thread in listed(api)] == [1] * kept


def test_a_player_can_be_deleted_amid_everything_else(api, player, moderator):
    for leaver in [api.new_player() for _ in ROUNDS]:
        comment, code = say(leaver), new_code(leaver)
        answers = at_once(
            [
                status(leaver, "DELETE", "/players/me"),
                status(leaver, "POST", COMMENTS, {"body": "Bye"}),
                status(leaver, "POST", f"/players/{player.id}/flags", SPAM),
                status(player, "POST", f"/players/{leaver.id}/flags", SPAM),
                status(player, "POST", f"/comments/{comment['id']}/flags", SPAM),
                status(api, "POST", TRANSFER, {"code": code}),
                partial(moderation.remove, ids(comment), by=moderator),
                partial(moderation.mute, ids(leaver), timedelta(days=1), by=moderator),
                purging.purge,
            ]
        )
        assert answers[0] == 204
        assert max(answers[:6]) < 500
    assert not Comment.objects.exclude(body="").exists()
    assert Token.objects.count() == 1


def test_two_devices_that_sign_each_other_out_leave_one(api):
    for player in [api.new_player() for _ in ROUNDS]:
        devices = player, new_device(api, new_code(player))
        devices[1].get("/players/me")
        answers = at_once([status(d, "DELETE", "/players/me/other-tokens") for d in devices])
        assert sorted(answers) == [204, 401]


def test_two_moderators_decide_and_undo_once(player, moderator):
    comments = ids(*[say(player) for _ in ROUNDS])
    at_once(
        [partial(moderation.remove, order, by=moderator) for order in (comments, comments[::-1])]
    )
    removals = list(Decision.objects.values_list("id", flat=True))
    at_once([partial(undoing.undo, removals, by=moderator)] * 2)
    assert len(removals) == Decision.objects.filter(action="undo").count() == len(comments)
