"""Moderators' decisions on comments and players.

Each function takes ids (a list, or `queryset.values_list("pk", flat=True)`), `by` (the signed-in
user) and `why`. It skips the rows that it would not change, and returns one logged Decision for
each of the rest. They share a `batch`, and `undoing.undo` takes any of them back:

    done = moderation.remove([comment.id], by=request.user, why="spam")
    undoing.undo([decision.id for decision in done], by=request.user, why="wrong row")

One row and 500 take the same queries, except that SQLite splits a long INSERT.
"""

from collections.abc import Collection, Iterable
from datetime import timedelta
from typing import Any
from uuid import UUID

from django.core.exceptions import ValidationError
from django.db import transaction
from django.db.models import OuterRef, Subquery
from django.utils import timezone
from django.utils.translation import gettext as _

from community.models import Block, Comment, Decision, NameFlag, Player
from community.models.comments import LONGEST_COMMENT
from community.services import hooks, names, releases, writing
from community.services.decisions import Moderator, Why, log
from community.services.studio import news

Action, Status = Decision.Action, Comment.Status
State = dict[str, Any]

_APPROVED: State = {"status": Status.PUBLIC, "approved": True, "attention": ""}
_REMOVED: State = {"status": Status.REMOVED, "approved": False, "attention": ""}


@transaction.atomic
def approve(comment_ids: Iterable[UUID], *, by: Moderator, why: Why = "") -> list[Decision]:
    """Publish, and take out of the queue. A removed comment is skipped: `restore` it."""
    comments = [c for c in lock_comments(comment_ids) if c.status != Status.REMOVED]
    return log(_change(comments, Action.APPROVE, _APPROVED), by, why)


@transaction.atomic
def remove(comment_ids: Iterable[UUID], *, by: Moderator, why: Why = "") -> list[Decision]:
    """Hide from every player. The text stays for staff, and replies stay public."""
    return log(_change(lock_comments(comment_ids), Action.REMOVE, _REMOVED), by, why)


@transaction.atomic
def restore(comment_ids: Iterable[UUID], *, by: Moderator, why: Why = "") -> list[Decision]:
    """Publish removed comments again, as approved. What an author deleted can't be restored."""
    comments = [c for c in lock_comments(comment_ids) if c.status == Status.REMOVED]
    return log(_change(comments, Action.RESTORE, _APPROVED), by, why)


@transaction.atomic
def reply(
    comment_ids: Iterable[UUID], body: str, *, by: Moderator, why: Why = ""
) -> list[Decision]:
    """Post one public staff reply in each thread. Each Decision's `comment` is the new reply.

    A comment that isn't public is skipped, since everyone would read an answer to a hidden text.
    The reply is not screened. An empty or overlong `body` raises ValidationError.
    """
    if writing.shows_nothing(body) or len(body) > LONGEST_COMMENT or "\x00" in body:
        raise ValidationError(_("A reply needs 1 to 500 characters."))
    public = [c for c in lock_comments(comment_ids) if c.status == Status.PUBLIC]
    threads = {c.parent_id or c.id: c.game for c in public}
    versions = releases.versions()
    common = _APPROVED | {"staff": True, "body": body}
    replies = Comment.objects.bulk_create(
        Comment(game=game, parent_id=thread, game_version=versions.get(game, ""), **common)
        for thread, game in threads.items()
    )
    news.became_public(replies)
    return log((_about(r, Action.REPLY, _REMOVED, _APPROVED) for r in replies), by, why)


@transaction.atomic
def mute(
    player_ids: Iterable[UUID | None], duration: timedelta, *, by: Moderator, why: Why = ""
) -> list[Decision]:
    """Mute from now for `duration`, unless a longer mute is in force. A None id is ignored."""
    until = timezone.now() + duration
    players = [p for p in lock_players(player_ids) if not p.muted_until or p.muted_until < until]
    Player.objects.filter(id__in=[p.id for p in players]).update(muted_until=until)
    after = {"muted_until": until.isoformat()}
    return log((_on(p, Action.MUTE, mute_of(p), after) for p in players), by, why)


@transaction.atomic
def unmute(player_ids: Iterable[UUID | None], *, by: Moderator, why: Why = "") -> list[Decision]:
    players = [player for player in lock_players(player_ids) if player.muted]
    Player.objects.filter(id__in=[p.id for p in players]).update(muted_until=None)
    after = {"muted_until": None}
    return log((_on(p, Action.UNMUTE, mute_of(p), after) for p in players), by, why)


@transaction.atomic
def reset_names(
    player_ids: Iterable[UUID | None], *, by: Moderator, why: Why = ""
) -> list[Decision]:
    """Give made-up names, and close the reports. The old name is in `before["name"]`, if kept."""
    players, decisions = lock_players(player_ids), []
    for player in players:
        before = {"name": player.name}
        player.name = names.made_up("en" if player.name.isascii() else "ja", other_than=player.name)
        decisions.append(_on(player, Action.RESET_NAME, before, {"name": player.name}))
    Player.objects.bulk_update(players, ["name"])
    made_up = Player.objects.filter(id=OuterRef("blocked")).values("name")
    Block.objects.filter(blocked__in=players).update(name=Subquery(made_up))
    return _close_name_flags(log(decisions, by, why))


@transaction.atomic
def dismiss_name_reports(
    player_ids: Iterable[UUID | None], *, by: Moderator, why: Why = ""
) -> list[Decision]:
    """Keep the names, and close their open reports."""
    players = lock_players(player_ids)
    flags = NameFlag.objects.filter(player__in=players, closed_in=None)
    reported = set(flags.values_list("player_id", flat=True))
    kept = ((p, {"name": p.name}) for p in players if p.id in reported)
    return _close_name_flags(log((_on(p, Action.DISMISS_NAME, n, n) for p, n in kept), by, why))


@transaction.atomic
def set_off_leaderboards(
    player_ids: Iterable[UUID | None], off: bool, *, by: Moderator, why: Why = ""
) -> list[Decision]:
    """Keep the names off every leaderboard, or allow them again. The ratings go on as before."""
    players = [player for player in lock_players(player_ids) if player.off_leaderboards != off]
    for player in players:
        player.off_leaderboards = off
    save_off_leaderboards(players)
    action = Action.TAKE_OFF_BOARDS if off else Action.ALLOW_ON_BOARDS
    before, after = {"off_leaderboards": not off}, {"off_leaderboards": off}
    return log((_on(player, action, before, after) for player in players), by, why)


def save_off_leaderboards(players: Collection[Player]) -> None:
    if players:
        Player.objects.bulk_update(players, ["off_leaderboards"])
        hooks.matches.update_leaderboards([player.id for player in players])


def lock_comments(ids: Iterable[UUID | None]) -> list[Comment]:
    """Rows are always locked in one order, so that two bulk decisions can't deadlock."""
    rows = Comment.objects.filter(id__in=set(ids), erased=False)
    return list(rows.select_for_update(no_key=True).order_by("id"))


def lock_players(ids: Iterable[UUID | None]) -> list[Player]:
    rows = Player.objects.filter(id__in=set(ids))
    return list(rows.select_for_update(no_key=True).order_by("id"))


def state_of(comment: Comment) -> State:
    return {field: getattr(comment, field) for field in _APPROVED}


def mute_of(player: Player) -> State:
    return {"muted_until": player.muted_until and player.muted_until.isoformat()}


def _change(comments: list[Comment], action: str, after: State) -> list[Decision]:
    changing = [comment for comment in comments if state_of(comment) != after]
    Comment.objects.filter(id__in=[comment.id for comment in changing]).update(**after)
    if after["status"] == Status.PUBLIC:
        news.became_public(comment for comment in changing if comment.status != Status.PUBLIC)
    return [_about(comment, action, state_of(comment), after) for comment in changing]


def _about(comment: Comment, action: str, before: State, after: State) -> Decision:
    target = {"comment": comment, "player_id": comment.author_id, "game": comment.game}
    return Decision(action=action, before=before, after=after, **target)


def _on(player: Player, action: str, before: State, after: State) -> Decision:
    return Decision(action=action, player=player, before=before, after=after)


def _close_name_flags(decisions: list[Decision]) -> list[Decision]:
    if decisions:
        flags = NameFlag.objects.filter(player_id__in=[d.player_id for d in decisions])
        flags.filter(closed_in=None).update(closed_in=decisions[0].batch)
    return decisions
