"""Runs either kind of file import, for the command line and the console alike."""

from typing import BinaryIO

from community.models import Import
from community.services.importing import comments, releases
from community.services.importing.report import Progress, Report
from community.services.studio import changes

_KINDS = {
    Import.Kind.COMMENTS.value: (comments.run, changes.Action.IMPORT_COMMENTS),
    Import.Kind.RELEASES.value: (releases.run, changes.Action.IMPORT_RELEASES),
}


def run(job: Import, file: BinaryIO, progress: Progress, *, store: bool) -> Report:
    """The job need not be saved."""
    run_kind, action = _KINDS[job.kind]
    report = run_kind(file, job.game, progress, store=store)
    if store and report.new:
        changes.log(action, f"{job.game}: {job.file_name} ({report.new})", job.by)
    return report
