from django.core.exceptions import ValidationError
from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from community.models.reasons import FILTER_REASONS, Reason
from community.screening import phrase_key


class Phrase(models.Model):
    """A moderator's addition to the filter. Change these through `services.phrases` only."""

    class Kind(models.TextChoices):
        REFUSED = "refused", _("Refused")
        SUSPECT = "suspect", _("Suspect")
        ALLOWED = "allowed", _("Allowed")

    text = models.CharField(
        _("phrase"),
        max_length=100,
        help_text=_("Width, letter case, kana, spaces and punctuation make no difference."),
    )
    # The folded text. Spellings that the filter can't tell apart have the same key.
    key = models.TextField(unique=True, editable=False)
    kind = models.CharField(
        _("list"),
        max_length=10,
        choices=Kind,
        default=Kind.REFUSED,
        help_text=_("A suspect phrase is published and queued. An allowed one passes the filter."),
    )
    reason = models.CharField(
        _("reason"),
        max_length=10,
        choices=FILTER_REASONS,
        default=Reason.ABUSE,
        help_text=_("Chooses the message that a refused player reads."),
    )
    note = models.CharField(_("note"), max_length=200, blank=True)
    created_at = models.DateTimeField(_("added"), default=timezone.now, editable=False)

    class Meta:
        verbose_name = _("phrase")
        verbose_name_plural = _("phrases")

    def __str__(self) -> str:
        return self.text

    def clean(self) -> None:
        key = phrase_key(self.text)
        if "\x00" in self.text or (self.text and not key):
            raise ValidationError({"text": _("A phrase needs a letter, a digit or an emoji.")})
        if Phrase.objects.filter(key=key).exclude(pk=self.pk).exists():
            raise ValidationError({"text": _("This phrase is already on a list.")})
