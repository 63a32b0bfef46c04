from games.models.matches import Match, Participant, Seat, Step

__all__ = ["Match", "Participant", "Seat", "Step"]
