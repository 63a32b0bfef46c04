"""Seeded matches of random actions, under random options."""

import json
from random import Random
from typing import NamedTuple

from games.engine.contract import Action
from games.engine.events import Event
from games.engine.match import MatchState, Setup, start
from games.engine.record import record_of
from games.engine.registry import GAMES

MOST_ACTIONS = 20_000


class Played(NamedTuple):
    setup: Setup
    actions: list[tuple[int, Action]]
    # Both have one entry more than `actions`: the deal, then the result of each action.
    states: list[MatchState]
    events: list[list[Event]]

    def record(self, actions=None):
        """The match's record, or the one that it would have if abandoned after some actions."""
        count = len(self.actions) if actions is None else actions
        return record_of(self.setup, self.actions[:count], self.states[count].scores)

    def round_events(self, step):
        """The events of the round that is being played at a step."""
        so_far = [event for events in self.events[: step + 1] for event in events]
        starts = [at for at, event in enumerate(so_far) if event.public["type"] == "round_started"]
        return so_far[starts[-1] :]


def random_setup(game, seed, **fixed):
    rng = Random(seed)
    chosen = {
        "players": rng.choice(list(game.players.values)),
        "rounds": rng.choice(list(game.rounds.values)),
        "rules": {option.key: rng.choice(list(option.values)) for option in game.options},
    }
    return Setup(game=game, seed=seed, **chosen | fixed)


def random_match(game, seed, **fixed):
    setup, rng = random_setup(game, seed, **fixed), Random(f"{seed} actions")
    match, events = start(setup)
    played = Played(setup, [], [match], [events])
    while (seat := match.to_move) is not None:
        assert len(played.actions) < MOST_ACTIONS, f"{setup} does not end"
        action = rng.choice(match.legal_actions(seat))
        match, events = match.apply(action)
        played.actions.append((seat, action))
        played.states.append(match)
        played.events.append(events)
    return played


def action_key(action):
    """Equal for two spellings of one action: queens count by their cards and the last of them."""
    fields = {key: value for key, value in action.items() if value is not None}
    if cards := fields.get("cards"):
        fields["cards"] = (*sorted(cards[:-1]), cards[-1])
    return tuple(sorted(fields.items()))


def through_jsonb(data):
    """As PostgreSQL gives it back: JSON's types only, with keys by length and then by name."""

    def reordered(pairs):
        return dict(sorted(pairs, key=lambda pair: (len(pair[0]), pair[0])))

    return json.loads(json.dumps(data), object_pairs_hook=reordered)


def setup_of(line):
    """The setup of a match in a data file."""
    game = GAMES[line["game"]].versions[line.get("rules_version", 1)]
    rules = game.rules(changes=line["rules"])
    return Setup(game, line["players"], line["rounds"], rules, line["seed"])


def phase_of(match):
    """None in a game that has no phases."""
    return getattr(match.state, "phase", None)
