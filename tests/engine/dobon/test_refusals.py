import pytest

from games.engine.dobon.game import DOBON
from tests.engine.dobon.positions import CALL, DRAW, PASS, REACH, play, position

REFUSALS = [
    (
        "card_not_in_hand",
        position("4S"),
        play("5S"),
        "You don't have ♠5.",
        "♠5は手札にありません。",
    ),
    (
        "card_repeated",
        position("QS 4H"),
        play("QS QS"),
        "The same card can't be played twice.",
        "同じカードを2回出すことはできません。",
    ),
    (
        "only_queens_together",
        position("KS KH"),
        play("KS KH"),
        "Only queens can be played together.",
        "まとめて出せるのはQだけです。",
    ),
    (
        "card_not_playable",
        position("4H"),
        play("4H"),
        "♥4 can't be played now. Match the suit (Spades) or the rank (9), or play an 8.",
        "♥4は今は出せません。同じマーク（スペード）か同じ数字（9）、または8を出しましょう。",
    ),
    (
        "penalty_pending",
        position("8S 4H", discards="2S", state={"penalty": 4}),
        play("8S", "H"),
        "Play a 2, or draw 4 cards.",
        "2を出すか、山札から4枚引きましょう。",
    ),
    (
        "must_start_with_drawn",
        position("4S", stock="6S", free_draw=True).act(DRAW),
        play("4S"),
        "After drawing, you can only play the card that you drew.",
        "引いたあとに出せるのは、今引いたカードだけです。",
    ),
    (
        "suit_required",
        position("8S 4H"),
        play("8S"),
        "Choose a suit when you play an 8.",
        "8を出すときは、マークをえらんでください。",
    ),
    (
        "suit_not_allowed",
        position("4S 4H"),
        play("4S", "S"),
        "You choose a suit only with an 8 that isn't your last card.",
        "マークをえらべるのは8を出すときだけです（最後の1枚のときはえらびません）。",
    ),
    (
        "must_play",
        position("4H", stock="6S").act(DRAW),
        PASS,
        "You have a card to play, so play it.",
        "出せるカードがあるので、そのカードを出しましょう。",
    ),
    (
        "nothing_to_draw",
        position("4S", stock="", free_draw=True),
        DRAW,
        "There are no cards left to draw. Play a card.",
        "引けるカードがもうありません。手札から出しましょう。",
    ),
    (
        "already_drawn",
        position("4H", stock="6S 7S").act(DRAW),
        DRAW,
        "You have already drawn a card.",
        "この番ではもうカードを引きました。",
    ),
    (
        "must_play_or_draw",
        position("4H"),
        PASS,
        "You can't pass now. Play a card or draw.",
        "今はパスできません。カードを出すか、山札から引きましょう。",
    ),
    (
        "dobon_not_offered",
        position("4H 5H"),
        CALL,
        "You can't call dobon now.",
        "今はドボンできません。",
    ),
    (
        "dobon_on_own_card",
        position("4H", stock="5S", state={"played_by": 0}).act(DRAW),
        CALL,
        "You can't call dobon on a card that you played.",
        "自分が出したカードにはドボンできません。",
    ),
    (
        "sum_does_not_match",
        position("4H", stock="6S").act(DRAW),
        CALL,
        "Your hand must add up to 9 to call dobon.",
        "ドボンできるのは、手札の合計が9のときだけです。",
    ),
    (
        "reach_not_offered",
        position("4S 4H"),
        REACH,
        "Call reach just after a play that leaves you one card.",
        "リーチは、カードを出して手札が残り1枚になったときに言います。",
    ),
    (
        "must_answer_dobon",
        position("4S 5H 6H", "4H").act(play("4S")),
        play("4H"),
        "First choose whether to call dobon.",
        "先に、ドボンするかどうかをえらんでください。",
    ),
    (
        "must_answer_reach",
        position("4S 5S", auto_reach=False).act(play("4S")),
        play("5S"),
        "You have one card left. Call reach first.",
        "手札が残り1枚です。先にリーチしましょう。",
    ),
]


@pytest.mark.parametrize("case", REFUSALS, ids=lambda case: case[0])
def test_a_refusal_says_why_in_both_languages(case):
    reason, round_, action, english, japanese = case
    round_.refuses(action, reason)
    assert round_.refusal(action).text == (english, japanese)


def test_every_reason_has_a_case():
    assert {case[0] for case in REFUSALS} == set(DOBON.reasons)
