"""CPU play that is the same whenever the seed and the moves are."""

from random import Random

from games.cpu.contract import Level, view_of
from games.cpu.registry import PLAYERS
from games.engine import match as engine
from games.engine.events import Event, Json
from games.engine.registry import GAMES


def random_at(play: engine.MatchState) -> Random:
    """A generator for one decision. It uses the seed, so it is for practice and the daily deal."""
    return Random(f"{play.setup.seed}:cpu:{play.decisions}")


def scores_of(
    game: str, rules_version: int, rules: Json, rounds: int, seed: str, levels: list[Level]
) -> list[int]:
    """Play a whole match, with one CPU level in each seat. A child process can run this."""
    setup = engine.Setup(GAMES[game].versions[rules_version], len(levels), rounds, rules, seed)
    play, events = engine.start(setup)
    while play.to_move is not None:
        player = PLAYERS[game].levels[levels[play.to_move]]
        play, more = play.apply(player(view_of(play, events), random_at(play)))
        events = _this_round(events + more)
    return play.scores


def _this_round(events: list[Event]) -> list[Event]:
    deals = [n for n, event in enumerate(events) if event.public["type"] == "round_started"]
    return events[deals[-1] :]
