"""What every game must do, over seeded matches with random options and seat counts."""

import json
from collections import Counter
from functools import cache
from random import Random
from typing import get_args, get_type_hints

import pytest
from pydantic import TypeAdapter

from games.cpu.contract import Level, view_of
from games.cpu.registry import PLAYERS
from games.engine.contract import IllegalAction
from games.engine.events import Event
from games.engine.match import MatchState, start
from games.engine.registry import GAMES
from games.engine.shuffle import shuffled
from games.engine.verify import verify
from tests.engine.matches import action_key, phase_of, random_match, random_setup, through_jsonb
from tests.engine.probes import PROBES
from tests.engine.twins import twin_of

MATCHES = 40
pytestmark = pytest.mark.parametrize("game", GAMES)


@cache
def matches(game):
    """Mostly of one round, so that the time goes on more combinations of options."""
    fixed = [{"rounds": 1} if number % 10 else {"rounds": 3} for number in range(MATCHES)]
    return [random_match(GAMES[game], f"property {n}", **each) for n, each in enumerate(fixed)]


def decisions(game, each):
    """Some steps of every match, and always one of each phase, so that rare ones are met."""
    rng = Random(game)
    for played in matches(game):
        steps = range(len(played.actions))
        phases = {phase_of(played.states[step]): step for step in steps}
        for step in sorted({*rng.sample(steps, min(each, len(steps))), *phases.values()}):
            yield played, step


@cache
def twins(game, count, *, deciding):
    """Pairs of rounds that a viewer can't tell apart: the seat to move, or anyone."""
    rng, found = Random(game), []
    for number in range(count):
        seed = f"twin {number}"
        cards = GAMES[game].cards(random_setup(GAMES[game], seed).rules)
        played = random_match(GAMES[game], seed, rounds=1, deck=shuffled(seed, 1, cards))
        step = rng.randrange(min(len(played.actions), 80))
        viewers = [None, *range(played.setup.players)]
        viewer = played.states[step].to_move if deciding else rng.choice(viewers)
        if twin := twin_of(played, step, viewer, rng):
            found.append((played, twin, step, viewer))
    return found


def snapshot(match):
    return json.dumps(match.dump())


def test_the_matches_cover_every_option_value_and_seat_count(game):
    setups = [played.setup for played in matches(game)]
    assert {setup.players for setup in setups} == set(GAMES[game].players.values)
    for option in GAMES[game].options:
        assert {setup.rules[option.key] for setup in setups} == set(option.values)


def test_a_match_ends_and_until_then_exactly_one_seat_has_a_decision(game):
    for played in matches(game):
        viewers = [None, *range(played.setup.players)]
        for match in played.states[:-1]:
            assert [seat for seat in viewers if match.legal_actions(seat)] == [match.to_move]
        last = played.states[-1]
        assert (last.to_move, last.round) == (None, played.setup.rounds)
        assert not GAMES[game].legal_actions(last.state)


def test_every_card_is_in_exactly_one_place(game):
    for played in matches(game):
        deck, events = Counter(GAMES[game].cards(played.setup.rules)), []
        for match, latest in zip(played.states, played.events, strict=True):
            for event in latest:
                events = [] if event.public["type"] == "round_started" else [*events, event]
            hands, face_down, face_up = PROBES[game].places(match, events)
            held = [card for hand in hands for card in hand]
            assert Counter(held + face_down + face_up) == deck


def test_every_listed_action_is_accepted_and_any_other_refused_changing_nothing(game):
    for played, step in decisions(game, 2):
        match = played.states[step]
        before, legal = snapshot(match), match.legal_actions(match.to_move)
        accepted = [each for each in PROBES[game].candidates(match) if is_accepted(match, each)]
        assert all(action in accepted for action in legal)
        assert Counter(set(map(action_key, accepted))) == Counter(map(action_key, legal))
        assert snapshot(match) == before


def is_accepted(match, action):
    try:
        match.apply(action)
    except IllegalAction as error:
        reason, text = error.reason, error.text
    else:
        return True
    assert reason in match.setup.game.reasons
    assert "{" not in text.en + text.ja
    return False


def test_apply_leaves_its_input_untouched(game):
    for played in matches(game):
        # The states were all made before this, so a later action that altered one shows here too.
        match, _ = start(played.setup)
        for (_, action), earlier in zip(played.actions, played.states, strict=False):
            before = snapshot(match)
            following, _ = match.apply(action)
            assert snapshot(match) == before
            assert match == earlier
            match = following


def test_stored_states_and_events_round_trip_with_their_keys_reordered(game):
    for played, step in decisions(game, 10):
        match, (seat, action) = played.states[step], played.actions[step]
        loaded = MatchState.load(played.setup, through_jsonb(match.dump()))
        assert loaded == match
        assert loaded.table(seat) == match.table(seat)
        assert loaded.legal_actions(seat) == match.legal_actions(seat)
        following, events = loaded.apply(through_jsonb(action))
        assert (following, events) == (played.states[step + 1], played.events[step + 1])
        assert [Event.load(through_jsonb(event.dump())) for event in events] == events


def test_tables_rules_and_actions_fit_their_declared_shapes(game):
    tables, rules = TypeAdapter(GAMES[game].shapes.table), TypeAdapter(GAMES[game].shapes.rules)
    for played, step in decisions(game, 10):
        assert_fits(rules, played.setup.rules)
        seat = played.states[step].to_move
        for match in (played.states[step], played.states[step + 1], played.states[-1]):
            assert_fits(tables, match.table(seat))
            assert_fits(tables, match.table(None))
        for action in played.states[step].legal_actions(seat):
            assert GAMES[game].parse_action(action) == action


def test_events_fit_their_declared_shapes_and_every_shape_occurs(game):
    shapes = {
        get_args(get_type_hints(shape)["type"])[0]: TypeAdapter(shape)
        for shape in GAMES[game].shapes.events
    }
    events = [event for played in matches(game) for events in played.events for event in events]
    for event in events:
        for viewer in (None, *(event.own or ())):
            assert_fits(shapes[event.public["type"]], {"seq": 1, **event.seen_by(viewer)})
    assert {event.public["type"] for event in events} == set(shapes)


def assert_fits(adapter, data):
    assert adapter.validate_python(data, strict=True, extra="forbid") == data


def test_the_record_of_any_match_verifies(game):
    for played in matches(game):
        assert verify(through_jsonb(played.record())).match == played.states[-1]


def test_unseen_cards_change_neither_a_viewers_table_nor_its_events(game):
    found = twins(game, 100, deciding=False)
    assert len(found) >= 60
    for played, twin, step, viewer in found:
        assert twin.setup.deck != played.setup.deck
        for mine, other in zip(played.states, twin.states, strict=False):
            assert mine.table(viewer) == other.table(viewer)
            assert mine.legal_actions(viewer) == other.legal_actions(viewer)
        seen = [[e.seen_by(viewer) for e in each.round_events(step)] for each in (played, twin)]
        assert seen[0] == seen[1]


@pytest.mark.parametrize("level", get_args(Level))
def test_unseen_cards_do_not_change_a_cpus_choice(game, level):
    player, choices = PLAYERS[game].levels[level], 0
    for played, twin, step, _ in twins(game, 30, deciding=True):
        mine, other = (view_at(each, step) for each in (played, twin))
        if len(mine.legal_actions) > 1 and choices < 10:
            assert player(mine, Random(step)) == player(other, Random(step))
            choices += 1
    assert choices == 10


def view_at(played, step):
    return view_of(played.states[step], played.round_events(step))


def test_every_level_and_yardstick_plays_legally_and_leaves_its_view_alone(game):
    players = {**PLAYERS[game].levels, **PLAYERS[game].yardsticks}
    for played, step in decisions(game, 1):
        view = view_at(played, step)
        before = json.dumps(view)
        for name, player in players.items():
            assert player(view, Random(step)) in view.legal_actions, (name, played.setup, step)
            assert json.dumps(view) == before, name


def test_advice_lists_every_legal_action_once_and_the_best_first(game):
    for played, step in list(decisions(game, 1))[::6]:
        view = view_at(played, step)
        advice = PLAYERS[game].advise(view, Random(step))
        advised = Counter(action_key(each.action) for each in advice)
        assert advised == Counter(map(action_key, view.legal_actions))
        values = [each.value for each in advice]
        assert values == sorted(values, reverse=True)
