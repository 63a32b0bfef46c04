from games.models.advice import Hint, Review
from games.models.matches import Match, Participant, Seat, Step

__all__ = ["Hint", "Match", "Participant", "Review", "Seat", "Step"]
