from django.db import models
from django.utils.translation import gettext_lazy as _


class Reason(models.TextChoices):
    """What is wrong with a text. The filter gives the first six; a player may give any."""

    URL = "url", _("Link")
    CONTACT = "contact", _("Contact details")
    ADDRESS = "address", _("Address")
    SCHOOL = "school", _("School")
    NAME = "name", _("Real name")
    ABUSE = "abuse", _("Abuse")
    SPAM = "spam", _("Spam")
    OTHER = "other", _("Other")


FILTER_REASONS = [
    (reason.value, reason.label) for reason in Reason if reason not in (Reason.SPAM, Reason.OTHER)
]
