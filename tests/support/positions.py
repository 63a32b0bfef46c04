"""Practice matches that start where a test needs them."""

from games.engine.cards import DECK


def deck(*hands, then=()):
    """A deck that deals these hands, of equal size, to seats 0, 1 and so on."""
    dealt = [
        card for cards in zip(*(hand.split() for hand in hands), strict=True) for card in cards
    ]
    return [*dealt, *then, *(card for card in DECK if card not in (*dealt, *then))]


# Seat 0 holds 7D and so starts, with 6S and 8S to choose from.
SEVENS_FIRST = {"game": "sevens", "deck": deck("7D 6S 8S", "AS 2S 3S", "AH 2H 3H", "AC 2C 3C")}
PLAY_6S = {"type": "play", "card": "6S"}
PLAY_8S = {"type": "play", "card": "8S"}

# Seat 0 starts, and PLAY_QUEENS leaves it one card.
DOBON_REACH = {
    "game": "dobon",
    "players": 3,
    "rounds": 1,
    "rules": {"auto_reach": False},
    "deck": deck("QS QH QD QC 3D", "KS KH 9S 9H 4C", "KD KC 9D 9C 5C", then=["5S"]),
}
PLAY_QUEENS = {"type": "play", "cards": ["QS", "QH", "QD", "QC"]}


def dobon_offer(to):
    """Seat 0's PLAY_KING is offered as dobon to seat 1 or seat 2, and nothing else differs."""
    thirteen, other = "AH AD 3H 4H 4D", "KH KD 9D 9C 5C"
    hands = (thirteen, other) if to == 1 else (other, thirteen)
    cards = deck("KS 6S 6H 6D 6C", *hands, then=["5S"])
    return {"game": "dobon", "players": 3, "rounds": 1, "deck": cards}


PLAY_KING = {"type": "play", "cards": ["KS"]}
PASS = {"type": "pass"}
