"""Explains why an action is illegal, in words for a child. No message reveals another hand."""

from config.base.text import Text
from games.engine.cards import SUIT_SIGNS, label
from games.engine.contract import IllegalAction
from games.engine.daifugo.legal import fits_lock, is_stronger
from games.engine.daifugo.plays import Play, readings_of
from games.engine.daifugo.shapes import DaifugoAction, DaifugoPile, DaifugoPlay
from games.engine.daifugo.state import State

SENTENCES = {
    "card_not_in_hand": Text("You don't have {card}.", "{card}は手札にありません。"),
    "card_repeated": Text(
        "The same card can't be played twice.", "同じカードを2回出すことはできません。"
    ),
    "not_a_set_or_run": Text(
        "Cards played together must be of one rank, or three or more in a row of one suit.",
        "まとめて出せるのは、同じ数字のカードか、同じマークで3枚以上続くカード（階段）です。",
    ),
    "not_a_set": Text(
        "Cards played together must be of one rank.",
        "まとめて出せるのは、同じ数字のカードだけです。",
    ),
    "face_required": Text(
        "Choose which card the joker stands for.",
        "ジョーカーをどのカードの代わりにするか、えらんでください。",
    ),
    "wrong_face": Text(
        "These cards don't make a set of {face}s, or a run that starts at {face}.",
        "このカードは、{face}の組にも、{face}からの階段にもなりません。",
    ),
    "wrong_count": Text(
        "Play the same number of cards as the last play: {count}.",
        "場のカードと同じ枚数（{count}枚）を出しましょう。",
    ),
    "set_required": Text(
        "Answer with {count} cards of one rank.", "同じ数字のカードを{count}枚出しましょう。"
    ),
    "run_required": Text(
        "Answer with a run: {count} cards in a row of one suit.",
        "同じマークで数字が続くカード（階段）を{count}枚出しましょう。",
    ),
    "too_weak": Text(
        "Play something stronger than the {face} on the pile, or pass.",
        "場の{face}より強いカードを出すか、パスしましょう。",
    ),
    "too_weak_reversed": Text(
        "The order is upside down, so 3 is the strongest. Beat the {face} on the pile, or pass.",
        "今は強さが反対で、3がいちばん強くなっています。場の{face}に勝てるカードを出すか、パスしましょう。",
    ),
    "joker_unbeaten": Text(
        "That card can't beat the joker.", "そのカードではジョーカーに勝てません。"
    ),
    "suit_locked": Text(
        "The pile is locked, so only {suits} can be played.",
        "しばりになっているので、{suits}しか出せません。",
    ),
    "must_lead": Text(
        "The pile is empty, so you can't pass. Play any card.",
        "場にカードがないときはパスできません。好きなカードを出しましょう。",
    ),
    "must_give": Text("First choose a card to give.", "先に、わたすカードをえらんでください。"),
    "must_discard": Text(
        "First choose a card to throw away.", "先に、すてるカードをえらんでください。"
    ),
    "nothing_to_give": Text("You can't give a card now.", "今はカードをわたせません。"),
    "nothing_to_discard": Text("You can't throw a card away now.", "今はカードをすてられません。"),
}


def check(state: State, action: DaifugoAction) -> None:
    """Raise IllegalAction unless the phase allows this action, and the seat holds its cards.

    `read_play` checks the rest of a play.
    """
    if state.phase == "discard" and action["type"] != "discard":
        raise _refusal("must_discard")
    if state.phase in ("exchange", "give") and action["type"] != "give":
        raise _refusal("must_give")
    if action["type"] == "play":
        _check_cards(state, action["cards"])
    elif action["type"] == "pass":
        if state.pile is None:
            raise _refusal("must_lead")
    elif state.phase == "play":
        raise _refusal("nothing_to_give" if action["type"] == "give" else "nothing_to_discard")
    else:
        _check_cards(state, [action["card"]])


def _check_cards(state: State, cards: list[str]) -> None:
    for card in cards:
        if card not in state.hands[state.turn]:
            raise _refusal("card_not_in_hand", card=label(card))
    if len(set(cards)) < len(cards):
        raise _refusal("card_repeated")


def read_play(state: State, action: DaifugoPlay) -> Play:
    """The one legal play that the action means, or raise IllegalAction."""
    plays = readings_of(action["cards"])
    if not state.rules["runs"] and not (plays and plays[0].kind == "set"):
        raise _refusal("not_a_set")
    if not plays:
        raise _refusal("not_a_set_or_run")
    if (face := action.get("face")) is not None:
        plays = [play for play in plays if play.face == face]
        if not plays:
            raise _refusal("wrong_face", face=face)
    if state.pile is not None:
        plays = _answering(state, state.pile, plays)
    if len(plays) > 1:
        raise _refusal("face_required")
    return plays[0]


def _answering(state: State, pile: DaifugoPile, plays: list[Play]) -> list[Play]:
    """Those readings of the same cards that beat the pile. There is at least one."""
    count = len(pile["cards"])
    if len(plays[0].cards) != count:
        raise _refusal("wrong_count", count=count)
    if plays[0].kind != pile["kind"]:
        raise _refusal("set_required" if pile["kind"] == "set" else "run_required", count=count)
    stronger = [play for play in plays if is_stronger(state, pile, play)]
    if not stronger and pile["face"] is None:
        raise _refusal("joker_unbeaten")
    if not stronger:
        raise _refusal("too_weak_reversed" if state.reversed else "too_weak", face=pile["face"])
    if not fits_lock(state, pile, stronger[0]):
        raise _refusal("suit_locked", suits="".join(SUIT_SIGNS[suit] for suit in state.lock))
    return stronger


def _refusal(reason: str, **values: object) -> IllegalAction:
    return IllegalAction(reason, SENTENCES[reason].fill(**values))
