"""Daifugō's JSON types. Their names start with the game because they name schema components."""

from typing import Annotated, Literal, NotRequired

from pydantic import Field
from typing_extensions import TypeAliasType, TypedDict

from games.engine.cards import Card, Suit

Face = Literal["3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A", "2"]
Kind = Literal["set", "run"]
Trigger = Literal["set", "set_or_run", "none"]
Phase = Literal["exchange", "play", "give", "discard", "over"]
Standing = Literal["playing", "finished", "fouled", "fallen"]
Title = Literal["daifugo", "fugo", "heimin", "hinmin", "daihinmin"]
GiftReason = Literal["tribute", "exchange", "seven"]
OrderReason = Literal["revolution", "back"]
ClearReason = Literal["eight_cut", "spade_three", "passed"]

FACE_HELP = "A set's rank, or the lowest rank of a run, counting from 3. Null for a lone joker."


class DaifugoRules(TypedDict):
    """The value of every option in a Daifugō match."""

    jokers: Literal[1, 0]
    runs: bool
    revolution: Trigger
    eight_cut: Trigger
    spade_three: bool
    exchange: bool
    pass_locks: bool
    suit_lock: bool
    foul_finish: bool
    capital_fall: bool
    eleven_back: bool
    five_skip: bool
    seven_pass: bool
    ten_discard: bool


class DaifugoPlay(TypedDict):
    """Play a set or a run, in any order. `face` may be left out if only one would be legal."""

    type: Literal["play"]
    cards: Annotated[list[Card], Field(min_length=1, max_length=53)]
    face: NotRequired[Annotated[Face | None, Field(default=None, description=FACE_HELP)]]


class DaifugoPass(TypedDict):
    """Don't answer the pile."""

    type: Literal["pass"]


class DaifugoGive(TypedDict):
    """Give one card away, in phase `exchange` or `give`."""

    type: Literal["give"]
    card: Card


class DaifugoDiscard(TypedDict):
    """Throw one card away, in phase `discard`."""

    type: Literal["discard"]
    card: Card


DaifugoAction = TypeAliasType(
    "DaifugoAction",
    Annotated[
        DaifugoPlay | DaifugoPass | DaifugoGive | DaifugoDiscard, Field(discriminator="type")
    ],
)


class DaifugoSeat(TypedDict):
    """What everyone knows about a seat. `title` comes from its rank in the round before."""

    cards: int
    state: Standing
    rank: int | None
    title: Title | None
    passed: bool


class DaifugoPile(TypedDict):
    """The play on top of the pile, and the seat that made it."""

    seat: int
    cards: list[Card]
    kind: Kind
    face: Annotated[Face | None, Field(description=FACE_HELP)]


class DaifugoTable(TypedDict):
    """The table as the caller sees it."""

    dealer: int
    turn: int | None
    phase: Phase
    owed: Annotated[int, Field(description="The cards that `turn` has yet to give or discard.")]
    hand: list[Card] | None
    seats: list[DaifugoSeat]
    pile: DaifugoPile | None
    lock: Annotated[list[Suit], Field(description="The suits that the pile is locked to, if any.")]
    revolution: bool
    back: Annotated[
        bool, Field(description="The order is reversed while just one of this and `revolution` is.")
    ]
    played: Annotated[list[Card], Field(description="Every card played or discarded this round.")]


class DaifugoRoundStarted(TypedDict):
    """A deal. `hand` is the caller's own, and `counts` has every seat's number of cards."""

    seq: int
    type: Literal["round_started"]
    round: int
    dealer: int
    hand: list[Card] | None
    counts: list[int]


class DaifugoCardsGiven(TypedDict):
    """Cards went from `seat` to `to`. Only those two seats see `cards`."""

    seq: int
    type: Literal["cards_given"]
    seat: int
    to: int
    count: int
    reason: GiftReason
    cards: list[Card] | None


class DaifugoCardsPlayed(TypedDict):
    """A seat played a set or a run."""

    seq: int
    type: Literal["cards_played"]
    seat: int
    cards: list[Card]
    kind: Kind
    face: Face | None


class DaifugoLocked(TypedDict):
    """Only these suits may be played until the pile is cleared."""

    seq: int
    type: Literal["locked"]
    suits: list[Suit]


class DaifugoOrderChanged(TypedDict):
    """A revolution or a jack changed the order. `revolution` and `back` are as they now stand."""

    seq: int
    type: Literal["order_changed"]
    reason: OrderReason
    revolution: bool
    back: bool


class DaifugoCardDiscarded(TypedDict):
    """A seat threw a card away after playing 10s."""

    seq: int
    type: Literal["card_discarded"]
    seat: int
    card: Card


class DaifugoFinished(TypedDict):
    """A seat went out, and took the best free rank."""

    seq: int
    type: Literal["finished"]
    seat: int
    rank: int


class DaifugoFouled(TypedDict):
    """A seat went out with a forbidden play, and took the worst free rank."""

    seq: int
    type: Literal["fouled"]
    seat: int
    rank: int


class DaifugoFallen(TypedDict):
    """The last round's winner failed to win again, and took the worst free rank."""

    seq: int
    type: Literal["fallen"]
    seat: int
    rank: int


class DaifugoPassed(TypedDict):
    """A seat passed."""

    seq: int
    type: Literal["passed"]
    seat: int


class DaifugoSkipped(TypedDict):
    """A set of 5s made this seat miss its turn."""

    seq: int
    type: Literal["skipped"]
    seat: int


class DaifugoPileCleared(TypedDict):
    """The pile, the lock, `back` and the `passed` marks are gone, and `leader` leads."""

    seq: int
    type: Literal["pile_cleared"]
    reason: ClearReason
    leader: int


class DaifugoRoundEnded(TypedDict):
    """The result of a round. The lists have an entry for each seat."""

    seq: int
    type: Literal["round_ended"]
    round: int
    ranks: list[int]
    points: list[int]
    hands: list[list[Card]]
    table: DaifugoTable


EVENTS = (
    DaifugoRoundStarted,
    DaifugoCardsGiven,
    DaifugoCardsPlayed,
    DaifugoLocked,
    DaifugoOrderChanged,
    DaifugoCardDiscarded,
    DaifugoFinished,
    DaifugoFouled,
    DaifugoFallen,
    DaifugoPassed,
    DaifugoSkipped,
    DaifugoPileCleared,
    DaifugoRoundEnded,
)
