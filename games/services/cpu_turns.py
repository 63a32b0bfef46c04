"""CPU decisions. A CPU thinks with no lock held, and its move is dropped if the match moved on."""

import logging
from collections.abc import Sequence
from random import Random
from time import thread_time
from typing import cast

from config.base import metrics
from games.cpu import repeatable
from games.cpu.contract import Level, view_of
from games.cpu.registry import PLAYERS
from games.engine.contract import Action
from games.engine.events import Event
from games.models import Match, Step
from games.services import clocks
from games.services.changes import Change

logger = logging.getLogger(__name__)
# Seeded by the operating system, so it has nothing to do with any match's seed.
_random = Random()


def play_run(match: Match) -> None:
    """Make every CPU decision until a human is next, and commit them as one. Raises Outdated."""
    earlier = match.round_events() if match.cpu_level == "strong" else []
    change = Change(match)
    while clocks.cpu_is_next(match):
        level = _level(match)
        events = _this_round(match, earlier + change.events) if level == "strong" else []
        change.act(decide(match, level, events), Step.Actor.CPU)
    change.save()


def _this_round(match: Match, events: Sequence[Event]) -> list[Event]:
    return [event for event in events if event.public["seq"] >= match.round_version]


def decide(match: Match, level: Level, events: Sequence[Event] = ()) -> Action:
    view = view_of(match.play, events)
    levels = PLAYERS[match.game].levels
    random = repeatable.random_at(match.play) if match.practice or match.daily else _random
    try:
        started = thread_time()
        action = levels[level](view, random)
        thought = thread_time() - started
        metrics.observe("tefuda_cpu_decision_seconds", thought, game=match.game, level=level)
        if action not in view.legal_actions:
            raise ValueError("The action is not a legal one")
    except Exception:
        logger.exception("The %s CPU failed in match %s, so easy stands in", level, match.id)
        metrics.count("tefuda_failed_steps_total")
        return levels["easy"](view, random)
    return action


def _level(match: Match) -> Level:
    """A seat whose human is away is played by `normal`, like a turn that ran out."""
    away = match.to_move in match.humans
    return "normal" if away else cast(Level, match.cpu_level)
