"""Sevens' JSON types. Their names start with the game because they name schema components."""

from typing import Annotated, Literal, NotRequired

from pydantic import Field
from typing_extensions import TypeAliasType, TypedDict

from games.engine.cards import Card

AceKing = Literal["ends", "tunnel", "wrap"]
How = Literal["start", "play", "forced", "eliminated", "stand_in"]
Standing = Literal["playing", "finished", "eliminated"]


class SevensRules(TypedDict):
    """The value of every option in a Sevens match."""

    pass_limit: Literal["3", "1", "2", "5", "unlimited"]
    seven_bonus: bool
    blocking: bool
    lay_sevens: bool
    eliminated_hand: Literal["laid", "removed"]
    joker: Literal["none", "alone", "pair", "either"]
    joker_finish: bool
    ace_king: AceKing
    starter: Literal["diamond_seven", "last_winner", "after_dealer"]


class SevensPlay(TypedDict):
    """Lay a card from the hand in its open slot."""

    type: Literal["play"]
    card: Card


class SevensJoker(TypedDict):
    """Put the joker on the open `slot`, alone or with the `card` next to it."""

    type: Literal["joker"]
    slot: Card
    card: NotRequired[Annotated[Card | None, Field(default=None)]]


class SevensPass(TypedDict):
    """Pass. With no passes left, this eliminates the seat."""

    type: Literal["pass"]


SevensAction = TypeAliasType(
    "SevensAction", Annotated[SevensPlay | SevensJoker | SevensPass, Field(discriminator="type")]
)


class SevensSeat(TypedDict):
    """What everyone knows about a seat. `passes_left` is null when passes are unlimited."""

    cards: int
    passes_left: int | None
    passes_used: int
    state: Standing
    rank: int | None


class SevensLaid(TypedDict):
    """A filled slot. `how` is `forced` if the joker forced the card out of its holder's hand.

    It is `stand_in` if the joker itself lies in the slot.
    """

    card: Card
    how: How


class SevensOpen(TypedDict):
    """An open slot. `stalled` is the 止 mark: it has been open for two circuits or more."""

    card: Card
    circuits: int
    stalled: bool


class SevensTable(TypedDict):
    """The table as the caller sees it. `hand` is null for a watcher."""

    dealer: int
    turn: int | None
    hand: list[Card] | None
    seats: list[SevensSeat]
    laid: list[SevensLaid]
    open: list[SevensOpen]


class SevensRoundStarted(TypedDict):
    """A deal. `hand` is the caller's own, and `cards` is a count for each seat."""

    seq: int
    type: Literal["round_started"]
    round: int
    dealer: int
    hand: list[Card] | None
    cards: list[int]


class _SeatEvent(TypedDict):
    seq: int
    seat: int
    open: list[SevensOpen]


class SevensSevenLaid(_SeatEvent):
    """A seven went to the table before the first turn."""

    type: Literal["seven_laid"]
    card: Card


class SevensCardPlayed(_SeatEvent):
    """A seat laid a card."""

    type: Literal["card_played"]
    card: Card


class SevensJokerPlayed(_SeatEvent):
    """A seat put the joker on `slot`.

    The seat `taken_by` laid that slot's card and took the joker. If `taken_by` is null, nobody held
    the card, and the joker stays on the table.
    """

    type: Literal["joker_played"]
    slot: Card
    card: Card | None
    taken_by: int | None


class SevensPassed(_SeatEvent):
    """A seat passed. It looks the same whether or not the seat could have played."""

    type: Literal["passed"]
    passes_left: int | None


class SevensEliminated(_SeatEvent):
    """A seat passed with no passes left. If its hand is removed, only it sees `cards`."""

    type: Literal["eliminated"]
    rank: int
    cards: list[Card] | None


class SevensFinished(_SeatEvent):
    """A seat emptied its hand."""

    type: Literal["finished"]
    rank: int


class SevensRoundEnded(TypedDict):
    """The result of a round. The lists have an entry for each seat."""

    seq: int
    type: Literal["round_ended"]
    round: int
    ranks: list[int]
    points: list[int]
    hands: list[list[Card]]
    table: SevensTable


EVENTS = (
    SevensRoundStarted,
    SevensSevenLaid,
    SevensCardPlayed,
    SevensJokerPlayed,
    SevensPassed,
    SevensEliminated,
    SevensFinished,
    SevensRoundEnded,
)
