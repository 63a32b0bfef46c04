"""The views that carry out decisions and undo them, for one row or for hundreds."""

import re
from collections.abc import Callable, Iterable
from datetime import timedelta
from functools import partial
from typing import NamedTuple
from uuid import UUID

from django.contrib import messages
from django.core.exceptions import BadRequest, PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext

from community.admin import replies, stale
from community.admin.pages import add_page, go_back, staff_of
from community.admin.queue_reasons import QueueReasons
from community.models import Comment, Decision, Player
from community.services import attention, moderation, undoing

AT_ONCE = 500
LONGEST_WHY = 200
COMMENTS, PLAYERS = "community.change_comment", "community.change_player"


class Verb(NamedTuple):
    run: Callable[..., list[Decision]]
    permission: str


MUTES = {
    "mute_hour": timedelta(hours=1),
    "mute_day": timedelta(days=1),
    "mute_week": timedelta(days=7),
    "mute_month": timedelta(days=30),
}
VERBS = {
    "approve": Verb(moderation.approve, COMMENTS),
    "remove": Verb(moderation.remove, COMMENTS),
    "restore": Verb(moderation.restore, COMMENTS),
    "reply": Verb(moderation.reply, COMMENTS),
    **{name: Verb(partial(moderation.mute, duration=t), PLAYERS) for name, t in MUTES.items()},
    "unmute": Verb(moderation.unmute, PLAYERS),
    "reset_name": Verb(moderation.reset_names, PLAYERS),
    "keep_name": Verb(moderation.dismiss_name_reports, PLAYERS),
    "take_off_boards": Verb(partial(moderation.set_off_leaderboards, off=True), PLAYERS),
    "allow_on_boards": Verb(partial(moderation.set_off_leaderboards, off=False), PLAYERS),
}


def decide(request: HttpRequest) -> HttpResponse:
    """A card sends `do` as a verb and one id. The bar sends a verb, and the ticked `ids`."""
    if request.method != "POST":
        return _nothing_sent(request)
    name, _space, one = request.POST.get("do", "").partition(" ")
    if name not in VERBS:
        raise BadRequest
    verb, ids = VERBS[name], _uuids([one] if one else request.POST.getlist("ids"))
    if not request.user.has_perm(verb.permission):
        raise PermissionDenied
    if not within_limit(request, len(ids)):
        return go_back(request)
    if name == "reply":
        return _reply(request, ids)
    why = why_of(request) or QueueReasons(ids).of
    if targets := _players_for(request, name, ids) if verb.permission == PLAYERS else ids:
        report(request, verb.run(targets, by=staff_of(request), why=why))
    return go_back(request)


def undo(request: HttpRequest) -> HttpResponse:
    """Undo one `decision`, or the whole `batch` of one click."""
    if request.method != "POST":
        return _nothing_sent(request)
    given = request.POST.getlist("decision")
    if not all(re.fullmatch("[0-9]{1,18}", each) for each in given):
        raise BadRequest
    ids = [int(each) for each in given]
    batches = _uuids(request.POST.getlist("batch"))
    ids += Decision.objects.filter(batch__in=batches).values_list("id", flat=True)
    undo_all(request, ids)
    return go_back(request)


def undo_all(request: HttpRequest, ids: list[int]) -> None:
    if not within_limit(request, len(ids)):
        return
    done = undoing.undo(ids, by=staff_of(request), why=why_of(request))
    if done:
        messages.success(request, gettext("Decisions undone: %d") % len(done))
    if skipped := len(ids) - len(done):
        text = gettext("Not undone, because something has changed since: %d")
        messages.warning(request, text % skipped)


def report(request: HttpRequest, done: list[Decision]) -> None:
    """Say what was done. The message is tagged with the batch, which gives it an Undo button."""
    if not done:
        messages.warning(request, gettext("Nothing changed. Someone may have decided already."))
        return
    text = str(done[0].get_action_display())
    if len(done) > 1:
        text = gettext("%(decision)s (%(count)d in all)") % {"decision": text, "count": len(done)}
    messages.success(request, text, extra_tags=str(done[0].batch))


def within_limit(request: HttpRequest, count: int) -> bool:
    if not 0 < count <= AT_ONCE:
        messages.warning(request, gettext("Select between 1 and %d rows.") % AT_ONCE)
    return 0 < count <= AT_ONCE


def why_of(request: HttpRequest) -> str:
    return request.POST.get("why", "").replace("\0", "").strip()[:LONGEST_WHY]


def _uuids(values: Iterable[str]) -> set[UUID]:
    try:
        return {UUID(each) for value in values for each in value.split()}
    except ValueError:
        raise BadRequest from None


def _nothing_sent(request: HttpRequest) -> HttpResponse:
    messages.warning(request, gettext("Nothing was decided. Please choose again."))
    return redirect("admin:queue" if request.user.has_perm(COMMENTS) else "admin:index")


def _players_for(request: HttpRequest, verb: str, ids: set[UUID]) -> set[UUID]:
    """The players to act on. On a comment's card, a decision about a player is about its author."""
    authors = Comment.objects.filter(id__in=ids, author__isnull=False).values_list("author_id")
    players = ids | {author for (author,) in authors}
    skipped: set[UUID] = set()
    if verb in MUTES:
        if skipped := attention.muted_longer_than(MUTES[verb], players):
            text = gettext("Already muted for longer, and left as they are: %d")
            messages.warning(request, text % len(skipped))
    elif verb in ("reset_name", "keep_name"):
        skipped = attention.renamed_since(stale.opened_at(request), players)
        stale.say_skipped(request, len(skipped))
    if skipped:
        return set(Player.objects.filter(id__in=players - skipped).values_list("id", flat=True))
    return players


def _reply(request: HttpRequest, ids: set[UUID]) -> HttpResponse:
    if not (ids := replies.answerable(request, ids)):
        return go_back(request)
    if "body" not in request.POST:
        return replies.ask_for_text(request, ids, why_of(request))
    form = replies.ReplyForm(request.POST)
    if not form.is_valid():
        return replies.form_page(request, form, [str(each) for each in ids], why_of(request))
    why = why_of(request) or QueueReasons(ids).of
    body = form.cleaned_data["body"]
    report(request, moderation.reply(ids, body, by=staff_of(request), why=why))
    return go_back(request)


add_page("decide/", decide, "decide")
add_page("undo/", undo, "undo", "community.change_decision")
