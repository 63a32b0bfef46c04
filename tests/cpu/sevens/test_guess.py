from random import Random

from games.cpu.sevens.guess import Guesser
from games.cpu.sevens.position import position_of
from games.cpu.sevens.styles import EAGER, WARY
from games.engine.sevens.game import SEVENS
from games.engine.sevens.slots import BIT, JOKER_BIT
from tests.cpu.sevens.views import endgame, random_turns, view_in
from tests.engine.sevens.positions import PASS, joker, play


def guesses_after(state, *actions):
    events = []
    for action in actions:
        state, new = SEVENS.apply(state, action)
        events += [event.seen_by(0) for event in new]
    assert state.turn == 0
    guesser, rng = Guesser(position_of(view_in(state, events))), Random(1)
    return [guesser.guess(rng) for _ in range(200)]


def share(guesses, seat, card):
    return sum(bool(guess.hands[seat] & BIT[card]) for guess in guesses) / len(guesses)


def test_a_guess_deals_unseen_cards_in_the_right_numbers():
    rng = Random(1)
    for seed in range(15):
        for state, seen in random_turns(seed):
            hands = Guesser(position_of(seen)).guess(rng).hands
            true = state.hands[seen.you :] + state.hands[: seen.you]
            assert hands[0] == true[0]
            assert [*map(int.bit_count, hands)] == [*map(int.bit_count, true)]
            assert (sum(hands) + state.filled).bit_count() == sum(
                map(int.bit_count, (*hands, state.filled))
            )
            if state.rules["eliminated_hand"] == "laid":
                assert sum(hands) == sum(true)


def three_hands(**rules):
    return endgame("AS KH QH", "2S 3S QS", "6S 5S 4S KS KD", laid="8S-JS", **rules)


def test_a_seat_that_passed_seldom_holds_what_was_open():
    guesses = guesses_after(three_hands(), play("QH"), PASS, play("KD"))
    assert 0 < share(guesses, 1, "6S") < 0.2
    assert share(guesses, 1, "2S") > 0.35


def test_without_blocking_it_never_does():
    state = endgame("AS KH QH", "2S 3S KS", "6S 5S 4S QS KD", laid="8S-JS", blocking=False)
    assert share(guesses_after(state, play("QH"), PASS, play("KD")), 1, "6S") == 0


def test_rivals_are_taken_to_block_once_one_has_been_seen_to():
    start = (play("QH"), PASS, play("KD"))
    assert any(guess.styles[1] == EAGER for guess in guesses_after(three_hands(), *start))
    caught = guesses_after(three_hands(), *start, play("KH"), play("QS"), play("6S"))
    assert all(guess.styles[1] == WARY for guess in caught)


def test_the_joker_is_followed_to_the_seat_that_took_it():
    state = endgame("AS JOKER", "2S 3S QS", "6S 5S 4S KS KD", laid="8S-JS", joker="alone")
    guesses = guesses_after(state, joker("6S"), play("QS"), play("KD"))
    assert all(guess.hands[2] & JOKER_BIT for guess in guesses)


def test_a_removed_hand_held_nothing_that_was_open():
    hands = "AS KH QH", "2S 3S KS", "6S 5S 4S QS KD"
    state = endgame(*hands, laid="8S-JS", passes=[3, 0, 3], eliminated_hand="removed")
    guesses = guesses_after(state, play("QH"), PASS, play("KD"))
    assert share(guesses, 2, "6S") == share(guesses, 2, "QS") == 1
    assert 0.2 < share(guesses, 2, "2S") < 0.6
