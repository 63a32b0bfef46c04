"""A round in progress, for tests that make a few moves from a chosen position."""

import pytest

from games.engine.contract import IllegalAction
from tests.engine.matches import action_key


class Position:
    def __init__(self, game, state, events=()):
        self.game, self.state, self._events = game, state, list(events)

    def act(self, *actions):
        """Make moves, each of which must be listed as legal or be another spelling of one."""
        for action in actions:
            assert self.allows(action), f"{action} is not listed"
            self.state, self._events = self.game.apply(self.state, self.game.parse_action(action))
        return self

    def allows(self, action):
        return action_key(action) in map(action_key, self.game.legal_actions(self.state))

    def offers_only(self, *actions):
        listed = self.game.legal_actions(self.state)
        assert sorted(map(action_key, listed)) == sorted(map(action_key, actions))

    def refusal(self, action):
        with pytest.raises(IllegalAction) as refused:
            self.game.apply(self.state, self.game.parse_action(action))
        return refused.value

    def refuses(self, action, reason):
        assert not self.allows(action)
        assert self.refusal(action).reason == reason

    @property
    def turn(self):
        return self.game.to_move(self.state)

    @property
    def points(self):
        return self.game.points(self.state)

    def table(self, viewer=None):
        return self.game.table(self.state, viewer)

    def hand(self, seat):
        return " ".join(self.table(seat)["hand"])

    def seats(self, field):
        return [seat[field] for seat in self.table()["seats"]]

    def events(self, viewer=None):
        """The events of the last action, or of the deal."""
        return [event.seen_by(viewer) for event in self._events]

    def event_types(self):
        return [event["type"] for event in self.events()]
