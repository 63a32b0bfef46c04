"""A human's action."""

from contextlib import suppress
from functools import partial
from typing import NamedTuple
from uuid import UUID

from django.db import transaction

from community.services import tokens
from config.base import levels, newer
from config.base.problems import NOT_AUTHENTICATED, Problem
from config.base.validation import as_invalid
from games.engine.contract import Action, IllegalAction
from games.models import Match, Step, moves, snapshots, storing
from games.models.snapshots import Snapshot
from games.services import access, problems, seating
from games.services.changes import Change, Outdated


class Move(NamedTuple):
    """An action as it was sent. Its token may have been signed out: `act` checks that."""

    match_id: UUID
    token_id: UUID
    player_id: UUID
    version: int
    sent: object
    level: int = levels.FIRST


def act(move: Move) -> Snapshot:
    """Make the move, and return the match as it then stands.

    Nearly always nothing else has changed the match, so it tries the cheapest way first: from
    memory, then from a reading, and only then with a lock. A refusal always rests on a reading.
    """
    if remembered := moves.recall(move.match_id, move.version):
        with suppress(Problem, Outdated):
            return _act(move, remembered)
    with suppress(Outdated):
        return _act(move, _read(move))
    with suppress(Outdated), transaction.atomic():
        storing.load(move.match_id, lock=True)
        return _act(move, _read(move))
    # Under the lock, only the token can have changed.
    raise NOT_AUTHENTICATED()


def _read(move: Move) -> Snapshot | None:
    after = max(0, move.version - moves.EVENTS_KEPT)
    found = snapshots.take(move.match_id, after, [move.token_id])
    if not (found.valid_tokens if found else tokens.still_valid([move.token_id])):
        raise NOT_AUTHENTICATED()
    return found


def _act(move: Move, snapshot: Snapshot | None) -> Snapshot:
    _, token_id, player_id, version, sent, level = move
    found = access.admit(snapshot, player_id, level)
    match = found.match
    with as_invalid(sent, "action"):
        action = match.setup.game.parse_action(sent)
    seat = match.seat_of(player_id)
    playing = match.status == Match.Status.PLAYING
    current = playing and match.decision_version <= version <= match.version
    # An accepted action ends its decision, so a retry can never be current.
    if not current and _already_accepted(match, player_id, version, action):
        return found
    if not playing:
        raise problems.MATCH_NOT_PLAYING()
    if not current:
        raise problems.STALE_VERSION()
    if seat is None or seat != match.to_move:
        raise problems.NOT_YOUR_TURN()
    change = _make(match, seat, action, version, level)
    found.recent.extend(change.events)
    change.save(news=found, store=partial(moves.store, found, token_id))
    moves.remember(found)
    return found


def _already_accepted(match: Match, player_id: UUID, version: int, action: Action) -> bool:
    seat = access.seat_played(match, player_id)
    steps = [step for step in match.steps_after(version) if step.sent_version == version]
    same = match.setup.game.same_action
    return any(step.seat == seat and step.action and same(step.action, action) for step in steps)


def _make(match: Match, seat: int, action: Action, version: int, level: int) -> Change:
    change = Change(match)
    # Everyone sees `seat_back`. After a secret offer, it would show which seat had been asked.
    if not _lets_a_secret_offer_go(match, action):
        seating.mark_present(change, seat)
    try:
        change.act(action, Step.Actor.HUMAN, version)
    except IllegalAction as refusal:
        reason = newer.known_at(level, refusal.reason, match.setup.game.newer_reasons)
        raise problems.ILLEGAL_ACTION(refusal.text, reason=reason) from None
    return change


def _lets_a_secret_offer_go(match: Match, action: Action) -> bool:
    if match.play.decision_kind != "secret_offer":
        return False
    lapsed = match.setup.game.lapsed_action(match.play.state)
    return lapsed is None or match.setup.game.same_action(lapsed, action)
