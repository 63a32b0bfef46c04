"""The yardsticks' definitions, and the habits of `easy` and `normal`."""

from collections import Counter
from random import Random

import pytest

from games.cpu.dobon.players import DOBON_PLAYERS
from games.engine.dobon.game import DOBON
from tests.cpu.dobon.positions import CALL, DRAW, REACH, Table, play, position

SIMPLE = {**DOBON_PLAYERS.levels, **DOBON_PLAYERS.yardsticks}
del SIMPLE["strong"]


def choice(name, view):
    return SIMPLE[name](view, Random(0))


@pytest.mark.parametrize(
    ("hand", "top", "expected"),
    [
        pytest.param("9S 10S KH", "3S", play("10S"), id="number"),
        pytest.param("JS KS KH", "3S", play("JS"), id="half the points"),
        pytest.param("4S 3H KH QD", "3S", play("3H"), id="suit length"),
        pytest.param("8S 3S KH", "4S", play("3S"), id="eight last"),
        pytest.param("QS JS QH QD", "3S", play("QS QH QD"), id="queens together"),
        pytest.param("QS QH QD KC", "3H", play("QH QS QD"), id="queens in card order"),
        pytest.param("AS 6S 7H", "3S", play("AS"), id="both leave 13 or less"),
        pytest.param("AS 6S 9H", "3S", play("6S"), id="one leaves 13 or less"),
        pytest.param("5H 5D KC", "5S", play("5H"), id="tie"),
        pytest.param("8S 8H 4H 4D 5D", "3S", play("8H", "D"), id="longest suit without eights"),
        pytest.param("8S 4D 4C", "3S", play("8S", "D"), id="tie of suits"),
        pytest.param("8S", "3H", play("8S"), id="last eight"),
    ],
)
def test_greedy_plays_its_highest_score(hand, top, expected):
    assert choice("greedy", position(hand, top)) == expected


@pytest.mark.parametrize("name", ["random", "easy"])
def test_any_card_is_as_likely_as_another_and_goes_alone(name):
    view, rng = position("8H QS QH 4S KD", "3S", free_draw=True), Random(1)
    actions = [SIMPLE[name](view, rng) for _ in range(900)]
    cards = Counter(" ".join(action["cards"]) for action in actions)
    assert set(cards) == {"8H", "QS", "4S"}
    assert all(250 < count < 350 for count in cards.values())
    assert {action["suit"] for action in actions} == {None, "S", "H", "D", "C"}


@pytest.mark.parametrize("name", SIMPLE)
def test_calls_dobon_its_return_and_reach(name):
    hands = ["KS AS AH 5S 6S", "AD 2D 3D 2S 5D", "AC 2C 3C 4C 4H"]
    table = Table.dealt(hands, "9S", dobon_return=True).act(play("KS"))
    assert choice(name, table.view) == CALL
    assert choice(name, table.act(CALL).view) == CALL
    hands = ["QS QH QD QC 5S", "KS KH KD KC 5D", "JS JH JD JC 5H"]
    table = Table.dealt(hands, "9S", auto_reach=False).act(play("QS QH QD QC"))
    assert choice(name, table.view) == REACH


@pytest.mark.parametrize("name", SIMPLE)
def test_draws_only_when_it_must(name):
    hands = ["2S 9H 9D 9C KD", "2H 4H 6D 7D KC", "10S 10C 10D JC QC"]
    table = Table.dealt(hands, "4S", free_draw=True, stock="3S").act(play("2S"))
    assert choice(name, table.view) == play("2H")
    assert choice(name, table.act(play("2H")).view) == DRAW
    table = Table.dealt(hands, "4S", free_draw=True, stock="3S").act(DRAW)
    assert choice(name, table.view) == play("3S")


@pytest.mark.parametrize(
    ("hand", "expected"),
    [
        pytest.param("JS 4S KH QD", play("JS"), id="sheds costly cards"),
        pytest.param("8S 3S KH QD", play("3S"), id="keeps eights"),
        pytest.param("8H 4D 5C 6C", play("8H", "C"), id="names its longest suit"),
        pytest.param("AS 6S 9H", play("6S"), id="steers to 13 or less"),
        pytest.param("AS 6S 9H KH", play("AS"), id="unless that is out of reach"),
        pytest.param("QS KS QH 9D", play("QS QH"), id="plays queens together"),
    ],
)
def test_normal(hand, expected):
    assert choice("normal", position(hand, "7S")) == expected


@pytest.mark.parametrize("name", ["easy", "normal"])
def test_the_lower_levels_need_no_events(name):
    table = Table(4, DOBON.rules("house"), "no events")
    for view in table.views(SIMPLE[name], Random(0)):
        assert choice(name, view._replace(events=None)) == choice(name, view)


@pytest.mark.parametrize(
    ("hand", "others", "gone", "expected"),
    [
        pytest.param("KS 4S 9H", (5, 5), "", play("KS"), id="waits for a dobon"),
        pytest.param("KS 4S 9H KH", (5, 5), "4H 4D 4C", play("4S"), id="plays a well-seen number"),
        pytest.param("2S 4S KH KD", (5, 1), "", play("4S"), id="saves an attack"),
        pytest.param("2S 4S KH KD", (2, 5), "", play("2S"), id="attacks a seat nearly out"),
    ],
)
def test_trapper(hand, others, gone, expected):
    assert choice("trapper", position(hand, "7S", others, gone)) == expected
