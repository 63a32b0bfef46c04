"""The console's imports: an upload in pieces, a preview, and then the import itself.

The sweeper starts each in a process of its own, so that minutes of screening hold up no worker and
leave no memory behind. If that process dies, it is started again.
"""

import os
import subprocess
import sys
from contextlib import suppress
from dataclasses import asdict
from datetime import timedelta
from tempfile import TemporaryFile
from threading import Thread
from time import monotonic
from uuid import UUID

from django.db import transaction
from django.db.models import F, QuerySet, Sum
from django.db.models.functions import Length
from django.utils import timezone, translation

from community.models import Import, ImportPiece
from community.services.importing import files
from community.services.importing.report import Report
from config.base.statements import select

State = Import.State

LARGEST_FILE = 100_000_000
LEASE = timedelta(seconds=30)
MOST_STARTS = 5
LIFETIME = timedelta(days=7)
_NICENESS = 10
_RUNNING = [state.value for state in Import.RUNNING]


class OutOfOrder(Exception):
    """The piece doesn't follow those that have come."""


class _TakenAway(Exception):
    """The job was stopped, or another process has it now."""


@transaction.atomic
def add_piece(wanted: Import, offset: int, content: bytes) -> Import:
    """The first piece stores the job, and the last starts its preview. A repeat changes nothing."""
    Import.objects.bulk_create([wanted], ignore_conflicts=True)
    job = Import.objects.select_for_update().get(id=wanted.id)
    received = job.pieces.aggregate(size=Sum(Length("content")))["size"] or 0
    if job.state != State.UPLOADING or offset < received:
        return job
    if offset > received or offset + len(content) > job.size:
        raise OutOfOrder
    ImportPiece.objects.create(job=job, offset=offset, content=content)
    if offset + len(content) == job.size:
        _begin(Import.objects.filter(id=job.id), State.CHECKING)
    return job


def confirm(job: Import, *, by: str) -> None:
    _begin(Import.objects.filter(id=job.id, state=State.CHECKED), State.STORING, by=by)


@transaction.atomic
def stop(job: Import) -> None:
    unfinished = Import.objects.filter(id=job.id).exclude(state__in=(State.DONE, State.FAULTY))
    unfinished.update(state=State.STOPPED)
    job.pieces.all().delete()


def start_waiting() -> None:
    """The sweeper calls this every second, so it looks first without the ORM."""
    any_running = select("SELECT 1 FROM community_import WHERE state IN (%s, %s)", _RUNNING)
    if any_running and (job := claim_next()):
        command = [sys.executable, "-P", "-m", "django", "run_import", str(job.id), str(job.starts)]
        # With -P and this path, the child imports from exactly the folders that its parent does.
        environment = os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)}
        child = subprocess.Popen(command, env=environment, stdin=subprocess.DEVNULL)
        Thread(target=child.wait, name="import", daemon=True).start()


def claim_next() -> Import | None:
    """One runs at a time, oldest first."""
    now = timezone.now()
    running = list(Import.objects.filter(state__in=Import.RUNNING).order_by("created_at"))
    if not running or any(job.busy_until > now for job in running):
        return None
    job = running[0]
    if job.starts >= MOST_STARTS:
        stop(job)
    elif _as_read(job).update(busy_until=now + LEASE, starts=F("starts") + 1):
        job.starts += 1
        return job
    return None


def run(job_id: UUID, start: int) -> None:
    job = Import.objects.filter(id=job_id, state__in=Import.RUNNING, starts=start).first()
    if job is None:
        return
    progress = _Heartbeat(job)
    with TemporaryFile() as file, translation.override(job.language), suppress(_TakenAway):
        for piece_id in list(job.pieces.order_by("offset").values_list("id", flat=True)):
            file.writelines(job.pieces.filter(id=piece_id).values_list("content", flat=True))
            progress(0)
        file.seek(0)
        _finish(job, files.run(job, file, progress, store=job.state == State.STORING))


def let_play_go_first() -> None:
    if sys.platform != "win32":
        os.nice(_NICENESS)


def purge() -> None:
    Import.objects.filter(created_at__lt=timezone.now() - LIFETIME).delete()


def _begin(which: QuerySet[Import], state: str, **fields: object) -> None:
    which.update(state=state, percent=0, starts=0, busy_until=timezone.now(), **fields)


def _as_read(job: Import) -> QuerySet[Import]:
    return Import.objects.filter(id=job.id, state=job.state, starts=job.starts)


@transaction.atomic
def _finish(job: Import, report: Report) -> None:
    state = State.DONE if job.state == State.STORING else State.CHECKED
    state = State.FAULTY if report.faults else state
    finished = _as_read(job).update(state=state, percent=100, report=asdict(report))
    if finished and state != State.CHECKED:
        job.pieces.all().delete()


class _Heartbeat:
    """Stores a job's progress about once a second, which also keeps its lease."""

    def __init__(self, job: Import) -> None:
        self._job, self._next_at = job, 0.0

    def __call__(self, share: float) -> None:
        if monotonic() >= self._next_at:
            self._next_at = monotonic() + 1
            lease = timezone.now() + LEASE
            if not _as_read(self._job).update(percent=int(100 * share), busy_until=lease):
                raise _TakenAway
