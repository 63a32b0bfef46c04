from functools import partial
from typing import Annotated, Literal
from uuid import UUID

from pydantic import BaseModel, Field
from rest_framework.request import Request
from rest_framework.response import Response

from community.api.authentication import caller
from community.api.comment_shapes import Comment, CommentPage, present
from community.api.common import FLAGS, NewFlag, address_of_new_guest, games_known_to, require_game
from community.models.comments import LONGEST_COMMENT
from community.models.games import GAME_LEVELS
from community.services import comments, erasing, flags, problems, safety, threads, viewers
from community.services.viewers import Viewer
from config.base.idempotency import Key
from config.base.operations import operation
from config.base.pagination import PageQuery, page, paginate
from config.base.problems import NOT_FOUND
from config.base.rate_limits import RateLimit
from config.base.views import ApiView

# Refused attempts count too, which slows down anyone who is feeling for a gap in the filter.
COMMENTS = (RateLimit("comments", "10/minute"), RateLimit("comments-hourly", "100/hour"))
# This leaves room for a school class.
NEW_PLAYERS_COMMENTS = RateLimit("new-players-comments", "200/10 minutes", address_of_new_guest)


class NewComment(BaseModel):
    """Plain text. It is kept as typed, unless it has over 12 lines: then lines are joined."""

    body: Annotated[str, Field(min_length=1, max_length=LONGEST_COMMENT)]
    parent: UUID | None = Field(None, description="The comment to reply to. It can't be a reply.")


class ReplyQuery(PageQuery):
    order: Literal["newest", "oldest"] = Field("newest", description="Which replies come first.")


def _viewer(request: Request) -> Viewer:
    return viewers.of(caller(request) if request.user else None)


def _require_its_game(request: Request, comment_id: UUID) -> None:
    # After a rollback, a comment may be on a game that is gone. Its author can still delete it.
    if (game := threads.game_of(comment_id)) in GAME_LEVELS:
        require_game(request, game)


class Comments(ApiView):
    @operation(
        "listComments",
        "List a game's comments",
        "Community",
        {200: CommentPage},
        "optional",
        query=PageQuery,
        errors=[NOT_FOUND],
    )
    def get(self, request: Request, game: str, query: PageQuery) -> Response:
        """Newest first, each with its first replies. A token adds `yours` and your held ones."""
        require_game(request, game)
        viewer = _viewer(request)
        presented = partial(present, request=request, viewer=viewer)
        return Response(paginate(request, query, threads.of_game(game, viewer), presented))

    @operation(
        "createComment",
        "Write a comment or a reply",
        "Community",
        {201: Comment},
        body=NewComment,
        idempotent=True,
        errors=[
            NOT_FOUND,
            problems.MUTED,
            problems.COMMENTS_CLOSED,
            problems.RESTRICTED,
            problems.TEXT_REFUSED,
        ],
        limits=[*COMMENTS, NEW_PLAYERS_COMMENTS],
        examples={
            "A comment": {"body": "はじめてCPUに勝てた！"},
            "A reply": {"body": "Well done!", "parent": "0b9d3c1e-5f0a-4c57-9d52-3f6f1b7e8a24"},
        },
    )
    def post(self, request: Request, game: str, body: NewComment, key: Key | None) -> Response:
        """It is screened, and is public at once unless `status` says `held`.

        Without an Idempotency-Key, the same text within 10 seconds is taken for a double tap.
        """
        require_game(request, game)
        comment = comments.post(caller(request).id, game, body.body, body.parent, key)
        return Response(present([comment], request, _viewer(request))[0], status=201)


class MyComments(ApiView):
    @operation(
        "listMyComments", "List your comments", "Community", {200: CommentPage}, query=PageQuery
    )
    def get(self, request: Request, query: PageQuery) -> Response:
        """Your comments and replies on every game, newest first, held ones included."""
        viewer = _viewer(request)
        rows = threads.written_by(viewer).filter(game__in=games_known_to(request))
        presented = partial(present, request=request, viewer=viewer)
        return Response(paginate(request, query, rows, presented))


class OneComment(ApiView):
    @operation(
        "getComment",
        "Read a comment",
        "Community",
        {200: Comment},
        "optional",
        errors=[NOT_FOUND, problems.RESTRICTED, problems.COMMENTS_CLOSED],
    )
    def get(self, request: Request, id: UUID) -> Response:
        """A comment or a reply, as a list would show it. Use it to link to one."""
        if request.user:
            safety.require_comments(caller(request))
        viewer = _viewer(request)
        comment = threads.find(id, viewer)
        require_game(request, comment.game)
        return Response(present([comment], request, viewer)[0])

    @operation(
        "deleteComment",
        "Delete your comment",
        "Community",
        {204: None},
        errors=[NOT_FOUND, problems.NOT_YOUR_COMMENT],
    )
    def delete(self, request: Request, id: UUID) -> Response:
        """Its text is erased for good. If it has replies, a placeholder keeps them together."""
        _require_its_game(request, id)
        erasing.delete_comment(id, caller(request).id)
        return Response(status=204)


class Replies(ApiView):
    @operation(
        "listReplies",
        "List a comment's replies",
        "Community",
        {200: CommentPage},
        "optional",
        query=ReplyQuery,
        errors=[NOT_FOUND],
    )
    def get(self, request: Request, id: UUID, query: ReplyQuery) -> Response:
        """All of them. `order=oldest` is reading order, which suits a "show more" button."""
        viewer = _viewer(request)
        if not viewer.uses_comments:
            return Response(page(request, []))
        comment = threads.find(id, viewer)
        require_game(request, comment.game)
        replies = paginate(
            request,
            query,
            partial(threads.replies_to, comment, viewer),
            partial(present, request=request, viewer=viewer),
            oldest_first=query.order == "oldest",
            keep=viewer.can_read,
        )
        return Response(replies)


class CommentFlags(ApiView):
    @operation(
        "flagComment",
        "Report a comment",
        "Community",
        {204: None},
        body=NewFlag,
        errors=[NOT_FOUND],
        limits=[FLAGS],
        examples={"Unkind words": {"reason": "abuse"}},
    )
    def post(self, request: Request, id: UUID, body: NewFlag) -> Response:
        """Puts the comment before a moderator.

        Reporting it again changes nothing, unless they have decided and the reason is a new one.

        It is hidden meanwhile once three established players report it: those who are over a day
        old and have finished a match.
        """
        _require_its_game(request, id)
        flags.flag_comment(id, caller(request).id, body.reason)
        return Response(status=204)
