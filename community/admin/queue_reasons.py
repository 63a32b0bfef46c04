"""The reason that is logged for a decision when the moderator types none."""

from collections import defaultdict
from uuid import UUID

from django.utils.translation import gettext

from community.models import Comment, Decision, NameFlag

Causes = dict[UUID | None, set[str]]


class QueueReasons:
    """Why the selected rows are in the queue. Make it before deciding, which takes them out."""

    def __init__(self, ids: set[UUID]) -> None:
        self._comments: Causes = defaultdict(set)
        self._threads: Causes = defaultdict(set)
        self._players: Causes = defaultdict(set)
        queued = Comment.objects.filter(id__in=ids).exclude(attention="")
        columns = ("id", "parent", "author", "attention", "filter_reason", "flags__reason")
        for id, parent, author, *causes in queued.values_list(*columns).distinct():
            self._comments[id].update(causes)
            self._threads[parent or id].update(causes)
            self._players[author].update(causes)
        flags = NameFlag.objects.filter(player__in=ids, closed_in=None)
        for player, reason in flags.values_list("player", "reason"):
            self._players[player].add(reason)

    def of(self, decision: Decision) -> str:
        causes = self._causes(decision)
        known = [*Comment.Attention.choices, *NameFlag.REASONS]
        labels = [str(label) for cause, label in known if cause in causes]
        return gettext("In the queue for: %s") % " / ".join(labels) if labels else ""

    def _causes(self, decision: Decision) -> set[str]:
        if not decision.comment:
            return self._players[decision.player_id]
        if decision.action == Decision.Action.REPLY:
            return self._threads[decision.comment.parent_id]
        return self._comments[decision.comment_id]
