from games.models.advice import Hint, Review
from games.models.counts import MatchCount, ResultCount
from games.models.daily import DailyCount, DailyDeal, DailyEntry
from games.models.matches import Match, Seat
from games.models.participants import Participant
from games.models.skills import BoardCount, Skill
from games.models.steps import Step
from games.models.unreadable import SetAside
from games.models.uptime import Uptime

__all__ = [
    "BoardCount",
    "DailyCount",
    "DailyDeal",
    "DailyEntry",
    "Hint",
    "Match",
    "MatchCount",
    "Participant",
    "ResultCount",
    "Review",
    "Seat",
    "SetAside",
    "Skill",
    "Step",
    "Uptime",
]
