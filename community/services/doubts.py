"""Marks a comment with what screening thought of it, for the queue. Nothing is saved."""

from community.models import Comment
from community.screening import Verdict
from community.screening.verdict import DISTRESS
from community.services import gravity


def note(comment: Comment, verdict: Verdict) -> None:
    """The verdict must not be to accept the comment."""
    comment.attention = Comment.Attention.FILTER
    comment.filter_reason, comment.matched = verdict.reason or "", verdict.matched
    if doubt := verdict.doubt:
        comment.doubt, comment.doubt_score = doubt.kind, round(100 * doubt.score)
        comment.marks = doubt.marks
    if verdict.hold:
        comment.held_by_model = doubt is not None
        comment.status, comment.attention = Comment.Status.HELD, Comment.Attention.MODEL
    if verdict.distress:
        comment.attention = Comment.Attention.DISTRESS
    _rank(comment)


def hold(comment: Comment, why: str) -> None:
    """The queue shows the first reason for which it was held, unless it is about self-harm."""
    if comment.status != Comment.Status.HELD and comment.attention != Comment.Attention.DISTRESS:
        comment.attention = why
    comment.status = Comment.Status.HELD
    _rank(comment)


def _rank(comment: Comment) -> None:
    in_distress = comment.attention == Comment.Attention.DISTRESS
    kind = DISTRESS if in_distress else comment.doubt or comment.filter_reason
    hidden = comment.status == Comment.Status.HELD
    comment.gravity = gravity.of(kind, comment.doubt_score or 0, hidden=hidden)
