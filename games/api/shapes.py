"""The Match as the schema describes it: a union by game, each with its own actions and events."""

from collections.abc import Iterable
from datetime import date, datetime
from functools import reduce
from operator import or_
from typing import Annotated, Any, Literal, get_args, get_type_hints
from uuid import UUID

from pydantic import Field
from typing_extensions import TypeAliasType, TypedDict

from config.base.pagination import page_of
from config.base.schema import name_choices
from games.cpu.contract import Level
from games.engine.cards import SUITS
from games.engine.contract import Game
from games.engine.record import Record as UntypedRecord
from games.engine.registry import GAMES

Status = Literal["waiting", "playing", "finished", "abandoned"]
Visibility = Literal["private", "public"]
GameId: Any = Literal[tuple(GAMES)]


def about(description: str) -> Any:
    return Field(description=description)


def tagged_union(name: str, members: Iterable[Any], tag: str) -> Any:
    union: Any = Annotated[reduce(or_, members), Field(discriminator=tag)]
    return TypeAliasType(name, union)


class _Event(TypedDict):
    seq: int


class _SeatEvent(_Event):
    seat: int


class SeatTaken(_SeatEvent):
    """A human sat down."""

    type: Literal["seat_taken"]


class SeatLeft(_SeatEvent):
    """A human left. A CPU takes the seat, or it opens again if the match is still waiting."""

    type: Literal["seat_left"]


class TimedOut(_SeatEvent):
    """A turn ran out. The events of the move that was made for the seat follow."""

    type: Literal["timed_out"]


class SeatAway(_SeatEvent):
    """Three turns in a row ran out, so a CPU plays this seat until its human resumes.

    Before the start, it means that the seat's human has not been heard from for a while.
    """

    type: Literal["seat_away"]


class SeatBack(_SeatEvent):
    """A human who was away is back."""

    type: Literal["seat_back"]


class MatchStarted(_Event):
    """Every seat is filled. The first deal follows."""

    type: Literal["match_started"]


class MatchEnded(_Event):
    """The last round has ended. The lists have an entry for each seat."""

    type: Literal["match_ended"]
    scores: list[int]
    ranks: list[int]


class MatchAbandoned(_Event):
    """The match ended without a result."""

    type: Literal["match_abandoned"]
    reason: Literal["left", "idle", "too_many_matches", "error"]


class RematchOffered(_SeatEvent):
    """A seat asked to play again. Ask too, to be seated in `match`."""

    type: Literal["rematch_offered"]
    match: UUID


_MATCH_EVENTS = (
    SeatTaken,
    SeatLeft,
    MatchStarted,
    TimedOut,
    SeatAway,
    SeatBack,
    MatchEnded,
    MatchAbandoned,
    RematchOffered,
)


class Seat(TypedDict):
    """Who sits in a seat, and how they stand in the match."""

    kind: Literal["human", "cpu", "open"]
    player: UUID | None
    name: Annotated[str | None, about("No two seats of a match have the same. Null while open.")]
    cpu_level: Level | None
    away: bool
    score: Annotated[int, about("The sum of the points of the rounds that have ended.")]
    rank: Annotated[int | None, about("Set once the match is finished. Ties share a rank.")]


class AnyMatch(TypedDict):
    id: UUID
    game: str
    status: Status
    version: Annotated[int, about("The `seq` of the last event. Send it with an action.")]
    you: Annotated[int | None, about("The caller's seat, or null for a watcher.")]
    played_seat: Annotated[int | None, about("The seat that the caller has, or had until leaving.")]
    hinted: Annotated[bool, about("Whether the caller has taken a hint in this match.")]
    practice: Annotated[bool, about("Whether its creator chose the seed or the deck.")]
    daily: Annotated[date | None, about("The day whose daily deal this is.")]
    rated: Annotated[bool, about("If so, it changes its players' ratings, and has no hints.")]
    rating_change: Annotated[int | None, about("The caller's, once they have finished or left.")]
    rules: Any
    preset: Annotated[str | None, about("The preset whose rules these are, if there is one.")]
    rules_version: Annotated[int, about("The version of this game's rules that it began under.")]
    rounds: int
    round: Annotated[int, about("The round in play, from 1. It is 0 before the first deal.")]
    visibility: Visibility
    host: Annotated[int | None, about("The seat that may start the match early.")]
    owner: Annotated[int | None, about("The seat taken first. It is the host, unless it is away.")]
    turn_seconds: Annotated[int | None, about("Null if turns have no clock.")]
    reach_seconds: int
    rematch: Annotated[UUID | None, about("A rematch that the caller can join or go on with.")]
    seats: list[Seat]
    table: Any
    legal_actions: Any
    deadline: Annotated[datetime | None, about("When the wait ends. See `server_time`.")]
    results: Any
    commitment: Annotated[str, about("The SHA-256 of `seed`, which fixes every deal.")]
    seed: Annotated[str | None, about("Shown in practice, or once it and its `daily` are over.")]
    invite_code: Annotated[str | None, about("Shown to those seated, while the match waits.")]
    events: Any
    created_at: datetime
    ended_at: Annotated[datetime | None, about("When it was finished or abandoned.")]
    server_time: datetime


def _match_of(game: Game[Any]) -> Any:
    name, shapes, list_of = game.id.title(), game.shapes, list.__class_getitem__
    event = tagged_union(f"{name}Event", (*shapes.events, *_MATCH_EVENTS), "type")
    fields = get_type_hints(AnyMatch, include_extras=True) | {
        "game": Literal[game.id],
        "rules": shapes.rules,
        "table": Annotated[shapes.table | None, about("Null until the match starts.")],
        "legal_actions": Annotated[
            list_of(shapes.action), about("Empty unless the caller must decide. Send one back.")
        ],
        "results": Annotated[list_of(shapes.round_ended), about("Each round that has ended.")],
        "events": Annotated[list_of(event), about("What happened after the version asked for.")],
    }
    shape = TypedDict(f"{name}Match", fields)  # type: ignore[misc]
    shape.__doc__ = f"A match of {game.name.en}, as the caller may see it."
    return shape


def _name_choices() -> None:
    name_choices("GameId", GAMES)
    name_choices("MatchStatus", get_args(Status))
    name_choices("Visibility", get_args(Visibility))
    name_choices("CpuLevel", get_args(Level))
    name_choices("Suit", SUITS)
    for game in GAMES.values():
        for name, values in game.shapes.enums.items():
            name_choices(name, values)
        owner = game.id.title()
        for option in (game.players, game.rounds, game.preset_option, *game.options):
            name = owner + option.key.removeprefix(game.id).title().replace("_", "") + "Option"
            name_choices(name, option.values, owner=owner, field=option.key)
            # A request may send 3 for "3".
            numbers = [int(v) for v in option.values if isinstance(v, str) and v.isdigit()]
            name_choices(f"{name}AsNumber", numbers, owner=owner, field=option.key)


_name_choices()
Action: Any = TypeAliasType("Action", reduce(or_, (game.shapes.action for game in GAMES.values())))
Table: Any = TypeAliasType("Table", reduce(or_, (game.shapes.table for game in GAMES.values())))
Match = tagged_union("Match", map(_match_of, GAMES.values()), "game")
MatchPage = page_of("MatchPage", Match)


class RecordedAction(TypedDict):
    """One decision, whether a human, a CPU or a clock made it."""

    seat: int
    action: Action


_RECORD_FIELDS = get_type_hints(UntypedRecord, include_extras=True) | {
    "game": GameId,
    "actions": Annotated[list[RecordedAction], about("Every decision, in order.")],
}
Record = TypedDict("Record", _RECORD_FIELDS)  # type: ignore[misc]
Record.__doc__ = UntypedRecord.__doc__
