"""Imports an old site's comments. The whole file is checked before anything is stored.

It is then stored a few comments at a time, with rests, so that play goes on. If that is cut short,
running it again adds the rest.
"""

import os
from collections.abc import Iterable, Iterator
from contextlib import closing
from functools import lru_cache, partial
from itertools import chain, islice
from typing import BinaryIO, TypeVar
from uuid import UUID

from django.core.exceptions import ValidationError
from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from community.models import Comment
from community.screening import Verdict, screen, screen_name
from community.services import doubts, gravity, learned, phrases, switches
from community.services.importing import old_comments, tables
from community.services.importing.report import Progress, Report, quoted
from community.services.importing.staging import Staged, Staging
from community.services.studio import news
from config.base import resting
from config.base.statements import Columns

T = TypeVar("T")
_BATCH = 100
_NAMES_REMEMBERED = 5000
# Roughly the share of the time that goes on reading the file.
_READING = 0.1
_COMMENT = Columns(Comment)


def run(file: BinaryIO, game: str, progress: Progress, *, store: bool) -> Report:
    """Without `store` it is a preview, which changes nothing."""
    report = Report()
    with closing(Staging()) as staging:
        _stage(file, game, staging, report, progress)
        _check_threads(game, staging, report)
        if not report.faults:
            importer, done = _Importer(game, report, store=store), 0
            # A batch never holds both a comment and its reply.
            parts = (_batches(staging.placed(replies=replies)) for replies in (False, True))
            for batch in chain.from_iterable(parts):
                importer.take(batch)
                done += len(batch)
                progress(_READING + (1 - _READING) * done / staging.count)
    return report


def _stage(file: BinaryIO, game: str, staging: Staging, report: Report, progress: Progress) -> None:
    size = file.seek(0, os.SEEK_END)
    file.seek(0)
    for line, cells in tables.read(file, old_comments.COLUMNS, report):
        progress(_READING * file.tell() / size)
        if not cells["id"]:
            report.fault(_("%s is empty.") % "id", line)
            continue
        try:
            comment = old_comments.read(cells)
        except ValidationError as error:
            comment = None
            report.fault(" ".join(error.messages), line)
        own = old_comments.id_for(game, cells["id"])
        parent = old_comments.parent_for(game, cells["parent"])
        if twin := staging.add(line, own, parent, quoted(cells["parent"]), comment):
            report.fault(_("Line %d has the same id.") % twin, line)
    if not (staging.count or report.faults):
        report.fault(_("The file has no entries."))


def _check_threads(game: str, staging: Staging, report: Report) -> None:
    # Many sites write 0 for no parent.
    zero = old_comments.id_for(game, "0")
    if not Comment.objects.filter(id=zero).exists():
        staging.drop_parent_if_absent(zero)
    missing = _("No comment has the id “%s”. Correct the parent, or leave it empty.")
    for batch in _batches(staging.outside_parents()):
        imported_earlier = _parents_of(parent for _line, parent, _written in batch)
        for line, parent, as_written in batch:
            if parent not in imported_earlier:
                report.fault(missing % as_written, line)
    for line in staging.place():
        report.fault(_("Its parents lead round in a circle."), line)


def _parents_of(ids: Iterable[UUID | None]) -> dict[UUID | None, UUID | None]:
    """For those of the comments that are stored."""
    return dict(Comment.objects.filter(id__in=set(ids)).values_list("id", "parent"))


def _batches(items: Iterator[T]) -> Iterator[list[T]]:
    while batch := list(islice(items, _BATCH)):
        yield batch


class _Importer:
    def __init__(self, game: str, report: Report, *, store: bool) -> None:
        self._game, self._report, self._stores = game, report, store
        switched = switches.current()
        listed, model = phrases.current(switched), learned.current(switched)
        self._screen = partial(screen, phrases=listed, learned=model)
        remembering = lru_cache(_NAMES_REMEMBERED)
        self._screen_name = remembering(partial(screen_name, phrases=listed, learned=model))
        self._has_told_moderators = False

    def take(self, batch: list[Staged]) -> None:
        stored = Comment.objects.filter(id__in=[each.id for each in batch])
        bodies = dict(stored.values_list("id", "body"))
        # An earlier file may have brought the first comment of a thread in as a reply.
        above = _parents_of(each.thread for each in batch)
        new = []
        for each in batch:
            if each.id in bodies:
                self._report.count_old(is_different=bodies[each.id] != each.comment.body)
            else:
                new.append(self._screened(each, above.get(each.thread) or each.thread))
        if new and self._stores:
            self._store(new)

    def _screened(self, staged: Staged, parent_id: UUID | None) -> Comment:
        name, body, created_at = staged.comment
        comment = Comment(id=staged.id, game=self._game, parent_id=parent_id, body=body)
        comment.old_name, comment.created_at = name, created_at
        _note_doubts(comment, self._screen(body), self._screen_name(name) if name else None)
        self._report.count_new(f"{timezone.localtime(created_at):%Y-%m-%d %H:%M}", name, body)
        if comment.status == Comment.Status.HELD:
            self._report.held += 1
        elif comment.attention:
            self._report.flagged += 1
        return comment

    def _store(self, comments: list[Comment]) -> None:
        rows = list(map(_COMMENT.values_of, comments))
        with resting.then_rest(), transaction.atomic():
            # Someone may be importing the same file.
            _COMMENT.insert_rows(rows, "ON CONFLICT (id) DO NOTHING")
            if not self._has_told_moderators and any(each.attention for each in comments):
                news.imported_comments_joined_the_queue()
                self._has_told_moderators = True


def _note_doubts(comment: Comment, of_body: Verdict, of_name: Verdict | None) -> None:
    """What would have been refused is held. The queue gives the text's reason before the name's."""
    doubted = [each for each in (of_body, of_name) if each and each.verdict != "accept"]
    if doubted:
        # A name's marks are places in the name, so they mean nothing in the text.
        doubts.note(comment, of_body if of_body in doubted else doubted[0]._replace(doubt=None))
    if any(each.verdict == "refuse" for each in doubted):
        doubts.hold(comment, Comment.Attention.FILTER)
    if doubted:
        comment.gravity = gravity.of_imported(comment.gravity)
    comment.old_name_refused = of_name is not None and of_name.verdict == "refuse"
