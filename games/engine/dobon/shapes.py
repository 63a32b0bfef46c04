"""Dobon's JSON types. Their names start with the game because they name schema components."""

from typing import Annotated, Literal, NotRequired

from pydantic import Field
from typing_extensions import TypeAliasType, TypedDict

from games.engine.cards import Card, Suit

Phase = Literal["play", "drawn", "dobon", "return", "reach", "over"]
Direction = Literal["clockwise", "counterclockwise"]
DrawReason = Literal["turn", "penalty", "missed_reach"]
Ending = Literal["empty_hand", "dobon", "no_winner"]


class DobonRules(TypedDict):
    """The value of every option in a Dobon match."""

    auto_reach: bool
    free_draw: bool
    dobon_return: bool
    dobon_payer: Literal["everyone", "caught"]
    hand_size: Literal[5, 3, 4, 7]


class DobonPlay(TypedDict):
    """Play one card, or two to four queens with the last on top. An 8 names a `suit`."""

    type: Literal["play"]
    cards: Annotated[list[Card], Field(min_length=1, max_length=52)]
    suit: NotRequired[Annotated[Suit | None, Field(default=None)]]


class DobonDraw(TypedDict):
    """Draw one card, or the whole pending penalty."""

    type: Literal["draw"]


class DobonCall(TypedDict):
    """Call dobon, or call it back in phase `return`."""

    type: Literal["dobon"]


class DobonReach(TypedDict):
    """Declare that one card is left."""

    type: Literal["reach"]


class DobonPass(TypedDict):
    """Keep the card just drawn, decline to call dobon, or decline to declare reach."""

    type: Literal["pass"]


DobonAction = TypeAliasType(
    "DobonAction",
    Annotated[
        DobonPlay | DobonDraw | DobonCall | DobonReach | DobonPass, Field(discriminator="type")
    ],
)


class DobonSeat(TypedDict):
    """What everyone knows about a seat."""

    cards: int
    reach: bool


class DobonTable(TypedDict):
    """The table as the caller sees it. In phase `dobon`, only the seat being asked sees `turn`."""

    dealer: int
    turn: int | None
    phase: Phase
    hand: list[Card] | None
    hand_sum: Annotated[int | None, Field(description="What `hand` adds up to, for a dobon.")]
    hand_points: Annotated[int | None, Field(description="What `hand` costs if another wins.")]
    drawn: Card | None
    seats: list[DobonSeat]
    top: Card
    suit: Suit
    direction: Direction
    penalty: int
    stock: int
    discards: list[Card]


class DobonRoundStarted(TypedDict):
    """A deal. `hand` is the caller's own, and `top` is the card turned up."""

    seq: int
    type: Literal["round_started"]
    round: int
    dealer: int
    hand: list[Card] | None
    top: Card


class DobonCardsPlayed(TypedDict):
    """A seat played. `suit` is the suit to follow, and `penalty` applies if nobody calls dobon."""

    seq: int
    type: Literal["cards_played"]
    seat: int
    cards: list[Card]
    suit: Suit
    penalty: int


class DobonReshuffled(TypedDict):
    """The discards under the top card became a new stock of this size."""

    seq: int
    type: Literal["reshuffled"]
    stock: int


class DobonCardsDrawn(TypedDict):
    """A seat drew `count` cards, which may be 0. Only that seat sees `cards`."""

    seq: int
    type: Literal["cards_drawn"]
    seat: int
    count: int
    reason: DrawReason
    cards: list[Card] | None


class DobonPassed(TypedDict):
    """A seat's turn ended after a draw with no play."""

    seq: int
    type: Literal["passed"]
    seat: int


class DobonSkipped(TypedDict):
    """An ace made this seat miss its turn."""

    seq: int
    type: Literal["skipped"]
    seat: int


class DobonReversed(TypedDict):
    """A jack reversed the direction of play."""

    seq: int
    type: Literal["reversed"]
    direction: Direction


class DobonReachDeclared(TypedDict):
    """A seat declared that it has one card left."""

    seq: int
    type: Literal["reach_declared"]
    seat: int


class DobonOfferPassed(TypedDict):
    """A seat declined to call dobon. Only that seat sees `seat`."""

    seq: int
    type: Literal["dobon_passed"]
    seat: int | None


class DobonCalled(TypedDict):
    """A seat called dobon and showed its hand. `returned` is true when it called back."""

    seq: int
    type: Literal["dobon_called"]
    seat: int
    cards: list[Card]
    returned: bool


class DobonRoundEnded(TypedDict):
    """The result of a round. The lists have an entry for each seat."""

    seq: int
    type: Literal["round_ended"]
    round: int
    winner: int | None
    ending: Ending
    caught: int | None
    points: list[int]
    hands: list[list[Card]]
    table: DobonTable


EVENTS = (
    DobonRoundStarted,
    DobonCardsPlayed,
    DobonReshuffled,
    DobonCardsDrawn,
    DobonPassed,
    DobonSkipped,
    DobonReversed,
    DobonReachDeclared,
    DobonOfferPassed,
    DobonCalled,
    DobonRoundEnded,
)
