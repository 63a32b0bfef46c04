from datetime import datetime
from typing import Annotated
from uuid import UUID

from rest_framework.request import Request
from rest_framework.response import Response
from typing_extensions import TypedDict

from community.api.authentication import caller
from community.api.common import about
from community.models import Block
from community.services import blocks
from community.services.problems import TOO_MANY_BLOCKS
from config.base.operations import operation
from config.base.pagination import PageQuery, page_of, paginate
from config.base.problems import NOT_FOUND
from config.base.rate_limits import RateLimit
from config.base.views import ApiView

NEW_BLOCKS = RateLimit("blocks", "60/minute")


class BlockedPlayer(TypedDict):
    """Someone whom you have blocked."""

    id: Annotated[UUID, about("The player's id.")]
    name: Annotated[str, about("As it was when you blocked them, unless a moderator reset it.")]
    blocked_at: datetime


class Blocks(ApiView):
    @operation(
        "listBlocks",
        "List the players you have blocked",
        "Players",
        {200: page_of("BlockedPlayerPage", BlockedPlayer)},
        query=PageQuery,
    )
    def get(self, request: Request, query: PageQuery) -> Response:
        """The latest first. Nothing lists those who have blocked you."""
        rows = blocks.made_by(caller(request).id).select_related("blocked")
        return Response(paginate(request, query, rows, _present))


class OneBlock(ApiView):
    @operation(
        "blockPlayer",
        "Block a player",
        "Players",
        {204: None},
        errors=[NOT_FOUND, TOO_MANY_BLOCKS],
        limits=[NEW_BLOCKS],
    )
    def put(self, request: Request, player: UUID) -> Response:
        """They are not told. Neither of you sees the other's comments or public tables.

        You are never seated together anew. If you both wait at one table, you leave it, or they do
        if you are its `owner`. A match in play goes on.
        """
        blocks.block(caller(request).id, player)
        return Response(status=204)

    @operation("unblockPlayer", "Unblock a player", "Players", {204: None}, errors=[NOT_FOUND])
    def delete(self, request: Request, player: UUID) -> Response:
        """It takes back only your own block, and succeeds even if there was none."""
        blocks.unblock(caller(request).id, player)
        return Response(status=204)


def _present(rows: list[Block]) -> list[BlockedPlayer]:
    return [
        {"id": row.blocked_id, "name": row.name or row.blocked.name, "blocked_at": row.created_at}
        for row in rows
    ]
