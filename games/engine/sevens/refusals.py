"""Explains why an action is illegal, in words for a child. No message reveals another hand."""

from config.base.text import Text
from games.engine.cards import JOKER, SUIT, SUIT_NAMES, label, rank_of
from games.engine.contract import IllegalAction
from games.engine.sevens.legal import partners, plays, why_no_block
from games.engine.sevens.shapes import SevensAction
from games.engine.sevens.slots import BIT, JOKER_BIT
from games.engine.sevens.state import State

SENTENCES = {
    "must_open": Text("The round starts with ♦7. Play it first.", "はじめに♦7を出してください。"),
    "card_not_in_hand": Text("You don't have {card}.", "{card}は手札にありません。"),
    "slot_not_open": Text(
        "{card} can't be played yet. {suit} is open at {open}.",
        "{card}はまだ出せません。{suit}で今出せるのは{open}です。",
    ),
    "slot_filled": Text("{card} is already on the table.", "{card}の場所はもううまっています。"),
    "joker_needs_slot": Text(
        "Choose an open place for the joker.", "ジョーカーを置く場所をえらんでください。"
    ),
    "joker_not_in_game": Text("This match has no joker.", "このルールではジョーカーを使いません。"),
    "joker_on_own_card": Text(
        "You have {card} yourself, so the joker can't take its place.",
        "{card}は自分で持っているので、そこにジョーカーは置けません。",
    ),
    "joker_needs_card": Text(
        "In this match the joker goes down together with the card next to it.",
        "このルールでは、ジョーカーは続きのカードといっしょに出します。",
    ),
    "joker_must_be_alone": Text(
        "In this match the joker is played by itself.",
        "このルールでは、ジョーカーは1枚だけで出します。",
    ),
    "card_not_next_to_joker": Text(
        "{card} doesn't follow on from {slot}, so it can't go down with the joker.",
        "{card}は{slot}の続きではないので、ジョーカーといっしょには出せません。",
    ),
    "joker_cannot_finish": Text(
        "In this match you can't go out with the joker.",
        "このルールでは、ジョーカーで上がることはできません。",
    ),
    "blocking_off": Text(
        "You have a card to play, so you can't pass in this match.",
        "このルールでは、出せるカードがあるときはパスできません。",
    ),
    "no_passes_left": Text(
        "You have no passes left. Play a card.", "もうパスはできません。カードを出しましょう。"
    ),
    "everyone_passed": Text(
        "Everyone has passed, so you must play a card now.",
        "全員がパスしたので、出せるカードを出してください。",
    ),
}


def check(state: State, seat: int, action: SevensAction) -> None:
    """Raise IllegalAction unless the seat may do this."""
    hand = state.hands[seat]
    if not state.filled and action != {"type": "play", "card": "7D"}:
        raise _refusal("must_open")
    if action["type"] == "play":
        _check_held(hand, action["card"])
        _check_open(state, action["card"])
    elif action["type"] == "joker":
        _check_joker(state, hand, action["slot"], action.get("card"))
    elif (reason := why_no_block(state, seat)) and plays(state, hand):
        raise _refusal(reason)


def _check_held(hand: int, card: str) -> None:
    if not hand & BIT[card]:
        raise _refusal("card_not_in_hand", card=label(card))


def _check_open(state: State, slot: str) -> None:
    if slot in state.open:
        return
    if slot == JOKER:
        raise _refusal("joker_needs_slot")
    if state.filled & BIT[slot]:
        raise _refusal("slot_filled", card=label(slot))
    ranks = [rank_of(card) for card in state.open if SUIT[card] == SUIT[slot]]
    listed = Text(" and ".join(ranks), "と".join(ranks))
    raise _refusal("slot_not_open", card=label(slot), suit=SUIT_NAMES[SUIT[slot]], open=listed)


def _check_joker(state: State, hand: int, slot: str, card: str | None) -> None:
    mode = state.rules["joker"]
    if mode == "none":
        raise _refusal("joker_not_in_game")
    _check_held(hand, JOKER)
    _check_open(state, slot)
    if hand & BIT[slot]:
        raise _refusal("joker_on_own_card", card=label(slot))
    if card is not None:
        _check_partner(state, hand, slot, card)
    elif mode == "pair":
        raise _refusal("joker_needs_card")
    if not state.rules["joker_finish"] and hand == JOKER_BIT | (BIT[card] if card else 0):
        raise _refusal("joker_cannot_finish")


def _check_partner(state: State, hand: int, slot: str, card: str) -> None:
    if state.rules["joker"] == "alone":
        raise _refusal("joker_must_be_alone")
    _check_held(hand, card)
    if not partners(state, slot) & BIT[card]:
        raise _refusal("card_not_next_to_joker", card=label(card), slot=label(slot))


def _refusal(reason: str, **values: Text) -> IllegalAction:
    return IllegalAction(reason, SENTENCES[reason].fill(**values))
