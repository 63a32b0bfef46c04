"""Imports an old site's changelog, as published releases."""

import re
import unicodedata
from typing import BinaryIO

from django.core.exceptions import ValidationError
from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from community.models import Import, Release
from community.models.releases import version_order
from community.services.importing import dates, headings, tables
from community.services.importing.report import Report, quoted
from community.services.studio import changes

MOST_RELEASES = 2000
COLUMNS = tables.Columns(headings.OF_RELEASES, optional=("version",))


def run(job: Import, file: BinaryIO, *, store: bool) -> Report:
    report = Report()
    releases = _read(file, job.game, report)
    if report.faults:
        return report
    with transaction.atomic():
        stored = {_identity(each): each for each in Release.objects.filter(game=job.game)}
        for release in releases:
            if old := stored.get(_identity(release)):
                report.count_old(is_different=_content(old) != _content(release))
            else:
                report.count_new(str(release.date), release.version, release.notes_ja)
        if store and report.new:
            Release.objects.bulk_create(r for r in releases if _identity(r) not in stored)
            changes.log(changes.Action.IMPORT_RELEASES, job, job.by)
    return report


def _read(file: BinaryIO, game: str, report: Report) -> list[Release]:
    seen: dict[object, tuple[int, Release]] = {}
    for line, cells in tables.read(file, COLUMNS, report):
        if len(seen) == MOST_RELEASES:
            report.fault(_("A file can have %d releases at most.") % MOST_RELEASES, line)
            break
        try:
            release = _release(game, cells)
            first_line, first = seen.setdefault(_identity(release), (line, release))
            if _content(first) != _content(release):
                raise ValidationError(_("Line %d has the same version.") % first_line)
        except ValidationError as error:
            report.fault(" ".join(error.messages), line)
    if not (seen or report.faults):
        report.fault(_("The file has no entries."))
    return [release for _line, release in seen.values()]


def _release(game: str, cells: dict[str, str]) -> Release:
    for column in COLUMNS.required:
        if not cells[column]:
            raise ValidationError(headings.is_empty(column))
    version = _version(cells["version"])
    release = Release(
        game=game,
        version=version,
        version_order=version_order(version),
        date=timezone.localdate(dates.read(cells["date"])),
        notes_ja=cells["ja"],
        notes_en=cells["en"],
        published=True,
    )
    release.clean()
    return release


def _version(cell: str) -> str:
    """Ver. 1.2 becomes 1.2.0."""
    if not cell:
        return ""
    plain = unicodedata.normalize("NFKC", cell).casefold()
    numbers = re.sub(r"^(version|ver|v|バージョン)\.?\s*", "", plain)
    version = numbers + ".0" * (2 - numbers.count("."))
    if not version_order(version):
        problem = _("“%s” is not a version. Write three numbers with dots, such as 1.2.0.")
        raise ValidationError(problem % quoted(cell))
    return version


def _identity(release: Release) -> object:
    """News that changes no version is known by its date and text."""
    return release.version or _content(release)


def _content(release: Release) -> object:
    # The console's forms store CRLF.
    return release.date, *(" ".join(text.split()) for text in (release.notes_ja, release.notes_en))
