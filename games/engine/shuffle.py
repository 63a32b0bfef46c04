"""A shuffle that anyone can verify: cards are sorted by SHA-256 hashes of the seed and the card.

`commitment` is the hash of the seed alone. Publishing it first proves that the seed wasn't changed
during the match.
"""

from collections.abc import Iterable, Sequence
from hashlib import sha256


def _hash(text: str) -> str:
    return sha256(text.encode()).hexdigest()


def commitment(seed: str) -> str:
    return _hash(seed)


def first_dealer(seed: str, players: int) -> int:
    return int(_hash(f"{seed}:dealer"), 16) % players


def shuffled(seed: str, round_: int, cards: Iterable[str]) -> list[str]:
    """The deck of a round, top card first."""
    return _by_hash(f"{seed}:{round_}", cards)


def reshuffled(seed: str, round_: int, count: int, cards: Iterable[str]) -> list[str]:
    """The stock after a round's `count`-th reshuffle, top card first."""
    return _by_hash(f"{seed}:{round_}:{count}", cards)


def _by_hash(prefix: str, cards: Iterable[str]) -> list[str]:
    # Raw digests sort in the same order as their hex strings.
    return sorted(cards, key=lambda card: sha256(f"{prefix}:{card}".encode()).digest())


def deal_out(cards: Sequence[str], players: int, dealer: int) -> list[Sequence[str]]:
    """Each seat's cards, dealt one at a time starting with the seat after the dealer."""
    return [cards[(seat - dealer - 1) % players :: players] for seat in range(players)]
