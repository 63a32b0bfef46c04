from uuid import uuid4

from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from community.models.games import game_choices


class OldTotals(models.Model):
    """What a game's old site had counted. Players are shown these plus our own counts."""

    game = models.CharField(max_length=20, primary_key=True)
    views = models.PositiveIntegerField(default=0)
    # How many people gave each score, from 1 up.
    ratings = models.JSONField()

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return f"old totals of {self.game}"


class Import(models.Model):
    """A file that was given to the console, and how far it has got."""

    class Kind(models.TextChoices):
        COMMENTS = "comments", _("Comments")
        RELEASES = "releases", _("Releases")

    class State(models.TextChoices):
        UPLOADING = "uploading", _("The upload has not finished")
        CHECKING = "checking", _("Checking")
        CHECKED = "checked", _("Checked, and not imported yet")
        FAULTY = "faulty", _("The file has faults")
        STORING = "storing", _("Importing")
        DONE = "done", _("Imported")
        STOPPED = "stopped", _("Stopped")

    RUNNING = (State.CHECKING, State.STORING)

    id = models.UUIDField(primary_key=True, default=uuid4)
    kind = models.CharField(max_length=10, choices=Kind)
    game = models.CharField(max_length=20, choices=game_choices)
    # Whether the old site kept its texts as HTML.
    html = models.BooleanField(default=False)
    file_name = models.CharField(max_length=255)
    size = models.PositiveIntegerField()
    state = models.CharField(max_length=10, choices=State, default=State.UPLOADING)
    percent = models.PositiveSmallIntegerField(default=0)
    # See `services.importing.report`.
    report = models.JSONField(default=dict)
    # The console account that began it, and the language in which faults are worded.
    by = models.CharField(max_length=150)
    language = models.CharField(max_length=2)
    # The process that runs it keeps moving this on. If it dies, another starts at this time.
    busy_until = models.DateTimeField(default=timezone.now)
    starts = models.PositiveSmallIntegerField(default=0)
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return f"{self.game}: {self.file_name}"


class ImportPiece(models.Model):
    """A part of an uploaded file. It is here because the processes share no disk."""

    job = models.ForeignKey(Import, models.CASCADE, related_name="pieces", db_index=False)
    offset = models.PositiveIntegerField()
    content = models.BinaryField()

    class Meta:
        default_permissions = ()
        constraints = [models.UniqueConstraint(fields=["job", "offset"], name="one_piece_a_place")]

    def __str__(self) -> str:
        return f"piece of {self.job_id}"
