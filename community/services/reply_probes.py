"""SQL that finds a few replies of many threads, and their totals, without reading any thread.

It is written by hand because the ORM takes several times as long to build it as to run the page.
"""

from collections.abc import Collection
from uuid import UUID

from django.db import connection
from django.db.models import IntegerField
from django.db.models.expressions import RawSQL

from community.models import Comment

_NTH = """
    SELECT (
        SELECT id FROM community_comment AS reply
        WHERE reply.parent_id = thread.parent_id AND reply.status = thread.status
        ORDER BY created_at {order}, id {order} LIMIT 1 OFFSET {offset}
    ) FROM thread
"""
_OWN_HELD = """
    SELECT id FROM community_comment
    WHERE author_id = %s AND status = 'held' AND parent_id IN ({threads})
"""
_TOTAL = """
    SELECT COALESCE(SUM("count"), 0) FROM community_replycount AS thread
    WHERE thread.parent_id = community_comment.parent_id AND {counted}
"""
_PUBLIC, _ANY = "status = 'public'", "TRUE"

# For a query of replies: how many replies each one's thread has.
PUBLIC_IN_THREAD = RawSQL(_TOTAL.format(counted=_PUBLIC), [], IntegerField())
ALL_IN_THREAD = RawSQL(_TOTAL.format(counted=_ANY), [], IntegerField())


def earliest_readable(threads: Collection[UUID], how_many: int, viewer_id: UUID | None) -> RawSQL:
    """The ids of each thread's first public replies, and of all the viewer's held ones."""
    sql, values = _ends(threads, how_many, _PUBLIC, "ASC"), _as_stored(threads)
    if viewer_id:
        sql += f"UNION ALL {_OWN_HELD.format(threads=_places(threads))}"
        values += _as_stored([viewer_id, *threads])
    return RawSQL(sql, values)


def latest_of_each_status(threads: Collection[UUID], how_many: int) -> RawSQL:
    return RawSQL(_ends(threads, how_many, _ANY, "DESC"), _as_stored(threads))


def _ends(threads: Collection[UUID], how_many: int, counted: str, order: str) -> str:
    probes = (_NTH.format(order=order, offset=offset) for offset in range(how_many))
    return f"""
        WITH thread AS (
            SELECT parent_id, status FROM community_replycount
            WHERE parent_id IN ({_places(threads)}) AND {counted}
        ) {"UNION ALL".join(probes)}
    """


def _places(values: Collection[object]) -> str:
    return ", ".join(["%s"] * len(values))


def _as_stored(ids: Collection[UUID]) -> list[object]:
    return [Comment._meta.pk.get_db_prep_value(id_, connection) for id_ in ids]
