from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _


class StudioChange(models.Model):
    """A line in the log of keys, webhooks and imports.

    Django's own log needs an account for each line, which the command line doesn't have.
    """

    class Action(models.TextChoices):
        ADD_KEY = "add_key", _("Made a key")
        REVOKE_KEY = "revoke_key", _("Revoked a key")
        ADD_WEBHOOK = "add_webhook", _("Added a webhook")
        SWITCH_ON = "switch_on", _("Switched a webhook on")
        SWITCH_OFF = "switch_off", _("Switched a webhook off")
        GONE = "gone", _("A receiver answered 410, which switched its webhook off")
        ROTATE = "rotate", _("Rotated a webhook's secret")
        REVOKE_WEBHOOK = "revoke_webhook", _("Revoked a webhook")
        SEND_TEST = "send_test", _("Sent a test")
        SEND_AGAIN = "send_again", _("Sent again")
        IMPORT_COMMENTS = "import_comments", _("Imported comments")
        IMPORT_RELEASES = "import_releases", _("Imported releases")
        IMPORT_TOTALS = "import_totals", _("Set the old site's counts")

    action = models.CharField(max_length=20, choices=Action)
    subject = models.TextField()
    # A console account's name. It is empty for the command line.
    by = models.CharField(max_length=150)
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return f"{self.action} at {self.created_at}"
