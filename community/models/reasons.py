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


class DoubtKind(models.TextChoices):
    """What the model saw in a comment, in words that finish "It reads like…"."""

    SECRECY = "secrecy", _("a request for secrecy or a private talk")
    CONTACT = "contact", _("a way to get in touch or meet elsewhere")
    ADDRESS = "address", _("telling or asking where someone lives")
    SCHOOL = "school", _("telling or asking about someone's school")
    NAME = "name", _("telling or asking for a real name")
    ABUSE = "abuse", _("something that would hurt")
    URL = "url", _("leading players to another site")


FILTER_REASONS = [
    (reason.value, reason.label) for reason in Reason if reason not in (Reason.SPAM, Reason.OTHER)
]
