from django.db import models
from django.utils.translation import gettext_lazy as _


class Switches(models.Model):
    """The one row that every process reads before it takes a comment or a name."""

    class Strictness(models.TextChoices):
        OFF = "off", _("Off")
        LENIENT = "lenient", _("Lenient")
        NORMAL = "normal", _("Normal")
        STRICT = "strict", _("Strict")

    strictness = models.CharField(
        _("how strict the model is"),
        max_length=10,
        choices=Strictness,
        default=Strictness.NORMAL,
        db_default=Strictness.NORMAL.value,
    )
    public_play = models.BooleanField(_("play with strangers"), default=True, db_default=True)
    hold_new_players = models.BooleanField(
        _("hold new players' comments"),
        default=False,
        help_text=_("Comments from players under a day old wait for a moderator."),
    )
    closed_games = models.JSONField(_("games closed to comments"), default=list, blank=True)
    # This changes whenever the phrases do, which tells each process to load them again.
    phrases_revision = models.UUIDField(null=True, editable=False)
    # The `RetrainedModel` in use, or null for the model that Tefuda ships with.
    model_revision = models.UUIDField(null=True, editable=False)

    class Meta:
        verbose_name = _("switches")
        verbose_name_plural = _("switches")

    def __str__(self) -> str:
        return str(_("switches"))
