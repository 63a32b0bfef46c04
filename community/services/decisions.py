"""Writing the log of decisions. Call it in the transaction that makes the change."""

from collections.abc import Callable, Iterable
from uuid import UUID, uuid4

from django.contrib.auth.base_user import AbstractBaseUser
from django.utils import timezone

from community.models import Decision

Moderator = AbstractBaseUser
# One reason for a whole batch, or a function that gives each decision its own.
Why = str | Callable[[Decision], str]


def log(decisions: Iterable[Decision], by: Moderator, why: Why) -> list[Decision]:
    """Sign the decisions and store them as one batch."""
    signed, batch, now = list(decisions), uuid4(), timezone.now()
    for decision in signed:
        decision.batch, decision.created_at = batch, now
        decision.why = why(decision) if callable(why) else why
        decision.moderator_id, decision.moderator_name = by.pk, by.get_username()
    return Decision.objects.bulk_create(signed)


def forget_names(player_id: UUID) -> None:
    """Remove a player's old names from the log, so that an undo can't bring one back."""
    named = (Decision.Action.RESET_NAME, Decision.Action.DISMISS_NAME)
    Decision.objects.filter(player_id=player_id, action__in=named).update(before={}, after={})
