from django.conf import settings
from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from community.models.comments import Comment
from community.models.games import game_choices
from community.models.players import Player


class Decision(models.Model):
    """What a moderator did to one comment, player or switch. It copies no comment's text."""

    class Action(models.TextChoices):
        APPROVE = "approve", _("Approved a comment")
        REMOVE = "remove", _("Removed a comment")
        RESTORE = "restore", _("Restored a comment")
        REPLY = "reply", _("Replied as staff")
        MUTE = "mute", _("Muted a player")
        UNMUTE = "unmute", _("Unmuted a player")
        RESET_NAME = "reset_name", _("Reset a name")
        DISMISS_NAME = "dismiss_name", _("Dismissed a name report")
        TAKE_OFF_BOARDS = "take_off_boards", _("Took a player off the leaderboards")
        ALLOW_ON_BOARDS = "allow_on_boards", _("Let a player back on the leaderboards")
        START_HOLDING = "start_holding", _("Started holding new players' comments")
        STOP_HOLDING = "stop_holding", _("Stopped holding new players' comments")
        CLOSE_COMMENTS = "close_comments", _("Closed a game's comments")
        OPEN_COMMENTS = "open_comments", _("Opened a game's comments")
        STOP_PUBLIC_PLAY = "stop_public_play", _("Turned off play with strangers")
        START_PUBLIC_PLAY = "start_public_play", _("Turned on play with strangers")
        SET_STRICTNESS = "set_strictness", _("Changed how strict the model is")
        UNDO = "undo", _("Undid a decision")

    action = models.CharField(_("decision"), max_length=20, choices=Action)
    # The decisions of one click share a batch.
    batch = models.UUIDField(_("batch"), db_index=True)
    moderator = models.ForeignKey(
        settings.AUTH_USER_MODEL,
        models.SET_NULL,
        null=True,
        related_name="+",
        verbose_name=_("moderator's account"),
    )
    # The name is copied, so that the log still has it if the account is deleted.
    moderator_name = models.CharField(_("moderator"), max_length=150)
    why = models.TextField(_("why"), blank=True)
    comment = models.ForeignKey(
        Comment,
        models.SET_NULL,
        null=True,
        blank=True,
        related_name="decisions",
        verbose_name=_("comment"),
    )
    # The player decided on, or the comment's author.
    player = models.ForeignKey(
        Player,
        models.SET_NULL,
        null=True,
        blank=True,
        related_name="decisions",
        verbose_name=_("player"),
    )
    game = models.CharField(_("game"), max_length=20, choices=game_choices, blank=True)
    # These hold the changed fields, so that the decision can be undone. A player's names are
    # removed from them when the player takes another name or is deleted.
    before = models.JSONField(_("before"), default=dict)
    after = models.JSONField(_("after"), default=dict)
    undoes = models.ForeignKey(
        "self", models.CASCADE, null=True, blank=True, related_name="+", verbose_name=_("undoes")
    )
    undone_at = models.DateTimeField(_("undone"), null=True, blank=True)
    created_at = models.DateTimeField(_("decided"), default=timezone.now)

    class Meta:
        verbose_name = _("decision")
        verbose_name_plural = _("decisions")
        indexes = [
            models.Index(fields=["created_at", "id"], name="decision_by_time"),
            models.Index(fields=["action", "created_at"], name="decision_by_action"),
        ]

    def __str__(self) -> str:
        return self.get_action_display()
