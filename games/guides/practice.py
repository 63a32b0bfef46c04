"""Positions for diagrams. The engine plays each one, so a move that it forbids can't be shown."""

from collections.abc import Iterable, Sequence
from itertools import zip_longest
from typing import Any

from config.base.text import Language, Text
from games.engine import match
from games.engine.contract import Game
from games.engine.events import Json


def play(
    game: Game[Any], rules: Json, hands: Sequence[str], actions: Iterable[Json], top: str = ""
) -> match.MatchState:
    """Deal `hands`, each a line of cards, with `top` next in the deck, and make the moves."""
    in_turn = zip_longest(*(hand.split() for hand in hands))
    deck = [card for circuit in in_turn for card in circuit if card] + top.split()
    deck += [card for card in game.cards(rules) if card not in deck]
    assert sorted(deck) == sorted(game.cards(rules)), "a card is repeated or unknown"
    position, _ = match.start(match.Setup(game, len(hands), 1, rules, "guide", deck))
    for action in actions:
        position, _ = position.apply(game.parse_action(action))
    return position


def seat_name(seat: int, language: Language) -> str:
    """The reader always has seat 0."""
    return f"CPU {seat}" if seat else Text("You", "あなた").into(language)
