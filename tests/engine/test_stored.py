"""What earlier releases stored must keep loading. Never edit data/stored-*.jsonl to pass."""

import json
from pathlib import Path

import pytest

from games.engine.events import Event
from games.engine.match import STATE_FORMAT, MatchState
from games.engine.registry import GAMES
from tests.engine.matches import setup_of, through_jsonb
from tests.support.growth import still_says

STORED = [
    through_jsonb(json.loads(line))
    for path in sorted((Path(__file__).parent / "data").glob("stored-*.jsonl"))
    for line in path.read_text().splitlines()
]
every_match = pytest.mark.parametrize("stored", STORED, ids=lambda stored: stored["seed"])


def test_there_are_states_of_every_game_in_every_format():
    found = {(each["game"], each["states"][0]["stored"]["format"]) for each in STORED}
    assert found >= {(game, STATE_FORMAT) for game in GAMES} | {("sevens", 1), ("dobon", 1)}


@every_match
def test_a_stored_state_loads_and_plays_on_to_the_same_scores(stored):
    for state in stored["states"]:
        match = MatchState.load(setup_of(stored), state["stored"])
        assert still_says(match.table(0), state["table"])
        for action in stored["actions"][state["step"] :]:
            match, _ = match.apply(action)
        assert (match.to_move, match.scores) == (None, stored["scores"])


@every_match
def test_a_stored_event_loads_and_shows_each_viewer_the_same(stored):
    for event in stored["events"]:
        loaded = Event.load(event["stored"])
        assert {"None": loaded.seen_by(None), "0": loaded.seen_by(0)} == event["seen"]


def test_a_state_from_a_newer_release_is_refused():
    newer = STORED[0]["states"][0]["stored"] | {"format": STATE_FORMAT + 1}
    with pytest.raises(ValueError, match="newer release"):
        MatchState.load(setup_of(STORED[0]), newer)


def test_the_first_rules_keep_their_defaults():
    """A record or a stored match that doesn't name an option is played with its default."""
    sevens = ["3", False, True, True, "laid", "none", True, "ends"]
    for game, defaults in {"sevens": sevens, "dobon": [True, False, False, "everyone"]}.items():
        assert list(GAMES[game].versions[1].rules().values())[: len(defaults)] == defaults
