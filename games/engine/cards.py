"""Card names such as `7D` and `10S`, and the order in which cards are listed."""

from collections.abc import Iterable
from typing import Annotated, Literal

from pydantic import Field

from config.base.text import Text

Suit = Literal["S", "H", "D", "C"]
Card = Annotated[str, Field(pattern=r"^((10|[2-9AJQK])[SHDC]|JOKER)$", examples=["7D"])]

SUITS: tuple[Suit, ...] = ("S", "H", "D", "C")
RANKS = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")
JOKER = "JOKER"
DECK = tuple(rank + suit for suit in SUITS for rank in RANKS)
DECK_WITH_JOKER = (*DECK, JOKER)

ORDER = {card: index for index, card in enumerate(DECK_WITH_JOKER)}
NUMBER = {card: index % 13 + 1 for index, card in enumerate(DECK)}
SUIT = {card: SUITS[index // 13] for index, card in enumerate(DECK)}

SUIT_SIGNS = {"S": "♠", "H": "♥", "D": "♦", "C": "♣"}
SUIT_NAMES = {
    "S": Text("Spades", "スペード"),
    "H": Text("Hearts", "ハート"),
    "D": Text("Diamonds", "ダイヤ"),
    "C": Text("Clubs", "クラブ"),
}


def in_order(cards: Iterable[str]) -> list[str]:
    return sorted(cards, key=ORDER.__getitem__)


def rank_of(card: str) -> str:
    return card[:-1]


def label(card: str) -> Text:
    """The card as it is written in a sentence, such as ♠3."""
    if card == JOKER:
        return Text("the joker", "ジョーカー")
    sign = SUIT_SIGNS[SUIT[card]] + rank_of(card)
    return Text(sign, sign)
