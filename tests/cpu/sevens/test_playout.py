"""Playouts are a second form of the rules, so they are held to the engine's for every option."""

from random import Random

from games.cpu.sevens.guess import Guess
from games.cpu.sevens.playout import Move, Playouts
from games.cpu.sevens.position import position_of
from games.cpu.sevens.styles import STYLES
from games.engine.sevens.game import SEVENS
from games.engine.sevens.slots import bits_of
from tests.cpu.sevens.views import random_turns


def from_seat(you, values):
    return values[you:] + values[:you]


def agrees(playouts, state, you):
    if (rank := state.rank(you)) is not None or playouts.points is not None:
        return rank is not None and playouts.points == len(state.hands) - rank
    passes = zip(from_seat(you, state.passes_left), playouts.passes, strict=True)
    return (
        playouts.hands == from_seat(you, state.hands)
        and (playouts.filled, playouts.open) == (state.filled, bits_of(state.open))
        and all(left in (None, counted) for left, counted in passes)
    )


def begun(state, seen, action, rng):
    playouts, styles = Playouts(position_of(seen)), rng.choices(STYLES, k=len(state.hands))
    playouts.begin(Guess(from_seat(seen.you, state.hands), tuple(styles)), Move.of(action))
    return playouts


def test_every_legal_action_has_the_engines_result():
    rng = Random(1)
    for seed in range(25):
        for state, seen in random_turns(seed):
            for action in seen.legal_actions:
                after, _ = SEVENS.apply(state, action)
                assert agrees(begun(state, seen, action, rng), after, seen.you), (seed, action)


def test_every_turn_of_a_playout_is_a_legal_action():
    rng, tried = Random(2), set()
    for seed in range(100, 200):
        for state, seen in rng.sample(list(random_turns(seed)), 2):
            tried |= set(state.rules.items())
            action = rng.choice(seen.legal_actions)
            follow(begun(state, seen, action, rng), SEVENS.apply(state, action)[0], seen.you)
    assert tried == {(option.key, value) for option in SEVENS.options for value in option.values}


def follow(playouts, state, you):
    while playouts.points is None:
        playouts.take_turn()
        assert (playouts.seat + you) % len(state.hands) == state.turn
        results = (SEVENS.apply(state, action)[0] for action in SEVENS.legal_actions(state))
        before, state = state, next((s for s in results if agrees(playouts, s, you)), None)
        assert state is not None, before
