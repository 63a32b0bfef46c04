from games.models.advice import Hint, Review
from games.models.counts import MatchCount, ResultCount
from games.models.matches import Match, Seat
from games.models.participants import Participant
from games.models.steps import Step
from games.models.unreadable import SetAside
from games.models.uptime import Uptime

__all__ = [
    "Hint",
    "Match",
    "MatchCount",
    "Participant",
    "ResultCount",
    "Review",
    "Seat",
    "SetAside",
    "Step",
    "Uptime",
]
