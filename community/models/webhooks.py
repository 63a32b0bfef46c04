from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from community.models.events import ServerEvent

LONGEST_URL = 500


class Webhook(models.Model):
    """An address that events are sent to."""

    class State(models.TextChoices):
        ON = "on", _("Switched on")
        OFF = "off", _("Switched off")
        GONE = "gone", _("Switched off by a 410")
        # The row stays until its deliveries have expired.
        REVOKED = "revoked", _("Revoked")

    url = models.CharField(max_length=LONGEST_URL)
    # The types that it is sent. If empty, it is sent every type, those of later releases too.
    types = models.JSONField(default=list)
    state = models.CharField(max_length=10, choices=State, default=State.ON)
    # Signing needs the secret itself, so it can't be hashed.
    secret = models.CharField(max_length=64)
    # After a rotation, the earlier secrets still sign for a while. Each has its end, in Unix time.
    old_secrets = models.JSONField(default=dict)
    # Until this time, no other batch is taken for it.
    busy_until = models.DateTimeField(default=timezone.now)
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return self.url

    @property
    def live_old_secrets(self) -> dict[str, float]:
        now = timezone.now().timestamp()
        return {secret: until for secret, until in self.old_secrets.items() if until > now}

    def wants(self, event_type: str) -> bool:
        return event_type != ServerEvent.Type.TEST and (not self.types or event_type in self.types)


class Delivery(models.Model):
    """One event on its way to one webhook, with the outcome of the latest attempt."""

    class Fault(models.TextChoices):
        UNKNOWN_HOST = "unknown_host", _("The host name was not found")
        PRIVATE = "private", _("A private address needs TEFUDA_WEBHOOKS_PRIVATE=on")
        NO_CONNECTION = "no_connection", _("Could not connect")
        TLS = "tls", _("The certificate or the TLS handshake failed")
        TIMEOUT = "timeout", _("No answer in time")
        BAD_ANSWER = "bad_answer", _("The answer was cut off, or was not HTTP")

    webhook = models.ForeignKey(Webhook, models.CASCADE, related_name="deliveries", db_index=False)
    event = models.ForeignKey(ServerEvent, models.CASCADE, related_name="+")
    # Null once it has arrived, or has been given up. While it is being sent, it is the time at
    # which another process may take it over.
    due_at = models.DateTimeField(null=True, default=timezone.now)
    attempts = models.PositiveIntegerField(default=0)
    tried_at = models.DateTimeField(null=True)
    delivered = models.BooleanField(default=False)
    # The receiver's HTTP status, or else why there was none.
    status = models.PositiveSmallIntegerField(null=True)
    fault = models.CharField(max_length=20, choices=Fault, default="")

    class Meta:
        default_permissions = ()
        indexes = [
            models.Index(fields=["webhook", "id"], name="delivery_by_webhook"),
            models.Index(
                fields=["webhook", "due_at", "id"],
                condition=models.Q(due_at__isnull=False),
                name="delivery_due",
            ),
            models.Index(
                fields=["webhook", "id"],
                condition=models.Q(delivered=False),
                name="delivery_not_delivered",
            ),
        ]

    def __str__(self) -> str:
        return f"delivery {self.pk}"
