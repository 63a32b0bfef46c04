"""Posting comments."""

from uuid import UUID

from django.db import transaction

from community.models import Comment, Player
from community.services import (
    doubts,
    players,
    refusals,
    releases,
    repeats,
    safety,
    second_readings,
    switches,
    viewers,
    writing,
)
from community.services.problems import COMMENTS_CLOSED
from community.services.studio import news
from config.base import idempotency
from config.base.problems import invalid
from config.base.text import Text

_NO_PARENT = Text(
    "The comment that you are replying to isn't there any more.",
    "返信しようとしたコメントが見つかりません。消されたのかもしれません。",
)
_TOO_DEEP = Text(
    "A reply can't have replies. Reply to the first comment instead.",
    "返信には返信できません。もとのコメントに返信してください。",
)
_HELD = Text(
    "This comment is waiting for a check. You can reply once it is public.",
    "このコメントは、いま確認中です。公開されたら返信できます。",
)


def post(
    player_id: UUID,
    game: str,
    body: str,
    parent_id: UUID | None = None,
    key: idempotency.Key | None = None,
) -> Comment:
    """A retry gets its first comment back, even if a new one would now be refused."""

    def make() -> UUID:
        same = player.comments.filter(game=game, parent=parent_id, body=body)
        earlier = None if key else writing.just_posted(same)
        return earlier or _create(player, parent_id, screened).id

    writing.require_body(body)
    body = writing.cut_down_to_size(body)
    with refusals.screened_comment(body, player_id, game) as screened, transaction.atomic():
        player = players.lock(player_id)
        made = idempotency.once(player_id, key, make)
        return Comment.objects.select_related("author").get(id=made)


def _create(author: Player, parent_id: UUID | None, screened: refusals.Screened) -> Comment:
    game, switched = screened.game, switches.current()
    safety.require_comments(author)
    players.require_unmuted(author)
    if game in switched.closed_games:
        raise COMMENTS_CLOSED()
    if parent_id:
        _lock_parent(parent_id, game, author)
    screened.enforce()
    version = releases.versions().get(game, "")
    comment = Comment(
        game=game, author=author, parent_id=parent_id, body=screened.text, game_version=version
    )
    if screened.flagged_for:
        doubts.note(comment, screened.verdict)
    if players.is_new(author):
        _check_newcomer(comment, hold_all=switched.hold_new_players)
    comment.save(force_insert=True)
    if comment.attention:
        news.comments_joined_the_queue([comment.id])
    if comment.status == Comment.Status.PUBLIC:
        news.became_public([comment])
    second_readings.ask_for(comment)
    return comment


def _check_newcomer(comment: Comment, *, hold_all: bool) -> None:
    comment.fingerprint = repeats.fingerprint(comment.body)
    if repeats.is_repeat(comment):
        repeats.queue_earlier_copies(comment)
        doubts.hold(comment, Comment.Attention.REPEATED)
    elif hold_all:
        doubts.hold(comment, Comment.Attention.NEW_PLAYER)


def _lock_parent(parent_id: UUID, game: str, author: Player) -> None:
    rows = Comment.objects.select_for_update(no_key=True)
    parent = rows.filter(id=parent_id, game=game).first()
    if parent is None or not viewers.of(author).can_read(parent):
        raise invalid("parent", "not_found", _NO_PARENT)
    if parent.parent_id:
        raise invalid("parent", "too_deep", _TOO_DEEP)
    if parent.status == Comment.Status.HELD:
        # A public reply would show everyone an empty placeholder for a comment they never saw.
        raise invalid("parent", "held", _HELD)
