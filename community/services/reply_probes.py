"""SQL that finds a few replies of many threads, and their totals, without reading any thread.

It is written by hand because the ORM takes several times as long to build it as to run the page.
"""

from collections.abc import Collection
from uuid import UUID

from django.db import connection
from django.db.models import IntegerField
from django.db.models.expressions import RawSQL

from community.models import Comment
from community.services.viewers import Viewer
from config.base.statements import among, id_list

_NTH = """
    SELECT (
        SELECT id FROM community_comment AS reply
        WHERE reply.parent_id = thread.parent_id AND reply.status = thread.status {and_shown}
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
_BY_HIDDEN_AUTHORS = """
    SELECT COALESCE(SUM("count"), 0) FROM community_repliercount AS replier
    WHERE replier.parent_id = community_comment.parent_id AND replier.status = 'public' AND {hidden}
"""
_PUBLIC, _ANY = "status = 'public'", "TRUE"

# For a query of replies: how many replies each one's thread has.
ALL_IN_THREAD = RawSQL(_TOTAL.format(counted=_ANY), [], IntegerField())


def public_in_thread(viewer: Viewer) -> RawSQL:
    """As `ALL_IN_THREAD`, but only the public replies that no block hides from the viewer."""
    public = _TOTAL.format(counted=_PUBLIC)
    if not viewer.hidden:
        return RawSQL(public, [], IntegerField())
    hidden = _BY_HIDDEN_AUTHORS.format(hidden=among("replier.author_id"))
    return RawSQL(f"({public}) - ({hidden})", [id_list(viewer.hidden)], IntegerField())


def earliest_readable(threads: Collection[UUID], how_many: int, viewer: Viewer) -> RawSQL:
    """The ids of each thread's first public replies, and of all the viewer's held ones."""
    and_shown, values = "", _as_stored(threads)
    if viewer.hidden:
        and_shown = f"AND (reply.author_id IS NULL OR NOT {among('reply.author_id')})"
        values += [id_list(viewer.hidden)] * how_many
    sql = _ends(threads, how_many, _PUBLIC, "ASC", and_shown)
    if viewer.id:
        sql += f"UNION ALL {_OWN_HELD.format(threads=_places(threads))}"
        values += _as_stored([viewer.id, *threads])
    return RawSQL(sql, values)


def latest_of_each_status(threads: Collection[UUID], how_many: int) -> RawSQL:
    return RawSQL(_ends(threads, how_many, _ANY, "DESC"), _as_stored(threads))


def _ends(
    threads: Collection[UUID], how_many: int, counted: str, order: str, and_shown: str = ""
) -> str:
    probes = (_NTH.format(order=order, offset=n, and_shown=and_shown) for n in range(how_many))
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
