"""Who is reading comments, and what is hidden from them."""

from typing import NamedTuple
from uuid import UUID

from community.models import Comment, Player
from community.services import blocks


class Viewer(NamedTuple):
    # None for a caller with no token.
    id: UUID | None = None
    # The authors that a block hides, whichever of the two made it.
    hidden: frozenset[UUID] = frozenset()
    uses_comments: bool = True

    def can_read(self, comment: Comment) -> bool:
        return comment.readable_by(self.id) and comment.author_id not in self.hidden


def of(player: Player | None) -> Viewer:
    if player is None:
        return Viewer()
    return Viewer(player.id, blocks.apart_from(player.id), player.uses_comments)
