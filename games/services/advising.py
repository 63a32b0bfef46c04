"""Values a seat's legal actions, for hints and reviews alike."""

from collections.abc import Sequence
from random import Random

from games.cpu import repeatable
from games.cpu.child import Child
from games.cpu.contract import Advice, view_of
from games.cpu.registry import PLAYERS
from games.engine.events import Event
from games.engine.match import MatchState
from games.models import Match

child = Child()


def advise(
    match: Match, play: MatchState, round_events: Sequence[Event], *, in_child: bool
) -> list[Advice]:
    """Value each legal action, best first. A process that serves requests sets `in_child`.

    A decision always gets the same values, so that following a hint never shows as a loss in the
    review.
    """
    if match.practice:
        random = repeatable.random_at(play)
    else:
        random = Random(f"{match.id}:{round_events[-1].public['seq']}")
    think, view = PLAYERS[play.setup.game.id].advise, view_of(play, round_events)
    advice = child.call(think, view, random) if in_child else think(view, random)
    return [Advice(action, round(value, 2)) for action, value in advice]
