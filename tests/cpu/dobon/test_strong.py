"""What `strong` understands, and what a hint promises. Pairs of positions differ in one thing."""

from random import Random

import pytest

from games.cpu.contract import view_of
from games.cpu.dobon import network
from games.cpu.dobon.outlook import outlook_of
from games.cpu.dobon.players import DOBON_PLAYERS, LONG_ROUND, advise, strong_with_budget
from games.cpu.dobon.position import known_round
from games.engine import match as engine
from games.engine.cards import DECK, NUMBER, SUIT
from games.engine.dobon.game import DOBON
from tests.cpu.dobon.positions import CALL, DRAW, PASS, REACH, Table, anything, play, position

strong = DOBON_PLAYERS.levels["strong"]
HOUSE = DOBON.rules("house")


def choice(view):
    first, *others = (strong(view, Random(seed)) for seed in range(3))
    assert others == [first, first]
    return first


def values(view):
    return {str(action): value for action, value in advise(view, Random(0))}


def lead(view, action, other):
    worth = values(view)
    return worth[str(action)] - worth[str(other)]


@pytest.mark.parametrize(("gone", "safe"), [("9H 9D 9C", "9S"), ("10H 10D 10C", "10S")])
def test_plays_the_number_that_no_lone_card_can_call(gone, safe):
    view = position("9S 10S KH 4D", "3S", (1, 1, 1, 1), gone, dobon_payer="caught")
    assert choice(view) == play(safe)


@pytest.mark.parametrize(("uncalled", "other"), [(6, 7), (7, 6)])
def test_reads_an_uncalled_dobon(uncalled, other):
    hands = ["3S 6D 7D KH KC", "QS QH QD QC 4H", f"{uncalled}C 5H JS JH 10S"]
    table = Table.dealt(hands, "9S").act(play("3S"), play("QS QH QD QC"), play(f"{uncalled}C"))
    lone_card = outlook_of(known_round(table.view)).rivals[0]
    assert lone_card.calls[uncalled] == 0 < lone_card.calls[other]


@pytest.mark.parametrize(("lacked", "other"), ["HD", "DH"])
def test_names_the_suit_that_a_seat_drew_on(lacked, other):
    hands = [f"3S 8C 9H 9D 10{lacked}", "QS QH QD QC 4S", f"5C 5{lacked} JS JH 10S"]
    table = Table.dealt(hands, "9S", stock="KS")
    table.act(play("3S"), play(f"QS Q{other} QC Q{lacked}"), play(f"5{lacked}"))
    table.act(play(f"10{lacked}"), DRAW, play("10S"))
    assert lead(table.view, play("8C", lacked), play("8C", other)) > 0


def test_draws_freely_rather_than_pay_for_the_table():
    def view(payer):
        return position("5S KH QD JD", "3S", (1,) * 6, free_draw=True, dobon_payer=payer)

    assert choice(view("caught")) == DRAW
    assert choice(view("everyone")) == play("5S")


def test_stops_drawing_by_choice_in_a_long_round():
    view = position("5S KH QD JD", "3S", (1,) * 6, **HOUSE)
    assert choice(view) == DRAW
    assert choice(view._replace(events=[{"type": "skipped"}] * (LONG_ROUND + 1))) == play("5S")


def test_baits_a_dobon_that_it_can_return():
    def view(returns):
        rules = {"dobon_return": returns, "dobon_payer": "caught"}
        return position("7S 3S 4H", "KS", (1, 1, 1, 1, 1), "3H 3D 3C", **rules)

    assert choice(view(True)) == play("7S")
    assert choice(view(False)) == play("3S")


@pytest.mark.parametrize(("returns", "expected"), [(True, PASS), (False, CALL)])
def test_lets_a_dobon_go_that_is_likely_to_be_returned(returns, expected):
    # The seat that laid 7S has one card left, and three of the four unseen cards are sevens.
    live = ("7S", "7H", "7D", "7C", "KH", "3C", "4S")
    gone = " ".join(card for card in DECK if card not in live)
    view = position("3C 4S", "7S", (1, 1), gone, dobon_return=returns, dobon_payer="caught")
    laid = {"type": "cards_played", "seat": 2, "cards": ["7S"], "suit": "S", "penalty": 0}
    table = {**view.table, "phase": "dobon"}
    assert choice(view._replace(table=table, legal_actions=[CALL, PASS], events=[laid])) == expected


def test_calls_the_return_and_reach():
    hands = ["KS AS AH 5S 6S", "AD 2D 3D 2S 5D", "AC 2C 3C 4C 4H"]
    table = Table.dealt(hands, "9S", **HOUSE).act(play("KS"))
    assert choice(table.view) == CALL
    assert choice(table.act(CALL).view) == CALL
    assert values(table.view)[str(PASS)] < 0 < values(table.view)[str(CALL)]
    hands = ["QS QH QD QC 5S", "KS KH KD KC 5D", "JS JH JD JC 5H"]
    table = Table.dealt(hands, "9S", auto_reach=False).act(play("QS QH QD QC"))
    assert choice(table.view) == REACH
    assert lead(table.view, REACH, PASS) > 0


def test_one_legal_action_takes_no_thought(monkeypatch):
    monkeypatch.setattr(network, "values_of", None)
    assert strong(position("5S KH", "3S"), None) == play("5S")


@pytest.mark.parametrize("seats", [3, 7])
def test_advice_ranks_every_action_once_and_repeats(seats):
    table = Table(seats, HOUSE | {"auto_reach": False}, f"advice{seats}")
    for _, view in zip(range(5), table.views(anything, Random(seats)), strict=False):
        advice = advise(view, Random(1))
        assert sorted(str(each.action) for each in advice) == sorted(map(str, view.legal_actions))
        assert [each.value for each in advice] == sorted((e.value for e in advice), reverse=True)
        assert advise(view, Random(1)) == advice
        assert strong(view, Random(2)) == strong(view, Random(2))


def test_a_forced_move_is_valued_too():
    (nearly_out,) = advise(position("5S 4H", "KS"), Random(0))
    (far_behind,) = advise(position("5S JH JD KH KD", "3S", (1, 1, 1)), Random(0))
    assert nearly_out.value > 30
    assert far_behind.value < -30


@pytest.mark.parametrize(("hand", "costly"), [("4S KS", "KS"), ("5S JS 4H", "JS")])
def test_the_look_ahead_alone_sheds_a_costly_card_before_a_rival_goes_out(
    monkeypatch, hand, costly
):
    """With a network that has no opinion, noise would find the card only half of the time."""
    monkeypatch.setattr(network, "values_of", lambda round_, moves: [0.0] * len(moves))
    view, searching = position(hand, "3S", (1, 1, 1)), strong_with_budget(200)
    assert strong_with_budget(0)(view, Random(0)) != play(costly)
    assert [searching(view, Random(seed)) for seed in range(20)].count(play(costly)) >= 18


def test_a_table_of_strong_players_finishes_with_free_draws():
    for seats in (3, 7):
        table = Table(seats, HOUSE, f"long{seats}")
        assert sum(1 for _ in table.views(strong_with_budget(0), Random(0))) < 300


def test_a_hint_ends_though_two_seats_could_skip_the_player_for_ever():
    deck = [card for card in DECK if card != "JS"]
    deck.insert(15, "JS")
    rules = DOBON.rules(changes={"free_draw": True})
    match, events = engine.start(engine.Setup(DOBON, 3, 1, rules, "s", deck))
    dealt = [card for card in DECK if card not in ("JS", "JH", "3H")]
    own = [card for card in dealt if SUIT[card] in "SH" or NUMBER[card] in (8, 11)]
    rest = [card for card in dealt if card not in own]
    state = match.state
    state.hands, state.stock = [own, rest[:11], [*rest[11:], "JH"]], ["3H"]
    state.turn, state.phase = 0, "play"
    view = view_of(match, events)
    for seed in range(7):
        assert len(advise(view, Random(seed))) == len(view.legal_actions)
