"""Events, and the one place that decides which of their fields a viewer sees."""

from collections.abc import Mapping
from typing import Any, NamedTuple

Json = dict[str, Any]


class Event(NamedTuple):
    """Something that happened in a round, with its secrets kept apart.

    `public` is what everyone sees, with None in each secret field. `own` maps a seat to the values
    that it sees in those fields.
    """

    public: Mapping[str, Any]
    own: Mapping[int, Json] | None = None

    def seen_by(self, viewer: int | None) -> Json:
        if self.own is None or viewer is None or viewer not in self.own:
            return dict(self.public)
        return _overlay(self.public, self.own[viewer])

    def dump(self) -> Json:
        if self.own is None:
            return {"public": self.public}
        return {"public": self.public, "own": {str(seat): own for seat, own in self.own.items()}}

    @classmethod
    def load(cls, data: Json) -> "Event":
        own = {int(seat): fields for seat, fields in data.get("own", {}).items()}
        return cls(data["public"], own or None)


def _overlay(public: Mapping[str, Any], own: Json) -> Json:
    seen = dict(public)
    for key, value in own.items():
        seen[key] = _overlay(public[key], value) if isinstance(value, dict) else value
    return seen
