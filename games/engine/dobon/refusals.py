"""Explains why an action is illegal, in words for a child. No message reveals another hand."""

from config.base.text import Text
from games.engine.cards import NUMBER, SUIT_NAMES, Suit, label, rank_of
from games.engine.contract import IllegalAction
from games.engine.dobon.legal import first_cards, may_draw, may_keep
from games.engine.dobon.shapes import DobonAction
from games.engine.dobon.state import EIGHT, QUEEN, State

SENTENCES = {
    "card_not_in_hand": Text("You don't have {card}.", "{card}は手札にありません。"),
    "card_repeated": Text(
        "The same card can't be played twice.", "同じカードを2回出すことはできません。"
    ),
    "only_queens_together": Text(
        "Only queens can be played together.", "まとめて出せるのはQだけです。"
    ),
    "card_not_playable": Text(
        "{card} can't be played now. Match the suit ({suit}) or the rank ({rank}), or play an 8.",
        "{card}は今は出せません。同じマーク（{suit}）か同じ数字（{rank}）、または8を出しましょう。",
    ),
    "penalty_pending": Text(
        "Play a 2, or draw {count} cards.", "2を出すか、山札から{count}枚引きましょう。"
    ),
    "must_start_with_drawn": Text(
        "After drawing, you can only play the card that you drew.",
        "引いたあとに出せるのは、今引いたカードだけです。",
    ),
    "suit_required": Text(
        "Choose a suit when you play an 8.", "8を出すときは、マークをえらんでください。"
    ),
    "suit_not_allowed": Text(
        "You choose a suit only with an 8 that isn't your last card.",
        "マークをえらべるのは8を出すときだけです（最後の1枚のときはえらびません）。",
    ),
    "must_play": Text(
        "You have a card to play, so play it.", "出せるカードがあるので、そのカードを出しましょう。"
    ),
    "nothing_to_draw": Text(
        "There are no cards left to draw. Play a card.",
        "引けるカードがもうありません。手札から出しましょう。",
    ),
    "already_drawn": Text("You have already drawn a card.", "この番ではもうカードを引きました。"),
    "must_play_or_draw": Text(
        "You can't pass now. Play a card or draw.",
        "今はパスできません。カードを出すか、山札から引きましょう。",
    ),
    "dobon_not_offered": Text("You can't call dobon now.", "今はドボンできません。"),
    "dobon_on_own_card": Text(
        "You can't call dobon on a card that you played.",
        "自分が出したカードにはドボンできません。",
    ),
    "sum_does_not_match": Text(
        "Your hand must add up to {number} to call dobon.",
        "ドボンできるのは、手札の合計が{number}のときだけです。",
    ),
    "reach_not_offered": Text(
        "Call reach just after a play that leaves you one card.",
        "リーチは、カードを出して手札が残り1枚になったときに言います。",
    ),
    "must_answer_dobon": Text(
        "First choose whether to call dobon.", "先に、ドボンするかどうかをえらんでください。"
    ),
    "must_answer_reach": Text(
        "You have one card left. Call reach first.", "手札が残り1枚です。先にリーチしましょう。"
    ),
}


def check(state: State, action: DobonAction) -> None:
    """Raise IllegalAction unless the seat to move may do this."""
    if state.phase in ("play", "drawn"):
        _check_turn(state, action)
    elif state.phase == "reach":
        if action["type"] not in ("reach", "pass"):
            raise _refusal("must_answer_reach")
    elif action["type"] not in ("dobon", "pass"):
        raise _refusal("must_answer_dobon")


def _check_turn(state: State, action: DobonAction) -> None:
    if action["type"] == "play":
        _check_cards(state.hands[state.turn], action["cards"])
        _check_first_card(state, action["cards"][0])
        _check_suit(state.hands[state.turn], action["cards"][0], action.get("suit"))
    elif action["type"] == "draw":
        _check_draw(state)
    elif action["type"] == "dobon":
        _check_call(state)
    elif action["type"] == "reach":
        raise _refusal("reach_not_offered")
    elif state.phase == "play":
        raise _refusal("must_play_or_draw")
    elif not may_keep(state, first_cards(state)):
        raise _refusal("must_play")


def _check_cards(hand: list[str], cards: list[str]) -> None:
    for card in cards:
        if card not in hand:
            raise _refusal("card_not_in_hand", card=label(card))
    if len(cards) == 1:
        return
    if len(set(cards)) < len(cards):
        raise _refusal("card_repeated")
    if any(NUMBER[card] != QUEEN for card in cards):
        raise _refusal("only_queens_together")


def _check_first_card(state: State, card: str) -> None:
    if state.drawn and card != state.drawn:
        raise _refusal("must_start_with_drawn")
    if state.playable([card]):
        return
    if state.penalty:
        raise _refusal("penalty_pending", count=state.penalty)
    suit, rank = SUIT_NAMES[state.suit], rank_of(state.top)
    raise _refusal("card_not_playable", card=label(card), suit=suit, rank=rank)


def _check_suit(hand: list[str], card: str, suit: Suit | None) -> None:
    names_a_suit = NUMBER[card] == EIGHT and len(hand) > 1
    if names_a_suit != (suit is not None):
        raise _refusal("suit_required" if names_a_suit else "suit_not_allowed")


def _check_draw(state: State) -> None:
    if state.phase == "drawn":
        raise _refusal("already_drawn")
    if not may_draw(state, first_cards(state)):
        raise _refusal("nothing_to_draw" if state.rules["free_draw"] else "must_play")


def _check_call(state: State) -> None:
    if state.phase == "play":
        raise _refusal("dobon_not_offered")
    if state.played_by == state.turn:
        raise _refusal("dobon_on_own_card")
    if not state.adds_up(state.turn):
        raise _refusal("sum_does_not_match", number=NUMBER[state.top])


def _refusal(reason: str, **values: object) -> IllegalAction:
    return IllegalAction(reason, SENTENCES[reason].fill(**values))
