"""Taking decisions back."""

from collections import defaultdict
from collections.abc import Iterable
from datetime import datetime
from uuid import UUID

from django.db import transaction
from django.db.models import Exists, OuterRef, Q
from django.utils import timezone

from community.models import Comment, Decision, NameFlag, Player
from community.services import moderation, switches
from community.services.decisions import Moderator, log
from community.services.studio import news

Action = Decision.Action
_ON_COMMENTS = (Action.APPROVE, Action.REMOVE, Action.RESTORE, Action.REPLY)
_ON_MUTES = (Action.MUTE, Action.UNMUTE)
_ON_NAMES = (Action.RESET_NAME, Action.DISMISS_NAME)
_ON_BOARDS = (Action.TAKE_OFF_BOARDS, Action.ALLOW_ON_BOARDS)
_ON_PLAYERS = _ON_MUTES + _ON_NAMES + _ON_BOARDS


@transaction.atomic
def undo(decision_ids: Iterable[int], *, by: Moderator, why: str = "") -> list[Decision]:
    """Put back what each decision changed, newest first, and return the logged undos.

    A decision is skipped if it is an undo or already undone, or if its target has moved on: it
    has a later decision that stays in force, or the player has deleted or renamed it.
    """
    rows = Decision.objects.filter(id__in=set(decision_ids), undone_at=None).order_by("-id")
    # Players and comments are locked before decisions, in the same order as when a player is
    # deleted. The decisions are then read again, since someone may have undone them meanwhile.
    targets = list(rows.values_list("player_id", "comment_id"))
    players = {p.id: p for p in moderation.lock_players(player for player, _ in targets)}
    comments = {c.id: c for c in moderation.lock_comments(comment for _, comment in targets)}
    decisions = _without_overruled(list(rows.select_for_update(no_key=True)))
    undone = [
        *_undo_on_comments([d for d in decisions if d.action in _ON_COMMENTS], comments),
        *_undo_mutes([d for d in decisions if d.action in _ON_MUTES], players),
        *_undo_on_names([d for d in decisions if d.action in _ON_NAMES], players),
        *_undo_on_boards([d for d in decisions if d.action in _ON_BOARDS], players),
        *switches.undo([d for d in decisions if d.action in switches.ACTIONS]),
    ]
    Decision.objects.filter(id__in=[d.id for d in undone]).update(undone_at=timezone.now())
    return log(map(_undo_of, undone), by, why)


def _without_overruled(decisions: list[Decision]) -> list[Decision]:
    """Drop the decisions that a later one has replaced, even one that led to the same state."""
    if not decisions:
        return []
    related = Q(comment__in={d.comment_id for d in decisions if d.action in _ON_COMMENTS})
    related |= Q(player__in={d.player_id for d in decisions}, action__in=_ON_PLAYERS)
    if any(d.action in switches.ACTIONS for d in decisions):
        switches.lock()
        related |= Q(action__in=switches.ACTIONS)
    ids = [d.id for d in decisions]
    standing = Decision.objects.filter(related, id__gt=min(ids), undone_at=None)
    later = standing.exclude(id__in=ids).exclude(action=Action.UNDO).order_by("id")
    latest = {_subject(d): d.id for d in later.only("action", "comment", "player", "game")}
    return [d for d in decisions if d.id > latest.get(_subject(d), 0)]


def _subject(decision: Decision) -> tuple[str, object]:
    """Decisions on one subject overrule each other."""
    if decision.action in _ON_COMMENTS:
        return "comment", decision.comment_id
    if decision.action in _ON_MUTES:
        return "mute", decision.player_id
    if decision.action in _ON_NAMES:
        return "name", decision.player_id
    if decision.action in _ON_BOARDS:
        return "boards", decision.player_id
    return "switch", switches.switch_of(decision)


def _undo_of(decision: Decision) -> Decision:
    target = {name: getattr(decision, name) for name in ("comment_id", "player_id", "game")}
    return Decision(action=Action.UNDO, undoes=decision, **target)


def _undo_on_comments(decisions: list[Decision], comments: dict[UUID, Comment]) -> list[Decision]:
    undone, states = [], {id: moderation.state_of(comment) for id, comment in comments.items()}
    for decision in decisions:
        state = states.get(decision.comment_id) if decision.comment_id else None
        # A report that came since the decision doesn't stand in the way.
        if state and state | {"attention": ""} == decision.after:
            still_reported = state["attention"] if decision.action == Action.APPROVE else ""
            state |= decision.before
            state["attention"] = state["attention"] or still_reported
            undone.append(decision)
    # There are only a few states, so this is a few queries however many comments there are.
    by_state = defaultdict(list)
    for id, state in states.items():
        if state != moderation.state_of(comments[id]):
            by_state[tuple(state.items())].append(id)
    for fields, ids in by_state.items():
        Comment.objects.filter(id__in=ids).update(**dict(fields))
    _tell_the_studio(comments, states)
    return undone


def _tell_the_studio(before: dict[UUID, Comment], after: dict[UUID, moderation.State]) -> None:
    public = Comment.Status.PUBLIC
    hidden = [comment for comment in before.values() if comment.status != public]
    news.became_public(comment for comment in hidden if after[comment.id]["status"] == public)
    decided = [comment.id for comment in before.values() if not comment.attention]
    news.comments_joined_the_queue(id for id in decided if after[id]["attention"])


def _undo_mutes(decisions: list[Decision], players: dict[UUID, Player]) -> list[Decision]:
    undone, changed = [], set()
    for decision in decisions:
        player = players.get(decision.player_id) if decision.player_id else None
        if player and moderation.mute_of(player) == decision.after:
            until = decision.before["muted_until"]
            player.muted_until = datetime.fromisoformat(until) if until else None
            changed.add(player)
            undone.append(decision)
    Player.objects.bulk_update(changed, ["muted_until"])
    return undone


def _undo_on_boards(decisions: list[Decision], players: dict[UUID, Player]) -> list[Decision]:
    undone, changed = [], set()
    for decision in decisions:
        player = players.get(decision.player_id) if decision.player_id else None
        if player and player.off_leaderboards == decision.after["off_leaderboards"]:
            player.off_leaderboards = not player.off_leaderboards
            changed.add(player)
            undone.append(decision)
    moderation.save_off_leaderboards(changed)
    return undone


def _undo_on_names(decisions: list[Decision], players: dict[UUID, Player]) -> list[Decision]:
    undone, changed = [], set()
    for decision in decisions:
        player = players.get(decision.player_id) if decision.player_id else None
        if player and player.name == decision.after.get("name"):
            if player.name != decision.before["name"]:
                player.name = decision.before["name"]
                changed.add(player)
            undone.append(decision)
    Player.objects.bulk_update(changed, ["name"])
    closer = Decision.objects.filter(
        id__in=[d.id for d in undone], player=OuterRef("player"), batch=OuterRef("closed_in")
    )
    named = [d.player_id for d in undone]
    with news.if_names_join_the_queue(named):
        NameFlag.objects.filter(Exists(closer), player__in=named).update(closed_in=None)
    return undone
