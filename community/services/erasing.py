"""What a player may take back: one comment, or everything."""

from uuid import UUID

from django.db import transaction
from django.db.models import QuerySet

from community.models import Comment, CommentFlag
from community.services import decisions, hooks, players
from community.services.problems import NOT_YOUR_COMMENT
from config.base import idempotency
from config.base.problems import NOT_FOUND


@transaction.atomic
def delete_comment(comment_id: UUID, player_id: UUID) -> None:
    player = players.lock(player_id)
    comment = Comment.objects.filter(id=comment_id)
    own = comment.filter(author_id=player_id)
    if own.exclude(attention="").exists():
        player.withdrawn_comments += 1
        player.save(update_fields=["withdrawn_comments"])
    if not _erase(own):
        public = comment.filter(status=Comment.Status.PUBLIC).exists()
        raise NOT_YOUR_COMMENT() if public else NOT_FOUND()


@transaction.atomic
def delete_if_there(player_id: UUID) -> bool:
    if there := bool(players.lock_if_there(player_id)):
        delete_player(player_id)
    return there


@transaction.atomic
def delete_player(player_id: UUID) -> None:
    """Tokens, codes, the external id, ratings, skills, reports and blocks go with the row."""
    player = players.lock(player_id)
    hooks.matches.leave_all(player_id)
    _erase(player.comments.all())
    decisions.forget_names(player_id)
    idempotency.forget_player(player_id)
    player.delete()


def _erase(comments: QuerySet[Comment]) -> int:
    """Leave empty rows for other people's replies to hang on. The purge takes the idle ones."""
    # In the order in which moderators lock them, so that neither waits on the other for ever.
    list(comments.select_for_update(no_key=True).order_by("id").values_list("id"))
    CommentFlag.objects.filter(comment__in=comments).delete()
    return comments.update(
        erased=True,
        status=Comment.Status.REMOVED,
        author=None,
        body="",
        attention="",
        filter_reason="",
        matched="",
        doubt="",
        doubt_score=None,
        marks=None,
        held_by_model=False,
        fingerprint="",
    )
