from uuid import UUID, uuid4

from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from community.models.games import game_choices
from community.models.players import Player
from community.models.reasons import FILTER_REASONS, DoubtKind

LONGEST_COMMENT = 500
LONGEST_OLD_NAME = 100


class Comment(models.Model):
    """A comment or a reply."""

    class Status(models.TextChoices):
        PUBLIC = "public", _("Public")
        HELD = "held", _("Held")
        REMOVED = "removed", _("Removed")

    class Attention(models.TextChoices):
        FILTER = "filter", _("Flagged by the filter")
        REPORTED = "reported", _("Reported by players")
        NEW_PLAYER = "new_player", _("From a new player")
        MODEL = "model", _("Held by the model")
        DISTRESS = "distress", _("May be about self-harm")
        REPEATED = "repeated", _("Repeated by several new players")

    id = models.UUIDField(primary_key=True, default=uuid4, editable=False)
    game = models.CharField(_("game"), max_length=20, choices=game_choices)
    # Null for a staff reply or an imported comment, and once the comment is erased.
    author = models.ForeignKey(
        Player,
        models.PROTECT,
        null=True,
        blank=True,
        related_name="comments",
        verbose_name=_("author"),
        db_index=False,
    )
    # Who wrote an imported comment. If the filter refused this name, only staff ever see it.
    old_name = models.CharField(
        max_length=LONGEST_OLD_NAME, default="", db_default="", editable=False
    )
    old_name_refused = models.BooleanField(default=False, db_default=False, editable=False)
    staff = models.BooleanField(_("written by staff"), default=False)
    parent = models.ForeignKey(
        "self",
        models.CASCADE,
        null=True,
        blank=True,
        related_name="replies",
        verbose_name=_("in reply to"),
        db_index=False,
    )
    body = models.TextField(_("text"), max_length=LONGEST_COMMENT)
    status = models.CharField(
        _("status"),
        max_length=10,
        choices=Status,
        default=Status.PUBLIC,
        help_text=_("Only its author sees a held comment."),
    )
    # An erased comment keeps an empty row, so that other people's replies keep their thread.
    erased = models.BooleanField(_("deleted by its author"), default=False)
    approved = models.BooleanField(
        _("approved"), default=False, help_text=_("Reports don't hold an approved comment again.")
    )
    # Why it is in the queue. Empty if it is not.
    attention = models.CharField(_("needs attention"), max_length=10, choices=Attention, blank=True)
    filter_reason = models.CharField(
        _("filter's reason"), max_length=10, choices=FILTER_REASONS, blank=True
    )
    matched = models.TextField(_("matched text"), blank=True)
    # These three are set if the model held or flagged it. The score is out of 100.
    doubt = models.CharField(
        _("model's doubt"), max_length=10, choices=DoubtKind, blank=True, default="", db_default=""
    )
    doubt_score = models.PositiveSmallIntegerField(_("model's score"), null=True, blank=True)
    marks = models.JSONField(null=True, editable=False)
    # It stays set after a decision, which shows how often moderators overturn the model.
    held_by_model = models.BooleanField(default=False, db_default=False, editable=False)
    # The queue shows the highest first. See `services.gravity`.
    gravity = models.SmallIntegerField(default=0, db_default=0, editable=False)
    # A hash of a new player's text, by which repeats are found.
    fingerprint = models.CharField(max_length=16, default="", db_default="", editable=False)
    game_version = models.CharField(_("game version"), max_length=20, blank=True)
    created_at = models.DateTimeField(_("posted"), default=timezone.now)

    class Meta:
        verbose_name = _("comment")
        verbose_name_plural = _("comments")
        indexes = [
            models.Index(fields=["created_at", "id"], name="comment_by_time"),
            models.Index(fields=["game", "created_at", "id"], name="comment_by_game"),
            models.Index(fields=["status", "created_at", "id"], name="comment_by_status"),
            models.Index(
                fields=["game", "created_at", "id"],
                condition=models.Q(parent__isnull=True),
                name="comment_threads",
            ),
            models.Index(fields=["author", "created_at"], name="comment_by_author"),
            models.Index(
                fields=["author", "status", "parent"],
                condition=models.Q(status="held"),
                name="comment_held",
            ),
            # Without the status here, SQLite would find replies by reading every public comment.
            models.Index(
                fields=["parent", "status", "created_at", "id"],
                condition=models.Q(parent__isnull=False),
                name="comment_replies",
            ),
            models.Index(fields=["attention", "created_at", "id"], name="comment_queue"),
            models.Index(
                fields=["-gravity", "created_at", "id"],
                condition=~models.Q(attention=""),
                name="comment_by_gravity",
            ),
            models.Index(
                fields=["created_at"],
                condition=models.Q(held_by_model=True),
                name="comment_held_by_model",
            ),
            models.Index(
                fields=["fingerprint", "created_at"],
                condition=~models.Q(fingerprint=""),
                name="comment_repeats",
            ),
            models.Index(
                fields=["created_at"], condition=models.Q(erased=True), name="comment_erased"
            ),
        ]

    def __str__(self) -> str:
        # This must not be the text, or Django's admin log would keep a copy after it is erased.
        return str(self.id)[:8]

    def readable_by(self, player_id: UUID | None) -> bool:
        own = player_id is not None and self.author_id == player_id
        return self.status == self.Status.PUBLIC or (own and self.status == self.Status.HELD)
