"""Imports an old site's comments. The whole file is checked before anything is stored.

It is then stored a few comments at a time, with rests, so that play goes on. If that is cut short,
running it again adds the rest.
"""

import os
from collections.abc import Iterable, Iterator
from contextlib import closing
from itertools import islice
from typing import BinaryIO, TypeVar
from uuid import UUID

from django.core.exceptions import ValidationError
from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from community.models import Comment, Import
from community.services.importing import headings, old_comments, tables
from community.services.importing.judging import Judge
from community.services.importing.old_comments import OldComment
from community.services.importing.report import Progress, Report, quoted
from community.services.importing.staging import Staged, Staging
from community.services.studio import changes, news
from config.base import resting
from config.base.statements import Columns

T = TypeVar("T")
_BATCH = 100
# Roughly the share of the time that goes on reading the file.
_READING = 0.1
_COMMENT = Columns(Comment)


def run(job: Import, file: BinaryIO, progress: Progress, *, store: bool) -> Report:
    report = Report()
    with closing(Staging()) as staging:
        _stage(job, file, staging, report, progress)
        _check_threads(job.game, staging, report)
        if not report.faults:
            for batch in _in_order(staging):
                _check_ids(batch, report)
                progress(_READING)
        if not report.faults:
            importer, done = _Importer(job, report, store=store), 0
            for batch in _in_order(staging):
                importer.take(batch)
                done += len(batch)
                progress(_READING + (1 - _READING) * done / staging.count)
    return report


def _stage(
    job: Import, file: BinaryIO, staging: Staging, report: Report, progress: Progress
) -> None:
    size = file.seek(0, os.SEEK_END)
    file.seek(0)
    for line, cells in tables.read(file, old_comments.COLUMNS, report):
        progress(_READING * file.tell() / size)
        if not cells["id"]:
            report.fault(headings.is_empty("id"), line)
            continue
        try:
            comment = old_comments.read(cells, html=job.html)
        except ValidationError as error:
            comment = None
            report.fault(" ".join(error.messages), line)
        own = old_comments.id_for(job.game, cells["id"])
        parent = old_comments.parent_for(job.game, cells["parent"])
        if twin := staging.add(line, own, parent, quoted(cells["parent"]), comment):
            report.fault(_("Line %d has the same id.") % twin, line)
    if not (staging.count or report.faults):
        report.fault(_("The file has no entries."))


def _check_threads(game: str, staging: Staging, report: Report) -> None:
    # Many sites write 0 for no parent.
    zero = old_comments.id_for(game, "0")
    if not _stored([zero]):
        staging.drop_parent_if_absent(zero)
    missing = _("No comment has the id “%s”. Correct the parent, or leave it empty.")
    for batch in _batches(staging.outside_parents()):
        imported_earlier = _stored(parent for _line, parent, _written in batch)
        for line, parent, as_written in batch:
            if parent not in imported_earlier:
                report.fault(missing % as_written, line)
    for line in staging.place():
        report.fault(_("Its parents lead round in a circle."), line)


def _check_ids(batch: list[Staged], report: Report) -> None:
    """A second board's numbers may start again, and its replies would join the first's threads."""
    stored = _stored(each.id for each in batch)
    clash = _("Another comment was imported with this id. Give each board's ids a prefix.")
    for each in batch:
        if (old := stored.get(each.id)) and all(_differences(old, each.comment)):
            report.fault(clash, each.line)


def _differences(stored: Comment, comment: OldComment) -> tuple[bool, ...]:
    """An edit on the old site may change some of these, but not all."""
    return (
        stored.body != comment.body,
        stored.old_name != comment.name,
        stored.created_at != comment.created_at,
    )


def _stored(ids: Iterable[UUID | None]) -> dict[UUID | None, Comment]:
    rows = Comment.objects.only("parent", "old_name", "body", "created_at", "status")
    return {row.id: row for row in rows.filter(id__in=set(ids))}


def _in_order(staging: Staging) -> Iterator[list[Staged]]:
    """A batch never holds both a comment and its reply."""
    for replies in (False, True):
        yield from _batches(staging.placed(replies=replies))


def _batches(items: Iterator[T]) -> Iterator[list[T]]:
    while batch := list(islice(items, _BATCH)):
        yield batch


class _Importer:
    def __init__(self, job: Import, report: Report, *, store: bool) -> None:
        self._job, self._report, self._stores, self._judge = job, report, store, Judge()
        self._is_logged = self._has_told_moderators = False

    def take(self, batch: list[Staged]) -> None:
        stored = _stored(id_ for each in batch for id_ in (each.id, each.thread))
        new = []
        for each in batch:
            if old := stored.get(each.id):
                hidden_since = each.comment.hidden and old.status != Comment.Status.REMOVED
                differs = hidden_since or any(_differences(old, each.comment))
                self._report.count_old(is_different=differs)
            else:
                # An earlier file may have brought the first comment of this thread in as a reply.
                first = stored.get(each.thread)
                new.append(self._new(each, (first.parent_id if first else None) or each.thread))
        if new and self._stores:
            self._store(new)

    def _new(self, staged: Staged, parent_id: UUID | None) -> Comment:
        name, body, created_at, hidden = staged.comment
        comment = Comment(id=staged.id, game=self._job.game, parent_id=parent_id, body=body)
        comment.old_name, comment.created_at = name, created_at
        self._judge.mark(comment, hidden=hidden)
        report = self._report
        report.count_new(f"{timezone.localtime(created_at):%Y-%m-%d %H:%M}", name, body)
        report.replies += parent_id is not None
        report.hidden += hidden
        report.held += comment.status == Comment.Status.HELD
        report.flagged += comment.status == Comment.Status.PUBLIC and bool(comment.attention)
        report.like_html += not self._job.html and old_comments.from_html(body) != body
        return comment

    def _store(self, comments: list[Comment]) -> None:
        rows = list(map(_COMMENT.values_of, comments))
        with resting.then_rest(), transaction.atomic():
            # Someone may be importing the same file.
            _COMMENT.insert_rows(rows, "ON CONFLICT (id) DO NOTHING")
            if not self._is_logged:
                changes.log(changes.Action.IMPORT_COMMENTS, self._job, self._job.by)
                self._is_logged = True
            if not self._has_told_moderators and any(each.attention for each in comments):
                news.imported_comments_joined_the_queue()
                self._has_told_moderators = True
