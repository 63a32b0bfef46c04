"""What a game may add to the viewer. Without it, a match is shown by its seats and events."""

from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any

from games.engine import cards

Table = Mapping[str, Any]


@dataclass(frozen=True)
class Layout:
    # The values that `console/match.html` draws: `slots`, or `pile` and `facts`, and `notes`.
    board: Callable[[Table], dict[str, Any]] = lambda table: {}
    # The game's own sentences by event type. They add to `narration.SENTENCES`, or override it.
    # One under `type:reason` is preferred for an event with that `reason`.
    sentences: Mapping[str, object] = field(default_factory=dict)
    # The event types whose cards follow the sentence in brackets, when they are known.
    cards_in_brackets: Collection[str] = ("cards_drawn",)
    # The events' fields besides `seat` that hold a seat. A sentence gets the seat's name.
    seat_fields: Collection[str] = ()


def suit_signs(suits: Iterable[str]) -> str:
    return "".join(cards.SUIT_SIGNS[suit] for suit in suits)


def face(card: str, how: str = "") -> dict[str, str]:
    if card == cards.JOKER:
        return {"rank": "JK", "sign": "★", "classes": how}
    suit = cards.SUIT[card]
    colour = "red" if suit in "HD" else ""
    sign = cards.SUIT_SIGNS[suit]
    return {"rank": cards.rank_of(card), "sign": sign, "classes": f"{colour} {how}"}
