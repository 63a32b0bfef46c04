"""All that is stored about the caller. It is here because the community can't read matches."""

from django.utils import timezone
from pydantic import BaseModel, Field
from rest_framework.request import Request
from rest_framework.response import Response

from community.api.authentication import caller
from community.api.safety import safety_of
from community.models import Player
from community.services.exporting import Place, part, recovery_code_time, transfer_code_expiry
from community.services.studio import accounts
from config.base.operations import operation
from config.base.pagination import onward
from config.base.rate_limits import RateLimit
from config.base.views import ApiView
from games.api.export_shapes import Export, ExportedPlayer
from games.services.exporting import SECTIONS

MOST_ROWS = 1000
EXPORTS = RateLimit("exports", "120/10 minutes")


class ExportQuery(BaseModel):
    limit: int = Field(
        MOST_ROWS, ge=1, le=MOST_ROWS, description="How many rows a part has at most, in all."
    )
    cursor: str | None = Field(
        None,
        pattern=f"^({'|'.join(SECTIONS)})-([0-9]{{1,16}}(_[0-9a-f]{{32}})?)?$",
        description="The last part's `next_cursor`.",
    )


class MyExport(ApiView):
    @operation(
        "exportMe",
        "Export all that is stored about you",
        "Players",
        {200: Export},
        query=ExportQuery,
        limits=[EXPORTS],
    )
    def get(self, request: Request, query: ExportQuery) -> Response:
        """It has nothing private of anyone else's, such as who blocked or reported you.

        A history of over 1,000 rows comes in parts: follow `next` until it is null.
        """
        player, start = caller(request), Place(*query.cursor.split("-")) if query.cursor else None
        lists, place = part(SECTIONS, player.id, start, query.limit)
        own = {"exported_at": timezone.now(), "player": _own(player), "safety": safety_of(player)}
        return Response({**own, **lists, **onward(request, "-".join(place) if place else None)})


def _own(player: Player) -> ExportedPlayer:
    return {
        "id": player.id,
        "name": player.name,
        "created_at": player.created_at,
        "muted_until": player.muted_until,
        "off_leaderboards": player.off_leaderboards,
        "withdrawn_comments": player.withdrawn_comments,
        "transfer_code_expires_at": transfer_code_expiry(player.id),
        "recovery_code_made_at": recovery_code_time(player.id),
        "external_id": accounts.external_id_of(player.id),
    }
