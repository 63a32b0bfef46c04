"""Practice matches whose cards are arranged for a test. The visitor has seat 0."""

DECK = [rank + suit for suit in "SHDC" for rank in [*"A23456789", "10", *"JQK"]]


def dobon_with(player, hand, top, *, next_hand=(), stock=(), **settings):
    """Three seats. A hand that isn't given is too high for a dobon."""
    rest = [card for card in reversed(DECK) if card not in [*hand, top, *next_hand, *stock]]
    following = next_hand or [rest.pop(0) for _ in hand]
    dealt = [card for pair in zip(hand, following, strict=True) for card in (*pair, rest.pop(0))]
    deck = [*dealt, top, *stock, *rest]
    return player.create("dobon", deck=deck, **{"players": 3, "rounds": 1} | settings)


def sevens_with(player, first_cards, **settings):
    """Four seats. Seat 0's hand is filled up with the cards farthest from the sevens."""
    ends_first = sorted(DECK, key=lambda card: -abs(DECK.index(card) % 13 - 6))
    hand = [*first_cards, *(card for card in ends_first if card not in first_cards)][:13]
    rest = [card for card in DECK if card not in hand]
    deck = [card for own in hand for card in (own, rest.pop(), rest.pop(), rest.pop())]
    if settings.get("rules", {}).get("joker"):
        deck.append("JOKER")
    return player.create("sevens", deck=deck, cpu_level="easy", **settings)


def daifugo_with(player, first_cards, next_cards=(), **settings):
    """Four seats, of which seat 0 leads. The other cards are dealt in order, strongest first."""
    order = [*"2AKQJ", "10", *"9876543"]
    chosen = [*first_cards, *next_cards, "3D"]
    rest = ["JOKER", *(rank + suit for rank in order for suit in "SHDC")]
    rest = [card for card in rest if card not in chosen]
    hands = [[*dict.fromkeys([*first_cards, "3D"])], list(next_cards), [], []]
    deck = [hands[n % 4].pop(0) if hands[n % 4] else rest.pop(0) for n in range(53)]
    return player.at_level(2).create("daifugo", deck=deck, cpu_level="easy", **settings)
