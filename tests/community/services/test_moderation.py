from datetime import timedelta

import pytest
from django.core.exceptions import ValidationError

from community.models import Comment, Decision, NameFlag, Player
from community.services import (
    attention,
    comments,
    erasing,
    flags,
    moderation,
    players,
    switches,
    undoing,
)
from tests.support import snapshots

DAY = timedelta(days=1)


def crowd(size, **fields):
    """Ids of muted and reported players, and of a held comment by each."""
    until = Player().created_at + DAY
    authors = Player.objects.bulk_create(
        Player(name="Rude", muted_until=until) for _ in range(size)
    )
    NameFlag.objects.bulk_create(NameFlag(player=author, reason="abuse") for author in authors)
    fields = {"game": "sevens", "body": "Hm", "status": "held", "attention": "reported"} | fields
    written = Comment.objects.bulk_create(Comment(author=author, **fields) for author in authors)
    return [author.id for author in authors], [comment.id for comment in written]


def undo(decisions, by):
    return undoing.undo([decision.id for decision in decisions], by=by, why="a slip")


def decided_state():
    shown = Comment.objects.exclude(staff=True, status="removed")
    return [
        list(rows.order_by("id").values()) for rows in (shown, Player.objects, NameFlag.objects)
    ]


# Each is given players and comments.
DECISIONS = {
    "approve": lambda _, comments, **by: moderation.approve(comments, **by),
    "remove": lambda _, comments, **by: moderation.remove(comments, **by),
    "restore": lambda _, comments, **by: moderation.restore(comments, **by),
    "reply": lambda _, comments, **by: moderation.reply(comments, "Thanks", **by),
    "mute": lambda players, _, **by: moderation.mute(players, 7 * DAY, **by),
    "unmute": lambda players, _, **by: moderation.unmute(players, **by),
    "reset_name": lambda players, _, **by: moderation.reset_names(players, **by),
    "dismiss_name": lambda players, _, **by: moderation.dismiss_name_reports(players, **by),
}


def targets(action, size):
    needs = {"restore": {"status": "removed", "attention": ""}, "reply": {"status": "public"}}
    return crowd(size, **needs.get(action, {}))


@pytest.mark.parametrize("action", DECISIONS)
class TestEveryDecision:
    def test_is_logged_and_can_be_undone_once(self, moderator, action):
        crowd(1)
        rows = targets(action, 2)
        before = decided_state()
        done = DECISIONS[action](*rows, by=moderator, why="the rules")
        assert decided_state() != before
        logged = Decision.objects.values_list("action", "moderator_name", "why")
        assert list(logged) == [(action, "moderator", "the rules")] * 2
        assert {each.undoes_id for each in undo(done, moderator)} == {each.id for each in done}
        assert decided_state() == before
        assert undo(Decision.objects.all(), moderator) == []

    def test_takes_500_rows_in_a_bounded_number_of_queries(self, moderator, queries, action):
        rows = targets(action, 500)
        with queries() as deciding:
            done = DECISIONS[action](*rows, by=moderator)
        with queries() as undoing_them:
            assert len(undo(done, moderator)) == 500
        # SQLite splits the INSERT of 500 replies into about a dozen.
        assert max(len(deciding), len(undoing_them)) <= 25


def test_a_decision_that_cannot_be_logged_changes_nothing(moderator, monkeypatch):
    monkeypatch.setattr(moderation, "log", lambda *_: 1 / 0)
    for action, decide in DECISIONS.items():
        rows = targets(action, 1)
        before = decided_state()
        with pytest.raises(ZeroDivisionError):
            decide(*rows, by=moderator)
        assert decided_state() == before, action


def test_a_decision_that_would_change_nothing_is_not_logged(moderator):
    player_ids, comment_ids = crowd(1)
    assert moderation.restore(comment_ids, by=moderator) == []
    for action in ("remove", "unmute", "dismiss_name"):
        assert DECISIONS[action](player_ids, comment_ids, by=moderator)
        assert DECISIONS[action](player_ids, comment_ids, by=moderator) == []
    assert moderation.approve(comment_ids, by=moderator) == []


def test_undoing_leaves_a_later_decision_standing(moderator):
    player_ids, comment_ids = crowd(1)
    earlier = moderation.approve(comment_ids, by=moderator)
    earlier += moderation.mute(player_ids, DAY, by=moderator)
    later = moderation.remove(comment_ids, by=moderator)
    later += moderation.mute(player_ids, 9 * DAY, by=moderator)
    assert undo(earlier, moderator) == []
    assert len(undo(earlier + later, moderator)) == 4
    assert Comment.objects.get().status == "held"


@pytest.mark.parametrize(
    "there_and_back",
    [
        lambda _, comments, by: (
            moderation.remove(comments, by=by) + moderation.restore(comments, by=by)
        ),
        lambda players, _, by: (
            moderation.unmute(players, by=by) + moderation.mute(players, DAY, by=by)
        ),
        lambda *_, by: (
            switches.hold_new_players(True, by=by) + switches.hold_new_players(False, by=by)
        ),
    ],
    ids=["comment", "mute", "switch"],
)
def test_a_decision_that_was_made_again_is_undone_only_with_the_later_ones(
    moderator, there_and_back
):
    rows = crowd(1)
    first, second = there_and_back(*rows, by=moderator)
    third, fourth = there_and_back(*rows, by=moderator)
    assert undo([fourth], moderator)
    assert undo([first], moderator) == []
    assert len(undo([first, second, third], moderator)) == 3


def test_a_decision_on_something_else_does_not_stop_an_undo(moderator):
    player_ids, comment_ids = crowd(1)
    done = moderation.remove(comment_ids, by=moderator)
    done += moderation.reset_names(player_ids, by=moderator)
    done += switches.close_comments("sevens", True, by=moderator)
    moderation.mute(player_ids, DAY, by=moderator)
    switches.close_comments("dobon", True, by=moderator)
    assert len(undo(done, moderator)) == 3


def test_a_rename_is_queued_while_a_reset_stands(moderator):
    reset, forgiven = (Player.objects.create(name="Zebra").id for _ in range(2))
    moderation.reset_names([reset], by=moderator)
    undo(moderation.reset_names([forgiven], by=moderator), moderator)
    for name in ("Zebra", "Ace"):
        for player_id in (reset, forgiven):
            players.rename(player_id, name)
        assert [player.id for player in attention.names()] == [reset]
        moderation.dismiss_name_reports([reset], by=moderator)


def test_staff_do_not_reply_to_what_is_hidden(moderator):
    hidden = crowd(1)[1] + crowd(1, status="removed")[1]
    assert moderation.reply(hidden, "Thanks", by=moderator) == []


def test_undoing_an_approval_keeps_a_newer_report_in_the_queue(moderator):
    _, [comment_id] = crowd(1, status="public", attention="")
    approval = moderation.approve([comment_id], by=moderator)
    flags.flag_comment(comment_id, Player.objects.create(name="Ace").id, "spam")
    assert undo(approval, moderator)
    assert [comment.approved for comment in attention.comments()] == [False]


def test_what_a_player_erased_cannot_be_brought_back(moderator):
    [player_id], [comment_id] = crowd(1)
    done = moderation.remove([comment_id], by=moderator)
    done += moderation.reset_names([player_id], by=moderator)
    moderation.unmute([player_id], by=moderator)
    erasing.delete_comment(comment_id, player_id)
    players.rename(player_id, "Ace")
    assert undo(done, moderator) == moderation.restore([comment_id], by=moderator) == []
    assert "Rude" not in repr(snapshots.contents())


def test_undoing_one_of_a_batch_reopens_only_its_reports(moderator):
    first, _ = moderation.reset_names(crowd(2)[0], by=moderator)
    assert not attention.names()
    undo([first], moderator)
    assert [(player.id, player.name) for player in attention.names()] == [(first.player_id, "Rude")]


def test_staff_reply_once_in_a_thread(moderator):
    _, [parent] = crowd(1, status="public")
    _, replies = crowd(2, parent_id=parent, status="public")
    [decision] = moderation.reply([parent, *replies], "Thanks", by=moderator)
    assert (decision.comment.parent_id, decision.comment.game_version) == (parent, "1.0.0")
    for body in (" ", "x" * 501, "a\x00"):
        with pytest.raises(ValidationError):
            moderation.reply([parent], body, by=moderator)


def test_switches_are_logged_and_can_be_undone(moderator):
    switches.close_comments("dobon", True, by=moderator)
    done = switches.hold_new_players(True, by=moderator)
    done += switches.close_comments("sevens", True, by=moderator)
    assert switches.hold_new_players(True, by=moderator) == []
    assert len(undo(done, moderator)) == 2
    assert (switches.current().hold_new_players, switches.current().closed_games) == (
        False,
        ["dobon"],
    )


def test_the_log_outlives_the_moderators_account(moderator):
    moderation.remove(crowd(1)[1], by=moderator)
    moderator.delete()
    assert Decision.objects.get().moderator_name == "moderator"


def test_the_queue_says_what_waits_and_each_authors_record(moderator, queries):
    (rude, other), (removed, _) = crowd(2)
    moderation.unmute([rude], by=moderator)
    comments.post(rude, "sevens", "Good game")
    moderation.remove([removed], by=moderator)
    moderation.reset_names([rude], by=moderator)
    undo(moderation.mute([rude], DAY, by=moderator), moderator)
    assert attention.waiting() == attention.Waiting(comments=1, held=1, names=1, bug_reports=0)
    with queries() as made:
        histories = attention.histories([rude, other, None])
    assert len(made) == 3
    assert histories == {
        rude: attention.History(comments=2, removed=1, name_resets=1),
        other: attention.History(comments=1),
    }
