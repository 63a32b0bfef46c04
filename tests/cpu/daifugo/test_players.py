"""How each of Daifugō's players chooses, in positions where the answer is plain."""

from random import Random

import numpy as np
import pytest

from games.cpu.arena import make_plan, run
from games.cpu.contract import View, view_of
from games.cpu.daifugo.beliefs import COUNTS, FACES_AND_JOKER, chances_of, place_of
from games.cpu.daifugo.bits import count_at
from games.cpu.daifugo.features import WIDTH, describe_move, describe_table
from games.cpu.daifugo.outlook import outlook_of
from games.cpu.daifugo.players import DAIFUGO_PLAYERS, advise
from games.cpu.daifugo.position import rivals_of
from games.cpu.daifugo.viewing import choices_of, read_position
from games.engine.cards import DECK_WITH_JOKER
from games.engine.daifugo.game import DAIFUGO
from games.guides.daifugo import positions as guide
from tests.engine.daifugo.positions import PASS, give, play, position
from tests.engine.matches import random_match

PLAYERS = {**DAIFUGO_PLAYERS.levels, **DAIFUGO_PLAYERS.yardsticks}


def view_at(round_):
    """Every card that is in no hand counts as played."""
    state, held = round_.state, {card for hand in round_.state.hands for card in hand}
    table = round_.table(state.turn) | {"played": [c for c in DECK_WITH_JOKER if c not in held]}
    return View("daifugo", state.turn, state.rules, table, DAIFUGO.legal_actions(state), [])


def chosen(name, round_):
    return PLAYERS[name](view_at(round_), Random(0))


def facing(lead, hand, **changes):
    return position(f"{lead} 2C", hand, **changes).act(play(lead))


@pytest.mark.parametrize(
    ("name", "round_", "expected"),
    [
        ("easy", position("4S 4H 9S JOKER"), play("4S")),
        ("easy", facing("5C", "4S 7S 7H KS JOKER 2S"), play("7S")),
        ("easy", facing("KS", "4S 7S JOKER"), play("JOKER")),
        ("easy", facing("JC", "4S 7S KS", eleven_back=True), play("7S")),
        ("greedy", position("4S 4H 5S 6S JOKER"), play("4S 4H")),
        ("greedy", position("JOKER"), play("JOKER")),
        ("greedy", facing("5C", "4S 7S 7H KS JOKER 2S"), play("KS")),
        ("greedy", facing("5C", "3S 4S 7S 7H JOKER 3H"), PASS),
        ("greedy", facing("5C", "4S 7S 7H JOKER 3H"), play("7S")),
        ("greedy", facing("5C 5D", "4S 7S KS KH KD"), play("KS KH")),
        ("greedy", facing("3C 4C 5C", "6H 7H 8H 6S 7S 8S 9S"), play("6S 7S 8S")),
        ("greedy", position("7S 9H 9S JOKER", seven_pass=True).act(play("7S")), give("9S")),
        ("normal", position("3S 4S 5S 9H KH"), play("3S 4S 5S")),
        ("normal", position("4S 2S"), play("2S")),
        ("normal", position("4S 2S", "5H 6H", "7H 9H", foul_finish=True), play("2S")),
        ("strong", position("4S 2S", "5H", "6H"), play("2S")),
        ("strong", position("4S 4H JOKER"), play("4S 4H JOKER")),
        ("strong", facing("5C", "8S 4H"), play("8S")),
    ],
)
def test_a_plain_choice(name, round_, expected):
    assert chosen(name, round_) == expected


def test_going_out_is_valued_exactly_and_a_foul_is_worth_nothing():
    values = {str(a): v for a, v in advise(view_at(position("4S 4H")), Random(0))}
    assert values[str(play("4S 4H"))] == 2
    advice = advise(view_at(position("4S JOKER", foul_finish=True)), Random(0))
    assert advice[-1] == (play("4S JOKER"), 0)


def test_forecasts_above_the_most_that_can_be_scored_still_choose_the_move(monkeypatch):
    def rising(rows):
        return np.array([[9.0 + n, 2.0] for n in range(len(rows))])

    monkeypatch.setattr("games.cpu.daifugo.players.load", lambda path: {"result": rising})
    view = view_at(position("4S 9H KD"))
    last = list(choices_of(view).values())[-1]
    assert PLAYERS["strong"](view, Random(0)) == last
    assert advise(view, Random(0))[0] == (last, 2)


def test_beliefs_share_out_every_unseen_card_and_roughly_fit_the_hand_sizes():
    played = random_match(DAIFUGO, "beliefs", rounds=3, rules=DAIFUGO.rules("party"))
    for step in range(0, len(played.actions), 9):
        view = view_of(played.states[step], played.round_events(step))
        known = read_position(view)
        chances, outlook = chances_of(known), outlook_of(known)
        held = {
            (seat, face): sum(n * chances[place_of(seat, face) + n] for n in range(COUNTS))
            for seat in rivals_of(known)
            for face in range(FACES_AND_JOKER)
        }
        for face in range(FACES_AND_JOKER):
            shared = sum(cards for (_, its), cards in held.items() if its == face)
            assert shared == pytest.approx(count_at(outlook.others, face))
        for seat in rivals_of(known):
            total = sum(cards for (its, _), cards in held.items() if its == seat)
            assert total == pytest.approx(known.counts[seat], abs=2)
        move = next(iter(choices_of(view)))
        assert len(describe_table(known, outlook) + describe_move(known, outlook, move)) == WIDTH


def test_a_seat_that_passed_on_a_pair_probably_has_no_stronger_one():
    match, events = guide.after(guide.START), []
    for action in (play("QS QD"), PASS, PASS, PASS):
        match, more = match.apply(action)
        events += more
    view = view_of(match, events)
    dealt = {"type": "round_started", "counts": [14, 13, 13, 13]}
    two_aces = place_of(1, 11) + 2
    before = chances_of(read_position(view._replace(events=[])))[two_aces]
    assert (
        chances_of(read_position(view._replace(events=[dealt, *view.events])))[two_aces]
        < before / 2
    )


@pytest.mark.parametrize(("upper", "lower"), [("normal", "easy"), ("strong", "normal")])
def test_each_level_beats_the_one_below(upper, lower):
    report = run(make_plan("daifugo", [upper, lower, lower], 75, seed="ladder"))
    assert report.seats[0].mean_points > 1.1
