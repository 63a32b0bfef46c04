from collections.abc import Collection
from uuid import uuid4

from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _


class Notice(models.Model):
    """A page of Markdown. A slug has one published notice at most, and any number of drafts."""

    id = models.UUIDField(primary_key=True, default=uuid4, editable=False)
    slug = models.SlugField(
        _("slug"), help_text=_("Apps ask for comment-rules, privacy and streaming.")
    )
    title_ja = models.CharField(_("title in Japanese"), max_length=100)
    body_ja = models.TextField(_("text in Japanese"), help_text=_("Markdown."))
    title_en = models.CharField(_("title in English"), max_length=100)
    body_en = models.TextField(_("text in English"), help_text=_("Markdown."))
    published = models.BooleanField(
        _("published"),
        default=False,
        help_text=_("Publishing turns any other notice with this slug into a draft."),
    )
    created_at = models.DateTimeField(_("created"), default=timezone.now, editable=False)
    updated_at = models.DateTimeField(_("updated"), auto_now=True)

    class Meta:
        verbose_name = _("notice")
        verbose_name_plural = _("notices")
        constraints = [
            models.UniqueConstraint(
                fields=["slug"], condition=models.Q(published=True), name="one_published_notice"
            )
        ]

    def __str__(self) -> str:
        return self.slug

    def validate_constraints(self, exclude: Collection[str] | None = None) -> None:
        """A form may publish over another notice, since `notices.save` withdraws that one."""
