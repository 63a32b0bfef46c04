"""The feed of events, and the description of the webhooks that send the same."""

from typing import Annotated, Any

from pydantic import BaseModel, Field
from rest_framework.request import Request
from rest_framework.response import Response
from typing_extensions import TypedDict

from community.api.common import about
from community.api.server import event_shapes
from community.api.server.event_shapes import ServerEvent
from community.api.server.view import ServerView
from community.models.events import ID_PREFIX
from community.services.studio import feed
from config.base import schema
from config.base.operations import operation

_HEADERS = {
    "webhook-id": "The event's `id`. An event may come twice, so remember the ids that you have.",
    "webhook-timestamp": "When this attempt was made, in seconds since 1970.",
    "webhook-signature": "Check it with a Standard Webhooks library and the webhook's secret.",
}
_ANSWERS = {
    "2XX": "It has arrived.",
    "410": "The webhook is switched off.",
    "default": "It is tried again, for three days. A redirect is not followed.",
}


class FeedQuery(BaseModel):
    after: str = Field(
        f"{ID_PREFIX}0",
        pattern=f"^({ID_PREFIX})?[0-9]{{1,18}}$",
        description="The previous reply's `last`. Without it, the feed starts 30 days ago.",
    )
    limit: int = Field(100, ge=1, le=500, description="How many events to give at most.")


class ServerEventPage(TypedDict):
    """Events, oldest first. If there are none, you are up to date."""

    results: list[ServerEvent]
    last: Annotated[str, about("Store it, and send it as `after` next time.")]


class Events(ServerView):
    @operation(
        "listServerEvents",
        "Read the feed of events",
        "Server",
        {200: ServerEventPage},
        token="key",
        query=FeedQuery,
    )
    def get(self, request: Request, query: FeedQuery) -> Response:
        """Passing `last` as `after` never skips an event, even one that committed late."""
        events = feed.after(int(query.after.removeprefix(ID_PREFIX)), query.limit)
        last = events[-1].public_id if events else query.after
        return Response({"results": feed.present(events), "last": last})


def add_webhooks(result: dict[str, Any], **_: object) -> dict[str, Any]:
    """A drf-spectacular hook. It must come before `add_components`, which defines the types."""
    types = event_shapes.BY_TYPE.items()
    return result | {"webhooks": {name: {"post": _webhook(shape)} for name, shape in types}}


def _webhook(shape: Any) -> dict[str, Any]:
    header = {"in": "header", "required": True, "schema": {"type": "string"}}
    return {
        "operationId": "on" + shape.__name__.removesuffix("ServerEvent"),
        "summary": shape.__doc__,
        "tags": ["Server"],
        "parameters": [{"name": n, "description": text, **header} for n, text in _HEADERS.items()],
        "requestBody": {
            "required": True,
            "content": {"application/json": {"schema": schema.reference(shape)}},
        },
        "responses": {status: {"description": text} for status, text in _ANSWERS.items()},
    }
