from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

LONGEST_KEY_NAME = 60


class ServerKey(models.Model):
    """Lets a studio's own server call `/server/…`. Only the key's hash is kept."""

    name = models.CharField(_("name"), max_length=LONGEST_KEY_NAME)
    digest = models.CharField(max_length=64, unique=True, editable=False)
    created_at = models.DateTimeField(default=timezone.now, editable=False)
    last_used_at = models.DateTimeField(null=True, editable=False)
    revoked_at = models.DateTimeField(null=True, editable=False)

    class Meta:
        default_permissions = ()
        constraints = [
            models.UniqueConstraint(
                fields=["name"], condition=models.Q(revoked_at=None), name="one_key_of_a_name"
            )
        ]

    def __str__(self) -> str:
        return self.name
