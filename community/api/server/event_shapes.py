"""The events, as the feed and webhooks give them. They hold no card, name or player's text."""

from datetime import date, datetime
from typing import Annotated, Any, Literal, NotRequired
from uuid import UUID

from pydantic import Field
from typing_extensions import TypeAliasType, TypedDict

from community.api.common import about

ExternalId = Annotated[str | None, about("Your id for `player`. Null for a guest, or once erased.")]


class EndedSeat(TypedDict):
    """A seat of a match that has ended. Seats are listed in order."""

    player: Annotated[UUID | None, about("Null for a CPU, or a seat that nobody took.")]
    external_id: ExternalId
    rank: Annotated[int | None, about("Last for a player who left. Otherwise null if abandoned.")]
    score: Annotated[int | None, about("Null if the table never started.")]
    left: bool
    rating_change: NotRequired[Annotated[int | None, about("Null unless this player was rated.")]]


class MatchEndedServerEventData(TypedDict):
    """A match was finished or abandoned. Only an event from an older release lacks a field."""

    match: UUID
    game: str
    status: Annotated[str, about("`finished` or `abandoned`.")]
    practice: Annotated[bool, about("If so, its player chose the deal: give no prize for it.")]
    rated: NotRequired[bool]
    daily: NotRequired[Annotated[date | None, about("The day whose daily deal this was.")]]
    seats: list[EndedSeat]


class TurnWaitingServerEventData(TypedDict):
    """At a table with other humans, a player must decide and has been gone for 5 seconds."""

    match: UUID
    game: str
    player: UUID
    external_id: ExternalId
    deadline: Annotated[datetime | None, about("Null at a table with no clock.")]


class CommentRepliedServerEventData(TypedDict):
    """A reply became public."""

    comment: Annotated[UUID, about("The reply.")]
    parent: UUID
    player: Annotated[
        UUID | None, about("The parent's author, if any, unless their comments are off.")
    ]
    external_id: ExternalId


class ModerationNeededServerEventData(TypedDict):
    """Something joined the moderators' queue, or a bug report came."""

    kind: Annotated[str, about("`comment`, `name` or `bug_report`.")]
    url: Annotated[str, about("Its page in the console.")]


class _ServerEvent(TypedDict):
    id: Annotated[str, about("The same in the feed and in every attempt at a webhook.")]
    timestamp: datetime


class MatchEndedServerEvent(_ServerEvent):
    """A match was finished or abandoned."""

    type: Literal["match.ended"]
    data: MatchEndedServerEventData


class TurnWaitingServerEvent(_ServerEvent):
    """A player's turn has come, and they are not connected. It is sent once a turn."""

    type: Literal["turn.waiting"]
    data: TurnWaitingServerEventData


class CommentRepliedServerEvent(_ServerEvent):
    """A reply became public."""

    type: Literal["comment.replied"]
    data: CommentRepliedServerEventData


class ModerationNeededServerEvent(_ServerEvent):
    """Something waits for a moderator."""

    type: Literal["moderation.needed"]
    data: ModerationNeededServerEventData


class WebhookTestServerEvent(_ServerEvent):
    """An administrator sent a test. It is not in the feed."""

    type: Literal["webhook.test"]
    data: Annotated[dict[str, str], about("Empty.")]


ServerEvent = TypeAliasType(
    "ServerEvent",
    Annotated[
        MatchEndedServerEvent
        | TurnWaitingServerEvent
        | CommentRepliedServerEvent
        | ModerationNeededServerEvent,
        Field(discriminator="type", description="Something that a studio's server is told of."),
    ],
)
BY_TYPE: dict[str, Any] = {
    "match.ended": MatchEndedServerEvent,
    "turn.waiting": TurnWaitingServerEvent,
    "comment.replied": CommentRepliedServerEvent,
    "moderation.needed": ModerationNeededServerEvent,
    "webhook.test": WebhookTestServerEvent,
}
