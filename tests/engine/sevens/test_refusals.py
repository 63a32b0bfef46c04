import pytest

from games.engine.sevens.game import SEVENS
from tests.engine.sevens.positions import PASS, dealt, joker, play, position


def holding(hand, **rules):
    return position(hand, "2H", "3H", **rules)


REFUSALS = [
    (
        "must_open",
        dealt(lay_sevens=False),
        play("AS"),
        "The round starts with ♦7. Play it first.",
        "はじめに♦7を出してください。",
    ),
    ("card_not_in_hand", holding("AS"), play("6S"), "You don't have ♠6.", "♠6は手札にありません。"),
    (
        "card_not_in_hand",
        holding("AS", joker="alone"),
        joker("6S"),
        "You don't have the joker.",
        "ジョーカーは手札にありません。",
    ),
    (
        "slot_not_open",
        holding("3S", laid="5S-9S"),
        play("3S"),
        "♠3 can't be played yet. Spades is open at 4 and 10.",
        "♠3はまだ出せません。スペードで今出せるのは4と10です。",
    ),
    (
        "slot_filled",
        holding("AS JOKER", joker="alone"),
        joker("7H"),
        "♥7 is already on the table.",
        "♥7の場所はもううまっています。",
    ),
    (
        "joker_needs_slot",
        holding("AS JOKER", joker="alone"),
        play("JOKER"),
        "Choose an open place for the joker.",
        "ジョーカーを置く場所をえらんでください。",
    ),
    (
        "joker_not_in_game",
        holding("AS"),
        joker("6S"),
        "This match has no joker.",
        "このルールではジョーカーを使いません。",
    ),
    (
        "joker_on_own_card",
        holding("6C JOKER", joker="alone"),
        joker("6C"),
        "You have ♣6 yourself, so the joker can't take its place.",
        "♣6は自分で持っているので、そこにジョーカーは置けません。",
    ),
    (
        "joker_needs_card",
        holding("5S JOKER", joker="pair"),
        joker("6S"),
        "In this match the joker goes down together with the card next to it.",
        "このルールでは、ジョーカーは続きのカードといっしょに出します。",
    ),
    (
        "joker_must_be_alone",
        holding("5S JOKER", joker="alone"),
        joker("6S", "5S"),
        "In this match the joker is played by itself.",
        "このルールでは、ジョーカーは1枚だけで出します。",
    ),
    (
        "card_not_next_to_joker",
        holding("8S JOKER", joker="pair"),
        joker("6S", "8S"),
        "♠8 doesn't follow on from ♠6, so it can't go down with the joker.",
        "♠8は♠6の続きではないので、ジョーカーといっしょには出せません。",
    ),
    (
        "joker_cannot_finish",
        holding("JOKER", joker="alone", joker_finish=False),
        joker("6S"),
        "In this match you can't go out with the joker.",
        "このルールでは、ジョーカーで上がることはできません。",
    ),
    (
        "blocking_off",
        holding("6S", blocking=False),
        PASS,
        "You have a card to play, so you can't pass in this match.",
        "このルールでは、出せるカードがあるときはパスできません。",
    ),
    (
        "no_passes_left",
        holding("6S", passes=[0, 3, 3]),
        PASS,
        "You have no passes left. Play a card.",
        "もうパスはできません。カードを出しましょう。",
    ),
    (
        "everyone_passed",
        holding("6S", pass_limit="unlimited").act(PASS, PASS, PASS),
        PASS,
        "Everyone has passed, so you must play a card now.",
        "全員がパスしたので、出せるカードを出してください。",
    ),
]


@pytest.mark.parametrize("case", REFUSALS, ids=lambda case: case[0])
def test_a_refusal_says_why_in_both_languages(case):
    reason, round_, action, english, japanese = case
    round_.refuses(action, reason)
    assert round_.refusal(action).text == (english, japanese)


def test_every_reason_has_a_case():
    assert {case[0] for case in REFUSALS} == set(SEVENS.reasons)
