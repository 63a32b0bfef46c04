"""Runs either kind of file import, for the command line and the console alike."""

from typing import BinaryIO

from community.models import Import
from community.services.importing import comments, releases
from community.services.importing.report import Progress, Report


def run(job: Import, file: BinaryIO, progress: Progress, *, store: bool) -> Report:
    """The job need not be saved. Without `store` it is a preview, which changes nothing."""
    if job.kind == Import.Kind.COMMENTS:
        return comments.run(job, file, progress, store=store)
    return releases.run(job, file, store=store)
