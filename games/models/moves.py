"""Stores a human's move in one statement, which also checks all that the move took for granted.

So a move can start from the snapshot that this process last saw, and need read nothing first.
"""

from collections import OrderedDict
from copy import copy
from dataclasses import replace
from functools import cache
from threading import Lock
from time import monotonic
from uuid import UUID

from django.db import transaction

from community.models import Token
from config.base.statements import column_values, json_list, json_text, on_postgresql, select
from games.models import snapshots, storing
from games.models.matches import Match
from games.models.snapshots import Snapshot

MOST_REMEMBERED = 1000
# A few earlier events let a move's snapshot also serve a long poll that lags.
EVENTS_KEPT = 4

_remembered: OrderedDict[UUID, Snapshot] = OrderedDict()
_lock = Lock()


def remember(found: Snapshot) -> None:
    """Nothing may change the snapshot's match afterwards."""
    if found.stamp is None:
        return
    with _lock:
        _remembered.pop(found.match.id, None)
        if found.match.status == Match.Status.PLAYING:
            _remembered[found.match.id] = replace(found, recent=found.recent[-EVENTS_KEPT:])
        if len(_remembered) > MOST_REMEMBERED:
            _remembered.popitem(last=False)


def recall(match_id: UUID, version: int) -> Snapshot | None:
    """A copy of the match at this version. It may be out of date: only `store` can tell."""
    found = _remembered.get(match_id)
    if found is None or found.match.version != version:
        return None
    match = copy(found.match)
    match.seats = [dict(seat) for seat in match.seats]
    return replace(found, match=match, recent=list(found.recent))


def store(found: Snapshot, token_id: UUID, write: storing.Write) -> bool:
    """Store the move, and bring the snapshot's names and tokens up to date.

    Returns False if the match's row has been written since the snapshot, or the token is gone.
    """
    if on_postgresql():
        values = [*write.values(), found.stamp, token_id, json_text(write.steps)]
        rows = select(_write_and_read(write.fields), values)
    else:
        rows = _on_sqlite(token_id, write)
    for sitters, tokens, stamp in rows:
        found.sitters = snapshots.read_sitters(sitters)
        found.valid_tokens = snapshots.read_ids(tokens)
        found.stamp, found.taken_at = stamp, monotonic()
    return bool(rows)


@cache
def _write_and_read(fields: tuple[str, ...]) -> str:
    return f"""
        WITH moved AS (
            {storing.update_sql(fields)} AND xmin = %s::xid
            AND EXISTS (SELECT FROM community_token WHERE community_token.id = %s)
            RETURNING id, xmin::text AS stamp
        ), added AS ({storing.INSERT_STEPS})
        SELECT {_players_sql()}, stamp FROM moved AS games_match
    """


@transaction.atomic(savepoint=False)
def _on_sqlite(token_id: UUID, write: storing.Write) -> list[tuple[str, str, None]]:
    token = column_values(Token, {"id": token_id})
    if not select("SELECT 1 FROM community_token WHERE id = %s", token) or not storing.store(write):
        return []
    sql = f"SELECT {_players_sql()}, NULL FROM games_match WHERE id = %s"
    return select(sql, column_values(Match, {"id": write.match.id}))


def _players_sql() -> str:
    """The match's sitters, and their tokens."""
    return f"""{snapshots.sitters_sql()}, (
        SELECT {json_list("community_token.id")} FROM games_participant
        JOIN community_token USING (player_id)
        WHERE match_id = games_match.id AND seat IS NOT NULL
    )"""
